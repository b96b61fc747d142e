package cli

import (
	"fmt"
	"math"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/method"
	"phenoweave/core/report"
)

// text lays an explanation out for a terminal.
func (why *explained) text() string {
	var sections []string
	section := func(title string, rows [][]string) {
		if len(rows) > 0 {
			sections = append(sections, report.Plain(title)+"\n"+report.Align(rows))
		}
	}
	section(strings.TrimSpace(why.Gene.Symbol+"  "+why.Gene.Name), why.geneRows())
	section("The evidence, as times the odds of a typical gene", why.termRows())
	if why.Trace != nil {
		sections = append(sections, "Its variants\n"+report.TraceText(*why.Trace, why.Gene.Genotype))
	}
	section("About the gene", why.factRows())
	section("Known diseases", why.linkRows())
	section("Where the score came from", why.partRows())
	for _, match := range why.Matches {
		section("The patient's phenotypes in "+match.Disease.Name+" ("+match.Disease.ID+")", matchRows(match))
	}
	section("Strongest paths", why.pathRows())
	for _, edge := range why.Edges {
		section(fmt.Sprintf("Edge %s - %s, weight %.3g", edge.A, edge.B, edge.Weight), evidenceRows(edge))
	}
	return strings.Join(sections, "\n")
}

func (why *explained) geneRows() [][]string {
	rank := fmt.Sprintf("%d of %d", why.Gene.Rank, why.Ranked)
	if why.Gene.Rank == 0 {
		rank = "not ranked"
	}
	rows := [][]string{{"rank", rank}}
	switch {
	case why.Gene.ChanceText != "" && why.Gene.Genotype != nil:
		rows = append(rows, []string{"chance", why.Gene.ChanceText + ", allowing that the VCF may hold no cause"})
	case why.Gene.ChanceText != "":
		rows = append(rows, []string{"chance", why.Gene.ChanceText + ", if one of the ranked genes is the cause"})
	case why.Gene.Percentile > 0:
		rows = append(rows, []string{"percentile", fmt.Sprintf("%g in the genome", why.Gene.Percentile)})
	}
	return append(rows, []string{"score", fmt.Sprintf("%.6g, by %s on the %s", why.Gene.Score, method.Of(why.Settings).Short, why.Network.Name)})
}

var partKinds = map[string]string{"gene": "known gene", "disease": "disease", "similar": "similar disease", "rest": "the rest"}

func percent(share float64) string { return fmt.Sprintf("%5.1f%%", 100*share) }

func (why *explained) partRows() [][]string {
	var rows [][]string
	for _, part := range why.Parts {
		rows = append(rows, []string{percent(part.Share), fmt.Sprintf("%.4g", part.Score), partKinds[part.Kind], part.ID, part.Label})
	}
	return rows
}

func (why *explained) termRows() [][]string {
	var rows [][]string
	for _, term := range why.Terms {
		times := math.Exp(term.LogOdds)
		factor := fmt.Sprintf("x %.2g", times)
		if times >= 10 {
			factor = fmt.Sprintf("x %.0f", times)
		}
		rows = append(rows, []string{factor, term.Label, term.Detail})
	}
	return rows
}

func (why *explained) factRows() [][]string {
	var rows [][]string
	for _, fact := range why.Facts {
		rows = append(rows, []string{fact.Label, fact.Text + " (" + fact.Source + ")"})
	}
	return rows
}

func (why *explained) linkRows() [][]string {
	var rows [][]string
	for _, link := range why.Links {
		support := "type " + link.Type
		if link.Alleles > 0 {
			support += fmt.Sprintf("; pathogenic alleles in ClinVar: %d", link.Alleles)
		}
		rows = append(rows, []string{report.DiseaseText(link.Disease)}, []string{"  " + strings.TrimPrefix(link.Source+"; ", "; ") + support})
		for _, fact := range []string{link.Curation, link.Mechanism} {
			if fact != "" {
				rows = append(rows, []string{"  " + fact})
			}
		}
	}
	return rows
}

func matchRows(match api.DiseaseMatch) [][]string {
	var rows [][]string
	for _, term := range match.Terms {
		label := term.Term.Label
		if term.Via != nil {
			label += ", through " + term.Via.Label
		}
		rows = append(rows, []string{term.Kind, term.Term.ID, label})
	}
	return rows
}

func (why *explained) pathRows() [][]string {
	var rows [][]string
	for _, path := range why.Paths {
		steps := make([]string, len(path.Nodes))
		for i, node := range path.Nodes {
			if steps[i] = node.ID; node.Kind == "disease" && node.Label != "" {
				steps[i] = node.Label + " (" + node.ID + ")"
			}
		}
		rows = append(rows, []string{percent(path.Share), strings.Join(steps, " > ")})
	}
	return rows
}

func evidenceRows(edge api.EdgeEvidence) [][]string {
	const itemsShown = 3
	var rows [][]string
	for _, layer := range edge.Evidence {
		rows = append(rows, []string{layer.Layer, layer.Summary})
		for _, item := range layer.Items[:min(len(layer.Items), itemsShown)] {
			rows = append(rows, []string{"", "  " + item.ID + " " + item.Label})
		}
	}
	if len(rows) == 0 {
		return [][]string{{"No layer joins them directly."}}
	}
	return rows
}

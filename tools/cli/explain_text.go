package cli

import (
	"fmt"
	"strings"

	"phenoweave/core/api"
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
	section("Where the score came from", why.partRows())
	section("What raised or lowered it", why.factorRows())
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
	rows := [][]string{
		{"rank", rank},
		{"score", fmt.Sprintf("%.6g, by %s on the %s", why.Gene.Score, strings.ToUpper(string(why.Settings.Method)), why.Network.Name)},
	}
	for _, variant := range why.Variants {
		rows = append(rows, []string{"variant", report.VariantText(variant)})
	}
	for _, disease := range why.Gene.Diseases {
		rows = append(rows, []string{"disease", report.DiseaseText(disease)})
	}
	return rows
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

func (why *explained) factorRows() [][]string {
	var rows [][]string
	for _, factor := range why.Factors {
		measure := fmt.Sprintf("%.0f; typically %.0f", factor.Value, factor.Typical)
		if factor.Kind == "enrichment" {
			measure = fmt.Sprintf("%.1f times chance", factor.Value)
		}
		rows = append(rows, []string{fmt.Sprintf("x %.2f", factor.Times), factor.Label, measure})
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

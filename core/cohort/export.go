package cohort

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/report"
)

// What an export can show.
const (
	ShowFamilies = "families"
	ShowGenes    = "genes"
)

const chancesMean = "A family's chance is that its cause is among its ranked genes. " +
	"A gene's is that it explains two families, here or in another cohort of this size.\n"

// Export writes one table, or in JSON both with all that a later run is compared with. A terminal's table shows both
// unless one is chosen.
func (c *Cohort) Export(ctx context.Context, request api.CohortExportRequest) (string, api.Cohort, error) {
	result, err := c.View(ctx, request.View)
	if err != nil {
		return "", result, err
	}
	if request.Format == report.JSON {
		result.Families, result.Genes = append([]api.CohortFamily{}, result.Families...),
			append([]api.CohortGene{}, result.Genes...)
		text, err := report.IndentedJSON(resultFile{resultFormat, resultVersion, &result, c.record(request.View.Marks)})
		return text, result, err
	}
	w := writer{isTerminal: request.Format == report.Table, isSince: result.IsSince}
	var tables []string
	for _, rows := range w.tables(request.Show, result) {
		text, err := report.TableText(request.Format, nil, rows, nil)
		if tables = append(tables, text); err != nil {
			return "", result, err
		}
	}
	if w.isTerminal {
		tables = append(tables, chancesMean)
	}
	return strings.Join(tables, "\n"), result, nil
}

// A writer gives a terminal fewer columns, and chances as people read them.
type writer struct{ isTerminal, isSince bool }

func (w writer) tables(show string, result api.Cohort) [][][]string {
	switch {
	case show == ShowGenes:
		return [][][]string{w.genes(result.Genes)}
	case show == "" && w.isTerminal:
		return [][][]string{w.families(result.Families), w.genes(result.Genes)}
	}
	return [][][]string{w.families(result.Families)}
}

func (w writer) chance(chance float64, text string) string {
	if w.isTerminal || text == "" {
		return text
	}
	return strconv.FormatFloat(chance, 'g', -1, 64)
}

func (w writer) number(value float64) string {
	if w.isTerminal {
		return fmt.Sprintf("%.2g", value)
	}
	return strconv.FormatFloat(value, 'g', -1, 64)
}

func (w writer) row(cells, wide []string, why string) []string {
	if !w.isTerminal {
		cells = append(cells, wide...)
	}
	if w.isSince {
		cells = append(cells, why)
	}
	return cells
}

func variantsText(c *api.Candidate) string {
	var texts []string
	for _, v := range c.Variants {
		texts = append(texts, v.Text)
	}
	return strings.Join(texts, " and ")
}

func (w writer) families(families []api.CohortFamily) [][]string {
	rows := [][]string{w.row(strings.Fields("rank id chance symbol genotype"),
		strings.Fields("gene_chance variants shortlisted dismissed"), "why")}
	for _, f := range families {
		lead := f.Lead
		if lead == nil {
			lead = &api.Candidate{}
		}
		rows = append(rows, w.row(
			[]string{strconv.Itoa(f.Rank), f.ID, w.chance(f.Chance, f.ChanceText), lead.Symbol, lead.Label},
			[]string{w.chance(lead.Chance, lead.ChanceText), variantsText(lead), strings.Join(f.Shortlisted, " "),
				strings.Join(f.Dismissed, " ")},
			f.Why))
	}
	return rows
}

func (w writer) genes(genes []api.CohortGene) [][]string {
	wide := strings.Fields("de_novos expected entrez diseases genotypes shared_signs")
	rows := [][]string{w.row(strings.Fields("rank symbol families chance p q"), wide, "why")}
	for _, g := range genes {
		test := make([]string, 4)
		if t := g.DeNovo; t != nil {
			test = []string{w.number(t.P), w.number(t.Q), strconv.Itoa(t.Observed), w.number(t.Expected)}
		}
		var diseases, genotypes, signs []string
		for _, disease := range g.Diseases {
			diseases = append(diseases, report.DiseaseText(disease))
		}
		for _, c := range g.Candidates {
			genotypes = append(genotypes, fmt.Sprintf("%s: %s (%s)", c.Family, variantsText(&c), c.Label))
		}
		for _, sign := range g.Signs {
			signs = append(signs, fmt.Sprintf("%s (%d)", sign.Label, len(sign.Families)))
		}
		rows = append(rows, w.row(
			[]string{strconv.Itoa(g.Rank), g.Symbol, strconv.Itoa(g.Families), w.chance(g.Chance, g.ChanceText), test[0],
				test[1]},
			slices.Concat(test[2:], []string{
				strconv.Itoa(g.Entrez), strings.Join(diseases, "; "), strings.Join(genotypes, "; "), strings.Join(signs, "; "),
			}), g.Why))
	}
	return rows
}

// SimilarText writes the patients who are like one.
func SimilarText(format string, similar api.SimilarPatients) (string, error) {
	var rows [][]string
	for i, p := range similar.Patients {
		rows = append(rows, []string{
			strconv.Itoa(i + 1), p.ID, fmt.Sprintf("%.3f", p.Similarity), strconv.FormatBool(p.IsRelative),
			strings.Join(p.Genes, " "), strings.Join(p.Signs, "; "),
		})
	}
	return report.TableText(format, strings.Fields("rank id similarity relative shared_genes shared_signs"), rows, similar)
}

package handover

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/cases"
	"phenoweave/core/report"
	"phenoweave/core/variant"
)

var variantHeader = strings.Fields(`rank symbol entrez chance id assembly chromosome position end ref alt zygosity consequence transcript
	hgvs_c hgvs_p frequency clinvar revel alphamissense cadd spliceai calls best genotype modes disease disease_id decision reason note acmg`)

var errNoVariants = api.Errorf(api.BadInput, "the case has no VCF, and so no variants to write")

// variantTable has a row for each variant of each ranked gene. Its best genotype's come first.
func (d Document) variantTable() (string, error) {
	if d.Ranking.Exome == nil {
		return "", errNoVariants
	}
	marks := map[[2]string]api.Mark{}
	for _, mark := range cases.MarksOf(d.Case) {
		marks[[2]string{mark.Gene, mark.Variant}] = mark
	}
	classes := map[[2]string]string{}
	for _, g := range d.Shortlist.Genes {
		for _, v := range g.Variants {
			classes[[2]string{g.Row.Symbol, v.Variant.Key}] = v.ACMG.Class
		}
	}
	var rows [][]string
	for _, row := range rowsOf(d.Ranking) {
		if row.Genotype == nil {
			continue
		}
		for i, v := range slices.Concat(row.Genotype.Variants, row.Genotype.Others) {
			isBest, key := i < len(row.Genotype.Variants), [2]string{row.Symbol, v.Key}
			mark, ofGene := marks[key], marks[[2]string{row.Symbol, ""}]
			if isBest || ofGene.Decision == api.Dismissed {
				mark.Decision, mark.Reason = cmp.Or(mark.Decision, ofGene.Decision), cmp.Or(mark.Reason, ofGene.Reason)
				mark.Note = joined(" ", mark.Note, ofGene.Note)
			}
			cells := slices.Concat(geneCells(row), d.variantCells(v), genotypeCells(row.Genotype, v, isBest))
			rows = append(rows, append(cells, string(mark.Decision), mark.Reason, mark.Note, classes[key]))
		}
	}
	return report.TableText(report.TSV, variantHeader, rows, nil)
}

func number(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }

// optional leaves a cell empty for 0.
func optional[T int | float64](value T) string {
	if value == 0 {
		return ""
	}
	if whole, isWhole := any(value).(int); isWhole {
		return strconv.Itoa(whole)
	}
	return number(float64(value))
}

func geneCells(row api.Row) []string {
	return []string{optional(row.Rank), row.Symbol, optional(row.Entrez), optional(row.Chance)}
}

func (d Document) variantCells(v api.Variant) []string {
	transcriptChange, proteinChange := hgvsOf(v)
	frequency := ""
	if v.Frequency != nil {
		frequency = number(*v.Frequency)
	}
	cells := []string{
		v.Key, d.Ranking.Exome.Assembly, chromosomeOf(v), optional(v.Position), optional(v.LastBase()), v.Ref, v.Alt, v.Zygosity,
		v.Consequence, v.Transcript, transcriptChange, proteinChange, frequency, v.ClinVar,
	}
	for _, tool := range []string{variant.REVEL, variant.AlphaMissense, variant.CADD, variant.SpliceAI} {
		if cells = append(cells, ""); hasScore(v, tool) {
			cells[len(cells)-1] = number(v.Predictions[tool])
		}
	}
	var calls []string
	for i, member := range d.Ranking.Exome.Members[:min(len(v.Calls), len(d.Ranking.Exome.Members))] {
		calls = append(calls, member.ID+"="+v.Calls[i].GT)
	}
	return append(cells, strings.Join(calls, " "))
}

func hasScore(v api.Variant, tool string) bool {
	_, has := v.Predictions[tool]
	return has
}

func genotypeCells(g *api.Genotype, v api.Variant, isBest bool) []string {
	modes := strings.Join(v.Modes, " ")
	if !isBest {
		return []string{"no", "", modes, "", ""}
	}
	disease := cmp.Or(g.Disease, &api.Disease{})
	return []string{"yes", g.Label, modes, disease.Name, disease.ID}
}

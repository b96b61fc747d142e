package report

import (
	"slices"
	"strings"

	"phenoweave/core/api"
)

// reasonsInCell lets several long lists share one cell.
const reasonsInCell = 100

// A column is some cells of each row, under their headings.
type column struct {
	headings string
	cells    func(row api.Row) []string
}

// delimited has one header row, and then the known genes that are also candidates and the ranked
// rows. What is true of the whole result stands in the last columns of the first row.
func delimited(comma rune, info api.Info, r Result, withHeader bool) string {
	columns := r.columns(info)
	headings, about := r.about(info)
	var rows [][]string
	if withHeader {
		own := strings.Join(mapped(columns, func(c column) string { return c.headings }), " ")
		rows = append(rows, append(strings.Fields(own), headings...))
	}
	var shown []api.Row
	for _, seed := range r.Ranking.Seeds {
		if seed.Candidate {
			shown = append(shown, seed.Row)
		}
	}
	for _, row := range append(shown, r.Ranking.Rows...) {
		var cells []string
		for _, c := range columns {
			cells = append(cells, c.cells(row)...)
		}
		rows = append(rows, append(cells, about...))
		clear(about)
	}
	return separated(comma, rows)
}

// hasVariants is true throughout a batch, whose header is written before it is known whether any row has an exome.
func (r Result) hasVariants() bool { return r.Ranking.Exome != nil || r.ID != "" }

func (r Result) columns(info api.Info) (columns []column) {
	if r.ID != "" {
		columns = append(columns, column{"id", func(api.Row) []string { return []string{r.ID} }})
	}
	columns = append(columns, column{"rank symbol entrez score status name band chromosome start end diseases", rowCells})
	if slices.ContainsFunc(r.Ranking.Rows, func(row api.Row) bool { return row.Before != 0 }) {
		columns = append(columns, column{"rank_before", func(row api.Row) []string { return []string{optional(row.Before)} }})
	}
	if r.hasVariants() {
		columns = append(columns, column{"variants " + strings.Join(genotypeHeader, " "), func(row api.Row) []string {
			return append([]string{variantsCell(row.Genotype, r.members())}, genotypeCells(row.Genotype, r.members())...)
		}})
	}
	columns = append(columns, column{"chance percentile", func(row api.Row) []string { return scaleCells(r.Ranking.Scale, row) }})
	if r.hasVariants() {
		assembly := info.Assembly
		if r.Ranking.Exome != nil {
			assembly = r.Ranking.Exome.Assembly
		}
		columns = append(columns, column{"assembly", func(api.Row) []string { return []string{assembly} }})
	}
	return columns
}

func (r Result) about(info api.Info) (headings, cells []string) {
	if verdict := r.Ranking.Verdict; verdict != nil {
		headings, cells = []string{"cause_chance", "verdict"}, []string{number(verdict.Chance), VerdictText(verdict)}
	} else if r.hasVariants() {
		headings, cells = []string{"cause_chance", "verdict"}, make([]string, 2)
	}
	return append(headings, "query", "settings", "notes"),
		append(cells, r.querySummary(), r.settingsSummary(info), strings.Join(r.Notes(reasonsInCell), " "))
}

// rowCells puts a gene with variants on their assembly.
func rowCells(row api.Row) []string {
	status := "candidate"
	if row.Rank == 0 {
		status = "known gene"
	} else if row.Unconnected {
		status = "unconnected"
	}
	if g := row.Genotype; g != nil {
		row.Start, row.End = g.GeneStart, g.GeneEnd
	}
	return []string{
		optional(row.Rank), row.Symbol, optional(row.Entrez), number(row.Score), status,
		row.Name, row.Band, row.Chromosome, optional(row.Start), optional(row.End), strings.Join(mapped(row.Diseases, DiseaseText), "; "),
	}
}

// scaleCells has a ranked gene's chance or its percentile, whichever the ranking gives.
func scaleCells(scale api.Scale, row api.Row) []string {
	switch {
	case scale == api.ByChance && (row.Rank > 0 || row.Chance > 0):
		return []string{number(row.Chance), ""}
	case row.Rank > 0 && scale == api.ByPercentile:
		return []string{"", number(row.Percentile)}
	}
	return []string{"", ""}
}

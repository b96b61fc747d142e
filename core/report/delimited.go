package report

import (
	"encoding/csv"
	"slices"
	"strings"

	"phenoweave/core/api"
)

const (
	// longestCell is a little under what a spreadsheet's cell holds.
	longestCell = 32_000
	// reasonsInCell lets several long lists share one cell.
	reasonsInCell = 100
)

// delimited has one header row, and then the known genes that are also candidates and the ranked
// rows. What is true of the whole result stands in the last columns of the first row.
func delimited(comma rune, info api.Info, r Result, withHeader bool) string {
	moved := slices.ContainsFunc(r.Ranking.Rows, func(row api.Row) bool { return row.Before != 0 })
	about := []string{spreadsheetText(r.querySummary()), spreadsheetText(r.settingsSummary(info)), spreadsheetText(strings.Join(r.Notes(reasonsInCell), " "))}
	var text strings.Builder
	table := csv.NewWriter(&text)
	table.Comma = comma
	write := func(id string, cells []string, before, variants string, about []string) {
		if r.ID != "" {
			cells = slices.Insert(cells, 0, id)
		}
		if moved {
			cells = append(cells, before)
		}
		if r.VCF != nil {
			cells = append(cells, variants)
		}
		_ = table.Write(append(cells, about...)) // A strings.Builder does not fail.
	}
	if withHeader {
		write("id", strings.Fields("rank symbol entrez score status name band chromosome start end diseases"),
			"rank_before", "variants", []string{"query", "settings", "notes"})
	}
	writeRow := func(row api.Row, status string) {
		variants := spreadsheetText(strings.Join(mapped(r.Variants(row.Gene), VariantText), "; "))
		write(spreadsheetText(r.ID), rowCells(row, status), optional(row.Before), variants, about)
		clear(about)
	}
	for _, seed := range r.Ranking.Seeds {
		if seed.Candidate {
			writeRow(seed.Row, "known gene")
		}
	}
	for _, row := range r.Ranking.Rows {
		if row.Unconnected {
			writeRow(row, "unconnected")
		} else {
			writeRow(row, "candidate")
		}
	}
	table.Flush()
	return text.String()
}

func rowCells(row api.Row, status string) []string {
	return []string{
		optional(row.Rank), spreadsheetText(row.Symbol), optional(row.Entrez), number(row.Score), status,
		spreadsheetText(row.Name), spreadsheetText(row.Band), spreadsheetText(row.Chromosome), optional(row.Start), optional(row.End),
		spreadsheetText(strings.Join(mapped(row.Diseases, DiseaseText), "; ")),
	}
}

// spreadsheetText puts an apostrophe before what a spreadsheet would take for a formula. That
// includes text after a comma or semicolon, where one set to another separator starts a new cell.
func spreadsheetText(text string) string {
	if len(text) > longestCell {
		text = strings.ToValidUTF8(text[:longestCell], "") + "…"
	}
	var safe strings.Builder
	mayStartCell := true
	for _, r := range strings.TrimSpace(Plain(text)) {
		if mayStartCell && strings.ContainsRune("=+-@", r) {
			safe.WriteByte('\'')
		}
		mayStartCell = r == ',' || r == ';' || mayStartCell && (r == ' ' || r == '"')
		safe.WriteRune(r)
	}
	return safe.String()
}

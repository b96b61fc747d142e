package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
)

// similarShown is how many similar diseases a terminal shows.
const similarShown = 5

// terminalTable lays a result out for reading. Its notes are left to the caller.
func terminalTable(r Result) string {
	var sections []string
	if verdict := r.Ranking.Verdict; verdict != nil {
		sections = append(sections, Plain(verdict.Headline)+"\n"+Plain(verdict.Text)+"\n"+Plain(verdict.Assumption)+"\n")
	}
	if seeds := slices.DeleteFunc(slices.Clone(r.Ranking.Seeds), func(seed api.Seed) bool { return seed.Off }); len(seeds) > 0 {
		rows := [][]string{{"gene", "entrez", "band", "name", "from"}}
		for _, seed := range seeds {
			rows = append(rows, []string{seed.Symbol, optional(seed.Entrez), seed.Band, shorten(seed.Name), seedOrigin(seed)})
			rows = append(rows, genotypeRows(seed.Genotype, r.members())...)
		}
		sections = append(sections, "Known genes\n"+Align(rows))
	}
	rows := [][]string{{"rank", "gene", "entrez", string(cmp.Or(r.Ranking.Scale, "score")), "band", "name", "known diseases"}}
	for _, row := range r.Ranking.Rows {
		score := scoreText(r.Ranking.Scale, row)
		if row.Unconnected {
			score += " (unconnected)"
		}
		rows = append(rows, []string{optional(row.Rank), row.Symbol, optional(row.Entrez), score, row.Band, shorten(row.Name), firstDisease(row.Diseases)})
		rows = append(rows, genotypeRows(row.Genotype, r.members())...)
	}
	title := fmt.Sprintf("Candidates: %d of %d, by %s on the %s", len(r.Ranking.Rows), r.Ranking.Ranked,
		strings.ToUpper(string(r.Ranking.Settings.Method)), r.Ranking.Network.Name)
	sections = append(sections, Plain(title)+"\n"+Align(rows))
	if similar := r.Ranking.Similar; len(similar) > 0 {
		rows = [][]string{{"share", "disease", "name", "genes"}}
		for _, disease := range similar[:min(len(similar), similarShown)] {
			rows = append(rows, []string{fmt.Sprintf("%.1f%%", 100*disease.Share), disease.ID, shorten(disease.Name), shorten(strings.Join(disease.Genes, ", "))})
		}
		sections = append(sections, "Similar diseases\n"+Align(rows))
	}
	return strings.Join(append(sections, Plain(r.Ranking.ScoreMeaning)+"\n"), "\n")
}

func scoreText(scale api.Scale, row api.Row) string {
	switch scale {
	case api.ByChance:
		return ChanceText(row.Chance)
	case api.ByPercentile:
		return fmt.Sprintf("%.2f", row.Percentile)
	}
	return fmt.Sprintf("%.4g", row.Score)
}

func seedOrigin(seed api.Seed) string {
	origins := slices.Clone(seed.From)
	if seed.Given {
		origins = append(origins, "your list")
	}
	if seed.Candidate {
		return strings.TrimSpace(strings.Join(origins, ", ") + "; also a candidate " + seed.ChanceText)
	}
	return strings.Join(origins, ", ")
}

func firstDisease(diseases []api.Disease) string {
	if len(diseases) == 0 {
		return ""
	}
	text := shorten(diseases[0].Name)
	if text == "" {
		text = diseases[0].ID
	}
	if len(diseases) > 1 {
		text += fmt.Sprintf(" (+%d)", len(diseases)-1)
	}
	return text
}

func shorten(text string) string {
	const longest = 40
	if letters := []rune(text); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return text
}

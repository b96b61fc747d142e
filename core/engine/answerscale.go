package engine

import (
	"math"
	"sync"

	"phenoweave/core/api"
	"phenoweave/core/edition"
	"phenoweave/core/rank"
	"phenoweave/core/report"
	"phenoweave/core/scoring"
)

// scale turns an answer's raw scores into a figure that people can read.
type scale struct {
	name    api.Scale
	meaning string
	fill    func(row *api.Row, gene int32)
	// verdict is nil unless genotypes counted.
	verdict *api.Verdict
}

func (e *Engine) newScale(a *answer) scale {
	switch {
	case !edition.IsLight && a.genotypes.areScored():
		return e.exomeScale(a)
	case a.scores.AreOdds:
		return chanceScale(a)
	}
	return e.percentileScale(a)
}

func chanceScale(a *answer) scale {
	var total float64
	for _, gene := range a.candidates {
		total += float64(a.scores.Genes[gene])
	}
	const meaning = "The chance is that this is the gene, if one of the ranked genes is: " +
		"the chances sum to 100% even when the cause is not among them. "
	return scale{name: api.ByChance, meaning: meaning + a.method.Meaning, fill: func(row *api.Row, gene int32) {
		if row.Rank > 0 && total > 0 {
			setChance(row, float64(a.scores.Genes[gene])/total)
		}
	}}
}

func setChance(row *api.Row, chance float64) {
	row.Chance = widen(float32(chance))
	row.ChanceText = report.ChanceText(row.Chance)
}

func (e *Engine) percentileScale(a *answer) scale {
	scores, unseeded := a.scores.Genes, len(a.scores.Genes)-len(a.question.Genes)
	genome := sync.OnceValue(func() *rank.Standings {
		if len(a.candidates) == unseeded {
			return a.standings
		}
		return rank.NewStandings(scores, e.knowledge.Unseeded(scoring.Question{Genes: a.question.Genes}))
	})
	const meaning = "The percentile is the share of the genome's genes that score lower. " +
		"It is not the chance that the gene is the cause. "
	return scale{name: api.ByPercentile, meaning: meaning + a.method.Meaning, fill: func(row *api.Row, gene int32) {
		if !contains(a.question.Genes, gene) {
			row.Percentile = math.Floor(1e4*float64(genome().Below(scores[gene]))/float64(unseeded)) / 1e2
		}
	}}
}

package engine

import (
	"math"
	"sort"
	"sync"

	"phenoweave/core/api"
	"phenoweave/core/rank"
	"phenoweave/core/report"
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
	case !IsLight && a.genotypes.areScored():
		return e.exomeScale(a)
	case a.scores.AreOdds:
		return chanceScale(a)
	}
	return e.percentileScale(a)
}

func chanceScale(a *answer) scale {
	var total float64
	for _, gene := range a.ordered {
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
	scores := a.scores.Genes
	genome := sync.OnceValue(func() []int32 {
		if len(a.ordered)+len(a.question.Genes) == len(scores) {
			return a.ordered
		}
		q := a.question
		q.Novel = false
		ordered, _ := rank.Order(scores, e.knowledge.Unseeded(q))
		return ordered
	})
	const meaning = "The percentile is the share of the genome's genes that score lower. " +
		"It is not the chance that the gene is the cause. "
	return scale{name: api.ByPercentile, meaning: meaning + a.method.Meaning, fill: func(row *api.Row, gene int32) {
		all, own := genome(), scores[gene]
		if len(all) == 0 || contains(a.question.Genes, gene) {
			return
		}
		lower := len(all) - sort.Search(len(all), func(i int) bool { return scores[all[i]] < own && !rank.Tied(own, scores[all[i]]) })
		row.Percentile = math.Floor(1e4*float64(lower)/float64(len(all))) / 1e2
	}}
}

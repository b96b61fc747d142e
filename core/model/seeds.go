package model

import (
	"fmt"
	"math"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/internal/kernel"
	"phenoweave/core/scoring"
)

// planSeeds answers a question of known genes alone, with the walk and each gene's papers. The other
// terms are about Mendelian diseases, and a list of genes may be about anything.
func (m *Model) planSeeds(scorer *scoring.Scorer, q scoring.Question) *scoring.Plan {
	// Phenotypes start a walk all over the genome. From one gene, three steps would leave a fifth of it unreached.
	const tolerance = 0.01
	w, start, factors := scorer.Walk(q).Until(min(scorer.Tolerance, tolerance)), scorer.AddSeeds(nil, q.Genes), m.paperFactors()
	return &scoring.Plan{Walk: w, Start: scoring.StartVector(w, start), Finish: func(steady []float32, steps int) *scoring.Scores {
		for _, p := range start {
			steady[p.Node] += p.Direct
		}
		walked := steady[:len(factors)]
		scores := scoring.NewScores(make([]float32, len(walked)), 0)
		kernel.Product(scores.Genes, walked, factors)
		scores.DiseaseSide = steady[len(walked):]
		scores.Sources = func(gene int32) ([]scoring.Part, []scoring.Path) {
			weighted := slices.Clone(start)
			for i := range weighted {
				weighted[i].Direct *= factors[gene]
			}
			return scoring.SplitWalk(w, steps, weighted, gene, float64(factors[gene]))
		}
		scores.Terms = func(gene int32) []api.Term {
			if walked[gene] == 0 {
				return nil
			}
			return []api.Term{
				walkTerm.with(logOverTypical(walked, gene), walkDetail(walked, gene)),
				papersTerm.with(logOverTypical(factors, gene), fmt.Sprintf("%d papers name it.", m.Catalog.Genes[gene].Papers)),
			}
		}
		return scores
	}}
}

// newPaperFactors favours genes that have been studied, as those that are found later tend to have been.
func (m *Model) newPaperFactors() []float32 {
	factors := logPapers(m.Catalog)
	power := float32(m.parameters.Weights.PapersPower)
	kernel.Exps(factors, factors, power, -power*kernel.Largest(factors))
	return factors
}

// logOverTypical sets a value against the geometric mean of those above 0.
func logOverTypical(values []float32, gene int32) float64 {
	var total, count float64
	for _, value := range values {
		if value > 0 {
			total, count = total+math.Log(float64(value)), count+1
		}
	}
	return math.Log(float64(values[gene])) - total/count
}

package geneset

import (
	"context"
	"slices"
	"sort"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/method"
	"phenoweave/core/rank"
	"phenoweave/core/scoring"
)

const mostSingly = 30

// foldsFor hides a few genes singly, and more in groups: the larger a set, the less it misses any part.
func foldsFor(genes int) int {
	switch {
	case genes <= mostSingly:
		return genes
	case genes <= 200:
		return 8
	}
	return 5
}

// roughTolerance stops the walks of grouped folds, whose grouping moves ranks more than the last digits do.
// It speeds the published methods. The default one stops sooner by itself, and is left so.
const roughTolerance = 1e-3

const hidingStage = "Hiding each known gene"

// hiding ranks a query's known genes as if they were not known.
type hiding struct {
	*scoring.Knowledge
	method   *method.Method
	scorer   *scoring.Scorer
	question scoring.Question
	strata   *Strata
	// others are the genes that are no seeds.
	others []int32
}

func newHiding(scorer *scoring.Scorer, q scoring.Question, strata *Strata) *hiding {
	q.Novel, q.Genotypes = false, nil
	return &hiding{
		Knowledge: scorer.Knowledge, method: method.Of(scorer.Settings), scorer: scorer,
		question: q, strata: strata, others: scorer.Unseeded(q),
	}
}

// without hides all of the genes' links too, or a twin entry of the disease would give them away.
func (h *hiding) without(genes []int32) scoring.Question {
	q := h.question
	q.Genes = without(q.Genes, genes)
	q.Hidden = slices.Clip(q.Hidden)
	for _, gene := range genes {
		for _, disease := range h.DiseasesByGene[gene] {
			q.Hidden = append(q.Hidden, catalog.Link{Disease: disease, Gene: gene})
		}
	}
	return q
}

// without takes the genes to leave out in ascending order.
func without(genes, out []int32) []int32 {
	return slices.DeleteFunc(slices.Clone(genes), func(gene int32) bool {
		_, found := slices.BinarySearch(out, gene)
		return found
	})
}

func (h *hiding) canHideAll() bool { return h.method.Check(h.without(h.question.Genes)) == nil }

// hideInTurn returns every seed's standing, and the number of turns. The outliers share a turn, or one would find another.
func (h *hiding) hideInTurn(ctx context.Context, outliers []int32) ([]api.HeldOutSeed, int, error) {
	members := without(h.question.Genes, outliers)
	folds := make([][]int32, foldsFor(len(members)))
	// Dealing them out parts the members of a family, which have neighbouring numbers.
	for i, gene := range members {
		folds[i%len(folds)] = append(folds[i%len(folds)], gene)
	}
	if len(outliers) > 0 {
		folds = append(folds, outliers)
	}
	seeds, scoreRest := make([][]api.HeldOutSeed, len(folds)), h.scoreEachRest
	if h.method.Additive {
		scoreRest = h.subtractEachFold
	}
	err := scoreRest(ctx, folds, func(fold int, scores []float32) { seeds[fold] = h.standings(scores, folds[fold]) })
	return slices.Concat(seeds...), len(folds), err
}

func (h *hiding) scoreEachRest(ctx context.Context, folds [][]int32, visit func(fold int, scores []float32)) error {
	questions := make([]scoring.Question, len(folds))
	for i, fold := range folds {
		questions[i] = h.without(fold)
	}
	scorer := *h.scorer
	if len(h.question.Genes) > mostSingly {
		scorer.Tolerance = max(scorer.Tolerance, roughTolerance)
	}
	return scorer.ScoreEach(ctx, hidingStage, questions, func(fold int, scores *scoring.Scores) { visit(fold, scores.Genes) })
}

// subtractEachFold is for a score that is a sum over the seeds: each fold is scored once, and taken from the total.
func (h *hiding) subtractEachFold(ctx context.Context, folds [][]int32, visit func(fold int, scores []float32)) error {
	questions, parts := make([]scoring.Question, len(folds)), make([][]float32, len(folds))
	for i, fold := range folds {
		questions[i].Genes = fold
	}
	keep := func(fold int, scores *scoring.Scores) { parts[fold] = scores.Genes }
	if err := h.scorer.ScoreEach(ctx, hidingStage, questions, keep); err != nil {
		return err
	}
	// Double floats leave exactly 0 where only the hidden fold reaches.
	total := make([]float64, len(parts[0]))
	for _, part := range parts {
		for gene, score := range part {
			total[gene] += float64(score)
		}
	}
	for fold, part := range parts {
		for gene, score := range part {
			part[gene] = float32(total[gene] - float64(score))
		}
		visit(fold, part)
	}
	return nil
}

// testPhenotypes hides every seed at once. Their standings are then independent, and can be joined.
func (h *hiding) testPhenotypes(ctx context.Context) (float64, error) {
	scores, err := h.scorer.Score(ctx, h.without(h.question.Genes))
	if err != nil {
		return 0, err
	}
	var ps []float64
	for _, seed := range h.standings(scores.Genes, h.question.Genes) {
		ps = append(ps, seed.P)
	}
	return Fisher(ps), nil
}

// standings ranks each hidden gene among the genes that are no seeds, and sets it against its matches among them.
func (h *hiding) standings(scores []float32, hidden []int32) []api.HeldOutSeed {
	ordered, ranks := rank.Order(scores, h.others)
	// meanRanks is by gene, and 0 for a seed.
	meanRanks := make([]float32, len(scores))
	for end := len(ordered); end > 0; {
		first := int(ranks[end-1]) - 1
		for _, gene := range ordered[first:end] {
			meanRanks[gene] = float32(first+1+end) / 2
		}
		end = first
	}
	seeds := make([]api.HeldOutSeed, len(hidden))
	var matched []float64
	for i, gene := range hidden {
		own := scores[gene]
		isTied := func(k int) bool { return rank.Tied(own, scores[ordered[k]]) }
		better := sort.Search(len(ordered), func(k int) bool { return scores[ordered[k]] <= own || isTied(k) })
		asGood := sort.Search(len(ordered), func(k int) bool { return scores[ordered[k]] < own && !isTied(k) })
		seed := api.HeldOutSeed{Symbol: h.Catalog.Genes[gene].Symbol, Rank: float64(better+asGood)/2 + 1, P: 1}
		matched = matched[:0]
		for _, match := range h.strata.Matches(gene) {
			if meanRanks[match] > 0 {
				matched = append(matched, float64(meanRanks[match]))
			}
		}
		if len(matched) == 0 {
			matched = append(matched, seed.Rank-0.5)
		}
		slices.Sort(matched)
		seed.P = float64(sort.SearchFloat64s(matched, float64(asGood)+0.75)+1) / float64(len(matched)+1)
		seed.MatchedBest, seed.MatchedRank, seed.MatchedWorst = quantile(matched, 0.1), quantile(matched, 0.5), quantile(matched, 0.9)
		seeds[i] = seed
	}
	return seeds
}

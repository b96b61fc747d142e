package engine

import (
	"cmp"
	"context"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/geneset"
	"phenoweave/core/genotype"
	"phenoweave/core/parallel"
	"phenoweave/core/rank"
	"phenoweave/core/scoring"
)

// Prior is what a query says of each gene before any genotype is seen. Families with the same signs can share one.
type Prior struct {
	Question scoring.Question
	// Genes has each one's chance, and IsRanked marks those that the query's lists and regions allow.
	Genes       []float32
	IsRanked    []bool
	Expectation genotype.Expectation
	// Inputs say what was understood of the query.
	Inputs []api.InputReport
}

// Priors answers queries on all cores, as if each had an exome that is yet to be weighed. Each has a prior or a problem.
func (e *Engine) Priors(ctx context.Context, queries []api.Query) ([]*Prior, []error) {
	priors, problems := make([]*Prior, len(queries)), make([]error, len(queries))
	size := rank.Together()
	parallel.Each(ctx, (len(queries)+size-1)/size, func(ctx context.Context, group int) {
		var planned []*Prior
		var plans []*scoring.Plan
		for i := group * size; i < min((group+1)*size, len(queries)); i++ {
			var plan *scoring.Plan
			if priors[i], plan, problems[i] = e.planPrior(ctx, queries[i]); problems[i] == nil {
				planned, plans = append(planned, priors[i]), append(plans, plan)
			}
		}
		for i, scores := range scoring.RunEach(plans) {
			planned[i].Genes, planned[i].Expectation = scores.Genes, e.Expect(scores)
		}
	})
	return priors, problems
}

func (e *Engine) planPrior(ctx context.Context, query api.Query) (*Prior, *scoring.Plan, error) {
	r, err := e.resolve(ctx, query)
	if err != nil {
		return nil, nil, err
	}
	ranked, err := e.candidates(ctx, r, query.Neighbours)
	if err != nil {
		return nil, nil, err
	}
	scorer, _, err := e.scorer(ctx, query.Settings)
	if err != nil {
		return nil, nil, err
	}
	prior := &Prior{Question: r.question, IsRanked: make([]bool, len(e.Catalog().Genes)), Inputs: r.inputs}
	for _, gene := range ranked {
		prior.IsRanked[gene] = true
	}
	for _, seed := range r.question.Genes {
		prior.IsRanked[seed] = r.listed == nil || r.listed[seed]
	}
	r.question.Genotypes = func(*scoring.Scores) []float32 { return nil }
	plan, err := scorer.Plan(ctx, r.question)
	return prior, plan, err
}

// DescribeGene gives a gene's names, place and diseases.
func (e *Engine) DescribeGene(gene int32) api.Gene {
	return e.describeGene(gene, e.knowledge.DiseasesByGene[gene])
}

// EdgesAmong lists the network's edges between some genes, the strongest first.
func (e *Engine) EdgesAmong(ctx context.Context, settings api.Settings, genes []int32) (edges []api.Edge, err error) {
	_, network, err := e.scorer(ctx, settings)
	if err != nil {
		return nil, err
	}
	table, err := network.supportTable(ctx)
	if err != nil {
		return nil, err
	}
	for _, pair := range geneset.Pairs(network.Matrix, genes) {
		edges = append(edges, e.describeEdge(network, table, pair.A, pair.B))
	}
	slices.SortStableFunc(edges, func(x, y api.Edge) int { return cmp.Compare(y.Strength, x.Strength) })
	return edges, nil
}

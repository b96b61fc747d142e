package main

import (
	"log"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"phenoweave/core/loci"
)

// These say which weights a fit may move.
var (
	distance       = loci.Weights{Distance: 1}
	withoutPapers  = loci.Weights{Distance: 1, Network: 1}
	withoutNetwork = loci.Weights{Distance: 1, Papers: 1}
	everything     = loci.Weights{Distance: 1, Network: 1, Papers: 1}
)

// penalty is the precision of a Gaussian prior around 0, as in tools/fit.
const penalty = 2.0

// caution scales down the weights of a model that has more than distance. Solved loci have well-studied
// genes of one pathway, which a new study's need not. It changes no rank, and keeps leads that have nothing
// in common from looking surer than distance makes them (tools/calibration).
const caution = 0.8

// fit maximises the penalised log likelihood of the causal genes, and keeps three decimals.
func fit(cases []solved, free loci.Weights) loci.Weights {
	weights := func(x []float64) loci.Weights {
		return loci.Weights{Distance: x[0] * free.Distance, Network: x[1] * free.Network, Papers: x[2] * free.Papers}
	}
	loss := func(x []float64) float64 {
		total := penalty * floats.Dot(x, x) / 2
		for _, c := range cases {
			total -= c.logLikelihood(weights(x))
		}
		return total
	}
	result, err := optimize.Minimize(optimize.Problem{Func: loss}, make([]float64, 3), nil, nil)
	if err != nil {
		log.Fatal(err)
	}
	for i, x := range result.X {
		if free != distance {
			x *= caution
		}
		result.X[i] = math.Round(1000*x) / 1000
	}
	return weights(result.X)
}

// logLikelihood is 0 when the gene is no candidate, since chances assume that it is one.
func (c solved) logLikelihood(w loci.Weights) float64 {
	at := slices.IndexFunc(c.Candidates, func(gene loci.Gene) bool { return gene.Number == c.gene })
	if at < 0 {
		return 0
	}
	logOdds := make([]float64, len(c.Candidates))
	for i, gene := range c.Candidates {
		logOdds[i] = w.LogOdds(gene.Evidence)
	}
	return logOdds[at] - floats.LogSumExp(logOdds)
}

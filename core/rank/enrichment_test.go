package rank_test

import (
	"testing"

	"phenoweave/core/rank"
)

func TestEnrichmentCountsTwoStepPathsWhateverTheirWeights(t *testing.T) {
	// A chain of four, and a gene with no edge.
	enrichment := rank.NewEnrichment(rank.NewSide(network(5, a, b, 0.01, b, c, 7, c, d, 1)))
	expectScores(t, enrichment.Of([]float32{3, 0, 0, 0, 0}), 5.0/2, 0, 5.0/3, 0, 0)
	expectScores(t, enrichment.Of([]float32{2, 2, 2, 2, 2}), 1, 1, 1, 1, 0)
	expectScores(t, enrichment.Of(make([]float32, 5)), 0, 0, 0, 0, 0)
}

package rank_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"phenoweave/core/rank"
)

func TestStandingsAgreeWithAFullSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		scores, levels := make([]float32, random.IntN(3000)), 1<<random.IntN(14)
		var genes []int32
		for gene := range scores {
			// Some differ by rounding alone.
			scores[gene] = float32(random.IntN(levels)) * (1 + float32(random.IntN(3))*2e-7)
			if random.IntN(10) > 0 {
				genes = append(genes, int32(gene))
			}
		}
		ordered, ranks := rank.Order(scores, genes)
		s, count := rank.NewStandings(scores, genes), random.IntN(1000)
		if !slices.Equal(s.Best(count), ordered[:min(count, len(ordered))]) || !slices.Equal(s.All(), ordered) {
			t.Fatalf("the best %d of %d genes differ", count, len(genes))
		}
		for gene, score := range scores[:min(200, len(scores))] {
			want, lower := 0, 0
			for place, other := range ordered {
				if other == int32(gene) {
					want = int(ranks[place])
				} else if scores[other] < score && !rank.Tied(score, scores[other]) {
					lower++
				}
			}
			if s.Rank(int32(gene)) != want || s.Below(score) != lower {
				t.Fatalf("gene %d has rank %d above %d, want %d above %d", gene, s.Rank(int32(gene)), s.Below(score), want, lower)
			}
		}
	}
}

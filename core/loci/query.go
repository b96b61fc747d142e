package loci

import (
	"slices"

	"phenoweave/core/rank"
	"phenoweave/core/scoring"
)

// RankFromQuery ranks each locus by a query's scores for the genome. Around a lead the default
// method's are weighed with the distance. The other methods stay as their papers have them.
func (s *Study) RankFromQuery(scores *scoring.Scores, genome []int32, isDefault bool) {
	ranks, mean := make([]int32, len(scores.Genes)), meanOf(scores.Genes, genome)
	rank.Sort(scores.Genes, slices.Clone(genome), ranks)
	s.Among = len(genome)
	for _, l := range s.Loci {
		if isDefault && l.Lead > 0 {
			s.gather(l, scores.Genes, ranks, mean)
			l.Weigh(Fitted().FromQuery)
			continue
		}
		for i, gene := range l.Candidates {
			l.Candidates[i].Score, l.Candidates[i].GenomeRank = scores.Genes[gene.Number], int(ranks[gene.Number])
		}
		l.settle(scores.AreOdds)
	}
}

package loci

import (
	"fmt"
	"math"
	"slices"

	"phenoweave/core/format/wording"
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

// mostStandings keeps a gene that many leads point to from filling its explanation.
const mostStandings = 3

// Standings say how a gene ranks around the leads nearest it, and why, once the default method has ranked them from a query.
func (s *Study) Standings(gene int32) (texts []string) {
	var held []standing
	for _, l := range s.Loci {
		if at := l.find(gene); at >= 0 && l.Lead > 0 {
			held = append(held, standing{l, l.Candidates[at]})
		}
	}
	if len(held) == 0 {
		return nil
	}
	slices.SortStableFunc(held, func(a, b standing) int { return a.Distance - b.Distance })
	for _, g := range held[:min(len(held), mostStandings)] {
		texts = append(texts, s.standingText(g))
	}
	return append(texts, "The overall rank and its evidence are of all loci as one list, in which distance does not count.")
}

func (l *Locus) find(gene int32) int {
	return slices.IndexFunc(l.Candidates, func(g Gene) bool { return g.Number == gene })
}

func (s *Study) standingText(g standing) string {
	l, w := g.locus, g.locus.weights
	text := fmt.Sprintf("In its locus it ranks %d of %d", l.ranks()[l.find(g.Number)], len(l.Candidates))
	if l.HasChances {
		_, chance := Chance(g.Score)
		text += ", with a chance of " + chance
	}
	factor := func(w Weights) string {
		logOdds := g.overTypical(w)
		if logOdds < 0 {
			return fmt.Sprintf("÷ %.1f", math.Exp(-logOdds))
		}
		return fmt.Sprintf("× %.1f", math.Exp(logOdds))
	}
	return fmt.Sprintf("%s. %s Against a typical gene there, its odds are %s for distance, %s for the query and %s for its %s.",
		text, distanceText(g), factor(Weights{Distance: w.Distance}), factor(Weights{Network: w.Network}),
		factor(Weights{Papers: w.Papers}), wording.Count(s.catalog.Genes[g.Number].Papers, "paper"))
}

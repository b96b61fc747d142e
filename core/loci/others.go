package loci

import (
	"cmp"
	"context"
	"slices"

	"phenoweave/core/parallel"
	"phenoweave/core/rank"
	"phenoweave/core/scoring"
)

// tolerance stops a walk after three steps. A walk for each locus then takes a third of the time, and ranks as well.
const tolerance = 0.1

// CanStandAlone says that the loci need no query: a lead has its distances, and a region needs a separate one.
func (s *Study) CanStandAlone() bool {
	return slices.ContainsFunc(s.Loci, func(l *Locus) bool {
		isSeparate := func(other *Locus) bool { return len(other.starts) > 0 && !l.overlaps(other) }
		return l.Lead > 0 || slices.ContainsFunc(s.Loci, isSeparate)
	})
}

// RankFromEachOther ranks each locus by a walk from the loci that do not overlap it. There is one round:
// in a second, a locus would hear its own voice back from the others.
func (s *Study) RankFromEachOther(ctx context.Context, scorer *scoring.Scorer) error {
	rough := *scorer
	rough.Tolerance = tolerance
	genome := scorer.Unseeded(scoring.Question{})
	s.walk, s.Among = rough.Walk(scoring.Question{}), len(genome)
	s.index()
	return parallel.TryGroups(ctx, "Ranking each locus from the others", len(s.Loci), rank.Together(), func(from, to int) error {
		var plans []*scoring.Plan
		ordered, ranks := make([]int32, len(genome)), make([]int32, len(genome))
		for _, l := range s.Loci[from:to] {
			start, _ := s.start(l)
			if len(start) == 0 || len(l.Candidates) == 0 {
				s.gather(l, nil, nil, 0)
				l.Weigh(Fitted().Alone)
				continue
			}
			finish := func(walked []float32, steps int) *scoring.Scores {
				copy(ordered, genome)
				rank.Sort(walked, ordered, ranks)
				s.gather(l, walked, ranks, meanOf(walked, genome))
				l.Weigh(Fitted().FromLoci)
				l.steps = steps
				l.Candidates[0].support = s.support(l, l.Candidates[0].Number)
				return nil
			}
			plans = append(plans, &scoring.Plan{Walk: s.walk, Start: scoring.StartVector(s.walk, start), Finish: finish})
		}
		scoring.RunEach(plans)
		return nil
	})
}

// seed is a gene that stands for the locus at a place in the study.
type seed struct {
	gene int32
	at   int
	// mass is its share of that locus.
	mass float32
}

func (s *Study) index() {
	s.holders = map[int32][]int{}
	for at, l := range s.Loci {
		for _, gene := range l.genes {
			s.holders[gene] = append(s.holders[gene], at)
		}
		for _, gene := range l.starts {
			s.seeds = append(s.seeds, seed{gene, at, 1 / float32(len(l.starts))})
		}
	}
	slices.SortStableFunc(s.seeds, func(a, b seed) int { return cmp.Or(cmp.Compare(a.gene, b.gene), cmp.Compare(b.mass, a.mass)) })
}

// overlapping is by locus. It includes those that share a gene with l, wherever their windows end.
func (s *Study) overlapping(l *Locus) []bool {
	overlapping := make([]bool, len(s.Loci))
	for at, other := range s.Loci {
		overlapping[at] = l.overlaps(other)
	}
	for _, gene := range l.genes {
		for _, at := range s.holders[gene] {
			overlapping[at] = true
		}
	}
	return overlapping
}

func (l *Locus) overlaps(other *Locus) bool {
	return l.Start <= other.End && other.Start <= l.End && l.Chromosome == other.Chromosome
}

// start gives the walk to l its places, and the locus of each. A gene that several leads point to counts
// once, so that a signal does not outweigh the others by being listed often.
func (s *Study) start(l *Locus) (start []scoring.Placement, sources []*Locus) {
	var total float32
	overlapping, last := s.overlapping(l), int32(-1)
	for _, from := range s.seeds {
		if !overlapping[from.at] && from.gene != last {
			start = append(start, scoring.Placement{Source: from.gene, Node: from.gene, Mass: from.mass})
			sources, total, last = append(sources, s.Loci[from.at]), total+from.mass, from.gene
		}
	}
	for i := range start {
		start[i].Mass /= total
	}
	return start, sources
}

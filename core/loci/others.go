package loci

import (
	"cmp"
	"context"
	"slices"

	"phenoweave/core/parallel"
	"phenoweave/core/rank"
	"phenoweave/core/scoring"
)

// tolerance stops a walk after five steps, a third of the usual. Further ones move no chance by a point.
const tolerance = 0.01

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
	s.findSources()
	return parallel.TryGroups(ctx, "Ranking each locus from the others", len(s.Loci), rank.Together(), func(from, to int) error {
		var plans []*scoring.Plan
		ordered, ranks := make([]int32, len(genome)), make([]int32, len(genome))
		for _, l := range s.Loci[from:to] {
			if len(l.sources) == 0 || len(l.Candidates) == 0 {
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
			plans = append(plans, &scoring.Plan{Walk: s.walk, Start: scoring.StartVector(s.walk, l.start()), Finish: finish})
		}
		scoring.RunEach(plans)
		return nil
	})
}

// findSources also counts loci that share a gene as overlapping, wherever their windows end.
func (s *Study) findSources() {
	holders := map[int32][]int{}
	for i, l := range s.Loci {
		for _, gene := range l.genes {
			holders[gene] = append(holders[gene], i)
		}
	}
	for _, l := range s.Loci {
		sharesGene := make([]bool, len(s.Loci))
		for _, gene := range l.genes {
			for _, holder := range holders[gene] {
				sharesGene[holder] = true
			}
		}
		for i, other := range s.Loci {
			if len(other.starts) > 0 && !sharesGene[i] && !l.overlaps(other) {
				l.sources = append(l.sources, other)
			}
		}
	}
}

func (l *Locus) overlaps(other *Locus) bool {
	return l.Start <= other.End && other.Start <= l.End && l.Chromosome == other.Chromosome
}

// start gives each source one part, which its starts share. A gene that several leads point to counts
// once, so that one signal does not outweigh the others by being listed often.
func (l *Locus) start() []scoring.Placement {
	start := make([]scoring.Placement, 0, len(l.sources))
	for _, source := range l.sources {
		for _, gene := range source.starts {
			start = append(start, scoring.Placement{Source: gene, Node: gene, Mass: 1 / float32(len(source.starts))})
		}
	}
	slices.SortFunc(start, func(a, b scoring.Placement) int {
		return cmp.Or(cmp.Compare(a.Node, b.Node), cmp.Compare(b.Mass, a.Mass))
	})
	start = slices.CompactFunc(start, func(a, b scoring.Placement) bool { return a.Node == b.Node })
	var total float32
	for _, p := range start {
		total += p.Mass
	}
	for i := range start {
		start[i].Mass /= total
	}
	return start
}

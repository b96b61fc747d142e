package rank

import (
	"slices"
	"sort"
	"sync"
)

// Standings order some genes as Order does. Most who ask see only the leaders, so the rest are sorted when first
// needed, which saves up to a tenth of a query. It is safe for concurrent use.
type Standings struct {
	scores []float32
	// genes are in ascending order. leaders are the first of them by score, and leadersRanks follow those.
	genes, leaders, leadersRanks []int32
	// all gives the ranks by gene.
	all func() (ordered, ranks []int32)
}

// NewStandings takes genes in ascending order.
func NewStandings(scores []float32, genes []int32) *Standings {
	s := &Standings{scores: scores, genes: genes}
	s.leaders, s.leadersRanks = Order(scores, likelyLeaders(scores, genes))
	s.all = sync.OnceValues(func() (ordered, ranks []int32) {
		ordered, ranks = slices.Clone(genes), make([]int32, len(scores))
		Sort(scores, ordered, ranks)
		return ordered, ranks
	})
	return s
}

// likelyLeaders gives the genes above a score that some five hundred exceed, going by a sample.
func likelyLeaders(scores []float32, genes []int32) (leaders []int32) {
	const stride, place = 100, 5
	var sample []int32
	for i := 0; i < len(genes); i += stride {
		sample = append(sample, genes[i])
	}
	if len(sample) < place {
		return genes
	}
	sortInPlace(scores, sample, func(int, int32, int32) {})
	least := scores[sample[place-1]]
	for _, gene := range genes {
		if scores[gene] > least {
			leaders = append(leaders, gene)
		}
	}
	return leaders
}

// All lists the genes, best first. The caller must not change the list.
func (s *Standings) All() []int32 {
	ordered, _ := s.all()
	return ordered
}

// Best is the start of All.
func (s *Standings) Best(count int) []int32 {
	if count = min(count, len(s.genes)); count <= len(s.leaders) {
		return s.leaders[:count]
	}
	return s.All()[:count]
}

// Rank is 0 for a gene that is not among them.
func (s *Standings) Rank(gene int32) int {
	if _, isRanked := slices.BinarySearch(s.genes, gene); !isRanked {
		return 0
	}
	if len(s.leaders) > 0 && s.scores[gene] >= s.scores[s.leaders[len(s.leaders)-1]] {
		return int(s.leadersRanks[slices.Index(s.leaders, gene)])
	}
	_, ranks := s.all()
	return int(ranks[gene])
}

// Below counts the genes whose score is lower by more than rounding.
func (s *Standings) Below(score float32) int {
	first := func(genes []int32) int {
		return sort.Search(len(genes), func(i int) bool { return s.scores[genes[i]] < score && !Tied(score, s.scores[genes[i]]) })
	}
	if place := first(s.leaders); place < len(s.leaders) {
		return len(s.genes) - place
	}
	return len(s.genes) - first(s.All())
}

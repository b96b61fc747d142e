package rank

import (
	"math"
	"slices"
	"sync"
)

// tieWidth is the relative difference that summing single floats in another order can make.
const tieWidth = 5e-7

// Tied says whether two scores differ by rounding alone.
func Tied(a, b float32) bool {
	return math.Abs(float64(a)-float64(b)) <= tieWidth*math.Abs(float64(a))
}

// Order sorts genes by falling score, and gives each place its rank. Tied genes keep the order in
// which they came, and share the best rank of their group.
func Order(scores []float32, genes []int32) (ordered, ranks []int32) {
	ordered, ranks = slices.Clone(genes), make([]int32, len(genes))
	sortInPlace(scores, ordered, func(place int, _, rank int32) { ranks[place] = rank })
	return ordered, ranks
}

// Sort is Order in place, with the ranks by gene.
func Sort(scores []float32, genes, ranks []int32) {
	sortInPlace(scores, genes, func(_ int, gene, rank int32) { ranks[gene] = rank })
}

func sortInPlace(scores []float32, genes []int32, visit func(place int, gene, rank int32)) {
	s, _ := sorters.Get().(*sorter)
	defer sorters.Put(s)
	var best, width float64
	first := int32(0)
	for i, key := range s.sort(scores, genes) {
		gene := int32(uint32(key))
		// This is Tied, with the group's part worked out once.
		if score := float64(scores[gene]); i == 0 || !(best-score <= width) {
			best, width, first = score, tieWidth*math.Abs(score), int32(i+1)
		}
		genes[i] = gene
		visit(i, gene, first)
	}
}

const digitBits = 11

// sorter is a radix sort. In WebAssembly a comparison sort takes as long as the walk itself.
type sorter struct {
	// A key has a score's bits, turned so that they rise as it falls, above its gene.
	keys, spare []uint64
	counts      [3][1 << digitBits]int32
}

var sorters = sync.Pool{New: func() any { return new(sorter) }}

func (s *sorter) sort(scores []float32, genes []int32) []uint64 {
	s.keys, s.spare = slices.Grow(s.keys[:0], len(genes))[:len(genes)], slices.Grow(s.spare[:0], len(genes))[:len(genes)]
	clear(s.counts[:])
	keys := s.keys
	for i, gene := range genes {
		bits := math.Float32bits(scores[gene])
		bits ^= (bits>>31 - 1) >> 1
		keys[i] = uint64(bits)<<32 | uint64(gene)
		s.counts[0][bits%(1<<digitBits)]++
		s.counts[1][bits>>digitBits%(1<<digitBits)]++
		s.counts[2][bits>>(2*digitBits)]++
	}
	for digit := range s.counts {
		distribute(s.spare, s.keys, &s.counts[digit], uint(32+digit*digitBits))
		s.keys, s.spare = s.spare, s.keys
	}
	return s.keys
}

func distribute(to, from []uint64, counts *[1 << digitBits]int32, shift uint) {
	var place int32
	for value, count := range counts {
		counts[value], place = place, place+count
	}
	for _, key := range from {
		at := &counts[key>>(shift%64)%(1<<digitBits)]
		to[*at] = key
		*at++
	}
}

// MeanRank is target's rank among the genes, which include it. A tie takes its mean rank.
func MeanRank(scores []float32, target int32, among []int32) float64 {
	own, better, tied := scores[target], 0, 0
	for _, gene := range among {
		if Tied(own, scores[gene]) {
			tied++
		} else if scores[gene] > own {
			better++
		}
	}
	return float64(better) + float64(tied+1)/2
}

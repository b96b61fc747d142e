package rank

import "math"

// tieWidth is the relative difference that summing single floats in another order can make.
const tieWidth = 5e-7

// Tied says whether two scores differ by rounding alone.
func Tied(a, b float32) bool {
	return math.Abs(float64(a)-float64(b)) <= tieWidth*math.Abs(float64(a))
}

// Order sorts genes by falling score, and gives each place its rank. Tied genes keep the order in
// which they came, and share the best rank of their group.
func Order(scores []float32, genes []int32) (ordered, ranks []int32) {
	keys := make([]uint64, len(genes))
	for i, gene := range genes {
		bits := math.Float32bits(scores[gene])
		if bits>>31 == 0 {
			bits ^= math.MaxInt32
		}
		keys[i] = uint64(bits)<<32 | uint64(gene)
	}
	ordered, ranks = make([]int32, len(genes)), make([]int32, len(genes))
	first := 0
	for i, key := range sortByHighHalf(keys) {
		ordered[i] = int32(uint32(key))
		if !Tied(scores[ordered[first]], scores[ordered[i]]) {
			first = i
		}
		ranks[i] = int32(first + 1)
	}
	return ordered, ranks
}

// sortByHighHalf is a radix sort. In WebAssembly a comparison sort takes as long as the walk itself.
func sortByHighHalf(keys []uint64) []uint64 {
	const digitBits = 11
	spare := make([]uint64, len(keys))
	for shift := 32; shift < 64; shift += digitBits {
		var starts [1<<digitBits + 1]int32
		for _, key := range keys {
			starts[key>>shift%(1<<digitBits)+1]++
		}
		for digit := range 1 << digitBits {
			starts[digit+1] += starts[digit]
		}
		for _, key := range keys {
			at := &starts[key>>shift%(1<<digitBits)]
			spare[*at] = key
			*at++
		}
		keys, spare = spare, keys
	}
	return keys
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

package geneset

import (
	"cmp"
	"slices"

	"phenoweave/core/sparse"
)

// Pair is two genes that an edge joins.
type Pair struct {
	A, B int32
	// overlap is the Jaccard index of their neighbours.
	overlap float64
}

// Pairs lists the edges among genes, those whose ends share most neighbours first. That orders the edges
// of a network whose weights are all equal.
func Pairs(network *sparse.Matrix, genes []int32) (pairs []Pair) {
	isNeighbour := make([]bool, network.Size())
	for i, gene := range genes {
		clear(isNeighbour)
		neighbours, _ := network.Row(int(gene))
		for _, u := range neighbours {
			isNeighbour[u] = true
		}
		for _, other := range genes[:i] {
			if !isNeighbour[other] {
				continue
			}
			others, _ := network.Row(int(other))
			shared := 0
			for _, u := range others {
				if isNeighbour[u] {
					shared++
				}
			}
			pairs = append(pairs, Pair{other, gene, float64(shared) / float64(len(neighbours)+len(others)-shared)})
		}
	}
	slices.SortStableFunc(pairs, func(x, y Pair) int { return cmp.Compare(y.overlap, x.overlap) })
	return pairs
}

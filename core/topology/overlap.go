package topology

import (
	"phenoweave/core/api"
	"phenoweave/core/sparse"
)

// Overlap counts the genes and edges that each pair of layers shares. The layers are symmetric
// and of one size, and a layer covers the genes that have a neighbour in it.
func Overlap(infos []api.LayerInfo, layers []*sparse.Matrix) api.LayerOverlap {
	overlap := api.LayerOverlap{Layers: infos, Genes: square(len(layers)), Edges: square(len(layers))}
	if len(layers) == 0 {
		return overlap
	}
	for gene := range layers[0].Size() {
		var covering []int
		for i, layer := range layers {
			if neighbours(layer, gene) > 0 {
				covering = append(covering, i)
			}
		}
		if len(covering) == len(layers) {
			overlap.InAll++
		}
		for at, i := range covering {
			for _, j := range covering[at:] {
				overlap.Genes[i][j]++
				overlap.Edges[i][j] += sharedLaterNeighbours(layers[i], layers[j], gene)
				overlap.Genes[j][i], overlap.Edges[j][i] = overlap.Genes[i][j], overlap.Edges[i][j]
			}
		}
	}
	return overlap
}

func square(size int) [][]int {
	rows := make([][]int, size)
	for i := range rows {
		rows[i] = make([]int, size)
	}
	return rows
}

// sharedLaterNeighbours looks only past the gene itself, so that each edge counts once.
func sharedLaterNeighbours(a, b *sparse.Matrix, gene int) int {
	x, _ := a.Row(gene)
	y, _ := b.Row(gene)
	shared := 0
	for p, q := len(x)-1, len(y)-1; p >= 0 && q >= 0 && int(x[p]) > gene; {
		switch {
		case x[p] > y[q]:
			p--
		case x[p] < y[q]:
			q--
		default:
			shared, p, q = shared+1, p-1, q-1
		}
	}
	return shared
}

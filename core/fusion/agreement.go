package fusion

import (
	"slices"

	"phenoweave/core/sparse"
)

// SharedNeighbours is the share of each gene's strongest neighbours in the yardstick that are also
// its strongest in m, averaged over the genes that have any.
func SharedNeighbours(m, yardstick *sparse.Matrix, count int, keys []uint32) float64 {
	ours, theirs := sparse.NewPicker(keys), sparse.NewPicker(keys)
	var total, genes float64
	for i := range m.Size() {
		cols, values := yardstick.Row(i)
		wanted, _ := theirs.Top(i, count, cols, values)
		cols, values = m.Row(i)
		found, _ := ours.Top(i, count, cols, values)
		for _, j := range wanted {
			total += float64(one(slices.Contains(found, j))) / float64(len(wanted))
		}
		genes += float64(one(len(wanted) > 0))
	}
	return total / genes
}

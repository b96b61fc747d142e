package rank

import (
	"math"

	"phenoweave/core/sparse"
)

// ICN is interconnectedness (Hsu et al. 2011): (2 w_ij + Σ_u w_iu w_uj) / √(k_i k_j), where k is
// a gene's summed weights.
type ICN struct {
	matrix   *sparse.Matrix
	strength []float64
}

// NewICN takes a symmetric matrix with no self-loops.
func NewICN(m *sparse.Matrix) *ICN { return &ICN{matrix: m, strength: m.RowSums()} }

// Scores sums each gene's interconnectedness with the seeds.
func (c *ICN) Scores(seeds []int32) []float32 {
	totals := make([]float64, c.matrix.Size())
	for _, seed := range seeds {
		neighbours, weights := c.matrix.Row(int(seed))
		for k, u := range neighbours {
			weight := float64(weights[k]) / math.Sqrt(c.strength[seed])
			totals[u] += 2 * weight
			beyond, onward := c.matrix.Row(int(u))
			for l, j := range beyond {
				totals[j] += weight * float64(onward[l])
			}
		}
	}
	scores := make([]float32, len(totals))
	for i, total := range totals {
		if total > 0 {
			scores[i] = float32(total / math.Sqrt(c.strength[i]))
		}
	}
	return scores
}

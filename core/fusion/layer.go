// Package fusion turns gene similarity layers into one network, by similarity network fusion
// (SNF; Tian et al. 2017, equations 1 to 5) with layer weights and direct edges.
package fusion

import (
	"context"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/sparse"
)

// Depth is how many neighbours of each gene a shipped layer keeps.
const Depth = 50

// Input is a layer that a recipe may use. Layer may be nil when its weight is 0.
type Input struct {
	Info  api.LayerInfo
	Layer *dataset.Layer
}

// Infos describes the inputs.
func Infos(inputs []Input) []api.LayerInfo {
	infos := make([]api.LayerInfo, len(inputs))
	for i, input := range inputs {
		infos[i] = input.Info
	}
	return infos
}

// Cut keeps each gene's Depth nearest neighbours, and the sum of its whole row.
func Cut(ctx context.Context, full sparse.Rows, keys []uint32) (*dataset.Layer, error) {
	sums := make([]float32, full.Size())
	nearest, err := sparse.Build(ctx, "Finding nearest genes", full.Size(), func() sparse.RowFunc {
		picker, dense := sparse.NewPicker(keys), make([]float32, full.Size())
		return func(i int) ([]uint16, []float32) {
			full.Fill(i, dense)
			dense[i] = 0
			sums[i] = sparse.Round(float32(sum(dense)))
			return picker.TopOfDense(i, Depth, dense)
		}
	})
	if err != nil {
		return nil, err
	}
	return &dataset.Layer{Nearest: nearest.Union(), Sums: sums}, nil
}

// Whole makes a layer of a network that is sparse already.
func Whole(m *sparse.Matrix) *dataset.Layer {
	layer := &dataset.Layer{Sums: make([]float32, m.Size())}
	layer.Nearest = m.Map(func(i, j int, value float32) float32 {
		if i == j {
			return 0
		}
		return value
	})
	for i, total := range layer.Nearest.RowSums() {
		layer.Sums[i] = sparse.Round(float32(total))
	}
	return layer
}

func sum(values []float32) float64 {
	var total float64
	for _, v := range values {
		total += float64(v)
	}
	return total
}

// findKernels is equation 2: each gene's k nearest neighbours, with weights that sum to 1.
func (g *group) findKernels(ctx context.Context, layers []weighted, k int, keys []uint32) (err error) {
	order := inOrder(len(keys))
	for m := 0; err == nil && m < len(layers); m++ {
		layers[m].kernel, _, err = g.build(partOf(ctx, m, len(layers)), "Finding nearest genes", order, func() rowFunc {
			picker := sparse.NewPicker(keys)
			return func(i int) ([]uint16, []float32, float32) {
				cols, values := layers[m].Layer.Nearest.Row(i)
				cols, values = picker.Top(i, k, cols, values)
				total := sum(values)
				for at, v := range values {
					values[at] = float32(float64(v) / total)
				}
				return cols, values, 0
			}
		})
	}
	return err
}

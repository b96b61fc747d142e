package fusion

import (
	"context"

	"gonum.org/v1/gonum/blas/blas32"

	"phenoweave/core/api"
	"phenoweave/core/internal/kernel"
	"phenoweave/core/parallel"
	"phenoweave/core/sparse"
)

// FuseExact is Fuse by dense SNF, from each layer's full similarity. It holds one matrix of
// 4·genes² bytes for each layer, and one more. The function full hands each similarity over once.
func FuseExact(ctx context.Context, recipe api.Fusion, inputs []Input, full func(layer string) sparse.Rows, keys []uint32) (*Network, error) {
	network, err := fuse(WithHelpers(ctx, nil), recipe, inputs, keys, func(ctx context.Context, _ *group, recipe api.Fusion, layers []weighted, keys []uint32) (func() sparse.RowFunc, error) {
		statuses := make([]dense, len(layers))
		for m, layer := range layers {
			statuses[m] = newDense(len(keys))
			similarity := full(layer.Info.Name)
			err := statuses[m].eachRow(partOf(ctx, m, len(layers)), "Computing full similarities", func(i int, row []float32) {
				similarity.Fill(i, row)
				halfNormalise(i, row)
			})
			if err != nil {
				return nil, err
			}
		}
		scratch := newDense(len(keys))
		for round := 1; round <= recipe.Rounds; round++ {
			if err := denseRound(ctx, roundName(round, recipe.Rounds), layers, statuses, scratch); err != nil {
				return nil, err
			}
		}
		return denseResult(ctx, recipe, layers, statuses, scratch, keys)
	})
	if err == nil {
		network.Support, err = Supports(ctx, recipe, inputs, keys, network.Matrix)
	}
	return network, err
}

type dense [][]float32

func newDense(size int) dense {
	rows := make(dense, size)
	for i := range rows {
		rows[i] = make([]float32, size)
	}
	return rows
}

func (d dense) eachRow(ctx context.Context, stage string, visit func(i int, row []float32)) error {
	return parallel.Rows(ctx, stage, len(d), func() func(from, to int) {
		return func(from, to int) {
			for i := from; i < to; i++ {
				visit(i, d[i])
			}
		}
	})
}

func addScaled(to, from []float32, scale float32) {
	blas32.Implementation().Saxpy(len(to), scale, from, 1, to, 1)
}

// halfNormalise is equation 1.
func halfNormalise(i int, row []float32) {
	row[i] = 0
	if total := sum(row); total > 0 {
		blas32.Implementation().Sscal(len(row), float32(0.5/total), row, 1)
	}
	row[i] = 0.5
}

// denseRound is equation 3 for every layer.
func denseRound(ctx context.Context, stage string, layers []weighted, statuses []dense, scratch dense) error {
	size, parts := len(scratch), 2*len(layers)+1
	// Each status becomes the mean of the others, row by row and in place.
	err := parallel.Rows(partOf(ctx, 0, parts), stage, size, func() func(from, to int) {
		means := make(dense, len(layers))
		for m := range means {
			means[m] = make([]float32, size)
		}
		return func(from, to int) {
			for i := from; i < to; i++ {
				for m := range layers {
					clear(means[m])
					for n, weight := range otherWeights(layers, m) {
						addScaled(means[m], statuses[n][i], weight)
					}
				}
				for m := range layers {
					statuses[m][i], means[m] = means[m], statuses[m][i]
				}
			}
		}
	})
	for m := 0; err == nil && m < len(layers); m++ {
		s, others := layers[m].kernel, statuses[m]
		err = scratch.eachRow(partOf(ctx, 2*m+1, parts), stage, func(i int, row []float32) {
			clear(row)
			neighbours, shares := s.Row(i)
			for k, h := range neighbours {
				addScaled(row, others[h], shares[k])
			}
		})
		if err == nil {
			err = timesTranspose(partOf(ctx, 2*m+2, parts), stage, statuses[m], scratch, s)
		}
	}
	return err
}

// timesTranspose sets out to from · sᵀ, normalised by equation 1.
func timesTranspose(ctx context.Context, stage string, out, from dense, s *sparse.Matrix) error {
	slices := sparse.Slice(s)
	return parallel.Rows(ctx, stage, len(out), func() func(first, end int) {
		vector, product := new(kernel.Vector), new(kernel.Vector)
		return func(first, end int) {
			for i := first; i < end; i++ {
				copy(vector[:], from[i])
				kernel.Multiply(product, slices, vector)
				copy(out[i], product[:])
				halfNormalise(i, out[i])
			}
		}
	})
}

// denseResult is equation 5 with the direct edges, symmetrised, and cut to what an edge rule can use.
func denseResult(ctx context.Context, recipe api.Fusion, layers []weighted, statuses []dense, fused dense, keys []uint32) (func() sparse.RowFunc, error) {
	err := fused.eachRow(ctx, "Averaging the layers", func(i int, row []float32) {
		clear(row)
		for m, layer := range layers {
			addScaled(row, statuses[m][i], float32(layer.weight*(1-recipe.Direct)))
			cols, values := layer.kernel.Row(i)
			for k, j := range cols {
				row[j] += float32(recipe.Direct*layer.weight/2) * values[k]
			}
		}
	})
	if err != nil {
		return nil, err
	}
	kept, err := sparse.Build(ctx, "Symmetrising", len(keys), func() sparse.RowFunc {
		picker, row := sparse.NewPicker(keys), make([]float32, len(keys))
		return func(i int) ([]uint16, []float32) {
			wanted := 0
			for j := range row {
				row[j] = (fused[i][j] + fused[j][i]) / 2
				wanted += one(row[j] >= MinThreshold)
			}
			return picker.TopOfDense(i, max(wanted, MaxNeighbours), row)
		}
	})
	if err != nil {
		return nil, err
	}
	symmetric := kept.Union()
	return func() sparse.RowFunc { return symmetric.Row }, nil
}

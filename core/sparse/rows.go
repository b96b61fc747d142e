package sparse

import (
	"context"
	"slices"

	"phenoweave/core/parallel"
)

// Rows is a symmetric matrix that may be too large to hold, computed one dense row at a time.
type Rows interface {
	Size() int
	// Fill overwrites dense, which has Size entries, with row i. It is safe for concurrent use.
	Fill(i int, dense []float32)
}

// Rows presents m as dense rows.
func (m *Matrix) Rows() Rows { return denseRows{m} }

type denseRows struct{ *Matrix }

func (m denseRows) Fill(i int, dense []float32) {
	clear(dense)
	cols, values := m.Row(i)
	for k, j := range cols {
		dense[j] = values[k]
	}
}

// RowFunc returns row i of a matrix being built. It may reuse its slices between calls.
type RowFunc func(i int) ([]uint16, []float32)

// Build computes a matrix's rows on all cores. The columns stay in the order given, which serves
// for products; Transpose and Union sort them.
func Build(ctx context.Context, stage string, size int, newWorker func() RowFunc) (*Matrix, error) {
	m := Empty(size)
	colBatches := make([][]uint16, parallel.Batches(size))
	valueBatches := make([][]float32, len(colBatches))
	err := parallel.Rows(ctx, stage, size, func() func(from, to int) {
		row := newWorker()
		var cols []uint16
		var values []float32
		return func(from, to int) {
			cols, values = cols[:0], values[:0]
			for i := from; i < to; i++ {
				c, v := row(i)
				cols, values = append(cols, c...), append(values, v...)
				m.Start[i+1] = int32(len(c))
			}
			batch := from / parallel.BatchSize
			colBatches[batch], valueBatches[batch] = slices.Clone(cols), slices.Clone(values)
		}
	})
	if err != nil {
		return nil, err
	}
	for i := range size {
		m.Start[i+1] += m.Start[i]
	}
	m.Cols, m.Values = slices.Concat(colBatches...), slices.Concat(valueBatches...)
	return m, nil
}

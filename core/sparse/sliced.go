package sparse

import (
	"cmp"
	"slices"
)

// Vector has room for any column, so that indexing it needs no bounds check.
type Vector = [1 << 16]float32

// lanes is how many rows a slice holds.
const lanes = 8

// Sliced is a matrix laid out for repeated products (sliced ELLPACK). Rows of like length are
// interleaved in eights and padded with zeros, which gives eight independent sums and loops whose
// ends the processor can predict. Each row is still summed in order, so every platform gets the same bits.
type Sliced struct {
	// rows has the row of each lane; the last slice repeats its last row to fill up.
	rows []uint16
	// widths has each slice's longest row.
	widths []int32
	cols   []uint16
	values []float32
	size   int
}

// Slice lays m out for products.
func Slice(m *Matrix) *Sliced {
	s := &Sliced{size: m.Size(), rows: make([]uint16, m.Size(), m.Size()+lanes)}
	for i := range s.rows {
		s.rows[i] = uint16(i)
	}
	slices.SortFunc(s.rows, func(a, b uint16) int {
		return cmp.Or(cmp.Compare(m.Degree(int(b)), m.Degree(int(a))), cmp.Compare(a, b))
	})
	for len(s.rows)%lanes != 0 {
		s.rows = append(s.rows, s.rows[len(s.rows)-1])
	}
	entries := 0
	for first := 0; first < len(s.rows); first += lanes {
		width := m.Degree(int(s.rows[first]))
		s.widths = append(s.widths, int32(width))
		entries += lanes * width
	}
	s.cols, s.values = make([]uint16, entries), make([]float32, entries)
	offset := 0
	for slice, width := range s.widths {
		for lane, row := range s.rows[slice*lanes:][:lanes] {
			cols, values := m.Row(int(row))
			for k, j := range cols {
				s.cols[offset+k*lanes+lane], s.values[offset+k*lanes+lane] = j, values[k]
			}
		}
		offset += lanes * int(width)
	}
	return s
}

// Multiply sets out, which has an entry for each row, to the matrix times x. x must be finite.
func (s *Sliced) Multiply(out []float32, x *Vector) {
	multiply(out[:s.size], x, s.rows, s.widths, s.cols, s.values)
}

func multiplyPlain(out []float32, x *Vector, rows []uint16, widths []int32, cols []uint16, values []float32) {
	for slice, width := range widths {
		entries := lanes * int(width)
		sums := sumLanes(x, cols[:entries], values[:entries])
		for lane, row := range rows[slice*lanes:][:lanes] {
			out[row] = sums[lane]
		}
		cols, values = cols[entries:], values[entries:]
	}
}

func sumLanes(x *Vector, cols []uint16, values []float32) [lanes]float32 {
	var s0, s1, s2, s3, s4, s5, s6, s7 float32
	for ; len(cols) >= lanes && len(values) >= lanes; cols, values = cols[lanes:], values[lanes:] {
		// The conversions forbid fused multiply-adds, which would differ between platforms.
		s0 += float32(values[0] * x[cols[0]])
		s1 += float32(values[1] * x[cols[1]])
		s2 += float32(values[2] * x[cols[2]])
		s3 += float32(values[3] * x[cols[3]])
		s4 += float32(values[4] * x[cols[4]])
		s5 += float32(values[5] * x[cols[5]])
		s6 += float32(values[6] * x[cols[6]])
		s7 += float32(values[7] * x[cols[7]])
	}
	return [lanes]float32{s0, s1, s2, s3, s4, s5, s6, s7}
}

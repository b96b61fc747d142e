package sparse

import "math"

// Transpose returns mᵀ.
func (m *Matrix) Transpose() *Matrix {
	t := Empty(m.Size())
	for _, j := range m.Cols {
		t.Start[int(j)+1]++
	}
	next := t.allocate()
	for i := range m.Size() {
		cols, values := m.Row(i)
		for k, j := range cols {
			at := next[j]
			t.Cols[at], t.Values[at] = uint16(i), values[k]
			next[j] = at + 1
		}
	}
	return t
}

// Union returns the entrywise larger of m and mᵀ.
func (m *Matrix) Union() *Matrix {
	t := m.Transpose()
	out := newRows(m.Size(), 2*len(m.Cols))
	for i := range m.Size() {
		a, x := m.Row(i)
		b, y := t.Row(i)
		p, q := 0, 0
		for p < len(a) || q < len(b) {
			switch {
			case q == len(b) || p < len(a) && a[p] < b[q]:
				out.add(a[p], x[p])
				p++
			case p == len(a) || b[q] < a[p]:
				out.add(b[q], y[q])
				q++
			default:
				out.add(a[p], max(x[p], y[q]))
				p, q = p+1, q+1
			}
		}
		out.endRow()
	}
	return out
}

// Map returns the matrix of f's results, without those that are not positive.
func (m *Matrix) Map(f func(i, j int, value float32) float32) *Matrix {
	out := newRows(m.Size(), len(m.Cols))
	for i := range m.Size() {
		cols, values := m.Row(i)
		for k, j := range cols {
			if v := f(i, int(j), values[k]); v > 0 {
				out.add(j, v)
			}
		}
		out.endRow()
	}
	return out
}

// DroppedBits is how many low bits of a float32 Round clears.
const DroppedBits = 16

// Round keeps eight significant bits, the precision of computed similarities and fused weights.
// A network is then the same whether it was just computed or read from a bundle.
func Round(value float32) float32 {
	const half, mask = 1 << (DroppedBits - 1), 1<<DroppedBits - 1
	return math.Float32frombits((math.Float32bits(value) + half) &^ mask)
}

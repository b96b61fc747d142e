// Package kernel has the inner loops of ranking and fusion. Each has a plain Go form and, where
// that pays, one in WebAssembly or AVX2 assembly that gives the same bits.
//
// Browsers and virtual machines keep loads from passing a store whose address is still unknown.
// Loops that store through indices therefore read several indices first, and never compute an
// address from a sum.
//
// Go's WebAssembly output sends every loop through a jump table, which the assembly avoids. This is
// plain time over tuned time, on an AMD EPYC:
//
//	kernel                    serves                                    WebAssembly (Node 20)  amd64
//	multiply, sum             the walk, the patient match, enrichment   2.2, 3.3               no assembly
//	multiplyWide              eight walks at once, in a batch           not used               14
//	scatterRows               fusion, indexing the diseases             3.0                    no assembly
//	raise                     VS                                        4.0                    no assembly
//	addScaledBytes, dotBytes  the regression                            3.4, 5.2               13, 7.9
//
// To time them, run this. For WebAssembly, add the settings that `make test-wasm` prints.
//
//	go test ./core/internal/kernel -run NONE -bench Kernels
package kernel

// Vector has room for any two-byte index, so that indexing it needs no bounds check.
type Vector = [1 << 16]float32

// Indices has room for every index of a Vector.
type Indices = [1 << 16]uint16

// Lanes is how many rows a slice holds.
const Lanes = 8

// Padding is the column of the zeros that fill up a slice. No matrix is wide enough to have it.
const Padding = 1<<16 - 1

// Slices are a sparse matrix's rows, interleaved in eights. Slice s has rows Rows[8s:8s+8] and
// the next 8·Widths[s] entries of Cols and Values.
type Slices struct {
	Rows   []uint16
	Widths []int32
	Cols   []uint16
	Values []float32
}

// Multiply sets out at each of the slices' rows to that row times x.
func Multiply(out *Vector, s *Slices, x *Vector) {
	multiply(out, x, s.Rows[:Lanes*len(s.Widths)], s.Widths, s.Cols, s.Values[:len(s.Cols)])
}

// Sum is Multiply with every entry taken as 1. It needs x[Padding] to be 0.
func Sum(out *Vector, s *Slices, x *Vector) {
	sumRows(out, x, s.Rows[:Lanes*len(s.Widths)], s.Widths, s.Cols)
}

// Absorb adds share · term to sum, and returns Σ |next − (1 − share) · term|.
func Absorb(sum, term, next []float32, share float32) float32 {
	return absorb(sum, term[:len(sum)], next[:len(sum)], share)
}

// Transfer adds scales[k] · from[sources[k]] to to[targets[k]], for every k.
func Transfer(to, from *Vector, targets, sources []uint16, scales []float32) {
	transfer(to, from, targets, sources[:len(targets)], scales[:len(targets)])
}

// Add adds scale · values to sums at cols.
func Add(sums *Vector, cols []uint16, values []float32, scale float32) {
	add(sums, cols, values[:len(cols)], scale)
}

// AddEach adds one value to sums at cols.
func AddEach(sums *Vector, cols []uint16, value float32) { addEach(sums, cols, value) }

// Rows are a sparse matrix: row i is at Start[i]:Start[i+1] in Cols and Values.
type Rows struct {
	Start  []int32
	Cols   []uint16
	Values []float32
}

// ScatterRows is Add of m's row rows[k] with weights[k] · scale, for every k. It also appends to
// reached[:count] the columns whose sums rise to floor, and returns the new count. Nothing may be
// negative, and floor must be above 0.
func ScatterRows(sums *Vector, reached *Indices, count int, m *Rows, rows []uint16, weights []float32, scale, floor float32) int {
	return scatterRows(sums, reached, count, m, rows, weights[:len(rows)], scale, floor)
}

// AddRows is Add of m's row rows[k] with weights[k], for every k.
func AddRows(sums *Vector, m *Rows, rows []uint16, weights []float32) {
	addRows(sums, m, rows, weights[:len(rows)])
}

// Nonzero lists x's entries that are not 0, until places is full, and returns how many it listed.
func Nonzero(places []uint16, values, x []float32) int {
	return nonzero(places, values[:len(places)], x)
}

// RaiseRows is Raise of m's row rows[k] with weights[k], for every k.
func RaiseRows(best *Vector, m *Rows, rows []uint16, weights []float32) {
	raiseRows(best, m, rows, weights[:len(rows)])
}

// ClearRows sets sums to 0 at the columns of m's rows.
func ClearRows(sums *Vector, m *Rows, rows []uint16) { clearRows(sums, m, rows) }

// FetchRows draws m's rows into the cache side by side, where reading them in turn would wait for
// each. It returns how many entries they have.
func FetchRows(m *Rows, rows []uint16) int { return fetchRows(m, rows) }

// Raise lifts best at cols to scale · values. No value may be negative.
func Raise(best *Vector, cols []uint16, values []float32, scale float32) {
	raise(best, cols, values[:len(cols)], scale)
}

package fusion

import (
	"unsafe"

	"phenoweave/core/sparse"
)

// records are rows of a matrix, in any order: for each a header, its values, and its columns padded to
// four bytes. They pass only between copies of one program, and so are laid out as in memory.
type records = []byte

type header struct {
	row, count uint16
	extra      float32
}

const headerSize = int(unsafe.Sizeof(header{}))

func recordSize(count int) int { return headerSize + 4*count + 2*(count+count%2) }

func bytesAs[T any](bytes []byte, count int) []T {
	if count == 0 {
		return nil
	}
	var item T
	return unsafe.Slice((*T)(unsafe.Pointer(&bytes[:count*int(unsafe.Sizeof(item))][0])), count)
}

func recordFields(record []byte, count int) ([]uint16, []float32) {
	return bytesAs[uint16](record[headerSize+4*count:], count), bytesAs[float32](record[headerSize:], count)
}

func appendRow(out records, row uint16, cols []uint16, values []float32, extra float32) records {
	at, end := len(out), len(out)+recordSize(len(cols))
	if end > cap(out) {
		// Doubling from a batch's usual size leaves far less garbage than append would.
		out = append(make(records, 0, max(2*end, 48<<10)), out...)
	}
	out = out[:end]
	bytesAs[header](out[at:], 1)[0] = header{row, uint16(len(cols)), extra}
	toCols, toValues := recordFields(out[at:], len(cols))
	copy(toCols, cols)
	copy(toValues, values)
	return out
}

// assemble puts the rows in [from, to) in their places, and leaves the others empty.
func assemble(size int, all []records, from, to int) (m *sparse.Matrix, extra []float32) {
	m, extra = sparse.Empty(size), make([]float32, size)
	each := func(visit func(h header, record []byte)) {
		for _, rest := range all {
			for len(rest) > 0 {
				h := bytesAs[header](rest, 1)[0]
				if from <= int(h.row) && int(h.row) < to {
					visit(h, rest)
				}
				rest = rest[recordSize(int(h.count)):]
			}
		}
	}
	each(func(h header, _ []byte) { m.Start[int(h.row)+1], extra[h.row] = int32(h.count), h.extra })
	m.Allocate()
	each(func(h header, record []byte) {
		cols, values := recordFields(record, int(h.count))
		copy(m.Cols[m.Start[h.row]:], cols)
		copy(m.Values[m.Start[h.row]:], values)
	})
	return m, extra
}

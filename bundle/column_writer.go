package bundle

import (
	"encoding/binary"
	"math"
	"slices"
)

// writer gathers a part's columns. Each method is the mirror of the reader's of the same name.
type writer struct{ columns [][]byte }

// newWriter starts with the part's name, so that a part can never be read in another's place.
func newWriter(part string) *writer { return &writer{columns: [][]byte{[]byte(part)}} }

func (w *writer) bytes(column []byte) { w.columns = append(w.columns, column) }

func (w *writer) numbers(values []int32) {
	var column []byte
	for _, value := range values {
		column = binary.AppendUvarint(column, uint64(value))
	}
	w.bytes(column)
}

func (w *writer) texts(values []string) {
	var column []byte
	for _, value := range values {
		column = append(append(column, value...), '\n')
	}
	w.bytes(column)
}

func (w *writer) textLists(lists [][]string) {
	w.numbers(lengths(lists))
	w.texts(slices.Concat(lists...))
}

func (w *writer) lists(lists [][]int32) {
	w.numbers(lengths(lists))
	w.numbers(slices.Concat(lists...))
}

// sets writes ascending lists as the gaps between their members, in byte planes.
func (w *writer) sets(sets [][]int32) {
	var gaps []uint32
	for _, set := range sets {
		next := int32(0)
		for _, member := range set {
			gaps = append(gaps, uint32(member-next))
			next = member + 1
		}
	}
	w.numbers(lengths(sets))
	w.words(gaps)
}

// words writes four columns, one for each byte from the lowest up. One that is all zero is left empty.
func (w *writer) words(values []uint32) {
	for shift := 0; shift < 32; shift += 8 {
		plane := make([]byte, len(values))
		for i, value := range values {
			plane[i] = byte(value >> shift)
		}
		if !slices.ContainsFunc(plane, func(b byte) bool { return b != 0 }) {
			plane = nil
		}
		w.bytes(plane)
	}
}

// weights drops the sign bit, so that the exponent has a plane to itself. Values that have been
// through sparse.Round then leave two planes empty.
func (w *writer) weights(values []float32) {
	w.words(each(values, func(value float32) uint32 {
		if value < 0 {
			// Written as a NaN, which the check after encoding refuses.
			return math.MaxUint32
		}
		return math.Float32bits(value) << 1
	}))
}

func lengths[T any](lists [][]T) []int32 {
	return each(lists, func(list []T) int32 { return int32(len(list)) })
}

func each[T, U any](items []T, field func(T) U) []U {
	values := make([]U, len(items))
	for i, item := range items {
		values[i] = field(item)
	}
	return values
}

package vcf

import (
	"bytes"
	"math/bits"
)

const wordBytes, lowBits = 8, 0x0101010101010101

// separators sets the top bit of each of the next eight bytes that is the separator. An annotation has dozens of
// short fields, and passing over them eight bytes at a time reads such a file a quarter faster.
func separators(text []byte, separator byte) uint64 {
	const sevenBits = 0x7f * lowBits
	word := wordAt(text) ^ lowBits*uint64(separator)
	return ^((word&sevenBits + sevenBits) | word | sevenBits)
}

// cut is bytes.Cut for one byte.
func cut(text []byte, separator byte) (before, after []byte, found bool) {
	var at int
	// What lies past the end of a field may be looked at, since it is in the same buffer.
	if cap(text) < wordBytes {
		at = bytes.IndexByte(text, separator)
	} else if mask := separators(text[:wordBytes], separator); mask != 0 || len(text) <= wordBytes {
		at = bits.TrailingZeros64(mask) / 8
	} else {
		at = bytes.IndexByte(text, separator)
	}
	if at < 0 || at >= len(text) {
		return text, nil, false
	}
	return text[:at], text[at+1:], true
}

// ends fills a list with where the first items of a text end, and returns as much of it as there are items.
func ends(list []int, text []byte, separator byte) []int {
	count := 0
	for i := 0; i < len(text) && count < len(list); i += wordBytes {
		var mask uint64
		if i+wordBytes <= cap(text) {
			mask = separators(text[i:i+wordBytes], separator)
		} else {
			var last [wordBytes]byte
			copy(last[:], text[i:])
			mask = separators(last[:], separator)
		}
		// The first is written whether it is there or not, since the processor would often guess wrong.
		list[count] = i + bits.TrailingZeros64(mask)/8
		count += int((mask | -mask) >> 63)
		for mask &= mask - 1; mask != 0 && count < len(list); mask &= mask - 1 {
			list[count] = i + bits.TrailingZeros64(mask)/8
			count++
		}
	}
	for count > 0 && list[count-1] >= len(text) {
		count--
	}
	if count < len(list) {
		list[count] = len(text)
		count++
	}
	return list[:count]
}

// item returns one of the items whose ends are known, or nil.
func item(text []byte, ends []int, n int) []byte {
	switch {
	case uint(n) >= uint(len(ends)):
		return nil
	case n == 0:
		return text[:ends[0]]
	}
	return text[ends[n-1]+1 : ends[n]]
}

// nth returns an item of a list, or nil when the list is shorter or n is negative.
func nth(list []byte, separator byte, n int) []byte {
	if n < 0 {
		return nil
	}
	found, _, _ := cut(from(list, separator, n), separator)
	return found
}

// from returns a list without its first n items.
func from(list []byte, separator byte, n int) []byte {
	for ; n > 0 && len(list) >= wordBytes; list = list[wordBytes:] {
		mask := separators(list, separator)
		if count := bits.OnesCount64(mask); count < n {
			n -= count
			continue
		}
		for ; n > 1; n-- {
			mask &= mask - 1
		}
		return list[bits.TrailingZeros64(mask)/8+1:]
	}
	for ; n > 0; list = list[1:] {
		if len(list) == 0 {
			return nil
		} else if list[0] == separator {
			n--
		}
	}
	return list
}

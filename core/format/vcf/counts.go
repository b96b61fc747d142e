package vcf

import "math/bits"

// counts are the numbers in one sample's call. They are read in one pass, since a cohort has ten million calls.
type counts struct {
	// sample is a place among those followed, or Unknown.
	sample int
	// numbers has all fields' items, and starts where each field's begin.
	numbers, starts []int
}

// countsOf is valid until it is asked for another sample.
func (r *Record) countsOf(sample int) *counts {
	if r.counts.sample != sample {
		r.counts.read(r, sample)
	}
	return &r.counts
}

func (c *counts) read(r *Record, sample int) {
	var call []byte
	if sample < len(r.followed) {
		call = r.call(r.followed[sample])
	}
	numbers, starts, at := c.numbers[:0], c.starts[:0], 0
	starts = append(starts, 0)
	for _, isCount := range r.format.isCount {
		for isList := at <= len(call); isList; at++ {
			start, number, digits := at, 0, 0
			if at+wordBytes <= cap(call) {
				number, digits = leadingNumber(wordAt(call[at : at+wordBytes]))
			}
			if at += digits; digits == 0 || at >= len(call) || call[at] != ':' && call[at] != ',' {
				for at = min(at, len(call)); at < len(call) && call[at] != ':' && call[at] != ','; {
					at++
				}
				if isCount {
					number = rounded(call[start:at])
				}
			}
			numbers, isList = append(numbers, number), at < len(call) && call[at] == ','
		}
		starts = append(starts, len(numbers))
	}
	c.sample, c.numbers, c.starts = sample, numbers, starts
}

// leadingNumber reads the digits that eight bytes start with.
func leadingNumber(word uint64) (number, digits int) {
	// A digit becomes its value, and any other byte has its top bit set now or once 0x76 is added.
	word ^= '0' * lowBits
	digits = bits.TrailingZeros64((word+0x76*lowBits|word)&(0x80*lowBits)) / 8
	word <<= 64 - 8*uint(digits)
	pairs := (10*word + word>>8) & 0x00ff00ff00ff00ff
	fours := (100*pairs + pairs>>16) & 0x0000ffff0000ffff
	return int(uint32(10_000*fours + fours>>32)), digits
}

// at gives a field's items, of which any may be Unknown.
func (c *counts) at(field int) []int {
	if uint(field) >= uint(len(c.starts)-1) {
		return nil
	}
	return c.numbers[c.starts[field]:c.starts[field+1]]
}

func only(list []int) int {
	if len(list) != 1 {
		return Unknown
	}
	return list[0]
}

func nthCount(list []int, n int) int {
	if uint(n) >= uint(len(list)) {
		return Unknown
	}
	return list[n]
}

func sum(list []int) (total int) {
	for _, count := range list {
		total += max(0, count)
	}
	return total
}

package vcf

import (
	"math"
	"strconv"

	"phenoweave/core/format/wording"
)

func isMissing(text []byte) bool { return len(text) == 0 || len(text) == 1 && text[0] == '.' }

// CapitaliseBases reports a run of bases, and puts it in capitals, as annotators and databases have
// it. It allows the ambiguity codes that some references have.
func CapitaliseBases(text []byte) bool {
	const codes = 1<<('A'&31) | 1<<('C'&31) | 1<<('G'&31) | 1<<('T'&31) | 1<<('N'&31) | 1<<('R'&31) | 1<<('Y'&31) | 1<<('K'&31) |
		1<<('M'&31) | 1<<('S'&31) | 1<<('W'&31) | 1<<('B'&31) | 1<<('D'&31) | 1<<('H'&31) | 1<<('V'&31)
	const lowerCase = 'a' - 'A'
	var seen byte
	for _, c := range text {
		if seen |= c; c>>6 != 1 || uint32(codes)>>(c&31)&1 == 0 {
			return false
		}
	}
	for i := 0; seen&lowerCase != 0 && i < len(text); i++ {
		text[i] &^= lowerCase
	}
	return len(text) > 0
}

func wholeNumber(text []byte) (int, bool) {
	number := 0
	for _, c := range text {
		if c < '0' || c > '9' || number > math.MaxInt32/10-1 {
			return 0, false
		}
		number = 10*number + int(c-'0')
	}
	return number, len(text) > 0
}

// highest returns the largest of the numbers that "&" joins, if it lies from 0 to limit, or else Unknown.
func highest(list []byte, limit float64) float64 {
	best := float64(Unknown)
	for len(list) > 0 {
		var text []byte
		// A word would cost ParseFloat an allocation for its error.
		if text, list, _ = cut(list, '&'); isMissing(text) || text[0] > '9' {
			continue
		}
		if value, err := strconv.ParseFloat(string(text), 64); err == nil && value <= limit {
			best = max(best, value)
		}
	}
	if best < 0 {
		return Unknown
	}
	return best
}

func quote(text []byte) string { return wording.Quote(string(text)) }

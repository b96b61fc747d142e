package extract

import (
	"slices"
	"strings"

	"phenoweave/core/phenotype/extract/prose"
)

// A size is a measure of growth, with the signs for too little and too much of it.
type size struct{ low, high string }

var (
	height, birthLength = size{"HP:0004322", "HP:0000098"}, size{"HP:0003561", "HP:0003517"}
	weight, birthWeight = size{"HP:0004325", "HP:0004324"}, size{"HP:0001518", "HP:0001520"}
	headSize, bodyMass  = size{"HP:0000252", "HP:0000256"}, size{"HP:0045082", "HP:0031418"}

	sizes = map[string]size{
		"height": height, "ht": height, "length": height, "stature": height, "weight": weight, "wt": weight,
		"birthweight": birthWeight, "ofc": headSize, "hc": headSize, "bmi": bodyMass,
		"birth length": birthLength, "birth weight": birthWeight, "mass index": bodyMass, "head size": headSize,
		"head circumference": headSize, "frontal circumference": headSize, "occipitofrontal circumference": headSize,
	}
	// ownSizes may stand before a size. Any other word makes it another's: "foot length", "target height".
	ownSizes     = prose.Set("body current present adult final standing today now and")
	firstPlaces  = map[string]float64{"first": 1, "second": 2, "third": 3}
	centileWords = prose.Set("centile centiles percentile percentiles ile")
	scoreWords   = prose.Set("sd sds z standard")
)

// HPO's limits of normal growth.
const lowCentile, highCentile, mostDeviations = 3, 97, 2

type namedSize struct {
	size
	from, to int
}

// growthSigns reads centiles and standard deviations: "OFC 44 cm (<0.4th centile)", "height and weight at -3 SD".
func (s *sentence) growthSigns() (found []match) {
	const furthest = 24
	var waiting []namedSize
	isInTurn := slices.ContainsFunc(s.words, func(w word) bool { return w.text == "respectively" })
	hasValue := false
	for at := s.first; at < len(s.tokens); at++ {
		if named, ok := s.sizeAt(at); ok {
			if hasValue {
				waiting, hasValue = nil, false
			}
			waiting, at = append(waiting, named), named.to-1
			continue
		}
		if len(waiting) > 0 && (at > waiting[len(waiting)-1].to+furthest || s.startsOtherItem(at) || s.text(at) == "not") {
			waiting = nil
		}
		n, ok := s.numberAt(at)
		if value := firstPlaces[s.text(at)]; value > 0 {
			n, ok = number{value: value, from: at, to: at + 1}, true
		}
		if !ok {
			continue
		}
		side, end, isRelative := s.againstGrowth(n)
		if at, hasValue = n.to-1, true; !isRelative {
			// Which of "the 1st, 50th and 99th centiles" is whose is left to the reader.
			if len(waiting) > 1 && (s.text(n.to) == "," || s.text(n.to) == "and") {
				waiting = nil
			}
			continue
		}
		// "The 1st centile for height"
		if named, ok := s.sizeAt(end + 1); ok && s.text(end) == "for" {
			waiting, end = []namedSize{{named.size, n.from, named.to}}, named.to
		}
		count := len(waiting)
		if isInTurn {
			count = min(count, 1)
		}
		for _, named := range waiting[:count] {
			if term := s.term(map[int]string{-1: named.low, 1: named.high}[side]); term != none {
				found = append(found, s.measured(term, named.from, end))
			}
		}
		waiting, at = waiting[count:], end-1
	}
	return found
}

func (s *sentence) sizeAt(at int) (namedSize, bool) {
	if size, ok := sizes[s.text(at)+" "+s.text(at+1)]; ok && s.text(at+1) != "" {
		return namedSize{size, at, at + 2}, true
	}
	size, ok := sizes[s.text(at)]
	if !ok {
		return namedSize{}, false
	}
	before, after := s.text(at-1), s.text(at+1)
	isOwn := before < "a" || s.isDigit(at-2) || ownSizes[before] || joiningWords[before] || functionWords[before] || people[before]
	// "Weight for length" and "height velocity" are other measures.
	isOther := before == "for" && !centileWords[s.text(at-2)] || after == "for" && sizes[s.text(at+2)] == height
	isOther = isOther || after == "velocity" || after == "gain" || after == "loss" || after == "of" && !s.isDigit(at+2)
	return namedSize{size, at, at + 1}, (isOwn || size == headSize || size == bodyMass) && !isOther
}

// startsOtherItem reports the comma of "height 120 cm, IQ on the 1st centile".
func (s *sentence) startsOtherItem(at int) bool {
	next := s.text(at + 1)
	if s.text(at) != "," && s.text(at) != "and" && s.text(at) != "with" || next < "a" {
		return false
	}
	_, isSize := s.sizeAt(at + 1)
	if joiningWords[next] && !isSize {
		_, isSize = s.sizeAt(at + 2)
		return !isSize && next != "on" && next != "at" && next != "is"
	}
	return !isSize && direction(next) == 0 && !scoreWords[next] && next != "which" && next != "and" && next != "all"
}

// againstGrowth says whether a number is a centile or a score, and if so whether it is low (-1), normal or high (1).
func (s *sentence) againstGrowth(n number) (side, end int, ok bool) {
	bound, lowest := s.bound(n), n.value
	// Of "0.4th-2nd centile", both ends count.
	if upper, isRange := s.numberAt(n.to + 1); isRange && (s.text(n.to) == "-" || s.text(n.to) == "to") && !n.isSigned {
		n.value, n.to, n.suffix = max(upper.value, -upper.value), upper.to, upper.suffix
	}
	after := n.to
	if s.text(after) == "%" {
		after++
	}
	unit, end := s.unit(n)
	isOrdinal := prose.EndsIn(n.suffix, "st", "nd", "rd", "th")
	switch {
	case centileWords[s.text(after)], s.text(n.to) == "%" && (isOrdinal || bound != 0):
		if centileWords[s.text(after)] {
			after++
		}
		return sideOf(lowest, n.value, bound, lowCentile, highCentile), after, true
	case scoreWords[unit]:
		if strings.HasPrefix(s.text(end), "deviation") || s.text(end) == "score" {
			end++
		}
		if side := direction(s.text(end)); side != 0 {
			n.value, bound, end = float64(side)*max(n.value, -n.value), side*bound, end+1
		} else if bound < 0 && !n.isSigned {
			// "Below 3 SD" has lost its minus.
			n.value = -n.value
		}
	case s.followsScoreWord(n):
		end = n.to
	default:
		return 0, 0, false
	}
	return sideOf(n.value, n.value, bound, -mostDeviations, mostDeviations), end, true
}

func (s *sentence) followsScoreWord(n number) bool {
	at := n.from - 1
	for slices.Contains([]string{"=", ":", "of", "was", "is", "score", "-", "<", ">"}, s.text(at)) {
		at--
	}
	return scoreWords[s.text(at)]
}

// sideOf is -1 or 1 when all the values from lowest to highest, or beyond them if they are a bound, are outside the limits.
func sideOf(lowest, highest float64, bound int, low, high float64) int {
	switch {
	case bound <= 0 && highest < low, bound < 0 && highest == low:
		return -1
	case bound >= 0 && lowest > high, bound > 0 && lowest == high:
		return 1
	}
	return 0
}

var birthWords = prose.Set("born delivered delivery birth")

// pretermBirth reads "born at 33 weeks" and "delivered at 29+4/40".
func (s *sentence) pretermBirth() []match {
	const earliest, term, furthest = 22, 37, 8
	for i, w := range s.words {
		if !birthWords[w.text] {
			continue
		}
		for _, next := range s.words[i+1 : min(len(s.words), i+furthest)] {
			if next.text == "term" || next.text == "," {
				break
			}
			n, ok := s.numberAt(next.from)
			if !ok {
				continue
			}
			if s.text(n.to) == "+" && s.isDigit(n.to+1) {
				n.to += 2
			}
			unit, end := s.unit(n)
			isWeeks := unit == "weeks" || unit == "wks" || unit == "w" || unit == "/" && s.text(end) == "40"
			isEarly := isWeeks && next.follows == "at" && earliest <= n.value && n.value < term
			if preterm := s.term("HP:0001622"); isEarly && preterm != none {
				return []match{s.measured(preterm, w.from, end)}
			}
			break
		}
	}
	return nil
}

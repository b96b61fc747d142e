package extract

import (
	"slices"
	"strings"

	"phenoweave/core/phenotype/extract/prose"
)

var (
	// amountWords are in the names of signs that are too much or too little of something.
	amountWords = []string{"circulating", "concentration", "level", "count", "activity", "rate", "emia", "uria", "penia", "cytosis"}
	rangeWords  = prose.Set("normal n nr ref reference range rr")
	// otherFluids are not blood, which a substance's name alone stands for.
	otherFluids = prose.Set("urine urinary csf fluid stool fecal faecal sweat")
)

// labSigns reads the results that a text calls high or low, or sets beside their normal range.
func (s *sentence) labSigns(covered []bool) (found []match) {
	const longestAnalyte = 4
	for from := 0; from < len(s.words); from++ {
		if from > 0 && otherFluids[s.words[from-1].text] {
			continue
		}
		low, high := none, none
		sum, last := key(0), from
		for at := from; at < from+longestAnalyte && s.isKnown(at) && !covered[at] && (at == from || s.words[at].follows == ""); at++ {
			sum += s.keys[s.words[at].concept]
			if less, more := s.amount(sum, s.decreased), s.amount(sum, s.increased); less != none || more != none {
				low, high, last = less, more, at
			}
		}
		if low == none && high == none {
			continue
		}
		side, end := s.result(last+1, low, high)
		if term := map[int]int32{-1: low, 0: none, 1: high}[side]; term != none {
			found = append(found, s.measured(term, s.words[from].from, end))
		}
		from = last
	}
	return found
}

// amount finds the sign that is an increase or a decrease of the substance with a key.
func (d *dictionary) amount(substance key, change concept) int32 {
	best := int32(0)
	for at := d.labelWith(substance + d.keys[change]); at != 0; at = d.labels[at].next {
		l := &d.labels[at]
		isAmount := slices.ContainsFunc(amountWords, func(word string) bool { return strings.Contains(d.terms[l.term].Name, word) })
		if isAmount && (best == 0 || l.standing <= d.labels[best].standing) {
			best = at
		}
	}
	if best == 0 {
		return none
	}
	return d.labels[best].term
}

// result says whether the words from a place on call a result low (-1) or high (1), and gives the token after them.
func (s *sentence) result(from int, low, high int32) (side, end int) {
	const furthest = 20
	var value number
	hasValue, depth := false, 0
	for at := from; at < min(len(s.words), from+furthest); at++ {
		w := &s.words[at]
		n, isNumber := s.numberAt(w.from)
		switch {
		case w.from < value.to:
		case w.concept == s.increased && s.endsResult(at):
			return 1, w.to
		case w.concept == s.decreased && s.endsResult(at):
			return -1, w.to
		case isNumber && !hasValue:
			value, hasValue = n, true
			side, end = s.beyondLimits(value, low, high)
		case isNumber:
			if side, end, isRange := s.againstRange(value.value, n, depth > 0); isRange {
				return side, end
			}
		case w.text == "(" || w.text == "[":
			depth++
		case w.text == ")" || w.text == "]":
			depth--
		case depth > 0 && (hasValue || w.inCapitals):
		case w.text == "/", w.text == "," && rangeWords[s.text(w.to)]:
		case w.isCoordinator, depth < 0, w.isBreak && w.concept != mark:
			return side, end
		case !hasValue && w.concept != mark && !s.isPassing(at) && !prose.EndsIn(w.text, "ly"):
			return 0, 0
		}
	}
	return side, end
}

// endsResult is false for the "high" of "5 per high power field".
func (s *sentence) endsResult(at int) bool {
	return s.isBreak(at+1) || s.words[at+1].follows != "" || s.isDigit(s.words[at+1].from)
}

// againstRange sets a value against "(3.5-5.0)" or "normal <48".
func (s *sentence) againstRange(value float64, first number, isInBrackets bool) (side, end int, ok bool) {
	before := s.tokens[max(s.first, first.from-4):first.from]
	isNamed := slices.ContainsFunc(before, func(t prose.Token) bool { return rangeWords[t.Text] })
	second, isRange := s.numberAt(first.to + 1)
	// "(1-2 tablets)" is no range of results.
	isBare := isInBrackets && (s.text(second.to) < "a" || s.text(second.to+1) == "/")
	isRange = isRange && (s.text(first.to) == "-" || s.text(first.to) == "to") && first.value < second.value
	switch bound := s.bound(first); {
	case isRange && (isNamed || isBare):
		return sideOf(value, value, 0, first.value, second.value), second.to, true
	case bound < 0 && (isNamed || s.text(first.from-2) == "("):
		return sideOf(value, value, 0, 0, first.value), first.to, true
	case bound > 0 && isNamed:
		return sideOf(value, value, 0, first.value, value), first.to, true
	}
	return 0, 0, false
}

// limits are far enough out to be abnormal at any age, in any laboratory. A value inside them says nothing.
var limits = []struct {
	term, unit string
	limit      float64
}{
	{"HP:0001903", "g/dl", 9}, {"HP:0001903", "g/l", 90}, {"HP:0020062", "g/dl", 9}, {"HP:0020062", "g/l", 90},
	{"HP:0003565", "mm", 40}, {"HP:0011227", "mg/l", 20}, {"HP:0011227", "mg/dl", 2},
	{"HP:0003259", "mg/dl", 2}, {"HP:0003259", "μmol/l", 180}, {"HP:0003259", "umol/l", 180},
	{"HP:0003236", "u/l", 1000}, {"HP:0003236", "iu/l", 1000},
}

func (s *sentence) beyondLimits(n number, low, high int32) (side, end int) {
	unit, end := s.unit(n)
	if unit != "mm" && s.text(end) == "/" {
		unit, end = unit+"/"+s.text(end+1), min(end+2, len(s.tokens))
	}
	for _, l := range limits {
		switch {
		case l.unit != unit:
		case s.term(l.term) == low && low != none && n.value < l.limit && s.bound(n) <= 0:
			return -1, end
		case s.term(l.term) == high && high != none && n.value > l.limit && s.bound(n) >= 0:
			return 1, end
		}
	}
	return 0, 0
}

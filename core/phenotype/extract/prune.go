package extract

import (
	"slices"
	"strings"

	"phenoweave/core/phenotype/extract/prose"
)

// prune keeps the matches that no neighbour explains better.
func (s *sentence) prune(found []match) []match {
	if len(found) < 2 {
		return found
	}
	found = sorted(found)
	for _, yields := range []func(m, other *match) bool{s.isDenial, s.isContradicted, s.isPart, s.isModifier} {
		var kept []match
		from, to := 0, 0
		for i := range found {
			m := &found[i]
			for found[from].first() < m.first()-longestList {
				from++
			}
			for to < len(found) && found[to].first() <= m.first()+longestList {
				to++
			}
			other := from
			for other < to && !yields(m, &found[other]) {
				other++
			}
			if other == to {
				kept = append(kept, *m)
			}
		}
		found = kept
	}
	return slices.CompactFunc(found, func(a, b match) bool { return a.term == b.term && a.overlaps(&b) })
}

// sorted puts matches in the text's order. It sorts numbers, since a sort of its own would add kilobytes to the download.
func sorted(found []match) []match {
	const placeBits, lengthBits = 28, 8
	order := make([]int64, len(found))
	for i := range found {
		span := found[i].span
		order[i] = (int64(span.From)<<lengthBits|int64(min(span.To-span.From, 1<<lengthBits-1)))<<placeBits | int64(i)
	}
	slices.Sort(order)
	inOrder := make([]match, len(found))
	for i, place := range order {
		inOrder[i] = found[place&(1<<placeBits-1)]
	}
	return inOrder
}

// isDenial reports "absence of seizures" and "seizures were absent", which have the words of "absence seizures".
func (s *sentence) isDenial(m, other *match) bool {
	// "The scoliosis is not progressive" denies no scoliosis.
	if m.isDenied && !other.isDenied && other.first() == m.first() && other.within(m) {
		return true
	}
	first, last := &s.words[m.first()], &s.words[m.last()]
	at := m.first()
	switch {
	case len(m.used) < 2, s.words[m.first()+1].isCoordinator, other.first() < m.first(), s.words[m.last()-1].isCoordinator:
		return false
	case first.text == "absent" && m.way == inRow && strings.HasPrefix(s.terms[m.term].Name, "Absent "):
		return false
	case first.text == "absent" || first.text == "absence" && s.words[m.used[1]].follows == "of":
	case last.text == "absent":
		at = m.last()
	default:
		return false
	}
	return m.overlaps(other) && !other.uses(at) && (other.last() >= m.last() || at == m.last())
}

// isContradicted reports a loose reading of more words that is no kind of a sure reading of fewer.
func (s *sentence) isContradicted(m, other *match) bool {
	return m.way >= broadened && other.way < broadened && len(other.used) > 1 && other.within(m) && !s.isBelow(m.term, other.term)
}

// isPart reports a match whose words are all in a longer or a surer one, or that a surer one crosses.
func (s *sentence) isPart(m, other *match) bool {
	switch {
	case !m.overlaps(other):
		return false
	case m.within(other) && other.within(m):
		return other.way < m.way
	case other.within(m):
		return false
	case m.within(other):
		return !s.holdsByItself(m, other) && (other.way < broadened || m.way >= broadened || s.isBelow(other.term, m.term))
	case m.way == parted:
		return other.way == inRow && other.uses(m.first()) && !s.takesQuality(m, other)
	case s.takesQuality(other, m):
		return true
	}
	// The items of a list share words by right.
	return m.way >= broadened && other.way < m.way && !m.isListed && !other.isListed
}

// takesQuality reports "thick hair" in "thick scalp hair", where the scalp only says which hair is thick.
func (s *sentence) takesQuality(m, other *match) bool {
	site := &s.words[other.last()]
	isBetween := m.way == parted && len(other.used) == 2 && m.first() == other.first() && m.last() == other.last()+1
	return isBetween && !site.isAdjective && s.isQuality(m.first()) && s.site(s.keys[site.concept]) != none
}

// holdsByItself reports a name inside another that HPO does not file under it, and that is true all
// the same: a name of several words, a growth's kind, a narrower sign ("nausea and vomiting"), or
// a head that is built as a disease's name. Other words change their meaning, as in "night blindness",
// "portal hypertension" and "fetal akinesia".
func (s *sentence) holdsByItself(m, other *match) bool {
	if m.label == 0 || s.labels[m.label].standing != ownName || m.way != inRow || s.isBelow(other.term, m.term) {
		return false
	}
	if len(m.used) > 1 {
		return m.last() == m.first()+len(m.used)-1 && !s.words[m.first()].isHyphenated || s.words[m.first()+1].follows == "of"
	}
	name := s.terms[m.term].Name
	if other.way == inRow && strings.EqualFold(s.words[m.first()].text, name) && s.isBelow(m.term, other.term) {
		return true
	}
	isGrowth := prose.EndsIn(name, "oma") && len(name) > len("coma") || name == "Nevus"
	return isGrowth || m.last() == other.last() && looksLikeSign(s.words[m.last()].text) &&
		!strings.HasPrefix(name, "Hyper") && !prose.EndsIn(name, "kinesia")
}

// isModifier reports "small kidney" in "small kidney stones": English puts the head of a compound last.
func (s *sentence) isModifier(m, other *match) bool {
	return len(m.used) > 1 && len(other.used) == 2 && other.first() == m.last() && other.last() == m.last()+1 &&
		s.words[other.last()].follows == "" &&
		s.words[other.last()].concept != s.abnormal && !s.isPassing(other.last()) &&
		!prose.EndsIn(s.words[other.last()].text, "ed") && s.isBreak(other.last()+1)
}

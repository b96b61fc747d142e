package extract

import "slices"

// widestQualifier bounds the words on either side of a name that can narrow it.
const widestQualifier = 3

// narrowed finds the terms that a match and its neighbours name together, under any of the match's
// other names. HPO has "growth delay" for "growth retardation", but not again after "postnatal".
func (s *sentence) narrowed(found []match) (narrower []match) {
	for _, m := range found {
		if m.label == 0 && !m.isAcronym || m.way == widened {
			continue
		}
		var around [2 * widestQualifier]int
		near := around[:0]
		for at := m.first() - 1; at >= m.first()-widestQualifier && s.isKnown(at) && isListJoint(s.words[at+1].follows) &&
			s.prefixOf(at) != "non"; at-- {
			near = append(near, at)
		}
		before := len(near)
		for at := m.last() + 1; at <= m.last()+widestQualifier && s.isKnown(at) &&
			(at > m.last()+1 || s.words[at].follows != ""); at++ {
			near = append(near, at)
		}
		best := m
		for set := 1; set < 1<<len(near); set++ {
			if other, ok := s.narrowedBy(m, near, before, set); ok && len(other.used) > len(best.used) {
				best = other
			}
		}
		if best.term != m.term {
			narrower = append(narrower, best)
		}
	}
	return narrower
}

// narrowedBy tries one set of the near words, which run outwards: first those before the match, then those after.
func (s *sentence) narrowedBy(m match, near []int, before, set int) (match, bool) {
	sum, hasGap := key(0), false
	for i, at := range near {
		hasGap = hasGap && i != before
		if set>>i&1 == 0 {
			hasGap = hasGap || !s.isPassing(at)
		} else if sum += s.keys[s.words[at].concept]; hasGap || s.has(s.words[at].concept, grade) {
			return m, false
		}
	}
	for at := s.firstLabel[m.term]; int(at) < len(s.labels) && s.labels[at].term == m.term; at++ {
		for found := s.labelWith(sum + s.labels[at].key); found != 0; found = s.labels[found].next {
			if l := &s.labels[found]; l.term != m.term && l.standing < shortened && s.isBelow(l.term, m.term) {
				used := slices.Clone(m.used)
				for i, at := range near {
					if set>>i&1 == 1 {
						used = append(used, at)
					}
				}
				slices.Sort(used)
				narrower := s.newMatch(l.term, used, m.way)
				narrower.isDenied, narrower.isAmbiguous = m.isDenied, m.isAmbiguous
				return narrower, true
			}
		}
	}
	return m, false
}

package extract

import (
	"phenoweave/core/phenotype/extract/prose"
)

// longestPart bounds the words that a match takes from either end of a list.
const longestPart = 4

// A claim is what the matches in a row make of a word.
type claim struct {
	// owned says that it is in one, joined that the next word is in the same, and closes that it is its last noun.
	owned, joined, closes bool
}

// listMatches finds names whose words a list has parted. What is shared comes first in "short
// fingers and toes", and last in "renal and cardiac anomalies".
func (s *sentence) listMatches(inRows []match) (found []match) {
	claims := make([]claim, len(s.words))
	for i := range inRows {
		first, last := inRows[i].first(), inRows[i].last()
		for at := first; at <= last; at++ {
			c := &claims[at]
			c.owned, c.joined = true, c.joined || at < last
			c.closes = c.closes || at == last && (first < last || !s.isQuality(at))
		}
	}
	for left := range s.words {
		if !s.isKnown(left) {
			continue
		}
		for right := left + 3; right < min(len(s.words), left+longestList-longestPart); right++ {
			skipped := &s.words[right-1]
			if skipped.isBreak && !skipped.isCoordinator || !isListJoint(skipped.follows) {
				break
			}
			if s.isKnown(right) && s.words[left+1].isCoordinator != skipped.isCoordinator {
				found = s.bridge(found, claims, left, right)
			}
		}
	}
	return found
}

// bridge adds the names that end one part at left and start the other at right.
func (s *sentence) bridge(found []match, claims []claim, left, right int) []match {
	between := s.survey(claims, left, right)
	sharesLast := s.words[left+1].isCoordinator
	if sharesLast && !s.canShareLast(claims, between, left, right) ||
		!sharesLast && !s.canShareFirst(claims, between, left, right) {
		return found
	}
	for from := left; from > left-longestPart && s.isKnown(from); from-- {
		if sharesLast && !s.lacksNoun(claims, from, left) {
			continue
		}
		// A word that is part of a sign of its own is not left over for the list to complete.
		for to := right; to < right+longestPart && s.isKnown(to) && (sharesLast || !claims[to].owned); to++ {
			if !claims[to].joined && (sharesLast || s.endsItem(to)) {
				found = s.addAcross(found, from, left, right, to)
			}
		}
	}
	return found
}

// A gap is the part of a list that a name passes over.
type gap struct {
	longestItem int
	// lastSign is the place where the last whole sign in it ends, or 0.
	lastSign                   int
	hasConjunction, hasJoiners bool
}

func (s *sentence) survey(claims []claim, left, right int) (g gap) {
	length := 0
	for at := left + 1; at < right; at++ {
		w := &s.words[at]
		if length++; w.isCoordinator {
			length, g.hasConjunction = 0, g.hasConjunction || w.text != ","
		}
		if claims[at].closes && s.words[at+1].isCoordinator {
			g.lastSign = at
		}
		g.longestItem, g.hasJoiners = max(g.longestItem, length), g.hasJoiners || w.follows != "" && w.follows != "the"
	}
	return g
}

func (s *sentence) canShareFirst(claims []claim, between gap, left, right int) bool {
	if !isListJoint(s.words[right].follows) || between.longestItem > 3 {
		return false
	}
	if s.words[left+1].follows == "of" {
		return true
	}
	// Notes that commas alone separate are no list. An adjective reaches along one only past single words that are no signs.
	isClosed := false
	for at := right - 1; at < min(len(s.words), right+longestPart); at++ {
		isClosed = isClosed || s.words[at].isCoordinator && s.words[at].text != ","
	}
	return isClosed && (claims[left].joined || s.isPassing(left+1)) && (right <= left+4 || between.longestItem <= 1) &&
		between.lastSign <= left+2
}

// canShareLast takes "skin, eye and inner ear anomalies" and "short, broad hands", but does not
// reach past the whole sign in "short, upturned nose and long philtrum".
func (s *sentence) canShareLast(claims []claim, between gap, left, right int) bool {
	w, follows := &s.words[left], s.words[right].follows
	isPair := right == left+3 && s.isQuality(left) && s.isQuality(right-1)
	return (claims[right].owned || isPair) && !between.hasJoiners && (follows == "" || follows == "the") &&
		between.longestItem <= 2 && between.lastSign == 0 &&
		(w.isAdjective || !prose.EndsIn(w.text, "s")) && (between.hasConjunction || s.isQuality(left))
}

// lacksNoun says whether the words from..left can be an item that waits for the list's last noun.
func (s *sentence) lacksNoun(claims []claim, from, left int) bool {
	w := &s.words[left]
	return (!claims[left].owned || from == left && (w.isAdjective || prose.EndsIn(w.text, "ed"))) &&
		(!s.isPassing(left) || w.isHyphenated && from < left || s.has(w.concept, implied)) &&
		(from == 0 || !claims[from-1].joined) && s.words[from].follows != "of"
}

// isQuality reports a word that needs a noun after it.
func (s *sentence) isQuality(at int) bool {
	w := &s.words[at]
	return w.isAdjective || w.isHyphenated || plainAdjectives[w.text] || w.isParticiple || prose.EndsIn(w.text, "ive")
}

func isListJoint(follows string) bool {
	return follows == "" || follows == "the" || follows == "both"
}

func (s *sentence) isKnown(at int) bool { return !s.isBreak(at) && s.words[at].concept != unknown }

func (s *sentence) endsItem(at int) bool {
	return s.isBreak(at+1) || s.words[at+1].follows != "" || s.isPassing(at+1)
}

// addAcross adds the name, if there is one, of the words from..left and right..to.
func (s *sentence) addAcross(found []match, from, left, right, to int) []match {
	var places [2 * longestPart]int
	for _, keepsPassing := range []bool{true, false} {
		used, sum := places[:0], key(0)
		for at := from; at <= to; at++ {
			if at == from || at == to || (at <= left || at >= right) && (keepsPassing || !s.isPassing(at)) {
				used, sum = append(used, at), sum+s.keys[s.words[at].concept]
			}
		}
		if m, ok := s.lookUp(used, sum, acrossList); ok {
			m.isListed = true
			return append(found, m)
		}
	}
	return found
}

// afterFellows finds where a name goes on past the other items of a list inside it, such as "and
// fifth" or "fourth and" in "short fourth and fifth toes". last is the name's word before.
func (s *sentence) afterFellows(at, last int) int {
	isOrdinal := func(at int) bool { return at < len(s.words) && s.has(s.words[at].concept, ordinal) }
	isFirstItem, end := isOrdinal(last), at
	if isFirstItem != s.words[at].isCoordinator || !isFirstItem && !isOrdinal(at) {
		return at
	}
	if !isFirstItem {
		end++
	}
	for next := end; next+1 < min(len(s.words), at+longestList) && s.words[next].isCoordinator; next++ {
		if !isOrdinal(next + 1) {
			continue
		}
		if next++; !isFirstItem {
			return next
		}
		end = next + 1
	}
	if isFirstItem && s.isKnown(end) && s.words[end].follows == "" {
		return end
	}
	return at
}

package extract

import (
	"slices"

	"phenoweave/core/phenotype/extract/scope"
)

const (
	// longestName and longestList bound the words that one match spans, in a row and across a list.
	longestName, longestList = 12, 14
	mostPassed               = 2
)

// A way is how a match was made. The lower is the surer.
type way uint8

const (
	inRow way = iota
	acrossList
	// parted passed over a modifier: "short upturned nose".
	parted
	// broadened took a fallback for one word, and widened has only the site of a lesion.
	broadened
	widened
	// lone has one telling word of a name.
	lone
)

type match struct {
	term int32
	// label is the name that matched, or 0.
	label int32
	// used are the places of its words in the sentence, ascending.
	used []int
	span scope.Span
	way  way
	// isAmbiguous marks one of several meanings of an acronym, or a guess from a lone word.
	isAmbiguous bool
	// isDenied marks a name with a denial inside: "tone is not increased".
	isDenied  bool
	isListed  bool
	isAcronym bool
}

func (m *match) first() int { return m.used[0] }
func (m *match) last() int  { return m.used[len(m.used)-1] }

func (m *match) uses(at int) bool { return slices.Contains(m.used, at) }

// shares counts the words that another match has too.
func (m *match) shares(other *match) (count int) {
	for _, at := range m.used {
		if other.uses(at) {
			count++
		}
	}
	return count
}

func (m *match) within(other *match) bool   { return m.shares(other) == len(m.used) }
func (m *match) overlaps(other *match) bool { return m.shares(other) > 0 }

// matches finds a sentence's signs.
func (s *sentence) matches() []match {
	var found []match
	used := make([]int, 0, longestList)
	for at := range s.words {
		found = s.acronymsAt(found, at)
		found = s.lackAt(found, at)
		found = s.extend(found, used, at, 0, mostPassed, inRow)
	}
	found = s.prune(s.addVerbatims(found))
	if listed := s.listMatches(found); len(listed) > 0 {
		found = s.prune(append(found, listed...))
	}
	if narrower := s.narrowed(found); len(narrower) > 0 {
		found = s.prune(append(found, narrower...))
	}
	if s.sites != nil {
		found = s.underHeading(found)
	}
	covered := make([]bool, len(s.words))
	for _, m := range found {
		for _, at := range m.used {
			covered[at] = true
		}
	}
	measurements := slices.Concat(s.growthSigns(), s.pretermBirth(), s.labSigns(covered))
	found = s.partialNames(found, covered)
	for at, w := range s.words {
		// A word with a qualifier of its own does not stand for a name with another.
		isQualified := at > 0 && w.follows == "" && s.words[at-1].isAdjective && !s.isPassing(at-1)
		if !covered[at] && s.has(w.concept, telling) && looksLikeSign(w.text) && !isQualified {
			found = s.guess(found, s.impliedBy(w.concept), at)
		}
	}
	return append(found, measurements...)
}

func (s *sentence) guess(found []match, term int32, used ...int) []match {
	if term == none {
		return found
	}
	m := s.newMatch(term, used, lone)
	m.isAmbiguous = true
	return append(found, m)
}

func (s *sentence) newMatch(term int32, used []int, w way) match {
	return match{term: term, used: slices.Clone(used), way: w, span: scope.Span{From: s.words[used[0]].from, To: s.words[used[len(used)-1]].to}}
}

// extend adds the names that go on from the used words with the word at a place.
func (s *sentence) extend(found []match, used []int, at int, sum key, passes int, how way) []match {
	if at == len(s.words) || len(used) == longestName {
		return found
	}
	w := &s.words[at]
	if len(used) > 0 {
		// "The tumour is a bone cyst" defines, where "the bones are thin" describes.
		if w.isDefinition {
			return found
		}
		// In "mild to severe myopia", the first grade is no part of the name.
		if w.follows == "to" && s.has(w.concept, grade) {
			return found
		}
		if passes > 0 && s.isQualifier(used, at) || s.isAside(used, at) {
			found = s.extend(found, used, at+1, sum, passes-1, how)
		} else if passes > 0 && s.isPassable(used, at) {
			found = s.extend(found, used, at+1, sum, passes-1, parted)
		}
	}
	if len(used) > 0 && passes > 0 {
		if next := s.afterFellows(at, used[len(used)-1]); next > at {
			found = s.extend(found, used, next, sum, passes-1, max(how, acrossList))
		}
	}
	if w.concept <= unknown || len(used) == 0 && w.isCoordinator {
		return found
	}
	used, sum = append(used, at), sum+s.keys[w.concept]
	if (how == inRow || s.endsPhrase(at)) && !w.isCoordinator {
		if m, ok := s.lookUp(used, sum, how); ok {
			m.isListed = how == acrossList
			found = append(found, m)
		}
	}
	return s.extend(found, used, at+1, sum, passes, how)
}

// isQualifier reports a word that leaves a name's meaning whole.
func (s *sentence) isQualifier(used []int, at int) bool {
	w := &s.words[at]
	isSecondAdjective := len(used) == 1 && w.follows == "" && s.words[used[0]].isAdjective && w.isAdjective
	return s.isPassing(at) || isAdverb(w.text) || isSecondAdjective && !s.isBreak(at+1) && s.words[at+1].follows == ""
}

// isAside reports a mark or a "not" that a name may have among its words, however many it has passed.
func (s *sentence) isAside(used []int, at int) bool {
	w := &s.words[at]
	opensGrade := (w.text == "," || w.text == "(") && at+1 < len(s.words) && gradeWords[s.words[at+1].text] && s.isBreak(at+2)
	return opensGrade || s.introducesFinding(used, at) || w.isDenial || w.text == "/" && used[len(used)-1] == at-1
}

// introducesFinding reports the colon of an examination's notes: "Tone: low". On a checklist, "Renal: absent" denies.
func (s *sentence) introducesFinding(used []int, at int) bool {
	if s.words[at].text != ":" || used[len(used)-1] != at-1 || !s.isBreak(used[0]-1) || s.isBreak(at+1) || !s.isBreak(at+2) {
		return false
	}
	return s.isQuality(at+1) && (s.words[at+1].text != "absent" || s.words[at-1].text == "reflexes")
}

// isPassable reports a modifier that a name can do without, since the noun that it modifies comes later.
func (s *sentence) isPassable(used []int, at int) bool {
	w := &s.words[at]
	if s.isBreak(at) || !s.modifiesNext(at) || w.concept == unknown && !w.isAdjective || s.has(w.concept, reversing) {
		return false
	}
	return w.follows == "of" || w.follows == "" && (len(used) > 1 || s.isQuality(used[0]) || s.isLesion(s.words[used[0]].concept))
}

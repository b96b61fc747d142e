package extract

import (
	"slices"
	"strings"

	"phenoweave/core/phenotype/extract/prose"
)

var (
	lackWords = prose.Set("no not cannot cant doesnt isnt")
	// lackNames start the names of signs that are a lack.
	lackNames = []string{"absent ", "absence of ", "lack of ", "inability to "}
)

// lackAt adds the sign that a denial of something healthy is: "no reflexes", "not walking".
func (s *sentence) lackAt(found []match, at int) []match {
	const longest = 3
	if !lackWords[s.words[at].text] {
		return found
	}
	used, sum := []int{at}, key(0)
	for last := at + 1; last <= at+longest && s.isKnown(last) && s.words[last].follows == ""; last++ {
		used, sum = append(used, last), sum+s.keys[s.words[last].concept]
		term := s.lackOf(sum, s.words[last].text)
		if term == none || !s.endsLack(last) {
			continue
		}
		m := s.newMatch(term, used, inRow)
		// Among other denials, "no sweating" may deny a complaint.
		m.isAmbiguous = s.labelWith(sum) != 0 && s.hasDenialBesides(at)
		found = append(found, m)
	}
	return found
}

func (s *sentence) lackOf(sum key, last string) int32 {
	for _, name := range lackNames {
		first, _, _ := strings.Cut(name, " ")
		for at := s.labelWith(sum + s.keys[s.find(first)]); at != 0; at = s.labels[at].next {
			l := &s.labels[at]
			if l.standing < shortened && strings.HasPrefix(strings.ToLower(l.text), name) && distance(l, []string{last}) < otherWord {
				return l.term
			}
		}
	}
	return none
}

// endsLack is false for "no nail or hair changes", where the part only says what kind of sign is denied.
func (s *sentence) endsLack(last int) bool {
	next := last + 1
	if s.text(s.words[last].to) == "yet" {
		return true
	}
	if s.isBreak(next) && (next == len(s.words) || !s.words[next].isCoordinator) {
		return next == len(s.words) || s.words[next].text != ":"
	}
	isWhole := prose.EndsIn(s.words[last].text, "s", "ing") && !s.words[last].isAdjective
	return isWhole && (s.isBreak(next) && !s.deniesMore(next) || s.words[next].follows != "" && s.words[next].follows != "of")
}

func (s *sentence) hasDenialBesides(at int) bool {
	isDenial := func(w word) bool { return lackWords[w.text] || w.text == "or" }
	return slices.ContainsFunc(s.words[:at], isDenial) || slices.ContainsFunc(s.words[at+1:], isDenial)
}

package extract

import (
	"slices"
	"strings"

	"phenoweave/core/phenotype/extract/prose"
)

func (s *sentence) acronymsAt(found []match, at int) []match {
	w := s.words[at]
	if w.concept == mark || !w.inCapitals && (len(w.text) < 3 || strings.ContainsAny(w.text, "aeiouy")) && w.text != "adhd" &&
		w.text != "iugr" {
		return found
	}
	// "Patient ID: 12" is a form's field.
	if at+1 < len(s.words) && len(w.text) == 2 && strings.ContainsAny(s.words[at+1].text[:1], ":#/0123456789") {
		return found
	}
	// "S2-S3" is a range of vertebrae.
	if w.isHyphenated && s.words[max(at-1, 0)].inCapitals && strings.ContainsAny(w.text, "0123456789") {
		return found
	}
	terms := s.acronyms[w.text]
	if terms == nil && w.inCapitals {
		terms = s.acronyms[strings.TrimSuffix(w.text, "s")]
	}
	for _, term := range terms {
		m := s.newMatch(term, []int{at}, inRow)
		// Two letters before a noun often stand for something else: "CP angle", "ID card".
		m.isAmbiguous, m.isAcronym = len(terms) > 1 || len(w.text) == 2 && s.isBeforeThing(at), true
		found = append(found, m)
	}
	return found
}

// keepDefinitions holds a text to its own acronyms. After "atrial septal defect (ASD)", ASD is that
// sign alone, and after "identity document (ID)", ID is none. matches are in the text's order.
func keepDefinitions(matches []match, tokens []prose.Token) []match {
	meanings := map[string]int32{}
	for i, m := range matches {
		at := m.span.From
		word := tokens[at].Text
		if !m.isAcronym || at < 2 || at+1 == len(tokens) || tokens[at-1].Text != "(" || tokens[at+1].Text != ")" {
			continue
		}
		before := slices.IndexFunc(matches[max(0, i-mostPassed-1):i], func(other match) bool { return other.span.To == at-1 })
		if before >= 0 {
			meanings[word] = matches[max(0, i-mostPassed-1)+before].term
		} else if slices.ContainsFunc(tokens[max(0, at-1-len(word)):at-1], func(t prose.Token) bool { return t.Text[0] == word[0] }) {
			meanings[word] = none
		}
	}
	kept := matches[:0]
	for _, m := range matches {
		if term, isDefined := meanings[tokens[m.span.From].Text]; isDefined && m.isAcronym {
			if m.isAmbiguous = false; term != m.term {
				continue
			}
		}
		kept = append(kept, m)
	}
	return kept
}

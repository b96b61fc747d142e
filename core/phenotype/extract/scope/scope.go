// Package scope says whether a sign is present, absent, uncertain or a relative's, in a letter, a list or a table.
// It is sure of a few patterns, which docs/sign-status.md lists. Any other sign near a denial, a doubt, a relative
// or a form's answer is uncertain. Cues reach forward or back as in NegEx and ConText.
package scope

import (
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/prose"
)

const (
	present   = api.SignPresent
	absent    = api.SignAbsent
	uncertain = api.SignUncertain
	relatives = api.SignRelative
)

// Span bounds a sign's tokens; To is not included.
type Span struct{ From, To int }

// Range bounds a name's bytes; End is not included.
type Range struct{ Start, End int }

// Statuses gives the status of each sign in a letter. Signs that overlap share one.
func Statuses(text string, tokens []prose.Token, signs []Span) []api.SignStatus {
	names := make([]Range, len(signs))
	for i, s := range signs {
		names[i] = Range{tokens[s.From].Start, tokens[s.To-1].End}
	}
	if isForeign(tokens) {
		return slices.Repeat([]api.SignStatus{uncertain}, len(signs))
	}
	merged := merge(names)
	answers, rest := readTables(text, tokens, merged)
	statuses := make([]api.SignStatus, len(names))
	for i, status := range read(readSentences(text, rest, merged), names, false) {
		statuses[i] = Join(status, answers[firstAfter(merged, names[i].Start)])
	}
	return statuses
}

// List gives the status of each name in a list. It reads as Statuses does, but here a word, mark or heading that is
// not understood also makes a sign uncertain. Pass the genes too, so that SON and FH are no cues.
func List(text string, names []Range) []api.SignStatus {
	return read(readSentences(text, prose.Tokens(nil, text), merge(names)), names, true)
}

// Join adds up what a heading, a column and a sign's own words say. Present, like "", gives way to any other status.
func Join(statuses ...api.SignStatus) api.SignStatus {
	for _, status := range []api.SignStatus{relatives, uncertain, absent} {
		if slices.Contains(statuses, status) {
			return status
		}
	}
	return present
}

func read(sentences []sentence, names []Range, isList bool) []api.SignStatus {
	sections, people := sections{isList: isList}, newPeople(sentences)
	readDashes(sentences)
	for i := range sentences {
		s := &sentences[i]
		if sections.readHeading(sentences, i) {
			people.forget()
		}
		if s.has(sign) {
			readCues(s.units)
		}
		if people.mark(s) {
			sections.returnToPatient()
		}
		if isList {
			doubtUnknownWords(s)
		}
		sections.mark(s)
	}
	return statusesOf(names, sentences)
}

func statusesOf(names []Range, sentences []sentence) []api.SignStatus {
	var signs []Range
	var found []api.SignStatus
	for _, s := range sentences {
		for u := range s.signs {
			signs, found = append(signs, u.Range), append(found, Join(u.status))
		}
	}
	// A name with no token is in no sentence.
	found = append(found, uncertain)
	statuses := make([]api.SignStatus, len(names))
	for i, name := range names {
		statuses[i] = found[firstAfter(signs, name.Start)]
	}
	return statuses
}

// merge sorts ranges, and makes one of those that overlap.
func merge(names []Range) (merged []Range) {
	for _, name := range slices.SortedFunc(slices.Values(names), func(a, b Range) int { return a.Start - b.Start }) {
		if last := len(merged) - 1; last >= 0 && name.Start < merged[last].End {
			merged[last].End = max(merged[last].End, name.End)
		} else {
			merged = append(merged, name)
		}
	}
	return merged
}

// firstAfter is the index of the first of the sorted ranges that ends after a byte.
func firstAfter(ranges []Range, at int) int {
	i, _ := slices.BinarySearchFunc(ranges, at+1, func(r Range, end int) int { return r.End - end })
	return i
}

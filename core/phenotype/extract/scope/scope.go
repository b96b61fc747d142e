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
	unstated := present
	if isForeign(tokens) {
		unstated = uncertain
	}
	statuses := read(text, tokens, names, false)
	for i, status := range statuses {
		statuses[i] = Join(status, unstated)
	}
	return statuses
}

// List gives the status of each name in a list, or "" where nothing is said of it. It reads as Statuses does, but here a word,
// mark or heading that is not understood also makes a sign uncertain. Pass the genes too, so that SON and FH are no cues.
func List(text string, names []Range) []api.SignStatus {
	return read(text, prose.Tokens(nil, text), names, true)
}

// Join adds up what a heading, a column and a sign's own words say. Present gives way to any other status.
func Join(statuses ...api.SignStatus) api.SignStatus {
	for _, status := range []api.SignStatus{relatives, uncertain, absent, present} {
		if slices.Contains(statuses, status) {
			return status
		}
	}
	return ""
}

func read(text string, tokens []prose.Token, names []Range, isList bool) []api.SignStatus {
	signs := merge(names)
	said, tokens := readTables(text, tokens, signs)
	sentences := readSentences(text, tokens, signs)
	readDashes(sentences)
	sections, people, isSigned, isDenying := sections{isList: isList}, people{}, false, false
	for i := 1; i < len(sentences)-1; i++ {
		s := &sentences[i]
		if sections.readHeading(&sentences[i-1], s, &sentences[i+1]) {
			people.forget()
		}
		readCues(s.units)
		// "Denies headache; vomiting" may deny both.
		if isDenying = isDenying && !s.startsLine && !s.followsStop && !s.isStatement(); isDenying {
			bareList(s.units).say(uncertain)
		}
		isDenying = isDenying || s.has(deniesList) && s.last().status == absent
		if people.mark(s); isList {
			doubtUnknownWords(s.units)
		}
		if isSigned = isSigned || s.has(closesLetter); isSigned {
			s.say(uncertain)
		}
		sections.mark(s)
	}
	for _, s := range sentences {
		for u := range s.signs {
			at := firstAfter(signs, u.Start)
			said[at] = Join(said[at], u.status)
		}
	}
	statuses := make([]api.SignStatus, len(names))
	for i, name := range names {
		statuses[i] = said[firstAfter(signs, name.Start)]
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

// overlaps says whether any of the sorted ranges overlaps one.
func overlaps(ranges []Range, r Range) bool {
	i := firstAfter(ranges, r.Start)
	return i < len(ranges) && ranges[i].Start < r.End
}

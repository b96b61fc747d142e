package extract

import (
	"slices"
	"strings"

	"phenoweave/core/phenotype/extract/prose"
)

// A shared stem is evidence enough for a name of several words, whose others confirm it. A word
// by itself must be a regular form of the name, or "overseas" would be oversalivation.

// derivations pair a name's ending with those that a word for the same sign can have in its place.
var derivations = []struct{ name, words string }{
	{"", "|s|es|d|ed|ing|y|ful|ness|a|al|ous|ish"}, {"s", "|ed|ing"}, {"e", "ing|al|ar|ous"}, {"y", "ies|iness"}, {"ies", "y|ic"},
	{"ness", ""}, {"iness", "y"}, {"ity", "|e"}, {"ility", "le"}, {"ism", "e"},
	{"ing", "|e|s|es|ed|y"}, {"ion", "ed|ing|ive"}, {"ation", "ed"},
	{"es", "ic"}, {"sis", "ses|sed|zed"}, {"ia", "ed"}, {"a", "ated|um"}, {"ae", "a"}, {"i", "us"},
}

var (
	classicalNouns = []string{"a", "ae", "is", "ism", "us", "um", "y"}
	// people can follow an adjective that is their sign: "a deaf child".
	people = prose.Set(`child children boy boys girl girls infant infants baby babies neonate newborn toddler adolescent
		teenager man men woman women male males female females adult adults patient patients proband person people individual
		individuals sibling siblings sibs brother sister son daughter mother father parent parents twin twins`)
)

// isFormOfAny says whether a word is a regular form of one of a term's names, among those chained from first.
func (d *dictionary) isFormOfAny(word string, first, term int32) bool {
	for at := first; at != 0; at = d.labels[at].next {
		if l := &d.labels[at]; l.term == term && isFormOf(word, l.text) {
			return true
		}
	}
	return false
}

func isFormOf(word, label string) bool {
	tokens := prose.Tokens(nil, label)
	word, name := prose.American(word), prose.American(tokens[0].Text)
	// Another stem is a listed equivalent.
	if len(tokens) > 1 || prose.Stem(word) != prose.Stem(name) {
		return true
	}
	isClassical := isAdjective(strings.TrimSuffix(word, "ly")) || prose.EndsIn(word, "ics") ||
		looksLikeSign(name) && prose.EndsIn(word, classicalNouns...)
	if isClassical && prose.EndsIn(name, classicalNouns...) || looksLikeSign(word) {
		return true
	}
	for _, d := range derivations {
		base, fits := strings.CutSuffix(name, d.name)
		if ending, shared := strings.CutPrefix(word, base); fits && shared && slices.Contains(strings.Split(d.words, "|"), ending) {
			return true
		}
	}
	return false
}

// describesThing reports an everyday adjective that is not said of a person: "weak evidence", "a blind trial".
func (s *sentence) describesThing(at int, l *label) bool {
	// "Neuropathic pain" names a kind of pain.
	if prose.EndsIn(s.words[at].text, "pathic") && !s.isBreak(at+1) {
		return true
	}
	return prose.EndsIn(l.text, "ness") && !prose.EndsIn(s.words[at].text, "ness") && s.isBeforeThing(at)
}

// isBeforeThing says whether a word runs straight on to one that may be a noun, and is no person or sign.
func (s *sentence) isBeforeThing(at int) bool {
	if s.isBreak(at + 1) {
		return false
	}
	next := &s.words[at+1]
	return next.follows == "" && !people[next.text] && next.text[0] > '9' && !next.inCapitals &&
		!prose.EndsIn(next.text, "ly", "ed") && !s.isLesion(next.concept)
}

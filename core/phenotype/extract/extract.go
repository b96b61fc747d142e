// Package extract finds HPO signs in prose, and says of each whether the patient has it.
//
// A name matches whatever the order, inflection and spelling of its words, with near synonyms in
// their place and with qualifiers between them. Lists that share a word are taken apart, so
// "short fingers and toes" is two signs.
package extract

import (
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/ontology"
	"phenoweave/core/phenotype/extract/prose"
	"phenoweave/core/phenotype/extract/scope"
)

// Matcher finds the terms of one ontology. It is safe for concurrent use.
type Matcher struct {
	*dictionary
}

// New indexes the names and synonyms of the ontology's phenotypic abnormalities.
func New(terms ontology.Ontology) *Matcher { return &Matcher{newDictionary(terms)} }

// Mention is a place where a text names a term.
type Mention struct {
	Term int32
	// Start and End are bytes.
	Start, End int
	Status     api.SignStatus
}

// Find lists the signs in a text, in its order.
func (m *Matcher) Find(text string) []Mention {
	tokens := prose.Tokens(make([]prose.Token, 0, len(text)/4), text)
	var matches []match
	for s := range m.sentences(text, tokens) {
		matches = append(matches, s.matches()...)
	}
	matches = m.withNormal(tokens, keepDefinitions(sorted(matches), tokens))
	spans := make([]scope.Span, len(matches))
	for i := range matches {
		spans[i] = matches[i].span
	}
	mentions := make([]Mention, len(matches))
	for i, status := range scope.Statuses(text, tokens, spans) {
		if matches[i].isDenied && status == api.SignPresent {
			status = api.SignAbsent
		}
		// That there is no cyst of the iris does not make the iris normal.
		isOverstated := matches[i].way == widened && status != api.SignRelative
		// A "pain team" or an "epilepsy panel" does not say that the patient has the sign.
		namesService := status == api.SignPresent && spans[i].To < len(tokens) && serviceWords[tokens[spans[i].To].Text]
		if isOverstated || namesService || matches[i].isAmbiguous && status != api.SignRelative {
			status = api.SignUncertain
		}
		mentions[i] = Mention{matches[i].term, tokens[spans[i].From].Start, tokens[spans[i].To-1].End, status}
	}
	return mentions
}

// Stated gives the one sign that the whole of a short text surely states or denies, in any words that a letter may
// use: "normal hearing", "OFC <0.4th centile".
func (m *Matcher) Stated(text string) (Mention, bool) {
	text = strings.TrimSpace(text)
	mentions := m.Find(text)
	if len(mentions) != 1 {
		return Mention{}, false
	}
	only := mentions[0]
	isWhole := only.Start == 0 && strings.Trim(text[only.End:], ".") == ""
	return only, isWhole && (only.Status == api.SignPresent || only.Status == api.SignAbsent)
}

// Named lists the terms that the whole of a short text names, such as "dilated aortic root".
func (m *Matcher) Named(text string) []int32 {
	tokens := prose.Tokens(nil, text)
	s := m.readSentence(text, tokens, 0, len(tokens))
	s.words = slices.DeleteFunc(s.words, func(w word) bool { return w.concept == mark })
	var terms []int32
	if len(s.words) == 1 {
		terms = slices.Clone(m.acronyms[s.words[0].text])
	}
	for _, found := range s.matches() {
		if found.used == nil {
			continue
		}
		// A qualifier before or after the name is no part of it, but does not make it another sign.
		if !slices.Contains(terms, found.term) && s.onlyPassing(0, found.first()) && s.onlyPassing(found.last()+1, len(s.words)) {
			terms = append(terms, found.term)
		}
	}
	return terms
}

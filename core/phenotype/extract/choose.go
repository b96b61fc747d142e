package extract

import (
	"slices"
	"strings"

	"phenoweave/core/phenotype/extract/prose"
)

// What each difference from a label adds to its distance.
const otherForm, otherWord, leftOut = 2, 5, 4

// choose picks, among the labels with one key, that whose wording is nearest to the words. If even
// that has another word, a mere "anomaly" is not taken for one kind, such as a deformity.
func (d *dictionary) choose(first int32, words []string) int32 {
	// One term needs no choice, unless its words are vague and so must be those of a label.
	isOneTerm := !d.anyHas(d.conceptsOf(&d.labels[first]), vague)
	for at := d.labels[first].next; at != 0; at = d.labels[at].next {
		isOneTerm = isOneTerm && d.labels[at].term == d.labels[first].term
	}
	best, bestCost := first, -1
	for at := first; at != 0; at = d.labels[at].next {
		l := &d.labels[at]
		cost := int(l.standing)
		if !isOneTerm && (bestCost < 0 || cost <= bestCost) {
			cost += distance(l, words)
			// A whole name with another word for one of its own is nearer than a name that lacks a word.
			if l.standing >= shortened {
				cost += otherWord
			}
		}
		// Labels are chained from the newest term to the oldest, which is mostly the broader.
		if bestCost < 0 || cost <= bestCost {
			best, bestCost = at, cost
		}
	}
	isLesion := bestCost >= otherWord && slices.Contains(d.conceptsOf(&d.labels[best]), d.abnormal) &&
		!strings.HasPrefix(d.terms[d.labels[best].term].Name, "Abnormal")
	for at := first; at != 0 && isLesion; at = d.labels[at].next {
		if l, chosen := &d.labels[at], d.labels[best].term; l.term != chosen && l.standing < guessed && d.isBelow(chosen, l.term) {
			best = at
		}
	}
	return best
}

// orderedWords name other signs in another order: "left-to-right shunt", "rod-cone dystrophy".
var orderedWords = prose.Set("left right rod cone")

// distance is 0 for a label with the very words, and grows with each that has another form or is another word.
func distance(l *label, words []string) int {
	var room [longestName]prose.Token
	tokens, cost := prose.Tokens(room[:0], l.text), 0
	if l.standing >= shortened {
		cost = leftOut
	}
	has := func(word string, reduce func(string) string) bool {
		word = reduce(word)
		// No reduction changes a first letter, but for that of "oedema" to "edema".
		return slices.ContainsFunc(tokens, func(t prose.Token) bool {
			return (t.Text[0] == word[0] || word[0] == 'e') && reduce(t.Text) == word
		})
	}
	asWritten := func(word string) string { return word }
	if orderedWords[words[0]] && tokens[0].Text != words[0] && has(words[0], asWritten) {
		cost += otherWord
	}
	for _, word := range words {
		switch {
		case has(word, asWritten), has(word, singular):
		case has(word, prose.Stem):
			cost += otherForm
		default:
			cost += otherWord
		}
	}
	return cost
}

func singular(word string) string {
	if len(word) == 1 {
		return word
	}
	return strings.TrimSuffix(prose.American(word), "s")
}

package extract

import (
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/ontology"
	"phenoweave/core/phenotype/extract/prose"
	"phenoweave/core/phenotype/extract/scope"
)

// A number is written in tokens[from:to], as "18,000", "-2.5" or "0.4th" is.
type number struct {
	value    float64
	from, to int
	// suffix has the letters that are written on it.
	suffix   string
	isSigned bool
}

// text gives a token of the sentence, or "" outside it.
func (s *sentence) text(at int) string {
	if at < s.first || at >= len(s.tokens) {
		return ""
	}
	return s.tokens[at].Text
}

func (s *sentence) isDigit(at int) bool { return s.text(at) >= "0" && s.text(at) < ":" }

// touches says that no space parts a token from the one before.
func (s *sentence) touches(at int) bool {
	return at > s.first && at < len(s.tokens) && s.tokens[at-1].End == s.tokens[at].Start
}

func (s *sentence) numberAt(at int) (number, bool) {
	if !s.isDigit(at) {
		return number{}, false
	}
	written, n := s.text(at), number{from: at, to: at + 1}
	const mostTokens = 7
	for ; n.to-at < mostTokens && s.touches(n.to) && s.touches(n.to+1) && s.isDigit(n.to+1); n.to += 2 {
		joint, digits := s.text(n.to), s.text(n.to+1)
		if joint != "," && joint != "." {
			break
		}
		// A comma before three digits parts thousands, and any other is a decimal one.
		if joint == "." || len(digits)-len(strings.TrimLeft(digits, "0123456789")) != 3 || written == "0" {
			written += "."
		}
		written += digits
	}
	n.suffix = strings.TrimLeft(written, "0123456789.")
	var err error
	n.value, err = strconv.ParseFloat(strings.TrimSuffix(written, n.suffix), 64)
	endsRange := s.touches(at-1) && s.isDigit(at-2)
	if sign := s.text(at - 1); (sign == "-" || sign == "+") && s.touches(at) && !endsRange {
		if n.from, n.isSigned = at-1, true; sign == "-" {
			n.value = -n.value
		}
	}
	return n, err == nil
}

// unit gives what follows a number, whether or not a space parts them, and the token after that.
func (s *sentence) unit(n number) (unit string, end int) {
	if n.suffix != "" {
		return n.suffix, n.to
	}
	return s.text(n.to), min(n.to+1, len(s.tokens))
}

var (
	lessWords = prose.Set("< ≤ below under less beneath")
	moreWords = prose.Set("> ≥ above over more greater exceeds")
)

// bound is -1 for "below the 3rd", 1 for "> 97th", and 0 for the number itself.
func (s *sentence) bound(n number) int {
	at := n.from - 1
	for s.text(at) == "the" || s.text(at) == "than" || s.text(at) == "=" {
		at--
	}
	return direction(s.text(at))
}

func direction(word string) int {
	switch {
	case lessWords[word]:
		return -1
	case moreWords[word]:
		return 1
	}
	return 0
}

// measured is the match of a sign that tokens[from:to] give as a measurement.
func (s *sentence) measured(term int32, from, to int) match {
	if s.text(to) == ")" && slices.ContainsFunc(s.tokens[from:to], func(t prose.Token) bool { return t.Text == "(" }) {
		to++
	}
	return match{term: term, span: scope.Span{From: from, To: to}}
}

// term finds a term by its id, or gives none.
func (d *dictionary) term(id string) int32 {
	at, found := slices.BinarySearchFunc(d.terms, id, func(t ontology.Term, id string) int { return strings.Compare(t.ID, id) })
	if !found || d.terms[at].Obsolete {
		return none
	}
	return int32(at)
}

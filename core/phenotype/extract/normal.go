package extract

import (
	"cmp"
	"slices"
	"strings"

	"phenoweave/core/phenotype/extract/prose"
	"phenoweave/core/phenotype/extract/scope"
)

// failures names the sign that a normal function rules out. A normal part rules out "abnormal" and its name.
var failures = map[string]string{
	"hearing": "hearing impairment", "vision": "visual impairment", "eyesight": "visual impairment",
	"intelligence": "intellectual disability", "intellect": "intellectual disability", "iq": "intellectual disability",
	"cognition": "cognitive impairment", "development": "global developmental delay", "milestones": "global developmental delay",
	"psychomotor development": "global developmental delay", "motor development": "motor delay",
	"speech": "abnormal speech pattern", "gait": "gait disturbance", "coordination": "incoordination",
	"tone": "abnormal muscle tone", "strength": "muscle weakness", "muscle strength": "muscle weakness", "power": "muscle weakness",
	"growth": "growth abnormality", "height": "abnormality of body height", "stature": "abnormality of body height",
	"head size": "abnormality of skull size", "head circumference": "abnormality of skull size",
}

var (
	normalWords = prose.Set("normal fine intact unremarkable")
	// normalLinks stand between a part and the word that calls it normal.
	normalLinks = prose.Set("is are was were appears appear seems remains : - grossly entirely completely otherwise within")
	// partOpeners and partClosers are the words that may stand around a whole part: not "left" or "until".
	partOpeners = prose.Set("his her their the and but with has had have shows showed otherwise grossly a")
	partClosers = prose.Set("and but with bilaterally throughout limits on for")
)

// mostPartWords is the length of the longest name of a part.
const mostPartWords = 3

// normals gathers a text's normal findings.
type normals struct {
	*Matcher
	tokens []prose.Token
	// isTaken marks the tokens of other signs.
	isTaken []bool
	found   []match
}

// withNormal adds a denied match for each normal finding: "normal hearing", "hearing and vision are fine".
func (m *Matcher) withNormal(tokens []prose.Token, matches []match) []match {
	n := normals{Matcher: m, tokens: tokens, isTaken: make([]bool, len(tokens))}
	for _, other := range matches {
		for i := other.span.From; i < other.span.To; i++ {
			n.isTaken[i] = true
		}
	}
	for at, token := range tokens {
		if !normalWords[token.Text] || token.Text != "fine" && n.takeAfter(at, at+1) {
			continue
		}
		end := at
		for end > 0 && normalLinks[tokens[end-1].Text] {
			end--
		}
		n.takeBefore(end, at+1)
	}
	matches = append(matches, n.found...)
	slices.SortStableFunc(matches, func(a, b match) int { return a.span.From - b.span.From })
	return matches
}

// takeAfter takes the part that starts at a token, and those that "and" adds.
func (n *normals) takeAfter(from, start int) bool {
	for to := min(len(n.tokens), start+mostPartWords); to > start; to-- {
		if n.take(n.tokens[start:to], from, to) {
			if to < len(n.tokens) && n.tokens[to].Text == "and" {
				n.takeAfter(to+1, to+1)
			}
			return true
		}
	}
	return false
}

// takeBefore takes the part that ends before a token, and those that "and" adds.
func (n *normals) takeBefore(end, to int) {
	for from := max(0, end-mostPartWords); from < end; from++ {
		if n.take(n.tokens[from:end], from, to) {
			if from > 0 && n.tokens[from-1].Text == "and" {
				n.takeBefore(from-1, from-1)
			}
			return
		}
	}
}

// take wants a whole phrase, of which no word is in another sign.
func (n *normals) take(part []prose.Token, from, to int) bool {
	isWhole := isEdge(n.tokens, from-1, partOpeners) && isEdge(n.tokens, to, partClosers)
	if !isWhole || slices.Contains(n.isTaken[from:to], true) {
		return false
	}
	term, ok := n.ruledOutBy(part)
	if ok {
		n.found = append(n.found, match{term: term, span: scope.Span{From: from, To: to}, isDenied: true})
	}
	return ok
}

// isEdge reports the end of the text, one of the words, or a mark other than the hyphen of "near-normal".
func isEdge(tokens []prose.Token, at int, words map[string]bool) bool {
	if at < 0 || at == len(tokens) {
		return true
	}
	isHyphen := tokens[at].Text == "-" && at > 0 && tokens[at-1].IsWord && tokens[at-1].End == tokens[at].Start
	return words[tokens[at].Text] || !tokens[at].IsWord && !isHyphen
}

func (m *Matcher) ruledOutBy(part []prose.Token) (term int32, ok bool) {
	words := make([]string, len(part))
	for i, token := range part {
		if words[i] = token.Text; !token.IsWord || partOpeners[token.Text] || token.Text == "left" || token.Text == "right" {
			return 0, false
		}
	}
	name := strings.Join(words, " ")
	terms := m.Named(cmp.Or(failures[name], "abnormal "+name))
	if len(terms) != 1 {
		return 0, false
	}
	return terms[0], true
}

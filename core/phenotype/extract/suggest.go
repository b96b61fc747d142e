package extract

import (
	"cmp"
	"math"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/prose"
)

// A review stays short enough to be read.
const mostPhrases, mostTerms = 12, 3

// Suggester finds the terms whose names are most like a phrase that names none. It is safe for concurrent use.
type Suggester struct {
	*Matcher
	spellings *spellings
	// swaps, weights and isSite are by concept.
	isSite  []bool
	swaps   []map[concept]int
	weights []float64
	// fame is by term, from 0 to 1.
	fame []float64
}

// NewSuggester takes, for each term, the number of diseases that have it.
func NewSuggester(m *Matcher, diseases []int) *Suggester {
	const bestKnown = 1000
	g := &Suggester{Matcher: m, spellings: newSpellings(m.words), swaps: m.countSwaps()}
	for c := range m.traits {
		g.isSite = append(g.isSite, m.site(m.keys[c]) != none && !m.has(concept(c), lesion|passing))
		g.weights = append(g.weights, g.weight(concept(c)))
	}
	for _, count := range diseases {
		g.fame = append(g.fame, math.Log1p(float64(count))/math.Log1p(bestKnown))
	}
	return g
}

// weight is a concept's inverse frequency among names.
func (g *Suggester) weight(c concept) float64 {
	const ofUnknown, leastOfMain, passingShare = 5, 6, 0.4
	weight := float64(ofUnknown)
	if users := len(g.labelsUsing(c)); users > 0 {
		weight = math.Log1p(float64(len(g.labels)) / float64(users))
	}
	switch {
	case g.has(c, passing|empty):
		return weight * passingShare
	case g.has(c, lesion), g.isSite[c]:
		// "Short" and "finger" are in many names, and are yet what each is about.
		return max(weight, leastOfMain)
	}
	return weight
}

// countSwaps counts how often two names of one term differ only in one word, as "Full cheeks" and "Chubby cheeks" do.
func (d *dictionary) countSwaps() []map[concept]int {
	swaps := make([]map[concept]int, len(d.traits))
	for i := 1; i < len(d.labels); i++ {
		a := &d.labels[i]
		if a.standing >= shortened || a.to-a.from < 2 {
			continue
		}
		for j := d.firstLabel[a.term]; int(j) < len(d.labels) && d.labels[j].term == a.term; j++ {
			b := &d.labels[j]
			if b.standing >= shortened {
				continue
			}
			if from, to := d.onlyOwn(a, b), d.onlyOwn(b, a); from != unknown && to != unknown {
				if swaps[from] == nil {
					swaps[from] = map[concept]int{}
				}
				swaps[from][to]++
			}
		}
	}
	return swaps
}

// onlyOwn gives the one concept of a name that another lacks. It is unknown if there are more or none.
func (d *dictionary) onlyOwn(l, other *label) (own concept) {
	for _, c := range d.conceptsOf(l) {
		if slices.Contains(d.conceptsOf(other), c) || d.has(c, empty) {
			continue
		}
		if own != unknown {
			return unknown
		}
		own = c
	}
	return own
}

// Suggestion is a phrase that named no sign, with the terms that it may mean, the likeliest first.
type Suggestion struct {
	// Start and End are bytes.
	Start, End int
	Terms      []int32
	score      float64
}

// Suggest offers terms for the likeliest of the phrases that a text's mentions leave, in the text's order.
// It offers none that the text mentions, or that a present sign implies.
func (g *Suggester) Suggest(text string, mentions []Mention) []Suggestion {
	said := map[int32]bool{}
	for _, m := range mentions {
		if m.Status == api.SignPresent {
			g.markAncestors(m.Term, said)
		}
	}
	for _, m := range mentions {
		said[m.Term] = true
	}
	var all, kept []Suggestion
	c := g.newComparison(said)
	for _, p := range g.promising(g.unmatched(text, mentions)) {
		if terms, score := c.likeliest(p); len(terms) > 0 {
			all = append(all, Suggestion{p.start, p.end, terms, score})
		}
	}
	slices.SortStableFunc(all, func(a, b Suggestion) int { return cmp.Compare(b.score, a.score) })
	for _, s := range all {
		isRepeat := slices.ContainsFunc(kept, func(other Suggestion) bool { return other.Terms[0] == s.Terms[0] })
		if len(kept) < mostPhrases && !isRepeat {
			kept = append(kept, s)
		}
	}
	slices.SortStableFunc(kept, func(a, b Suggestion) int { return a.Start - b.Start })
	return kept
}

// promising bounds the work on a very long text, to about that of finding its signs. It prefers the phrases that say
// that something is wrong.
func (g *Suggester) promising(phrases []phrase) []phrase {
	const mostCompared = 120
	var first, rest []phrase
	for _, p := range phrases {
		if slices.ContainsFunc(p.words, g.saysWrong) {
			first = append(first, p)
		} else {
			rest = append(rest, p)
		}
	}
	return append(first, rest...)[:min(len(phrases), mostCompared)]
}

func (v *vocabulary) saysWrong(w word) bool { return v.isLesion(w.concept) || looksLikeSign(w.text) }

// Like offers terms for the whole of a short text, such as one that is typed into a search box.
func (g *Suggester) Like(text string) []int32 {
	tokens := prose.Tokens(nil, text)
	words := slices.DeleteFunc(g.readSentence(text, tokens, 0, len(tokens)).words, func(w word) bool { return w.isBreak })
	if len(words) == 0 || len(words) > longestPhrase || slices.ContainsFunc(words, isNormal) {
		return nil
	}
	terms, _ := g.newComparison(nil).likeliest(phrase{words: words})
	return terms
}

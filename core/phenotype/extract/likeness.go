package extract

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"phenoweave/core/phenotype/extract/prose"
)

// These were chosen on the development half of the labelled notes (docs/letters.md).
const (
	// A concept counts for this much when only the heading or a neighbour has it, or when it is a word's fallback.
	headingShare, nearShare, fallbackShare = 0.8, 0.7, 0.7
	// chanceSwaps is the share of a word's names in which it is swapped by chance.
	chanceSwaps = 0.02
	// A concept below leastShare calls up no names by itself, and a term below leastScore is not offered.
	leastShare, leastScore = 0.4, 0.6
	// A term gains by being in many diseases and under the heading.
	fameBonus, headingBonus = 0.12, 0.2
	// A phrase in prose loses by having no word that says that something is wrong.
	plainCost = 0.04
	// One that already gave a sign loses far more, so that only a very near term is offered besides.
	namedCost = 0.35
	// A name loses by its standing, by being one word of a longer phrase, and by a mere "abnormal" that the phrase lacks.
	standingCost, loneCost, vagueCost = 0.03, 0.15, 0.05
	// It loses more by having one part of the body where the phrase has another.
	otherSiteCost = 0.2
)

// A likeness says how well a concept stands for one of a phrase's words, from 0 to 1.
type likeness struct {
	share float64
	// place is the word's, or outside.
	place int
}

const outside = -1

// A comparison sets phrases against names, one phrase after another.
type comparison struct {
	*Suggester
	said map[int32]bool
	// alike is by concept, and noted lists the concepts that it has.
	alike []likeness
	noted []concept
}

func (g *Suggester) newComparison(said map[int32]bool) *comparison {
	return &comparison{Suggester: g, said: said, alike: make([]likeness, len(g.traits))}
}

func (c *comparison) note(meaning concept, share float64, place int) {
	if meaning <= unknown || share <= c.alike[meaning].share {
		return
	}
	if c.alike[meaning].share == 0 {
		c.noted = append(c.noted, meaning)
	}
	c.alike[meaning] = likeness{share, place}
}

// noteWord notes what a word may stand for: itself, its fallbacks, what HPO swaps it for, and what is spelt like it.
func (c *comparison) noteWord(w word, place int) {
	c.note(w.concept, 1, place)
	for _, f := range c.fallbacks[w.concept] {
		if f.meaning != c.abnormal {
			c.note(f.meaning, fallbackShare, place)
		}
	}
	for other, count := range c.swaps[w.concept] {
		// A word that many names have is swapped for nearly anything once.
		c.note(other, float64(count)/(float64(count)+1+chanceSwaps*float64(len(c.labelsUsing(w.concept)))), place)
	}
	for _, part := range c.parts[w.concept] {
		if !c.has(part, passing) {
			c.note(part, fallbackShare, place)
		}
	}
	for other, share := range c.spellings.like(prose.American(w.text)) {
		c.note(c.byWord[other], share, place)
	}
}

type candidate struct {
	term  int32
	score float64
}

// likeliest gives a phrase's best terms, and a score that orders phrases.
func (c *comparison) likeliest(p phrase) (terms []int32, score float64) {
	const shortlist = 30
	candidates := c.candidates(p)
	candidates = candidates[:min(len(candidates), shortlist)]
	for i := range candidates {
		if p.sites != nil && c.isWithin(candidates[i].term, p.sites) {
			candidates[i].score += headingBonus
		}
	}
	slices.SortFunc(candidates, bestFirst)
	doubt := 0.0
	if p.isNamed {
		doubt = namedCost
	} else if p.isInProse && !slices.ContainsFunc(p.words, c.saysWrong) {
		doubt = plainCost
	}
	for _, next := range candidates {
		if next.score-doubt >= leastScore && len(terms) < mostTerms {
			terms, score = append(terms, next.term), max(score, next.score-doubt)
		}
	}
	return terms, score
}

func bestFirst(a, b candidate) int {
	return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.term, b.term))
}

// candidates scores each term that has a name with a word like one of the phrase's.
func (c *comparison) candidates(p phrase) (list []candidate) {
	for _, meaning := range c.noted {
		c.alike[meaning] = likeness{}
	}
	c.noted = c.noted[:0]
	for place, w := range p.words {
		if p.isNamed {
			c.note(w.concept, 1, place)
		} else {
			c.noteWord(w, place)
		}
	}
	own := c.noted
	for _, site := range p.sites {
		c.note(site, headingShare, outside)
	}
	for _, w := range p.near {
		c.note(w.concept, nearShare, outside)
	}
	least := leastScore
	if p.sites != nil {
		least -= headingBonus
	}
	scores := map[int32]float64{}
	for _, meaning := range own {
		like := c.alike[meaning]
		if like.share < leastShare || like.place == outside || c.has(meaning, passing) {
			continue
		}
		for _, at := range c.labelsUsing(meaning) {
			l := &c.labels[at]
			if score := c.compare(p.words, l) + fameBonus*c.fame[l.term]; score >= least && !c.said[l.term] {
				scores[l.term] = max(scores[l.term], score)
			}
		}
	}
	for term, score := range scores {
		list = append(list, candidate{term, score})
	}
	slices.SortFunc(list, bestFirst)
	return list
}

// compare is the geometric mean of how much of the phrase a name has, and how much of the name the phrase has.
func (c *comparison) compare(words []word, l *label) float64 {
	var shares [longestPhrase]float64
	var ofName, wholeName, ofPhrase, wholePhrase float64
	var hasOtherSite, lacksSite bool
	cost := standingCost * float64(l.standing)
	for _, meaning := range c.conceptsOf(l) {
		like := c.alike[meaning]
		// Nothing is long in "long bone".
		if meaning == c.long && c.alike[c.bone].share < 1 && strings.Contains(l.text, "ong bone") {
			like.share = 0
		}
		wholeName, ofName = wholeName+c.weights[meaning], ofName+like.share*c.weights[meaning]
		if like.place != outside {
			shares[like.place] = max(shares[like.place], like.share)
		}
		hasOtherSite = hasOtherSite || c.isSite[meaning] && like.share == 0
		if meaning == c.abnormal && like.share == 0 {
			cost += vagueCost
		}
	}
	for place := range words {
		weight := c.weights[words[place].concept]
		lacksSite = lacksSite || c.isSite[words[place].concept] && shares[place] == 0
		wholePhrase, ofPhrase = wholePhrase+weight, ofPhrase+shares[place]*weight
	}
	if hasOtherSite && lacksSite {
		cost += otherSiteCost
	}
	if l.to-l.from == 1 && len(words) > 1 {
		cost += loneCost
	}
	return math.Sqrt(ofPhrase/wholePhrase*ofName/wholeName) - cost
}

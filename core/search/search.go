// Package search completes the words that a user is typing into diseases, signs and genes.
// Package names adds what an id stands for.
package search

import (
	"slices"
	"sync"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/phenotype/extract"
	"phenoweave/core/phenotype/extract/scope"
)

// The kinds of hit.
const (
	KindDisease = "disease"
	KindFamily  = "family"
	KindTerm    = "term"
	KindGene    = "gene"
)

const (
	// mostWords bounds the work when a whole paragraph is pasted.
	mostWords = 24
	// fewHits is the count below which typos are forgiven.
	fewHits = 3
	// WholeIDCost is that of a hit whose id the text is.
	WholeIDCost = -3
	// symbolCost puts an approved symbol ahead of every other exact name.
	symbolCost = -1
	// rewordedCost puts another wording of a sign's whole name after exact names, and before all partial ones.
	rewordedCost = inexactCost - 0.1
)

// Index searches one catalog. Each table is built when first needed. It is safe for concurrent use.
type Index struct {
	catalog                *catalog.Catalog
	genesByDisease         func() [][]int32
	families               func() *families
	genes, diseases, terms func() *labels
	// Matcher finds signs in prose.
	Matcher func() *extract.Matcher
	// Suggester finds the signs that other words may mean.
	Suggester func() *extract.Suggester
}

// New returns an index of the catalog, which must not change afterwards.
func New(c *catalog.Catalog) *Index {
	x := &Index{catalog: c, genesByDisease: sync.OnceValue(c.GenesByDisease)}
	x.families = sync.OnceValue(func() *families { return groupFamilies(c.Diseases) })
	x.genes, x.diseases, x.terms = sync.OnceValue(x.listGenes), sync.OnceValue(x.listDiseases), sync.OnceValue(x.listTerms)
	x.Matcher = sync.OnceValue(func() *extract.Matcher { return extract.New(c.Terms) })
	x.Suggester = sync.OnceValue(func() *extract.Suggester { return extract.NewSuggester(x.Matcher(), x.countDiseases()) })
	return x
}

// FamilyOf numbers a disease's family, if it has one.
func (x *Index) FamilyOf(disease int32) (family int32, ok bool) {
	family = x.families().byDisease[disease]
	return family, family != none
}

// Family returns a family by its number.
func (x *Index) Family(number int32) Family { return x.families().list[number] }

// Complete returns the best entries of the kinds for a text, together with those that its id found.
// Words match the starts of the words of a name or synonym, in any order, and a sign's name matches
// as it would in prose. When little matches, typos are forgiven. A family stands in for its members.
func (x *Index) Complete(text string, kinds []string, limit int, byID []Hit) []Hit {
	best := &bestHits{limit: limit}
	for _, h := range byID {
		best.add(h)
	}
	q := question{words: words(text)}
	if len(q.words) == 0 || len(q.words) > mostWords {
		return best.hits
	}
	var denied question
	name, status := scope.Item(text)
	if status == api.SignAbsent && slices.Contains(kinds, KindTerm) && !x.isLack(text) {
		// The "no" of "no seizures" is not the start of "nocturnal".
		denied.words = words(name)
		q.finished = slices.DeleteFunc(slices.Clone(q.words), func(word string) bool { return slices.Contains(denied.words, word) })
		x.reword(name, true, best)
	}
	for _, forgiveTypos := range []bool{false, true} {
		q.forgiveTypos, denied.forgiveTypos = forgiveTypos, forgiveTypos
		x.searchWords(q, kinds, best)
		if len(denied.words) > 0 {
			x.terms().search(denied, best, func(l *label, cost float32) {
				best.add(Hit{Kind: KindTerm, Entry: l.entry, Cost: cost, Matched: l.text, Absent: true})
			})
		}
		isFew := len(best.hits) < min(fewHits, limit)
		isExact := len(best.hits) > 0 && best.hits[0].Cost < rewordedCost
		// The first two keys do not wait for the matcher's tables.
		isLong := len(text) >= openingLength
		if !forgiveTypos && !isExact && (isFew || isLong) && slices.Contains(kinds, KindTerm) {
			x.reword(text, false, best)
		}
		if isExact && best.hits[0].Cost < 0 || !isFew {
			break
		}
	}
	return best.hits
}

// isLack reports a denial that is itself a sign, as "no sweating" is.
func (x *Index) isLack(text string) bool {
	stated, ok := x.Matcher().Stated(text)
	return ok && stated.Status == api.SignPresent
}

func (x *Index) reword(text string, absent bool, best *bestHits) {
	if stated, ok := x.Matcher().Stated(text); ok && !absent {
		best.add(Hit{Kind: KindTerm, Entry: stated.Term, Cost: rewordedCost, Absent: stated.Status == api.SignAbsent})
		return
	}
	for _, term := range x.Matcher().Named(text) {
		best.add(Hit{Kind: KindTerm, Entry: term, Cost: rewordedCost, Absent: absent})
	}
}

func (x *Index) searchWords(q question, kinds []string, best *bestHits) {
	if slices.Contains(kinds, KindTerm) {
		x.terms().search(q, best, func(l *label, cost float32) {
			best.add(Hit{Kind: KindTerm, Entry: l.entry, Cost: cost, Matched: l.text})
		})
	}
	if slices.Contains(kinds, KindGene) {
		x.genes().search(q, best, func(l *label, cost float32) {
			if cost == l.handicap && l.text == x.catalog.Genes[l.entry].Symbol {
				cost = symbolCost
			}
			best.add(Hit{Kind: KindGene, Entry: l.entry, Cost: cost, Matched: l.text})
		})
	}
	if slices.Contains(kinds, KindDisease) {
		x.searchDiseases(q, best)
	}
}

func (x *Index) searchDiseases(q question, best *bestHits) {
	families, firstFamily := x.families(), int32(len(x.catalog.Diseases))
	familyCosts := map[int32]float32{}
	// The families' labels come first.
	x.diseases().search(q, best, func(l *label, cost float32) {
		h := Hit{Kind: KindDisease, Entry: l.entry, Cost: cost, Matched: l.text}
		if l.entry >= firstFamily {
			h.Kind, h.Entry = KindFamily, l.entry-firstFamily
			familyCosts[h.Entry] = cost
		} else if family := families.byDisease[l.entry]; family != none {
			// A member shows by itself only where it fits the text better than its family's name does.
			familyCost, matched := familyCosts[family]
			if families.list[family].isTwins {
				h.Kind, h.Entry = KindFamily, family
			} else if matched && familyCost < cost+inexactCost {
				return
			}
		}
		best.add(h)
	})
}

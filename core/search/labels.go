package search

import (
	"math"
	"slices"
	"strings"
	"sync"
)

// Handicaps of a label that is not its entry's own name.
const (
	synonymHandicap     = 1
	aliasHandicap       = 2
	descriptionHandicap = 3.5
)

// A label is one name or synonym of an entry.
type label struct {
	signature
	text  string
	entry int32
	// handicap is added to the cost of any match, so that obscure entries and synonyms come later.
	handicap float32
	words    int32
	isPlain  bool
}

func (l *label) plain() string {
	if l.isPlain {
		return l.text
	}
	return plain(l.text)
}

// labels are those of one kind of entry.
type labels struct {
	list []label
	// vocabularies has the words that start with each byte, listed when a typo first needs them.
	vocabularies sync.Map
}

func (ls *labels) add(text string, entry int, handicap float32) {
	rest := plain(text)
	l := label{text: text, entry: int32(entry), handicap: handicap, isPlain: rest == text}
	for word, rest := nextWord(rest); word != ""; word, rest = nextWord(rest) {
		s := signatureOf(word)
		l.initials, l.openings, l.words = l.initials|s.initials, l.openings|s.openings, l.words+1
	}
	ls.list = append(ls.list, l)
}

func (ls *labels) vocabulary(initial string) []string {
	if known, ok := ls.vocabularies.Load(initial[0]); ok {
		return known.([]string)
	}
	var list []string
	seen, bit := map[string]bool{}, signatureOf(initial).initials
	for i := range ls.list {
		if ls.list[i].initials&bit == 0 {
			continue
		}
		for word, rest := nextWord(ls.list[i].plain()); word != ""; word, rest = nextWord(rest) {
			if starts(word, initial) && !seen[word] {
				seen[word], list = true, append(list, strings.ToLower(word))
			}
		}
	}
	ls.vocabularies.Store(initial[0], list)
	return list
}

// obscurity falls from 2 to 0 as a count of papers, genes or diseases rises to that of the best known.
func obscurity(count, bestKnown int) float32 {
	if count == 0 {
		return 2
	}
	return float32(2 * max(0, 1-math.Log1p(float64(count))/math.Log1p(float64(bestKnown))))
}

// sized makes room for the names that a count gives for each of so many entries.
func sized(entries int, count func(entry int) int) *labels {
	total := 0
	for i := range entries {
		total += count(i)
	}
	return &labels{list: make([]label, 0, total)}
}

func (x *Index) listGenes() *labels {
	genes := x.catalog.Genes
	ls := sized(len(genes), func(i int) int { return 2 + len(genes[i].Aliases) })
	for i := range genes {
		handicap := obscurity(genes[i].Papers, 10_000)
		ls.add(genes[i].Symbol, i, handicap)
		for _, alias := range genes[i].Aliases {
			ls.add(alias, i, handicap+aliasHandicap)
		}
		ls.add(genes[i].Name, i, handicap+descriptionHandicap)
	}
	return ls
}

// listDiseases numbers the families after the diseases.
func (x *Index) listDiseases() *labels {
	const bestKnown = 30
	diseases := x.catalog.Diseases
	ls := sized(len(diseases), func(i int) int { return 2 + len(diseases[i].Synonyms) })
	for i, f := range x.families().list {
		ls.add(f.Name, len(diseases)+i, obscurity(x.CountGenes(f.Members)+len(f.Members), bestKnown))
	}
	for i := range diseases {
		handicap := obscurity(len(x.genesByDisease()[i]), bestKnown)
		ls.add(diseases[i].Name, i, handicap)
		for _, synonym := range diseases[i].Synonyms {
			// A disease's abbreviation is often a gene's symbol too.
			if strings.Contains(synonym, " ") {
				ls.add(synonym, i, handicap+synonymHandicap)
			} else {
				ls.add(synonym, i, handicap+aliasHandicap)
			}
		}
	}
	return ls
}

// countDiseases counts, for each term, the diseases that have it.
func (x *Index) countDiseases() []int {
	diseases := make([]int, len(x.catalog.Terms))
	for i := range x.catalog.Diseases {
		for _, feature := range x.catalog.Diseases[i].Features {
			diseases[feature.Term]++
		}
	}
	return diseases
}

func (x *Index) listTerms() *labels {
	terms, diseases := x.catalog.Terms, x.countDiseases()
	ls := sized(len(terms), func(i int) int { return 1 + len(terms[i].Synonyms) })
	for i := range terms {
		if term := &terms[i]; !term.Obsolete {
			handicap := obscurity(diseases[i], 1000)
			ls.add(term.Name, i, handicap)
			for _, synonym := range term.Synonyms {
				ls.add(synonym, i, handicap+synonymHandicap)
			}
		}
	}
	return ls
}

// CountGenes counts the genes that are linked to any of the diseases.
func (x *Index) CountGenes(diseases []int32) int {
	var genes []int32
	for _, disease := range diseases {
		genes = append(genes, x.genesByDisease()[disease]...)
	}
	slices.Sort(genes)
	return len(slices.Compact(genes))
}

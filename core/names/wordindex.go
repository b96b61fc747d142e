package names

import (
	"slices"
	"sort"
	"strings"
)

// A label is one name or synonym of an entry.
type label struct {
	text  string
	entry int32
	// handicap is added to the cost of any match, so that obscure entries and synonyms come later.
	handicap float32
	// The label's words are wordIndex.words[from:to].
	from, to int32
}

// wordIndex finds the labels that have given words. Words are numbered in alphabetical order, so
// those that share a prefix are a range, and so are their labels in postings.
type wordIndex struct {
	labels     []label
	words      []int32
	vocabulary []string
	// The labels with word w are postings[starts[w]:starts[w+1]].
	starts, postings []int32
}

type wordIndexBuilder struct {
	wordIndex
	numbers map[string]int32
}

func newWordIndexBuilder() *wordIndexBuilder { return &wordIndexBuilder{numbers: map[string]int32{}} }

func (b *wordIndexBuilder) add(text string, entry int, handicap float32) {
	from := int32(len(b.words))
	for _, word := range words(text) {
		number, known := b.numbers[word]
		if !known {
			number = int32(len(b.vocabulary))
			b.numbers[word], b.vocabulary = number, append(b.vocabulary, word)
		}
		b.words = append(b.words, number)
	}
	b.labels = append(b.labels, label{text, int32(entry), handicap, from, int32(len(b.words))})
}

func (b *wordIndexBuilder) finish() *wordIndex {
	w := b.wordIndex
	slices.Sort(w.vocabulary)
	sorted := make([]int32, len(w.vocabulary))
	for i, word := range w.vocabulary {
		sorted[b.numbers[word]] = int32(i)
	}
	w.starts = make([]int32, len(w.vocabulary)+1)
	for i, word := range w.words {
		w.words[i] = sorted[word]
		w.starts[sorted[word]+1]++
	}
	for i := range w.vocabulary {
		w.starts[i+1] += w.starts[i]
	}
	next := slices.Clone(w.starts)
	w.postings = make([]int32, len(w.words))
	for i, l := range w.labels {
		for _, word := range w.words[l.from:l.to] {
			w.postings[next[word]] = int32(i)
			next[word]++
		}
	}
	return &w
}

// What a match costs. The hit with the lowest cost comes first.
const (
	prefixCost    = 1.5
	numeralCost   = 0.5
	typoCost      = 6
	extraWordCost = 0.7
	lateStartCost = 1
	// inexactCost keeps a label that is exactly the text ahead of better-known longer ones.
	inexactCost = 3
)

// A pattern is the vocabulary that one typed word matches.
type pattern struct {
	// from and to bound the words that start with it; exact is the word itself, or none.
	from, to, exact int32
	// others are the costs of the words that it may be another spelling of.
	others map[int32]float32
}

var numerals = map[string]string{
	"1": "i", "2": "ii", "3": "iii", "4": "iv", "5": "v", "6": "vi", "7": "vii", "8": "viii", "9": "ix",
	"i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5", "vi": "6", "vii": "7", "viii": "8", "ix": "9",
}

func (w *wordIndex) pattern(typed string, forgiveTypos bool) pattern {
	from, isWord := slices.BinarySearch(w.vocabulary, typed)
	count := sort.Search(len(w.vocabulary)-from, func(i int) bool { return !strings.HasPrefix(w.vocabulary[from+i], typed) })
	p := pattern{from: int32(from), to: int32(from + count), exact: none, others: map[int32]float32{}}
	if isWord {
		p.exact = p.from
	}
	if numeral, ok := slices.BinarySearch(w.vocabulary, numerals[typed]); ok {
		p.others[int32(numeral)] = numeralCost
	}
	if forgiveTypos {
		for i, word := range w.vocabulary {
			if cost, ok := misspellingCost(typed, word); ok {
				p.others[int32(i)] = cost
			}
		}
	}
	return p
}

func (p *pattern) cost(word int32) (float32, bool) {
	switch {
	case word == p.exact:
		return 0, true
	case p.from <= word && word < p.to:
		return prefixCost, true
	case len(p.others) == 0:
		return 0, false
	}
	cost, ok := p.others[word]
	return cost, ok
}

// candidates lists runs of the labels that hold a word of the pattern, and counts them.
func (w *wordIndex) candidates(p pattern) (runs [][]int32, count int) {
	runs = append(runs, w.postings[w.starts[p.from]:w.starts[p.to]])
	for word := range p.others {
		runs = append(runs, w.postings[w.starts[word]:w.starts[word+1]])
	}
	for _, run := range runs {
		count += len(run)
	}
	return runs, count
}

// search calls hit for each label that matches all the typed words, in any order, perhaps twice.
func (w *wordIndex) search(typed []string, forgiveTypos bool, hit func(l *label, cost float32)) {
	patterns := make([]pattern, len(typed))
	var rarest [][]int32
	fewest := 0
	for i, word := range typed {
		patterns[i] = w.pattern(word, forgiveTypos)
		if runs, count := w.candidates(patterns[i]); i == 0 || count < fewest {
			rarest, fewest = runs, count
		}
		if fewest == 0 {
			return
		}
	}
	for _, run := range rarest {
		for _, number := range run {
			l := &w.labels[number]
			if cost, ok := matchCost(patterns, w.words[l.from:l.to]); ok {
				hit(l, cost+l.handicap)
			}
		}
	}
}

// matchCost gives each pattern a word of its own.
func matchCost(patterns []pattern, labelWords []int32) (total float32, ok bool) {
	var taken uint64
	for i := range patterns {
		best, bestCost := none, float32(0)
		for at, word := range labelWords {
			if cost, ok := patterns[i].cost(word); ok && taken&(1<<at) == 0 && (best == none || cost < bestCost) {
				best, bestCost = at, cost
			}
		}
		if best == none {
			return 0, false
		}
		if i == 0 && best > 0 {
			total += lateStartCost
		}
		taken |= 1 << best
		total += bestCost
	}
	if total += extraWordCost * float32(len(labelWords)-len(patterns)); total > 0 {
		total += inexactCost
	}
	return total, true
}

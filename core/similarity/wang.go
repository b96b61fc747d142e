// Package similarity computes the gene similarity layers from annotations.
package similarity

import (
	"cmp"
	"slices"
	"sync"

	"phenoweave/core/ontology"
	"phenoweave/core/sparse"
)

// How much of a term's meaning reaches its parent, in Wang et al. 2007.
const (
	isAWeight    = 0.8
	partOfWeight = 0.6
)

// Wang is the best-match average of Wang's term similarity over the genes' terms in one GO
// namespace. Annotations to a root say nothing, and are dropped.
func Wang(terms ontology.Ontology, namespace string, byGene [][]int32) sparse.Rows {
	var used []int32
	for _, own := range byGene {
		for _, t := range own {
			if terms[t].Namespace == namespace && len(terms[t].IsA)+len(terms[t].PartOf) > 0 {
				used = append(used, t)
			}
		}
	}
	used = sortedSet(used)
	w := &bestMatchAverage{byGene: make([][]int32, len(byGene))}
	for gene, own := range byGene {
		for _, t := range sortedSet(slices.Clone(own)) {
			if at, found := slices.BinarySearch(used, t); found {
				w.byGene[gene] = append(w.byGene[gene], int32(at))
			}
		}
	}
	w.tables = sync.OnceValues(func() ([][]float32, [][]float32) {
		termPairs := wangTerms(terms, used)
		return termPairs, bestMatches(termPairs, w.byGene)
	})
	return w
}

type bestMatchAverage struct {
	byGene [][]int32
	// tables gives the similarity of term to term, and each term's best match in each gene. They
	// take gigabytes, so they wait for the first row.
	tables func() (termPairs, best [][]float32)
}

func (w *bestMatchAverage) Size() int { return len(w.byGene) }

func (w *bestMatchAverage) Fill(gene int, dense []float32) {
	clear(dense)
	own := w.byGene[gene]
	if len(own) == 0 {
		return
	}
	termPairs, best := w.tables()
	bestInOwn := make([]float32, len(termPairs))
	for _, t := range own {
		raise(bestInOwn, termPairs[t])
		for other, match := range best[t] {
			dense[other] += match
		}
	}
	for other, theirs := range w.byGene {
		var back float32
		for _, t := range theirs {
			back += bestInOwn[t]
		}
		dense[other] = sparse.Round((dense[other] + back) / float32(len(own)+len(theirs)))
	}
}

func raise(floor, to []float32) {
	for i, v := range to {
		if v > floor[i] {
			floor[i] = v
		}
	}
}

func bestMatches(termPairs [][]float32, byGene [][]int32) [][]float32 {
	best := make([][]float32, len(termPairs))
	for t, row := range termPairs {
		best[t] = make([]float32, len(byGene))
		for gene, own := range byGene {
			var match float32
			for _, u := range own {
				match = max(match, row[u])
			}
			best[t][gene] = match
		}
	}
	return best
}

type semanticValue struct {
	term  int32
	value float32
}

// wangTerms is Σ (S_t(a) + S_u(a)) over common ancestors a, divided by Σ S_t + Σ S_u, for all used t and u.
func wangTerms(terms ontology.Ontology, used []int32) [][]float32 {
	above := make([][]semanticValue, len(used))
	below := make([][]semanticValue, len(terms))
	totals := make([]float32, len(used))
	for i, t := range used {
		above[i] = semanticValues(terms, t)
		for _, a := range above[i] {
			totals[i] += a.value
			below[a.term] = append(below[a.term], semanticValue{int32(i), a.value})
		}
	}
	pairs := make([][]float32, len(used))
	for i := range used {
		row := make([]float32, len(used))
		for _, a := range above[i] {
			for _, u := range below[a.term] {
				row[u.term] += a.value + u.value
			}
		}
		for u := range row {
			row[u] /= totals[i] + totals[u]
		}
		pairs[i] = row
	}
	return pairs
}

// semanticValues gives the term and each ancestor the largest product of weights along a path to it.
func semanticValues(terms ontology.Ontology, term int32) []semanticValue {
	values := map[int32]float32{}
	var climb func(t int32, value float32)
	climb = func(t int32, value float32) {
		if value <= values[t] || terms[t].Namespace != terms[term].Namespace {
			return
		}
		values[t] = value
		for _, parent := range terms[t].IsA {
			climb(parent, value*isAWeight)
		}
		for _, parent := range terms[t].PartOf {
			climb(parent, value*partOfWeight)
		}
	}
	climb(term, 1)
	list := make([]semanticValue, 0, len(values))
	for t, value := range values {
		list = append(list, semanticValue{t, value})
	}
	slices.SortFunc(list, func(a, b semanticValue) int { return cmp.Compare(a.term, b.term) })
	return list
}

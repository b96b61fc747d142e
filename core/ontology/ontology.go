// Package ontology holds GO and HPO as graphs of terms.
package ontology

import "slices"

// Term is one concept. Its place in an Ontology is its number.
type Term struct {
	ID   string
	Name string
	// Namespace is GO's aspect, as OBO spells it.
	Namespace string
	Synonyms  []string
	// AltIDs are retired ids that now mean this term.
	AltIDs []string
	IsA    []int32
	PartOf []int32
	// An obsolete term has no parents. ReplacedBy are its sure successors and Consider the possible ones.
	Obsolete   bool
	ReplacedBy []int32
	Consider   []int32
}

// Ontology is a list of terms, sorted by id, whose parent links form no cycle.
type Ontology []Term

// Index maps ids, retired ones included, to term numbers.
func (o Ontology) Index() map[string]int32 {
	index := make(map[string]int32, len(o))
	for i, term := range o {
		index[term.ID] = int32(i)
	}
	// A retired id may also stand as an obsolete term; the live term wins.
	for i, term := range o {
		for _, id := range term.AltIDs {
			if at, taken := index[id]; !taken || o[at].Obsolete {
				index[id] = int32(i)
			}
		}
	}
	return index
}

// Ancestors returns, for each term, itself and all terms above it in ascending order.
func (o Ontology) Ancestors() [][]int32 {
	all := make([][]int32, len(o))
	var visit func(term int32) []int32
	visit = func(term int32) []int32 {
		if all[term] == nil {
			// Set before descending, so that a cycle in damaged data cannot recurse for ever.
			all[term] = []int32{term}
			above := []int32{term}
			for _, parent := range slices.Concat(o[term].IsA, o[term].PartOf) {
				above = append(above, visit(parent)...)
			}
			slices.Sort(above)
			all[term] = slices.Compact(above)
		}
		return all[term]
	}
	for term := range o {
		visit(int32(term))
	}
	return all
}

package bundle

import "phenoweave/core/ontology"

func encodeOntology(w *writer, terms ontology.Ontology) {
	w.texts(each(terms, func(t ontology.Term) string { return t.ID }))
	w.texts(each(terms, func(t ontology.Term) string { return t.Name }))
	w.texts(each(terms, func(t ontology.Term) string { return t.Namespace }))
	w.textLists(each(terms, func(t ontology.Term) []string { return t.Synonyms }))
	w.textLists(each(terms, func(t ontology.Term) []string { return t.AltIDs }))
	w.lists(each(terms, func(t ontology.Term) []int32 { return t.IsA }))
	w.lists(each(terms, func(t ontology.Term) []int32 { return t.PartOf }))
	w.lists(each(terms, func(t ontology.Term) []int32 { return t.ReplacedBy }))
	w.lists(each(terms, func(t ontology.Term) []int32 { return t.Consider }))
	w.numbers(each(terms, func(t ontology.Term) int32 {
		if t.Obsolete {
			return 1
		}
		return 0
	}))
}

func decodeOntology(r *reader, count int) ontology.Ontology {
	ids, names, namespaces := r.texts(count), r.texts(count), r.texts(count)
	synonyms, altIDs := r.textLists(count), r.textLists(count)
	isA, partOf := r.lists(count, count), r.lists(count, count)
	replacedBy, consider := r.lists(count, count), r.lists(count, count)
	obsolete := r.numbers(count, 2)
	if r.failed() || count == 0 {
		return nil
	}
	requireAscending(r, ids, "its terms repeat or are out of order")
	terms := make(ontology.Ontology, count)
	for i := range terms {
		terms[i] = ontology.Term{
			ID: ids[i], Name: names[i], Namespace: namespaces[i], Synonyms: synonyms[i], AltIDs: altIDs[i],
			IsA: isA[i], PartOf: partOf[i], Obsolete: obsolete[i] == 1, ReplacedBy: replacedBy[i], Consider: consider[i],
		}
		r.require(obsolete[i] == 0 || len(isA[i])+len(partOf[i]) == 0, "an obsolete term has a parent")
	}
	r.require(isShallow(terms), "its terms form a cycle or too deep a hierarchy")
	return terms
}

// maxDepth is several times the depth of GO and HPO.
const maxDepth = 100

// isShallow reports whether the engine can list every term's ancestors in bounded stack and memory.
// A cycle shows as endless depth.
func isShallow(terms ontology.Ontology) bool {
	heights, ancestors := make([]int, len(terms)), make([]int, len(terms))
	total := 0
	var visit func(term int32, depth int) bool
	visit = func(term int32, depth int) bool {
		if heights[term] > 0 {
			return true
		}
		if depth > maxDepth {
			return false
		}
		// Shared ancestors count once for each path, which gives an upper bound without sets.
		height, above := 0, 0
		for _, parents := range [][]int32{terms[term].IsA, terms[term].PartOf} {
			for _, parent := range parents {
				if !visit(parent, depth+1) {
					return false
				}
				height, above = max(height, heights[parent]), min(above+ancestors[parent], maxEntries)
			}
		}
		heights[term], ancestors[term] = height+1, min(above+1, len(terms))
		total += above + 1
		return height < maxDepth && total <= maxEntries
	}
	for term := range terms {
		if !visit(int32(term), 0) {
			return false
		}
	}
	return true
}

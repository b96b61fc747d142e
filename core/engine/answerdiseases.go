package engine

import (
	"cmp"
	"math"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/core/differential"
)

// diseasesOf lists a gene's diseases with the one that matters for this query first. Where the query
// favours none, the best established comes first.
func (a *answer) diseasesOf(gene int32) []int32 {
	c, diseases := a.scorer.Catalog, a.scorer.DiseasesByGene[gene]
	if len(diseases) < 2 {
		return diseases
	}
	type keyed struct {
		disease           int32
		relevance         float32
		alleles, features int
	}
	keys := make([]keyed, len(diseases))
	for i, d := range diseases {
		keys[i] = keyed{d, a.relevance(d), int(c.Support[catalog.Link{Disease: d, Gene: gene}].Alleles), len(c.Diseases[d].Features)}
	}
	slices.SortStableFunc(keys, func(x, y keyed) int {
		return cmp.Or(cmp.Compare(y.relevance, x.relevance), cmp.Compare(y.alleles, x.alleles), cmp.Compare(y.features, x.features))
	})
	ordered := make([]int32, len(keys))
	for i, key := range keys {
		ordered[i] = key.disease
	}
	return ordered
}

// relevance is highest for the query's own diseases, and then for those like it or like its known genes' diseases.
func (a *answer) relevance(disease int32) float32 {
	if contains(a.question.Diseases, disease) {
		return math.MaxFloat32
	}
	if a.diagnoses != nil {
		return a.diagnoses[differential.For(a.scorer.Knowledge).ByEntry[disease]]
	}
	if a.scores.Similarity != nil {
		return a.scores.Similarity[disease]
	}
	hasSeed := a.seedsDiseases()
	var ties float32
	if hasSeed[disease] {
		ties++
	}
	neighbours, weights := a.scorer.DiseaseNetwork().Row(int(disease))
	for k, neighbour := range neighbours {
		if hasSeed[neighbour] {
			ties += weights[k]
		}
	}
	return ties
}

func (a *answer) markSeedsDiseases() []bool {
	hasSeed := make([]bool, len(a.scorer.Catalog.Diseases))
	for _, gene := range a.question.Genes {
		for _, d := range a.scorer.DiseasesByGene[gene] {
			hasSeed[d] = true
		}
	}
	return hasSeed
}

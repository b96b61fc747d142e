package build

import (
	"regexp"
	"slices"

	"phenoweave/core/catalog"
)

var structuralName = regexp.MustCompile(`(?i)deletion|duplication|somy|chromosom|contiguous`)

// manyAlleles in one gene show that sequencing finds most of a disease's patients.
const manyAlleles = 20

// correctCauses takes back Mondo's word "chromosomal" where one gene is the usual cause. Mondo uses it also
// for a disease that a deletion sometimes causes, or that breaks chromosomes.
func (j *joined) correctCauses() {
	diseases, genes := j.catalog.Diseases, j.catalog.GenesByDisease()
	for d := range int32(len(diseases)) {
		if diseases[d].Cause != catalog.Chromosomal || !j.hasSingleGene(d, genes[d]) {
			continue
		}
		for _, entry := range append([]int32{d}, diseases[d].Twins...) {
			diseases[entry].Cause = catalog.UnstatedCause
		}
	}
}

func (j *joined) hasSingleGene(number int32, genes []int32) bool {
	disease := &j.catalog.Diseases[number]
	if len(genes) == 0 || structuralName.MatchString(disease.Name) {
		return false
	}
	var most int32
	for _, gene := range genes {
		most = max(most, j.catalog.Support[catalog.Link{Disease: number, Gene: gene}].Alleles)
	}
	if len(genes) > 1 || most >= manyAlleles {
		return most >= manyAlleles
	}
	recessive, known := j.hpo.index[inheritanceTerms["Autosomal recessive"]]
	if known && slices.Equal(disease.Inheritance, []int32{recessive}) {
		return true
	}
	return most > 0 && !slices.ContainsFunc(disease.Synonyms, structuralName.MatchString)
}

package differential

import (
	"math"
	"slices"

	"phenoweave/core/phenotype"
)

// An absent sign counts only where it is more frequent than this, which is where HPO's "very frequent"
// starts. Below it, absence speaks for a disease: papers list as absent the signs that it often has.
const conflictingFrequency = 0.8

// Contradicts says that nearly all of a disease's patients have a sign, or one form of it.
func (t *Table) Contradicts(disease, absent int32) bool {
	return len(t.usualForms(disease, absent, nil)) > 0
}

// usualForms adds to a list those of a disease's usual signs that a patient without this one cannot have.
func (t *Table) usualForms(disease, absent int32, forms []int32) []int32 {
	for _, entry := range t.Diseases[disease].Entries {
		for _, feature := range t.Catalog.Diseases[entry].Features {
			if phenotype.Frequency(feature) <= conflictingFrequency || !t.Profiles().Implies(feature.Term, absent) {
				continue
			}
			if !slices.Contains(forms, feature.Term) && t.Listing(disease, feature.Term).Frequency > conflictingFrequency {
				forms = append(forms, feature.Term)
			}
		}
	}
	return forms
}

// subtractAbsent lowers each disease by the usual signs that the patient lacks. Their penalties add as
// squares do, since a long list of absent signs is mostly a checklist of the suspected disease. So each
// further one counts for less, and none takes back an earlier one.
func (t *Table) subtractAbsent(logOdds []float32, absent []int32) {
	lacked := map[int32][]int32{}
	for _, term := range absent {
		for _, entry := range t.Profiles().DiseasesWith(term) {
			d := t.ByEntry[entry]
			if forms := t.usualForms(d, term, lacked[d]); forms != nil {
				lacked[d] = forms
			}
		}
	}
	for d, forms := range lacked {
		slices.Sort(forms)
		var squares float64
		for _, form := range forms {
			lacking := 1 - min(float64(t.Listing(d, form).Frequency), mostFrequent)
			penalty := math.Log((1 - conflictingFrequency) / lacking)
			squares += float64(penalty * penalty)
		}
		logOdds[d] -= float32(math.Sqrt(squares))
	}
}

package report

import (
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/pedigree"
)

// forOthers leaves out what a file that is passed on must not hold: anyone outside the patient's family,
// and unless they were asked for, the findings and the counts from which parentage can be told.
func (r Result) forOthers() Result {
	if r.Ranking.Exome == nil {
		return r
	}
	exome := *r.Ranking.Exome
	if r.Ranking.Exome = &exome; !r.Findings {
		exome.Findings = nil
	}
	if r.Query.Exome != nil {
		own := *r.Query.Exome
		own.Family, own.Others, r.Query.Exome = familyOf(exome.Sample, own.Family), nil, &own
	}
	if r.VCF != nil {
		v := *r.VCF
		if v.Samples, r.VCF = v.Called, &v; !r.Findings {
			v.Checks = nil
		}
	}
	return r
}

func familyOf(patient string, people []api.Person) []api.Person {
	p, err := pedigree.New(people)
	if err != nil {
		return nil
	}
	ids := p.Family(patient)
	return slices.DeleteFunc(slices.Clone(people), func(person api.Person) bool { return !slices.Contains(ids, person.ID) })
}

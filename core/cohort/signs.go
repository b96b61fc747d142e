package cohort

import (
	"maps"
	"slices"

	"phenoweave/core/api"
)

const (
	// leastInformation leaves out the signs that over a third of all diseases have, such as a system's abnormality.
	leastInformation = 1.1
	mostSigns        = 8
)

// implied lists a patient's signs and all broader ones, in order.
func (c *Cohort) implied(f *family) (terms []int32) {
	for _, term := range f.signs {
		terms = append(terms, c.scorer.Profiles().Ancestors(term)...)
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

func (c *Cohort) countSigns(families []*family) map[int32]int {
	counts := map[int32]int{}
	for _, f := range families {
		for _, term := range c.implied(f) {
			counts[term]++
		}
	}
	return counts
}

// commonSigns gives the most telling signs of two patients or more. A broad one is left out if a narrower one has as many.
func (c *Cohort) commonSigns(families []*family) (best []int32) {
	profiles, counts := c.scorer.Profiles(), c.countSigns(families)
	isImplied := map[int32]bool{}
	for term, count := range counts {
		for _, broader := range profiles.Ancestors(term) {
			isImplied[broader] = isImplied[broader] || broader != term && counts[broader] == count
		}
	}
	terms := slices.DeleteFunc(slices.Sorted(maps.Keys(counts)), func(term int32) bool {
		return counts[term] < 2 || isImplied[term] || profiles.Information(term) < leastInformation
	})
	for _, i := range falling(len(terms), func(i int) float64 {
		return float64(counts[terms[i]]) * float64(profiles.Information(terms[i]))
	}) {
		best = append(best, terms[i])
	}
	return best[:min(len(best), mostSigns)]
}

func (c *Cohort) sharedSigns(carriers []carrier, inCohort map[int32]int) (signs []api.SharedSign) {
	if len(carriers) < 2 {
		return nil
	}
	var families []*family
	for _, own := range carriers {
		families = append(families, own.family)
	}
	for _, term := range c.commonSigns(families) {
		described := &c.names.Catalog().Terms[term]
		sign := api.SharedSign{ID: described.ID, Label: described.Name,
			InCohort: rounded(float64(inCohort[term]) / float64(len(c.families)))}
		for _, f := range families {
			if slices.ContainsFunc(f.signs, func(own int32) bool { return c.scorer.Profiles().Implies(own, term) }) {
				sign.Families = append(sign.Families, f.id)
			}
		}
		signs = append(signs, sign)
	}
	return signs
}

// similarity is simGIC (Pesquita et al. 2007): the information in what both have, over that in what either has.
func (c *Cohort) similarity(a, b []int32) float64 {
	var both, either float64
	for _, term := range a {
		either += float64(c.scorer.Profiles().Information(term))
	}
	for _, term := range b {
		if _, isShared := slices.BinarySearch(a, term); isShared {
			both += float64(c.scorer.Profiles().Information(term))
		} else {
			either += float64(c.scorer.Profiles().Information(term))
		}
	}
	if both == 0 {
		return 0
	}
	return rounded(both / either)
}

// Similar lists the patients whose signs are most like one's. Of those equally alike, the ones who share a likely gene
// come first.
func (c *Cohort) Similar(request api.CohortFamilyRequest) (similar api.SimilarPatients, err error) {
	patient, err := c.find(request.ID)
	if err != nil {
		return similar, err
	}
	if len(patient.signs) == 0 {
		return similar, api.Errorf(api.BadInput, "no signs were given for %s, so no patient is like them", patient.id)
	}
	s, own := c.stand(&request.View), c.implied(patient)
	ownChances := map[int32]float64{}
	for _, candidate := range s.open[patient] {
		if candidate.qualifies {
			ownChances[candidate.gene] = candidate.chance
		}
	}
	rows, ties := make([]api.SimilarPatient, len(c.families)), make([]float64, len(c.families))
	for i, f := range c.families {
		rows[i] = api.SimilarPatient{ID: f.id, Similarity: c.similarity(own, c.implied(f)), IsRelative: f.first == patient.first}
		shared := slices.DeleteFunc(slices.Clone(s.open[f]), func(c carrier) bool {
			return !c.qualifies || ownChances[c.gene] == 0
		})
		for _, k := range falling(len(shared), func(k int) float64 { return shared[k].chance * ownChances[shared[k].gene] }) {
			rows[i].Genes, ties[i] = append(rows[i].Genes, c.symbol(shared[k].gene)), max(ties[i], s.chanceOf(shared[k].gene))
		}
	}
	limit := request.View.Top
	if limit == 0 {
		limit = len(rows)
	}
	const belowRounding = 1e-8
	for _, i := range falling(len(rows), func(i int) float64 { return rows[i].Similarity + belowRounding*ties[i] }) {
		if f := c.families[i]; f != patient && rows[i].Similarity > 0 && len(similar.Patients) < limit {
			for _, term := range c.commonSigns([]*family{patient, f}) {
				rows[i].Signs = append(rows[i].Signs, c.names.Catalog().Terms[term].Name)
			}
			similar.Patients = append(similar.Patients, rows[i])
		}
	}
	return similar, nil
}

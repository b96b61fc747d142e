package phenotype

import "slices"

// leastInformation leaves out ancestors that more than half of all diseases have.
const leastInformation = 0.7

// Shared returns the most telling of the term's ancestors that the disease has too.
func (p *Profiles) Shared(disease, term int32) (ancestor int32, found bool) {
	best := float32(leastInformation)
	for _, a := range p.ancestors[term] {
		if p.information[a] > best && p.Has(disease, a) {
			ancestor, best, found = a, p.information[a], true
		}
	}
	return ancestor, found
}

// Implies says whether having the term means having the other.
func (p *Profiles) Implies(term, other int32) bool {
	_, found := slices.BinarySearch(p.ancestors[term], other)
	return found
}

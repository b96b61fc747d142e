package differential

import (
	"math"

	"phenoweave/core/catalog"
	"phenoweave/core/phenotype"
)

// Listing is what a disease's descriptions say of a sign.
type Listing struct {
	// Frequency is 0 for a sign that they do not list. A small count is shrunk towards ½.
	Frequency float32
	// Percent is as the sources state it, or 0 when none does.
	Percent int
	// Patients is how many were counted, when Percent rests on one count alone.
	Patients int
	// Term is the sign itself, or the commonest particular form of it that is listed.
	Term int32
}

// Listing takes the mean of the twins that state a frequency.
func (t *Table) Listing(disease, term int32) Listing {
	var l Listing
	var stated, frequencies, percents float32
	for _, entry := range t.Diseases[disease].Entries {
		feature, listed := t.commonest(entry, term)
		if !listed {
			continue
		}
		if l.Frequency == 0 || feature.Term == term {
			l.Frequency, l.Term = phenotype.Frequency(feature), feature.Term
		}
		if feature.Percent > 0 {
			if l.Patients = int(feature.Patients); stated > 0 {
				l.Patients = 0
			}
			stated, frequencies, percents = stated+1, frequencies+phenotype.Frequency(feature), percents+float32(feature.Percent)
		}
	}
	if stated > 0 {
		l.Frequency, l.Percent = frequencies/stated, int(math.Round(float64(percents/stated)))
	}
	return l
}

// commonest finds an entry's most frequent feature at or below a term.
func (t *Table) commonest(entry, term int32) (best catalog.Feature, listed bool) {
	profiles := t.Profiles()
	if !profiles.Has(entry, term) {
		return best, false
	}
	for _, feature := range t.Catalog.Diseases[entry].Features {
		if profiles.Implies(feature.Term, term) && (!listed || phenotype.Frequency(feature) > phenotype.Frequency(best)) {
			best, listed = feature, true
		}
	}
	return best, listed
}

// Related finds the most telling ancestor of a sign that a disease's descriptions have too.
func (t *Table) Related(disease, term int32) (ancestor int32, found bool) {
	// Nearly any disease shares a whole organ system with a sign, which says nothing.
	best := float32(2)
	for _, entry := range t.Diseases[disease].Entries {
		if shared, ok := t.Profiles().Shared(entry, term); ok && t.Profiles().Information(shared) > best {
			ancestor, best, found = shared, t.Profiles().Information(shared), true
		}
	}
	return ancestor, found
}

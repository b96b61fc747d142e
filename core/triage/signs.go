package triage

import (
	"slices"

	"phenoweave/core/acmg"
	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/differential"
)

// Signs are a patient's, with the differential that they give alone. Genotypes must not count in it, or they would count twice.
type Signs struct {
	Catalog *catalog.Catalog
	Table   *differential.Table
	Terms   []int32
	// Shares are by the table's disease, and Ordered has those diseases, the best first. Both are nil with no terms.
	Shares  []float32
	Ordered []int32
	// Suspected are the diseases that the user named.
	Suspected []int32
}

// Share is a catalog entry's part of the differential.
func (s Signs) Share(entry int32) float64 {
	if s.Shares == nil {
		return 0
	}
	return float64(s.Shares[s.Table.ByEntry[entry]])
}

// listedFor gives the patient's signs that a disease's description has, in the same, a narrower or the next broader form.
func (s Signs) listedFor(entry int32) (listed []api.Choice) {
	profiles := s.Table.Profiles()
	for _, term := range s.Terms {
		matches := func(f catalog.Feature) bool {
			return profiles.Implies(f.Term, term) || slices.Contains(s.Catalog.Terms[term].IsA, f.Term)
		}
		describes := func(twin int32) bool { return slices.ContainsFunc(s.Catalog.Diseases[twin].Features, matches) }
		if slices.ContainsFunc(s.Table.Diseases[s.Table.ByEntry[entry]].Entries, describes) {
			listed = append(listed, api.Choice{ID: s.Catalog.Terms[term].ID, Label: s.Catalog.Terms[term].Name})
		}
	}
	return listed
}

// No guideline puts numbers on its tiers, so these are round figures.
const (
	specificShare, consistentShare = 0.5, 0.05
	// leastSpecificSigns keeps one rare sign from passing for a syndrome.
	leastSpecificSigns = 3
	worstFittingRank   = 100
)

// fit judges a disease, among all those of its gene.
func (s Signs) fit(entry int32, ofGene []int32) acmg.Fit {
	isSuspected := slices.ContainsFunc(s.Suspected, func(d int32) bool { return s.Table.ByEntry[d] == s.Table.ByEntry[entry] })
	switch {
	case len(s.Terms) == 0 && isSuspected:
		return acmg.Consistent
	case len(s.Terms) == 0:
		return acmg.NoSigns
	}
	listed := len(s.listedFor(entry))
	isLeading := slices.Contains(s.Ordered[:min(len(s.Ordered), worstFittingRank)], s.Table.ByEntry[entry])
	if 2*listed < len(s.Terms) && !isLeading && !isSuspected {
		return acmg.Inconsistent
	}
	share, counted := 0.0, map[int32]bool{}
	for _, own := range ofGene {
		if disease := s.Table.ByEntry[own]; !counted[disease] {
			// A disease of many genes is specific for none of them.
			counted[disease], share = true, share+s.Share(own)/float64(max(1, len(s.Table.Diseases[disease].Genes)))
		}
	}
	switch {
	case share >= specificShare && listed >= leastSpecificSigns:
		return acmg.Specific
	case share >= consistentShare || isSuspected:
		return acmg.Consistent
	}
	return acmg.Heterogeneous
}

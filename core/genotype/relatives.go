package genotype

import (
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/variant"
)

// hasGenotype says whether a member has what the account takes for the cause, if sound calls tell.
func (f *family) hasGenotype(c account, sample int) (has, isKnown bool) {
	own := c.first.sureDose(sample)
	switch {
	case c.mode == CompoundHeterozygous:
		other := c.second.sureDose(sample)
		has = own == all || other == all || own == some && other == some
		return has, has || own == none || other == none
	case c.mode == Homozygous:
		return own == all, own != uncalled
	case c.mode == XLinked && own == some && f.members[sample].Sex != api.Male:
		// A woman with one copy may be a healthy carrier, or affected.
		return f.members[sample].Status == api.Affected, true
	}
	return own >= some, own != uncalled
}

// mayBeWell says that a relative can have the genotype and no disease: by a low level of a mitochondrial
// allele, by having an imprinted gene's allele from the other parent, or by their sex.
func (w *weigher) mayBeWell(c account, m *member, active catalog.Parent) bool {
	switch {
	case c.needsTwo():
		return false
	case c.mode == SingleAllele || c.mode == Mitochondrial:
		return true
	}
	return active != catalog.EitherParent && m.Role != api.SiblingRole || m.Sex == api.Male && w.sparesMales()
}

// objection says why an account does not fit the family, or nothing: every affected relative must have the
// genotype, and no unaffected one.
func (w *weigher) objection(c account) string {
	active := w.reference.catalog.ActiveCopy(catalog.Link{Disease: NoDisease, Gene: w.gene})
	if from := w.family.cameFrom(c.first); c.mode == Dominant && from != "" && isSilenced(parent{role: from}, active) {
		return "it is from the " + from + ", whose copy of this imprinted gene is silent"
	}
	for i := 1; i < len(w.family.members); i++ {
		m := &w.family.members[i]
		switch has, isKnown := w.family.hasGenotype(c, i); {
		case m.Role == "" || !isKnown:
		case m.Status == api.Affected && !has:
			return m.title() + " does not have that genotype"
		case m.Status == api.Unaffected && has && !w.mayBeWell(c, m, active):
			return m.title() + " has that genotype too"
		}
	}
	return ""
}

// misfit says why none of an allele's accounts fits the query's mode.
func (w *weigher) misfit(a *allele, accounts []account) string {
	mode := modeInWords(w.mode)
	for _, c := range accounts {
		if (c.first == a || c.second == a) && slices.Contains(c.modes(), w.mode) {
			return mode + ", but " + w.objection(c)
		}
	}
	switch {
	case w.mode == DeNovo && a.pattern == seemsNew:
		return "not shown to be de novo, with " + a.deNovoDoubt()
	case w.mode == DeNovo && !a.hasParentsCalled():
		return "not shown to be de novo, since a parent has no call"
	case w.mode == XLinked && a.where == variant.Autosome:
		return "not on X, or in the ends that Y shares"
	}
	return "not " + mode + " in this family"
}

// relatives weighs who else has the genotype, each as if alone. origin has seen to the parents of a disease of one allele.
func (w *weigher) relatives(c account, h hypothesis, reasons *why) float64 {
	ratio := 1.0
	for _, p := range w.family.parents {
		has, _ := w.family.hasGenotype(c, p.sample)
		if p.status == api.Affected && (c.mode == SingleAllele || c.needsTwo() && !has) {
			ratio *= reasons.times(0.1, "It would not explain the affected ", p.role)
		} else if p.status == api.Unaffected && c.needsTwo() && has {
			ratio *= reasons.times(0.02, "The unaffected ", p.role, " has the same genotype")
		}
	}
	for i := range w.family.members {
		m := &w.family.members[i]
		if m.Role != api.SiblingRole && m.Role != api.RelativeRole || m.Status == "" {
			continue
		}
		if has, isKnown := w.family.hasGenotype(c, i); isKnown && (m.Status == api.Affected || !w.mayBeWell(c, m, h.active)) {
			ratio *= m.ratio(has, c.needsTwo(), reasons)
		}
	}
	return ratio
}

// ratio sets the chance that a relative of this status has the genotype, if it is the cause, against
// the chance that they share it anyway.
func (m *member) ratio(has, needsTwo bool, reasons *why) float64 {
	// The odds are those of the status with the genotype, against without it.
	shares, odds := m.sharesAllele, 0.2
	if needsTwo {
		shares, odds = max(m.sharesBoth, 0.01), 0.02
	}
	if m.Status == api.Affected {
		odds = 50 / shares
	}
	factor, verb := 1/(shares*odds+1-shares), " does not have it"
	if has {
		factor, verb = factor*odds, " has it too"
	}
	if reasons != nil {
		reasons.times(factor, "T", m.title()[1:], verb)
	}
	return factor
}

package genotype

import (
	"cmp"
	"slices"

	"phenoweave/core/catalog"
)

// matchingDisease is the gene's disease that best explains both the phenotypes and the best genotype. It is
// never one that the genotype cannot cause. When the likeliest by the phenotypes is such, the remark says so.
func (w *weigher) matchingDisease(best reading, x *Expectation, reasons *why) (matching int32, remark string) {
	r := w.reference
	diseases, unknown := r.diseases[w.gene], r.unknownDisease(w.gene, x)
	if len(diseases) == 0 {
		return NoDisease, ""
	}
	name := func(disease int32) string { return r.catalog.Diseases[disease].Name }
	bySigns := slices.MaxFunc(diseases, func(a, b int32) int { return cmp.Compare(x.weightOf(a), x.weightOf(b)) })
	if remark = w.contradiction(best, r.profileOf(w.gene, bySigns, unknown)); remark != "" {
		reasons.say("It does not explain %s, since it is %s.", name(bySigns), remark)
	}
	w.explainMechanism(best, bySigns, unknown, reasons)
	ratios, most := map[int32]float64{}, 0.0
	for _, disease := range diseases {
		// An autosomal gene of an X-linked disease only modifies it.
		_, possible, impossible := r.statedDominance(w.gene, disease)
		if p := r.profileOf(w.gene, disease, unknown); (possible > 0 || impossible == 0) && w.contradiction(best, p) == "" {
			ratios[disease] = w.ratioUnder(best.account, p)
			most = max(most, ratios[disease])
		}
	}
	if most == 0 {
		return NoDisease, remark
	}
	// However like the query a disease is, one of another mode is not named beside a genotype.
	const fitsFrom = 0.1
	fitting := slices.DeleteFunc(slices.Clone(diseases), func(d int32) bool { return ratios[d] < fitsFrom*most })
	fit := func(disease int32) float64 { return x.weightOf(disease) * ratios[disease] }
	matching = slices.MaxFunc(fitting, func(a, b int32) int { return cmp.Compare(fit(a), fit(b)) })
	if x.weightOf(bySigns) > 2*x.weightOf(matching) {
		reasons.say("%s is more like the query, but this genotype fits the inheritance and mechanism of %s better.",
			name(bySigns), name(matching))
	} else if len(diseases) > 1 {
		reasons.say("Of the gene's diseases, %s best fits the query and this genotype.", name(matching))
	}
	return matching, remark
}

// contradiction says why a single allele cannot cause a disease, or nothing.
func (w *weigher) contradiction(best reading, p profile) string {
	from := w.family.cameFrom(best.first)
	switch {
	case best.hypothesis.needsTwo || p.dominance < 0.5:
		return ""
	case isLoss(best.first.class) && p.truncating == neverTruncating:
		return "truncating, unlike the disease's known alleles"
	case from != "" && isSilenced(parent{role: from}, p.active):
		return "on the " + from + "'s copy, which imprinting silences"
	}
	return ""
}

// explainMechanism sets a single allele's class against the disease's known alleles.
func (w *weigher) explainMechanism(best reading, disease int32, unknown profile, reasons *why) {
	r := w.reference
	share := func(p profile) float64 { return hypothesis{truncating: p.truncating}.classShare(best.first.class) }
	known := r.catalog.Mechanism(catalog.Link{Disease: disease, Gene: w.gene}).String()
	if known != "" && !best.hypothesis.needsTwo {
		reasons.times(share(r.profileOf(w.gene, disease, unknown))/share(unknown), r.catalog.Diseases[disease].Name, ": ", known)
	}
}

func (w *weigher) ratioUnder(c account, p profile) float64 {
	single := hypothesis{truncating: p.truncating, active: p.active}
	return p.dominance*w.ratio(c, single, nil) + (1-p.dominance)*w.ratio(c, hypothesis{needsTwo: true, active: p.active}, nil)
}

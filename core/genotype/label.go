package genotype

import "phenoweave/core/variant"

// label says an account in a few words.
func (f *family) label(c account) string {
	a := c.first
	switch c.mode {
	case DeNovo:
		return "De novo"
	case Homozygous:
		for _, p := range a.sources {
			if a.sureDose(p.sample) == none {
				return "Homozygous, though the " + p.role + " is no carrier"
			}
		}
		return "Homozygous"
	case CompoundHeterozygous:
		return f.pairLabel(a, c.second)
	case SingleAllele:
		return "Single allele" + originText(a)
	case Mitochondrial:
		return "Mitochondrial" + originText(a)
	case XLinked, YLinked:
		if a.isMixed() {
			return "Heterozygous in a male" + originText(a)
		}
		return "Hemizygous" + originText(a)
	}
	if a.Zygosity == "" || a.Zygosity == variant.NotCalled {
		return "Zygosity unknown"
	}
	return "Heterozygous" + originText(a)
}

func (f *family) pairLabel(a, b *allele) string {
	switch {
	case f.phase(a, b) == inTrans:
		return "Compound heterozygous"
	case a.isDeNovo() || b.isDeNovo():
		return "Two heterozygous variants, one de novo"
	}
	return "Two heterozygous variants, phase unknown"
}

// originText goes on from a label.
func originText(a *allele) string {
	if a.isDeNovo() {
		return ", de novo"
	} else if a.pattern == seemsNew {
		return ", perhaps de novo (" + a.deNovoDoubt() + ")"
	}
	var carriers, others []parent
	for _, p := range a.sources {
		if a.in(p) >= some {
			carriers = append(carriers, p)
		} else if a.sureDose(p.sample) == none {
			others = append(others, p)
		}
	}
	switch {
	case len(carriers) == 2:
		return ", in both parents"
	case len(carriers) == 1:
		return ", from " + carriers[0].title()
	case len(others) == 1:
		return ", not from the " + others[0].role
	}
	return ""
}

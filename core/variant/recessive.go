package variant

import (
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/internal/lists"
)

// Some recessive alleles are common: sickle cell is at 10% in Africa, and GJB2's V37I at 8% in East Asia.
// Above mostRecessive, a verdict of pathogenic is a stray one.
const mostRecessive = 0.2

// A contender is a pathogenic allele that is too common to stay, unless it completes a recessive genotype.
type contender struct {
	gene    string
	variant api.Variant
}

// IsPathogenic says that ClinVar's verdict is pathogenic or likely pathogenic.
func IsPathogenic(v *api.Variant) bool {
	return v.ClinVar == "pathogenic" || v.ClinVar == "likely pathogenic"
}

// MayBePathogenic also takes a conflicting verdict where no fewer submitters say pathogenic than benign.
func MayBePathogenic(v *api.Variant) bool {
	return IsPathogenic(v) || v.Submissions != nil && favoursPathogenic(*v.Submissions)
}

func (d *rarity) mayBePathogenic() bool {
	return d.clinVar.MayBePathogenic() || favoursPathogenic(d.submissions)
}

func favoursPathogenic(s api.Submissions) bool { return s.Pathogenic > 0 && s.Pathogenic >= s.Benign }

// settleContenders waits until each gene's other variants are known.
func (f *filter) settleContenders() {
	byGene := map[string][]api.Variant{}
	for _, c := range f.contenders {
		if len(byGene[c.gene]) < mostPerGene {
			byGene[c.gene] = append(byGene[c.gene], c.variant)
		}
	}
	var kept []contender
	isCounted := map[string]bool{}
	for _, c := range f.contenders {
		v := &c.variant
		isPartner := func(other api.Variant) bool { return f.mayBeInTrans(v, &other) }
		hasPartner := slices.ContainsFunc(f.kept.genes[c.gene], isPartner) || slices.ContainsFunc(byGene[c.gene], isPartner)
		if hasPartner || DoseOf(lists.At(v.Calls, 0).GT) == All {
			kept = append(kept, c)
			continue
		}
		removed := removal(frequencyStep, c.gene, *v)
		if removed.Reason += " without a second allele"; f.traces[c.gene] != nil {
			f.trace(removed)
		}
		if (v.Submissions == nil || v.Submissions.Benign == 0) && len(f.result.Pathogenic) < mostNamed && !isCounted[v.Key] {
			f.result.Pathogenic, isCounted[v.Key] = append(f.result.Pathogenic, removed), true
		}
	}
	clear(isCounted)
	for _, c := range kept {
		f.kept.add(c.gene, &c.variant)
		isCounted[c.variant.Key] = true
	}
	f.result.Steps[frequencyStep].Left += len(isCounted)
}

// mayBeInTrans is false for two of the patient's alleles that one parent has and the other lacks, or that were phased together.
func (f *filter) mayBeInTrans(a, b *api.Variant) bool {
	first, second := lists.At(a.Calls, 0), lists.At(b.Calls, 0)
	isPhased := first.GT == "0|1" || first.GT == "1|0"
	if a.Key == b.Key || DoseOf(second.GT) == None || isPhased && first.GT == second.GT && first.PhaseSet == second.PhaseSet {
		return false
	}
	origin := func(v *api.Variant) [2]Dose {
		return [...]Dose{min(Some, DoseOf(lists.At(v.Calls, f.father).GT)), min(Some, DoseOf(lists.At(v.Calls, f.mother).GT))}
	}
	from := origin(a)
	return from != origin(b) || from != [...]Dose{Some, None} && from != [...]Dose{None, Some}
}

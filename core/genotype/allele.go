package genotype

import (
	"cmp"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/internal/lists"
	"phenoweave/core/variant"
)

// allele is one of the patient's variants in one gene.
type allele struct {
	*api.Variant
	class  variant.Class
	rarity rarity
	where  variant.Compartment
	// doses follow the family's members. sureDoses take a relative's doubtful call as no call.
	doses, sureDoses []dose
	// sources are the parents from whom the patient could have it.
	sources []parent
	// calledSources counts those whose calls bear on its pattern.
	calledSources int
	pattern       pattern
	// weakness says what speaks against the patient's call, and thinness why it rests on too little. Either may be empty.
	weakness, thinness string
	// isDisomic says that both copies of its place came from one parent.
	isDisomic bool
	// isThin says that the calls that give its pattern rest on too little.
	isThin bool
	// rates are set once the background is whole.
	rates chanceRates
}

// A pattern is how an allele shows in the patient and the parents.
type pattern uint8

const (
	// inherited is one copy, which at most one parent is seen to have.
	inherited pattern = iota
	// unsourced is one copy that one parent lacks, while the other was not called.
	unsourced
	// seemsNew was looked for in all its possible sources, and not found.
	seemsNew
	// widespread is one copy of which the parents have two or more.
	widespread
	// The patterns from here on are of two copies.
	homozygous
	homozygousInParent
	// homozygousAlone has a parent who is no carrier.
	homozygousAlone
	// autozygous lies in a run of homozygosity.
	autozygous
	patterns
)

func (e *Evidence) newAllele(v *api.Variant, gene int32) allele {
	a := allele{Variant: v, class: classOf(v), rarity: rarityOf(v, e.hasIDs), doses: dosesOf(v, len(e.family.members))}
	a.where = variant.CompartmentOf(v.Chromosome, v.Position, e.vcf.Assembly)
	own := &e.reference.catalog.Genes[gene]
	// A translocation's record may be on the other chromosome than the gene.
	if variant.IsBreakpoint(v) && len(own.Loci) > 0 {
		a.where = variant.CompartmentOf(own.Loci[0].Chromosome, own.Loci[0].Start, e.reference.catalog.Assembly)
	}
	if a.class == variant.NonCodingExon && !own.NonCoding {
		a.class = variant.Mild
	}
	a.sources, a.isDisomic = e.family.sourcesOf(&a), e.genome.isDisomic(v)
	a.pattern, a.weakness, a.thinness = e.patternOf(&a), e.weaknessOf(&a), thinness(lists.At(a.Calls, 0))
	a.sureDoses, a.isThin = slices.Clone(a.doses), a.thinness != ""
	for sample := 1; sample < len(a.doses); sample++ {
		if a.doubt(sample) != "" {
			a.sureDoses[sample] = uncalled
		}
	}
	for _, p := range a.sources {
		if a.in(p) != uncalled {
			a.calledSources, a.isThin = a.calledSources+1, a.isThin || a.sureDose(p.sample) == uncalled
		}
	}
	return a
}

func dosesOf(v *api.Variant, members int) []dose {
	doses := make([]dose, members)
	for i, call := range v.Calls[:min(len(v.Calls), members)] {
		doses[i] = variant.DoseOf(call.GT)
	}
	switch {
	case doses[0] != uncalled:
	case v.Zygosity == "homozygous" || v.Zygosity == "hemizygous":
		doses[0] = all
	case v.Zygosity == variant.NotCarried || v.Zygosity == variant.NotCalled && v.End == 0:
		doses[0] = none
	default:
		doses[0] = some
	}
	return doses
}

func (e *Evidence) patternOf(a *allele) pattern {
	var counts [all + 1]int
	for _, p := range a.sources {
		counts[a.in(p)]++
	}
	isTwoCopies := a.doses[0] == all && !a.isHaploid()
	switch {
	case isTwoCopies && counts[all] > 0:
		return homozygousInParent
	case isTwoCopies && e.genome.isAutozygous(a.Variant):
		return autozygous
	case isTwoCopies && counts[none] > 0:
		return homozygousAlone
	case isTwoCopies:
		return homozygous
	case counts[none] == len(a.sources):
		return seemsNew
	case counts[some] > 1 || counts[all] > 0 && a.where == variant.Autosome:
		return widespread
	case counts[none] > 0 && counts[uncalled] > 0:
		return unsourced
	}
	return inherited
}

func (e *Evidence) weaknessOf(a *allele) string {
	switch own := weakness(lists.At(a.Calls, 0), a.where); {
	case a.Filter != "":
		return "a failed filter"
	case own != "":
		return own
	case a.where != variant.Mitochondrion && e.siteNorm.isLow(a.Variant):
		return "a low QUAL"
	}
	return ""
}

func (a *allele) in(p parent) dose { return lists.At(a.doses, p.sample) }

// isHaploid says that the patient has one copy of its place.
func (a *allele) isHaploid() bool { return len(a.sources) == 1 }

// isMixed says that the patient has the allele beside another. A half call does not show that, nor
// does a duplication or a breakend, which callers write as 0/1 on a lone X too.
func (a *allele) isMixed() bool {
	return a.doses[0] == some && a.Zygosity != variant.HalfCalled && a.class != variant.Gain && !variant.IsBreakpoint(a.Variant)
}

func (a *allele) hasParentsCalled() bool { return a.calledSources == len(a.sources) }

// isUncommon says that it counts towards its gene's noise: it may alter the protein, and is not known to be common.
func (a *allele) isUncommon() bool {
	return a.class >= variant.UnplacedInGene && a.rarity != uncommon && a.rarity != common && a.rarity != listed
}

// doubt says why a member's call cannot be relied on, or nothing.
func (a *allele) doubt(sample int) string {
	call := lists.At(a.Calls, sample)
	switch {
	case sample == 0:
		return cmp.Or(a.thinness, a.weakness)
	// A merge of single samples' files fills the gaps with 0/0.
	case lists.At(a.doses, sample) == none && !hasFigures(call) && hasFigures(lists.At(a.Calls, 0)):
		return "no reads shown"
	}
	return cmp.Or(thinness(call), weakness(call, a.where))
}

// deNovoDoubt names a call that is too poor to prove the allele new.
func (a *allele) deNovoDoubt() string {
	for _, p := range append(slices.Clip(a.sources), parent{role: api.PatientRole}) {
		if doubt := a.doubt(p.sample); doubt != "" {
			return doubt + " in the " + p.role
		}
	}
	return ""
}

func (a *allele) isDeNovo() bool { return a.pattern == seemsNew && a.deNovoDoubt() == "" }

func (a *allele) sureDose(sample int) dose { return lists.At(a.sureDoses, sample) }

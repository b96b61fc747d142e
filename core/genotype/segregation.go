package genotype

import (
	"slices"

	"phenoweave/core/api"
)

// Segregation is what a family's sound calls show of one of the patient's variants.
type Segregation struct {
	// HasParents says that everyone who could have passed it on was called.
	HasParents bool
	// IsDeNovo says that they all lack it. Doubt names a call that is too poor to show that.
	IsDeNovo bool
	Doubt    string
	// AreParentsConfirmed and AreParentsDoubted rest on the calls throughout the genome. A small file shows neither.
	AreParentsConfirmed, AreParentsDoubted bool
	HasAffectedParent                      bool
	IsHomozygous, IsHemizygous             bool
	// Partners are the patient's other heterozygous variants of the gene that may be on its other copy.
	Partners []Partner
	// With and Without count the affected relatives who have the allele, and who lack it. BothWith and BothWithout
	// do so for the patient's two alleles.
	With, Without, BothWith, BothWithout int
}

// Partner is a second allele.
type Partner struct {
	*api.Variant
	InTrans bool
}

// Segregation is zero for a variant that the gene does not have.
func (e *Evidence) Segregation(gene int32, key string) (s Segregation) {
	if e.genes[gene] == nil {
		return s
	}
	alleles := e.genes[gene].alleles
	at := slices.IndexFunc(alleles, func(a allele) bool { return a.Key == key })
	if at < 0 || alleles[at].doses[0] == none {
		return s
	}
	a, f := &alleles[at], e.family
	s.HasParents, s.IsDeNovo = a.hasParentsCalled(), a.isDeNovo()
	if a.pattern == seemsNew {
		s.Doubt = a.deNovoDoubt()
	}
	s.AreParentsConfirmed = s.HasParents
	for _, p := range a.sources {
		shared := sharingOf(f.checks, 0, p.sample)
		s.AreParentsDoubted = s.AreParentsDoubted || shared.contradiction() != ""
		s.AreParentsConfirmed = s.AreParentsConfirmed && shared.isTelling() && !s.AreParentsDoubted
		s.HasAffectedParent = s.HasAffectedParent || p.status == api.Affected
	}
	s.IsHemizygous = a.isHaploid() && !a.isMixed()
	s.IsHomozygous = !a.isHaploid() && a.doses[0] == all
	s.With, s.Without = f.countAffected(account{mode: Dominant, first: a})
	if s.IsHomozygous {
		s.BothWith, s.BothWithout = f.countAffected(account{mode: Homozygous, first: a})
	}
	for i := range alleles {
		b := &alleles[i]
		if phase := f.phase(a, b); a.doses[0] == some && b.doses[0] == some && (phase == inTrans || phase == unphased) {
			s.Partners = append(s.Partners, Partner{b.Variant, phase == inTrans})
			if with, without := f.countAffected(account{CompoundHeterozygous, a, b}); len(s.Partners) == 1 || with > s.BothWith {
				s.BothWith, s.BothWithout = with, without
			}
		}
	}
	return s
}

func (f *family) countAffected(c account) (with, without int) {
	for i := 1; i < len(f.members); i++ {
		switch has, isKnown := f.hasGenotype(c, i); {
		case f.members[i].Role == "" || f.members[i].Status != api.Affected || !isKnown:
		case has:
			with++
		default:
			without++
		}
	}
	return with, without
}

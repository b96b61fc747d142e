package acmg

import (
	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/genotype"
	"phenoweave/core/variant"
)

// isRecessive lets the genotype choose, for a disease that can be inherited either way.
func (f Facts) isRecessive() bool {
	hasNoOtherAllele := f.Family.IsHomozygous || f.Family.IsHemizygous || len(f.Family.Partners) > 0
	return f.Disease.IsRecessive && (!f.Disease.IsDominant || hasNoOtherAllele)
}

var fitWords = map[Fit]string{
	Specific:      "The signs are highly specific for the gene.",
	Consistent:    "The signs are consistent with the gene, but not highly specific.",
	Heterogeneous: "The signs are consistent with the gene, but also with very many others.",
}

// confirmedDeNovo is PS2.
func confirmedDeNovo(f Facts) result {
	found := deNovo(f)
	if found.outcome == api.Met && !f.Family.AreParentsConfirmed {
		return notAssessed("The file has too few calls to confirm parentage, so see PM6.")
	}
	return found
}

// assumedDeNovo is PM6, which is worth half as much.
func assumedDeNovo(f Facts) result {
	found := deNovo(f)
	switch {
	case found.outcome != api.Met:
		return found
	case f.Family.AreParentsConfirmed:
		return notMet("PS2 counts it.")
	case found.points == supporting:
		return notMet("It is de novo, but earns under one point while parentage is only assumed. %s", fitWords[f.Disease.Fit])
	}
	return met(found.points/2, "It is de novo, with parentage assumed. %s", fitWords[f.Disease.Fit])
}

func deNovo(f Facts) result {
	switch s := f.Family; {
	// A report is passed on, so a doubt about parentage reads as missing calls do.
	case !s.HasParents || s.AreParentsDoubted:
		return notAssessed("The family's calls cannot show whether it is de novo.")
	case s.Doubt != "":
		return notAssessed("It may be de novo, but there is %s.", s.Doubt)
	case !s.IsDeNovo:
		return notMet("It is not de novo.")
	case s.HasAffectedParent:
		return notMet("It is de novo, but a parent is affected.")
	case f.isRecessive() && !s.IsHemizygous && len(s.Partners) == 0:
		return notMet("It is de novo, but the disease is recessive and there is no second allele.")
	case f.Disease.Fit == NoSigns:
		return notAssessed("It is de novo, but there are no signs to set against the disease.")
	case f.Disease.Fit == Inconsistent:
		return notMet("It is de novo, but the signs do not fit the disease.")
	}
	points := map[Fit]int{Specific: strong, Consistent: moderate, Heterogeneous: supporting}[f.Disease.Fit]
	return met(points, "It is de novo, and the calls confirm parentage. %s", fitWords[f.Disease.Fit])
}

// inTrans is PM3, by ClinGen's points for one patient.
func inTrans(f Facts) result {
	v := f.Variant
	best := bestPartner(f.Family)
	switch {
	case !f.Disease.IsRecessive && !f.Disease.IsDominant:
		return notAssessed("The disease's inheritance is not stated.")
	case !f.Disease.IsRecessive:
		return notMet("The disease is not recessive.")
	case best.outcome != api.Met || variant.IsPathogenic(v):
		return best
	case f.Disease.Fit == Inconsistent:
		return notMet("The signs do not fit the disease.")
	case rarity(f).outcome == api.NotAssessed:
		return notAssessed("It must be rare, and that is not known.")
	case rarity(f).outcome == api.NotMet:
		return notMet("It is too common for a second allele to count.")
	}
	return best
}

func bestPartner(s genotype.Segregation) result {
	if s.IsHomozygous {
		return met(supporting, "The patient is homozygous.")
	}
	best := notMet("The patient has no second allele that ClinVar calls pathogenic.")
	for _, partner := range s.Partners {
		name := genotype.Words(partner.Variant).Name
		switch {
		case partner.InTrans && variant.IsPathogenic(partner.Variant):
			return met(moderate, "It is in trans with %s, which ClinVar calls %s.", name, partner.ClinVar)
		case partner.ClinVar == "pathogenic":
			best = met(supporting, "The patient also has the pathogenic %s, in unknown phase.", name)
		}
	}
	return best
}

// cosegregation is PP1. Each affected relative with the genotype gives a point, or two in a recessive disease.
func cosegregation(f Facts) result {
	with, without, each := f.Family.With, f.Family.Without, 1
	if f.isRecessive() && !f.Family.IsHemizygous {
		with, without, each = f.Family.BothWith, f.Family.BothWithout, 2
	}
	switch {
	case without > 0:
		return notMet("The genotype is missing in %s.", wording.Count(without, "affected relative"))
	case with == 0:
		return notAssessed("No other affected relative was called.")
	}
	points := min(with*each, strong)
	if points == 3 {
		points = moderate
	}
	return met(points, "The genotype is also in %s.", wording.Count(with, "affected relative"))
}

// specificSigns is PP4.
func specificSigns(f Facts) result {
	switch f.Disease.Fit {
	case NoSigns:
		return notAssessed("The case has no signs.")
	case Specific:
		return met(supporting, "By the signs alone, a disease of this gene is likelier than all others together.")
	}
	return notMet("The signs are not highly specific for the gene.")
}

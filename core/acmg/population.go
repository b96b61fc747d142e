package acmg

import (
	"phenoweave/core/format/wording"
	"phenoweave/core/variant"
)

// The guidelines fix only BA1's limit. The others are round figures of expert panels, and a disease may need its own.
const (
	rareDominant, rareRecessive     = 1e-5, 1e-4
	commonDominant, commonRecessive = 0.001, 0.01
	commonForAny                    = 0.05
)

const noFrequency = "No population frequency is known for it."

// rarity is PM2, which ClinGen counts as supporting.
func rarity(f Facts) result {
	v, limit := f.Variant, rareDominant
	if f.isRecessive() {
		limit = rareRecessive
	}
	switch {
	case v.Frequency == nil && v.RarerThan == 0:
		return notAssessed(noFrequency)
	case v.Frequency == nil && v.RarerThan > rareRecessive:
		return notAssessed("It is not among the alleles of %s or more, which does not show that it is very rare.", wording.Percent(v.RarerThan))
	case v.Frequency == nil || *v.Frequency == 0:
		return met(supporting, "It is absent from the populations.")
	case *v.Frequency <= limit:
		return met(supporting, "Its frequency of %s is no more than %s.", wording.Percent(*v.Frequency), wording.Percent(limit))
	}
	return notMet("Its frequency of %s is over %s.", wording.Percent(*v.Frequency), wording.Percent(limit))
}

// tooCommonForAny is BA1.
func tooCommonForAny(f Facts) result { return f.commonerThan(commonForAny, veryStrong) }

// tooCommonForDisease is BS1.
func tooCommonForDisease(f Facts) result {
	if tooCommonForAny(f).points > 0 {
		return notMet("BA1 counts its frequency.")
	}
	if f.Disease.IsDominant && !f.Disease.IsRecessive {
		return f.commonerThan(commonDominant, strong)
	}
	return f.commonerThan(commonRecessive, strong)
}

func (f Facts) commonerThan(limit float64, points int) result {
	switch v := f.Variant; {
	case v.Frequency == nil && v.RarerThan == 0:
		return notAssessed(noFrequency)
	case v.Frequency == nil || *v.Frequency <= limit:
		return notMet("Its frequency is not over %s.", wording.Percent(limit))
	case variant.MayBePathogenic(v):
		return notMet("Its frequency is %s, but it is a known pathogenic allele.", wording.Percent(*v.Frequency))
	default:
		return met(points, "Its frequency of %s is over %s.", wording.Percent(*v.Frequency), wording.Percent(limit))
	}
}

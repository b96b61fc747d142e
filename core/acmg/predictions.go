package acmg

import (
	"phenoweave/core/genotype"
	"phenoweave/core/variant"
)

// proteinLength is PM4.
func proteinLength(f Facts) result {
	const codon, check = 3, "Repeats are not known here: check that it lies in none."
	change := len(f.Variant.Alt) - len(f.Variant.Ref)
	switch {
	case f.isUnannotated():
		return notAssessed(unannotated)
	case nullVariant(f).points > 0:
		return notMet("PVS1 counts its effect.")
	case f.has("stop_lost"):
		return met(moderate, "It removes the stop codon.")
	case !f.has("inframe"):
		return notMet("It is no in-frame insertion or deletion.")
	case max(change, -change) <= codon:
		return met(supporting, "It adds or removes one amino acid. %s", check)
	}
	return met(moderate, "It changes the protein's length in frame. %s", check)
}

// noSplicingTo is ClinGen's limit for SpliceAI, as variant.SplicingFrom is (Walker and others 2023).
const noSplicingTo = 0.1

// predictedHarmful is PP3.
func predictedHarmful(f Facts) result {
	found, points := f.predicted()
	if points > 0 {
		return met(points, "%s", found.reason)
	}
	return found
}

// predictedHarmless is BP4.
func predictedHarmless(f Facts) result {
	found, points := f.predicted()
	if points < 0 {
		return met(-points, "%s", found.reason)
	}
	return found
}

// predicted gives signed points, and the result of a criterion that they do not meet. Only one tool counts.
func (f Facts) predicted() (unmet result, points int) {
	v := f.Variant
	splicing, hasSplicing := v.Predictions[variant.SpliceAI]
	tool, points := genotype.MissensePoints(v)
	isMissense := f.has("missense")
	switch {
	case f.isNull():
		return notMet("Predictors do not count for a null variant."), 0
	case hasSplicing && splicing >= variant.SplicingFrom && (!isMissense || points < supporting):
		return notMet("SpliceAI scores it %g.", splicing), supporting
	case isMissense && tool != "":
		return notMet("%s scores it %g.", tool, v.Predictions[tool]), points
	case isMissense || !hasSplicing || f.isUnannotated() || f.has("inframe", "stop_lost"):
		return notAssessed("The file has no calibrated predictor's score for such a variant."), 0
	case splicing <= noSplicingTo:
		return notMet("SpliceAI scores it %g.", splicing), -supporting
	}
	return notMet("SpliceAI scores it %g.", splicing), 0
}

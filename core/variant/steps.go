package variant

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/internal/lists"
)

// A step removes variants. Those before limitStep are filters, in the order in which they apply.
type step uint8

const (
	passStep step = iota
	genotypeStep
	// qualityStep is there only when the user sets a threshold.
	qualityStep
	impactStep
	frequencyStep
	// limitStep leaves out a crowded gene's mildest variants.
	limitStep
	inheritanceStep
)

var steps = []api.FilterStep{
	{ID: "pass", Label: "Passed the caller's filters"},
	{ID: "genotype", Label: "Carried by the patient"},
	{ID: "quality"},
	{ID: "impact", Label: "May alter a gene's product, or known to be pathogenic"},
	{ID: "frequency"},
	{ID: "limit", Label: "Among their gene's most damaging"},
	{ID: "inheritance", Label: "Fit the mode of inheritance"},
}

// InheritanceStep is the step that a mode of inheritance adds to the filters.
var InheritanceStep = steps[inheritanceStep]

const (
	rareBelow           = 0.01
	pathogenicRareBelow = 0.05
)

func skips(filter api.VariantFilter, s step) bool {
	return slices.ContainsFunc(filter.Skip, func(id string) bool { return strings.EqualFold(id, steps[s].ID) })
}

// stepsOf checks a filter, and words its steps.
func stepsOf(filter api.VariantFilter) ([]api.FilterStep, error) {
	own := slices.Clone(steps[:limitStep])
	for _, id := range filter.Skip {
		at := slices.IndexFunc(own, func(s api.FilterStep) bool { return strings.EqualFold(s.ID, id) })
		if at < 0 {
			const message = "%s is not a variant filter: they are pass, genotype, impact and frequency"
			return nil, api.Errorf(api.BadInput, message, wording.Quote(id))
		}
		own[at].Skipped = true
	}
	if !(filter.MaxFrequency >= 0 && filter.MaxFrequency <= 1) {
		const message = "the highest frequency is a share from 0 to 1, such as 0.001 for 0.1%%, and not %v"
		return nil, api.Errorf(api.BadInput, message, filter.MaxFrequency)
	}
	if filter.MinQuality < 0 || filter.MinDepth < 0 {
		return nil, api.Errorf(api.BadInput, "the least quality and depth of a call cannot be negative")
	}
	below := cmp.Or(filter.MaxFrequency, rareBelow)
	own[frequencyStep].Label = "Under " + wording.Percent(below) + " in large populations"
	if below < pathogenicRareBelow {
		own[frequencyStep].Label += ", or " + wording.Percent(pathogenicRareBelow) + " if pathogenic"
	}
	var least []string
	if filter.MinQuality > 0 {
		least = append(least, fmt.Sprint("a quality of ", filter.MinQuality))
	}
	if filter.MinDepth > 0 {
		least = append(least, fmt.Sprint("a depth of ", filter.MinDepth))
	}
	if least != nil {
		own[qualityStep].Label = "Called with at least " + strings.Join(least, " and ")
	}
	return own, nil
}

func removal(s step, gene string, v api.Variant) api.RemovedVariant {
	return api.RemovedVariant{Variant: v, Gene: gene, Step: steps[s].ID, Reason: reasonFor(s, &v)}
}

// reasonFor says in a few words why a step removed a variant.
func reasonFor(s step, v *api.Variant) string {
	patient := lists.At(v.Calls, 0)
	switch {
	case s == passStep:
		return "failed the caller's filter " + cmp.Or(v.Filter, patient.Filter)
	case s == genotypeStep && DoseOf(patient.GT) == Uncalled:
		return "not called in the patient"
	case s == genotypeStep:
		return "not carried by the patient"
	case s == qualityStep:
		return "the patient's call is under your least quality or depth"
	case s == impactStep:
		return "mild consequence (" + inWords.Replace(v.Consequence) + ")"
	case s == frequencyStep && v.Frequency != nil:
		return "too common (" + wording.Percent(*v.Frequency) + ")"
	}
	return "not among the gene's most damaging variants"
}

// NothingLeft says which step removed the last of a file's variants.
func NothingLeft(v *api.VCF) error {
	before, start := v.Total, "no variant of "+nameOf(v.Name)+" is left to rank"
	if before == 0 {
		return api.Errorf(api.BadInput, "%s: neither %s nor a relative has one", start, wording.Quote(v.Sample))
	}
	for _, s := range v.Steps {
		if s.Left == 0 {
			return api.Errorf(api.BadInput, "%s: the %s step (%s) removed the last %s. Switch that step off to see them",
				start, s.ID, strings.ToLower(s.Label), wording.Count(before, "variant"))
		}
		before = s.Left
	}
	return api.Errorf(api.BadInput, "%s: none of the %s that passed the filters is in a gene of this bundle",
		start, wording.Count(before, "variant"))
}

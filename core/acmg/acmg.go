// Package acmg suggests the ACMG/AMP criteria that a VCF and the bundle can support, and counts them in ClinGen's
// points. docs/shortlist.md has each rule and its source.
package acmg

import (
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/format/wording"
	"phenoweave/core/genome"
	"phenoweave/core/genotype"
	"phenoweave/core/variant"
)

// Facts are all that is known of one variant in one gene.
type Facts struct {
	Variant *api.Variant
	Family  genotype.Segregation
	// Disease is nil for a gene with no established one.
	Disease *Disease
	// Transcript is the gene's main one, and is nil where that or the assembly is not known.
	Transcript *genome.Transcript
}

// Disease is the one that a variant is judged for.
type Disease struct {
	// Both are false when its inheritance is not stated.
	IsDominant, IsRecessive bool
	Mechanism               catalog.Mechanism
	Fit                     Fit
}

// Fit says how the patient's signs bear on a gene's disease. The tiers are those of ClinGen's rule for de novo variants.
type Fit int

// From the worst fit to the best.
const (
	NoSigns Fit = iota
	Inconsistent
	// Heterogeneous signs are consistent with the disease, and with very many others.
	Heterogeneous
	Consistent
	Specific
)

// The points of each strength (Tavtigian and others 2020).
const (
	supporting, moderate, strong, veryStrong = 1, 2, 4, 8
)

var strengthNames = map[int]string{
	supporting: "Supporting", moderate: "Moderate", moderate + supporting: "3 points", strong: "Strong", veryStrong: "Very Strong",
}

type rule struct {
	code string
	// points are those of the code's own strength.
	points int
	assess func(Facts) result
}

var rules = []rule{
	{"PVS1", veryStrong, nullVariant}, {"PS2", strong, confirmedDeNovo}, {"PM6", moderate, assumedDeNovo},
	{"PM2", moderate, rarity}, {"PM3", moderate, inTrans}, {"PM4", moderate, proteinLength},
	{"PP1", supporting, cosegregation}, {"PP3", supporting, predictedHarmful}, {"PP4", supporting, specificSigns},
	{"BA1", -veryStrong, tooCommonForAny}, {"BS1", -strong, tooCommonForDisease}, {"BP4", -supporting, predictedHarmless},
}

const unassessed = "PS1, PM1, PM5, PP2, BP1, BP3 and BP7 need a map of the protein or its sequence; PS3, BS3, PS4 and BS2 need studies " +
	"and counts of patients; BS4, BP2 and BP5 need a judgement of the family. ClinGen has withdrawn PP5 and BP6."

// A result has the size of its points, which the rule gives a sign.
type result struct {
	outcome api.Outcome
	points  int
	reason  string
}

func met(points int, format string, args ...any) result {
	return result{api.Met, points, fmt.Sprintf(format, args...)}
}

func notMet(format string, args ...any) result {
	return result{api.NotMet, 0, fmt.Sprintf(format, args...)}
}

func notAssessed(format string, args ...any) result {
	return result{api.NotAssessed, 0, fmt.Sprintf(format, args...)}
}

// Assess suggests each criterion. The user's points, by code, stand in place of the suggestion's.
func Assess(f Facts, changed map[string]int) api.ACMG {
	if reason := f.whyNoClass(); reason != "" {
		return api.ACMG{Summary: "No class: " + reason + "." + clinVarText(f.Variant)}
	}
	count := api.ACMG{Unassessed: unassessed}
	standsAlone := false
	for _, r := range rules {
		criterion := r.criterion(r.assess(f), changed)
		count.Criteria, count.Points = append(count.Criteria, criterion), count.Points+criterion.Points
		standsAlone = standsAlone || r.code == "BA1" && criterion.Outcome == api.Met
	}
	count.Class = classOf(count.Points)
	basis := wording.Count(count.Points, "point")
	if standsAlone {
		count.Class, basis = "benign", "BA1 alone"
	}
	count.Summary = fmt.Sprintf("Suggested: %s, by %s.%s", count.Class, basis, clinVarText(f.Variant))
	return count
}

func (f Facts) whyNoClass() string {
	v, class := f.Variant, variant.ClassOf(f.Variant)
	isStructural := v.End > 0 || variant.IsBreakpoint(v)
	switch {
	case f.Disease == nil:
		return "the gene has no established disease"
	case variant.CompartmentOf(v.Chromosome, v.Position, "") == variant.Mitochondrion:
		return "mitochondrial variants have guidelines of their own"
	case class == variant.Expansion || class == variant.UnknownRepeat:
		return "a repeat is judged by its length"
	case isStructural && !f.has("transcript_ablation", "exon_loss"):
		return "structural variants other than deletions of exons have guidelines of their own"
	}
	return ""
}

// has reports any of some consequences.
func (f Facts) has(terms ...string) bool {
	return slices.ContainsFunc(terms, func(term string) bool { return strings.Contains(f.Variant.Consequence+"&", term) })
}

func clinVarText(v *api.Variant) string {
	if v.ClinVar == "" {
		return ""
	}
	return " " + strings.Replace(genotype.Words(v).ClinVar, " ", ": ", 1) + "."
}

func (r rule) criterion(suggested result, changed map[string]int) api.Criterion {
	c := api.Criterion{Code: r.code, Label: r.code, Outcome: suggested.outcome, Reason: suggested.reason, Strengths: r.strengths()}
	if c.Points = suggested.points; r.points < 0 {
		c.Points = -c.Points
	}
	if points, isSet := changed[r.code]; isSet {
		if c.Points, c.IsChanged, c.Outcome = points, true, api.Met; points == 0 {
			c.Outcome = api.NotMet
		}
	}
	if c.Points != 0 && c.Points != r.points {
		c.Label += "_" + strings.ReplaceAll(strengthNames[max(c.Points, -c.Points)], " ", "")
	}
	return c
}

func (r rule) strengths() []api.Strength {
	if r.code == "BA1" {
		return []api.Strength{{Points: r.points, Name: "Stand-alone"}}
	}
	var all []api.Strength
	for _, points := range []int{supporting, moderate, strong, veryStrong} {
		name := strengthNames[points]
		if r.points < 0 {
			points = -points
		}
		all = append(all, api.Strength{Points: points, Name: name})
	}
	return all
}

// CheckPoints refuses points that no criterion can have.
func CheckPoints(changed map[string]int) error {
	for code, points := range changed {
		at := slices.IndexFunc(rules, func(r rule) bool { return r.code == code })
		hasPoints := func(s api.Strength) bool { return s.Points == points }
		if at < 0 || points != 0 && !slices.ContainsFunc(rules[at].strengths(), hasPoints) {
			return api.Errorf(api.BadInput, "the criterion %s cannot have %d points", wording.Quote(code), points)
		}
	}
	return nil
}

func classOf(points int) string {
	switch {
	case points >= 10:
		return "pathogenic"
	case points >= 6:
		return "likely pathogenic"
	case points >= 0:
		return "uncertain significance"
	case points >= -6:
		return "likely benign"
	}
	return "benign"
}

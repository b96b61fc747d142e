package genotype

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/variant"
)

// mostNamed bounds the removed pathogenic alleles that a report lists.
const mostNamed = 200

// Members follow each variant's calls.
func (e *Evidence) Members() []api.Member {
	members := make([]api.Member, len(e.family.members))
	for i, m := range e.family.members {
		members[i] = m.Member
	}
	return members
}

// Report says how the VCF was used.
func (e *Evidence) Report() *api.ExomeReport {
	v := e.vcf
	report := &api.ExomeReport{
		Name: v.Name, Assembly: v.Assembly, Annotation: v.Annotation, HasFrequencies: v.HasFrequencies, Frequencies: v.Frequencies,
		Sample: v.Sample, Total: v.Total, Filter: v.Filter, Steps: slices.Clone(v.Steps), Notes: v.Notes, Members: e.Members(),
		Inheritance: e.mode, Warnings: e.warnings(), Findings: e.findings(), Pathogenic: slices.Clone(v.Pathogenic),
	}
	for i := range report.Pathogenic {
		report.Pathogenic[i].Words = Words(&report.Pathogenic[i].Variant)
	}
	if e.mode == "" {
		return report
	}
	step := variant.InheritanceStep
	step.Label, step.Left = step.Label+" ("+modeInWords(e.mode)+")", e.countFitting()
	report.Steps = append(report.Steps, step)
	isPathogenic := func(a allele) bool { return variant.IsPathogenic(a.Variant) }
	for _, gene := range slices.Sorted(maps.Keys(e.genes)) {
		if len(report.Pathogenic) < mostNamed && slices.ContainsFunc(e.genes[gene].alleles, isPathogenic) {
			_, misfits := e.Split(gene)
			named := slices.DeleteFunc(misfits, func(r api.RemovedVariant) bool { return !r.Words.Pathogenic })
			report.Pathogenic = append(report.Pathogenic, named...)
		}
	}
	return report
}

// countFitting counts the variants that take part in the query's mode.
func (e *Evidence) countFitting() int {
	fitting := map[variantKey]bool{}
	for gene, g := range e.genes {
		if !g.isKept {
			continue
		}
		for _, c := range e.weigher(gene).allowed() {
			fitting[keyOf(c.first.Variant)], fitting[keyOf(cmp.Or(c.second, c.first).Variant)] = true, true
		}
	}
	return len(fitting)
}

// CheckLeft fails when no gene is left to rank, and names the step that removed the last.
func (e *Evidence) CheckLeft() error {
	if len(e.genes) == 0 {
		return variant.NothingLeft(e.vcf)
	}
	for gene := range e.genes {
		if e.Keeps(gene) {
			return nil
		}
	}
	advice := "Choose another mode, or none"
	if e.mode == DeNovo && (e.family.father.sample < 0 || e.family.mother.sample < 0) {
		advice = "That needs both parents in the VCF and in the pedigree"
	}
	return api.Errorf(api.BadInput, "no variant of %s is left to rank: "+
		"the inheritance step removed the last ones, since none is %s "+
		"and fits who is affected. %s", cmp.Or(e.vcf.Name, "the VCF"), modeInWords(e.mode), advice)
}

// Notes say what of the family could not be used, and how far new mutations can be believed.
func (e *Evidence) Notes() (notes []string) {
	var outside []string
	for _, m := range e.family.members {
		if m.Role == "" {
			outside = append(outside, m.ID)
		}
	}
	if len(outside) > 0 {
		notes = append(notes, fmt.Sprintf("The calls of %s do not count, since no pedigree makes them the patient's kin.",
			wording.Examples(outside)))
	}
	if missing := e.family.uncalled; len(missing) > 0 {
		notes = append(notes, fmt.Sprintf("No calls were read for %s of the pedigree, so no variant can be shown to be de novo.",
			wording.Examples(missing)))
	}
	const mostTrue = 10
	if count := e.countDeNovo(); count > mostTrue {
		notes = append(notes, fmt.Sprintf("%s look de novo, where a child's genes have one or two, so each counts for less.",
			wording.Count(count, "variant")))
	}
	return notes
}

func (e *Evidence) countDeNovo() int {
	found := map[variantKey]bool{}
	for _, g := range e.genes {
		for i := range g.alleles {
			if a := &g.alleles[i]; a.doses[0] != none && a.class >= variant.SpliceRegion && a.isDeNovo() {
				found[keyOf(a.Variant)] = true
			}
		}
	}
	return len(found)
}

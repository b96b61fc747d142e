package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/genotype"
)

// VerdictText says a verdict in one paragraph.
func VerdictText(v *api.Verdict) string { return v.Headline + ". " + v.Text + " " + v.Assumption }

// VariantText describes a variant in a line. The members name its calls, and may be nil.
func VariantText(v api.Variant, members ...api.Member) string {
	place := fmt.Sprintf("%s:%d", v.Chromosome, v.Position)
	if v.End > v.Position {
		place += fmt.Sprintf("-%d", v.End)
	}
	parts := []string{place, genotype.AlleleText(&v), v.Zygosity, v.Consequence, v.Change}
	if v.Frequency != nil {
		parts = append(parts, "frequency "+number(*v.Frequency))
	}
	words := v.Words
	if words == nil {
		words = genotype.Words(&v)
	}
	parts = append(parts, words.ClinVar)
	for _, tool := range slices.Sorted(maps.Keys(v.Predictions)) {
		parts = append(parts, tool+" "+number(v.Predictions[tool]))
	}
	if len(words.Remarks) > 0 {
		parts = append(parts, "["+strings.Join(words.Remarks, ", ")+"]")
	}
	if len(members) > 1 && len(v.Calls) > 1 {
		parts = append(parts, "("+callsText(v, members)+")")
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func callsText(v api.Variant, members []api.Member) string {
	var calls []string
	for i, call := range v.Calls[:min(len(v.Calls), len(members))] {
		calls = append(calls, members[i].ID+" "+call.GT)
	}
	return strings.Join(calls, ", ")
}

func removedText(r api.RemovedVariant, members []api.Member) string {
	return fmt.Sprintf("%s: removed by the %s step, %s", VariantText(r.Variant, members...), r.Step, r.Reason)
}

func (r Result) members() []api.Member {
	if r.Ranking.Exome == nil {
		return nil
	}
	return r.Ranking.Exome.Members
}

// genotypeHeader follows the column of all a gene's variants, and describes the best one or two.
var genotypeHeader = strings.Fields("genotype mode genotype_ratio alleles consequence frequency clinvar calls matching_disease")

func genotypeCells(g *api.Genotype, members []api.Member) []string {
	if g == nil {
		return make([]string, len(genotypeHeader))
	}
	each := func(describe func(api.Variant) string) string {
		if texts := mapped(g.Variants, describe); strings.Join(texts, "") != "" {
			return strings.Join(mapped(texts, func(text string) string { return cmp.Or(text, ".") }), "; ")
		}
		return ""
	}
	disease := ""
	if g.Disease != nil {
		disease = DiseaseText(*g.Disease)
	}
	return []string{
		g.Label, g.Mode, number(g.Ratio),
		each(func(v api.Variant) string { return fmt.Sprintf("%s-%d-%s-%s", v.Chromosome, v.Position, v.Ref, v.Alt) }),
		each(func(v api.Variant) string { return strings.TrimSpace(v.Consequence + " " + v.Change) }),
		each(func(v api.Variant) string {
			if v.Frequency == nil {
				return ""
			}
			return number(*v.Frequency)
		}),
		each(func(v api.Variant) string { return v.ClinVar }),
		each(func(v api.Variant) string { return callsText(v, members) }),
		disease,
	}
}

// variantsCell has all of a gene's kept variants, the best first.
func variantsCell(g *api.Genotype, members []api.Member) string {
	if g == nil {
		return ""
	}
	return strings.Join(mapped(slices.Concat(g.Variants, g.Others), func(v api.Variant) string { return VariantText(v, members...) }), "; ")
}

// genotypeRows go under a gene in a terminal's table.
func genotypeRows(g *api.Genotype, members []api.Member) [][]string {
	if g == nil {
		return nil
	}
	const indent = "      "
	label := g.Label
	if len(g.Others) > 0 {
		label += " (and " + counted(len(g.Others), "other variant") + ")"
	}
	rows := [][]string{{indent + "genotype " + label}}
	for _, v := range g.Variants {
		rows = append(rows, []string{indent + "variant  " + VariantText(v, members...)})
	}
	if g.Disease != nil {
		rows = append(rows, []string{indent + "disease  " + DiseaseText(*g.Disease)})
	}
	return rows
}

// TraceText says, for a terminal, what became of a gene's variants and why the best count as they
// do. The genotype is nil for a gene that is not ranked.
func TraceText(trace api.Trace, g *api.Genotype) string {
	const mostRemoved = 50
	rows := [][]string{{trace.Summary}}
	if g != nil {
		rows = append(rows, []string{"genotype", fmt.Sprintf("%s (likelihood ratio %s)", g.Label, number(g.Ratio))})
		for _, reason := range g.Reasons {
			rows = append(rows, []string{"", reason})
		}
	}
	for _, v := range trace.Kept {
		rows = append(rows, []string{"kept", VariantText(v, trace.Members...)})
	}
	for _, removed := range trace.Removed[:min(len(trace.Removed), mostRemoved)] {
		rows = append(rows, []string{"removed", removedText(removed, trace.Members)})
	}
	if len(trace.Removed) > mostRemoved {
		rows = append(rows, []string{"", "The JSON format has the other " + counted(len(trace.Removed)-mostRemoved, "variant") + "."})
	}
	return Align(rows)
}

// exomeNotes counts the variants that each filter left, and warns of what it must. The report may be nil.
func exomeNotes(exome *api.ExomeReport, mostNamed int) []string {
	if exome == nil {
		return nil
	}
	start := "Variants: " + fmt.Sprint(exome.Total)
	if exome.Sample != "" {
		start += ", read for the sample " + exome.Sample
	}
	notes := append([]string{start + "."}, mapped(exome.Steps, func(step api.FilterStep) string {
		if step.Skipped {
			return step.Label + ": not applied."
		}
		return strings.TrimSpace(fmt.Sprintf("%s: %d. %s", step.Label, step.Left, step.Note))
	})...)
	for _, removed := range exome.Pathogenic[:min(len(exome.Pathogenic), mostNamed)] {
		notes = append(notes, fmt.Sprintf("Known pathogenic allele in %s, %s.", cmp.Or(removed.Gene, "no gene"), removedText(removed, exome.Members)))
	}
	if more := len(exome.Pathogenic) - mostNamed; more > 0 {
		notes = append(notes, fmt.Sprintf("The JSON format has the other %s.", counted(more, "removed pathogenic allele")))
	}
	warnings := mapped(exome.Warnings, func(warning string) string { return "Warning: " + warning })
	findings := mapped(exome.Findings, func(f api.Finding) string { return "For the analyst: " + f.Text })
	return slices.Concat(exome.Notes, notes, warnings, findings)
}

func (p *paragraph) describeExome(exome *api.ExomeReport) {
	if exome == nil {
		return
	}
	source := counted(exome.Total, "variant")
	if exome.Assembly != "" {
		source += " on " + exome.Assembly
	}
	if exome.Annotation != "" {
		source += ", annotated with " + exome.Annotation
	}
	if len(exome.Frequencies) > 0 {
		source += ", with frequencies from " + sentenceList(exome.Frequencies)
	}
	steps := slices.DeleteFunc(slices.Clone(exome.Steps), func(step api.FilterStep) bool { return step.Skipped })
	p.say("The candidates came from %s, filtered in turn: %s.", source, cmp.Or(strings.Join(mapped(steps, stepText), "; "), "no filter was applied"))
	if !exome.Scored {
		p.say("The genotypes did not change the scores.")
		return
	}
	whose := []string{"the patient"}
	for _, member := range exome.Members[min(1, len(exome.Members)):] {
		if member.Role != "" {
			whose = append(whose, strings.Join(strings.Fields("the "+member.Status+" "+member.Role), " "))
		}
	}
	p.say("Each gene's score was multiplied by a likelihood ratio for the genotypes of %s, "+
		"which sets their chance under dominant, recessive, X-linked or "+
		"mitochondrial inheritance against the rate of such genotypes in this file and gene, "+
		"by consequence, quality and any frequency, ClinVar verdict and predictor.", sentenceList(whose))
}

func stepText(step api.FilterStep) string {
	text := fmt.Sprintf("%s, %d", strings.ToLower(step.Label), step.Left)
	if note, _, _ := strings.Cut(step.Note, ". "); note != "" {
		text += " (" + strings.TrimSuffix(note, ".") + ")"
	}
	return text
}

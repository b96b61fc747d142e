package variant

import (
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/vcf"
	"phenoweave/core/format/wording"
	"phenoweave/core/internal/lists"
)

// leastAnnotated is the frequency under which an allele lies that a population database lacks: about one copy in gnomAD.
const leastAnnotated = 1e-5

// outline gives the current allele in one gene, with what weighs it but without its names and reads.
func (f *filter) outline(e effect) api.Variant {
	d := f.unpack()
	v := api.Variant{
		Chromosome: f.contig.name, Position: f.position, End: max(0, d.end), Ref: string(f.ref), Alt: string(f.alt),
		Consequence: e.terms, Impact: e.impact, Frequency: known(&f.decimals, d.frequency), ClinVar: d.clinVar.String(),
		Quality: known(&f.decimals, d.quality), Filter: f.pattern.filter, Calls: f.view.calls,
	}
	if d.id != nil {
		v.ID = shortCopy(string(d.id))
	}
	if v.Frequency == nil {
		if v.RarerThan = max(0, d.rarerThan); d.isCovered && f.set.HasFrequencies {
			v.RarerThan = leastAnnotated
		}
	}
	return v
}

// describe gives all that is known of the current allele in one gene.
func (f *filter) describe(e effect) api.Variant {
	v, d, own := f.outline(e), f.unpack(), noEffectDetails
	if i := slices.IndexFunc(f.effects, func(other effect) bool { return other.gene == e.gene }); i >= 0 {
		own = d.effects[i]
	}
	v.Key, v.Change = f.key(d.end), shortCopy(string(own.change))
	v.LowConfidence, v.Stars = own.isLowConfidence, known(&f.figures, d.stars)
	if end := strings.IndexAny(v.Change, ": "); end > 1 && v.Change[1] != '.' {
		v.Transcript = v.Change[:end]
	}
	if d.carriers != (api.Carriers{}) {
		v.Carriers = new(d.carriers)
	}
	if d.submissions != (api.Submissions{}) {
		v.Submissions = new(d.submissions)
	}
	for i, score := range own.scores {
		if score == vcf.Unknown {
			continue
		}
		if v.Predictions == nil {
			v.Predictions = map[string]float64{}
		}
		v.Predictions[predictors[i]] = score
	}
	v.Calls = f.calls.clone(v.Calls...)
	for i, sample := range f.family {
		c, r := &v.Calls[i], &d.reads[sample]
		c.Quality, c.Depth, c.AltReads = known(&f.figures, r.quality), known(&f.figures, r.depth), known(&f.figures, r.ofAllele)
		if r.phaseSet != nil {
			c.PhaseSet = shortCopy(string(r.phaseSet))
		}
	}
	if len(v.Calls) > 0 {
		v.Zygosity = zygosityOf(v.Calls[0].GT, CompartmentAt(f.contig.chromosome, f.position, f.set.Assembly))
	}
	return v
}

func known[T int | float64](room *slab[T], number T) *T {
	if number == vcf.Unknown {
		return nil
	}
	return &room.clone(number)[0]
}

func (f *filter) finish() {
	v := &f.result
	f.settleContenders()
	for _, sites := range v.Sites {
		slices.SortFunc(sites, func(a, b api.Site) int { return int(a.Position - b.Position) })
	}
	v.Samples, v.Variants, v.Background = v.Called, f.kept.finish(), f.background.finish()
	v.Unranked = map[string][]api.Variant{}
	var unknown []string
	for _, gene := range f.kept.order {
		if _, isID := f.reference.numbers[gene]; !isID {
			unknown, v.Unranked[gene] = append(unknown, gene), v.Variants[gene]
			delete(v.Variants, gene)
		}
	}
	for name, symbol := range f.genes {
		if symbol == "" {
			delete(v.Background, name)
		}
	}
	v.Genes = len(v.Variants)
	f.noteSteps()
	left := v.Steps[frequencyStep].Left
	v.Steps = slices.DeleteFunc(v.Steps, func(s api.FilterStep) bool { return s.Label == "" })
	if saved := f.set.Filtered; saved != nil {
		v.Total, v.Steps, v.Checks, left = saved.Total, saved.Steps, saved.of(f.family).Checks, lists.At(saved.Steps, len(saved.Steps)-1).Left
	}
	v.Notes = []string{fmt.Sprintf("Kept %s of %s, in %s.",
		wording.Thousands(left), wording.Count(v.Total, "variant"), wording.Count(v.Genes, "gene"))}
	v.Notes = wording.NoteNames(v.Notes, unknown, "Variants under %s that the bundle does not know as one gene are not ranked: %s.")
	v.Notes = wording.NoteCount(v.Notes, f.kept.crowded, "variant",
		"Genes with many variants keep only their most damaging, which leaves out %s.")
}

// noteSteps says what the filters could not judge.
func (f *filter) noteSteps() {
	v := &f.result
	if f.ungenotyped > 0 {
		v.Steps[genotypeStep].Note = "Kept " + wording.Count(f.ungenotyped, "variant") + " for which the file has no genotype."
	}
	v.Steps[impactStep].Note = f.set.ImpactNote
	if !v.HasFrequencies && len(v.Frequencies) == 0 && v.Steps[impactStep].Left > 0 {
		v.Steps[frequencyStep].Note = "The file has no population frequencies, so common variants stay. " +
			"To add them, give a file of frequencies, or run Ensembl VEP with --af_gnomade --af_gnomadg --vcf."
	} else if f.strayFrequencies > 0 {
		v.Steps[frequencyStep].Note = "Kept " + wording.Count(f.strayFrequencies, "variant") +
			" whose record does not say which frequency is which allele's. Split the alleles with bcftools norm -m-, and annotate again."
	}
}

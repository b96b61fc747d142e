package variant

import (
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/vcf"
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
	v.Key, v.Change, v.LowConfidence, v.Stars = f.key(d.end), shortCopy(string(own.change)), own.isLowConfidence, known(&f.figures, d.stars)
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
		v.Zygosity = zygosityOf(v.Calls[0].GT, compartmentOf(f.contig.chromosome, f.position, f.set.Assembly))
	}
	return v
}

func known[T int | float64](room *slab[T], number T) *T {
	if number == vcf.Unknown {
		return nil
	}
	return &room.clone(number)[0]
}

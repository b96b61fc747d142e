package variant

import (
	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/format/vcf"
)

// details are what a callset keeps of an allele beyond its place, genes and genotypes. A number may be vcf.Unknown.
type details struct {
	// end is the last base of a structural variant.
	end int

	id      []byte
	quality float64

	frequency float64
	// isFounder says that the frequency is of a founder population alone, and isStray that the record has one
	// which may be another allele's.
	isFounder, isStray bool
	// isCovered says that the file would give a frequency, if it gives any and a population had the allele.
	isCovered bool
	// rarerThan is the least frequency of an added table that lacks the allele.
	rarerThan float64
	carriers  api.Carriers

	clinVar     vcf.Significance
	stars       int
	submissions api.Submissions

	// effects follow the allele's, and reads the callset's samples.
	effects []effectDetails
	reads   []reads
}

type effectDetails struct {
	change []byte
	// scores follow predictors.
	scores          [len(predictors)]float64
	isLowConfidence bool
}

// The keys of api.Variant.Predictions.
const (
	REVEL         = "REVEL"
	AlphaMissense = "AlphaMissense"
	CADD          = "CADD"
	SpliceAI      = "SpliceAI"
)

var (
	predictors      = [...]string{REVEL, AlphaMissense, CADD, SpliceAI}
	noEffectDetails = effectDetails{scores: [...]float64{vcf.Unknown, vcf.Unknown, vcf.Unknown, vcf.Unknown}}
)

// reads are the figures behind a genotype.
type reads struct {
	quality, depth, ofAllele int
	phaseSet                 []byte
}

var noReads = reads{quality: vcf.Unknown, depth: vcf.Unknown, ofAllele: vcf.Unknown}

// reset makes them say nothing of an allele with so many effects and samples, and keeps the lists' room.
func (d *details) reset(effects, samples int) {
	const unknown = vcf.Unknown
	*d = details{
		end: unknown, quality: unknown, frequency: unknown, rarerThan: unknown, stars: unknown,
		effects: d.effects[:0], reads: d.reads[:0],
	}
	for range effects {
		d.effects = append(d.effects, noEffectDetails)
	}
	for range samples {
		d.reads = append(d.reads, noReads)
	}
}

func (d *details) takeClinVar(c vcf.ClinVar) {
	d.clinVar, d.stars, d.submissions = c.Significance, c.Stars, c.Submissions()
}

// takeVerdict trusts the bundle, whose alleles have been reviewed, over a stray submission that a file lists.
func (d *details) takeVerdict(known *dataset.Allele) {
	if d.clinVar = vcf.Pathogenic; known.Likely {
		d.clinVar = vcf.LikelyPathogenic
	}
	d.stars, d.submissions = int(known.Stars), api.Submissions{}
}

// code is the layout of packed details. Saved cases hold it, so a change needs a new callsetVersion.
func (d *details) code(c *coder) {
	c.number(&d.end)
	c.text(&d.id)
	c.decimal(&d.quality)
	c.decimal(&d.frequency)
	c.flag(&d.isFounder)
	c.flag(&d.isStray)
	c.flag(&d.isCovered)
	c.decimal(&d.rarerThan)
	if n := &d.carriers; c.has(*n != api.Carriers{}) {
		for _, count := range [...]*int{&n.Unaffected, &n.Homozygous, &n.OfUnaffected, &n.Patients, &n.OfPatients} {
			c.count(count)
		}
	}
	if verdicts := int(d.clinVar); c.has(verdicts != 0) {
		for _, count := range [...]*int{&verdicts, &d.submissions.Pathogenic, &d.submissions.Uncertain, &d.submissions.Benign} {
			c.count(count)
		}
		d.clinVar = vcf.Significance(verdicts)
		c.number(&d.stars)
	}
	for i := range d.effects {
		e := &d.effects[i]
		c.text(&e.change)
		if c.has(e.scores != noEffectDetails.scores) {
			for i := range e.scores {
				c.decimal(&e.scores[i])
			}
		}
		c.flag(&e.isLowConfidence)
	}
	for i := range d.reads {
		r := &d.reads[i]
		c.number(&r.quality)
		c.number(&r.depth)
		c.number(&r.ofAllele)
		c.text(&r.phaseSet)
	}
}

func (d *details) appendTo(packed []byte) []byte {
	c := coder{data: packed}
	d.code(&c)
	return c.data
}

// unpack reads an allele's details. Damaged ones say nothing.
func (d *details) unpack(a *allele) {
	if d.reset(len(a.effects), len(a.pattern.calls)); a.details == nil {
		return
	}
	c := coder{data: a.details, isReading: true}
	if d.code(&c); c.isDamaged {
		d.reset(len(a.effects), len(a.pattern.calls))
	}
}

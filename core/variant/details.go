package variant

import (
	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/format/vcf"
)

// details are what a callset keeps of an allele beyond its place, genes and genotypes. A number may be vcf.Unknown.
type details struct {
	rarity
	// end is the last base of a structural variant.
	end int

	id      []byte
	quality float64

	// isCovered says that the file would give a frequency, if it gives any and a population had the allele.
	isCovered bool
	// rarerThan is the least frequency of an added table that lacks the allele.
	rarerThan float64
	carriers  api.Carriers

	// effects follow the allele's, and reads the callset's samples.
	effects []effectDetails
	reads   []reads
}

// rarity is what the frequency step goes by.
type rarity struct {
	frequency float64
	// isFounder says that the frequency is of a founder population alone, and isStray that the record has one
	// which may be another allele's.
	isFounder, isStray bool

	clinVar     vcf.Significance
	stars       int
	submissions api.Submissions
}

var noRarity = rarity{frequency: vcf.Unknown, stars: vcf.Unknown}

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
	*d = details{rarity: noRarity, end: unknown, quality: unknown, rarerThan: unknown, effects: d.effects[:0], reads: d.reads[:0]}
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

// Packed details have three parts: what the frequency step asks, the rest of what all families share, and a family's own.
// Saved cases hold them, so a change needs a new callsetVersion.
func (d *details) codeRarity(c *coder) {
	c.decimal(&d.frequency)
	c.flag(&d.isFounder)
	c.flag(&d.isStray)
	if verdicts := int(d.clinVar); c.has(verdicts != 0) {
		for _, count := range [...]*int{&verdicts, &d.submissions.Pathogenic, &d.submissions.Uncertain, &d.submissions.Benign} {
			c.count(count)
		}
		d.clinVar = vcf.Significance(verdicts)
		c.number(&d.stars)
	}
}

func (d *details) codeShared(c *coder) {
	c.number(&d.end)
	c.text(&d.id)
	c.decimal(&d.quality)
	c.flag(&d.isCovered)
	c.decimal(&d.rarerThan)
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
}

func (d *details) codeOwn(c *coder) {
	if n := &d.carriers; c.has(*n != api.Carriers{}) {
		for _, count := range [...]*int{&n.Unaffected, &n.Homozygous, &n.OfUnaffected, &n.Patients, &n.OfPatients} {
			c.count(count)
		}
	}
	for i := range d.reads {
		r := &d.reads[i]
		for _, figure := range [...]*int{&r.quality, &r.depth, &r.ofAllele} {
			c.usual(figure)
		}
		c.text(&r.phaseSet)
	}
}

func (d *details) appendTo(packed []byte) []byte {
	c := coder{data: packed}
	d.codeRarity(&c)
	d.codeShared(&c)
	d.codeOwn(&c)
	return c.data
}

// unpack reads an allele's details. Damaged ones say nothing.
func (d *details) unpack(a *allele) {
	c := d.unpackRarity(a)
	d.unpackRest(a, &c)
}

// unpackRarity is enough to remove a common allele, as most are. It returns what unpackRest goes on with.
func (d *details) unpackRarity(a *allele) coder {
	c := coder{data: a.details, isReading: true}
	if d.rarity = noRarity; a.details != nil {
		if d.codeRarity(&c); c.isDamaged {
			d.rarity = noRarity
		}
	}
	return c
}

func (d *details) unpackRest(a *allele, c *coder) {
	known := d.rarity
	if d.reset(len(a.effects), len(a.pattern.calls)); a.details != nil {
		d.codeShared(c)
		if d.codeOwn(c); c.isDamaged {
			d.reset(len(a.effects), len(a.pattern.calls))
		}
	}
	d.rarity = known
}

package variant

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/format/vcf"
)

// An allele is one entry of a callset. Its slices may point into a buffer that is reused.
type allele struct {
	contig   contig
	position int
	// ref and alt are trimmed.
	ref, alt []byte
	effects  []effect
	pattern  *pattern
	// isSite marks a plain substitution, whose calls can show sex, parentage and runs of homozygosity.
	isSite bool
	// details are packed. A genome's mild variants have none.
	details []byte
}

// An effect is an allele's consequence in one gene.
type effect struct {
	// gene is the approved symbol, or the file's name for a gene that the bundle lacked.
	gene, terms, impact string
	standing            standing
}

// standing says what the impact step makes of an effect.
type standing uint8

const (
	isMild standing = iota
	// isVouched is mild, but the file's ClinVar or SpliceAI speaks for it.
	isVouched
	isHarmful
)

func (a *allele) has(s standing) bool {
	return slices.ContainsFunc(a.effects, func(e effect) bool { return e.standing == s })
}

// key is api.Variant.Key. A long allele's has a checksum in place of its bases. The end may be vcf.Unknown.
func (a *allele) key(end int) string {
	var room [64]byte
	key := append(room[:0], cmp.Or(a.contig.chromosome, a.contig.name)...)
	key = append(strconv.AppendInt(append(key, '-'), int64(a.position), 10), '-')
	if len(a.ref)+len(a.alt) > longestText {
		sum := sha256.Sum256(slices.Concat(a.ref, []byte("-"), a.alt))
		return string(hex.AppendEncode(key, sum[:8]))
	}
	if key = append(append(append(key, a.ref...), '-'), a.alt...); end != vcf.Unknown {
		key = strconv.AppendInt(append(key, '-'), int64(end), 10)
	}
	return string(key)
}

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

// A pattern is the samples' genotypes for an allele. A file has few different ones, so alleles share them.
type pattern struct {
	// packed is the filter as a text, and then each call.
	packed string
	number int
	// filter is the FILTER that the record failed.
	filter string
	calls  []call
	// unlisted counts the alleles with this pattern that lie outside genes, which a genome's callset only counts.
	unlisted int
}

// A call is a sample's genotype as api.Call spells it, and the FT that it failed.
type call struct {
	gt, filter string
	flags      callFlags
}

type callFlags byte

const (
	// carriesFlag says that the sample, as the patient, has the allele.
	carriesFlag callFlags = 1 << iota
	// poorFlag marks a low GQ.
	poorFlag
	// patientOnlyFlag marks a genotype that is taken on the caller's word for a patient, and is no call in a relative.
	patientOnlyFlag
	// elsewhereFlag says that another entry stands for this sample: a <CNV> has one for its losses and one for its gains.
	elsewhereFlag
)

var noCall = call{gt: "./."}

func appendCall[T string | []byte](packed []byte, gt, filter T, flags callFlags) []byte {
	return append(appendText(appendText(packed, gt), filter), byte(flags))
}

func packPattern(filter string, calls []call) []byte {
	packed := appendText(nil, filter)
	for _, c := range calls {
		packed = appendCall(packed, c.gt, c.filter, c.flags)
	}
	return packed
}

func unpackPattern(packed []byte, number int) *pattern {
	c := coder{data: packed, isReading: true}
	p := &pattern{packed: string(packed), number: number, filter: shortCopy(string(c.takeText()))}
	for len(c.data) > 0 {
		p.calls = append(p.calls, call{string(c.takeText()), shortCopy(string(c.takeText())), callFlags(c.takeByte())})
	}
	return p
}

// of returns the calls of some samples.
func (p *pattern) of(samples []int) []call {
	calls := make([]call, len(samples))
	for i, sample := range samples {
		calls[i] = p.calls[sample]
	}
	return calls
}

func (c call) carries() bool { return c.flags&(carriesFlag|elsewhereFlag) == carriesFlag }

package variant

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/vcf"
	"phenoweave/core/genome"
)

// splicingFrom is the SpliceAI score from which ClinGen takes an effect on splicing as supported.
const splicingFrom = 0.2

// resources are what the bundle has for one assembly.
type resources struct {
	assembly string
	locator  *locator
	// lack is why there can be no locator.
	lack error
}

func (r *reader) resources() *resources {
	if r.contig.chromosome == "MT" {
		return &r.mitochondrial
	}
	return &r.nuclear
}

// locator returns nil when the assembly is not known, or the bundle has no positions on it.
func (r *reader) locator() (*locator, error) {
	own := r.resources()
	if own.locator == nil && own.lack == nil {
		found, err := newLocator(r.ctx, r.genes, own.assembly)
		if err == nil {
			own.locator = found
		} else if code := api.AsError(err).Code; code == api.NeedsAssembly || code == api.BadInput || code == api.NotIncluded {
			own.lack = err
		} else {
			return nil, err
		}
	}
	return own.locator, nil
}

// annotate fills r.allele but for its pattern and details, and says whether the impact step may keep it.
func (r *reader) annotate(a *alternate) (mayMatter bool, err error) {
	if err := r.findGenes(a); err != nil {
		return false, err
	}
	record, out := r.record, &r.allele
	out.contig, out.position, out.ref, out.alt = r.contig, record.Position, record.Ref, record.Alts[a.number]
	a.isLong = max(len(out.ref), len(out.alt)) > longestText
	a.isKnown = r.known.find(out) != nil
	mayMatter, isVouched := anyPasses(r.hits), false
	if !mayMatter {
		// A long allele is kept in part, so the bundle cannot be asked about it later.
		rescue := record.Rescue(a.number, r.effects)
		isVouched = rescue.ClinVar.MayBePathogenic() || rescue.SpliceAI >= splicingFrom || a.isLong && a.isKnown
	}
	out.effects = out.effects[:0]
	for _, h := range r.hits {
		e := effect{gene: h.gene.name, terms: h.consequence.terms, impact: h.consequence.impact}
		if h.passes {
			e.standing = isHarmful
		}
		out.effects = append(out.effects, e)
	}
	if isVouched {
		vouchFor(out.effects)
	}
	return mayMatter || isVouched || a.isKnown, nil
}

// vouchFor takes the genes that an allele lies in, before those that it lies beside.
func vouchFor(effects []effect) {
	isInside := func(e effect) bool { return classify(e.terms, e.impact) > flanking }
	anyInside := slices.ContainsFunc(effects, isInside)
	for i, e := range effects {
		if !anyInside || isInside(e) {
			effects[i].standing = isVouched
		}
	}
}

// describe fills r.details with all that is the same for every sample.
func (r *reader) describe(a *alternate) error {
	if err := r.file.CheckFields(r.effects); err != nil {
		return err
	}
	record, d, evidence := r.record, &r.details, r.record.Evidence(a.number, r.effects)
	d.reset(len(r.hits), 0)
	if a.structure.Kind != vcf.Small {
		d.end = a.structure.End
	}
	if bytes.HasPrefix(record.ID, []byte("rs")) {
		d.id, _, _ = bytes.Cut(record.ID[:min(len(record.ID), longestText)], []byte(";"))
	}
	d.quality = record.SiteQuality()
	d.frequency, d.isFounder = evidence.Frequency()
	d.isStray = evidence.HasStrayFrequency && d.frequency == vcf.Unknown
	// Databases of small variants are silent on the rest, and nobody looked up what the annotator skipped.
	wasLookedUp := len(r.effects) > 0 || r.header.Annotation == ""
	d.isCovered = a.structure.Kind == vcf.Small && r.contig.chromosome != "MT" && wasLookedUp && !d.isStray
	r.metFrequency = r.metFrequency || d.frequency != vcf.Unknown
	d.clinVar, d.revel, d.alphaMissense, d.cadd = evidence.ClinVar, evidence.REVEL, evidence.AlphaMissense, evidence.CADD
	r.changes = r.changes[:0]
	for i, h := range r.hits {
		if d.effects[i].spliceAI = evidence.SpliceAI; h.effect != nil {
			start := len(r.changes)
			r.changes = record.AppendChange(r.changes, h.effect)
			d.effects[i].change = r.changes[start:min(len(r.changes), start+longestText+1)]
		}
	}
	if a.isLong {
		r.shorten()
	}
	return nil
}

// shorten lets go of most of a long insertion or deletion, but not of what tells it from others.
func (r *reader) shorten() {
	a, d := &r.allele, &r.details
	if known := r.known.find(a); known != nil {
		d.takeVerdict(known)
	}
	_, ref, alt := a.trimmed()
	sum := sha256.Sum256(slices.Concat(ref, []byte(">"), alt))
	d.checksum, d.refLength, d.altLength = hex.AppendEncode(nil, sum[:8]), len(a.ref), len(a.alt)
	a.ref, a.alt = []byte(shortCopy(string(a.ref))), []byte(shortCopy(string(a.alt)))
}

func (r *reader) cannotPlace() error {
	return fmt.Errorf("%s has variants with no annotation, whose genes must be found by position: %w", r.header.Name, r.unplacedBecause)
}

// findGenes fills r.hits and r.effects.
func (r *reader) findGenes(a *alternate) error {
	record, kind := r.record, a.structure.Kind
	r.effects = record.EffectsOf(a.number, r.effects[:0])
	r.hits = r.genes.addEffects(r.hits[:0], record, r.effects, r.contig.chromosome)
	switch {
	case r.contig.number < 0:
		if last := len(r.strayContigs) - 1; len(r.effects) == 0 && last < mostNamed && (last < 0 || r.strayContigs[last] != r.contig.name) {
			r.strayContigs = append(r.strayContigs, shortCopy(r.contig.name))
		}
		return nil
	case kind == vcf.Small && len(r.effects) > 0:
		return r.addOverlooked(a)
	}
	var repeat *consequence
	if kind == vcf.Repeat {
		call := record.Repeat(a.number)
		repeat = r.ofRepeat(call)
		if r.addRepeat(call, repeat); len(r.hits) > 0 {
			return nil
		}
	}
	l, err := r.locator()
	switch {
	case err != nil:
		return err
	case l == nil:
		return r.withoutPosition(a)
	case kind == vcf.Small:
		r.located++
		r.hits = l.addSmall(r.hits, r.contig.chromosome, record, a.number)
	case kind == vcf.Repeat:
		r.hits = l.addSpan(r.hits, r.contig.chromosome, record.Position, a.structure.End, func(placedGene, *genome.Transcript, genome.Span) *consequence { return repeat })
	default:
		r.hits = l.addStructural(r.hits, r.contig.chromosome, record.Position, a.structure)
	}
	return nil
}

// addOverlooked adds the genes that an annotator left out, where it found nothing of note: it may have
// been told to pick one gene, or lack small RNAs or the mitochondrial sequence.
func (r *reader) addOverlooked(a *alternate) error {
	if anyPasses(r.hits) {
		return nil
	}
	l, err := r.locator()
	if l == nil || l.transcripts == nil {
		return err
	}
	r.placed = l.addSmall(r.placed[:0], r.contig.chromosome, r.record, a.number, r.hits...)
	// The other gene of a silent variant is nearly always a readthrough, in which it is silent too.
	isSilent := func(h hit) bool { return strings.Contains(h.consequence.terms, "synonymous") }
	for _, h := range r.placed {
		if h.passes && h.consequence.class != unplacedInGene && !slices.ContainsFunc(r.hits, isSilent) {
			r.hits = append(r.hits, h)
		}
	}
	return nil
}

// addRepeat puts the repeat's own verdict in place of the annotator's, which takes no account of its length.
func (r *reader) addRepeat(call vcf.RepeatCall, verdict *consequence) {
	annotated := slices.DeleteFunc(r.hits, func(h hit) bool { return h.consequence.class == flanking })
	symbol, _, _ := bytes.Cut(call.Locus, []byte("_"))
	if genes := r.genes.named(nil, symbol, r.contig.chromosome); len(genes) == 1 && (genes[0].number >= 0 || len(annotated) == 0 && r.nuclear.assembly == "") {
		annotated = append(annotated[:0], hit{gene: genes[0]})
	}
	r.hits = annotated
	for i, h := range r.hits {
		r.hits[i] = hit{gene: h.gene, consequence: verdict, passes: verdict.class > mild}
	}
}

// withoutPosition makes do with the annotation. A structural variant with none is too likely a
// cause to pass over.
func (r *reader) withoutPosition(a *alternate) error {
	if len(r.effects) == 0 {
		r.unplaced++
		r.unplacedBecause = r.resources().lack
		if a.structure.Kind != vcf.Small && api.AsError(r.unplacedBecause).Code == api.NeedsAssembly {
			return r.cannotPlace()
		}
	}
	for _, h := range r.hits {
		if a.structure.Kind == vcf.Breakend && h.consequence.class > flanking {
			r.hits = addHit(r.hits, hit{gene: h.gene, consequence: r.breakpoint})
		}
	}
	return nil
}

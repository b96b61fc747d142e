package variant

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/vcf"
	"phenoweave/core/genome"
)

// SplicingFrom is the SpliceAI score from which ClinGen takes an effect on splicing as supported.
const SplicingFrom = 0.2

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

// longestSpelled is the length from which a deletion or an insertion is kept as a structural variant is, without its bases.
const longestSpelled = 1000

// annotate fills r.allele but for its pattern and details, and says whether the impact step may keep it.
func (r *reader) annotate(a *alternate) (mayMatter bool, err error) {
	if err := r.findGenes(a); err != nil {
		return false, err
	}
	record, out := r.record, &r.allele
	out.contig, out.position, out.ref, out.alt = r.contig, record.Position, record.Ref, record.Alts[a.number]
	if a.structure.Kind == vcf.Small {
		out.position, out.ref, out.alt = record.Trimmed(a.number)
	}
	isHarmful := anyPasses(r.hits)
	r.readSplicing(a)
	isPathogenic := !isHarmful && record.Significance(a.number, r.effects).MayBePathogenic()
	mayMatter = isHarmful || isPathogenic || r.known.find(out) != nil || slices.ContainsFunc(r.hits, hit.isSpliced)
	// Most of a genome is neither named nor ranked, and is spared a look at every transcript.
	if mayMatter || !r.isBrief {
		r.leadTranscripts()
	}
	out.effects = out.effects[:0]
	for _, h := range r.hits {
		out.effects = append(out.effects, effect{h.gene.name, h.consequence.terms, h.consequence.impact, h.standing()})
	}
	if isPathogenic {
		vouchFor(out.effects)
	}
	if max(len(out.ref), len(out.alt)) > longestSpelled {
		r.abbreviate(a)
		return true, nil
	}
	return mayMatter, nil
}

// abbreviate names a long allele in place of spelling it.
func (r *reader) abbreviate(a *alternate) {
	out := &r.allele
	a.structure.End = out.position + len(out.ref) - 1
	if a.isAbbreviated = true; len(out.alt) == 1 {
		out.alt = []byte("<DEL>")
	} else if !vcf.IsSymbolic(out.alt) {
		out.alt = fmt.Appendf(nil, "<INS:%d>", len(out.alt)-1)
	}
	out.ref, out.alt = out.ref[:1], short(out.alt)
}

// leadTranscripts gives each gene the most severe effect of the transcripts that best stand for it.
func (r *reader) leadTranscripts() {
	if len(r.effects) < 2 || r.hasLeads {
		return
	}
	r.hasLeads = true
	r.standings = append(r.standings[:0], make([]vcf.Standing, len(r.hits))...)
	for _, e := range r.effects {
		standing, c := r.record.Standing(e)+1, r.genes.consequenceOf(e)
		for _, g := range r.genes.named(e.GeneID, e.Symbol, r.contig.chromosome) {
			i := placeAmong(r.hits, g)
			if i < 0 || r.hits[i].effect == nil || c.isIntergenic() {
				continue
			}
			if h := &r.hits[i]; standing > r.standings[i] || standing == r.standings[i] && c.class > h.consequence.class {
				h.consequence, h.effect, h.passes, r.standings[i] = c, e, c.passesIn(g), standing
			}
		}
	}
}

// readSplicing gives each SpliceAI score to its own gene. One whose gene is not known goes to those that the allele lies in.
func (r *reader) readSplicing(a *alternate) {
	r.splicing = r.record.AppendSplicing(r.splicing[:0], a.number, r.effects)
	for _, s := range r.splicing {
		own, i := at(r.genes.named(nil, s.Symbol, r.contig.chromosome), 0), -1
		if own != nil {
			i = placeAmong(r.hits, own)
		}
		switch {
		case i >= 0:
			r.hits[i].takeSplicing(s.Score)
		case own == nil || own.number < 0:
			anyInside := slices.ContainsFunc(r.hits, func(h hit) bool { return h.consequence.class > Flanking })
			for i, h := range r.hits {
				if !anyInside || h.consequence.class > Flanking {
					r.hits[i].takeSplicing(s.Score)
				}
			}
		case s.Score >= SplicingFrom:
			r.hits = append(r.hits, hit{gene: own, consequence: r.intron, spliceAI: s.Score, hasSpliceAI: true})
		}
	}
}

// vouchFor takes the genes that an allele lies in, before those that it lies beside.
func vouchFor(effects []effect) {
	isInside := func(e effect) bool { return classify(e.terms, e.impact) > Flanking }
	anyInside := slices.ContainsFunc(effects, isInside)
	for i, e := range effects {
		if !anyInside || isInside(e) {
			effects[i].standing = max(e.standing, isVouched)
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
	if a.structure.Kind != vcf.Small || a.isAbbreviated {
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
	d.isCovered = d.end == vcf.Unknown && r.contig.chromosome != "MT" && wasLookedUp && !d.isStray
	r.metFrequency = r.metFrequency || d.frequency != vcf.Unknown
	d.takeClinVar(evidence.ClinVar)
	r.changes = r.changes[:0]
	for i, h := range r.hits {
		own, scores := &d.effects[i], evidence
		if len(r.hits) > 1 && max(scores.REVEL, scores.AlphaMissense) != vcf.Unknown {
			scores = record.Evidence(a.number, r.effectsIn(h.gene))
		}
		if own.scores = [...]float64{scores.REVEL, scores.AlphaMissense, evidence.CADD, vcf.Unknown}; h.hasSpliceAI {
			own.scores[3] = h.spliceAI
		}
		if h.effect != nil {
			start := len(r.changes)
			r.changes = record.AppendChange(r.changes, h.effect)
			own.change, own.isLowConfidence = short(r.changes[start:]), h.passes && record.IsLowConfidence(h.effect)
		}
	}
	return nil
}

func (r *reader) effectsIn(g *gene) []*vcf.Effect {
	return slices.DeleteFunc(slices.Clone(r.effects), func(e *vcf.Effect) bool {
		return !slices.Contains(r.genes.named(e.GeneID, e.Symbol, r.contig.chromosome), g)
	})
}

func (r *reader) cannotPlace() error {
	return fmt.Errorf("%s has variants with no annotation, whose genes must be found by position: %w", r.header.Name, r.unplacedBecause)
}

// findGenes fills r.hits and r.effects.
func (r *reader) findGenes(a *alternate) error {
	record, kind := r.record, a.structure.Kind
	r.effects = record.EffectsOf(a.number, r.effects[:0])
	r.hits = r.genes.addEffects(r.hits[:0], record, r.effects, r.contig.chromosome)
	// A repeat's own verdict replaces the annotator's.
	if r.hasLeads = kind == vcf.Repeat; anyPasses(r.hits) {
		r.leadTranscripts()
	}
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
		if h.passes && h.consequence.class != UnplacedInGene && !slices.ContainsFunc(r.hits, isSilent) {
			r.hits = append(r.hits, h)
		}
	}
	return nil
}

// addRepeat puts the repeat's own verdict in place of the annotator's, which takes no account of its length.
func (r *reader) addRepeat(call vcf.RepeatCall, verdict *consequence) {
	annotated := slices.DeleteFunc(r.hits, func(h hit) bool { return h.consequence.class == Flanking })
	symbol, _, _ := bytes.Cut(call.Locus, []byte("_"))
	if genes := r.genes.named(nil, symbol, r.contig.chromosome); len(genes) == 1 && (genes[0].number >= 0 || len(annotated) == 0 && r.nuclear.assembly == "") {
		annotated = append(annotated[:0], hit{gene: genes[0]})
	}
	r.hits = annotated
	for i, h := range r.hits {
		r.hits[i] = hit{gene: h.gene, consequence: verdict, passes: verdict.class > Mild}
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
		if a.structure.Kind == vcf.Breakend && h.consequence.class > Flanking {
			r.hits = addHit(r.hits, hit{gene: h.gene, consequence: r.breakpoint})
		}
	}
	return nil
}

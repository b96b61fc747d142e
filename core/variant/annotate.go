package variant

import (
	"bytes"
	"fmt"
	"slices"

	"phenoweave/core/format/vcf"
	"phenoweave/core/internal/lists"
)

// SplicingFrom is the SpliceAI score from which ClinGen takes an effect on splicing as supported.
const SplicingFrom = 0.2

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
		own, i := lists.At(r.genes.named(nil, s.Symbol, r.contig.chromosome), 0), -1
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

package variant

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/vcf"
	"phenoweave/core/genome"
	"phenoweave/core/internal/lists"
)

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

func (r *reader) cannotPlace() error {
	return fmt.Errorf("%s has variants with no annotation, whose genes must be found by position: %w",
		r.header.Name, r.unplacedBecause)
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
		if last := len(r.strayContigs) - 1; len(r.effects) == 0 && last < mostNamed && lists.At(r.strayContigs, last) != r.contig.name {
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
		verdict := func(placedGene, *genome.Transcript, genome.Span) *consequence { return repeat }
		r.hits = l.addSpan(r.hits, r.contig.chromosome, record.Position, a.structure.End, verdict)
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
	hasOnlyName := len(annotated) == 0 && r.nuclear.assembly == ""
	if genes := r.genes.named(nil, symbol, r.contig.chromosome); len(genes) == 1 && (genes[0].number >= 0 || hasOnlyName) {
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

package variant

import (
	"bytes"
	"context"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/format/vcf"
	"phenoweave/core/genome"
	"phenoweave/core/internal/lists"
)

// The bases of an intron that make its splice site, and its splice region.
const (
	spliceSiteBases   = 2
	spliceRegionBases = 8
)

// longestUnspliced is the span up to which an RNA gene with no known exons is taken for one exon, as
// TERC and the mitochondrial rRNAs are. A longer one is mostly intron.
const longestUnspliced = 2000

// locator finds genes and consequences from positions, for records with no annotation and for
// structural variants, which annotators often skip.
type locator struct {
	positional
	genes *geneTable
	atlas *genome.Map
	// transcripts is by gene, and nil in a bundle with no exons.
	transcripts []genome.Transcript

	// nearby has the genes of a window, which serves a sorted file for many records.
	window catalog.Locus
	nearby []placedGene
}

type placedGene struct {
	gene       *gene
	start, end int
}

func newLocator(ctx context.Context, genes *geneTable, assembly string) (*locator, error) {
	reference := genes.reference
	if assembly == unknownAssembly {
		return nil, api.Errorf(api.BadInput, "the chromosome lengths in its header are not those of GRCh37 or GRCh38")
	}
	atlas, err := reference.names.Genome(assembly)
	if err != nil {
		return nil, err
	}
	transcripts, err := optional(ctx, dataset.Exons(atlas.Assembly), reference.source)
	return &locator{positional: newPositional(), genes: genes, atlas: atlas, transcripts: transcripts}, err
}

// around returns genes among which are all that overlap a span.
func (l *locator) around(chromosome string, start, end int) []placedGene {
	const windowBases = 100_000
	if chromosome == l.window.Chromosome && start >= l.window.Start && end <= l.window.End {
		return l.nearby
	}
	l.window, l.nearby = catalog.Locus{Chromosome: chromosome, Start: start - 1000, End: end + windowBases}, l.nearby[:0]
	for _, number := range l.atlas.GenesAt(l.window) {
		for _, locus := range l.atlas.Loci(number) {
			if locus.Chromosome == chromosome {
				l.nearby = append(l.nearby, placedGene{l.genes.numbered(number), locus.Start, locus.End})
			}
		}
	}
	return l.nearby
}

// A judge gives a span's consequence in a gene. The transcript is nil for a gene whose exons are not known.
type judge func(placedGene, *genome.Transcript, genome.Span) *consequence

// addSpan adds each gene that a span overlaps, but for those that are settled.
func (l *locator) addSpan(hits []hit, chromosome string, start, end int, judge judge, settled ...hit) []hit {
	for _, placed := range l.around(chromosome, start, end) {
		if placed.start > end || placed.end < start || placeAmong(settled, placed.gene) >= 0 {
			continue
		}
		var transcript *genome.Transcript
		if own := lists.At(l.transcripts, int(placed.gene.number)); own.Chromosome == chromosome && len(own.Exons) > 0 {
			transcript = &l.transcripts[placed.gene.number]
		}
		c := judge(placed, transcript, genome.Span{Start: int32(start), End: int32(end)})
		// With no protein to spoil, an RNA gene's variants all count alike.
		if c.class > Mild && l.genes.reference.catalog.Genes[placed.gene.number].NonCoding {
			if c == l.inGene && placed.end-placed.start > longestUnspliced {
				c = l.inLongRNA
			} else {
				c = l.rnaExon
			}
		}
		hits = addHit(hits, hit{gene: placed.gene, consequence: c})
	}
	return hits
}

// addSmall adds the genes of an allele whose bases are spelled out.
func (l *locator) addSmall(hits []hit, chromosome string, record *vcf.Record, allele int, settled ...hit) []hit {
	start, ref, alt := record.Trimmed(allele)
	end, change := start+len(ref)-1, len(alt)-len(ref)
	isInsertion := change > 0 && len(ref) == 1
	switch {
	case isInsertion:
		end++
	case change != 0 && bytes.EqualFold(ref[:1], alt[:1]):
		// The first base only anchors the change.
		start++
	}
	return l.addSpan(hits, chromosome, start, end, func(_ placedGene, t *genome.Transcript, span genome.Span) *consequence {
		if t == nil {
			return l.inGene
		}
		exon, distance := t.NearestExon(span)
		if distance > 0 {
			return l.besideExon(t, exon, span, distance, isInsertion)
		}
		return l.inExon(t, exon, span, change)
	}, settled...)
}

func isCoding(t *genome.Transcript, span genome.Span) bool {
	return t.Coding == genome.Span{} || span.End >= t.Coding.Start && span.Start <= t.Coding.End
}

func (l *locator) besideExon(t *genome.Transcript, exon int, span genome.Span, distance int32, isInsertion bool) *consequence {
	isAfter := span.Start > t.Exons[exon].End
	isOutside := isAfter && exon == len(t.Exons)-1 || !isAfter && exon == 0
	// An insertion spoils the site only between its two bases.
	isSite := distance <= spliceSiteBases && (!isInsertion || distance == 1)
	switch {
	case isOutside || distance > spliceRegionBases:
		return l.intron
	case !isSite || !isCoding(t, span):
		return l.spliceRegion
	case isAfter != t.Reverse:
		return l.spliceDonor
	}
	return l.spliceAcceptor
}

func (l *locator) inExon(t *genome.Transcript, exon int, span genome.Span, change int) *consequence {
	isKnown := t.Coding != genome.Span{}
	crossesEdge := span.Start < t.Exons[exon].Start && exon > 0 || span.End > t.Exons[exon].End && exon < len(t.Exons)-1
	switch {
	case change < 0 && span.Start <= t.Exons[0].Start && span.End >= t.Exons[len(t.Exons)-1].End:
		return l.ablation
	case !isCoding(t, span):
		return l.untranslated
	case change < 0 && crossesEdge && isKnown:
		return l.exonLoss
	case change%3 != 0 && isKnown:
		return l.frameshift
	case change%3 != 0:
		return l.possibleFrameshift
	case !isKnown:
		return l.exon
	case change != 0:
		return l.inframe
	}
	return l.coding
}

// addStructural adds the genes that a structural variant removes, copies or breaks.
func (l *locator) addStructural(hits []hit, chromosome string, position int, s vcf.Structure) []hit {
	if s.Kind == vcf.Breakend {
		broken := func(placedGene, *genome.Transcript, genome.Span) *consequence { return l.breakpoint }
		hits = l.addSpan(hits, chromosome, position, position, broken)
		if mate := newContig(s.MateChromosome); mate.number >= 0 && s.MatePosition > 0 {
			hits = l.addSpan(hits, mate.chromosome, s.MatePosition, s.MatePosition, broken)
		}
		return hits
	}
	return l.addSpan(hits, chromosome, position, s.End, func(g placedGene, t *genome.Transcript, span genome.Span) *consequence {
		isWhole := position <= g.start && s.End >= g.end
		if t != nil {
			exon, distance := t.NearestExon(span)
			switch {
			case distance > 0 && (s.Kind != vcf.Deletion || distance > spliceSiteBases):
				return l.intron
			case distance > 0:
				return l.besideExon(t, exon, span, distance, false)
			case !isCoding(t, span) && s.Kind != vcf.Deletion:
				return l.untranslated
			}
			isWhole = span.Start <= t.Exons[0].Start && span.End >= t.Exons[len(t.Exons)-1].End
		}
		return l.ofShape(s.Kind, isWhole)
	})
}

func (p *positional) ofShape(kind vcf.Kind, isWhole bool) *consequence {
	switch {
	case kind == vcf.Deletion && isWhole:
		return p.ablation
	case kind == vcf.Deletion:
		return p.exonLoss
	case kind == vcf.Duplication && isWhole:
		return p.amplification
	case kind == vcf.Duplication:
		return p.exonDuplication
	case kind == vcf.Insertion:
		return p.exonicInsertion
	case kind == vcf.Inversion && isWhole:
		return p.intact
	case kind == vcf.Complex && isWhole:
		return p.rearranged
	case kind == vcf.Inversion || kind == vcf.Complex:
		return p.breakpoint
	}
	return p.copyChange
}

// ofRepeat takes the milder of two verdicts: the allele's length against the limits, and the
// status, which may be that of the record's longest allele.
func (p *positional) ofRepeat(call vcf.RepeatCall) *consequence {
	hasLimits := call.Units != vcf.Unknown && call.NormalMost != vcf.Unknown && call.PathogenicLeast != vcf.Unknown
	says := func(word string) bool { return call.Status == nil || bytes.Contains(call.Status, []byte(word)) }
	switch {
	case !hasLimits && call.Status == nil && call.IsLong():
		return p.longRepeat
	case !hasLimits && call.Status == nil:
		return p.normalRepeat
	case says("full") && (!hasLimits || call.Units >= call.PathogenicLeast):
		return p.fullExpansion
	case says("mutation") && (!hasLimits || call.Units > call.NormalMost):
		return p.premutation
	}
	return p.normalRepeat
}

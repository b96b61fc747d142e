package variant

import (
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/internal/lazy"
)

// A Class groups the consequences that count alike, from the mildest to the most severe.
type Class uint8

// The classes.
const (
	// Flanking lies beside a gene, and mild within it.
	Flanking Class = iota
	Mild
	// NonCodingExon matters only in an RNA gene.
	NonCodingExon
	// The classes from here on pass the impact filter.
	UnplacedInGene
	UnknownRepeat
	SpliceRegion
	// Coding is a substitution whose effect on the protein is not known.
	Coding
	Gain
	Missense
	// PossibleFrameshift is in an exon that may be untranslated.
	PossibleFrameshift
	Expansion
	LossOfFunction
	// StructuralLoss is a loss of function by a deletion or a breakpoint, which a gene's length does little to bring about.
	StructuralLoss
	// Classes counts them.
	Classes
)

// A consequence is a list of Sequence Ontology terms, joined by "&".
type consequence struct {
	terms, impact string
	class         Class
}

func (c *consequence) passesIn(g *gene) bool {
	return c.class >= UnplacedInGene || c.class == NonCodingExon && g.isRNA
}

func (c *consequence) isIntergenic() bool {
	return c.class == Flanking && strings.HasPrefix(c.terms, "intergenic")
}

// classWords go from the most severe class. They also match the short terms of bcftools.
var classWords = []struct {
	class Class
	words []string
}{
	{PossibleFrameshift, []string{"possible_frameshift"}},
	{LossOfFunction, []string{
		"transcript_ablation", "feature_ablation", "exon_loss", "stop_gained", "frameshift", "splice_acceptor", "splice_donor_variant",
		"splice_donor&", "splice_site", "transcript_breakpoint", "gene_fusion",
	}},
	{Expansion, []string{"full_expansion"}},
	{Missense, []string{"missense", "inframe", "protein_altering", "stop_lost", "start_lost", "exonic_insertion"}},
	{Gain, []string{"amplification", "duplication", "copy_number_change", "rearranged_whole"}},
	{SpliceRegion, []string{"splice"}},
	{Coding, []string{"coding_sequence", "&exon_variant"}},
	{UnknownRepeat, []string{"repeat_expansion", "premutation"}},
	{UnplacedInGene, []string{"&gene_variant"}},
	{NonCodingExon, []string{"non_coding_transcript_exon", "non_coding_exon", "&non_coding&", "mature_mirna"}},
	{Flanking, []string{"upstream", "downstream", "intergenic"}},
}

// classify lets the annotator's impact speak for terms that are not known here.
func classify(terms, impact string) Class {
	found := classOfTerms(terms)
	if found < SpliceRegion && (strings.EqualFold(impact, "HIGH") || strings.EqualFold(impact, "MODERATE")) {
		return Missense
	}
	return found
}

// classOfTerms remembers, since a file has few wordings and the search took a tenth of the time to change a raw trio's filter.
var classOfTerms = lazy.Memo(1000, func(terms string) Class {
	joined := "&" + strings.ToLower(terms) + "&"
	for _, row := range classWords {
		if slices.ContainsFunc(row.words, func(word string) bool { return strings.Contains(joined, word) }) {
			return row.class
		}
	}
	return Mild
})

const (
	breakpointTerm = "transcript_breakpoint"
	besideTerm     = "upstream_or_downstream_variant"
)

func named(terms string) *consequence { return &consequence{terms: terms, class: classify(terms, "")} }

// positional has the consequences that follow from a position and a shape alone.
type positional struct {
	intron, untranslated, rnaExon, inGene, spliceRegion, spliceDonor, spliceAcceptor *consequence
	exon, coding, inframe, frameshift, possibleFrameshift, inLongRNA                 *consequence
	ablation, exonLoss, amplification, exonDuplication, copyChange                   *consequence
	breakpoint, exonicInsertion, intact, rearranged                                  *consequence
	normalRepeat, longRepeat, premutation, fullExpansion                             *consequence
}

func newPositional() positional {
	return positional{
		intron: named("intron_variant"), untranslated: named("UTR_variant"), rnaExon: named("non_coding_transcript_exon_variant"),
		inGene: named("gene_variant"), inLongRNA: named("non_coding_transcript_variant"), spliceRegion: named("splice_region_variant"),
		spliceDonor: named("splice_donor_variant"), spliceAcceptor: named("splice_acceptor_variant"),
		exon: named("exon_variant"), coding: named("coding_sequence_variant"), inframe: named("inframe_indel"),
		frameshift: named("frameshift_variant"), possibleFrameshift: named("possible_frameshift"),
		ablation: named("transcript_ablation"), exonLoss: named("exon_loss_variant"), amplification: named("transcript_amplification"),
		exonDuplication: named("exon_duplication"), copyChange: named("copy_number_change"),
		breakpoint: named(breakpointTerm), exonicInsertion: named("exonic_insertion"), intact: named("inverted_whole"),
		rearranged:   named("rearranged_whole"),
		normalRepeat: named("normal_repeat"), longRepeat: named("possible_repeat_expansion"),
		premutation: named("premutation"), fullExpansion: named("full_expansion"),
	}
}

// inWords turns "splice_region_variant&intron_variant" into "splice region, intron".
var inWords = strings.NewReplacer("_variant", "", "_", " ", "&", ", ")

// ClassOf raises a mild consequence that ClinVar or SpliceAI speaks for.
func ClassOf(v *api.Variant) Class {
	c := classify(v.Consequence, v.Impact)
	switch {
	case v.Consequence == "" && v.Impact == "":
		return UnplacedInGene
	case c == LossOfFunction && v.End > 0:
		return StructuralLoss
	case c != NonCodingExon && c < Missense && (IsPathogenic(v) || v.Predictions[SpliceAI] >= SplicingFrom):
		return Missense
	}
	return c
}

// IsBreakpoint says that a rearrangement breaks the gene.
func IsBreakpoint(v *api.Variant) bool { return v.Consequence == breakpointTerm }

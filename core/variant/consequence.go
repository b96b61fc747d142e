package variant

import (
	"slices"
	"strings"
)

// A class groups the consequences that count alike, from the mildest to the most severe.
type class uint8

const (
	// flanking lies beside a gene, and mild within it.
	flanking class = iota
	mild
	// nonCodingExon matters only in an RNA gene.
	nonCodingExon
	// The classes from here on pass the impact filter.
	unplacedInGene
	unknownRepeat
	spliceRegion
	// coding is a substitution whose effect on the protein is not known.
	coding
	gain
	missense
	// possibleFrameshift is in an exon that may be untranslated.
	possibleFrameshift
	expansion
	lossOfFunction
	// structuralLoss is a loss of function by a deletion or a breakpoint, which a gene's length does little to bring about.
	structuralLoss
	classes
)

// A consequence is a list of Sequence Ontology terms, joined by "&".
type consequence struct {
	terms, impact string
	class         class
}

// classWords go from the most severe class. They also match the short terms of bcftools.
var classWords = []struct {
	class class
	words []string
}{
	{possibleFrameshift, []string{"possible_frameshift"}},
	{lossOfFunction, []string{
		"transcript_ablation", "feature_ablation", "exon_loss", "stop_gained", "frameshift", "splice_acceptor", "splice_donor_variant",
		"splice_donor&", "splice_site", "transcript_breakpoint", "gene_fusion",
	}},
	{expansion, []string{"full_expansion"}},
	{missense, []string{"missense", "inframe", "protein_altering", "stop_lost", "start_lost", "exonic_insertion"}},
	{gain, []string{"amplification", "duplication", "copy_number_change", "rearranged_whole"}},
	{spliceRegion, []string{"splice"}},
	{coding, []string{"coding_sequence", "&exon_variant"}},
	{unknownRepeat, []string{"repeat_expansion", "premutation"}},
	{unplacedInGene, []string{"&gene_variant"}},
	{nonCodingExon, []string{"non_coding_transcript_exon", "non_coding_exon", "&non_coding&", "mature_mirna"}},
	{flanking, []string{"upstream", "downstream", "intergenic"}},
}

// classify lets the annotator's impact speak for terms that are not known here.
func classify(terms, impact string) class {
	found, joined := mild, "&"+strings.ToLower(terms)+"&"
	for _, row := range classWords {
		if slices.ContainsFunc(row.words, func(word string) bool { return strings.Contains(joined, word) }) {
			found = row.class
			break
		}
	}
	if found < spliceRegion && (strings.EqualFold(impact, "HIGH") || strings.EqualFold(impact, "MODERATE")) {
		return missense
	}
	return found
}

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

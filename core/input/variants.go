package input

import (
	"fmt"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/names"
)

// Every gene with a variant is kept, but only so many variants are kept for display.
const (
	mostVariantsPerGene = 50
	// mostVariants is the total beyond which a gene keeps only its first.
	mostVariants = 100_000
)

// An effect is a variant's worst annotation in one gene. A gene found by position has none.
type effect struct {
	gene       string
	annotation *annotation
}

type variantStore struct {
	*collector
	variants       map[string][]api.Variant
	kept, unlisted int
}

func newVariantStore(name string) *variantStore {
	return &variantStore{collector: newCollector(name, FormatVCF), variants: map[string][]api.Variant{}}
}

func (s *variantStore) add(variant api.Variant, effects []effect) error {
	for _, e := range effects {
		gene := e.gene
		if len(gene) > longestShown {
			gene = shortCopy(gene)
		}
		listed := s.variants[gene]
		if len(listed) == mostVariantsPerGene || len(listed) > 0 && s.kept >= mostVariants {
			s.unlisted++
			continue
		}
		if err := s.collector.add(entry{names.KindGene, gene}); err != nil {
			return err
		}
		if a := e.annotation; a != nil {
			variant.Consequence, variant.Impact, variant.Change = a.field(a.format.consequence), a.field(a.format.impact), a.change()
		}
		for _, text := range []*string{&variant.Chromosome, &variant.Ref, &variant.Alt, &variant.Consequence, &variant.Impact, &variant.Change} {
			*text = shortCopy(*text)
		}
		s.variants[strings.Clone(gene)] = append(listed, variant)
		s.kept++
	}
	return nil
}

const longestShown = 120

// shortCopy lets go of the line that a text came from, and of most of a long insertion.
func shortCopy(text string) string {
	if len(text) > longestShown {
		return strings.ToValidUTF8(text[:longestShown-len("…")], "") + "…"
	}
	return strings.Clone(text)
}

// reading says what the filters left, and what they could not judge.
func (v *vcfReader) reading() api.Reading {
	reading, steps := v.genes.Reading, v.result.Steps
	v.result.Variants, reading.VCF = v.genes.variants, &v.result
	if v.ungenotyped > 0 {
		steps[stepGenotype].Note = "Kept " + count(v.ungenotyped, "variant") + " for which the file has no genotype."
	}
	if v.unannotated > 0 {
		steps[stepImpact].Note = "Found no " + v.key + " annotation, and so no gene, for " + count(v.unannotated, "variant") + "."
	}
	if !v.hasFrequency && steps[stepImpact].Left > 0 {
		steps[stepFrequency].Note = "The file gives no population frequency for these variants."
	}
	notes := []string{fmt.Sprintf("Kept %s of %s, in %s.", thousands(steps[stepFrequency].Left), count(v.result.Total, "variant"), count(len(reading.Genes), "gene"))}
	if v.format == nil {
		steps[stepImpact].Note = "The file has no VEP or SnpEff annotation, so every variant in a gene counts."
		notes = append(notes, strings.TrimSpace("Genes were found by position on "+v.x.Catalog().Assembly+". "+v.x.UnplacedNote()))
	}
	notes = noteCount(notes, v.outsideGenes, "variant", "Found no gene for %s of those kept.")
	reading.Notes = noteCount(notes, v.genes.unlisted, "variant", "Genes with many variants show only their first: %s not shown.")
	return reading
}

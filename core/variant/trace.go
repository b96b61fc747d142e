package variant

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
)

// UnknownGene finds a text among the genes that a callset names and the bundle lacks, whatever its case. Otherwise it is empty.
func (set *Callset) UnknownGene(reference *Reference, text string) string {
	isText := func(name string) bool { return text != "" && strings.EqualFold(name, text) }
	if reference.names.IsGeneID(text) || !slices.ContainsFunc(set.names, isText) {
		return ""
	}
	for in := set.cursor(); in.next(); {
		for _, e := range in.effects {
			if !isText(e.gene) {
				continue
			}
			if _, isKnown := reference.geneNamed(e.gene, in.contig.chromosome); !isKnown {
				return e.gene
			}
		}
	}
	return ""
}

// Trace adds to each gene's trace the variants that the filters remove, and sums it up. One pass serves all the genes.
func Trace(ctx context.Context, reference *Reference, set *Callset, exome *api.Exome, traces map[string]*api.Trace) error {
	f, err := runFilter(ctx, reference, set, exome, traces)
	if err != nil {
		return err
	}
	for gene, trace := range traces {
		trace.Kept = append(trace.Kept, f.result.Unranked[gene]...)
		summarise(trace)
	}
	return nil
}

// summarise puts the removed variants in order, and counts them.
func summarise(trace *api.Trace) {
	place := func(r api.RemovedVariant) int {
		return slices.IndexFunc(steps, func(s api.FilterStep) bool { return s.ID == r.Step })
	}
	slices.SortStableFunc(trace.Removed, func(a, b api.RemovedVariant) int { return cmp.Compare(place(b), place(a)) })
	var counts []string
	for _, s := range steps {
		count := 0
		for _, removed := range trace.Removed {
			if removed.Step == s.ID {
				count++
			}
		}
		if count > 0 {
			counts = append(counts, fmt.Sprintf("the %s step removed %s", s.ID, wording.Thousands(count)))
		}
	}
	gene, total, removals := trace.Gene, wording.Count(len(trace.Kept)+len(trace.Removed), "variant"), strings.Join(counts, ", ")
	switch {
	case len(counts) == 0 && len(trace.Kept) == 0:
		trace.Summary = "The file has no variant in " + gene + ". A VCF does not show whether the gene was well covered."
	case len(counts) == 0:
		trace.Summary = fmt.Sprintf("%s has %s that passed every filter.", gene, total)
	case len(trace.Kept) == 0:
		trace.Summary = fmt.Sprintf("%s has %s in the file, and none is left: %s.", gene, total, removals)
	default:
		trace.Summary = fmt.Sprintf("%s has %s in the file, with %s left: %s.",
			gene, total, wording.Thousands(len(trace.Kept)), removals)
	}
}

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

// Removed lists the variants of one gene that the filters remove.
func Removed(ctx context.Context, reference *Reference, set *Callset, exome *api.Exome, gene string) ([]api.RemovedVariant, error) {
	f, err := runFilter(ctx, reference, set, exome, gene)
	if err != nil {
		return nil, err
	}
	return f.removed, nil
}

// Summarise puts a trace's removed variants in order, and counts them in its summary.
func Summarise(trace *api.Trace) {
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
		trace.Summary = fmt.Sprintf("%s has %s that passed every step.", gene, total)
	case len(trace.Kept) == 0:
		trace.Summary = fmt.Sprintf("%s has %s in the file, and none is left: %s.", gene, total, removals)
	default:
		trace.Summary = fmt.Sprintf("%s has %s in the file, with %s left: %s.", gene, total, wording.Thousands(len(trace.Kept)), removals)
	}
}

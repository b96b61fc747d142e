package engine

import (
	"context"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/genotype"
	"phenoweave/core/variant"
)

// Trace says which step removed which of a gene's variants. It needs no gene to have been kept, and the gene may be one
// that only the file knows. A search that names no gene has an empty trace.
func (e *Engine) Trace(ctx context.Context, request api.TraceRequest) (api.Trace, error) {
	exome, text := request.Query.Exome, strings.TrimSpace(request.Gene)
	if exome == nil {
		return api.Trace{}, api.Errorf(api.BadInput, "the query has no variants: open a VCF first")
	}
	evidence, err := e.variantEvidence(ctx, exome)
	if err != nil {
		return api.Trace{}, err
	}
	set, reference, err := e.callsetOf(ctx, exome)
	if err != nil {
		return api.Trace{}, err
	}
	x, err := e.Names(ctx)
	if err != nil {
		return api.Trace{}, err
	}
	trace := api.Trace{Members: evidence.Members(), Assembly: set.Assembly}
	gene, found := x.Gene(text)
	name, remarks := set.UnknownGene(reference, text), []string{found.Note, ""}
	_, isSought := soughtGene(x, text)
	switch {
	case name != "":
		trace.Gene, trace.IsUnknown = name, true
		remarks = []string{"", name + " is not a gene of these data, so it cannot be ranked."}
	case request.IsSearch && !isSought:
		return trace, nil
	case found.Status != api.Found:
		return api.Trace{}, &api.Error{Code: api.BadInput, Message: found.Note, Choices: found.Choices}
	default:
		name, trace.Gene = x.GeneID(gene), e.Catalog().Genes[gene].Symbol
		if trace.Kept, trace.Removed = evidence.Split(gene); len(trace.Kept) > 0 {
			remarks[1] = e.whyNotRanked(ctx, request.Query, gene)
		}
	}
	if err := e.addRemoved(ctx, exome, map[string]*api.Trace{name: &trace}); err != nil {
		return api.Trace{}, err
	}
	trace.Summary = strings.TrimSpace(strings.Join(slices.Insert(remarks, 1, trace.Summary), " "))
	return trace, nil
}

// addRemoved completes some genes' traces, which it takes by the genes' ids, and words their variants.
func (e *Engine) addRemoved(ctx context.Context, exome *api.Exome, traces map[string]*api.Trace) error {
	set, reference, err := e.callsetOf(ctx, exome)
	if err != nil {
		return err
	}
	if err := variant.Trace(ctx, reference, set, exome, traces); err != nil {
		return err
	}
	for _, trace := range traces {
		for i := range trace.Kept {
			trace.Kept[i].Words = genotype.Words(&trace.Kept[i])
		}
		for i := range trace.Removed {
			trace.Removed[i].Words = genotype.Words(&trace.Removed[i].Variant)
		}
	}
	return nil
}

// whyNotRanked is for a gene whose variants passed: a panel, a region or the like may still leave it out.
func (e *Engine) whyNotRanked(ctx context.Context, query api.Query, gene int32) string {
	limits := len(query.Regions) + len(query.RegionGenes) + len(query.Neighbours) + len(query.Genes) + len(query.Diseases)
	if limits == 0 && query.Candidates == nil && !query.Novel {
		return ""
	}
	// A query that cannot be answered says so itself.
	a, err := e.answer(ctx, query)
	if err != nil {
		return ""
	}
	return e.whyNotShown(a, api.RankRequest{Query: query}, gene)
}

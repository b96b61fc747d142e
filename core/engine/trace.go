package engine

import (
	"context"

	"phenoweave/core/api"
	"phenoweave/core/variant"
)

// Trace says which step removed which of a gene's variants. It needs no gene to have been kept.
func (e *Engine) Trace(ctx context.Context, request api.TraceRequest) (api.Trace, error) {
	exome := request.Query.Exome
	if exome == nil {
		return api.Trace{}, api.Errorf(api.BadInput, "the query has no variants: open a VCF first")
	}
	evidence, err := e.variantEvidence(ctx, exome)
	if err != nil {
		return api.Trace{}, err
	}
	exome = e.withFiles(exome)
	set, err := e.callsetOf(ctx, exome)
	if err != nil {
		return api.Trace{}, err
	}
	x, err := e.Names(ctx)
	if err != nil {
		return api.Trace{}, err
	}
	gene, found := x.Gene(request.Gene)
	if found.Status != api.Found {
		return api.Trace{}, &api.Error{Code: api.BadInput, Message: found.Note, Choices: found.Choices}
	}
	reference, err := e.variantReference(ctx)
	if err != nil {
		return api.Trace{}, err
	}
	trace := api.Trace{Gene: e.Catalog().Genes[gene].Symbol, Members: evidence.Members(), Assembly: set.Assembly}
	trace.Kept, trace.Removed = evidence.Split(gene)
	removed, err := variant.Removed(ctx, reference, set, exome, x.GeneID(gene))
	trace.Removed = append(trace.Removed, removed...)
	variant.Summarise(&trace)
	return trace, err
}

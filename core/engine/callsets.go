package engine

import (
	"context"
	"io"

	"phenoweave/core/api"
	"phenoweave/core/variant"
)

// ReadCallset reads and annotates a decompressed VCF, and does not hold it.
func (e *Engine) ReadCallset(ctx context.Context, request variant.Source, text io.Reader) (*api.Callset, []string, error) {
	return nil, nil, variant.ErrNotReady
}

// AddCallset holds a callset under its digest.
func (e *Engine) AddCallset(_ context.Context, callset api.Callset) (api.AddedVariants, error) {
	return api.AddedVariants{}, variant.ErrNotReady
}

// Callset returns one that the engine holds, or nil.
func (e *Engine) Callset(digest string) *api.Callset { return nil }

// Filtered says what the filters leave of a family's variants, also when that is nothing.
func (e *Engine) Filtered(ctx context.Context, exome api.Exome) (api.ExomeReport, error) {
	return api.ExomeReport{}, variant.ErrNotReady
}

// Variants returns what the filters leave of a query's variants, or nil for a query with none.
func (e *Engine) Variants(ctx context.Context, exome *api.Exome) (*api.VCF, error) {
	return e.vcfOf(exome)
}

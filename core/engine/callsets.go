package engine

import (
	"context"
	"io"

	"phenoweave/core/api"
	"phenoweave/core/variant"
)

// ReadCallset reads and annotates a decompressed VCF, and does not hold it. The assembly counts only where the header
// names none. choose gets the header's samples, and returns those whose calls are kept: variant.MostSamples at most.
func (e *Engine) ReadCallset(
	ctx context.Context, name, assembly string, choose func(samples []string) ([]string, error), text io.Reader,
) (callset *api.Callset, notes []string, err error) {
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

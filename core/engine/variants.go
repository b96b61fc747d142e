package engine

import (
	"context"

	"phenoweave/core/api"
	"phenoweave/core/edition"
	"phenoweave/core/genotype"
	"phenoweave/core/internal/lazy"
	"phenoweave/core/variant"
)

// variantState is what depends on the catalog. It is ready to use as it is.
type variantState struct {
	reference lazy.Value[*variant.Reference]
	filtered  lazy.Recent[*api.VCF]
	held      heldCallsets
}

func (e *Engine) variantReference(ctx context.Context) (*variant.Reference, error) {
	return e.variants.reference.Get(ctx, func() (*variant.Reference, error) {
		x, err := e.Names(ctx)
		if err != nil {
			return nil, err
		}
		return variant.NewReference(x, e.source), nil
	})
}

// Variants returns what the filters leave of a query's variants, or nil for a query with none. It is shared.
func (e *Engine) Variants(ctx context.Context, exome *api.Exome) (*api.VCF, error) {
	if exome == nil {
		return nil, nil
	} else if edition.IsLight {
		return nil, ErrLight
	}
	set, reference, err := e.callsetOf(ctx, exome)
	if err != nil {
		return nil, err
	}
	key, err := cacheKey([]any{exome.Files, exome.Sample, exome.Family, exome.Others, exome.Filter})
	if err != nil {
		return nil, api.Errorf(api.BadInput, "the highest frequency is not a number")
	}
	return e.variants.filtered.Get(ctx, key, func() (*api.VCF, error) { return variant.Filter(ctx, reference, set, exome) })
}

func (e *Engine) variantEvidence(ctx context.Context, exome *api.Exome) (*genotype.Evidence, error) {
	v, err := e.Variants(ctx, exome)
	if err != nil {
		return nil, err
	}
	return e.WeighVariants(ctx, v, exome)
}

// Filtered says what the filters leave of a family's variants, also when that is nothing.
func (e *Engine) Filtered(ctx context.Context, exome api.Exome) (api.ExomeReport, error) {
	evidence, err := e.variantEvidence(ctx, &exome)
	if err != nil {
		return api.ExomeReport{}, err
	}
	return *evidence.Report(), nil
}

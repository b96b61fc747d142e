package engine

import (
	"context"
	"encoding/json"
	"io"
	"sync"

	"phenoweave/core/api"
	"phenoweave/core/internal/lazy"
	"phenoweave/core/variant"
)

// variantState is what depends on the catalog. It is ready to use as it is.
type variantState struct {
	reference lazy.Value[*variant.Reference]
	filtered  lazy.Recent[*api.VCF]
	held      heldCallsets
	// byDigest has the api.Exome that stands for each Exome.Digest.
	byDigest sync.Map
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

// readVariants filters a decompressed VCF, and holds what is left under its digest.
func (e *Engine) readVariants(ctx context.Context, request api.ReadRequest, text io.Reader) (api.Reading, error) {
	reference, err := e.variantReference(ctx)
	if err != nil {
		return api.Reading{}, err
	}
	result, err := variant.Read(ctx, reference, variant.Request{Name: request.Name, Assembly: request.Assembly, VariantFilter: request.Variants}, text)
	if err != nil {
		return api.Reading{}, err
	}
	e.variants.byDigest.Store(result.VCF.Digest, result.Exome)
	return api.Reading{Format: "vcf", Genes: result.Genes, Notes: result.Notes, VCF: result.VCF}, nil
}

// AddVariants takes back what Read gave, as from a saved analysis or after a restart.
func (e *Engine) AddVariants(_ context.Context, v api.VCF) (api.AddedVariants, error) {
	saved, err := json.Marshal(v)
	if err != nil {
		return api.AddedVariants{}, err
	}
	callset, exome, err := variant.Upgrade(saved)
	if err != nil {
		return api.AddedVariants{}, err
	}
	exome.Callsets = []*api.Callset{callset}
	e.variants.byDigest.Store(callset.Digest, exome)
	return api.AddedVariants{Digest: callset.Digest}, nil
}

func (e *Engine) withFiles(exome *api.Exome) *api.Exome {
	held, ok := e.variants.byDigest.Load(exome.Digest)
	if !ok || len(exome.Files) > 0 {
		return exome
	}
	own := held.(api.Exome)
	own.Family = exome.Family
	return &own
}

func (e *Engine) vcfOf(exome *api.Exome) (*api.VCF, error) {
	return e.Variants(context.Background(), exome)
}

// Variants returns what the filters leave of a query's variants, or nil for a query with none. It is shared.
func (e *Engine) Variants(ctx context.Context, exome *api.Exome) (*api.VCF, error) {
	if exome == nil {
		return nil, nil
	}
	exome = e.withFiles(exome)
	set, err := e.callsetOf(ctx, exome)
	if err != nil {
		return nil, err
	}
	reference, err := e.variantReference(ctx)
	if err != nil {
		return nil, err
	}
	key, err := cacheKey([]any{exome.Files, exome.Sample, exome.Family, exome.Filter})
	if err != nil {
		return nil, api.Errorf(api.BadInput, "the highest frequency is not a number")
	}
	return e.variants.filtered.Get(ctx, key, func() (*api.VCF, error) { return variant.Filter(ctx, reference, set, exome) })
}

func (e *Engine) variantEvidence(ctx context.Context, exome *api.Exome) (*variant.Evidence, error) {
	v, err := e.Variants(ctx, exome)
	if err != nil {
		return nil, err
	}
	reference, err := e.variantReference(ctx)
	if err != nil {
		return nil, err
	}
	return variant.GatherEvidence(reference, v, exome)
}

// Filtered says what the filters leave of a family's variants, also when that is nothing.
func (e *Engine) Filtered(ctx context.Context, exome api.Exome) (api.ExomeReport, error) {
	evidence, err := e.variantEvidence(ctx, &exome)
	if err != nil {
		return api.ExomeReport{}, err
	}
	return *evidence.Report(), nil
}

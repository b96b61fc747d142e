package engine

import (
	"context"

	"phenoweave/core/api"
	"phenoweave/core/geneset"
)

// Trust tests a query's known genes against matched random genes, and finds the groups and strangers among them.
func (e *Engine) Trust(ctx context.Context, query api.Query) (api.Trust, error) {
	a, err := e.answer(ctx, query)
	if err != nil {
		return api.Trust{}, err
	}
	newNull := func() (*geneset.Null, error) { return geneset.NewNull(e.Catalog(), a.network.Matrix), nil }
	null, err := a.network.null.Get(ctx, newNull)
	if err != nil {
		return api.Trust{}, err
	}
	trust, err := null.Trust(ctx, a.scorer, a.question)
	trust.Inputs = a.inputs
	return trust, err
}

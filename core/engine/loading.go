package engine

import (
	"context"
	"sync"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/regression"
	"phenoweave/core/scoring"
	"phenoweave/core/sparse"
)

// loadFirst loads what a first ranking needs. The parts do not depend on each other, so a second core
// may decode one. They are waited for in the order in which a site sends them.
func loadFirst(ctx context.Context, source dataset.Source) (*scoring.Knowledge, *scoring.Network, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	awaitDiseases := meanwhile(func() (*sparse.Matrix, error) { return source.DiseaseNetwork(ctx) })
	awaitNetwork := meanwhile(func() (*scoring.Network, error) {
		genes, err := source.GeneNetwork(ctx)
		if err != nil {
			return nil, err
		}
		return scoring.NewNetwork(genes), nil
	})
	awaitRegression := meanwhile(func() (*regression.Regression, error) { return regression.Part.Load(ctx, source) })

	c, err := source.BriefCatalog(ctx)
	if err != nil {
		return nil, nil, err
	}
	diseases, err := awaitDiseases()
	if err != nil {
		return nil, nil, err
	}
	knowledge := scoring.NewKnowledge(c, diseases)

	network, err := awaitNetwork()
	if err != nil {
		return nil, nil, err
	}

	knowledge.Regression, err = awaitRegression()
	if err != nil && api.AsError(err).Code != api.NotIncluded {
		return nil, nil, err
	}
	return knowledge, network, nil
}

// meanwhile starts a load, and returns what waits for it.
func meanwhile[T any](load func() (T, error)) func() (T, error) {
	await := sync.OnceValues(load)
	go await() //nolint:errcheck // The caller that waits gets the error.
	return await
}

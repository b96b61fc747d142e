// Package build makes a bundle's contents from a folder of public data or from edge lists, and
// writes bundles and edge lists to disk. No result depends on the order of a source's rows.
package build

import (
	"context"
	"fmt"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/fusion"
	"phenoweave/core/phenotype"
	"phenoweave/core/sparse"
)

// Build reads the sources, computes the layers and fuses them by the default recipe.
func Build(ctx context.Context, options Options) (*dataset.Contents, *Report, error) {
	data, err := join(ctx, options)
	if err != nil {
		return nil, nil, err
	}
	contents := &dataset.Contents{
		Info:     api.BundleInfo{Name: "Human", Sources: data.credits, Build: options.settings()},
		Catalog:  data.catalog,
		Layers:   map[string]*dataset.Layer{},
		Evidence: data.evidence(),
	}
	var inputs []fusion.Input
	for _, recipe := range data.layers() {
		input, err := recipe.compute(ctx, data.catalog.GeneKeys())
		if err != nil {
			return nil, nil, err
		}
		if input.Info.Edges == 0 {
			return nil, nil, api.Errorf(api.BadInput,
				"the %s layer joins no genes: check its sources, or build with --without %[1]s", recipe.name)
		}
		inputs = append(inputs, input)
		contents.Info.Layers = append(contents.Info.Layers, input.Info)
		contents.Layers[recipe.name] = input.Layer
	}
	network, err := fusion.Fuse(ctx, fusion.Default(contents.Info.Layers), inputs, data.catalog.GeneKeys())
	if err != nil {
		return nil, nil, fmt.Errorf("fusing the layers: %w", err)
	}
	contents.GeneNetwork, contents.Support, contents.Info.Network = network.Matrix, network.Support, network.Info
	if contents.DiseaseNetwork, err = phenotype.Network(ctx, data.catalog); err != nil {
		return nil, nil, err
	}
	return contents, data.report, nil
}

// Similarities returns the catalog and each layer's full similarity, before any cut.
func Similarities(ctx context.Context, options Options) (*catalog.Catalog, map[string]sparse.Rows, error) {
	data, err := join(ctx, options)
	if err != nil {
		return nil, nil, err
	}
	full := map[string]sparse.Rows{}
	for _, recipe := range data.layers() {
		if err := api.Report(ctx, "Preparing "+recipe.name, 0, 0); err != nil {
			return nil, nil, err
		}
		full[recipe.name] = recipe.full()
	}
	return data.catalog, full, nil
}

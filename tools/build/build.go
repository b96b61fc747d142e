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
	contents, keys := data.contents, data.catalog.GeneKeys()
	contents.Info = api.BundleInfo{Name: "Human", Sources: data.credits, Build: options.settings()}
	contents.Layers, contents.Evidence = map[string]*dataset.Layer{}, data.evidence()
	var inputs []fusion.Input
	for _, recipe := range data.layers() {
		input, err := data.computeLayer(ctx, recipe)
		if err != nil {
			return nil, nil, err
		}
		inputs = append(inputs, input)
		contents.Info.Layers = append(contents.Info.Layers, input.Info)
		contents.Layers[recipe.name] = input.Layer
	}
	network, err := fusion.Fuse(ctx, fusion.Default(contents.Info.Layers), inputs, keys)
	if err != nil {
		return nil, nil, fmt.Errorf("fusing the layers: %w", err)
	}
	contents.GeneNetwork, contents.Support, contents.Info.Network = network.Matrix, network.Support, network.Info
	if recipe := fusion.Paper(contents.Info.Layers); recipe != nil {
		paper, err := fusion.Fuse(ctx, *recipe, inputs, keys)
		if err != nil {
			return nil, nil, fmt.Errorf("fusing the layers as the paper does: %w", err)
		}
		contents.Info.PaperNetwork = &paper.Info
		dataset.PaperNetwork.Put(contents, paper.Matrix)
	}
	if contents.DiseaseNetwork, err = phenotype.Network(ctx, data.catalog); err != nil {
		return nil, nil, err
	}
	fusion.Coarsen(contents.DiseaseNetwork)
	return contents, data.report, data.derive(ctx, contents)
}

// derivations add the parts that are computed from the catalog and networks. Each part's own file adds its step in init.
var derivations []func(*joined, context.Context, *dataset.Contents) error

func (j *joined) derive(ctx context.Context, contents *dataset.Contents) error {
	for _, step := range derivations {
		if err := step(j, ctx, contents); err != nil {
			return err
		}
	}
	return nil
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
		full[recipe.name] = data.fullLayer(recipe)
	}
	return data.catalog, full, nil
}

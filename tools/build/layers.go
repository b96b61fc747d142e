package build

import (
	"context"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/fusion"
	"phenoweave/core/similarity"
	"phenoweave/core/sparse"
)

const sequenceLayer, interactomeLayer = "seq", "ppi"

var layerNames = []string{"bp", "mf", "cc", sequenceLayer, "pfam", "lit", interactomeLayer}

// layerRecipe makes one layer. It has either a similarity to cut, or a network to keep whole.
type layerRecipe struct {
	name, label string
	similarity  func() sparse.Rows
	whole       *sparse.Matrix
}

func (j *joined) layers() []layerRecipe {
	wang := func(namespace string) func() sparse.Rows {
		return func() sparse.Rows { return similarity.Wang(j.goTerms, namespace, j.annotations) }
	}
	recipes := []layerRecipe{
		{name: "bp", label: "Biological process", similarity: wang("biological_process")},
		{name: "mf", label: "Molecular function", similarity: wang("molecular_function")},
		{name: "cc", label: "Cellular component", similarity: wang("cellular_component")},
		{name: sequenceLayer, label: "Protein sequence", similarity: func() sparse.Rows { return similarity.Sequence(len(j.catalog.Genes), j.hits) }},
		{name: "pfam", label: "Protein domains", similarity: func() sparse.Rows { return similarity.Jaccard(j.domains) }},
		{name: "lit", label: "Shared papers", similarity: func() sparse.Rows { return similarity.Literature(j.papers) }},
	}
	if j.interactome != nil {
		recipes = append(recipes, layerRecipe{name: interactomeLayer, label: "Protein interactions", whole: j.interactome})
	}
	return slices.DeleteFunc(recipes, func(recipe layerRecipe) bool { return !j.options.wants(recipe.name) })
}

func (r layerRecipe) full() sparse.Rows {
	if r.whole != nil {
		return r.whole.Rows()
	}
	return r.similarity()
}

func (r layerRecipe) compute(ctx context.Context, keys []uint32) (fusion.Input, error) {
	if r.whole != nil {
		return r.input(fusion.Whole(r.whole), 0), nil
	}
	// The cut reports its progress without knowing which layer it has.
	stage := "Computing the " + r.name + " layer"
	named := api.WithProgress(ctx, func(p api.Progress) { _ = api.Report(ctx, stage, p.Done, p.Total) })
	if err := api.Report(ctx, stage, 0, len(keys)); err != nil {
		return fusion.Input{}, err
	}
	layer, err := fusion.Cut(named, r.similarity(), keys)
	if err != nil {
		return fusion.Input{}, err
	}
	return r.input(layer, fusion.Depth), nil
}

func (r layerRecipe) input(layer *dataset.Layer, depth int) fusion.Input {
	genes, edges := layer.Nearest.Counts()
	return fusion.Input{Info: api.LayerInfo{Name: r.name, Label: r.label, Genes: genes, Edges: edges, Depth: depth}, Layer: layer}
}

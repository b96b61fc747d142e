package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/fusion"
)

// itemsShown is how many shared terms, domains or papers an edge lists for each layer.
const itemsShown = 6

var goNamespaces = map[string]string{"bp": "biological_process", "mf": "molecular_function", "cc": "cellular_component"}

// evidence adds how many genes have each thing, since the rarest say the most.
type evidence struct {
	*dataset.Evidence
	termGenes, domainGenes, paperGenes map[int32]int32
}

func countGenes(byGene [][]int32) map[int32]int32 {
	counts := map[int32]int32{}
	for _, items := range byGene {
		for _, item := range items {
			counts[item]++
		}
	}
	return counts
}

// Edge says what two genes share in each layer of the settings' network.
func (e *Engine) Edge(ctx context.Context, request api.EdgeRequest) (api.EdgeEvidence, error) {
	a, err := e.geneNumber(request.A)
	if err != nil {
		return api.EdgeEvidence{}, err
	}
	b, err := e.geneNumber(request.B)
	if err != nil {
		return api.EdgeEvidence{}, err
	}
	_, net, err := e.scorer(ctx, request.Settings)
	if err != nil {
		return api.EdgeEvidence{}, err
	}
	table, err := net.supportTable(ctx)
	if err != nil {
		return api.EdgeEvidence{}, err
	}
	edge := api.EdgeEvidence{Edge: e.describeEdge(net, table, a, b)}
	// The layers that made the edge come first; the others may still have something to show.
	layers := slices.Clone(edge.Layers)
	for _, layer := range net.layers {
		if !slices.Contains(layers, layer.Name) && net.info.Fusion != nil && fusion.Uses(*net.info.Fusion, layer.Name) {
			layers = append(layers, layer.Name)
		}
	}
	for i, layer := range layers {
		shared, err := e.layerEvidence(ctx, layer, a, b)
		if err != nil {
			return api.EdgeEvidence{}, err
		}
		if shared.Count > 0 || i < len(edge.Layers) {
			edge.Evidence = append(edge.Evidence, shared)
		}
	}
	return edge, nil
}

func (e *Engine) layerEvidence(ctx context.Context, layer string, a, b int32) (api.LayerEvidence, error) {
	namespace, isGO := goNamespaces[layer]
	if !isGO && layer != "pfam" && layer != "lit" {
		return e.weightEvidence(ctx, layer, a, b)
	}
	all, err := e.evidence.Get(ctx, func() (*evidence, error) {
		loaded, err := e.source.Evidence(ctx)
		if err != nil {
			return nil, err
		}
		return &evidence{loaded, countGenes(loaded.GOTerms), countGenes(loaded.Pfam), countGenes(loaded.Papers)}, nil
	})
	if err != nil {
		return api.LayerEvidence{}, err
	}
	switch layer {
	case "pfam":
		return listShared(layer, "Pfam domain", common(all.Pfam[a], all.Pfam[b]), all.domainGenes, func(domain int32) api.Choice {
			return api.Choice{ID: fmt.Sprintf("PF%05d", domain), Label: fmt.Sprintf("in %d genes", all.domainGenes[domain])}
		}), nil
	case "lit":
		return listShared(layer, "paper", common(all.Papers[a], all.Papers[b]), all.paperGenes, func(paper int32) api.Choice {
			return api.Choice{ID: fmt.Sprintf("PMID:%d", paper), Label: fmt.Sprintf("names %d genes", all.paperGenes[paper])}
		}), nil
	}
	terms := slices.DeleteFunc(common(all.GOTerms[a], all.GOTerms[b]), func(term int32) bool { return all.GO[term].Namespace != namespace })
	shared := listShared(layer, "GO term", terms, all.termGenes, func(term int32) api.Choice {
		return api.Choice{ID: all.GO[term].ID, Label: all.GO[term].Name}
	})
	if shared.Count == 0 {
		shared.Summary = "closely related GO terms, though none is the same"
	}
	return shared, nil
}

func (e *Engine) weightEvidence(ctx context.Context, name string, a, b int32) (api.LayerEvidence, error) {
	layer, err := e.Layer(ctx, name)
	if err != nil {
		return api.LayerEvidence{}, err
	}
	shared, weight := api.LayerEvidence{Layer: name}, layer.Nearest.At(int(a), int(b))
	if weight > 0 {
		shared.Count, shared.Summary = 1, fmt.Sprintf("an edge of weight %.3g", weight)
		if name == "seq" {
			shared.Summary = fmt.Sprintf("the proteins align with %.2g of the score of a perfect match", weight)
		}
	}
	return shared, nil
}

func common(a, b []int32) []int32 {
	return slices.DeleteFunc(slices.Clone(a), func(item int32) bool { return !contains(b, item) })
}

func listShared(layer, noun string, items []int32, genes map[int32]int32, describe func(int32) api.Choice) api.LayerEvidence {
	shared := api.LayerEvidence{Layer: layer, Count: len(items), Summary: fmt.Sprintf("%d shared %s", len(items), noun)}
	if len(items) != 1 {
		shared.Summary += "s"
	}
	slices.SortFunc(items, func(x, y int32) int { return cmp.Or(cmp.Compare(genes[x], genes[y]), cmp.Compare(y, x)) })
	for _, item := range items[:min(itemsShown, len(items))] {
		shared.Items = append(shared.Items, describe(item))
	}
	return shared
}

package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/fusion"
	"phenoweave/core/geneset"
)

// Edge says what two genes share in each layer of the settings' network.
func (e *Engine) Edge(ctx context.Context, request api.EdgeRequest) (api.EdgeEvidence, error) {
	a, err := e.geneNumber(ctx, request.A)
	if err != nil {
		return api.EdgeEvidence{}, err
	}
	b, err := e.geneNumber(ctx, request.B)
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
			shared.Source = e.layerSource(net.layers, layer)
			edge.Evidence = append(edge.Evidence, shared)
		}
	}
	return edge, nil
}

func (e *Engine) loadEvidence(ctx context.Context) (*dataset.Evidence, error) {
	return e.evidence.Get(ctx, func() (*dataset.Evidence, error) { return e.source.Evidence(ctx) })
}

func (e *Engine) layerEvidence(ctx context.Context, layer string, a, b int32) (api.LayerEvidence, error) {
	namespace, isGO := geneset.GONamespaces[layer]
	if !isGO && layer != "pfam" && layer != "lit" {
		return e.weightEvidence(ctx, layer, a, b)
	}
	all, err := e.loadEvidence(ctx)
	if err != nil {
		return api.LayerEvidence{}, err
	}
	switch layer {
	case "pfam":
		return e.sharedDomains(ctx, all.Pfam, a, b)
	case "lit":
		return listShared(layer, "paper", common(all.Papers[a], all.Papers[b]), all.Papers, func(paper int32) (string, string) {
			return fmt.Sprintf("PMID:%d", paper), ""
		}), nil
	}
	terms := slices.DeleteFunc(common(all.GOTerms[a], all.GOTerms[b]), func(term int32) bool { return all.GO[term].Namespace != namespace })
	shared := listShared(layer, "GO term", terms, all.GOTerms, func(term int32) (string, string) { return all.GO[term].ID, all.GO[term].Name })
	if shared.Count == 0 {
		shared.Summary = "closely related GO terms, though none is the same"
	}
	return shared, nil
}

// sharedDomains leaves them unnamed for a bundle that has no names.
func (e *Engine) sharedDomains(ctx context.Context, byGene [][]int32, a, b int32) (api.LayerEvidence, error) {
	labels, err := dataset.DomainNames.Load(ctx, e.source)
	if err != nil && api.AsError(err).Code != api.NotIncluded {
		return api.LayerEvidence{}, err
	}
	return listShared("pfam", "Pfam domain", common(byGene[a], byGene[b]), byGene, func(domain int32) (string, string) {
		return fmt.Sprintf("PF%05d", domain), labels[domain]
	}), nil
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

// listShared puts the items that fewest genes have first, since they say the most.
func listShared(layer, noun string, items []int32, byGene [][]int32, describe func(int32) (id, label string)) api.LayerEvidence {
	shared := api.LayerEvidence{Layer: layer, Count: len(items), Summary: fmt.Sprintf("%d shared %s", len(items), noun), Items: make([]api.SharedItem, len(items))}
	if len(items) != 1 {
		shared.Summary += "s"
	}
	for i, item := range items {
		shared.Items[i].ID, shared.Items[i].Label = describe(item)
	}
	for _, own := range byGene {
		countAmong(shared.Items, items, own)
	}
	// Among equals, the newest.
	slices.Reverse(shared.Items)
	slices.SortStableFunc(shared.Items, func(x, y api.SharedItem) int { return cmp.Compare(x.Genes, y.Genes) })
	return shared
}

// countAmong adds one gene to each item that it has. Both lists ascend.
func countAmong(counts []api.SharedItem, items, own []int32) {
	for i, k := 0, 0; i < len(items) && k < len(own); {
		if own[k] > items[i] {
			i++
			continue
		}
		if own[k] == items[i] {
			counts[i].Genes++
		}
		k++
	}
}

// layerSource names a layer's source with its release.
func (e *Engine) layerSource(layers []api.LayerInfo, name string) string {
	for _, layer := range layers {
		for _, source := range e.info.Sources {
			if layer.Name == name && layer.Source == source.Name {
				return source.Name + " " + source.Release
			}
		}
	}
	return ""
}

// Link says where the link between a disease and a gene comes from.
func (e *Engine) Link(_ context.Context, request api.LinkRequest) (api.LinkEvidence, error) {
	c := e.Catalog()
	for _, link := range c.Links {
		if c.Genes[link.Gene].Symbol == request.Gene && c.Diseases[link.Disease].ID == request.Disease {
			return e.linkEvidence(link), nil
		}
	}
	return api.LinkEvidence{}, api.Errorf(api.BadInput, "these data do not link %s to %s", request.Gene, request.Disease)
}

// release names the source that holds something, with its release, or is "" when the credits have none.
func (e *Engine) release(holds string) string {
	for _, source := range e.info.Sources {
		if strings.Contains(source.Holds, holds) {
			return source.Name + " " + source.Release
		}
	}
	return ""
}

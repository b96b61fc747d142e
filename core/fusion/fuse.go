package fusion

import (
	"context"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/sparse"
	"phenoweave/core/topology"
)

// ThresholdStep is the step of the clustering rule's search, as in equation 8.
const ThresholdStep = 0.001

// Network is a fused gene network.
type Network struct {
	Matrix  *sparse.Matrix
	Support []dataset.Support
	Info    api.NetworkInfo
	// Curve is what the clustering rule chose its threshold from.
	Curve []api.ClusteringPoint
}

// weighted is a layer in use.
type weighted struct {
	Input
	// number is its place among all the inputs, and so its bit in a Support.
	number int
	// weight sums to 1 over the layers in use.
	weight float64
	kernel *sparse.Matrix
}

// diffuser gives direct·½Σ w S + (1 − direct)·offdiagonal(SNF), symmetrised, before the edge rule.
type diffuser func(ctx context.Context, recipe api.Fusion, layers []weighted, keys []uint32) (*sparse.Matrix, error)

// Fuse follows the recipe with the sparse form of SNF. The keys break ties between genes.
func Fuse(ctx context.Context, recipe api.Fusion, inputs []Input, keys []uint32) (*Network, error) {
	return fuse(ctx, recipe, inputs, keys, diffuseSparse)
}

func fuse(ctx context.Context, recipe api.Fusion, inputs []Input, keys []uint32, diffuse diffuser) (*Network, error) {
	recipe = Canonical(recipe)
	layers, err := prepare(ctx, recipe, inputs, keys)
	if err != nil {
		return nil, err
	}
	if recipe.Alone != "" {
		return alone(recipe, layers[0]), nil
	}
	uncut, err := diffuse(ctx, recipe, layers, keys)
	if err != nil {
		return nil, err
	}
	network := &Network{Info: api.NetworkInfo{Name: describe(layers), Fusion: &recipe}}
	if err := network.applyRule(ctx, recipe, uncut, keys); err != nil {
		return nil, err
	}
	if network.Info.Genes, network.Info.Edges = network.Matrix.Counts(); network.Info.Edges == 0 {
		return nil, api.Errorf(api.BadInput, "these settings leave no edge: lower the threshold, add a layer or raise the share of direct edges")
	}
	network.Support = support(network.Matrix, layers)
	return network, nil
}

// prepare checks the recipe, and returns the layers that it uses.
func prepare(ctx context.Context, recipe api.Fusion, inputs []Input, keys []uint32) ([]weighted, error) {
	var layers []weighted
	var total float64
	for number, input := range inputs {
		if Uses(recipe, input.Info.Name) {
			layers = append(layers, weighted{Input: input, number: number, weight: recipe.Weights[input.Info.Name]})
			total += recipe.Weights[input.Info.Name]
		}
	}
	err := Check(recipe, Infos(inputs))
	for m := 0; err == nil && recipe.Alone == "" && m < len(layers); m++ {
		layers[m].weight /= total
		layers[m].kernel, err = localKernel(ctx, layers[m].Layer, recipe.K, keys)
	}
	return layers, err
}

func alone(recipe api.Fusion, layer weighted) *Network {
	network := &Network{Matrix: layer.Layer.Nearest, Info: api.NetworkInfo{Name: layer.Info.Label + " alone", Fusion: &recipe}}
	network.Info.Genes, network.Info.Edges = network.Matrix.Counts()
	network.Support = make([]dataset.Support, network.Info.Edges)
	for i := range network.Support {
		network.Support[i] = dataset.Support(1<<layer.number | layer.number<<dataset.MaxLayers)
	}
	return network
}

func (n *Network) applyRule(ctx context.Context, recipe api.Fusion, uncut *sparse.Matrix, keys []uint32) error {
	switch recipe.Rule {
	case api.ByNeighbours:
		nearest, err := uncut.Nearest(ctx, "Choosing edges", recipe.Neighbours, keys)
		if err != nil {
			return err
		}
		n.Matrix = nearest.Union()
	case api.ByThreshold:
		n.Info.Threshold = recipe.Threshold
		n.Matrix = above(uncut, recipe.Threshold)
	case api.ByClustering:
		// The search starts one step above 0, where dense SNF is a complete graph and the sparse
		// form has only what it happened to keep.
		uncut = above(uncut, ThresholdStep)
		curve, err := topology.Clustering(ctx, uncut, ThresholdStep)
		if err != nil {
			return err
		}
		n.Curve = curve[min(1, len(curve)):]
		n.Info.Threshold = topology.FirstPeak(n.Curve)
		n.Matrix = above(uncut, n.Info.Threshold)
	}
	for k, weight := range n.Matrix.Values {
		n.Matrix.Values[k] = sparse.Round(weight)
	}
	return nil
}

func above(m *sparse.Matrix, threshold float64) *sparse.Matrix {
	return m.Map(func(_, _ int, value float32) float32 {
		if float64(value) > threshold {
			return value
		}
		return 0
	})
}

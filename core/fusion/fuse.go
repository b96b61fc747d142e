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

// Uncut is the recipe's matrix before its edge rule, from which the clustering rule chooses.
func Uncut(ctx context.Context, recipe api.Fusion, inputs []Input, keys []uint32) (*sparse.Matrix, error) {
	layers, err := prepare(ctx, recipe, inputs, keys)
	if err != nil {
		return nil, err
	}
	return diffuseSparse(ctx, recipe, layers, keys)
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
	if network.Matrix, network.Info.Threshold, err = applyRule(ctx, recipe, uncut, keys); err != nil {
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
	infos := make([]api.LayerInfo, len(inputs))
	var layers []weighted
	var total float64
	for number, input := range inputs {
		infos[number] = input.Info
		if Uses(recipe, input.Info.Name) {
			layers = append(layers, weighted{Input: input, number: number, weight: recipe.Weights[input.Info.Name]})
			total += recipe.Weights[input.Info.Name]
		}
	}
	err := Check(recipe, infos)
	for m := 0; err == nil && recipe.Alone == "" && m < len(layers); m++ {
		layers[m].weight /= total
		layers[m].kernel, err = kernel(ctx, layers[m].Layer, recipe.K, keys)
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

// applyRule returns the network, with rounded weights, and the threshold if the rule has one.
func applyRule(ctx context.Context, recipe api.Fusion, uncut *sparse.Matrix, keys []uint32) (*sparse.Matrix, float64, error) {
	threshold := recipe.Threshold
	switch recipe.Rule {
	case api.ByNeighbours:
		nearest, err := uncut.Nearest(ctx, "Choosing edges", recipe.Neighbours, keys)
		if err != nil {
			return nil, 0, err
		}
		uncut = nearest.Union()
	case api.ByClustering:
		curve, err := ClusteringCurve(ctx, uncut)
		if err != nil {
			return nil, 0, err
		}
		threshold = topology.FirstPeak(curve)
	case api.ByThreshold:
	}
	return above(uncut, threshold).Map(func(_, _ int, value float32) float32 { return sparse.Round(value) }), threshold, nil
}

// ClusteringCurve is the curve that the clustering rule reads. It starts one step above 0, where
// dense SNF is a complete graph and the sparse form has only what it happened to keep.
func ClusteringCurve(ctx context.Context, uncut *sparse.Matrix) ([]api.ClusteringPoint, error) {
	curve, err := topology.Clustering(ctx, above(uncut, ThresholdStep), ThresholdStep)
	return curve[min(1, len(curve)):], err
}

func above(m *sparse.Matrix, threshold float64) *sparse.Matrix {
	return m.Map(func(_, _ int, value float32) float32 {
		if float64(value) > threshold {
			return value
		}
		return 0
	})
}

// support finds, for each edge, the layers whose kernels have it and the one that weighs most.
func support(network *sparse.Matrix, layers []weighted) []dataset.Support {
	transposes := make([]*sparse.Matrix, len(layers))
	for m, layer := range layers {
		transposes[m] = layer.kernel.Transpose()
	}
	all := make([]dataset.Support, 0, len(network.Cols)/2)
	strength, strongest := make([]float32, network.Size()), make([]float32, network.Size())
	found := make([]dataset.Support, network.Size())
	for i := range network.Size() {
		neighbours, _ := network.Row(i)
		for _, j := range neighbours {
			found[j], strongest[j] = 0, 0
		}
		for m, layer := range layers {
			for _, j := range neighbours {
				strength[j] = 0
			}
			for _, half := range []*sparse.Matrix{layer.kernel, transposes[m]} {
				cols, values := half.Row(i)
				for k, j := range cols {
					strength[j] += values[k]
				}
			}
			for _, j := range neighbours {
				if strength[j] == 0 {
					continue
				}
				found[j] |= 1 << layer.number
				if weighed := float32(layer.weight) * strength[j]; weighed > strongest[j] {
					strongest[j] = weighed
					found[j] = found[j]&(1<<dataset.MaxLayers-1) | dataset.Support(layer.number<<dataset.MaxLayers)
				}
			}
		}
		for _, j := range neighbours {
			if int(j) > i {
				all = append(all, found[j])
			}
		}
	}
	return all
}

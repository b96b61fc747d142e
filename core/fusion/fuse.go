package fusion

import (
	"cmp"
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

// diffuser gives the rows of direct·½Σ w S + (1 − direct)·offdiagonal(SNF), symmetrised, before the edge rule.
type diffuser func(ctx context.Context, g *group, recipe api.Fusion, layers []weighted, keys []uint32) (newWorker func() sparse.RowFunc, err error)

// Fuse follows the recipe with the sparse form of SNF. The keys break ties between genes.
func Fuse(ctx context.Context, recipe api.Fusion, inputs []Input, keys []uint32) (*Network, error) {
	network, err := FuseEdges(ctx, recipe, inputs, keys)
	if err == nil {
		network.Support, err = Supports(ctx, recipe, inputs, keys, network.Matrix)
	}
	return network, err
}

// FuseEdges is Fuse without the Support, which a ranking does not need.
func FuseEdges(ctx context.Context, recipe api.Fusion, inputs []Input, keys []uint32) (*Network, error) {
	return fuse(ctx, recipe, inputs, keys, diffuseSparse)
}

func fuse(ctx context.Context, recipe api.Fusion, inputs []Input, keys []uint32, diffuse diffuser) (*Network, error) {
	recipe = Canonical(recipe)
	if err := Check(recipe, Infos(inputs)); err != nil {
		return nil, err
	}
	layers := inUse(recipe, inputs)
	if recipe.Alone != "" {
		return alone(recipe, layers[0]), nil
	}
	g, err := newGroup(ctx, recipe, layers, keys)
	defer g.close()
	if err != nil {
		return nil, err
	}
	candidates, err := g.candidates(ctx, recipe, layers, keys, diffuse)
	if err != nil {
		return nil, err
	}
	network := &Network{Info: api.NetworkInfo{Name: describe(layers), Fusion: &recipe}}
	if err := network.applyRule(ctx, recipe, candidates); err != nil {
		return nil, err
	}
	if isCoarse(recipe, inputs) {
		Coarsen(network.Matrix)
	}
	if network.Info.Genes, network.Info.Edges = network.Matrix.Counts(); network.Info.Edges == 0 {
		return nil, api.Errorf(api.BadInput, "these settings leave no edge: lower the threshold, add a layer or raise the share of direct edges")
	}
	return network, nil
}

// inUse returns the layers that a checked recipe uses, as yet without their kernels.
func inUse(recipe api.Fusion, inputs []Input) (layers []weighted) {
	var total float64
	for number, input := range inputs {
		if Uses(recipe, input.Info.Name) {
			layers = append(layers, weighted{Input: input, number: number, weight: recipe.Weights[input.Info.Name]})
			total += recipe.Weights[input.Info.Name]
		}
	}
	for m := range layers {
		layers[m].weight /= total
	}
	return layers
}

func alone(recipe api.Fusion, layer weighted) *Network {
	network := &Network{Matrix: layer.Layer.Nearest, Info: api.NetworkInfo{Name: layer.Info.Label + " alone", Fusion: &recipe}}
	network.Info.Genes, network.Info.Edges = network.Matrix.Counts()
	return network
}

// candidates is all that a group shares: it diffuses, and keeps of each row what the edge rule can use.
func (g *group) candidates(ctx context.Context, recipe api.Fusion, layers []weighted, keys []uint32, diffuse diffuser) (*sparse.Matrix, error) {
	if err := g.findKernels(ctx, layers, recipe.K, keys); err != nil {
		return nil, err
	}
	newRows, err := diffuse(ctx, g, recipe, layers, keys)
	if err != nil {
		return nil, err
	}
	// The clustering rule's search starts one step above 0, where dense SNF is a complete graph and
	// the sparse form has only what it happened to keep.
	threshold := cmp.Or(recipe.Threshold, ThresholdStep)
	kept, _, err := g.build(ctx, "Choosing edges", inOrder(len(keys)), func() rowFunc {
		row, picker := newRows(), sparse.NewPicker(keys)
		var heavy entries
		return func(i int) ([]uint16, []float32, float32) {
			cols, values := row(i)
			if recipe.Rule == api.ByNeighbours {
				cols, values = picker.Top(i, recipe.Neighbours, cols, values)
				return cols, values, 0
			}
			heavy.reset()
			for k, value := range values {
				if float64(value) > threshold {
					heavy.add(cols[k], value)
				}
			}
			return heavy.cols, heavy.values, 0
		}
	})
	return kept, err
}

// entries are a row in the making.
type entries struct {
	cols   []uint16
	values []float32
}

func (e *entries) reset() { e.cols, e.values = e.cols[:0], e.values[:0] }

func (e *entries) add(col uint16, value float32) {
	e.cols, e.values = append(e.cols, col), append(e.values, value)
}

func (n *Network) applyRule(ctx context.Context, recipe api.Fusion, candidates *sparse.Matrix) error {
	// What passes a threshold is symmetric, so transposing it only sorts its rows.
	switch recipe.Rule {
	case api.ByNeighbours:
		n.Matrix = candidates.Union()
	case api.ByThreshold:
		n.Matrix, n.Info.Threshold = candidates.Transpose(), recipe.Threshold
	case api.ByClustering:
		uncut := candidates.Transpose()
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

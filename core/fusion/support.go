package fusion

import (
	"context"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/sparse"
)

// Supports finds, for each edge of the network that the recipe gave, the layers whose kernels have
// it and the one that weighs most.
func Supports(ctx context.Context, recipe api.Fusion, inputs []Input, keys []uint32, network *sparse.Matrix) ([]dataset.Support, error) {
	layers := inUse(recipe, inputs)
	if recipe.Alone != "" {
		_, edges := network.Counts()
		number := layers[0].number
		return slices.Repeat([]dataset.Support{dataset.Support(1<<number | number<<dataset.MaxLayers)}, edges), nil
	}
	if err := soloGroup().findKernels(ctx, layers, recipe.K, keys); err != nil {
		return nil, err
	}
	return support(network, layers), nil
}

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

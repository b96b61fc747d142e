package fusion

import (
	"phenoweave/core/dataset"
	"phenoweave/core/sparse"
)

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

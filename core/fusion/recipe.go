package fusion

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"phenoweave/core/api"
)

// Limits on a recipe. They bound a fusion's time and memory.
const (
	MaxK          = 100
	MaxRounds     = 20
	MaxNeighbours = 100
	// MinThreshold is the smallest weight that the sparse form keeps for certain.
	MinThreshold = 0.0005
	MaxThreshold = 0.5
)

// Limits are those of any recipe, for a form to show.
var Limits = api.RecipeLimits{K: MaxK, Rounds: MaxRounds, Neighbours: MaxNeighbours, MinThreshold: MinThreshold, MaxThreshold: MaxThreshold}

// defaultWeights were chosen on genes with even Entrez ids. `make fit` leaves them, since each trial needs a
// refusion and the accuracy record shows them to be flat. Interactions are off: today's hold hindsight, so
// no weight for them can be checked on genes that were found later.
var defaultWeights = map[string]float64{"bp": 3, "mf": 0.5, "cc": 1.5, "seq": 0.5, "pfam": 0.3, "lit": 6, "ppi": 0, "string": 0}

// defaultNeighbours halves the first download and the walk, against 60, for one point of the time split's top 100.
const defaultNeighbours = 30

var paperLayers = []string{"bp", "mf", "cc", "seq", "pfam"}

// Default is the recipe of a bundle's own network. A layer with no weight of its own gets 1, as all do if none is on.
func Default(layers []api.LayerInfo) api.Fusion {
	weights := map[string]float64{}
	for _, layer := range layers {
		if weight, chosen := defaultWeights[layer.Name]; !chosen {
			weights[layer.Name] = 1
		} else if weight > 0 {
			weights[layer.Name] = weight
		}
	}
	if len(weights) == 0 {
		for _, layer := range layers {
			weights[layer.Name] = 1
		}
	}
	return api.Fusion{Weights: weights, Direct: 0.8, K: 50, Rounds: 2, Rule: api.ByNeighbours, Neighbours: defaultNeighbours}
}

// Paper is the recipe of Tian et al. 2017, or nil when the layers lack one of its five.
func Paper(layers []api.LayerInfo) *api.Fusion {
	weights := map[string]float64{}
	for _, name := range paperLayers {
		if find(layers, name) < 0 {
			return nil
		}
		weights[name] = 1
	}
	return &api.Fusion{Weights: weights, K: 20, Rounds: 2, Rule: api.ByClustering}
}

func find(layers []api.LayerInfo, name string) int {
	return slices.IndexFunc(layers, func(layer api.LayerInfo) bool { return layer.Name == name })
}

// Canonical drops what has no effect, so that recipes for the same network are equal.
func Canonical(recipe api.Fusion) api.Fusion {
	recipe.Weights = maps.Clone(recipe.Weights)
	maps.DeleteFunc(recipe.Weights, func(_ string, weight float64) bool { return weight == 0 })
	if recipe.Alone != "" {
		recipe = api.Fusion{Weights: map[string]float64{}, Alone: recipe.Alone, Upload: recipe.Upload}
	}
	if !Uses(recipe, api.UploadLayer) {
		recipe.Upload = ""
	}
	if recipe.Rule != api.ByNeighbours {
		recipe.Neighbours = 0
	}
	if recipe.Rule != api.ByThreshold {
		recipe.Threshold = 0
	}
	return recipe
}

// Uses says whether the recipe needs a layer.
func Uses(recipe api.Fusion, layer string) bool {
	if recipe.Alone != "" {
		return recipe.Alone == layer
	}
	return recipe.Weights[layer] != 0
}

// Check refuses a recipe that cannot be fused from these layers, before any work starts.
func Check(recipe api.Fusion, layers []api.LayerInfo) error {
	if recipe.Alone != "" {
		return CheckLayer(recipe.Alone, layers)
	}
	var total float64
	mostK := MaxK
	for _, name := range slices.Sorted(maps.Keys(recipe.Weights)) {
		weight := recipe.Weights[name]
		if weight == 0 {
			continue
		}
		if err := CheckLayer(name, layers); err != nil {
			return err
		}
		if total += weight; !(weight > 0) || math.IsInf(total, 0) {
			return api.Errorf(api.BadInput, "the weight of %s is %v; it must be a finite number, 0 or more", name, weight)
		}
		if depth := layers[find(layers, name)].Depth; depth > 0 {
			mostK = min(mostK, depth)
		}
	}
	switch {
	case total == 0:
		return api.Errorf(api.BadInput, "no layer is switched on: give at least one a weight above 0")
	case recipe.K > mostK && mostK < MaxK:
		return api.Errorf(api.BadInput, "K is %d, but these layers hold only %d neighbours of each gene", recipe.K, mostK)
	case recipe.K < 1 || recipe.K > mostK:
		return api.Errorf(api.BadInput, "K is %d; with these layers it must be from 1 to %d", recipe.K, mostK)
	case recipe.Rounds < 1 || recipe.Rounds > MaxRounds:
		return api.Errorf(api.BadInput, "the number of rounds is %d; it must be from 1 to %d", recipe.Rounds, MaxRounds)
	case !(recipe.Direct >= 0 && recipe.Direct <= 1):
		return api.Errorf(api.BadInput, "the share of direct edges is %v; it must be from 0 to 1", recipe.Direct)
	}
	return checkRule(recipe)
}

func checkRule(recipe api.Fusion) error {
	switch recipe.Rule {
	case api.ByNeighbours:
		if recipe.Neighbours < 1 || recipe.Neighbours > MaxNeighbours {
			return api.Errorf(api.BadInput, "neighbours per gene is %d; it must be from 1 to %d", recipe.Neighbours, MaxNeighbours)
		}
	case api.ByThreshold:
		if !(recipe.Threshold >= MinThreshold && recipe.Threshold < MaxThreshold) {
			return api.Errorf(api.BadInput, "the threshold is %v; it must be at least %v and under %v", recipe.Threshold, MinThreshold, MaxThreshold)
		}
	case api.ByClustering:
	default:
		return api.Errorf(api.BadInput, "unknown edge rule %q: use neighbours, threshold or clustering", recipe.Rule)
	}
	return nil
}

// CheckLayer refuses a name that is none of the layers'.
func CheckLayer(name string, layers []api.LayerInfo) error {
	if find(layers, name) >= 0 {
		return nil
	}
	if len(layers) == 0 {
		return api.Errorf(api.NotIncluded, "this bundle has no layers, so none named %q", name)
	}
	names := make([]string, len(layers))
	for i, layer := range layers {
		names[i] = layer.Name
	}
	return api.Errorf(api.BadInput, "there is no layer %q; the layers are %s", name, strings.Join(names, ", "))
}

// describe names a fused network for results and captions.
func describe(layers []weighted) string {
	names := make([]string, len(layers))
	for i, layer := range layers {
		names[i] = layer.Info.Name
	}
	return fmt.Sprintf("fused network (%s)", strings.Join(names, ", "))
}

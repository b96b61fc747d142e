package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
)

// recipeFlags adds the fusion settings. The function that it returns lays those given over a recipe.
func recipeFlags(cmd *cobra.Command) func(base api.Fusion) (api.Fusion, error) {
	flags := cmd.Flags()
	layers := flags.StringSlice("layers", nil, "the layers to fuse, each with a weight or 1: `bp=3,mf=1,lit`")
	direct := flags.Float64("direct", 0, "the share `D` of direct edges beside diffused ones, from 0 to 1")
	k := flags.Int("k", 0, "diffuse through each gene's `K` nearest neighbours")
	rounds := flags.Int("rounds", 0, "diffuse for `T` rounds")
	keep := flags.Int("keep", 0, "edge rule: keep each gene's `N` strongest edges")
	threshold := flags.Float64("threshold", 0, "edge rule: keep the edges above `WEIGHT`")
	clustering := flags.Bool("clustering", false, "edge rule: choose the threshold by clustering coefficient")
	cmd.MarkFlagsMutuallyExclusive("keep", "threshold", "clustering")
	return func(recipe api.Fusion) (api.Fusion, error) {
		if flags.Changed("direct") {
			recipe.Direct = *direct
		}
		if flags.Changed("k") {
			recipe.K = *k
		}
		if flags.Changed("rounds") {
			recipe.Rounds = *rounds
		}
		switch {
		case flags.Changed("keep"):
			recipe.Rule, recipe.Neighbours = api.ByNeighbours, *keep
		case flags.Changed("threshold"):
			recipe.Rule, recipe.Threshold = api.ByThreshold, *threshold
		case *clustering:
			recipe.Rule = api.ByClustering
		}
		var err error
		if flags.Changed("layers") {
			recipe.Weights, err = parseWeights(*layers)
		}
		return recipe, err
	}
}

func parseWeights(entries []string) (map[string]float64, error) {
	weights := map[string]float64{}
	for _, entry := range entries {
		name, number, weighted := strings.Cut(entry, "=")
		name = strings.ToLower(strings.TrimSpace(name))
		if _, repeated := weights[name]; repeated {
			return nil, fmt.Errorf("--layers names %q twice", name)
		}
		weights[name] = 1
		if weighted {
			var err error
			if weights[name], err = strconv.ParseFloat(strings.TrimSpace(number), 64); err != nil {
				return nil, fmt.Errorf("--layers: the weight of %s, %q, is not a number", name, number)
			}
		}
	}
	return weights, nil
}

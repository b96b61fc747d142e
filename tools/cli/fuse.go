package cli

import (
	"context"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"phenoweave/bundle"
	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/engine"
	"phenoweave/core/fusion"
	"phenoweave/core/sparse"
	"phenoweave/tools/build"
)

func init() { register(newFuseCommand) }

// ownLayer names a user's network once it is part of a bundle, which leaves the page's upload free.
const ownLayer = "own"

type fuseFlags struct {
	recipe                             func(base api.Fusion) (api.Fusion, error)
	bundle                             *string
	out, sources, network, proteinInfo string
	preset                             string
	exact                              bool
}

func newFuseCommand() *cobra.Command {
	var f fuseFlags
	cmd := &cobra.Command{
		Use:   "fuse --out DIR",
		Short: "Fuse the gene network again, with other layers or settings",
		Long: `Fuse the gene network again, and write a bundle with it. What is not set stays as in the bundle.
The page's "Rebuild network" gives the same network for the same settings.`,
		Example: "  phenoweave fuse --layers bp=3,mf=1,lit=2 --k 30 --out my-bundle",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return makeBundle(cmd, f.out, func() (*dataset.Contents, *build.Report, error) {
				contents, err := f.fuse(cmd)
				return contents, new(build.Report), err
			})
		},
	}
	f.recipe, f.bundle = recipeFlags(cmd), bundleFlag(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.out, "out", "", "write the bundle to `DIR`")
	flags.StringVar(&f.preset, "preset", "", "start from the recipe of Tian et al. 2017 with `paper`")
	flags.StringVar(&f.network, "network", "", "add the edges in `FILE` as the layer "+ownLayer+", with weight 1 unless --layers says otherwise")
	flags.StringVar(&f.proteinInfo, "protein-info", "", "STRING's protein.info `FILE`, which names the proteins of --network")
	flags.BoolVar(&f.exact, "exact", false, "use dense SNF on the full similarities (minutes, and about 15 GB)")
	flags.StringVar(&f.sources, "sources", "sources", "the `DIR` that the bundle was built from, for --exact")
	return cmd
}

func (f *fuseFlags) fuse(cmd *cobra.Command) (*dataset.Contents, error) {
	ctx := cmd.Context()
	source, err := openBundle(ctx, *f.bundle)
	if err != nil {
		return nil, err
	}
	contents, err := bundle.ReadAll(ctx, source)
	if err != nil {
		return nil, err
	}
	base, err := f.baseRecipe(contents.Info)
	if err != nil {
		return nil, err
	}
	if f.network != "" {
		if err := f.addOwnLayer(cmd, contents); err != nil {
			return nil, err
		}
		base.Weights[ownLayer] = 1
	}
	recipe, err := f.recipe(base)
	if err != nil {
		return nil, err
	}
	if err := fusion.Check(recipe, contents.Info.Layers); err != nil {
		return nil, err
	}
	var inputs []fusion.Input
	for _, info := range contents.Info.Layers {
		inputs = append(inputs, fusion.Input{Info: info, Layer: contents.Layers[info.Name]})
	}
	var network *fusion.Network
	if f.exact {
		network, err = f.fuseExact(ctx, contents, recipe, inputs)
	} else {
		network, err = fusion.Fuse(ctx, recipe, inputs, contents.Catalog.GeneKeys())
	}
	if err != nil {
		return nil, err
	}
	contents.GeneNetwork, contents.Support, contents.Info.Network = network.Matrix, network.Support, network.Info
	return contents, nil
}

func (f *fuseFlags) baseRecipe(info api.BundleInfo) (api.Fusion, error) {
	base := fusion.Default(info.Layers)
	switch paper := fusion.Paper(info.Layers); {
	case f.preset == api.PaperPreset && paper != nil:
		return *paper, nil
	case f.preset != "":
		return base, fmt.Errorf("cannot use preset %q: the only one is paper, which needs the layers bp, mf, cc, seq and pfam", f.preset)
	case info.Network.Fusion != nil:
		base = *info.Network.Fusion
		base.Weights = maps.Clone(base.Weights)
	}
	return base, nil
}

func (f *fuseFlags) addOwnLayer(cmd *cobra.Command, contents *dataset.Contents) error {
	if contents.Layers[ownLayer] != nil {
		return fmt.Errorf("the bundle already has a layer named %s: start from one without it", ownLayer)
	}
	e, err := engine.Open(cmd.Context(), contents.Source())
	if err != nil {
		return err
	}
	added, err := addNetwork(cmd, e, f.network, f.proteinInfo)
	if err != nil {
		return withFlagHint(err)
	}
	printNotes(cmd, f.network+": ", added.Notes)
	added.Layer.Name, added.Layer.Digest = ownLayer, ""
	contents.Info.Layers = append(contents.Info.Layers, added.Layer)
	contents.Layers[ownLayer], err = e.Layer(cmd.Context(), api.UploadLayer)
	return err
}

func (f *fuseFlags) fuseExact(ctx context.Context, contents *dataset.Contents, recipe api.Fusion, inputs []fusion.Input) (*fusion.Network, error) {
	if len(contents.Info.Build) > 0 {
		return nil, fmt.Errorf("--exact works on bundles built with no settings, and this one has %v", contents.Info.Build)
	}
	// The matrices fill most of a machine, so the collector must not wait for the heap to double.
	defer debug.SetGCPercent(debug.SetGCPercent(10))
	sourced, full, err := build.Similarities(ctx, build.Options{Sources: f.sources})
	if err != nil {
		return nil, err
	}
	keys := contents.Catalog.GeneKeys()
	if !slices.Equal(sourced.GeneKeys(), keys) {
		return nil, fmt.Errorf("the bundle was not built from %s: their genes differ", f.sources)
	}
	network, err := fusion.FuseExact(ctx, recipe, inputs, func(name string) sparse.Rows {
		// Letting go of each similarity frees its tables before the next is computed.
		defer delete(full, name)
		if rows, computed := full[name]; computed {
			return rows
		}
		return contents.Layers[name].Nearest.Rows()
	}, keys)
	if err == nil {
		network.Info.Name = "exactly " + network.Info.Name
	}
	return network, err
}

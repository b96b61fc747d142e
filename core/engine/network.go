package engine

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"sync"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/edition"
	"phenoweave/core/fusion"
	"phenoweave/core/geneset"
	"phenoweave/core/internal/lazy"
	"phenoweave/core/method"
	"phenoweave/core/scoring"
)

// ErrLight answers what the light engine leaves out. The page then starts the whole one, and asks again.
var ErrLight error = &api.Error{Code: "light", Message: "this needs the whole engine"}

// network is a gene network with what is known of its making.
type network struct {
	*scoring.Network
	info api.NetworkInfo
	// loadCurve gives what the clustering rule chose its threshold from. It is nil under other rules.
	loadCurve func(context.Context) ([]api.ClusteringPoint, error)
	// layers are those that its support numbers.
	layers      []api.LayerInfo
	loadSupport func(context.Context) ([]dataset.Support, error)
	support     lazy.Value[*supportTable]
	null        lazy.Value[*geneset.Null]
}

// Scorer returns what ranks with these settings, and describes its network.
func (e *Engine) Scorer(ctx context.Context, settings api.Settings) (*scoring.Scorer, api.NetworkInfo, error) {
	scorer, net, err := e.scorer(ctx, settings)
	if err != nil {
		return nil, api.NetworkInfo{}, err
	}
	return scorer, net.info, nil
}

func (e *Engine) scorer(ctx context.Context, settings api.Settings) (*scoring.Scorer, *network, error) {
	settings, err := e.complete(settings)
	if err != nil {
		return nil, nil, err
	}
	net, err := e.network(ctx, settings)
	if err != nil {
		return nil, nil, err
	}
	return method.NewScorer(e.knowledge, net.Network, settings), net, nil
}

// complete checks settings and fills in their defaults, at no cost.
func (e *Engine) complete(settings api.Settings) (api.Settings, error) {
	settings, err := method.Complete(settings)
	if err == nil && settings.Network != nil {
		var recipe api.Fusion
		recipe, _, err = e.checkRecipe(*settings.Network)
		settings.Network = &recipe
	}
	return settings, err
}

func (e *Engine) network(ctx context.Context, settings api.Settings) (*network, error) {
	own, recipe := e.info.Network.Fusion, settings.Network
	// A packed network was never fused, so there the preset changes only the walk.
	if recipe == nil && settings.Preset == api.PaperPreset && own != nil {
		if recipe = fusion.Paper(e.info.Layers); recipe == nil {
			return nil, api.Errorf(api.NotIncluded, "the paper preset needs the layers bp, mf, cc, seq and pfam, and this bundle lacks some")
		}
	}
	if recipe == nil || own != nil && reflect.DeepEqual(*recipe, fusion.Canonical(*own)) {
		return e.shipped, nil
	}
	return e.fuse(ctx, *recipe)
}

// Fuse makes a network ready for queries whose settings name the same recipe.
func (e *Engine) Fuse(ctx context.Context, recipe api.Fusion) (api.NetworkInfo, error) {
	net, err := e.fuse(ctx, recipe)
	if err != nil {
		return api.NetworkInfo{}, err
	}
	return net.info, nil
}

// checkRecipe returns the recipe in canonical form, tied to the present upload, and all the layers.
func (e *Engine) checkRecipe(recipe api.Fusion) (api.Fusion, []fusion.Input, error) {
	recipe, inputs := fusion.Canonical(recipe), e.inputs()
	if fusion.Uses(recipe, api.UploadLayer) {
		upload, err := uploadAmong(inputs)
		if err != nil {
			return recipe, nil, err
		}
		if recipe.Upload != "" && recipe.Upload != upload.Digest {
			return recipe, nil, api.Errorf(api.NeedsUpload, "these settings were made with another network file than %s: add that file, or rebuild with this one", upload.Label)
		}
		recipe.Upload = upload.Digest
	}
	return recipe, inputs, fusion.Check(recipe, fusion.Infos(inputs))
}

func (e *Engine) fuse(ctx context.Context, recipe api.Fusion) (*network, error) {
	recipe, inputs, err := e.checkRecipe(recipe)
	if err != nil {
		return nil, err
	}
	key, err := cacheKey(recipe)
	if err != nil {
		return nil, err
	}
	return e.fused.Get(ctx, key, func() (*network, error) {
		if stored := e.info.PaperNetwork; stored != nil && reflect.DeepEqual(&recipe, stored.Fusion) {
			matrix, err := dataset.PaperNetwork.Load(ctx, e.source)
			if err != nil {
				return nil, err
			}
			return e.newNetwork(&fusion.Network{Matrix: matrix, Info: *stored}, inputs), nil
		}
		fused, err := e.fuseEdges(ctx, recipe, inputs)
		if err != nil {
			return nil, err
		}
		return e.newNetwork(fused, inputs), nil
	})
}

func (e *Engine) fuseEdges(ctx context.Context, recipe api.Fusion, inputs []fusion.Input) (*fusion.Network, error) {
	if edition.IsLight {
		return nil, ErrLight
	}
	select {
	case e.fusing <- struct{}{}:
		defer func() { <-e.fusing }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	inputs, err := e.withLayers(ctx, recipe, inputs)
	if err != nil {
		return nil, err
	}
	return fusion.FuseEdges(ctx, recipe, inputs, e.Catalog().GeneKeys())
}

func (e *Engine) newNetwork(fused *fusion.Network, inputs []fusion.Input) *network {
	net, recipe := &network{Network: scoring.NewNetwork(fused.Matrix), info: fused.Info, layers: fusion.Infos(inputs)}, *fused.Info.Fusion
	if recipe.Alone == "" {
		net.info.Name = "rebuilt " + net.info.Name
	}
	net.loadSupport = func(ctx context.Context) ([]dataset.Support, error) {
		if edition.IsLight {
			return nil, ErrLight
		}
		loaded, err := e.withLayers(ctx, recipe, inputs)
		if err != nil {
			return nil, err
		}
		return fusion.Supports(ctx, recipe, loaded, e.Catalog().GeneKeys(), fused.Matrix)
	}
	if recipe.Rule == api.ByClustering {
		var again lazy.Value[*fusion.Network]
		net.loadCurve = func(ctx context.Context) ([]api.ClusteringPoint, error) {
			if fused.Curve != nil {
				return fused.Curve, nil
			}
			whole, err := again.Get(ctx, func() (*fusion.Network, error) { return e.fuseEdges(ctx, recipe, inputs) })
			if err != nil {
				return nil, err
			}
			return whole.Curve, nil
		}
	}
	return net
}

// withLayers fills in those that the recipe uses. They load side by side, so that one is decoded while others download.
func (e *Engine) withLayers(ctx context.Context, recipe api.Fusion, inputs []fusion.Input) ([]fusion.Input, error) {
	inputs = slices.Clone(inputs)
	var loading sync.WaitGroup
	failures := make([]error, len(inputs))
	for i, in := range inputs {
		if in.Layer == nil && fusion.Uses(recipe, in.Info.Name) {
			loading.Go(func() { inputs[i].Layer, failures[i] = e.Layer(ctx, in.Info.Name) })
		}
	}
	loading.Wait()
	return inputs, cmp.Or(failures...)
}

// KeepUpload returns what puts the uploaded layer back as it is now.
func (e *Engine) KeepUpload() (restore func()) {
	upload := e.upload.Load()
	return func() { e.upload.Store(upload) }
}

// Package engine answers the requests of package api from one data set. The page and the command
// both call it. It is safe for concurrent use. Its only state is an uploaded layer, and the variants and
// links that it has read. All else that it keeps is a cache, so an answer never depends on what was asked before.
package engine

import (
	"context"
	"encoding/json"
	"sync/atomic"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/fusion"
	"phenoweave/core/geneset"
	"phenoweave/core/internal/lazy"
	"phenoweave/core/links"
	"phenoweave/core/method"
	"phenoweave/core/names"
	"phenoweave/core/scoring"
)

// Engine is an open data set, perhaps with the user's own links.
type Engine struct {
	*shared
	source    dataset.Source
	knowledge *scoring.Knowledge
	// tables are the user's links that the knowledge has, in the order of their digests.
	tables  []*links.Table
	digests []string
	// names knows the brief catalog, and so only ids. Anything else needs Names.
	names *names.Index
	whole lazy.Value[*names.Index]
	// searchTexts is by gene.
	searchTexts lazy.Value[[]string]
	terms       *geneset.Library
	answers     lazy.Recent[*answer]

	variants variantState
}

// shared is what does not depend on the links.
type shared struct {
	// base is the engine with the bundle's links alone.
	base  *Engine
	info  api.BundleInfo
	links linkState

	shipped  *network
	layers   []lazy.Value[*dataset.Layer]
	upload   atomic.Pointer[fusion.Input]
	evidence lazy.Value[*dataset.Evidence]
	fused    lazy.Recent[*network]
	// fusing admits one fusion at a time, which bounds memory.
	fusing chan struct{}
}

// Open loads what a first ranking needs.
func Open(ctx context.Context, source dataset.Source) (*Engine, error) {
	source = dataset.KeepParts(source)
	knowledge, genes, err := loadFirst(ctx, source)
	if err != nil {
		return nil, err
	}
	s := &shared{info: source.Info(), fusing: make(chan struct{}, 1)}
	s.shipped = &network{Network: genes, info: s.info.Network, layers: s.info.Layers, loadSupport: source.Support}
	s.layers = make([]lazy.Value[*dataset.Layer], len(s.info.Layers))
	s.fused.Keep, s.links.joined.Keep = comparedSettings, 1
	s.base = newEngine(s, source, knowledge)
	return s.base, nil
}

// comparedSettings is how many networks and answers are kept, so that a table can show how genes moved.
const comparedSettings = 2

func newEngine(s *shared, source dataset.Source, knowledge *scoring.Knowledge) *Engine {
	e := &Engine{shared: s, source: source, knowledge: knowledge, names: names.New(knowledge.Catalog)}
	e.terms, e.answers.Keep = e.newLibrary(), comparedSettings
	return e
}

// Info describes the data set.
func (e *Engine) Info() api.Info {
	info := api.Info{BundleInfo: e.info, Recipe: fusion.Default(e.info.Layers), RecipeLimits: fusion.Limits, Paper: fusion.Paper(e.info.Layers)}
	if own := e.info.Network.Fusion; own != nil && own.Alone == "" {
		info.Recipe = *own
	}
	info.Methods, info.LinksDate = method.Infos(), e.info.NewestLinks()
	if upload := e.upload.Load(); upload != nil {
		info.Upload = &upload.Info
	}
	return info
}

// Catalog returns the genes, diseases and terms, which the caller must not change. It is the brief
// one that ranking needs; that of Names has every alias and synonym too.
func (e *Engine) Catalog() *catalog.Catalog { return e.knowledge.Catalog }

// Names returns what resolves users' words. Its first call loads the rest of the catalog.
func (e *Engine) Names(ctx context.Context) (*names.Index, error) {
	return e.whole.Get(ctx, func() (*names.Index, error) {
		c, err := e.source.CompleteCatalog(ctx, e.Catalog())
		if err != nil {
			return nil, err
		}
		return names.New(c), nil
	})
}

// cacheKey takes a value whose numbers have been checked to be finite.
func cacheKey(value any) (string, error) {
	key, err := json.Marshal(value)
	return string(key), err
}

// Package engine answers the requests of package api from one data set. The page and the command
// both call it. It is safe for concurrent use. Its only state is an uploaded layer and the variants
// that it has read. All else that it keeps is a cache, so an answer never depends on what was asked before.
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
	"phenoweave/core/method"
	"phenoweave/core/names"
	"phenoweave/core/scoring"
)

// Engine is an open data set.
type Engine struct {
	source    dataset.Source
	info      api.BundleInfo
	knowledge *scoring.Knowledge
	// names knows the brief catalog, and so only ids. Anything else needs Names.
	names *names.Index
	whole lazy.Value[*names.Index]
	// searchTexts is by gene.
	searchTexts lazy.Value[[]string]

	shipped  *network
	layers   []lazy.Value[*dataset.Layer]
	upload   atomic.Pointer[fusion.Input]
	evidence lazy.Value[*dataset.Evidence]
	terms    *geneset.Library
	fused    lazy.Recent[*network]
	// fusing admits one fusion at a time, which bounds memory.
	fusing  chan struct{}
	answers lazy.Recent[*answer]

	variants variantState
}

// Open loads what a first ranking needs.
func Open(ctx context.Context, source dataset.Source) (*Engine, error) {
	source = dataset.KeepParts(source)
	knowledge, genes, err := loadFirst(ctx, source)
	if err != nil {
		return nil, err
	}
	e := &Engine{source: source, info: source.Info(), knowledge: knowledge, names: names.New(knowledge.Catalog), fusing: make(chan struct{}, 1)}
	e.shipped = &network{Network: genes, info: e.info.Network, layers: e.info.Layers, loadSupport: source.Support}
	e.layers = make([]lazy.Value[*dataset.Layer], len(e.info.Layers))
	e.terms = e.newLibrary()
	// Two of each let a table show how genes moved between settings without computing either again.
	e.fused.Keep, e.answers.Keep = 2, 2
	return e, nil
}

// Info describes the data set.
func (e *Engine) Info() api.Info {
	info := api.Info{BundleInfo: e.info, Recipe: fusion.Default(e.info.Layers), RecipeLimits: fusion.Limits, Paper: fusion.Paper(e.info.Layers)}
	if own := e.info.Network.Fusion; own != nil && own.Alone == "" {
		info.Recipe = *own
	}
	info.Methods = method.Infos()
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

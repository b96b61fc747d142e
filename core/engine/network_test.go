package engine_test

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/engine"
	"phenoweave/core/fusion"
)

func upload(t *testing.T, e *engine.Engine, text string) api.LayerInfo {
	return must(e.AddLayer(t.Context(), api.LayerRequest{Name: "mine.tsv"}, strings.NewReader(text), nil)).Layer
}

func TestAnUploadRanksAloneOrAsALayer(t *testing.T) {
	e := open(t)
	upload(t, e, "M0G0\tM3G9\nM3G9\tM2G2\n")
	query := api.Query{Genes: words("M0G0"), Settings: api.Settings{Method: api.VS, Network: &api.Fusion{Alone: api.UploadLayer}}}
	if ranking := rank(t, e, query); !slices.Equal(symbols(ranking.Rows[:2]), words("M3G9 M2G2")) || !ranking.Rows[2].Unconnected || ranking.Network.Name != "mine.tsv alone" {
		t.Errorf("%s ranks %v", ranking.Network.Name, symbols(ranking.Rows[:3]))
	}
	query.Settings = api.Settings{Network: &api.Fusion{Weights: map[string]float64{"lit": 1, api.UploadLayer: 5}, Direct: 0.5, K: 10, Rounds: 2, Rule: api.ByNeighbours, Neighbours: 10}}
	top := must(e.Rank(t.Context(), api.RankRequest{Query: query, Before: &api.Settings{}})).Rows[:2]
	if !slices.Equal(sorted(symbols(top)), words("M2G2 M3G9")) || min(top[0].Before, top[1].Before) < moduleSize {
		t.Errorf("first are %+v", top)
	}
}

func TestSettingsNeedTheVeryUploadThatTheyWereMadeWith(t *testing.T) {
	e := open(t)
	recipe := api.Fusion{Alone: api.UploadLayer, Upload: upload(t, open(t), "M0G0\tM3G9\nM3G9\tM2G2\n").Digest}
	_, err := e.Fuse(t.Context(), recipe)
	expectError(t, err, api.NeedsUpload, "add the file again")
	upload(t, e, "M0G0\tM3G8\n")
	_, err = e.Fuse(t.Context(), recipe)
	expectError(t, err, api.NeedsUpload, "another network file")
	upload(t, e, "m2g2,m3g9\r\nm0g0,m3g9\r\n")
	if info, err := e.Fuse(t.Context(), recipe); err != nil || info.Edges != 2 {
		t.Errorf("the same edges, saved differently, gave %+v, %v", info, err)
	}
}

func TestACancelledFusionLeavesEverythingAsItWas(t *testing.T) {
	e := open(t)
	recipe := api.Fusion{Weights: map[string]float64{"lit": 1, "pfam": 1}, K: 10, Rounds: 2, Rule: api.ByClustering}
	query := api.Query{Genes: words("M0G0")}
	before := rank(t, e, query)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := e.Fuse(api.WithProgress(ctx, func(api.Progress) { cancel() }), recipe)
	expectError(t, err, api.Cancelled, "")
	if !reflect.DeepEqual(rank(t, e, query), before) {
		t.Error("the ranking changed")
	}
	info := must(e.Fuse(t.Context(), recipe))
	if d := must(e.Diagnostics(t.Context(), api.DiagnosticsRequest{Settings: api.Settings{Network: &recipe}})); d.Peak != info.Threshold || d.Peak == 0 {
		t.Errorf("the curve peaks at %v, but the cut is %v", d.Peak, info.Threshold)
	}
}

func TestAStoredNetworkRanksWithoutItsLayersAndIsExplainedByThem(t *testing.T) {
	recipe := api.Fusion{Weights: map[string]float64{"pfam": 1, "lit": 1}, K: 5, Rounds: 2, Rule: api.ByClustering}
	query, contents := api.Query{Genes: words("M0G0"), Settings: api.Settings{Network: &recipe}}, modular(t)
	var inputs []fusion.Input
	for _, info := range contents.Info.Layers {
		inputs = append(inputs, fusion.Input{Info: info, Layer: contents.Layers[info.Name]})
	}
	fused := must(fusion.Fuse(t.Context(), recipe, inputs, contents.Catalog.GeneKeys()))
	contents.Info.PaperNetwork = &fused.Info
	dataset.PaperNetwork.Put(contents, fused.Matrix)
	stored, fusing := must(engine.Open(t.Context(), contents.Source())), open(t)

	layers := maps.Clone(contents.Layers)
	clear(contents.Layers)
	if got, want := rank(t, stored, query), rank(t, fusing, query); !reflect.DeepEqual(got, want) {
		t.Errorf("ranks %v, want %v", got, want)
	}
	maps.Copy(contents.Layers, layers)
	explained := func(e *engine.Engine) []any {
		return []any{must(e.Diagnostics(t.Context(), api.DiagnosticsRequest{Settings: query.Settings})), must(e.Graph(t.Context(), api.GraphRequest{RankRequest: api.RankRequest{Query: query}}))}
	}
	if got, want := explained(stored), explained(fusing); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestARebuildIsComparedWithTheLastWithoutFusingAgain(t *testing.T) {
	e, before := open(t), api.Settings{}
	for k := 5; k < 10; k++ {
		recipe := api.Fusion{Weights: map[string]float64{"lit": 1, "pfam": 1}, K: k, Rounds: 1, Rule: api.ByNeighbours, Neighbours: 10}
		must(e.Fuse(t.Context(), recipe))
		ctx := api.WithProgress(t.Context(), func(p api.Progress) { t.Errorf("with K %d, ranking began %q", k, p.Stage) })
		now := api.Settings{Network: &recipe}
		must(e.Rank(ctx, api.RankRequest{Query: api.Query{Genes: words("M0G0"), Settings: now}, Before: &before}))
		before = now
	}
}

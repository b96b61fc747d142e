package main

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"time"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/api"
	"phenoweave/core/engine"
)

func openHuman(ctx context.Context) (*engine.Engine, error) {
	source, err := bundle.Open(ctx, bundle.FromFS(human.Files()))
	if err != nil {
		return nil, err
	}
	return engine.Open(ctx, source)
}

func since(start time.Time) float64 { return 1000 * time.Since(start).Seconds() }

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// timeNative opens an engine of its own, which has cached no network.
func timeNative(ctx context.Context, p plan) (figures, error) {
	f := figures{Times: map[string]float64{}}
	e, err := openHuman(ctx)
	if err != nil {
		return f, err
	}
	for name, queries := range p.Queries {
		var times []float64
		for _, query := range slices.Repeat(queries, p.Repeats) {
			start := time.Now()
			if _, err := e.Rank(ctx, api.RankRequest{Query: query, View: api.View{Limit: 1}}); err != nil {
				return f, err
			}
			times = append(times, since(start))
		}
		f.Times[name] = median(times)
	}
	for _, layer := range e.Info().Layers {
		if _, err := e.Layer(ctx, layer.Name); err != nil {
			return f, err
		}
	}
	for name, recipe := range p.Recipes {
		start := time.Now()
		if _, err := e.Fuse(ctx, recipe); err != nil {
			return f, err
		}
		f.Times[name] = since(start)
	}
	for _, path := range p.Uploads {
		edges, err := os.ReadFile(path)
		if err != nil {
			return f, err
		}
		start := time.Now()
		if _, err := e.AddLayer(ctx, api.LayerRequest{Name: "edges.tsv"}, bytes.NewReader(edges), nil); err != nil {
			return f, err
		}
		if _, err := e.Fuse(ctx, p.UploadRecipe); err != nil {
			return f, err
		}
		f.Uploads = append(f.Uploads, since(start))
	}
	return f, nil
}

func timeBrowser(ctx context.Context, p plan) (f figures, err error) {
	work, err := json.Marshal(p)
	if err != nil {
		return f, err
	}
	printed, err := output(ctx, "node", "web/bench/main.js", string(work))
	if err != nil {
		return f, err
	}
	return f, json.Unmarshal(printed, &f)
}

func output(ctx context.Context, program string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stderr = os.Stderr
	return cmd.Output()
}

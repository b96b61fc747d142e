package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"phenoweave/core/api"
	"phenoweave/core/engine"
)

// What is timed.
const (
	disease          = "a disease"
	genes            = "20 genes"
	patient          = "a patient of 5 terms"
	vertexSimilarity = "VS, 20 genes"
	equalWeights     = "equal weights"
	defaults         = "default settings"
)

// plan is the work that both sides do. web/bench/main.js reads it as JSON.
type plan struct {
	// Queries are asked in turn, and each list is too long for the engine's cache to answer any.
	Queries map[string][]api.Query `json:"queries"`
	Repeats int                    `json:"repeats"`
	Recipes map[string]api.Fusion  `json:"recipes"`
	// Uploads are files, each of which is added and then fused by UploadRecipe.
	Uploads      []string   `json:"uploads"`
	UploadRecipe api.Fusion `json:"uploadRecipe"`
}

// figures are milliseconds and bytes.
type figures struct {
	Times         map[string]float64 `json:"times"`
	Uploads       []float64          `json:"uploads"`
	Browser       string             `json:"browser"`
	Paint         float64            `json:"paint"`
	RankingMemory float64            `json:"rankingMemory"`
	FusionMemory  float64            `json:"fusionMemory"`
	// scipy is the yardstick's time in the same round.
	scipy float64
}

func newPlan(e *engine.Engine, o options) (plan, error) {
	c, random := e.Catalog(), rand.New(rand.NewPCG(1, 1))
	equal := api.Fusion{Weights: map[string]float64{}, K: 20, Rounds: 2, Rule: api.ByNeighbours, Neighbours: 30}
	for _, layer := range e.Info().Layers {
		equal.Weights[layer.Name] = 1
	}
	p := plan{Queries: map[string][]api.Query{}, Repeats: 15, UploadRecipe: equal}
	p.Recipes = map[string]api.Fusion{equalWeights: equal, defaults: *e.Info().Network.Fusion}
	p.UploadRecipe.Weights = map[string]float64{api.UploadLayer: 1}
	for _, id := range []string{"ORPHA:84", "OMIM:104300", "OMIM:154700", "ORPHA:110"} {
		var seeds, terms []string
		for range 20 {
			seeds = append(seeds, c.Genes[c.Links[random.IntN(len(c.Links))].Gene].Symbol)
		}
		number, _ := e.Names().Disease(id)
		for _, feature := range c.Diseases[number].Features[:5] {
			terms = append(terms, c.Terms[feature.Term].ID)
		}
		for name, query := range map[string]api.Query{
			disease: {Diseases: []string{id}}, genes: {Genes: seeds}, patient: {Terms: terms},
			vertexSimilarity: {Genes: seeds, Settings: api.Settings{Method: api.VS}},
		} {
			p.Queries[name] = append(p.Queries[name], query)
		}
	}
	var edges []byte
	var err error
	if o.network == "" {
		for range 500_000 {
			edges = fmt.Appendf(edges, "%s\t%s\n", c.Genes[random.IntN(len(c.Genes))].Symbol, c.Genes[random.IntN(len(c.Genes))].Symbol)
		}
	} else if edges, err = os.ReadFile(o.network); err != nil {
		return p, err
	}
	lines := bytes.SplitAfter(edges, []byte("\n"))
	for _, part := range []int{len(lines) / 10, len(lines)} {
		path := filepath.Join(o.scratch, fmt.Sprintf("%d-edges.tsv", part))
		if err := os.WriteFile(path, bytes.Join(lines[:part], nil), 0o600); err != nil {
			return p, err
		}
		p.Uploads = append(p.Uploads, path)
	}
	return p, nil
}

// Command walk is scipy_walk.py with our own walk. The benchmark runs it in Chromium, as WebAssembly.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/engine"
)

func main() {
	if err := run(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

// run prints the median milliseconds of the papers' walk from a disease and its genes.
func run(ctx context.Context, id string) error {
	source, err := bundle.Open(ctx, bundle.FromFS(human.Files()))
	if err != nil {
		return err
	}
	e, err := engine.Open(ctx, source)
	if err != nil {
		return err
	}
	scorer, _, err := e.Scorer(ctx, api.Settings{Method: api.RWRH, Restart: new(0.7), Stay: new(0.6)})
	if err != nil {
		return err
	}
	disease := int32(slices.IndexFunc(e.Catalog().Diseases, func(d catalog.Disease) bool { return d.ID == id }))
	question := scorer.Ask(disease)
	walk := scorer.Walk(question)
	start := make([]float32, walk.Size())
	for _, node := range append(question.Genes, walk.DiseaseNode(disease)) {
		start[node] = 1 / float32(len(question.Genes)+1)
	}
	// The browser optimises the code during the first half.
	times := make([]float64, 200)
	for i := range times {
		began := time.Now()
		walk.Spread(start)
		times[i] = 1000 * time.Since(began).Seconds()
	}
	_, err = fmt.Println(slices.Sorted(slices.Values(times[len(times)/2:]))[len(times)/4])
	return err
}

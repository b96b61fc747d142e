// Command fitloci fits the weights of core/loci on solved loci, and prints the figures of
// docs/gene-sets.md. For those, each trait is ranked by weights that were fitted on the others.
package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"

	"phenoweave/bundle"
	"phenoweave/core/engine"
	"phenoweave/core/loci"
)

func main() {
	log.SetFlags(0)
	dir := flag.String("bundle", ".cache/evaluation", "the bundle's `FOLDER`")
	out := flag.String("out", "core/loci/parameters.json", "the `FILE` to write, or \"\" for the figures alone")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: fitloci [flags] TSV, whose columns are trait, chromosome, position on GRCh38 and gene")
	}
	if err := run(context.Background(), *dir, flag.Arg(0), *out); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, dir, solved, out string) error {
	source, err := bundle.Open(ctx, bundle.FromFS(os.DirFS(dir)))
	if err != nil {
		return err
	}
	e, err := engine.Open(ctx, source)
	if err != nil {
		return err
	}
	fromLoci, fromQuery, err := readCases(ctx, e, solved)
	if err != nil {
		return err
	}
	printFigures(fromLoci, fromQuery)
	if out == "" {
		return nil
	}
	p := loci.Parameters{Alone: fit(fromLoci, distance), FromLoci: fit(fromLoci, everything), FromQuery: fit(fromQuery, everything)}
	values, err := json.Marshal(p)
	if err != nil {
		return err
	}
	digest := sha256.Sum256(values)
	p.Version = fmt.Sprintf("%x", digest[:4])
	text, err := json.MarshalIndent(p, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(out, append(text, '\n'), 0o644)
}

// Command cohorts measures the figures of docs/cohorts.md.
//
//	cohorts -bundle DIR de-novos FOLDER    draws of real trios: probands.tsv, de-novos.tsv.gz and found-later.tsv
//	cohorts -bundle DIR planted TABLE      simulated families with the signs of a table's patients: id, gene, known, hpo
//	cohorts joint TABLE OUT                writes such families as a joint VCF, for timing
package main

import (
	"context"
	"errors"
	"flag"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"strings"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/cohort"
	"phenoweave/core/engine"
	"phenoweave/core/format/table"
)

// A lab runs the experiments on one bundle.
type lab struct {
	ctx    context.Context
	engine *engine.Engine
	random *rand.Rand
}

func main() {
	dir := flag.String("bundle", "", "the bundle's folder, or else the built-in one")
	seed := flag.Uint64("seed", 1, "the seed of the draws")
	families := flag.Int("families", 100, "how many trios a joint VCF has")
	flag.Parse()
	if err := run(*dir, *seed, *families, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(dir string, seed uint64, families int, args []string) error {
	l, files := &lab{ctx: context.Background(), random: rand.New(rand.NewPCG(seed, 0))}, human.Files()
	if dir != "" {
		files = os.DirFS(dir)
	}
	source, err := bundle.Open(l.ctx, bundle.FromFS(files))
	if err != nil {
		return err
	}
	if l.engine, err = engine.Open(l.ctx, source); err != nil {
		return err
	}
	switch {
	case len(args) == 2 && args[0] == "de-novos":
		return l.deNovos(args[1])
	case len(args) == 2 && args[0] == "planted":
		return l.planted(args[1])
	case len(args) == 3 && args[0] == "joint":
		return l.writeJoint(args[1], args[2], families)
	}
	return errors.New("say de-novos FOLDER, planted TABLE or joint TABLE OUT")
}

func readTable(path string, columns ...string) ([]table.Record, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	t, err := table.Read(path, file, columns...)
	if err != nil {
		return nil, err
	}
	return t.Rows, t.Err()
}

// weigh takes files' texts by their names.
func (l *lab) weigh(texts map[string]string, terms ...string) (*cohort.Cohort, error) {
	input := cohort.Input{Limits: cohort.CommandLimits, Find: func(*cohort.File, string) *cohort.File { return nil }}
	input.Shared.Case.Query.Terms = terms
	for name, text := range texts {
		input.Files = append(input.Files, &cohort.File{Name: name, Use: func(read func(io.Reader) error) error {
			return read(strings.NewReader(text))
		}})
	}
	c, err := cohort.Read(l.ctx, l.engine, input)
	if err != nil {
		return nil, err
	}
	return c, c.Weigh(l.ctx)
}

// Command exomes puts published patients' alleles into a real trio, to measure the genotype ratio or to fit it.
//
//	exomes [-trio 2] [-genes odd] evaluate DATA
//	exomes fit DATA
//
// It reads the trio once and adds each patient's alleles in memory. The fit sees only the first trio and the
// genes with an even Entrez id, and writes core/genotype/parameters.json. docs/genotypes.md has the method.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"phenoweave/bundle"
	"phenoweave/core/engine"
	"phenoweave/core/genotype"
	"phenoweave/core/names"
)

var (
	evaluation = flag.String("evaluation", ".cache/evaluation", "the bundle with the HPO that cites none of the patients")
	trio       = flag.Int("trio", 2, "the trio to evaluate on")
	genes      = flag.String("genes", "odd", "the patients to evaluate on, by their gene's Entrez id: odd, even or all")
	passing    = flag.Bool("passing", false, "let each added allele pass the caller's filter, in place of borrowing a record's FILTER")
	out        = flag.String("out", "core/genotype/parameters.json", "the file that the fit writes")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	job := flag.Arg(0)
	if flag.NArg() != 2 || job != "fit" && job != "evaluate" || !slices.Contains([]string{"odd", "even", "all"}, *genes) {
		log.Fatal("usage: exomes [flags] fit|evaluate DATA, with the files that docs/genotypes.md lists")
	}
	if job == "fit" {
		*trio, *genes = 1, "even"
	}
	x, settings, err := load(context.Background(), flag.Arg(1))
	if err == nil && job == "fit" {
		err = fit(x, settings, *out)
	} else if err == nil {
		err = evaluate(os.Stdout, genotype.NewReference(x, genotype.Fitted()), settings)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func load(ctx context.Context, data string) (*names.Index, []*setting, error) {
	source, err := bundle.Open(ctx, bundle.FromFS(os.DirFS(*evaluation)))
	if err != nil {
		return nil, nil, fmt.Errorf("bundle %s: %w", *evaluation, err)
	}
	e, err := engine.Open(ctx, source)
	if err != nil {
		return nil, nil, err
	}
	patients, err := readPatients(ctx, e, filepath.Join(data, "patients/alleles.tsv"))
	if err != nil {
		return nil, nil, err
	}
	isLeftOut := func(p *patient) bool { return *genes != "all" && p.isEven != (*genes == "even") }
	if err := scoreSigns(ctx, e, slices.DeleteFunc(slices.Clone(patients), isLeftOut)); err != nil {
		return nil, nil, err
	}
	exome := filepath.Join(data, fmt.Sprintf("exomes/trio-%d.vcf.gz", *trio))
	settings, err := readSettings(ctx, e, exome, filepath.Join(data, "exomes/common-grch37.vcf.gz"), patients)
	if err != nil {
		return nil, nil, err
	}
	x, err := e.Names(ctx)
	return x, settings, err
}

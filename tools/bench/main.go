// Command bench sets each speed figure beside its baseline, in one run. It runs in the repository's
// root, after `make site`; docs/performance.md says what each row measures.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
)

// baselineCommit is the release that stands in where there is no peer.
const baselineCommit = "53c722d"

type options struct {
	python, before, rows, vcf, network, sources string
	rounds                                      int
}

// row is a group of figures that are measured together.
type row struct {
	name    string
	measure func(*lab) []figure
	// once is for what takes too long to repeat, and extra for what runs only when named.
	once, extra bool
}

var rows = []row{
	{name: "walk", measure: (*lab).walks},
	{name: "query", measure: (*lab).queries},
	{name: "batch", measure: (*lab).batches},
	{name: "visit", measure: (*lab).visits, once: true},
	{name: "link", measure: (*lab).links},
	{name: "fusion", measure: (*lab).refusions},
	{name: "vcf", measure: (*lab).variants},
	{name: "cohort", measure: (*lab).cohorts},
	{name: "growth", measure: (*lab).growth, once: true},
	{name: "exact", measure: (*lab).exactFusion, once: true, extra: true},
}

func rowNames(withExtra bool) (names []string) {
	for _, r := range rows {
		if withExtra || !r.extra {
			names = append(names, r.name)
		}
	}
	return names
}

func main() {
	var o options
	flag.StringVar(&o.rows, "rows", strings.Join(rowNames(false), ","), "what to measure; there is also exact, which takes minutes and 15 GB")
	flag.IntVar(&o.rounds, "rounds", 5, "how often to measure; the median is shown")
	flag.StringVar(&o.before, "before", "", "a checkout of "+baselineCommit+" in which `make site` has run; by default one is built from git")
	flag.StringVar(&o.python, "python", "python3", "a Python with SciPy")
	flag.StringVar(&o.vcf, "vcf", "", "a VCF, and after a comma its PED file, in place of a generated one")
	flag.StringVar(&o.network, "network", "", "an edge list to upload, in place of a generated one")
	flag.StringVar(&o.sources, "sources", "sources", "the bundle's sources, for the row exact")
	flag.Parse()
	log.SetFlags(0)
	if err := run(context.Background(), o); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, o options) (err error) {
	chosen := strings.Split(o.rows, ",")
	for _, name := range chosen {
		if !slices.Contains(rowNames(true), name) {
			return fmt.Errorf("there is no row %q; the rows are %s", name, strings.Join(rowNames(true), ", "))
		}
	}
	if o.rounds < 1 {
		return fmt.Errorf("-rounds is %d; it must be at least 1", o.rounds)
	}
	l := &lab{options: o, ctx: ctx, made: map[string]string{}}
	defer l.close(&err)
	l.open()
	for _, r := range rows {
		if !slices.Contains(chosen, r.name) {
			continue
		}
		// A figure and its baseline are taken in the same round, since a shared machine changes speed.
		rounds := [][]figure{r.measure(l)}
		for !r.once && len(rounds) < o.rounds {
			rounds = append(rounds, r.measure(l))
		}
		report(os.Stdout, rounds)
	}
	return nil
}

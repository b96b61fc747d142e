// Command bench sets each speed figure beside its yardstick, natively and in Chromium, in one run.
// It runs in the repository's root, after `make site`.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"text/tabwriter"
)

type options struct{ python, baseline, sources, network, scratch string }

func main() {
	var o options
	flag.StringVar(&o.python, "python", "python3", "a Python with SciPy")
	flag.StringVar(&o.baseline, "baseline", "tools/bench/scipy_walk.py", "the script that times SciPy's walk")
	flag.StringVar(&o.sources, "sources", "sources", "the bundle's sources, for the exact fusion (15 GB of memory); empty to leave it out")
	flag.StringVar(&o.network, "network", "", "an edge list to upload, in place of a random one")
	flag.Parse()
	log.SetFlags(0)
	if err := run(context.Background(), o); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, o options) (err error) {
	if o.scratch, err = os.MkdirTemp("", "phenoweave-bench-"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(o.scratch) }()
	e, err := openHuman(ctx)
	if err != nil {
		return err
	}
	p, err := newPlan(e, o)
	if err != nil {
		return err
	}
	log.Print("Timing SciPy")
	scipy, err := timeSciPy(ctx, e, o, p.Queries[disease][0])
	if err != nil {
		return err
	}
	log.Print("Timing the engine natively")
	native, err := timeNative(ctx, e, p)
	if err != nil {
		return err
	}
	log.Print("Timing the engine in Chromium")
	browser, err := timeBrowser(ctx, p)
	if err != nil {
		return err
	}
	var exact exactFusion
	if o.sources != "" {
		log.Print("Fusing exactly")
		if exact, err = fuseExactly(ctx, e, o, p.Recipes[equalWeights]); err != nil {
			return err
		}
	}
	return report(scipy, native, browser, exact)
}

func report(scipy float64, native, browser figures, exact exactFusion) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	line := func(format string, args ...any) { _, _ = fmt.Fprintf(table, format+"\n", args...) } // Flush reports a failure.
	both := func(label string, of func(f figures) string) { line("%s\t%s\t%s", label, of(native), of(browser)) }
	line("%d cores, %s, %s\n", runtime.NumCPU(), runtime.Version(), browser.Browser)
	line("\tNative\tChromium")
	line("SciPy's walk\t%.1f ms\t", scipy)
	for _, name := range []string{disease, genes, patient} {
		both("RWRB, "+name, func(f figures) string {
			return fmt.Sprintf("%.1f ms, %.2f × SciPy", f.Times[name], f.Times[name]/scipy)
		})
	}
	both(vertexSimilarity, func(f figures) string {
		return fmt.Sprintf("%.1f ms, %.2f × RWRB", f.Times[vertexSimilarity], f.Times[vertexSimilarity]/f.Times[genes])
	})
	line("Changed query to painted table\t\t%.0f ms", browser.Paint)
	both("Refusion, "+equalWeights, func(f figures) string {
		if exact.time == 0 {
			return fmt.Sprintf("%.2f s", f.Times[equalWeights]/1000)
		}
		return fmt.Sprintf("%.2f s, %.0f × faster than exact", f.Times[equalWeights]/1000, exact.time/f.Times[equalWeights])
	})
	if exact.time > 0 {
		line("Exact fusion\t%.0f s, %.1f%% of top %d neighbours shared\t", exact.time/1000, 100*exact.shared, comparedNeighbours)
	}
	both("Refusion, "+defaults, func(f figures) string { return fmt.Sprintf("%.2f s", f.Times[defaults]/1000) })
	line("Memory after ranking, after refusion\t\t%.0f MB, %.0f MB", browser.RankingMemory/1e6, browser.FusionMemory/1e6)
	both("Upload and fuse, a tenth of the edges and all", func(f figures) string {
		return fmt.Sprintf("%.2f s, %.2f s, %.1f ×", f.Uploads[0]/1000, f.Uploads[1]/1000, f.Uploads[1]/f.Uploads[0])
	})
	return table.Flush()
}

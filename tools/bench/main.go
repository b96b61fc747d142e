// Command bench sets each speed figure beside its yardstick, natively and in Chromium, in one run.
// It runs in the repository's root, after `make site`.
package main

import (
	"context"
	"flag"
	"log"
	"os"
)

type options struct {
	python, baseline, sources, network, scratch string
	rounds                                      int
}

func main() {
	var o options
	flag.StringVar(&o.python, "python", "python3", "a Python with SciPy")
	flag.StringVar(&o.baseline, "baseline", "tools/bench/scipy_walk.py", "the script that times SciPy's walk")
	flag.StringVar(&o.sources, "sources", "sources", "the bundle's sources, for the exact fusion (15 GB of memory); empty to leave it out")
	flag.StringVar(&o.network, "network", "", "an edge list to upload, in place of a random one")
	flag.IntVar(&o.rounds, "rounds", 5, "how often to time everything but the exact fusion; the median is shown")
	flag.Parse()
	log.SetFlags(0)
	if o.rounds < 1 {
		log.Fatal("-rounds must be at least 1")
	}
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
	sciPyArgs, err := prepareSciPy(ctx, e, o, p.Queries[disease][0])
	if err != nil {
		return err
	}
	native, browser := make([]figures, o.rounds), make([]figures, o.rounds)
	for i := range o.rounds {
		log.Printf("Round %d of %d", i+1, o.rounds)
		if native[i], browser[i], err = timeRound(ctx, o, p, sciPyArgs); err != nil {
			return err
		}
	}
	var exact exactFusion
	if o.sources != "" {
		log.Print("Fusing exactly")
		if exact, err = fuseExactly(ctx, e, o, p.Recipes[equalWeights]); err != nil {
			return err
		}
	}
	return report(native, browser, exact)
}

// timeRound times SciPy between the two sides, because a shared machine changes speed.
func timeRound(ctx context.Context, o options, p plan, sciPyArgs []string) (native, browser figures, err error) {
	if native, err = timeNative(ctx, p); err != nil {
		return native, browser, err
	}
	if native.scipy, err = timeSciPy(ctx, o, sciPyArgs); err != nil {
		return native, browser, err
	}
	browser, err = timeBrowser(ctx, p)
	browser.scipy = native.scipy
	return native, browser, err
}

package main

import (
	"fmt"
	"os"
	"runtime"
	"text/tabwriter"
)

// A measure reads one time or ratio from one side's round.
type measure = func(f figures) float64

// medians formats each measure's median over the rounds.
func medians(rounds []figures, format string, measures ...measure) string {
	var args []any
	for _, of := range measures {
		var values []float64
		for _, f := range rounds {
			values = append(values, of(f))
		}
		args = append(args, median(values))
	}
	return fmt.Sprintf(format, args...)
}

func report(native, browser []figures, exact exactFusion) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	line := func(format string, args ...any) { _, _ = fmt.Fprintf(table, format+"\n", args...) } // Flush reports a failure.
	both := func(label, format string, measures ...measure) {
		line("%s\t%s\t%s", label, medians(native, format, measures...), medians(browser, format, measures...))
	}

	line("%d cores, %s, %s\n", runtime.NumCPU(), runtime.Version(), browser[0].Browser)
	line("\tNative\tChromium")
	line("SciPy's walk\t%s\t", medians(native, "%.1f ms", func(f figures) float64 { return f.scipy }))
	for _, name := range []string{disease, genes, patient} {
		both("RWRB, "+name, "%.1f ms, %.2f × SciPy",
			func(f figures) float64 { return f.Times[name] },
			func(f figures) float64 { return f.Times[name] / f.scipy })
	}
	both(vertexSimilarity, "%.1f ms, %.2f × RWRB",
		func(f figures) float64 { return f.Times[vertexSimilarity] },
		func(f figures) float64 { return f.Times[vertexSimilarity] / f.Times[genes] })
	line("Changed query to painted table\t\t%s", medians(browser, "%.0f ms", func(f figures) float64 { return f.Paint }))
	both("Refusion, "+equalWeights, "%.2f s", func(f figures) float64 { return f.Times[equalWeights] / 1000 })
	if exact.time > 0 {
		line("Exact fusion\t%.0f s, %.1f%% of top %d neighbours shared\t", exact.time/1000, 100*exact.shared, comparedNeighbours)
		both("Exact over sparse", "%.0f ×", func(f figures) float64 { return exact.time / f.Times[equalWeights] })
	}
	both("Refusion, "+defaults, "%.2f s", func(f figures) float64 { return f.Times[defaults] / 1000 })
	line("Memory after ranking, after refusion\t\t%s", medians(browser, "%.0f MB, %.0f MB",
		func(f figures) float64 { return f.RankingMemory / 1e6 },
		func(f figures) float64 { return f.FusionMemory / 1e6 }))
	both("Upload and fuse, a tenth of the edges and all", "%.2f s, %.2f s, %.1f ×",
		func(f figures) float64 { return f.Uploads[0] / 1000 },
		func(f figures) float64 { return f.Uploads[1] / 1000 },
		func(f figures) float64 { return f.Uploads[1] / f.Uploads[0] })
	return table.Flush()
}

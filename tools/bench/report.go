package main

import (
	"fmt"
	"os"
	"runtime"
	"text/tabwriter"
)

// report prints the median of the rounds, for each time and for each ratio.
func report(rounds []round, exact exactFusion) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	line := func(format string, args ...any) { _, _ = fmt.Fprintf(table, format+"\n", args...) } // Flush reports a failure.
	typical := func(of func(r round) float64) float64 {
		var values []float64
		for _, r := range rounds {
			values = append(values, of(r))
		}
		return median(values)
	}
	both := func(label, format string, of func(f figures, scipy float64) []float64) {
		cell := func(side func(r round) figures) string {
			args := make([]any, len(of(side(rounds[0]), rounds[0].scipy)))
			for i := range args {
				args[i] = typical(func(r round) float64 { return of(side(r), r.scipy)[i] })
			}
			return fmt.Sprintf(format, args...)
		}
		line("%s\t%s\t%s", label, cell(func(r round) figures { return r.native }), cell(func(r round) figures { return r.browser }))
	}
	refusion := func(recipe string) {
		both("Refusion, "+recipe, "%.2f s", func(f figures, _ float64) []float64 { return []float64{f.Times[recipe] / 1000} })
	}

	line("%d cores, %s, %s\n", runtime.NumCPU(), runtime.Version(), rounds[0].browser.Browser)
	line("\tNative\tChromium")
	line("SciPy's walk\t%.1f ms\t", typical(func(r round) float64 { return r.scipy }))
	for _, name := range []string{disease, genes, patient} {
		both("RWRB, "+name, "%.1f ms, %.2f × SciPy", func(f figures, scipy float64) []float64 {
			return []float64{f.Times[name], f.Times[name] / scipy}
		})
	}
	both(vertexSimilarity, "%.1f ms, %.2f × RWRB", func(f figures, _ float64) []float64 {
		return []float64{f.Times[vertexSimilarity], f.Times[vertexSimilarity] / f.Times[genes]}
	})
	line("Changed query to painted table\t\t%.0f ms", typical(func(r round) float64 { return r.browser.Paint }))
	refusion(equalWeights)
	if exact.time > 0 {
		line("Exact fusion\t%.0f s, %.1f%% of top %d neighbours shared\t", exact.time/1000, 100*exact.shared, comparedNeighbours)
		both("Exact over sparse", "%.0f ×", func(f figures, _ float64) []float64 { return []float64{exact.time / f.Times[equalWeights]} })
	}
	refusion(defaults)
	line("Memory after ranking, after refusion\t\t%.0f MB, %.0f MB",
		typical(func(r round) float64 { return r.browser.RankingMemory / 1e6 }), typical(func(r round) float64 { return r.browser.FusionMemory / 1e6 }))
	both("Upload and fuse, a tenth of the edges and all", "%.2f s, %.2f s, %.1f ×", func(f figures, _ float64) []float64 {
		return []float64{f.Uploads[0] / 1000, f.Uploads[1] / 1000, f.Uploads[1] / f.Uploads[0]}
	})
	return table.Flush()
}

package main

import (
	"fmt"
	"slices"

	"phenoweave/core/loci"
)

func printFigures(fromLoci, fromQuery []solved) {
	for _, row := range []struct {
		name  string
		cases []solved
		free  loci.Weights
	}{
		{"Distance alone", fromLoci, distance},
		{"Distance and papers", fromLoci, withoutNetwork},
		{"Distance and the other loci", fromLoci, withoutPapers},
		{"From the leads alone", fromLoci, everything},
		{"From the trait's other genes", fromQuery, everything},
	} {
		rankHeldOut(row.cases, row.free)
		first := firsts(row.cases)
		fmt.Printf("%s: first in %.1f of %d (%.1f%%)\n", row.name, first, len(row.cases), 100*first/float64(len(row.cases)))
		if row.free == everything {
			printCalibration(row.cases)
		}
	}
}

// rankHeldOut ranks each trait's loci by weights that were fitted on the other traits. A trait's cases are adjacent.
func rankHeldOut(cases []solved, free loci.Weights) {
	var w loci.Weights
	for i, c := range cases {
		if i == 0 || c.trait != cases[i-1].trait {
			w = fit(slices.DeleteFunc(slices.Clone(cases), func(other solved) bool { return other.trait == c.trait }), free)
		}
		c.Weigh(w)
	}
}

// firsts counts a tie of n genes as 1/n. A known gene in the locus is listed first, which makes a miss.
func firsts(cases []solved) (count float64) {
	for _, c := range cases {
		if len(c.Known) > 0 {
			continue
		}
		best := slices.DeleteFunc(slices.Clone(c.Candidates), func(gene loci.Gene) bool { return gene.Score < c.Candidates[0].Score })
		if slices.ContainsFunc(best, func(gene loci.Gene) bool { return gene.Number == c.gene }) {
			count += 1 / float64(len(best))
		}
	}
	return count
}

func printCalibration(cases []solved) {
	limits := []float32{0, 0.1, 0.5, 0.9, 1}
	for i, high := range limits[1:] {
		var genes, causal int
		var expected float32
		for _, c := range cases {
			for _, gene := range c.Candidates {
				if !c.HasChances || gene.Score <= limits[i] || gene.Score > high {
					continue
				}
				genes, expected = genes+1, expected+gene.Score
				if gene.Number == c.gene {
					causal++
				}
			}
		}
		fmt.Printf("  chances of %v to %v: %d genes, %.1f expected to be causal, %d are\n", limits[i], high, genes, expected, causal)
	}
}

package scoring

import (
	"cmp"
	"math"
	"slices"

	"phenoweave/core/catalog"
)

// trait is a count that multiplies a gene's score in every query.
type trait struct {
	// kind is as in api.Factor.
	kind   string
	count  func(*catalog.Gene) int
	factor func(count int) float64
}

// Fitted on genes with even Entrez ids; see docs/accuracy.md.
var (
	// Genes that are found later tend to have been studied before.
	papers = trait{
		"papers", func(g *catalog.Gene) int { return g.Papers },
		func(count int) float64 { return math.Pow(float64(count+5), 0.25) },
	}
	// A long protein is a large target for mutation. In an exome it also gathers harmless variants,
	// so it counts for less than would be best in the whole genome, and only up to a point.
	residues = trait{
		"residues", func(g *catalog.Gene) int { return int(g.Traits.Residues) },
		func(count int) float64 { return math.Sqrt(float64(min(max(cmp.Or(count, 300), 100), 2000))) },
	}
	// A paralogue can stand in for a broken gene.
	paralogues = trait{
		"paralogues", func(g *catalog.Gene) int { return int(g.Traits.Paralogues) },
		func(count int) float64 { return math.Pow(float64(count+1), -0.2) },
	}
	surveys = trait{
		"surveys", func(g *catalog.Gene) int { return int(g.Traits.Surveys) },
		func(count int) float64 { return math.Pow(float64(count+3), 0.3) },
	}

	// discoveryTraits say which genes are likely to be found for a phenotype, so they leave alone
	// the score that a gene has from its own diseases.
	discoveryTraits = []trait{residues, paralogues, surveys}
)

// traitFactors multiplies the traits' factors for each gene. The largest product is 1.
func traitFactors(genes []catalog.Gene, traits ...trait) []float32 {
	products, largest := make([]float64, len(genes)), 0.0
	for i := range genes {
		products[i] = 1
		for _, t := range traits {
			products[i] *= t.factor(t.count(&genes[i]))
		}
		largest = max(largest, products[i])
	}
	factors := make([]float32, len(genes))
	for i, product := range products {
		factors[i] = float32(product / largest)
	}
	return factors
}

func (t trait) median(genes []catalog.Gene) int {
	counts := make([]int, len(genes))
	for i := range genes {
		counts[i] = t.count(&genes[i])
	}
	slices.Sort(counts)
	return counts[len(counts)/2]
}

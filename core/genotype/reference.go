package genotype

import (
	"math"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/core/names"
)

// Reference is what a bundle knows that bears on genotypes. It is safe for concurrent use.
type Reference struct {
	*Parameters
	names    *names.Index
	catalog  *catalog.Catalog
	diseases [][]int32
	// These are each gene's share of a genome's variants. Those that people carry have been through
	// selection, and new ones have not.
	carriedMissense, carriedLoss, newMissense, newLoss []float32
	// intolerance is pLI.
	intolerance, missenseZ []float32
}

const codingGenes, unplacedGenes = 19_000, 500

// These stand in for a gene that gnomAD lacks.
const typicalIntolerance, typicalZ = 0.25, 0.7

// NewReference takes the names of the whole catalog.
func NewReference(x *names.Index, p *Parameters) *Reference {
	c := x.Catalog()
	lengths := shares(c.Column(catalog.Residues), 0, slices.Repeat([]float32{1.0 / codingGenes}, len(c.Genes)))
	return &Reference{
		Parameters: p, names: x, catalog: c, diseases: c.DiseasesByGene(),
		// A count of 0 or 1 is partly luck, so each is drawn a little towards more.
		carriedMissense: shares(c.Column(catalog.ObservedMissense), 5, lengths),
		carriedLoss:     shares(c.Column(catalog.ObservedLoF), 1, lengths),
		newMissense:     shares(c.Column(catalog.ExpectedMissense), 5, lengths),
		newLoss:         shares(c.Column(catalog.ExpectedLoF), 1, lengths),
		intolerance:     filled(c, catalog.PLI, typicalIntolerance),
		missenseZ:       filled(c, catalog.MissenseZ, typicalZ),
	}
}

// shares divides counts by their sum over a whole genome's genes, however few the catalog has. A
// gene with no count keeps its share from the fallback.
func shares(counts []float32, extra float32, fallback []float32) []float32 {
	isKnown := func(count float32) bool { return count+extra > 0 }
	var sum, known float64
	for _, count := range counts {
		if isKnown(count) {
			sum, known = sum+float64(count+extra), known+1
		}
	}
	result := slices.Clone(fallback)
	for gene, count := range counts {
		if isKnown(count) {
			result[gene] = (count + extra) / float32(sum/known*codingGenes)
		}
	}
	return result
}

func filled(c *catalog.Catalog, column string, typical float32) []float32 {
	values := slices.Repeat([]float32{typical}, len(c.Genes))
	for gene, value := range c.Column(column) {
		if !math.IsNaN(float64(value)) {
			values[gene] = value
		}
	}
	return values
}

func (r *Reference) geneNamed(name string) (gene int32, ok bool) {
	found := r.names.GenesNamed(name)
	if len(found) != 1 {
		return 0, false
	}
	return found[0], true
}

// excessShare is a gene's share of the variants that a file has beyond the usual rare ones.
func (r *Reference) excessShare(gene int32) float64 {
	intolerance := float64(r.intolerance[gene] - typicalIntolerance)
	return evened(r.carriedMissense[gene], r.EvenExcess) * math.Exp(r.ExcessByIntolerance*intolerance)
}

// evened moves a gene's share towards that of any gene, at some odds.
func evened(share float32, odds float64) float64 {
	return (float64(share) + odds/codingGenes) / (1 + odds)
}

package evaluate

import (
	"cmp"
	"slices"

	"phenoweave/core/catalog"
)

// intervalSize is the answer and its 99 nearest genes, as in both papers' linkage experiments.
const intervalSize = 100

// Intervals makes artificial linkage intervals.
type Intervals struct {
	genes []catalog.Gene
	// byChromosome lists genes by their midpoints.
	byChromosome map[string][]int32
}

// NewIntervals orders the catalog's genes along their chromosomes.
func NewIntervals(c *catalog.Catalog) *Intervals {
	x := &Intervals{genes: c.Genes, byChromosome: map[string][]int32{}}
	for i, gene := range c.Genes {
		if len(gene.Loci) > 0 {
			x.byChromosome[gene.Loci[0].Chromosome] = append(x.byChromosome[gene.Loci[0].Chromosome], int32(i))
		}
	}
	for _, genes := range x.byChromosome {
		slices.SortStableFunc(genes, func(a, b int32) int { return cmp.Compare(x.middle(a), x.middle(b)) })
	}
	return x
}

func (x *Intervals) middle(gene int32) int {
	locus := x.genes[gene].Loci[0]
	return locus.Start + (locus.End-locus.Start)/2
}

// Around returns the gene with its nearest neighbours, or nil when it has no position.
func (x *Intervals) Around(gene int32) []int32 {
	if gene == Unknown || len(x.genes[gene].Loci) == 0 {
		return nil
	}
	line, middle := x.byChromosome[x.genes[gene].Loci[0].Chromosome], x.middle(gene)
	from := slices.Index(line, gene)
	to := from + 1
	for to-from < min(intervalSize, len(line)) {
		if to == len(line) || from > 0 && middle-x.middle(line[from-1]) <= x.middle(line[to])-middle {
			from--
		} else {
			to++
		}
	}
	return line[from:to]
}

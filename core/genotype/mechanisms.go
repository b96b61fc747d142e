package genotype

import (
	"maps"
	"slices"
)

// Mechanism is one way in which a gene may cause the disease.
type Mechanism struct {
	// Chance is that the gene works so, before the genotypes are seen. Ratio is their likelihood ratio if it does.
	Chance, Ratio float64
}

// Genes lists, in order, those that Keeps allows.
func (e *Evidence) Genes() []int32 {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(e.genes)), func(gene int32) bool { return !e.Keeps(gene) })
}

// AddPriors adds to sums, so many times, all that Chances multiplies each gene's ratio by. That is no evidence, and so
// must count once however many families have the gene.
func (r *Reference) AddPriors(sums []float64, times int, prior []float32, known []int32, x *Expectation) {
	total, weight := 1e-300, float64(times)*r.Scale
	for gene, p := range prior {
		total += float64(p) * r.PriorFactor(int32(gene), x)
	}
	for gene, p := range prior {
		sums[gene] += weight * float64(p) * r.PriorFactor(int32(gene), x) / total
	}
	for _, gene := range known {
		sums[gene] += weight * knownGenesShare / float64(len(known))
	}
}

// Mechanisms splits a kept gene's Ratio: by one allele that truncates the protein, by one that alters it, and by two alleles.
func (e *Evidence) Mechanisms(gene int32, x *Expectation) (truncates, alters, needsTwo Mechanism) {
	mix := e.reference.mixOfGene(gene, x)
	of := func(mechanism int) (m Mechanism) {
		for active := range mix {
			m.Chance += mix[active][mechanism]
			m.Ratio += mix[active][mechanism] * e.genes[gene].terms[active][mechanism]
		}
		if m.Chance > 0 {
			m.Ratio /= m.Chance
		}
		return m
	}
	return of(truncating), of(altering), of(biallelic)
}

package genotype

import (
	"maps"
	"slices"

	"phenoweave/core/api"
)

// UsualSolvedRate is the share of patients whose exome is taken to hold the cause, unless the user gives another.
const UsualSolvedRate = 0.4

// knownGenesShare is the part of the prior that a query's known genes hold between them. They are not
// ranked, so the score gives them none.
const knownGenesShare = 0.5

// SolvedRate checks the user's rate, which may be nil.
func SolvedRate(given *float64) (float64, error) {
	switch {
	case given == nil:
		return UsualSolvedRate, nil
	case *given > 0 && *given < 1:
		return *given, nil
	}
	return 0, api.Errorf(api.BadInput, "the rate of solved cases is %v, and must be between 0 and 1, such as 0.4 for 40%%", *given)
}

// Chances gives each gene's chance of being the cause, allowing for there being none in the file:
//
//	chance = odds / (odds against a solved case + Σ odds), where odds = Scale × prior × ratio
//
// The sum is over every gene that the variants keep, so a panel or a region changes no gene's chance.
// prior is by gene and on any scale, and known has the query's known genes.
func (e *Evidence) Chances(prior []float32, known []int32, x *Expectation, solvedRate float64) map[int32]float64 {
	isKnown, total := make([]bool, len(prior)), 0.0
	for _, gene := range known {
		isKnown[gene] = true
	}
	for gene, p := range prior {
		if !isKnown[gene] {
			total += float64(p) * e.reference.PriorFactor(int32(gene), x)
		}
	}
	if len(known) > 0 {
		total /= 1 - knownGenesShare
	}
	chances, sum := make(map[int32]float64, len(e.genes)), (1-solvedRate)/solvedRate
	for _, gene := range slices.Sorted(maps.Keys(e.genes)) {
		if !e.Keeps(gene) {
			continue
		}
		share := float64(prior[gene]) * e.reference.PriorFactor(gene, x) / max(total, 1e-300)
		if isKnown[gene] {
			share = knownGenesShare / float64(len(known))
		}
		chances[gene] = e.reference.Scale * share * e.Ratio(gene, x)
		sum += chances[gene]
	}
	for gene := range chances {
		chances[gene] /= sum
	}
	return chances
}

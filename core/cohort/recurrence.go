package cohort

import (
	"math"

	"phenoweave/core/genotype"
)

// The ways in which a gene may cause disease. All of its families must agree on one.
const (
	haploinsufficient = iota
	altered
	recessive
	modes
)

// truncatingShares are the parts of each dominant mode's alleles that truncate the protein.
var truncatingShares = [...]float64{haploinsufficient: 0.7, altered: 0.02}

// sharesOfModes regroups a gene's mechanisms, since missense alleles can cause a haploinsufficiency too.
func sharesOfModes(truncates, alters, needsTwo genotype.Mechanism) (before, after [modes]float64) {
	dominant := truncates.Chance + alters.Chance
	before[haploinsufficient] = min(dominant, truncates.Chance/truncatingShares[haploinsufficient])
	before[altered], before[recessive] = dominant-before[haploinsufficient], needsTwo.Chance
	for mode, share := range truncatingShares {
		after[mode] = before[mode] * (share*truncates.Ratio + (1-share)*alters.Ratio)
	}
	after[recessive] = needsTwo.Chance * needsTwo.Ratio
	total := genotype.LeastRatio + after[haploinsufficient] + after[altered] + after[recessive]
	for mode := range after {
		after[mode] /= total
	}
	return before, after
}

// concentration says how thinly causes spread over genes: once a gene explains one family, it explains about one in
// so many of the others. Some hundreds of genes hold most diagnoses of a broad disorder.
const concentration = 500

// trust multiplies each family's odds. Without it, of the genes given about 75% in real trios, half were proved later.
// It was chosen on those with even Entrez ids.
const trust = 0.5

// A carrier is a family's candidate, with its chance once dismissed genes are out of the way.
type carrier struct {
	*family
	*candidate
	chance    float64
	relatives []string
}

// logOddsOfRecurrence takes the genes' shares of causes as a Dirichlet process (Ferguson 1973) around the cohort's mean
// prior. If a gene has a = concentration × prior, and solved families are expected, the weight of its being the cause
// in just the families of a set S, against none, is
//
//	∏ odds(f) × (1 + 1/a)(1 + 2/a)…(1 + (|S|−1)/a) × (concentration / (concentration + solved))^|S|
//
// where odds(f) are those of the family's own ranking, times trust. The gene recurs if |S| > 1, or if |S| = 1 and as
// many families again would hold a second.
func logOddsOfRecurrence(carriers []carrier, prior, solved float64) float64 {
	const least = 1e-12
	kept := concentration / (concentration + solved)
	logSeveral, once, again := math.Inf(-1), 0.0, 0.0
	for mode := range modes {
		var share, single float64
		odds := make([]float64, len(carriers))
		for i, c := range carriers {
			odds[i] = trust * kept * c.chance * c.after[mode] / max(1-c.chance, least)
			share, single = share+c.before[mode]/float64(len(carriers)), single+odds[i]
		}
		a := max(concentration*prior*share, least)
		stays := math.Pow(2-kept, -(a + 1))
		once, again = once+single*stays, again+single*(1-stays)
		logSeveral = logSum(logSeveral, logWeightOfSeveral(odds, a))
	}
	return logSum(logSeveral, math.Log(again)) - math.Log1p(once)
}

// logWeightOfSeveral sums over all sets of two families or more, by their size.
func logWeightOfSeveral(odds []float64, a float64) float64 {
	bySize, logScale := make([]float64, len(odds)+1), 0.0
	bySize[0] = 1
	for i, own := range odds {
		total := bySize[0]
		for size := i + 1; size > 0; size-- {
			bySize[size] += bySize[size-1] * own * (1 + float64(size-1)/a)
			total += bySize[size]
		}
		// Seventy families of one gene would overflow.
		for size := range i + 2 {
			bySize[size] /= total
		}
		logScale += math.Log(total)
	}
	var several float64
	for _, weight := range bySize[min(2, len(bySize)):] {
		several += weight
	}
	return logScale + math.Log(several)
}

func logSum(a, b float64) float64 {
	if a, b = max(a, b), min(a, b); math.IsInf(b, -1) {
		return a
	}
	return a + math.Log1p(math.Exp(b-a))
}

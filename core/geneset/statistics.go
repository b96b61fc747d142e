package geneset

import (
	"cmp"
	"math"
	"slices"
)

// leastP stands for any p too small for a float, which would otherwise print as an impossible 0.
const leastP = 1e-300

// hypergeometricTail is the chance that drawn genes out of all hold at least hits of the marked ones.
func hypergeometricTail(hits, drawn, marked, all int) float64 {
	least, most := max(0, drawn+marked-all), min(drawn, marked)
	if hits <= least {
		return 1
	}
	chance := func(k int) float64 {
		return math.Exp(logChoose(marked, k) + logChoose(all-marked, drawn-k) - logChoose(all, drawn))
	}
	// ratio is the chance of k+1 over that of k.
	ratio := func(k int) float64 {
		return float64(marked-k) * float64(drawn-k) / (float64(k+1) * float64(all-marked-drawn+k+1))
	}
	// Each sum runs away from the mean, so that its first term is the largest and cannot have underflowed alone.
	var sum float64
	if hits*all <= drawn*marked {
		for k, term := hits-1, chance(hits-1); k >= least && term > sum*1e-17; k-- {
			sum, term = sum+term, term/ratio(k-1)
		}
		return 1 - sum
	}
	for k, term := hits, chance(hits); k <= most && term > sum*1e-17; k++ {
		sum, term = sum+term, term*ratio(k)
	}
	return min(max(sum, leastP), 1)
}

func logChoose(n, k int) float64 { return logFactorial(n) - logFactorial(k) - logFactorial(n-k) }

func logFactorial(n int) float64 {
	value, _ := math.Lgamma(float64(n + 1))
	return value
}

// adjust sorts findings by p and fills in their q.
func adjust(findings []Finding, tests int) {
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Or(cmp.Compare(a.P, b.P), cmp.Compare(len(b.Hits), len(a.Hits))) })
	for i, q := range QValues(findings, func(f Finding) float64 { return f.P }, tests) {
		findings[i].Q = q
	}
}

// QValues are Benjamini and Hochberg's (1995), for results in ascending order of p. The tests that they leave out had a p of 1.
func QValues[T any](results []T, p func(T) float64, tests int) []float64 {
	qs, least := make([]float64, len(results)), 1.0
	for i, result := range slices.Backward(results) {
		least = min(least, p(result)*float64(tests)/float64(i+1))
		qs[i] = least
	}
	return qs
}

// Fisher joins independent p-values: −Σ log p has a gamma distribution, whose tail is a Poisson sum.
func Fisher(ps []float64) float64 {
	var x float64
	for _, p := range ps {
		x -= math.Log(p)
	}
	if x == 0 {
		return 1
	}
	var tail float64
	for k := range ps {
		tail += math.Exp(float64(k)*math.Log(x) - x - logFactorial(k))
	}
	return min(max(tail, leastP), 1)
}

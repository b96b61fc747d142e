package differential

import (
	"cmp"
	"math"
	"slices"
)

const (
	// Contenders is how many of the leading diseases the next sign is chosen to separate.
	Contenders = 50
	// Any patient may have a sign that their disease's description leaves out, or lack one that it calls obligate.
	unlistedFrequency, mostFrequent = 0.02, 0.97
)

// Question is a sign to check.
type Question struct {
	Term int32
	// Bits is how far its answer is expected to lower the entropy of the leading diseases.
	Bits float64
}

// Unchecked lists the signs of some diseases whose answer does not follow from the findings.
func (t *Table) Unchecked(diseases []int32, f Findings) []int32 {
	var terms []int32
	for _, d := range diseases {
		for _, entry := range t.Diseases[d].Entries {
			for _, feature := range t.Catalog.Diseases[entry].Features {
				terms = append(terms, feature.Term)
			}
		}
	}
	slices.Sort(terms)
	implies := t.Profiles().Implies
	return slices.DeleteFunc(slices.Compact(terms), func(term int32) bool {
		isAbove := func(other int32) bool { return implies(term, other) }
		return slices.ContainsFunc(f.Present, func(present int32) bool { return implies(present, term) }) ||
			slices.ContainsFunc(f.Absent, isAbove) || slices.ContainsFunc(f.Skipped, isAbove) || t.Profiles().IsOfOtherSex(term, f.Sex)
	})
}

// Next returns the signs whose answers tell most about which of the leading diseases it is: their
// mutual information. No two of them are forms of one another. shares is by disease.
func (t *Table) Next(leading []int32, shares []float32, f Findings, count int) []Question {
	var total float64
	for _, d := range leading {
		total += float64(shares[d])
	}
	var questions []Question
	for _, term := range t.Unchecked(leading, f) {
		if !t.isCheckable(term) {
			continue
		}
		var yes, doubt float64
		for _, d := range leading {
			frequency := min(max(float64(t.Listing(d, term).Frequency), unlistedFrequency), mostFrequent)
			share := float64(shares[d]) / total
			yes, doubt = yes+share*frequency, doubt+share*entropy(frequency)
		}
		if bits := entropy(yes) - doubt; bits > 1e-4 {
			questions = append(questions, Question{term, bits})
		}
	}
	slices.SortStableFunc(questions, func(a, b Question) int { return cmp.Compare(b.Bits, a.Bits) })
	var best []Question
	for _, q := range questions {
		if len(best) < count && !slices.ContainsFunc(best, func(other Question) bool { return t.areNested(q.Term, other.Term) }) {
			best = append(best, q)
		}
	}
	return best
}

// isCheckable tells a sign that clinicians name from a heading such as "Abnormality of the
// musculature", which diseases mostly have through the terms below it.
func (t *Table) isCheckable(term int32) bool {
	const leastNamed = 0.25
	return float64(t.named()[term]) >= leastNamed*float64(len(t.Profiles().DiseasesWith(term)))
}

// countNamed counts the entries that list each very term.
func (t *Table) countNamed() []int32 {
	counts := make([]int32, len(t.Catalog.Terms))
	for i := range t.Catalog.Diseases {
		for _, feature := range t.Catalog.Diseases[i].Features {
			counts[feature.Term]++
		}
	}
	return counts
}

func (t *Table) areNested(a, b int32) bool {
	return t.Profiles().Implies(a, b) || t.Profiles().Implies(b, a)
}

var unlistedEntropy = -unlistedFrequency*math.Log2(unlistedFrequency) - (1-unlistedFrequency)*math.Log2(1-unlistedFrequency)

func entropy(p float64) float64 {
	if p == unlistedFrequency {
		return unlistedEntropy
	}
	return -p*math.Log2(p) - (1-p)*math.Log2(1-p)
}

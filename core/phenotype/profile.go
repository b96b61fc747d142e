// Package phenotype compares diseases and patients by their HPO terms.
package phenotype

import (
	"math"
	"slices"
	"sync"

	"phenoweave/core/catalog"
	"phenoweave/core/internal/kernel"
	"phenoweave/core/ontology"
)

// Profiles indexes the diseases by their terms and all of those terms' ancestors.
type Profiles struct {
	diseases  []catalog.Disease
	terms     ontology.Ontology
	ancestors [][]int32
	// above has the ancestors again, as rows of ones.
	above kernel.Rows
	// byTerm lists, in order, the diseases that have each term or a more specific one.
	byTerm [][]uint16
	// byDisease is its transpose, each list in the order that spread.of gives.
	byDisease [][]uint16
	// firstEntry is where each of those lists starts, when they stand in a row.
	firstEntry []int32
	// information is −ln of the share of described diseases that have the term.
	information []float32
	described   int
	spreads     sync.Pool

	plain, weighted func() *vectors
	titles          func() *titles
	modes           func() []Modes
	sexes           func() []string
	lowerNames      func() []lowerName
}

// NewProfiles indexes the catalog's diseases.
func NewProfiles(c *catalog.Catalog) *Profiles {
	p := &Profiles{diseases: c.Diseases, terms: c.Terms, ancestors: c.Terms.Ancestors(), information: make([]float32, len(c.Terms))}
	p.above, p.firstEntry = ancestorRows(p.ancestors), make([]int32, len(c.Terms)+1)
	spread, terms := p.newSpread(), make([][]uint16, len(c.Diseases))
	p.byDisease = terms
	defer p.spreads.Put(spread)
	for d := range c.Diseases {
		terms[d] = slices.Clone(spread.of(c.Diseases[d].Features))
		countEach(p.firstEntry[1:], terms[d])
		p.described += min(1, len(terms[d]))
	}
	for t, count := range p.firstEntry[1:] {
		p.information[t] = float32(math.Log(float64(max(1, p.described)) / float64(max(1, count))))
		p.firstEntry[t+1] += p.firstEntry[t]
	}
	diseases, next := make([]uint16, p.firstEntry[len(c.Terms)]), slices.Clone(p.firstEntry)
	for d, own := range terms {
		placeDisease(diseases, next, own, uint16(d))
	}
	p.byTerm = splitByTerm(diseases, p.firstEntry)
	p.plain = sync.OnceValue(func() *vectors { return p.newVectors(false) })
	p.weighted = sync.OnceValue(func() *vectors { return p.newVectors(true) })
	p.titles = sync.OnceValue(func() *titles { return newTitles(c.Diseases) })
	p.modes = sync.OnceValue(func() []Modes { return inheritanceModes(c, p.ancestors) })
	p.sexes = sync.OnceValue(func() []string { return sexesOfTerms(c, p.ancestors) })
	p.lowerNames = sync.OnceValue(func() []lowerName { return lowerNames(c.Diseases) })
	return p
}

func ancestorRows(ancestors [][]int32) kernel.Rows {
	rows := kernel.Rows{Start: make([]int32, len(ancestors)+1)}
	for term, above := range ancestors {
		rows.Start[term+1] = rows.Start[term] + int32(len(above))
	}
	rows.Cols = make([]uint16, rows.Start[len(ancestors)])
	for term, above := range ancestors {
		for k, t := range above {
			rows.Cols[int(rows.Start[term])+k] = uint16(t)
		}
	}
	rows.Values = slices.Repeat([]float32{1}, len(rows.Cols))
	return rows
}

// These three loops are functions of their own because a browser optimises a function only between calls.

func countEach(counts []int32, terms []uint16) {
	for _, t := range terms {
		counts[t]++
	}
}

func placeDisease(all []uint16, next []int32, terms []uint16, disease uint16) {
	for _, t := range terms {
		all[next[t]] = disease
		next[t]++
	}
}

func placeValues(all []float32, next []int32, terms []uint16, values []float32) {
	for k, t := range terms {
		all[next[t]] = values[k]
		next[t]++
	}
}

func splitByTerm[T any](all []T, firstEntry []int32) [][]T {
	lists := make([][]T, len(firstEntry)-1)
	for t := range lists {
		lists[t] = slices.Clip(all[firstEntry[t]:firstEntry[t+1]])
	}
	return lists
}

// A count is shrunk towards ½ by so many patients.
const (
	// priorPatients keeps a count such as 3/3 from making a sign usual: 5/5 is the least that passes 80%.
	priorPatients = 3
	// comparedPatients is for the similarity of two diseases, where more finds fewer of the links found later.
	comparedPatients = 1
)

// Frequency is the share of a disease's patients that have the feature. It is ½ where none is stated.
func Frequency(f catalog.Feature) float32 { return shrunk(f, priorPatients) }

func shrunk(f catalog.Feature, patients float32) float32 {
	share, counted := float32(f.Percent)/100, float32(f.Patients)
	switch {
	case f.Percent == 0:
		return 0.5
	case counted == 0:
		return share
	default:
		return (float32(share*counted) + float32(patients/2)) / (counted + patients)
	}
}

// spread carries features up the ontology. It serves one goroutine.
type spread struct {
	above *kernel.Rows
	// named and shares are the features' own terms and frequencies, and terms adds their ancestors.
	named, terms []uint16
	shares       []float32
	// scratch is 0 between uses.
	scratch kernel.Vector
	reached kernel.Indices
	// values is room for a number for each of the terms.
	values []float32
}

func (p *Profiles) newSpread() *spread {
	if s, kept := p.spreads.Get().(*spread); kept {
		return s
	}
	return &spread{above: &p.above}
}

// of returns the features' terms and ancestors. The result holds until the next call.
func (s *spread) of(features []catalog.Feature) []uint16 {
	s.name(features, comparedPatients)
	s.reach(s.reached[:kernel.ScatterRows(&s.scratch, &s.reached, 0, s.above, s.named, s.shares, 1, math.SmallestNonzeroFloat32)])
	s.take(0)
	return s.terms
}

func (s *spread) name(features []catalog.Feature, prior float32) {
	named, shares := slices.Grow(s.named[:0], len(features))[:len(features)], slices.Grow(s.shares[:0], len(features))[:len(features)]
	for k, feature := range features {
		named[k], shares[k] = uint16(feature.Term), shrunk(feature, prior)
	}
	s.named, s.shares = named, shares
}

func (s *spread) reach(terms []uint16) {
	s.terms, s.values = terms, slices.Grow(s.values[:0], len(terms))[:len(terms)]
}

// take moves the terms' numbers from scratch to values, times a scale.
func (s *spread) take(scale float32) []float32 {
	values := s.values
	for k, t := range s.terms {
		values[k], s.scratch[t] = s.scratch[t]*scale, 0
	}
	return values
}

// sums returns, in values, the summed frequencies at or below each of the terms, times a scale.
func (s *spread) sums(scale float32) []float32 {
	kernel.AddRows(&s.scratch, s.above, s.named, s.shares)
	return s.take(scale)
}

// largests returns, in values, the largest frequency at or below each of the terms.
func (s *spread) largests() []float32 {
	kernel.RaiseRows(&s.scratch, s.above, s.named, s.shares)
	return s.take(1)
}

// table gives a value for each entry of byTerm. values returns those of one disease's spread terms.
func (p *Profiles) table(prior float32, values func(s *spread, disease int) []float32) [][]float32 {
	all, next, spread := make([]float32, p.firstEntry[len(p.byTerm)]), slices.Clone(p.firstEntry), p.newSpread()
	defer p.spreads.Put(spread)
	for d, terms := range p.byDisease {
		spread.name(p.diseases[d].Features, prior)
		spread.reach(terms)
		placeValues(all, next, terms, values(spread, d))
	}
	return splitByTerm(all, p.firstEntry)
}

// Has says whether a disease has the term or a more specific one.
func (p *Profiles) Has(disease, term int32) bool {
	_, found := slices.BinarySearch(p.byTerm[term], uint16(disease))
	return found
}

// Ancestors returns the term and all terms above it, in ascending order.
func (p *Profiles) Ancestors(term int32) []int32 { return p.ancestors[term] }

// Information is −ln of the share of described diseases that have the term.
func (p *Profiles) Information(term int32) float32 { return p.information[term] }

// DiseasesWith lists, in order, the diseases that have the term or a more specific one.
func (p *Profiles) DiseasesWith(term int32) []uint16 { return p.byTerm[term] }

// Package phenotype compares diseases and patients by their HPO terms.
package phenotype

import (
	"context"
	"math"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/core/sparse"
)

// networkNeighbours is how many neighbours each disease keeps, as in Li and Patra 2010.
const networkNeighbours = 5

// Profiles holds every disease's terms with all their ancestors.
type Profiles struct {
	ancestors [][]int32
	byDisease [][]int32
	byTerm    [][]uint16
	// information is −ln of the share of described diseases that have the term.
	information []float32
	norms       []float32
}

// NewProfiles indexes the catalog's diseases.
func NewProfiles(c *catalog.Catalog) *Profiles {
	p := &Profiles{
		ancestors: c.Terms.Ancestors(), byDisease: make([][]int32, len(c.Diseases)), byTerm: make([][]uint16, len(c.Terms)),
		information: make([]float32, len(c.Terms)), norms: make([]float32, len(c.Diseases)),
	}
	described := 0
	for d, disease := range c.Diseases {
		for _, feature := range disease.Features {
			p.byDisease[d] = append(p.byDisease[d], p.ancestors[feature.Term]...)
		}
		slices.Sort(p.byDisease[d])
		p.byDisease[d] = slices.Compact(p.byDisease[d])
		for _, t := range p.byDisease[d] {
			p.byTerm[t] = append(p.byTerm[t], uint16(d))
		}
		described += min(1, len(disease.Features))
	}
	for t, diseases := range p.byTerm {
		p.information[t] = float32(math.Log(float64(described) / float64(max(1, len(diseases)))))
	}
	for d, terms := range p.byDisease {
		var square float32
		for _, t := range terms {
			square += float32(p.information[t] * p.information[t])
		}
		p.norms[d] = float32(math.Sqrt(float64(square)))
	}
	return p
}

// Size is the number of diseases.
func (p *Profiles) Size() int { return len(p.byDisease) }

// Fill gives the cosine of disease d's information-weighted terms with every disease's.
func (p *Profiles) Fill(d int, cosines []float32) { p.cosines(p.byDisease[d], cosines) }

// FillTerms is Fill for a patient's terms.
func (p *Profiles) FillTerms(terms []int32, cosines []float32) {
	var all []int32
	for _, t := range terms {
		all = append(all, p.ancestors[t]...)
	}
	slices.Sort(all)
	p.cosines(slices.Compact(all), cosines)
}

func (p *Profiles) cosines(terms []int32, cosines []float32) {
	clear(cosines)
	var norm float32
	for _, t := range terms {
		square := float32(p.information[t] * p.information[t])
		norm += square
		for _, other := range p.byTerm[t] {
			cosines[other] += square
		}
	}
	norm = float32(math.Sqrt(float64(norm)))
	for other, dot := range cosines {
		if dot > 0 {
			cosines[other] = dot / (norm * p.norms[other])
		}
	}
}

// Network joins each disease to those most like it.
func Network(ctx context.Context, c *catalog.Catalog) (*sparse.Matrix, error) {
	profiles, keys := NewProfiles(c), c.DiseaseKeys()
	nearest, err := sparse.Build(ctx, "Comparing diseases", len(keys), func() sparse.RowFunc {
		picker, cosines := sparse.NewPicker(keys), make([]float32, len(keys))
		return func(d int) ([]uint16, []float32) {
			profiles.Fill(d, cosines)
			return picker.TopOfDense(d, networkNeighbours, cosines)
		}
	})
	if err != nil {
		return nil, err
	}
	return nearest.Union().Map(func(_, _ int, value float32) float32 { return sparse.Round(value) }), nil
}

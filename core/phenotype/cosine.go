package phenotype

import (
	"context"
	"math"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/core/internal/kernel"
	"phenoweave/core/sparse"
)

// NetworkNeighbours is how many neighbours each disease keeps, as in Li and Patra 2010.
const NetworkNeighbours = 5

// vectors has a vector for each disease, with each term's information and perhaps its frequency.
type vectors struct {
	*Profiles
	withFrequencies bool
	// entries go with byTerm, and give each disease a vector of length 1.
	entries [][]float32
}

func (p *Profiles) newVectors(withFrequencies bool) *vectors {
	v := &vectors{Profiles: p, withFrequencies: withFrequencies}
	v.entries = p.table(comparedPatients, func(s *spread, _ int) []float32 { return v.unit(s) })
	return v
}

// unit returns the vector of what has been spread, with length 1.
func (v *vectors) unit(s *spread) []float32 {
	entries, information := s.values, v.information
	if v.withFrequencies {
		entries = s.largests()
	}
	square := float32(math.SmallestNonzeroFloat32)
	for k, t := range s.terms {
		entry := information[t]
		if v.withFrequencies {
			entry *= entries[k]
		}
		entries[k], square = entry, square+float32(entry*entry)
	}
	length := float32(math.Sqrt(float64(square)))
	for k := range entries {
		entries[k] /= length
	}
	return entries
}

// addCosines adds the cosine of the features with each disease.
func (v *vectors) addCosines(sums *kernel.Vector, features []catalog.Feature) {
	s := v.newSpread()
	defer v.spreads.Put(s)
	terms := s.of(features)
	for k, entry := range v.unit(s) {
		kernel.Add(sums, v.byTerm[terms[k]], v.entries[terms[k]], entry)
	}
}

// Cosines compares features with every disease, by information content alone. It is the measure of
// the phenotype network.
func (p *Profiles) Cosines(features []catalog.Feature) []float32 {
	sums := new(kernel.Vector)
	p.plain().addCosines(sums, features)
	return sums[:len(p.diseases)]
}

// Network joins each disease to those most like it.
func Network(ctx context.Context, c *catalog.Catalog) (*sparse.Matrix, error) {
	profiles, keys := NewProfiles(c), c.DiseaseKeys()
	nearest, err := sparse.Build(ctx, "Comparing diseases", len(keys), func() sparse.RowFunc { return profiles.nearest(keys) })
	if err != nil {
		return nil, err
	}
	return nearest.Union(), nil
}

func (p *Profiles) nearest(keys []uint32) sparse.RowFunc {
	picker, sums := sparse.NewPicker(keys), new(kernel.Vector)
	return func(d int) ([]uint16, []float32) {
		cosines := sums[:len(keys)]
		clear(cosines)
		p.plain().addCosines(sums, p.diseases[d].Features)
		for other, cosine := range cosines {
			cosines[other] = sparse.Round(cosine)
		}
		return picker.TopOfDense(d, NetworkNeighbours, cosines)
	}
}

// ExtendNetwork gives a network a row for each of the catalog's diseases, and joins the newly described ones
// to those most like them.
func ExtendNetwork(network *sparse.Matrix, c *catalog.Catalog, profiles func() *Profiles, described []int32) *sparse.Matrix {
	if len(described) == 0 {
		empty := slices.Repeat([]int32{int32(len(network.Cols))}, len(c.Diseases)-network.Size())
		return &sparse.Matrix{Start: slices.Concat(network.Start, empty), Cols: network.Cols, Values: network.Values}
	}
	edges, nearest := network.Edges(), profiles().nearest(c.DiseaseKeys())
	for _, d := range described {
		others, cosines := nearest(int(d))
		for i, other := range others {
			edges = append(edges, sparse.Edge{A: uint16(d), B: other, Weight: cosines[i]})
		}
	}
	return sparse.FromEdges(len(c.Diseases), edges)
}

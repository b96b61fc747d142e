package scoring

import (
	"phenoweave/core/catalog"
	"phenoweave/core/phenotype"
	"phenoweave/core/sparse"
)

// This file has the papers' ways to compare a query with the diseases; kin.go has the default's.

// similarity gives each disease's likeness to the query, from 0 to 1, as CIPHER needs it.
func (s *Scorer) similarity(q Question) []float32 {
	best := make([]float32, len(s.Catalog.Diseases))
	for _, d := range q.Diseases {
		if features := s.Catalog.Diseases[d].Features; len(features) > 0 {
			raise(best, s.Profiles().Cosines(features))
		} else {
			row := make([]float32, len(best))
			s.diseases.Matrix.Rows().Fill(int(d), row)
			raise(best, row)
		}
		best[d] = 1
	}
	if len(q.Terms) > 0 {
		raise(best, s.patientCosines(q))
	}
	return best
}

func raise(floor, to []float32) {
	for i, v := range to {
		if v > floor[i] {
			floor[i] = v
		}
	}
}

func (s *Scorer) patientCosines(q Question) []float32 {
	features := make([]catalog.Feature, len(q.Terms))
	for i, term := range q.Terms {
		features[i].Term = term
	}
	return s.Profiles().Cosines(features)
}

// phenotypeSeeds gives 1 to each of the query's diseases. A patient is one more node, which hands
// its 1 to the five nearest diseases.
func (s *Scorer) phenotypeSeeds(q Question) []float32 {
	seeds := make([]float32, len(s.Catalog.Diseases))
	if len(q.Terms) > 0 {
		picker := sparse.NewPicker(append(s.Catalog.DiseaseKeys(), 0))
		nearest, cosines := picker.TopOfDense(len(seeds), phenotype.NetworkNeighbours, s.patientCosines(q))
		for k, d := range nearest {
			seeds[d] = cosines[k]
		}
		scaleTo(seeds, 1)
	}
	for _, d := range q.Diseases {
		seeds[d]++
	}
	return seeds
}

// scaleTo makes weights sum to total, unless all are 0. It says whether it could.
func scaleTo(weights []float32, total float64) bool {
	var sum float64
	for _, w := range weights {
		sum += float64(w)
	}
	if sum == 0 {
		return false
	}
	for i, w := range weights {
		weights[i] = float32(float64(w) * total / sum)
	}
	return true
}

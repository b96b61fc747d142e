package scoring

import "phenoweave/core/api"

// similarity gives each disease's likeness to the query, from 0 to 1.
func (s *Scorer) similarity(q Question) []float32 {
	best, row := make([]float32, len(s.Catalog.Diseases)), make([]float32, len(s.Catalog.Diseases))
	for _, d := range q.Diseases {
		if len(s.Catalog.Diseases[d].Features) > 0 {
			s.Profiles().Fill(int(d), row)
		} else {
			s.diseases.Matrix.Rows().Fill(int(d), row)
		}
		row[d] = 1
		for other, v := range row {
			best[other] = max(best[other], v)
		}
	}
	if len(q.Terms) > 0 {
		s.Profiles().FillTerms(q.Terms, row)
		for other, v := range row {
			best[other] = max(best[other], v)
		}
	}
	return best
}

func (s *Scorer) resemblance(q Question) []float32 {
	weights := s.similarity(q)
	for d, w := range weights {
		weights[d] = w * w * w * w * w
	}
	if s.Settings.Method == api.RWRH || s.Settings.Preset == api.PaperPreset {
		clear(weights)
		for _, d := range q.Diseases {
			weights[d] = 1
		}
	}
	return weights
}

package engine_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
)

func TestAnExplanationsPartsSumToTheScore(t *testing.T) {
	e := open(t)
	for _, method := range []api.Method{api.RWRB, api.RWRH, api.PRP, api.VS, api.ICN} {
		// The parts come from a walk backwards from the gene, so only rounding may set them apart from the score.
		query := api.Query{Diseases: words("OMIM:100000"), Terms: words("HP:0001011"), Genes: words("M0G8 M1G8"), Settings: api.Settings{Method: method}}
		for _, row := range rank(t, e, query).Rows[:20] {
			x := must(e.Explain(t.Context(), api.ExplainRequest{Query: query, Gene: row.Symbol}))
			var sum float64
			for _, part := range x.Parts {
				sum += part.Score
			}
			if math.Abs(sum-row.Score) > 1e-5*row.Score || x.Gene.Rank != row.Rank {
				t.Errorf("%s: the parts of %s sum to %v, not %v", method, row.Symbol, sum, row.Score)
			}
			for _, path := range x.Paths {
				if path.Nodes[len(path.Nodes)-1].ID != row.Symbol || !(path.Share > 0 && path.Share <= 1.00001) {
					t.Errorf("%s: path %+v", method, path)
				}
			}
		}
	}
}

func TestEachPartIsWhatThatSeedAloneGives(t *testing.T) {
	e := open(t)
	explain := func(seeds string) api.Explanation {
		return must(e.Explain(t.Context(), api.ExplainRequest{Query: api.Query{Genes: words(seeds)}, Gene: "M0G9"}))
	}
	// One seed's walk may stop a step before or after that of three.
	const walkTolerance = 0.01
	for _, part := range explain("M0G5 M0G6 M0G7").Parts {
		if alone := explain(part.ID).Gene.Score; math.Abs(3*part.Score/alone-1) > walkTolerance {
			t.Errorf("%s gives %v of three, and %v alone", part.ID, part.Score, alone)
		}
	}
}

func TestAPatientsTermsAreSetAgainstTheBestDisease(t *testing.T) {
	query := api.Query{Terms: words("HP:0001011 HP:0001012 HP:0001031")}
	x := must(open(t).Explain(t.Context(), api.ExplainRequest{Query: query, Gene: "M1G3"}))
	var kinds []string
	for _, term := range x.Matches[0].Terms {
		kinds = append(kinds, term.Kind)
	}
	if x.Matches[0].Disease.ID != "OMIM:200001" || !slices.Equal(kinds, words("exact related none")) {
		t.Errorf("got %+v", x.Matches[0])
	}
}

func TestCompareSaysWhyAMethodCannotAnswer(t *testing.T) {
	request := api.CompareRequest{Query: api.Query{Diseases: words("OMIM:300000")}, Methods: []api.Method{api.RWRB, api.VS, api.RWRH}}
	c := must(open(t).Compare(t.Context(), request))
	if c.Overlap[0][0] != 20 || c.Overlap[0][1] != 0 || c.Overlap[0][2] < moduleSize || !strings.Contains(c.Columns[1].Problem, "known gene") {
		t.Errorf("overlap %v, problem %q", c.Overlap, c.Columns[1].Problem)
	}
}

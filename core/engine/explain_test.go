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
		query := api.Query{Diseases: words("OMIM:100000"), Terms: words("HP:0001011"), Genes: words("M0G8 M1G8"), Settings: api.Settings{Method: method}}
		for _, row := range rank(t, e, query).Rows[:20] {
			x := must(e.Explain(t.Context(), api.ExplainRequest{Query: query, Gene: row.Symbol}))
			var sum float64
			for _, part := range x.Parts {
				sum += part.Score
			}
			if math.Abs(sum-row.Score) > 1e-12*row.Score || x.Gene.Rank != row.Rank {
				t.Errorf("%s: the parts of %s sum to %v, not %v", method, row.Symbol, sum, row.Score)
			}
			for _, path := range x.Paths {
				if path.Nodes[len(path.Nodes)-1].ID != row.Symbol || !(path.Share > 0 && path.Share <= 1.000001) {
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
	for _, part := range explain("M0G5 M0G6 M0G7").Parts {
		if alone := explain(part.ID).Gene.Score; math.Abs(3*part.Score/alone-1) > 1e-3 {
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

func TestAnEdgeNamesItsLayersAndEvidence(t *testing.T) {
	e := open(t)
	graph := must(e.Graph(t.Context(), api.GraphRequest{RankRequest: api.RankRequest{Query: api.Query{Genes: words("M0G0 M1G0")}, View: api.View{Limit: 28}}}))
	if len(graph.Nodes) != 30 || len(graph.Edges) < 30 {
		t.Fatalf("%d nodes and %d edges", len(graph.Nodes), len(graph.Edges))
	}
	for _, edge := range graph.Edges {
		if slices.Contains(edge.Layers, "pfam") != (moduleOf(edge.A) == moduleOf(edge.B)) {
			t.Errorf("only a module shares domains, but got %+v", edge)
		}
	}
	var ids []string
	for _, layer := range must(e.Edge(t.Context(), api.EdgeRequest{A: "M1G1", B: "M1G2"})).Evidence {
		for _, item := range layer.Items {
			ids = append(ids, item.ID)
		}
	}
	if !slices.Contains(ids, "PF00015") || !slices.Contains(ids, "PMID:101") {
		t.Errorf("evidence %v", ids)
	}
}

func TestTrustTellsAModuleFromUnrelatedGenes(t *testing.T) {
	e := open(t)
	module := must(e.Trust(t.Context(), api.Query{Genes: words("M0G4 M0G5 M0G6 M0G7 M0G8 M0G9")}))
	unrelated := must(e.Trust(t.Context(), api.Query{Genes: words("M0G4 M1G5 M2G6 M3G7")}))
	if module.AUC < 0.85 || strings.HasPrefix(module.Verdict, "No better") || !strings.HasPrefix(unrelated.Verdict, "No better") {
		t.Errorf("module %+v, unrelated %+v", module, unrelated)
	}
	_, err := e.Trust(t.Context(), api.Query{Genes: words("M0G4")})
	expectError(t, err, api.BadInput, "needs more known genes")
}

func TestCompareSaysWhyAMethodCannotAnswer(t *testing.T) {
	request := api.CompareRequest{Query: api.Query{Diseases: words("OMIM:300000")}, Methods: []api.Method{api.RWRB, api.VS, api.RWRH}}
	c := must(open(t).Compare(t.Context(), request))
	if c.Overlap[0][0] != 20 || c.Overlap[0][1] != 0 || c.Overlap[0][2] < moduleSize || !strings.Contains(c.Columns[1].Problem, "known gene") {
		t.Errorf("overlap %v, problem %q", c.Overlap, c.Columns[1].Problem)
	}
}

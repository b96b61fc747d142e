package engine_test

import (
	"slices"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/engine"
	"phenoweave/core/sparse"
)

func graphOf(query api.Query, limit int) api.GraphRequest {
	return api.GraphRequest{RankRequest: api.RankRequest{Query: query, View: api.View{Limit: limit}}}
}

func TestAnEdgeNamesItsLayers(t *testing.T) {
	graph := must(open(t).Graph(t.Context(), graphOf(api.Query{Genes: words("M0G0 M1G0")}, 28)))
	if len(graph.Nodes) != 30 || len(graph.Edges) < 30 {
		t.Fatalf("%d nodes and %d edges", len(graph.Nodes), len(graph.Edges))
	}
	for _, edge := range graph.Edges {
		if slices.Contains(edge.Layers, "pfam") != (moduleOf(edge.A) == moduleOf(edge.B)) {
			t.Errorf("only a module shares domains, but got %+v", edge)
		}
	}
}

func TestStrengthIsRelativeToEachGenesHeaviestEdge(t *testing.T) {
	e := plain(t, 4, sparse.Edge{A: 0, B: 1, Weight: 8}, sparse.Edge{A: 1, B: 2, Weight: 1}, sparse.Edge{A: 2, B: 3, Weight: 2}, sparse.Edge{A: 2, B: 2, Weight: 50})
	var strengths []float64
	for _, edge := range must(e.Graph(t.Context(), graphOf(api.Query{Genes: words("A")}, 0))).Edges {
		strengths = append(strengths, edge.Strength)
	}
	if !slices.Equal(strengths, []float64{1, 1, 0.25}) {
		t.Errorf("got %v", strengths)
	}
}

func TestEqualEdgesAreOrderedByTheNeighboursThatTheirGenesShare(t *testing.T) {
	var edges []sparse.Edge
	for _, ends := range [][2]uint16{{0, 1}, {1, 2}, {1, 3}, {2, 3}} {
		edges = append(edges, sparse.Edge{A: ends[0], B: ends[1], Weight: 1})
	}
	got := must(plain(t, 4, edges...).Graph(t.Context(), graphOf(api.Query{Genes: words("A")}, 0))).Edges
	if first, last := got[0], got[3]; first.A+first.B != "CD" || last.A+last.B != "AB" {
		t.Errorf("got %+v", got)
	}
}

func TestAGraphMarksTermsAndCanLeaveOutCandidates(t *testing.T) {
	request := graphOf(api.Query{Genes: words("M1G0 M1G9 M1G13 M2G0")}, 20)
	request.KnownOnly, request.Terms = true, words("GO:0000021 R-HSA-1 GO:9999999")
	graph := must(annotated(t).Graph(t.Context(), request))
	if len(graph.Nodes) != 4 || len(graph.Terms) != 2 || len(graph.Notes) != 1 ||
		!slices.Equal(graph.Terms[0].Genes, words("M1G0 M1G9")) || !slices.Equal(graph.Terms[1].Genes, words("M1G0")) {
		t.Errorf("got %+v, %v", graph.Terms, graph.Notes)
	}
}

func sharedIn(t *testing.T, e *engine.Engine, layer string) api.LayerEvidence {
	all := must(e.Edge(t.Context(), api.EdgeRequest{A: "M1G1", B: "M1G2"})).Evidence
	return all[slices.IndexFunc(all, func(shared api.LayerEvidence) bool { return shared.Layer == layer })]
}

func TestASharedDomainHasItsIdAndName(t *testing.T) {
	if items := sharedIn(t, annotated(t), "pfam").Items; !slices.Contains(items, api.SharedItem{ID: "PF00015", Label: "Kringle", Genes: moduleSize}) {
		t.Errorf("got %+v", items)
	}
}

func TestAllOf27SharedPapersAreListedWithTheirSource(t *testing.T) {
	contents := modular(t)
	contents.Info.Layers[1].Source, contents.Info.Sources = "NCBI Gene", []api.Source{{Name: "NCBI Gene", Release: "2022"}}
	papers := contents.Evidence.Papers
	papers[16], papers[17] = []int32{101}, []int32{101}
	for paper := range int32(26) {
		papers[16], papers[17] = append(papers[16], 5000+paper), append(papers[17], 5000+paper)
	}
	shared := sharedIn(t, must(engine.Open(t.Context(), contents.Source())), "lit")
	if shared.Count != 27 || len(shared.Items) != 27 || shared.Source != "NCBI Gene 2022" ||
		shared.Items[0] != (api.SharedItem{ID: "PMID:5025", Genes: 2}) || shared.Items[26] != (api.SharedItem{ID: "PMID:101", Genes: moduleSize}) {
		t.Errorf("got %+v", shared)
	}
}

func TestALinkNamesItsSource(t *testing.T) {
	contents := modular(t)
	contents.Info.Sources = []api.Source{{Name: "HPO", Release: "2025", Holds: "terms and disease-gene links"}}
	e := must(engine.Open(t.Context(), contents.Source()))
	if link := must(e.Link(t.Context(), api.LinkRequest{Disease: "OMIM:200001", Gene: "M1G3"})); link != (api.LinkEvidence{Catalogue: "OMIM", Source: "HPO 2025", Type: "unknown"}) {
		t.Errorf("got %+v", link)
	}
	_, err := e.Link(t.Context(), api.LinkRequest{Disease: "OMIM:200001", Gene: "M2G3"})
	expectError(t, err, api.BadInput, "do not link")
}

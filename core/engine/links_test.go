package engine_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/engine"
)

// withLinks returns the engine that knows a table, and the query with its digest.
func withLinks(t *testing.T, e *engine.Engine, query api.Query, text string) (*engine.Engine, api.Query) {
	t.Helper()
	table := must(e.AddLinks(t.Context(), api.LinksRequest{Name: "ours.csv"}, strings.NewReader(text)))
	query.Links = []string{table.Digest}
	return must(e.WithLinks(t.Context(), query.Links)), query
}

func scoreOf(t *testing.T, e *engine.Engine, query api.Query, gene string) float64 {
	return must(e.Explain(t.Context(), api.ExplainRequest{Query: query, Gene: gene})).Gene.Score
}

func TestOwnLinksReachTheWalkTheDifferentialAndTheExplanation(t *testing.T) {
	base, patient := open(t), api.Query{Terms: words("HP:0001002 HP:0001032")}
	before := rank(t, base, patient)
	e, query := withLinks(t, base, patient, "gene,disease,hpo,validity\nM2G9,Our syndrome,HP:0001002;HP:0001032,strong\n")
	ranking := rank(t, e, query)
	if ranking.Rows[0].Symbol != "M2G9" || !strings.Contains(strings.Join(ranking.Notes, " "), "Your links in ours.csv") {
		t.Errorf("got %v, with notes %q", symbols(ranking.Rows[:3]), ranking.Notes)
	}
	if row := must(e.Diseases(t.Context(), api.DiseasesRequest{Query: query})).Rows[0]; !strings.Contains(row.Curation, "M2G9: from your") {
		t.Errorf("the first disease is %+v", row)
	}
	link := must(e.Explain(t.Context(), api.ExplainRequest{Query: query, Gene: "M2G9"})).Links[0]
	if link.Disease.Name != "Our syndrome" || link.Curation != "from your links, ours.csv (strong)" {
		t.Errorf("got %+v", link)
	}
	for _, method := range []api.Method{api.RWRB, api.RWRH, api.CipherDN} {
		patient.Method, query.Method = method, method
		if without, with := scoreOf(t, base, patient, "M2G8"), scoreOf(t, e, query, "M2G8"); with <= without {
			t.Errorf("%s: the new gene's neighbour went from %v to %v", method, without, with)
		}
	}
	if after := rank(t, must(e.WithLinks(t.Context(), nil)), api.Query{Terms: patient.Terms}); !slices.Equal(symbols(after.Rows), symbols(before.Rows)) {
		t.Error("a query with no links has changed")
	}
}

func TestALinkCountsByItsValidity(t *testing.T) {
	base, patient := open(t), api.Query{Terms: words("HP:0001001")}
	last := scoreOf(t, base, patient, "M2G9")
	for _, validity := range words("refuted limited moderate definitive") {
		e, query := withLinks(t, base, patient, "gene,disease,validity\nM2G9,OMIM:200000,"+validity+"\n")
		score := scoreOf(t, e, query, "M2G9")
		if isSame := math.Abs(score/last-1) < 1e-6; isSame != (validity == "refuted") || score < last {
			t.Errorf("%s gives %v, after %v", validity, score, last)
		}
		last = score
	}
}

func TestLinksAreNeverLeftOutInSilence(t *testing.T) {
	base := open(t)
	_, query := withLinks(t, base, api.Query{Terms: words("HP:0001001")}, "M2G9,OMIM:200000\n")
	_, err := base.Rank(t.Context(), api.RankRequest{Query: query})
	expectError(t, err, api.NeedsLinks, "add that file again")
	_, err = open(t).WithLinks(t.Context(), query.Links)
	expectError(t, err, api.NeedsLinks, "add that file again")
}

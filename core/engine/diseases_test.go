package engine_test

import (
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/engine"
	"phenoweave/core/phenotype"
)

// withOrphanet adds to the modular fixture ORPHA:1, a twin of OMIM:200000; ORPHA:2, mapped to two
// OMIM entries; and ORPHA:3, which has no description. OMIM:300001 is chromosomal.
func withOrphanet(t *testing.T) *engine.Engine {
	contents := modular(t)
	c := contents.Catalog
	first := int32(len(c.Diseases))
	c.Diseases = append(c.Diseases,
		catalog.Disease{ID: "ORPHA:1", Name: "Twin", Features: c.Diseases[4].Features, Twins: []int32{4}},
		catalog.Disease{ID: "ORPHA:2", Name: "Two in one", Features: c.Diseases[3].Features, Twins: []int32{3, 7}},
		catalog.Disease{ID: "ORPHA:3", Name: "Undescribed"})
	c.Diseases[4].Twins, c.Diseases[3].Twins, c.Diseases[7].Twins = []int32{first}, []int32{first + 1}, []int32{first + 1}
	c.Diseases[9].Cause = catalog.Chromosomal
	c.Diseases[2].Features[0].Percent = 100
	contents.DiseaseNetwork = must(phenotype.Network(t.Context(), c))
	return must(engine.Open(t.Context(), contents.Source()))
}

func diseaseIDs(rows []api.DiseaseRow) (ids []string) {
	for _, row := range rows {
		ids = append(ids, strings.Join(row.IDs, "+"))
	}
	return ids
}

func TestEveryDiseaseIsRankedOnceWithTwinsTogether(t *testing.T) {
	d := must(withOrphanet(t).Diseases(t.Context(), api.DiseasesRequest{Query: api.Query{Terms: words("HP:0001001")}}))
	ids, total := diseaseIDs(d.Rows), 0.0
	for _, row := range d.Rows {
		total += row.Score
	}
	if d.Ranked != 14 || !slices.Contains(ids[:2], "OMIM:200000+ORPHA:1") || !slices.Contains(ids, "ORPHA:2") || ids[13] != "ORPHA:3" || total < 0.999 || total > 1.001 {
		t.Errorf("ranked %v, with shares that sum to %v", ids, total)
	}
}

func TestSearchingAndPagingKeepDiseasesRanks(t *testing.T) {
	e, query := withOrphanet(t), api.Query{Terms: words("HP:0001001")}
	all := must(e.Diseases(t.Context(), api.DiseasesRequest{Query: query})).Rows
	for _, search := range []string{"m2g3", "OMIM:200002", "MODULE 2 disease 200002"} {
		found := must(e.Diseases(t.Context(), api.DiseasesRequest{Query: query, Search: search})).Rows
		if at := slices.Index(diseaseIDs(all), "OMIM:200002"); len(found) != 1 || found[0].Rank != all[at].Rank {
			t.Errorf("%q finds %+v", search, found)
		}
	}
	request := api.DiseasesRequest{Query: query, Offset: 1, Limit: 2}
	lines := strings.Split(must(e.ExportDiseases(t.Context(), api.DiseasesExportRequest{DiseasesRequest: request, Format: "tsv"})).Text, "\n")
	if len(lines) != 4 || !strings.HasPrefix(lines[0], "rank\tids\tname\tscore\tgenes") || !strings.Contains(lines[1], all[1].Name) {
		t.Errorf("exported %q", lines)
	}
}

func TestCandidatesKeepOnlyTheirDiseases(t *testing.T) {
	d := must(open(t).Diseases(t.Context(), api.DiseasesRequest{Query: api.Query{Terms: words("HP:0001001"), Candidates: words("M1G3 M0G9")}}))
	if !slices.Equal(diseaseIDs(d.Rows), words("OMIM:200001")) || d.Rows[0].Score != 1 {
		t.Errorf("got %+v", d.Rows)
	}
}

func TestAnAbsentSignCountsAgainstTheDiseasesThatNearlyAlwaysHaveIt(t *testing.T) {
	e, query := open(t), api.Query{Terms: words("HP:0001001")}
	both := func() api.DiseaseRow {
		return must(e.Diseases(t.Context(), api.DiseasesRequest{Query: query, Search: "OMIM:100000"})).Rows[0]
	}
	before := both()
	query.Excluded = words("HP:0001002")
	if after := both(); after.Score >= 0.9*before.Score || !slices.Equal(after.Conflicts, []string{"Sign 0.2"}) {
		t.Errorf("before %+v, after %+v", before, after)
	}
	grid := must(e.Signs(t.Context(), api.SignsRequest{Query: query}))
	column := slices.Index(diseaseIDs(grid.Diseases), "OMIM:100000")
	if got := []api.SignCell{grid.Signs[0].Cells[column], grid.Signs[1].Cells[column]}; !slices.Equal(got, []api.SignCell{{Fit: api.SignListed, Percent: 90}, {Fit: api.SignConflict, Percent: 90}}) {
		t.Errorf("cells %+v", got)
	}
}

func TestTheNextSignSeparatesTheLeadingDiseases(t *testing.T) {
	e, request := open(t), api.SignsRequest{Query: api.Query{Terms: words("HP:0001001")}}
	if next := must(e.Signs(t.Context(), request)).Next; next[0].ID != "HP:0001002" || next[0].Bits < 0.3 {
		t.Errorf("suggested %+v", next)
	}
	request.Skipped = words("HP:0001002")
	for _, sign := range must(e.Signs(t.Context(), request)).Next {
		if strings.HasPrefix(sign.ID, "HP:000100") {
			t.Errorf("%s is known or skipped, and was suggested", sign.ID)
		}
	}
}

func TestAGenesDiseasesAreThoseOfItsNeighbours(t *testing.T) {
	e := open(t)
	d := must(e.Diseases(t.Context(), api.DiseasesRequest{Gene: "m2g9", Limit: 3}))
	if !slices.Equal(sorted(diseaseIDs(d.Rows)), words("OMIM:100002 OMIM:200002 OMIM:300002")) || !strings.Contains(d.Rows[0].Reason, "M2G") || d.Gene != "M2G9" || !strings.HasPrefix(d.Phenotypes[0].ID, "HP:000102") {
		t.Errorf("got %+v", d)
	}
	if first := must(e.Diseases(t.Context(), api.DiseasesRequest{Gene: "M2G3"})).Rows[0]; !first.Known || first.IDs[0] != "OMIM:200002" {
		t.Errorf("a linked disease comes after %+v", first)
	}
}

func TestDiseasesRefusesWhatItCannotAnswer(t *testing.T) {
	e := open(t)
	for cause, request := range map[string]api.DiseasesRequest{
		"nothing to start from": {}, "NOTAGENE": {Gene: "NOTAGENE"}, "negative": {Gene: "M0G0", Offset: -1},
		"that gene alone": {Gene: "M0G0", Query: api.Query{Terms: words("HP:0001001")}},
	} {
		_, err := e.Diseases(t.Context(), request)
		expectError(t, err, api.BadInput, cause)
	}
}

func TestExtractCountsCharactersAndRefusesALongText(t *testing.T) {
	contents := modular(t)
	contents.Catalog.Terms[3].Name, contents.Catalog.Terms[4].Name = "Ataxia", "Tremor"
	e := must(engine.Open(t.Context(), contents.Source()))
	got := must(e.Extract(t.Context(), api.ExtractRequest{Text: "Zoë 🙂 is ataxic. No tremor. Her aunt has ataxia. The patient has tremor."}))
	if m := got.Mentions[0]; m.Start != 9 || m.End != 15 || m.Text != "ataxic" || got.Signs[0].Status != api.SignPresent || got.Signs[1].Status != api.SignUncertain {
		t.Errorf("got %+v", got)
	}
	_, err := e.Extract(t.Context(), api.ExtractRequest{Text: strings.Repeat("a", api.MaxLetter+1)})
	expectError(t, err, api.TooLarge, "100000 characters")
}

func TestABestMatchThatGenesCannotShowIsSaidAboveThem(t *testing.T) {
	e := withOrphanet(t)
	for want, query := range map[string]api.Query{
		"Disease 3 of module 1 is chromosomal":                                       {Diseases: words("OMIM:300001")},
		"The best match, Disease 3 of module 1, is chromosomal":                      {Terms: words("HP:0001012"), Excluded: words("HP:0001011")},
		"The best match, Disease 3 of module 2, is not in this release of the links": {Terms: words("HP:0001022"), Excluded: words("HP:0001021")},
	} {
		if ranking := rank(t, e, query); ranking.BestMatch == nil || !strings.HasPrefix(ranking.BestMatch.Text, want) || !slices.Contains(ranking.Notes, ranking.BestMatch.Text) {
			t.Errorf("got %+v, want %q", ranking.BestMatch, want)
		}
	}
	if match := rank(t, e, api.Query{Terms: words("HP:0001001")}).BestMatch; match != nil {
		t.Errorf("a linked best match gives %+v", match)
	}
}

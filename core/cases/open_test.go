package cases_test

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/cases"
)

func sample(t *testing.T, version string) string {
	t.Helper()
	text, err := os.ReadFile("../../web/test/app/samples/analysis-" + version + ".phenoweave.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func open(t *testing.T, text string) api.Analysis {
	t.Helper()
	analysis, err := cases.Open("mine.json", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return analysis
}

func save(t *testing.T, analysis api.Analysis) api.Saved {
	t.Helper()
	saved, err := cases.Save(analysis)
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

func TestVersion1OpensWhole(t *testing.T) {
	got := open(t, sample(t, "v1"))
	q := got.Query
	if len(q.Terms) != 3 || q.Excluded[0] != "HP:0001249" || *q.Restart != 0.7 || q.Exome.Sample != "child" || q.Candidates != nil {
		t.Errorf("the query is %+v", q)
	}
	if got.View.Sort != "symbol" || got.Gene != "FBN1" || got.Bundle != "0123456789abcdef" || got.Files[0].Name != "invented.vcf" {
		t.Errorf("the analysis is %+v", got)
	}
	if saved := save(t, got).Text; save(t, open(t, saved)).Text != saved {
		t.Errorf("opened and saved again, this changes:\n%s", saved)
	}
}

func TestEarlierAnalysisOfATableOpensWhole(t *testing.T) {
	const body = `"query": {"genes": ["FBN1"], "without": ["FBN1"], "candidates": ["FBN2"], "regions": ["6p22"], "assembly": "GRCh38",
			"neighbours": ["bp"], "novel": true, "method": "vs", "sex": "male", "unread": [{"text": "x", "note": "y"}],
			"network": {"weights": {"bp": 3, "upload": 1}, "direct": 0.5, "k": 10, "rounds": 2, "rule": "neighbours", "neighbours": 20,
				"threshold": 0, "upload": "abc"}},
		"view": {"search": "fib", "known": true, "sort": "moved", "descending": true, "offset": 100}, "tab": "trust",
		"source": {"name": "panel.tsv", "column": "Gene", "columns": ["Gene", "Id"], "notes": ["Read the column Gene."]},
		"withheld": ["genes", "without", "regions", "unread"], "before": {"preset": "paper"}, "kept": {"network": {"count": 5}}}`
	earlier := strings.Replace(body, `"column"`, `"filter": {"sample": "child"}, "regions": ["6p22"], "column"`, 1)
	for _, version := range []string{"1", "2"} {
		var got, want any
		_ = json.Unmarshal([]byte(save(t, open(t, `{"format": "phenoweave-analysis", "version": `+version+`, `+earlier)).Text), &got)
		_ = json.Unmarshal([]byte(`{"format": "phenoweave-analysis", "version": 3, `+body), &want)
		if want == nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v\nwant %v", got, want)
		}
	}
}

func TestVersion2OpensWholeAndIsSavedWithoutOtherFamilies(t *testing.T) {
	got := open(t, sample(t, "v2"))
	exome := got.Query.Exome
	if len(got.People) != 6 || len(got.Files[0].Samples) != 6 || len(exome.Family) != 3 {
		t.Errorf("the people are %+v", got.Case)
	}
	if exome.Sample != "B1" || exome.Sex != api.Female || exome.Inheritance != "de-novo" || strings.Join(exome.Filter.Skip, " ") != "frequency" {
		t.Errorf("the exome is %+v", exome)
	}
	saved := save(t, got)
	if strings.Contains(saved.Text, `"A1"`) || len(saved.Notes) != 1 || !strings.Contains(saved.Notes[0], "3 other individuals") {
		t.Errorf("saved %+v", saved)
	}
	if again := open(t, saved.Text); len(again.People) != 3 || strings.Join(again.Files[0].Callset.Samples, " ") != "B1 B2 B3" {
		t.Errorf("saved again, it is %+v", again)
	}
}

func TestPedigreeWithNoVCFIsSavedOnlyIfItIsOneFamilys(t *testing.T) {
	for want, steps := range map[int][]step{3: {trioPED}, 2: {trioPED, otherPED, packet("B1")}, 0: {trioPED, otherPED}} {
		if got := open(t, save(t, api.Analysis{Case: inTurn(t, nil, steps...)}).Text); len(got.People) != want {
			t.Errorf("%v keeps %v", steps, got.People)
		}
	}
}

func TestCutForeignNewerOrDamagedFileIsRefused(t *testing.T) {
	earlier := sample(t, "v1")
	current := save(t, open(t, earlier)).Text
	for text, want := range map[string]string{
		earlier[:200]: "mine.json is not a whole saved analysis",
		`{"id": 1}`:   "not a saved Phenoweave analysis",
		strings.Replace(earlier, `"version": 1`, `"version": 4`, 1): "newer release",
		strings.Replace(earlier, "0.7", `"high"`, 1):                `"restart" cannot be a JSON string`,
		strings.Replace(earlier, `"terms"`, `"term"`, 1):            `unknown field "term"`,
		strings.Replace(current, `"terms"`, `"term"`, 1):            `unknown field "term"`,
		strings.Replace(current, `"digest": "`, `"digest": "0`, 1):  "lacks the variants of invented.vcf",
	} {
		if _, err := cases.Open("mine.json", strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

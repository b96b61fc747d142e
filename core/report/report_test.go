package report_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/method"
	"phenoweave/core/report"
)

var info = api.Info{BundleInfo: api.BundleInfo{
	Name: "Human", Digest: "0123abcd", Assembly: "GRCh38",
	Layers:  []api.LayerInfo{{Name: "bp", Label: "Biological process"}, {Name: "lit", Label: "Shared papers"}},
	Sources: []api.Source{{Name: "HPO", Holds: "terms", Release: "2025-01-16"}},
}}

// sample has its rows in another order than by rank, as a sorted table does.
func sample() report.Result {
	restart := 0.7
	row := func(rank int, symbol string, entrez int, score float64) api.Row {
		return api.Row{Gene: api.Gene{Symbol: symbol, Entrez: entrez}, Rank: rank, Score: score, Unconnected: score == 0}
	}
	found := func(id, label string) api.Resolution { return api.Resolution{Status: api.Found, ID: id, Label: label} }
	return report.Result{Ranking: api.Ranking{
		Settings: api.Settings{Method: api.RWRB, Restart: &restart}, Method: method.Infos()[0],
		Network: api.NetworkInfo{Name: "fused network", Genes: 6, Edges: 9, Fusion: &api.Fusion{
			Weights: map[string]float64{"bp": 3, "lit": 1, "seq": 0}, K: 20, Rounds: 2, Rule: api.ByNeighbours, Neighbours: 30,
		}},
		Inputs: []api.InputReport{
			{Field: "diseases", Given: 1, Used: 1, Items: []api.Resolution{found("OMIM:154700", "Marfan syndrome")}},
			{Field: "genes", Given: 2, Used: 1, Items: []api.Resolution{found("TGFBR2", ""), {Status: api.Unknown, Note: "NOTAGENE is not a gene."}}},
			{Field: "regions", Given: 1, Used: 1, Items: []api.Resolution{found("chr15:1-9", "5 genes")}},
		},
		Seeds:  []api.Seed{{Row: row(0, "FBN1", 2200, 0.5), From: []string{"OMIM:154700"}, Candidate: true}, {Row: row(0, "TGFBR2", 7048, 0.25), Given: true}},
		Ranked: 4,
		Rows:   []api.Row{row(2, "CEP152", 22995, 1.25e-7), row(1, "DUT", 1854, 0.012345678), row(2, "EID1", 23741, 1.25e-7), row(4, "OWN", 0, 0)},
	}}
}

func written(t *testing.T, format string, result report.Result) string {
	t.Helper()
	var text strings.Builder
	if err := report.WriteResult(&text, format, info, result); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func parsed(t *testing.T, text string, comma rune) [][]string {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = comma
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func checkMentions(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from\n%s", part, text)
		}
	}
}

var separators = map[string]rune{report.TSV: '\t', report.CSV: ','}

func TestDelimitedHasThePinnedSeedAndThenTheRowsInOrder(t *testing.T) {
	want := []string{
		"rank|symbol|entrez|score|status", "|FBN1|2200|0.5|known gene", "2|CEP152|22995|1.25e-07|candidate",
		"1|DUT|1854|0.012345678|candidate", "2|EID1|23741|1.25e-07|candidate", "4|OWN||0|unconnected",
	}
	for format, comma := range separators {
		var got []string
		for _, cells := range parsed(t, written(t, format, sample()), comma) {
			got = append(got, strings.Join(cells[:5], "|"))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has the rows %q", format, got)
		}
	}
}

func TestJSONHasTheRowsInOrder(t *testing.T) {
	text := written(t, report.JSON, sample())
	var got api.Ranking
	if err := json.Unmarshal([]byte(text), &got); err != nil || fmt.Sprint(got.Rows) != fmt.Sprint(sample().Ranking.Rows) {
		t.Errorf("got %+v, error %v", got.Rows, err)
	}
	if checkMentions(t, text, `"digest": "0123abcd"`, `"similar": []`); strings.Contains(text, "null") {
		t.Errorf("a list is null in\n%s", text)
	}
}

func TestTerminalShowsSeedsAboveTheRowsInOrder(t *testing.T) {
	got := strings.Join(strings.Fields(written(t, report.Table, sample())), " ")
	checkMentions(t, got, "FBN1 2200 OMIM:154700; also a candidate TGFBR2 7048 your list Candidates: 4 of 4, by RWRB",
		"2 CEP152 22995 1.25e-07 1 DUT 1854 0.01235 2 EID1 23741 1.25e-07 4 OWN 0 (unconnected)")
}

func TestNotesReachEveryExport(t *testing.T) {
	result := sample()
	result.FileNotes, result.Ranking.Notes = []string{"Read the column symbol."}, []string{"FBN1 has no edge."}
	for format, used := range map[string]string{report.TSV: "1 of 2 used", report.CSV: "1 of 2 used", report.Methods: "1 of 2 used", report.JSON: `"used": 1`} {
		checkMentions(t, written(t, format, result), used, "NOTAGENE is not a gene.", "Read the column symbol.", "FBN1 has no edge.")
	}
}

func TestNotesPutUnusedNamesFirstAndCountTheRest(t *testing.T) {
	result := report.Result{Ranking: api.Ranking{Inputs: []api.InputReport{{Field: "candidates", Given: 3, Used: 2, Items: []api.Resolution{
		{Status: api.Found, Note: "renamed"}, {Status: api.Found, Note: "renamed too"}, {Status: api.Unknown, Note: "unknown"},
	}}}}}
	if got := result.Notes(2); !slices.Equal(got, []string{"Candidates: 2 of 3 used.", "unknown", "renamed", "The JSON format has the other 1 note."}) {
		t.Errorf("got %q", got)
	}
}

// withText puts a user's text everywhere that one can stand.
func withText(text string) report.Result {
	result := sample()
	result.ID, result.FileNotes = text, []string{text}
	result.Ranking.Rows[0].Gene = api.Gene{Symbol: text, Name: text, Band: text, Diseases: []api.Disease{{ID: text}}}
	result.Ranking.Network.Name = text
	variant := api.Variant{Chromosome: text, Consequence: text, ClinVar: text, Calls: []api.Call{{GT: text}, {GT: text}}}
	member := api.Member{Person: api.Person{ID: text}}
	result.Ranking.Rows[0].Genotype = &api.Genotype{Label: text, Variants: []api.Variant{variant, variant}}
	result.Ranking.Exome = &api.ExomeReport{Sample: text, Members: []api.Member{member, member}, Pathogenic: []api.RemovedVariant{{Variant: variant}}}
	return result
}

func TestNoCellStartsAFormula(t *testing.T) {
	for _, text := range []string{"=1+1", "+1", "-1+A1", "@SUM(A1)", " \t=1", "\r=1", "a,=1", "a; \"@b", "a\n=1", "a\t=1"} {
		for format, comma := range separators {
			export := written(t, format, withText(text))
			if rows := parsed(t, export, comma); len(rows) != 6 || strings.Count(export, "\n") != 6 {
				t.Errorf("%q changed the rows of\n%s", text, export)
			}
			// A spreadsheet may be set to any separator.
			for cell := range strings.FieldsFuncSeq(export, func(r rune) bool { return strings.ContainsRune("\t,;\r\n", r) }) {
				if strings.IndexAny(strings.TrimLeft(cell, ` "`), "=+-@") == 0 {
					t.Errorf("%s of %q has the cell %q", format, text, cell)
				}
			}
		}
	}
}

func TestNoFormatControlsATerminal(t *testing.T) {
	for _, format := range report.Formats {
		if text := written(t, format, withText("\x1b[2J\u009b\u202e")); strings.ContainsAny(text, "\x1b\u009b\u202e") {
			t.Errorf("%s is %q", format, text)
		}
	}
}

func TestVariantsAndFiltersReachEveryFormat(t *testing.T) {
	result, frequency := sample(), 0.001
	variant := api.Variant{Chromosome: "15", Position: 5, Ref: "C", Alt: "T", Zygosity: "homozygous", Frequency: &frequency, Calls: []api.Call{{GT: "1/1"}, {GT: "0/1"}}}
	result.Ranking.Rows[1].Genotype = &api.Genotype{
		Mode: "homozygous", Label: "Homozygous", Ratio: 120, Variants: []api.Variant{variant},
		Disease: &api.Disease{ID: "OMIM:620044", Inheritance: []string{"Autosomal recessive inheritance"}},
	}
	result.Ranking.Exome = &api.ExomeReport{
		Total: 9, Sample: "girl", Scored: true, Steps: []api.FilterStep{{Label: "Passed", Left: 7}, {ID: "frequency", Label: "Rare", Skipped: true}},
		Members:    []api.Member{{Person: api.Person{ID: "girl"}, Role: "patient"}, {Person: api.Person{ID: "mum", Status: api.Unaffected}, Role: "mother"}},
		Pathogenic: []api.RemovedVariant{{Variant: api.Variant{Chromosome: "6", Position: 9, Ref: "G", Alt: "A"}, Gene: "HFE", Step: "pass", Reason: "failed"}},
		Warnings:   []string{"Swapped."},
	}
	for _, format := range []string{report.Table, report.TSV} {
		checkMentions(t, written(t, format, result), "Homozygous", "15:5 C>T homozygous frequency 0.001 (girl 1/1, mum 0/1)", "OMIM:620044 (Autosomal recessive)")
	}
	checkMentions(t, written(t, report.TSV, result), "diseases\tvariants\tgenotype\t", "\t120\t15-5-C-T\t", "sample=girl; skip-filter=frequency",
		"Passed: 7. Rare: not applied. Known pathogenic allele in HFE, 6:9 G>A: removed by the pass step, failed. Warning: Swapped.")
	checkMentions(t, written(t, report.Methods, result), "came from 9 variants, filtered in turn: passed, 7.", "genotypes of the patient and the unaffected mother", "HFE")
	if text := written(t, report.JSON, result); !strings.Contains(text, `"gene": "HFE"`) {
		t.Errorf("got %s", text)
	}
}

func TestMethodsParagraph(t *testing.T) {
	checkMentions(t, written(t, report.Methods, sample()),
		"(RWRB; after Tian et al. 2017). The restart probability was 0.7.", "1 disease (Marfan syndrome [OMIM:154700]) and 2 known genes (FBN1, TGFBR2)",
		"overlapped chr15:1-9 (GRCh38) were ranked (4 genes)", "from Biological process (weight 3) and Shared papers (weight 1) by", "K = 20 and 2 rounds",
		"its 30 strongest edges", "HPO, release 2025-01-16", "digest 0123abcd", "\nTian Z", "\nWang B")
}

func TestEveryMethodIsCited(t *testing.T) {
	for _, used := range method.Infos() {
		result := sample()
		result.Ranking.Method, result.Ranking.Network.Fusion = used, nil
		paragraph, references, _ := strings.Cut(written(t, report.Methods, result), "References\n")
		checkMentions(t, paragraph, "("+used.Short+"; ", strings.Fields(references)[0])
	}
}

func TestBatchIsOneTableOrArray(t *testing.T) {
	batch := func(format string) string {
		var text strings.Builder
		b := report.NewBatch(&text, format, info)
		for _, id := range []string{"p1", "p2"} {
			result := sample()
			result.ID = id
			if err := b.Add(result); err != nil {
				t.Fatal(err)
			}
		}
		if err := b.Close(); err != nil {
			t.Fatal(err)
		}
		return text.String()
	}
	if rows := parsed(t, batch(report.TSV), '\t'); len(rows) != 11 || rows[0][0] != "id" || rows[5][0] != "p1" || rows[6][0] != "p2" {
		t.Errorf("got %q", rows)
	}
	var documents []struct{ ID string }
	if err := json.Unmarshal([]byte(batch(report.JSON)), &documents); err != nil || fmt.Sprint(documents) != "[{p1} {p2}]" {
		t.Errorf("got %v, error %v", documents, err)
	}
}

func TestExportsRecordTheView(t *testing.T) {
	result := sample()
	result.View = api.View{Search: "kinase", Known: true, Sort: "symbol"}
	checkMentions(t, written(t, report.TSV, result), "search=kinase; known=true; sort=symbol")
	checkMentions(t, written(t, report.JSON, result), `"search": "kinase"`)
	checkMentions(t, written(t, report.Methods, result), `matched the search "kinase" and had a disease link`, "sorted by symbol")
}

func TestChanceIsShownAndExported(t *testing.T) {
	result := sample()
	result.Ranking.Scale, result.Ranking.Rows[1].Chance = api.ByChance, 0.9951
	checkMentions(t, written(t, report.Table, result), "chance", ">99%", "<0.01%")
	if rows := parsed(t, written(t, report.TSV, result), '\t'); rows[3][slices.Index(rows[0], "chance")] != "0.9951" {
		t.Errorf("got %q", rows)
	}
}

func TestAnyTableIsWrittenSafely(t *testing.T) {
	rows := [][]string{{"-0.5", "=A1"}, {"across both columns"}, {"1e-05", "b"}}
	for format, want := range map[string]string{
		report.CSV:   "x,y\n-0.5,'=A1\nacross both columns\n1e-05,b\n",
		report.Table: "x      y\n-0.5   =A1\nacross both columns\n1e-05  b\n",
	} {
		if got, err := report.TableText(format, []string{"x", "y"}, rows, nil); got != want {
			t.Errorf("%s is %q, error %v", format, got, err)
		}
	}
}

func TestUnknownFormatIsRefused(t *testing.T) {
	if err := report.WriteResult(nil, "xml", info, sample()); err == nil || !strings.Contains(err.Error(), "table, tsv, csv, json, methods") {
		t.Errorf("got %v", err)
	}
}

func exomeResult() report.Result {
	result := sample()
	result.Ranking.Verdict = &api.Verdict{Chance: 0.12, SolvedRate: 0.4, Headline: "Nothing convincing", Text: "It is 12%.", Assumption: "At 40%."}
	result.Ranking.Exome = &api.ExomeReport{Sample: "girl", Assembly: "GRCh37", Findings: []api.Finding{{Text: "Not the father."}}}
	result.Ranking.Rows[0].Genotype = &api.Genotype{GeneStart: 370, GeneEnd: 379}
	result.Query.Exome = &api.Exome{Family: []api.Person{{ID: "girl", Mother: "mum"}, {ID: "mum"}, {ID: "stranger", Status: api.Affected}}}
	result.VCF = &api.VCF{Samples: []string{"girl", "mum", "stranger"}, Called: []string{"girl", "mum"}, Checks: &api.SampleChecks{}}
	return result
}

func TestExportsLeadWithTheVerdictAndNameOneAssembly(t *testing.T) {
	for _, format := range []string{report.Table, report.Methods} {
		if text := written(t, format, exomeResult()); !strings.HasPrefix(text, "Nothing convincing") {
			t.Errorf("%s starts %.40q", format, text)
		}
	}
	checkMentions(t, written(t, report.JSON, exomeResult())[:60], `"verdict"`, `"chance": 0.12`)
	checkMentions(t, written(t, report.TSV, exomeResult()), "\t370\t379\t", "\tGRCh37\t0.12\tNothing convincing. It is 12%. At 40%.", "solved-rate=0.4")
}

func TestExportsHoldNoStrangerAndNoFindingUnasked(t *testing.T) {
	result := exomeResult()
	for _, format := range report.Formats {
		text := written(t, format, result)
		for _, private := range []string{"stranger", "Not the father", "xHeterozygous"} {
			if strings.Contains(text, private) {
				t.Errorf("%s has %q", format, private)
			}
		}
	}
	checkMentions(t, strings.Join(result.Notes(5), " "), "Not the father.")
	result.Findings = true
	for _, format := range []string{report.TSV, report.JSON, report.Methods} {
		checkMentions(t, written(t, format, result), "Not the father.")
	}
}

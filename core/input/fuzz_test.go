package input_test

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/input"
)

// isRefused also checks that the error is one that the user can act on.
func isRefused(t *testing.T, err error) bool {
	t.Helper()
	if err != nil && api.AsError(err).Code == api.Failed {
		t.Errorf("the error has no code: %v", err)
	}
	return err != nil
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"My genes\n1. FBN1 (fibrillin 1)\nTP53 - p53, 2200; CRYL1/GJB6\n", "Excluded: Seizure (HP:0001250)\nchr15:48,000,000-49,000,000",
		"title\n\"\",gene,entrez\n1,FBN1,2200\n2,\"9-Sep\n\",10801\n", "hpo\texcluded\nHP:0001250\tyes\n", "a b\nFBN1 1 2\nMET 3 4\n",
		"track db=hg38\nchr15\t48500000\t48500100\tFBN1\n", packet, gzipped("FBN1\n"), strings.Replace(duo, "\tchild", "", 1),
		vcf("", "p", "1 1 . CA C,<DEL> . . END=9;CAF=1,0,0;ANN=C|stop_gained|HIGH|MET&CAT| GT:FT 1/2:PASS"), vcf("", "", "15 48500000 . C T . . ."),
	} {
		f.Add(seed, "")
	}
	f.Add("a,b\nFBN1,MET\n", "b")
	humanIndex()
	f.Fuzz(func(t *testing.T, file, column string) {
		got, err := read(t, api.ReadRequest{Assembly: "GRCh38", Column: column}, file)
		if isRefused(t, err) {
			return
		}
		if _, err := json.Marshal(got); err != nil || slices.Contains(slices.Concat(got.Genes, got.Terms, got.Excluded, got.Diseases, got.Regions), "") {
			t.Errorf("read %+v, which encodes with error %v", got, err)
		}
	})
}

func FuzzReadEdges(f *testing.F) {
	for _, seed := range []string{
		"title\nA,B,0.9\nA,C,10%\n", "# from to weight\nA B 1\n", "A pp B C\nD\n", "\"a\";\"b\";\"score\"\n1;A;B;0,5\n",
		"protein1 protein2 combined_score\n9606.A 9606.B 900\n", "Entrez Gene Interactor A\tEntrez Gene Interactor B\tgene1\tgene2\n1\t-\tA\tB\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		list, err := input.ReadEdges(t.Context(), "network", strings.NewReader(file), nil)
		if isRefused(t, err) {
			return
		}
		for _, edge := range list.Edges {
			if isFinite := edge.Weight > 0 && edge.Weight <= math.MaxFloat32; !isFinite || list.Names[edge.A] == "" || list.Names[edge.B] == "" {
				t.Errorf("read the edge %+v among %q", edge, list.Names)
			}
		}
	})
}

func FuzzReadTable(f *testing.F) {
	f.Add("title\nid;hpo\np1;\"HP:1;\nHP:2\"\n")
	f.Add("id hpo\n1 p1 a\n2 p2 b\n")
	f.Fuzz(func(t *testing.T, file string) {
		table, err := input.ReadTable("table", strings.NewReader(file), "id", "hpo")
		if isRefused(t, err) {
			return
		}
		if !table.Has("id") && !table.Has("hpo") || !slices.IsSortedFunc(table.Rows, func(a, b input.Row) int { return a.Line - b.Line }) {
			t.Errorf("read %+v", table)
		}
	})
}

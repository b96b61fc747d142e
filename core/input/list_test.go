package input_test

import (
	"slices"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/input"
)

func TestListsOfTheSameGenes(t *testing.T) {
	for _, file := range slices.Concat(savedForms("FBN1\nHLA-A\nTP53\n"), []string{
		"FBN1 HLA-A TP53", "FBN1,HLA-A, TP53,", "FBN1;HLA-A|TP53", "FBN1\tHLA-A\nTP53", "FBN1, HLA-A and TP53.", "FBN1/HLA-A /// TP53",
		"Genes\nFBN1\nHLA-A\nTP53", "Genes: FBN1, HLA-A, TP53", "My candidate genes\n\nFBN1\nHLA-A\nTP53", "# exome\nFBN1\nHLA-A\nNA\nTP53\nFBN1",
		"1. FBN1\n2. HLA-A\n3. TP53", "- FBN1*\n- **HLA-A**\n- TP53†", `["FBN1", "HLA-A", "TP53"]`, `c("FBN1", "HLA-A", "TP53")`,
		"```\nFBN1\nHLA-A\nTP53\n```", "FBN1 (fibrillin 1)\nHLA-A\nTP53 (p53)", "FBN1 - fibrillin 1\nHLA-A\nTP53: Li-Fraumeni syndrome",
	}) {
		checkContents(t, api.ReadRequest{}, map[string]string{file: "FBN1|HLA-A|TP53"})
	}
}

func TestListsKeepWhatTheRankingMustReport(t *testing.T) {
	checkContents(t, api.ReadRequest{}, map[string]string{
		"FBN1 NOTAGENE":                "FBN1|NOTAGENE",
		"9-Sep\n1-Mar\nFBN1":           "9-Sep|1-Mar|FBN1",
		"MT-ND1 RNU4-2 C9orf72 MPP10":  "MT-ND1|RNU4-2|C9orf72|MPP10",
		"FBN1 fibrillin 1":             "FBN1|fibrillin 1",
		"FBN1\nask for 3 more of them": "FBN1|ask for 3 more of them",
		"set kit max rest":             "set|kit|max|rest",
	})
}

func TestMixedLists(t *testing.T) {
	checkContents(t, api.ReadRequest{}, map[string]string{
		"2200\n7157":                        "2200|7157",
		"672,675":                           "672|675",
		"154700\n#227650":                   "diseases=154700|#227650",
		"Deafness, autosomal recessive 1A":  "diseases=Deafness, autosomal recessive 1A",
		"chr15:48,000,000-49,000,000, 6p22": "regions=chr15:48,000,000-49,000,000|6p22",
		"FBN1, HP:0001250, ORPHA:84, Xq28":  "FBN1 terms=HP:0001250 diseases=ORPHA:84 regions=Xq28",
		"HP:0001250 FBN1 TP53":              "FBN1|TP53 terms=HP:0001250",
		"ASD, VSD, seizures":                "terms=ASD|VSD|seizures",
		"Absent speech\nno ectopia lentis":  "terms=Absent speech excluded=ectopia lentis",
	})
}

func TestExcludedPhenotypesAreNeverReadAsObserved(t *testing.T) {
	for _, file := range []string{
		"Seizure (HP:0001250)\nNOT HP:0000098", "Observed: HP:0001250\nExcluded:\nHP:0000098", "HP:0001250\nExcluded phenotypes\nHP:0000098",
		"HP:0001250,observed\nHP:0000098,excluded", "HP:0001250\tyes\nHP:0000098\tno", "HP:0001250: present\nHP:0000098 Tall stature, absent",
		"HP:0001250, !HP:0000098",
	} {
		checkContents(t, api.ReadRequest{}, map[string]string{file: "terms=HP:0001250 excluded=HP:0000098"})
	}
}

func TestListNotesWhatItSkipsOrAssumes(t *testing.T) {
	notes := mustRead(t, api.ReadRequest{}, "# exome\nMy candidate genes\nFBN1\nFBN1\n7157").Notes
	for _, want := range []string{"1 comment line", `the title "My candidate genes"`, "Merged 1 repeat", "1 bare number by Entrez"} {
		checkNote(t, notes, want)
	}
}

func TestUnreadableFilesNameTheCause(t *testing.T) {
	whole := gzipped("FBN1\nTP53\n")
	checkRefusals(t, api.ReadRequest{Name: "genes.txt"}, api.BadInput, map[string]string{
		" \n":                      "genes.txt is empty",
		"# nothing":                "holds no names",
		"F\x00B\x00N\x001\x00":     "UTF-16 with no byte-order mark",
		"LAT pp GRB2\nLAT pp SOS1": "is a network in SIF",
		numbered("line %d of some text\n", 300) + "CAT": "is no list",
		"%PDF-1.7":                        "is a PDF",
		"\xd0\xcf\x11\xe0":                "old or password-protected Office file",
		whole[:len(whole)-6]:              "cut short or damaged",
		"TP53\n2,200":                     `line 2: "2,200" may be the Entrez id 2200 or several ids`,
		"MYC\tchr8\t127735433\t127742951": `"chr8" beside bare numbers`,
	})
}

func TestEntries(t *testing.T) {
	present, absent := input.Entries(humanIndex(), "HP:0001250,Tall stature; no ectopia lentis,NOTAGENE")
	if !slices.Equal(present, []string{"HP:0001250", "Tall stature", "NOTAGENE"}) || !slices.Equal(absent, []string{"ectopia lentis"}) {
		t.Errorf("got %q, and absent %q", present, absent)
	}
}

func TestEveryDiseaseNameStaysWhole(t *testing.T) {
	for _, disease := range humanIndex().Catalog().Diseases {
		if present, absent := input.Entries(humanIndex(), disease.Name); len(present) != 1 || len(absent) > 0 {
			t.Errorf("%q became %q, and absent %q", disease.Name, present, absent)
		}
	}
}

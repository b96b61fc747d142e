package intake_test

import (
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/intake"
	"phenoweave/core/internal/saved"
)

func TestListsOfTheSameGenes(t *testing.T) {
	for _, file := range slices.Concat(saved.Forms("FBN1\nHLA-A\nTP53\n"), []string{
		"FBN1 HLA-A TP53", "FBN1,HLA-A, TP53,", "FBN1;HLA-A|TP53", "FBN1\tHLA-A\nTP53", "FBN1, HLA-A and TP53.", "FBN1/HLA-A /// TP53",
		"Genes\nFBN1\nHLA-A\nTP53", "Genes: FBN1, HLA-A, TP53", "My candidate genes\n\nFBN1\nHLA-A\nTP53", "# exome\nFBN1\nHLA-A\nNA\nTP53\nFBN1",
		"1. FBN1\n2. HLA-A\n3. TP53", "- FBN1*\n- **HLA-A**\n- TP53†", `["FBN1", "HLA-A", "TP53"]`, `c("FBN1", "HLA-A", "TP53")`,
		"```\nFBN1\nHLA-A\nTP53\n```", "FBN1 (fibrillin 1)\nHLA-A\nTP53 (p53)", "FBN1 - fibrillin 1\nHLA-A\nTP53: Li-Fraumeni syndrome",
	}) {
		checkAll(t, []api.ReadRequest{anyKind, asGenes, asCandidates}, "FBN1|HLA-A|TP53", file)
	}
}

func TestListsKeepWhatTheRankingMustReport(t *testing.T) {
	checkContents(t, asCandidates, map[string]string{
		"FBN1 NOTAGENE":                "FBN1|NOTAGENE",
		"9-Sep\n1-Mar\nFBN1":           "9-Sep|1-Mar|FBN1",
		"MT-ND1 RNU4-2 C9orf72 MPP10":  "MT-ND1|RNU4-2|C9orf72|MPP10",
		"FBN1 fibrillin 1":             "FBN1|fibrillin",
		"FBN1\nask for 3 more of them": "FBN1|ask for 3 more of them",
		"set kit max rest":             "set|kit|max|rest",
	})
}

func TestMixedLists(t *testing.T) {
	checkContents(t, api.ReadRequest{Assembly: "GRCh38"}, map[string]string{
		"2200\n7157":                        "2200|7157",
		"672,675":                           "672|675",
		"154700\n#227650":                   "diseases=154700|#227650",
		"Deafness, autosomal recessive 1A":  "diseases=Deafness, autosomal recessive 1A",
		"chr15:48,000,000-49,000,000, 6p22": "regions=chr15:48,000,000-49,000,000|6p22",
		"FBN1, HP:0001250, ORPHA:84, Xq28":  "FBN1 terms=HP:0001250 diseases=ORPHA:84 regions=Xq28",
		"HP:0001250 FBN1 TP53":              "FBN1|TP53 terms=HP:0001250",
		"ASD, VSD, seizures":                "terms=VSD|seizures unread=ASD",
		"Absent speech\nno ectopia lentis":  "terms=Absent speech excluded=ectopia lentis",
	})
}

func TestListNotesWhatItSkipsOrAssumes(t *testing.T) {
	notes := mustRead(t, api.ReadRequest{}, "# exome\nMy candidate genes\nFBN1\nFBN1\n7157").Notes
	for _, want := range []string{"Skipped 1 line of comments", `the title "My candidate genes"`, "Merged 1 repeat", "1 bare number by Entrez"} {
		saved.CheckNote(t, notes, want)
	}
}

func TestUnreadableFilesNameTheCause(t *testing.T) {
	whole := saved.Gzipped("FBN1\nTP53\n")
	checkRefusals(t, api.ReadRequest{Name: "genes.txt", Field: api.GenesField}, api.BadInput, map[string]string{
		" \n":                      "genes.txt is empty",
		"# nothing":                "holds no names",
		"F\x00B\x00N\x001\x00":     "UTF-16 with no byte-order mark",
		"LAT pp GRB2\nLAT pp SOS1": "is a network in SIF",
		saved.Numbered("line %d of some text\n", 300) + "CAT": "is no list",
		"%PDF-1.7":                 "is a PDF",
		"\xd0\xcf\x11\xe0":         "old or password-protected Office file",
		whole[:len(whole)-6]:       "cut short or damaged",
		"TP53\n2,200":              `line 2: "2,200" may be the Entrez id 2200 or several ids`,
		"chr15\t48400000-48650000": "apart from its region",
		"MYC\nchr8\n127735433":     "apart from its region",
	})
}

func TestEveryDiseaseNameStaysWhole(t *testing.T) {
	diseases := humanIndex().Catalog().Diseases
	for i := 0; i < len(diseases); i += 7 {
		got, err := reader().ReadValue(t.Context(), api.ReadRequest{Field: api.DiseasesField, Text: diseases[i].Name})
		if err != nil || len(got.Diseases)+len(got.Unread) != 1 || len(got.Unread) == 1 && !got.Unread[0].IsAmbiguous {
			t.Errorf("%q became %s, with error %v", diseases[i].Name, contents(got), err)
		}
	}
}

func TestEveryPhenotypeNameIsThatPhenotypePresent(t *testing.T) {
	terms := humanIndex().Catalog().Terms
	for i := 0; i < len(terms); i += 5 {
		if term := terms[i]; !term.Obsolete && humanIndex().IsPhenotype(int32(i)) {
			for _, text := range []string{term.Name, term.Name + " (" + term.ID + ")"} {
				got, err := intake.Reader{Names: humanIndex()}.ReadValue(t.Context(), api.ReadRequest{Field: api.TermsField, Text: text})
				if err != nil || contents(got) != "terms="+term.ID && (len(got.Unread) != 1 || !got.Unread[0].IsAmbiguous) {
					t.Errorf("%q became %s, with error %v", text, contents(got), err)
				}
			}
		}
	}
}

func TestPhenotypeIsNoHeader(t *testing.T) {
	for _, name := range []string{"Chromosome breakage", "Presence of uterus in 46,XY individual"} {
		checkAll(t, []api.ReadRequest{anyKind, asTerms}, "terms=Arachnodactyly|"+name, "Arachnodactyly\n"+name)
	}
}

func TestWhatIsNotUnderstoodHasNoKind(t *testing.T) {
	checkContents(t, anyKind, map[string]string{
		"sunken chesty":              "unread=sunken chesty",
		sample(t, "mixed-paste.txt"): "FBN1 terms=Arachnodactyly|Ectopia lentis unread=HIV|MRN0000001",
		"Jane Doe\nSeizure":          "terms=Seizure unread=Jane Doe",
		"FBN1 NOTAGENE QARS":         "FBN1 unread=NOTAGENE|QARS",
		"Seizure, 672":               "terms=Seizure unread=672",
		"MRN 2200":                   "unread=MRN|2200",
		"6p99":                       "unread=6p99",
	})
	for _, unread := range mustRead(t, anyKind, sample(t, "mixed-paste.txt")).Unread {
		if unread.Field != "" || !strings.Contains(unread.Note, unread.Text) {
			t.Errorf("got %+v", unread)
		}
	}
}

func TestAbbreviationAmongSignsIsAskedAbout(t *testing.T) {
	for _, abbreviation := range []string{"ID", "ASD", "CAD", "AR"} {
		got := mustRead(t, anyKind, "Seizure, "+abbreviation+", Microcephaly")
		if len(got.Genes) > 0 || len(got.Unread) != 1 || len(got.Unread[0].Offers) == 0 {
			t.Errorf("%s: got %s, %+v", abbreviation, contents(got), got.Unread)
		}
	}
}

func TestAliasAloneIsAskedAbout(t *testing.T) {
	for text, want := range map[string]string{"ID": "HP:0001249", "DD": "HP:0001263"} {
		for _, request := range []api.ReadRequest{anyKind, asTerms} {
			if got := mustRead(t, request, text); contents(got) != "unread="+text || got.Unread[0].Offers[0].ID != want {
				t.Errorf("got %s, %+v", contents(got), got.Unread)
			}
		}
	}
}

func TestFieldTakesOnlyItsOwnKind(t *testing.T) {
	checkContents(t, asCandidates, map[string]string{
		"FBN1\tEctopia lentis\nTGFBR2\tAortic root aneurysm": "FBN1|TGFBR2",
		"Marfan syndrome\nFBN1\nTGFBR2":                      "FBN1|TGFBR2",
		"OMIM:154700\nFBN1\nTGFBR2":                          "FBN1|TGFBR2",
		"Marfan syndrome: FBN1, TGFBR2":                      "FBN1|TGFBR2",
		"BBS1;Bardet-Biedl syndrome 1;11q13.2":               "BBS1",
		"FBN1,6p22":                                          "FBN1|6p22",
		"FBN1, HP:0001250":                                   "FBN1|HP:0001250",
		"FBN1\nnot TGFBR2\nExcluded:\nTTN":                   "FBN1",
		"FH SON PGF":                                         "FH|SON|PGF",
	})
	checkContents(t, asGenes, map[string]string{"FBN1, 6p22, Seizure": "FBN1 unread=6p22|Seizure", "FBN1, TGFBR2 negative": "FBN1 unread=TGFBR2 negative"})
	checkContents(t, asTerms, map[string]string{"Seizure, FBN1, OMIM:154700": "terms=Seizure unread=FBN1|OMIM:154700"})
	checkContents(t, api.ReadRequest{Field: api.DiseasesField}, map[string]string{"154700, HP:0001250": "diseases=154700 unread=HP:0001250"})
	checkContents(t, asRegions, map[string]string{"15, X, 6p22": "regions=15|X|6p22", "6p22, FBN1": "regions=6p22 unread=FBN1"})
	checkReadOrLeft(t, asRegions, map[string]string{
		"chr15 48400000-48650000":   "regions=chr15:48400000-48650000",
		"15q21.1 48400000 48650000": "regions=chr15:48400000-48650000",
	})
	checkRefusals(t, asCandidates, api.BadInput, map[string]string{packet: "is a phenopacket, not a list of candidates"})
	checkRefusals(t, asGenes, api.BadInput, map[string]string{sample(t, "de-novo.vcf"): "is a VCF", sample(t, "de-novo.ped"): "is a pedigree"})
}

func TestNameOfAnotherKindOffersAWayOn(t *testing.T) {
	unread := mustRead(t, api.ReadRequest{Field: api.DiseasesField}, "Arachnodactyly").Unread
	if last := unread[len(unread)-1]; !strings.Contains(last.Note, "is a phenotype") || len(last.Offers) == 0 || last.Offers[0].Field != api.DiseasesField {
		t.Errorf("got %+v", unread)
	}
}

func TestNumbersAreWhatTheirHeadingSays(t *testing.T) {
	checkAll(t, []api.ReadRequest{asCandidates}, "HGNC:3603|HGNC:3604",
		"hgnc_id\n3603\n3604", "HGNC\n3603\n3604", "HGNC ID: 3603, 3604", "# HGNC ids\n3603\n3604", "HGNC gene id,score\n3603,0.1\n3604,0.2", "p\thgnc\n0.5\t3603.0\n1\t3604.0")
	checkContents(t, asCandidates, map[string]string{sample(t, "hgnc-only.tsv"): "HGNC:3603|HGNC:3604|HGNC:11772|HGNC:11773", "MIM number\n134797": "OMIM:134797"})
	checkContents(t, anyKind, map[string]string{"Orphanet\n558\n84": "diseases=ORPHA:558|ORPHA:84", "Entrez\n2200": "2200"})
	checkRefusals(t, asGenes, api.BadInput, map[string]string{"pubmed\n2200\n7157": `bare numbers under "pubmed"`})
}

func TestOtherEncodingGetsAHint(t *testing.T) {
	for _, request := range []api.ReadRequest{anyKind, {Field: api.DiseasesField}} {
		if unread := mustRead(t, request, "Sj\xf6gren-Larsson syndrome").Unread; len(unread) != 1 || !strings.Contains(unread[0].Note, "save the file as UTF-8") {
			t.Errorf("got %+v", unread)
		}
	}
}

func TestIDsTakeThePlaceOfNames(t *testing.T) {
	got, err := intake.Reader{Names: humanIndex()}.Read(t.Context(), api.ReadRequest{
		Text: "p53\nfbn1\nFBN1\n154700\nno seizures\narr[GRCh38] 17q21.31(45,600,000_46,100,000)x1 mat\nchr1:2-3Mb", Assembly: "hg38"})
	want := "TP53|FBN1 excluded=HP:0001250 regions=chr17:45600000-46100000 (GRCh38)|chr1:2000000-3000000 (GRCh38) unread=154700"
	if err != nil || contents(got) != want {
		t.Errorf("got %s, %v", contents(got), err)
	}
	saved.CheckNote(t, got.Notes, `"p53" was read as TP53`)
}

package input_test

import (
	"slices"
	"testing"

	"phenoweave/core/api"
)

func TestTablesOfTheSameGenes(t *testing.T) {
	for _, file := range slices.Concat(savedForms("score,gene\n0.5,FBN1\n7,TP53\n9,MET\n"), []string{
		"score;Gene Symbol\n0,5;FBN1\n7;TP53\n9;MET",
		"sep=;\nGENE;score\nFBN1;1\nTP53;2\nMET;3",
		"Table S1. Genes, by score,\n,\ngene,score\nFBN1,1\n,\nTP53,2\nMET,3\n,\n",
		"#gene\tscore\nFBN1\t1\nTP53\t2\n#gene\tscore\nMET\t3",
		"gene,note\nFBN1,\"two\nlines, CAT\"\nTP53,5\" long\nMET,",
		"gene   score\nFBN1   1\nTP53   2\nMET    3",
		"| gene | score |\n|---|---|\n| FBN1 | 1 |\n| TP53 | 2 |\n| MET | 3 |",
		"```csv\ngene,score\nFBN1,1\nTP53,2\nMET,3\n```",
		"score,gene\n#DIV/0!,FBN1\n2,TP53\n3,MET\n4,#N/A",
		// The row numbers are also Entrez ids.
		"1\tFBN1\n2\tTP53\n3\tMET", "\"\",\"x\"\n\"1\",\"FBN1\"\n\"2\",\"TP53\"\n\"3\",\"MET\"", "gene\tp\n1\tFBN1\t0.1\n2\tTP53\t0.2\n3\tMET\t0.3",
		"FBN1\t9\nTP53\t12\nMET\t2", "\"p\" \"q\"\n\"FBN1\" 9 1\n\"TP53\" 12 1\n\"MET\" 2 1",
	}) {
		checkContents(t, api.ReadRequest{}, map[string]string{file: "FBN1|TP53|MET"})
	}
}

func TestWideTablesNameTheirGeneColumn(t *testing.T) {
	for file, want := range map[string]struct{ column, genes string }{
		// Laid out like PanelApp's.
		"Entity Name\tEntity type\tGene Symbol\tPhenotypes\tOmim\tHGNC\nFBN1\tgene\tFBN1\tMarfan syndrome, OMIM:154700\t134797\tHGNC:3603\n" +
			"FMR1_CGG\tstr\tFMR1\tFragile X syndrome\t309550\tHGNC:3775\n": {"Gene Symbol", "FBN1|FMR1"},
		// Like DESeq2's, where an id stands in for a symbol that is missing or spoilt.
		"ensembl_id,baseMean,padj,symbol\nENSG00000166147,9,0.1,FBN1\nENSG00000141510,12,NA,NA\nENSG00000184640,2,1,9-Sep\n": {
			"symbol", "FBN1|ENSG00000141510|ENSG00000184640"},
		// Like ANNOVAR's.
		"Chr\tStart\tEnd\tRef\tAlt\tFunc.refGene\tGene.refGene\n15\t48410000\t48410000\tT\tC\texonic\tFBN1\n" +
			"13\t20797176\t21105944\t0\t-\texonic\tCRYL1;GJB6\n": {"Gene.refGene", "FBN1|CRYL1|GJB6"},
		"rank,entrez,p\n1,2200,0.1\n2,7157,0.2\n":       {"entrez", "2200|7157"},
		"gene,p\nFBN1,1\nMET,2\n\"TP53, 9\",3\nCAT,4\n": {"gene", "FBN1|MET|TP53|TP53, 9|CAT"},
	} {
		got := mustRead(t, api.ReadRequest{}, file)
		if got.Column != want.column || contents(got) != want.genes {
			t.Errorf("read %q from %q, want %+v", contents(got), got.Column, want)
		}
		checkNote(t, got.Notes, want.column)
	}
}

func TestTableOfPhenotypes(t *testing.T) {
	const want = "terms=HP:0001250 excluded=HP:0000098"
	checkContents(t, api.ReadRequest{}, map[string]string{
		"hpo,label,excluded\nHP:0001250,Seizure,false\nHP:0000098,Tall stature,true": want,
		"term\tobserved\nHP:0001250\tyes\nHP:0000098\tno":                            want,
		"id\thpo\texcluded\np1\tHP:0001250\tHP:0000098":                              want,
	})
}

func TestUnclearTableAsksForItsColumn(t *testing.T) {
	const pairs = "bait,prey,p\nFBN1,TP53,0.1\nMET,CAT,0.2"
	checkRefusals(t, api.ReadRequest{}, api.NeedsColumn, map[string]string{
		pairs:                          `different genes in several columns: choose one of "bait", "prey"`,
		"ID,score\n2200,0.5\n7157,0.1": "clearly holds genes",
	})
	for _, column := range []string{"prey", "PREY", "2"} {
		checkContents(t, api.ReadRequest{Column: column}, map[string]string{pairs: "TP53|CAT"})
	}
	checkRefusals(t, api.ReadRequest{Column: "hit"}, api.NeedsColumn, map[string]string{pairs: `no column "hit"`})
}

func TestBrokenTableNamesTheCause(t *testing.T) {
	checkRefusals(t, api.ReadRequest{}, api.BadInput, map[string]string{
		"gene,score\n":                       "a header and no rows",
		"gene,note\nFBN1,a\nTP53,\"b\nMET,c": "line 3: a quotation mark is never closed",
		"entrez\tp\n672\t1\n10,801\t2":       `line 3: "10,801" may be the Entrez id 10801`,
	})
}

func TestWorkbook(t *testing.T) {
	cover := api.Sheet{Name: "About", Rows: [][]string{{"Supplementary table"}, {}, {"Made in March"}}}
	up := api.Sheet{Name: "Up", Rows: [][]string{{"Raised in patients"}, {}, {"", "Gene", "p"}, {"", "FBN1", "1"}, {}, {"", "TP53\nMET", "2"}}}
	down := api.Sheet{Name: "Down", Rows: [][]string{{"CAT"}, {"HTT"}}}
	for _, test := range []struct {
		request api.ReadRequest
		want    string
	}{
		{api.ReadRequest{Sheets: []api.Sheet{up}}, "FBN1|TP53|MET"},
		{api.ReadRequest{Sheets: []api.Sheet{cover, up, {Name: "Sheet3"}}}, "FBN1|TP53|MET"},
		{api.ReadRequest{Sheets: []api.Sheet{up, down}, Column: "down"}, "CAT|HTT"},
		{api.ReadRequest{Sheets: []api.Sheet{down, up}, Column: "Up!Gene"}, "FBN1|TP53|MET"},
	} {
		checkContents(t, test.request, map[string]string{"": test.want})
	}
	checkRefusals(t, api.ReadRequest{Sheets: []api.Sheet{cover, up, down}}, api.NeedsColumn, map[string]string{"": `several sheets: choose one of "Up", "Down"`})
	checkRefusals(t, api.ReadRequest{Sheets: []api.Sheet{{Name: "Sheet1"}}}, api.BadInput, map[string]string{"": "is empty"})
}

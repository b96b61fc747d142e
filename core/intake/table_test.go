package intake_test

import (
	"slices"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/intake"
	"phenoweave/core/internal/saved"
)

func TestTablesOfTheSameGenes(t *testing.T) {
	for _, file := range slices.Concat(saved.Forms("score,gene\n0.5,FBN1\n7,TP53\n9,MET\n"), []string{
		"score;Gene Symbol\n0,5;FBN1\n7;TP53\n9;MET",
		"sep=;\nGENE;score\nFBN1;1\nTP53;2\nMET;3",
		"Table S1. Genes, by score,\n,\ngene,score\nFBN1,1\n,\nTP53,2\nMET,3\n,\n",
		"#gene\tscore\nFBN1\t1\nTP53\t2\n#gene\tscore\nMET\t3",
		"gene,note\nFBN1,\"two\nlines, CAT\"\nTP53,5\" long\nMET,",
		"gene   score\nFBN1   1\nTP53   2\nMET    3",
		"| gene | score |\n|---|---|\n| FBN1 | 1 |\n| TP53 | 2 |\n| MET | 3 |",
		"```csv\ngene,score\nFBN1,1\nTP53,2\nMET,3\n```",
		"score,gene\n#DIV/0!,FBN1\n2,TP53\n3,MET\n4,#N/A",
		"gene\ta\tb\tc\td\te\nFBN1\t1\t0\t0\t1\t2\nTP53\t2\t0\t0\t2\t1\nMET\t3\t1\t2\t1\t1",
		// The row numbers are also Entrez ids.
		"1\tFBN1\n2\tTP53\n3\tMET", "\"\",\"x\"\n\"1\",\"FBN1\"\n\"2\",\"TP53\"\n\"3\",\"MET\"", "gene\tp\n1\tFBN1\t0.1\n2\tTP53\t0.2\n3\tMET\t0.3",
		"FBN1\t9\nTP53\t12\nMET\t2", "\"p\" \"q\"\n\"FBN1\" 9 1\n\"TP53\" 12 1\n\"MET\" 2 1",
	}) {
		checkAll(t, []api.ReadRequest{anyKind, asCandidates}, "FBN1|TP53|MET", file)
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
		"gene,p\nFBN1,1\nMET,2\n\"TP53, 9\",3\nCAT,4\n": {"gene", "FBN1|MET|TP53|CAT"},
	} {
		got := mustRead(t, asCandidates, file)
		if got.Column != want.column || contents(got) != want.genes {
			t.Errorf("read %q from %q, want %+v", contents(got), got.Column, want)
		}
		saved.CheckNote(t, got.Notes, want.column)
	}
}

func TestUnclearTableAsksForItsColumn(t *testing.T) {
	const pairs = "bait,prey,p\nFBN1,TP53,0.1\nMET,CAT,0.2"
	checkRefusals(t, asCandidates, api.NeedsColumn, map[string]string{
		pairs:                          `different genes in several columns: choose one of "bait", "prey"`,
		"ID,score\n2200,0.5\n7157,0.1": "clearly holds genes",
	})
	for _, column := range []string{"prey", "PREY", "2"} {
		checkContents(t, api.ReadRequest{Field: api.GenesField, Column: column}, map[string]string{pairs: "TP53|CAT"})
	}
	checkRefusals(t, api.ReadRequest{Field: api.GenesField, Column: "hit"}, api.NeedsColumn, map[string]string{pairs: `no column "hit"`})
}

func TestBrokenTableNamesTheCause(t *testing.T) {
	checkRefusals(t, asCandidates, api.BadInput, map[string]string{
		"gene,score\n":                       "a header and no rows",
		"gene,note\nFBN1,a\nTP53,\"b\nMET,c": "line 3: a quotation mark is never closed",
		"entrez\tp\n672\t1\n10,801\t2":       `line 3: "10,801" may be the Entrez id 10801`,
	})
}

func TestOnlyTheGeneColumnIsRead(t *testing.T) {
	both := []api.ReadRequest{anyKind, asGenes, asCandidates}
	checkAll(t, both, "BBS1|BBS2|BBS4|CEP290|NPHP1", sample(t, "no-header.csv"))
	checkAll(t, both, "BBS1|BBS2", "BBS1,11q13.2\nBBS2,16q13", "BBS1 11q13.2\nBBS2 16q13", "11q13.2\tBBS1\tAR\n16q13\tBBS2\tAR", "BBS1 AR\nBBS2 AR", "BBS1,AD\nBBS2,AR", "BBS1,Obesity\nBBS2,Polydactyly",
		"Gene\nBBS1\nBBS2\n\nAR, autosomal recessive; ID, intellectual disability", "BBS1\nBBS2\nAbbreviations: AR, MRI", "BBS1\nBBS2\nAR: autosomal recessive",
		"Gene,Mode\nBBS1,AR\nBBS2,AR\nAR, autosomal recessive; MRI, magnetic resonance imaging", "Gene\tp\nBBS1\t1\nBBS2\t2\n* CAT and MET were tested in another lab")
	checkAll(t, both, "BBS1|DMD|AR", "BBS1,Bardet-Biedl syndrome 1\nDMD,Duchenne muscular dystrophy\nAR,androgen receptor")
	got := mustRead(t, asGenes, sample(t, "footnote.xlsx"))
	if saved.CheckNote(t, got.Notes, "Skipped 1 row with a comment, a footnote"); len(got.Genes) != 15 || len(got.Unread) > 0 {
		t.Errorf("got %s", contents(got))
	}
}

func TestWorkbook(t *testing.T) {
	const cover, up, down = "Supplementary table\n\nMade in March", "Raised in patients\n\n\tGene\tp\n\tFBN1\t1\n\n\tTP53&#10;MET\t2", "CAT\nHTT"
	checkAll(t, []api.ReadRequest{asGenes}, "FBN1|TP53|MET", saved.Workbook("Up", up), saved.Workbook("About", cover, "Up", up, "Sheet3", ""))
	both := saved.Workbook("About", cover, "Up", up, "Down", down)
	checkContents(t, api.ReadRequest{Column: "down"}, map[string]string{both: "CAT|HTT"})
	checkContents(t, api.ReadRequest{Column: "Up!Gene"}, map[string]string{both: "FBN1|TP53|MET"})
	checkRefusals(t, asGenes, api.NeedsColumn, map[string]string{both: `several sheets: choose one of "Up", "Down"`})

	filtered := mustRead(t, asCandidates, sample(t, "filtered.xlsx"))
	if saved.CheckNote(t, filtered.Notes, "2 rows that the sheet hides"); contents(filtered) != "COL3A1|TTN" {
		t.Errorf("got %s", contents(filtered))
	}
}

func TestNumberedFamiliesAreNeitherGenesNorOnePatient(t *testing.T) {
	human := intake.Reader{Names: humanIndex()}
	for _, file := range []string{
		"id\thpo\nF1\tHP:0001250,HP:0001251\nF2\tHP:0002650\nF3\tHP:0001166\n",
		"Case,Phenotype\nC1,Seizure\nC2,Scoliosis\nC3,Ataxia\n",
		"Family ID,Sign\nFam1,Seizure\nFam1,Ataxia\nFam2,Scoliosis\n",
		"family,individual,hpo\nA,proband,HP:0001250\nB,proband,HP:0002650\n",
		"family,individual,hpo\nA,II-1,HP:0001250\nA,II-2,HP:0002650\n",
		"id,hpo\nP1,HP:0001250\nP2,HP:0002650\n",
		"Lab ID,HPO\nD19-001,Seizure\nD19-002,Scoliosis\n",
		"DNA number,HPO\n1234,Seizure\n1234,Ataxia\n5678,Scoliosis\n",
		"P1\tHP:0001250,HP:0001251\nP2\tHP:0002650,HP:0000545\n",
	} {
		_, err := readAll(t, human, opened, file)
		saved.CheckError(t, err, api.NeedsSample, "holds several patients")
	}
	checkIDs(t, opened, "terms=HP:0001250|HP:0002650",
		"id,hpo\n1,HP:0001250\n2,HP:0002650\n", "id,sign\nC0036572,Seizure\nC0036439,Scoliosis\n", "family,hpo\nF1,HP:0001250\nF1,HP:0002650\n",
		"ICD-10,sign\nG40,Seizure\nM41,Scoliosis\n", "No.,sign\n1,Seizure\n2,Scoliosis\n", "System,sign\nbrain,Seizure\nbrain,Seizure\nbones,Scoliosis\n")
	for _, file := range []string{"id\tdisease\nF8\tHemophilia A\nF9\tHemophilia B\n", "gene\tdisease\nF1\tAfibrinogenemia, congenital\nF8\tHemophilia A\n"} {
		_, err := readAll(t, human, opened, file)
		saved.CheckError(t, err, api.NeedsField, "lists genes")
	}
}

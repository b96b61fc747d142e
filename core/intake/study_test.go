package intake_test

import (
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/internal/saved"
)

func TestLeadPositionsAsStudiesWriteThem(t *testing.T) {
	const tcf7l2 = "regions=rs7903146 chr10:112998590 (GRCh38)"
	for _, request := range []api.ReadRequest{asRegions, {Field: api.OpenField, Assembly: "GRCh38"}} {
		checkIDs(t, request, tcf7l2+"|rs13266634 chr8:117172544 (GRCh38)", sample(t, "bolt.txt"))
		checkIDs(t, request, tcf7l2+"|rs5219 chr11:17388025 (GRCh38)", sample(t, "plink2.glm"), sample(t, "gwas-catalog.tsv"))
		checkIDs(t, request, tcf7l2, "rs7903146\t10\t112998590", "rs7903146 chr10:112998590.0", "SNP,CHR,BP\nrs7903146,10,112998590.0")
	}
	checkRefusals(t, anyKind, api.BadInput, map[string]string{"SNP\tCHR\tBP\tINFO\tBETA\tSE": "a header and no rows"})
	saved.CheckNote(t, mustRead(t, asRegions, sample(t, "gwas-catalog.tsv")).Notes, `no single position: "rs1801282; rs1", "line 5"`)
}

func TestTooManyLociNameTheLimit(t *testing.T) {
	for _, format := range []string{"rs1\t1\t1000%04d\n", "chr1:1000%04d\n"} {
		if got := mustRead(t, asRegions, saved.Numbered(format, 500)); len(got.Regions) != 500 {
			t.Errorf("%q gives %d regions", format, len(got.Regions))
		}
	}
	checkRefusals(t, asRegions, api.TooLarge, map[string]string{saved.Numbered("chr1:1000%04d\n", 501): "more than 500"})
	for _, format := range []string{"rs1\t15\t4850%04d\n", "chr15\t4850%04d\n"} {
		file := saved.Numbered(format, 501)
		checkContents(t, asCandidates, map[string]string{file: "FBN1"})
		got := mustRead(t, asRegions, file)
		if saved.CheckNote(t, got.Notes, "The limit is 500 loci"); strings.Join(got.RegionGenes, " ") != "FBN1" {
			t.Errorf("%q gives %v", format, got.RegionGenes)
		}
	}
	exons := mustRead(t, asRegions, saved.Numbered("chr15\t48499000\t4850%04d\n", 501))
	if saved.CheckNote(t, exons.Notes, "The limit is 500 loci"); strings.Join(exons.RegionGenes, " ") != "FBN1" {
		t.Errorf("got %v", exons.RegionGenes)
	}
}

func TestLimitCountsTheGenesThatResolve(t *testing.T) {
	got := mustRead(t, asCandidates, "ENSG00000166147\nENSG00000141510\n"+saved.Numbered("ENSG09%09d\n", 60_000))
	if saved.CheckNote(t, got.Notes, "Left out 60,000 names"); len(got.Candidates) != 2 {
		t.Errorf("got %d candidates", len(got.Candidates))
	}
	versions := strings.NewReader(saved.Numbered("ENSG00000166147.%d\n", 50_001))
	_, err := reader().Read(t.Context(), asCandidates, versions)
	saved.CheckError(t, err, api.TooLarge, "more than 50,000 genes")
}

func TestAdjustedPValuesArePointedOut(t *testing.T) {
	for _, heading := range []string{"padj", "FDR", "adj.P.Val", "p_val_adj", "q-value"} {
		got := mustRead(t, asGenes, "gene,logFC,"+heading+"\nFBN1,2,0.001\nTP53,0.1,0.9\nMET,0,NA")
		if saved.CheckNote(t, got.Notes, `in 2 rows the column "`+heading+`" is above 0.05`); len(got.Genes) != 3 {
			t.Errorf("got %s", contents(got))
		}
	}
	if notes := mustRead(t, asGenes, "gene,padj\nFBN1,0.001\nTP53,0.04").Notes; len(notes) != 1 {
		t.Errorf("a filtered table gets the notes %q", notes)
	}
}

func TestTableSaysWhosePartWasRead(t *testing.T) {
	for file, note := range map[string]string{
		"hpo,P1,P2\nAtaxia,+,-\nSeizure,-,+": `only the column of "P2"`, "patient,hpo\nP1,Ataxia\nP2,Seizure": `only the rows of "P2"`,
	} {
		got := mustRead(t, api.ReadRequest{Sample: "P2"}, file)
		if saved.CheckNote(t, got.Notes, note); got.Subject != "P2" {
			t.Errorf("%q is about %q", file, got.Subject)
		}
	}
}

func TestNotesOutsideTheGrammarGoToReview(t *testing.T) {
	const notes = "Paeds clinic 12/11\n5yo M. PC: frequent falls, tires on stairs\nHPC: walked late (20/12). nil seizures\n" +
		"O/E: Gowers +ve, prox muscle weakness\nIx: CK elevated 18,000\nPlan: echo r/o cardiomyopathy"
	if got := mustRead(t, anyKind, notes); got.Prose != notes || contents(got) != "" {
		t.Errorf("got %s", contents(got))
	}
}

func TestOutdatedLabelLeavesItsIDPresent(t *testing.T) {
	checkSigns(t, "AS/", "HP:0001166 Arachnodactylous hands\nHP:0001250 Seizure", "HP:0001166\tSpidery digits\nHP:0001250\tSeizure")
}

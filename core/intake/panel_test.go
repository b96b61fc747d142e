package intake_test

import (
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/intake"
	"phenoweave/core/internal/saved"
)

func TestPanelsGainNoGeneFromTheirOtherWords(t *testing.T) {
	for _, file := range []string{
		"FBN1\nCFTR\nTotal: 2200", "FBN1\nCFTR\n\n2", "FBN1 1\nCFTR 2\nFBN1", "FBN1, CFTR and 2", "TIER 1\nFBN1\nTIER 2\nCFTR", "Tier 1: FBN1\nTier 2: CFTR",
		"CAD panel\nFBN1\nCFTR", "ASD GENES\nFBN1\nCFTR", "AD genes:\nFBN1\nAR genes:\nCFTR", "Genes (n=2)\nFBN1\nCFTR", "n = 2\nFBN1\nCFTR", "No. of genes: 2\nFBN1\nCFTR",
		"Family 1: FBN1\nFamily 2: CFTR", "Possible candidates: FBN1, CFTR", "Genes to check:\nFBN1\nCFTR",
		"FBN1 [AD], CFTR [CF, AR]", "FBN1 AD; CFTR AR", "FBN1¹, CFTR#", "FBN1 MIM 134797, CFTR MIM 602421", "FBN1:c.123A>G\nNM_000492.4(CFTR):c.1521_1523del",
		"FBN1\nCFTR\nRemoved from panel:\nTTN", "FBN1, CFTR\nNot covered: TTN, NEB", "FBN1\nCFTR\n*TTN, NEB: low coverage", "Gene,Coverage\nFBN1,99\nCFTR,98\n2,",
		"UniProtKB\tP35555\tFBN1\tenables\nUniProtKB\tP13569\tCFTR\tenables\nUniProtKB\tP13569\tCFTR\tenables",
	} {
		for _, request := range []api.ReadRequest{asGenes, asCandidates} {
			got, err := intake.Reader{Names: humanIndex()}.Read(t.Context(), request, strings.NewReader(file))
			var genes []string
			for _, name := range slices.Concat(got.Genes, got.Candidates) {
				for _, gene := range humanIndex().GenesNamed(name) {
					genes = append(genes, humanIndex().GeneID(gene))
				}
			}
			if err != nil || strings.Join(genes, " ") != "FBN1 CFTR" {
				t.Errorf("%q as %q gives %v, %v", file, request.Field, genes, err)
			}
		}
	}
}

func TestGeneListsNoteWhatTheyPassOver(t *testing.T) {
	for file, want := range map[string]string{
		"BRCA1, 2":                                  `no gene: "2"`,
		"Gene,Rating\nFBN1,green\nTTN,red":          `whatever the column "Rating" says`,
		"Gene,Include\nFBN1,yes\nTTN,no":            `marked as excluded or negative: "TTN"`,
		"Gene,Keep,Rating\nFBN1,y,red\nTTN,n,green": `whatever the column "Rating" says`,
		"Gene ID,p\n2200,0.1\n7157,0.2":             "for Entrez ids",
		"Gene\nFBN1\n\nGene,Note\nTTN,large":        `above the header: "FBN1"`,
	} {
		saved.CheckNote(t, mustRead(t, asCandidates, file).Notes, want)
	}
	checkContents(t, asGenes, map[string]string{"2, 19, 24, FBN1": "2|19|24|FBN1", "FBN1 7157 AR MET": "FBN1|7157|AR|MET"})
	checkReadOrLeft(t, asGenes, map[string]string{"p53 2200": "p53|2200"})
}

func TestRowsThatTheAuthorStruckAreLeftOut(t *testing.T) {
	for file, want := range map[string]string{
		"Gene,Include\nFBN1,yes\nTTN,no\nMET,":           "FBN1 MET",
		"Gene;Keep (Y/N)\nFBN1;Y\nTTN;N":                 "FBN1",
		"gene\texclude\nFBN1\t\nTTN\tx\nMET\tFALSE":      "FBN1 MET",
		"gene,excluded\nFBN1,0\nTTN,1":                   "FBN1",
		"gene,status\nFBN1,confirmed\nTTN,Ruled out":     "FBN1",
		"gene,Included in OMIM\nFBN1,yes\nTTN,no":        "FBN1 TTN",
		"gene,variant,keep\nTTN,c.1A>G,no\nTTN,c.2T>C,y": "TTN",
	} {
		for _, request := range []api.ReadRequest{asGenes, asCandidates} {
			if got := mustRead(t, request, file); strings.Join(slices.Concat(got.Genes, got.Candidates), " ") != want {
				t.Errorf("%q as %s gives %v %v, want %s", file, request.Field, got.Genes, got.Candidates, want)
			}
		}
	}
}

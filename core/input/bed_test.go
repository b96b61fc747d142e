package input_test

import (
	"fmt"
	"testing"

	"phenoweave/core/api"
)

var onGRCh38 = api.ReadRequest{Assembly: "GRCh38"}

func TestBEDCountsFromZero(t *testing.T) {
	x := humanIndex()
	gene := x.Catalog().Genes[x.GenesNamed("CFTR")[0]].Loci[0]
	row := func(start, end int) string { return fmt.Sprintf("chr7\t%d\t%d\n", start, end) }
	checkContents(t, onGRCh38, map[string]string{
		row(gene.Start-2, gene.Start-1): "",
		row(gene.Start-1, gene.Start):   "CFTR",
		row(gene.End-1, gene.End):       "CFTR",
		row(gene.End, gene.End+1):       "",
	})
}

func TestBEDsOfTheSameGenes(t *testing.T) {
	for _, file := range append(savedForms("chr15\t48500000\t48500100\nchr7\t117550000\t117550100\n"),
		"track name=panel\n15 48500000 48500100 exon1\n7 117550000 117550100 exon2\n7 117550050 117550200 exon3",
		"chrom,start,end\nchr15,\"48,500,000\",\"48,500,100\"\nchr7,117550000,117550100",
	) {
		checkContents(t, onGRCh38, map[string]string{file: "FBN1|CFTR"})
	}
}

func TestBEDCountsWhatItLeavesOut(t *testing.T) {
	notes := mustRead(t, onGRCh38, "chr15\t48500000\t48500100\tFBN1\nchr1\t1\t2\tTP53\nchrUn_KI270302v1\t1\t2\tx").Notes
	for _, want := range []string{"1 interval on other contigs", `"TP53". Check the assembly`, "Genes with no position"} {
		checkNote(t, notes, want)
	}
}

func TestBEDRefusals(t *testing.T) {
	const row = "chr15\t48500000\t48500100\n"
	checkRefusals(t, api.ReadRequest{}, api.NeedsAssembly, map[string]string{row: "is a BED file: coordinates need their assembly"})
	checkRefusals(t, onGRCh38, api.BadInput, map[string]string{
		"track db=hg19\n" + row: "on GRCh37",
		row + "chr15\t9\t5\n":   "line 2: a BED row needs",
	})
}

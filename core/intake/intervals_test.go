package intake_test

import (
	"fmt"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/intake"
	"phenoweave/core/internal/saved"
)

func TestBEDCountsFromZero(t *testing.T) {
	x := humanIndex()
	gene := x.Catalog().Genes[x.GenesNamed("TGFBR2")[0]].Loci[0]
	row := func(start, end int) string { return fmt.Sprintf("chr3\t%d\t%d\n", start, end) }
	checkContents(t, asCandidates, map[string]string{
		row(gene.Start-2, gene.Start-1): "",
		row(gene.Start-1, gene.Start):   "TGFBR2",
		row(gene.End-1, gene.End):       "TGFBR2",
		row(gene.End, gene.End+1):       "",
	})
}

func TestBEDsOfTheSameGenes(t *testing.T) {
	for _, file := range append(saved.Forms("chr15\t48500000\t48500100\nchr7\t117550000\t117550100\n"),
		"track name=panel\n15 48500000 48500100 exon1\n7 117550000 117550100 exon2\n7 117550050 117550200 exon3",
		"chrom,start,end\nchr15,\"48,500,000\",\"48,500,100\"\nchr7,117550000,117550100",
		"chr15\t4.8500000E+07\t48500100.0\nchr7\t117550000\t1.17550100e8",
		"name\tchr\tstart\tend\ncnv1\tchr15\t48500000\t48500100\ncnv2\tchr7\t117550000\t117550100",
		"chr,pos,ref,alt\nchr15,48500000,C,T\nchr7,117550000,A,G", "15\t48500000\tC\tT\n7\t117550000\tA\tG", "chr15 48500000\nchr7 117550000",
		"SNP CHR BP P\nrs1 15 48500000 1e-9\nrs2 7 117550000 2e-8", "del1,chr15,48500000,48500100\ndel2,chr7,117550000,117550100",
		"My CNVs\n\nStop;Start;Chromosome;Band\n48500100;48500000;15;15q21.1\n117550100;117550000;7;7q31.2\nSizes are approximate",
		"Chr\tStart (Mb)\tEnd (Mb)\n15\t48.50\t48.51\n7\t117.55\t117.56", "chromosome,hg38_coord\nchr15,48500000\nchr7,117550000",
	) {
		checkContents(t, asCandidates, map[string]string{file: "FBN1|CFTR"})
	}
}

func TestBEDCountsWhatItLeavesOut(t *testing.T) {
	notes := mustRead(t, asCandidates, "chr15\t48500000\t48500100\tFBN1\nchr1\t1\t2\tTP53\nchrUn_KI270302v1\t1\t2\tx").Notes
	for _, want := range []string{"1 interval on other contigs", `"TP53". Check the assembly`} {
		saved.CheckNote(t, notes, want)
	}
}

func TestBEDRefusals(t *testing.T) {
	const row = "chr15\t48500000\t48500100\n"
	checkRefusals(t, api.ReadRequest{}, api.NeedsAssembly, map[string]string{row: "coordinates need their assembly"})
	checkRefusals(t, asCandidates, api.BadInput, map[string]string{
		"track db=hg18\n" + row:                       "NCBI36",
		"name,chr,start,end":                          "a header and no rows",
		sample(t, "bed-row1.bed"):                     `line 1: "NA" is not a position`,
		sample(t, "exponent.bed"):                     `line 1: "4.84E+07" has been rounded`,
		"name;chr;start;end\na;15;4,84E+07;4,87E+07":  "line 2: \"4,84E+07\" has been rounded",
		"chr,start,end,build\n1,5,9,hg19\n2,5,9,hg38": "names two assemblies",
		row + "chr15\t9\t5\n":                         "line 2: a BED row needs",
	})
}

func TestBEDWithNoChromosomesIsNoListOfGenes(t *testing.T) {
	checkRefusals(t, api.ReadRequest{Name: "panel.bed", Assembly: "GRCh38"}, api.BadInput, map[string]string{"\t48400000\t48650000\tdel1": "line 1: a BED row needs a chromosome"})
}

func TestRegionsKeepOneEntryForEachInterval(t *testing.T) {
	checkContents(t, asRegions, map[string]string{
		sample(t, "cnv-table.tsv"):       "regions=chr15:48400000-48650000 (GRCh38)|chr3:30600000-30700000 (GRCh38)",
		"gene,chr,pos\nFBN1,15,48500000": "regions=chr15:48500000 (GRCh38)",
	})
	checkContents(t, asRegions, map[string]string{"SNP CHR BP P\nrs7903146 10 112998590 1e-9": "regions=rs7903146 chr10:112998590 (GRCh38)"})
	checkContents(t, api.ReadRequest{Field: api.RegionsField}, map[string]string{"chr,pos_hg38\n15,48500000": "regions=chr15:48500000 (GRCh38)"})
}

func TestOpenedLociAreRegionsAndVariantsAreCandidates(t *testing.T) {
	request := api.ReadRequest{Field: api.OpenField, Assembly: "GRCh38"}
	checkContents(t, request, map[string]string{"chr,pos,ref,alt\n15,48500000,C,T\n7,117550000,A,G": "FBN1|CFTR"})
	for file, window := range map[string]int{sample(t, "cnv-table.tsv"): 0, "SNP,CHR,BP,A1,A2,P\nrs1,15,48500000,C,T,1e-9\nrs2,7,117550000,A,G,1e-8": api.LeadWindow} {
		got, err := intake.Reader{Names: humanIndex()}.Read(t.Context(), request, strings.NewReader(file))
		if err != nil || len(got.Regions) != 2 || got.Candidates != nil || got.Set.Window != window {
			t.Errorf("%q gives %+v, %v", file, got, err)
		}
	}
}

func checkRegions(t *testing.T, want string, files ...string) {
	t.Helper()
	for _, file := range files {
		got, err := intake.Reader{Names: humanIndex()}.Read(t.Context(), asRegions, strings.NewReader(file))
		if err != nil || strings.Join(got.Regions, "|") != want {
			t.Errorf("%q gives %s, %v; want %s", file, contents(got), err, want)
		}
	}
}

func TestAssemblyCountsWhereverTheTextStatesIt(t *testing.T) {
	const span = "chr22:18916842-21465659"
	checkRegions(t, span+" (GRCh37)",
		span+" (hg19, 2.5 Mb)", span+" del hg19", span+" (build 37)", "hg19\n"+span, "# hg19\n"+span, span+"\nBuild: GRCh37", "GRCh37/hg19 22q11.21("+span+")x1",
		"Region (hg19)\tType\n"+span+"\tloss", "Region\tBuild\n"+span+"\thg19", "Type,Chr,Start,End,Genome version\nloss,22,18916842,21465659,37",
		"chr22\t18916841\t21465659\thg19", "Type,Chr,Start,End\nloss,22,18916842,21465659\nCoordinates are on hg19",
		"chr,start_hg19,start_hg38,end_hg38,end_hg19\n22,18916842,18929329,21111370,21465659",
		"Type\tChromosome\tSize (kbp)\tMicroarray Nomenclature\nLoss\t22\t2548\tarr[hg19] 22q11.21(18,916,842-21,465,659)x1")
	// The command leaves the names as they are, and the ranking reads them again.
	checkContents(t, asRegions, map[string]string{"# hg19\n" + span: "regions=" + span + " (GRCh37)"})
	checkRefusals(t, asRegions, api.BadInput, map[string]string{"hg19\n" + span + "\nhg38\nchr1:5-9": "names two assemblies", span + " (hg17)": "NCBI35"})
}

func TestIntervalWinsOverItsBand(t *testing.T) {
	const span = "chr22:18916842-21465659"
	checkRegions(t, span+" (GRCh38)",
		"22q11.21 ("+span+")", "22q11.21 "+span, "chr22:18916842 to 21465659", "chr22:18916842_21465659", "chr22:18_916_842-21_465_659",
		"Cytoband\tLocation\n22q11.21\t"+span, "Chr\tCytoband\tLocation\n22\t22q11.21\t18916842-21465659", "Type,Cytoband,Start,End\nloss,22q11.21,18916842,21465659",
		"Chromosome,Cytoband Start,Size (kbp),Min,Max\n22,q11.21,2548,18916842,21465659", "Chr,Start probe,End probe,Start position,End position\n22,101,190,18916842,21465659",
		"ID,SV_chrom,SV_start,SV_end\na,22,18916842,21465659", "Type,Chr,From (kbp),To (kbp)\nloss,Chr 22,18916.842,21465.659")
	checkRegions(t, "6p22|2q31", "Locus,Markers\n6p22,12000\n2q31,15000")
	checkRegions(t, "5p15.2-p13|7q11.23", "46,XY,del(5)(p15.2p13),dup(7)(q11.23)", "del(5)(p15.2p13), dup(7)(q11.23)")
	checkRefusals(t, asRegions, api.BadInput, map[string]string{
		"chr22:18916842,21465659":             `"21465659" apart from its region`,
		"chr22\tq11.21\nchr15\tq21.1":         `"q11.21" apart from its region`,
		"chromosome 22, band q11.21":          "apart from its region",
		"Chr,Start,Size\n22,18916842,2548000": "add a column of its end",
		"chrom1,start1,end1,chrom2,start2,end2\nchr15,48500000,48500100,chr7,117550000,117550100": "two places on each row",
	})
	checkRefusals(t, asRegions, api.NeedsColumn, map[string]string{"Locus,Von,Bis\n22q11.21,18916842,21465659": `positions in "Von", "Bis"`})
	saved.CheckNote(t, mustRead(t, asRegions, "Sample,Chr,Start,End\nP1,22,5,9\nP2,15,5,9").Notes, `all the patients in the column "Sample"`)
}

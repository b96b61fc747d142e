package cli

import (
	"fmt"
	"slices"
	"testing"

	"phenoweave/core/api"
)

// daughter gives the flags of a girl's trio with one variant, and the calls of child, father and mother.
// A variant in POLG keeps the ranking from being empty.
func daughter(t *testing.T, place, consequence, gene, calls string) []string {
	const vcf = "##fileformat=VCFv4.2\n##reference=GRCh38\n" +
		"##INFO=<ID=CSQ,Number=.,Type=String,Description=\"Format: Allele|Consequence|SYMBOL|gnomADe_AF\">\n" +
		"#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tchild\tfather\tmother\n" +
		"%s\t.\tC\tT\t99\tPASS\tCSQ=T|%s|%s|\tGT\t%s\n" +
		"chr15\t89323487\t.\tC\tT\t99\tPASS\tCSQ=T|missense_variant|POLG|0.0001\tGT\t0/1\t0/0\t0/1\n"
	return []string{
		"--candidates", saved(t, "trio.vcf", fmt.Sprintf(vcf, place, consequence, gene, calls)),
		"--ped", saved(t, "trio.ped", "F child father mother 2 2\nF father 0 0 1 1\nF mother 0 0 2 1\n"),
	}
}

const deNovo, paternal, maternal = "0/1\t0/0\t0/0", "0/1\t0/1\t0/0", "0/1\t0/0\t0/1"

func scoreIn(t *testing.T, gene, signs string, flags []string, more ...string) float64 {
	t.Helper()
	ranking := rankWith(t, slices.Concat([]string{"--hpo", signs}, flags, more)...)
	at := slices.Index(rankedSymbols(ranking), gene)
	if at < 0 {
		t.Fatalf("%s is not ranked with %q", gene, more)
	}
	return ranking.Rows[at].Score
}

func TestImprintingSexLimitsAndRNAGenesCount(t *testing.T) {
	const angelman = "seizure; inappropriate laughter; ataxia"
	ube3a := func(calls string) float64 {
		return scoreIn(t, "UBE3A", angelman, daughter(t, "chr15\t25370000", "stop_gained", "UBE3A", calls))
	}
	if fromFather, fromMother := ube3a(paternal), ube3a(maternal); fromMother < 20*fromFather {
		t.Errorf("UBE3A scores %v from the father, and %v from the mother", fromFather, fromMother)
	}
	scoreIn(t, "PCDH19", "seizure", daughter(t, "chrX\t100407000", "stop_gained", "PCDH19", "0/1\t1/1\t0/0"), "--inheritance", "x-linked")
	scoreIn(t, "RNU2-2", "seizure", daughter(t, "chr11\t62841806", "non_coding_transcript_exon_variant", "RNU2-2", deNovo))
}

func TestAStopIsSetAgainstTheMechanismOfTheDataOrOfTheUsersLinks(t *testing.T) {
	const achondroplasia = "rhizomelia; macrocephaly; frontal bossing; trident hand"
	stop := daughter(t, "chr4\t1801500", "stop_gained", "FGFR3", deNovo)
	links := saved(t, "ours.csv", "gene,disease,mechanism\nFGFR3,OMIM:100800,loss of function\n")
	if usual, ours := scoreIn(t, "FGFR3", achondroplasia, stop), scoreIn(t, "FGFR3", achondroplasia, stop, "--links", links); ours < 4*usual {
		t.Errorf("a stop scores %v, and %v where the user's links say loss of function", usual, ours)
	}
}

func TestDiseasesKeepToAPanelWithAVCF(t *testing.T) {
	flags := daughter(t, "chr4\t1801500", "missense_variant", "FGFR3", deNovo)
	d := decoded[api.Differential](t, slices.Concat(
		[]string{"diseases", "--hpo", "rhizomelia", "--candidates", "POLG,COMP", "--top", "0", "--format", "json"}, flags)...)
	for _, row := range d.Rows {
		if !slices.Contains(row.Genes, "POLG") && !slices.Contains(row.Genes, "COMP") {
			t.Errorf("%s is off the panel", row.Name)
		}
	}
	if !slices.ContainsFunc(d.Rows, func(row api.DiseaseRow) bool { return row.Genotype != "" }) {
		t.Error("the variants do not count")
	}
}

func TestLinksNameWhatTheyLeaveOutAndWhoseTheyAre(t *testing.T) {
	links := saved(t, "ours.tsv", "A1BG\tOMIM:154700\nNOTAGENE\tOMIM:154700\n")
	out, notes := succeed(t, "diseases", "--hpo", "HP:0001083,HP:0001166,HP:0002616", "--links", links, "--top", "1", "--format", "tsv")
	checkMentions(t, out, "A1BG;FBN1", "A1BG: from your links, ours.tsv")
	checkMentions(t, notes, `"NOTAGENE OMIM:154700" (line 2)`)
}

func TestASavedCaseAsksForItsLinks(t *testing.T) {
	links := saved(t, "ours.tsv", "A1BG\tOMIM:154700\n")
	text, _ := succeed(t, "rank", "--hpo", "HP:0001083", "--links", links, "--format", "case")
	_, _, err := run(t, "rank", "--case", saved(t, "case.json", text))
	checkMentions(t, fmt.Sprint(err), "add that file again (use --links)")
}

package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestPhenopacketRanksByItsPhenotypesAlone(t *testing.T) {
	features := `{"type": {"id": "HP:0001250"}, "excluded": true}`
	for id := range strings.SplitSeq(marfanTerms, ",") {
		features += fmt.Sprintf(`, {"type": {"id": %q}}`, id)
	}
	packet := saved(t, "p.json", `{"diseases": [{"term": {"id": "OMIM:219700"}}], "phenotypicFeatures": [`+features+`]}`)
	got, want := rankWith(t, "--phenopacket", packet), rankWith(t, "--hpo", marfanTerms, "--excluded", "Seizure")
	if fmt.Sprint(got.Rows) != fmt.Sprint(want.Rows) || len(got.Seeds) > 0 || !slices.Contains(rankedSymbols(got), "FBN1") {
		t.Errorf("ranked %v, want %v with FBN1", rankedSymbols(got), rankedSymbols(want))
	}
	checkFailure(t, "use --hpo", "rank", "--phenopacket", saved(t, "terms.txt", marfanTerms))
}

func TestCandidatesAndRegionsChooseWhatIsRanked(t *testing.T) {
	bed := saved(t, "panel.bed", "chr15\t48500000\t48500100\nchr7\t117550000\t117550100\n")
	table := saved(t, "pairs.csv", "bait,prey,p\nFBN1,TP53,0.1\nMET,CAT,0.2\n")
	checkCandidates(t, "CFTR FBN1", "--region", bed, "--assembly", "GRCh38")
	checkCandidates(t, "FBN1", "--region", bed, "--assembly", "GRCh38", "--candidates", "FBN1,TP53")
	checkCandidates(t, "FBN1", "--region", "15q21.1", "--candidates", "FBN1,TP53")
	checkCandidates(t, "FBN1 TP53", "--candidates", "TP53,6p99,chr15:48,500,000-48,500,100", "--assembly", "hg38")
	checkCandidates(t, "CAT HTT TP53", "--candidates", table, "--column", "prey", "--candidates", "HTT")
	checkCandidates(t, "FAAP24", "--candidates", "FAAP24,FANCA", "--novel")
	checkFailure(t, "(use --column)", "rank", "--genes", "FBN1", "--candidates", table)
}

func TestVCFAsCandidates(t *testing.T) {
	vcf := saved(t, "duo.vcf", strings.ReplaceAll("##fileformat=VCFv4.2\n#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT mother child\n"+
		"15 9 . C T . PASS ANN=T|stop_gained|HIGH|FBN1| GT 0/0 0/1\n7 9 . C T . LowQual ANN=T|stop_gained|HIGH|CFTR| GT 0/1 1/1\n", " ", "\t"))
	query := []string{"rank", "--hpo", marfanTerms, "--candidates", vcf}
	stdout, stderr := succeed(t, append(query, "--sample", "child")...)
	checkMentions(t, stdout, "Candidates: 1 of 1", "15:9 C>T heterozygous stop_gained", "Marfan syndrome (+", "Marfan syndrome (Autosomal dominant)")
	checkMentions(t, stderr, "Variants: 2", "Passed the caller's filters: 1.")
	checkCandidates(t, "CFTR", "--candidates", vcf, "--sample", "mother", "--skip-filter", "pass")
	checkFailure(t, "(use --sample)", query...)
	checkFailure(t, "(use --skip-filter", append(query, "--sample", "mother")...)
}

func TestOwnNetworkRanksAloneAndKeepsItsFolderOutOfExports(t *testing.T) {
	network := saved(t, "mine.sif", "FBN1 pp CFTR\n")
	stdout, _ := succeed(t, "rank", "--genes", "FBN1", "--method", "vs", "--network", network, "--top", "2", "--format", "tsv")
	if rows := delimitedRows(t, stdout, '\t'); rows[1][1] != "CFTR" || rows[2][4] != "unconnected" || strings.Contains(stdout, filepath.Dir(network)) {
		t.Errorf("got %q", rows)
	}
}

func TestWorkbookAsCandidates(t *testing.T) {
	const book = "testdata/dated.xlsx"
	checkCandidates(t, "FBN1 MET", "--candidates", book)
	_, stderr := succeed(t, "rank", "--genes", book)
	checkMentions(t, stderr, "2 of 3 used", "spreadsheet", "SEPTIN9")
	checkCandidates(t, "FBN1 TP53", "--candidates", "testdata/entrez.xlsx")
}

package cli

import (
	"fmt"
	"strings"
	"testing"

	"phenoweave/core/api"
)

func TestPerRegionRanksEachLeadPositionsWindow(t *testing.T) {
	// These lie 100 kb or so from TGFBR2 and TGFBR1.
	args := []string{"rank", "--genes", "FBN1,SMAD3,TGFB2", "--region", saved(t, "leads.txt", "chr3:30500000\nchr9:99000000\n"), "--assembly", "GRCh38", "--per-region"}
	loci := decoded[api.Loci](t, args...).Loci
	if len(loci) != 2 || loci[0].End-loci[0].Start != 2*api.LeadWindow || loci[0].Genes[0].Symbol != "TGFBR2" || loci[1].Genes[0].Symbol != "TGFBR1" {
		t.Fatalf("got %+v", loci)
	}
	if narrow := decoded[api.Loci](t, append(args, "--window", "0")...).Loci; narrow[0].Start != narrow[0].End {
		t.Errorf("a window of 0 gave %+v", narrow[0])
	}
	stdout, _ := succeed(t, append(args, "--window", "250kb", "--top", "1", "--format", "tsv")...)
	if lines := strings.Split(strings.TrimSpace(stdout), "\n"); len(lines) != 3 || !strings.Contains(lines[2], "\t1\tTGFBR1\t") {
		t.Errorf("got %q", stdout)
	}
	stdout, _ = succeed(t, args...)
	checkMentions(t, stdout, "3p24.1", "nearest gene", "TGFBR2")
	checkFailure(t, "no locus", "rank", "--genes", "FBN1", "--per-region")
}

func TestPerRegionNeedsNoOtherQuery(t *testing.T) {
	// These lie at genes for LDL cholesterol, and the first in a neighbour of LDLRAP1.
	leads := saved(t, "leads.txt", "chr1:25490000\nchr1:55040000\nchr2:21040000\nchr19:11100000\n")
	args := []string{"rank", "--region", leads, "--assembly", "GRCh38", "--per-region"}
	locus := decoded[api.Loci](t, args...).Loci[0]
	if best := locus.Genes[0]; locus.Nearest == "LDLRAP1" || best.Symbol != "LDLRAP1" || len(best.Support) == 0 {
		t.Errorf("got %+v", locus)
	}
	stdout, stderr := succeed(t, args...)
	checkMentions(t, stdout, "For LDLRAP1: ", "LDLR in 19p13.2 (11.1 Mb)")
	checkMentions(t, stderr, "ranked from the others")
}

func TestOneLocusTooManyIsRefusedWithTheLimit(t *testing.T) {
	var bed, study strings.Builder
	study.WriteString("SNP\tCHR\tBP\tP\n")
	for i := range api.MaxRegions + 1 {
		chromosome, position := 1+i%20, 1_000_000+i/20*2_000_000
		fmt.Fprintf(&bed, "chr%d\t%d\t%d\n", chromosome, position, position+50_000)
		fmt.Fprintf(&study, "rs%d\t%d\t%d\t1e-12\n", i+1, chromosome, position)
	}
	for _, file := range []string{saved(t, "loci.bed", bed.String()), saved(t, "leads.tsv", study.String())} {
		for _, more := range [][]string{nil, {"--window", "100kb"}, {"--window", "100kb", "--genes", "LDLR"}} {
			checkFailure(t, "more than 500", append([]string{"rank", "--region", file, "--assembly", "GRCh38", "--per-region"}, more...)...)
		}
	}
}

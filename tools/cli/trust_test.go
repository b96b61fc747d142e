package cli

import (
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
)

const bbsGenes = "BBS1,BBS2,BBS4,BBS5,BBS7,BBS9,TTC8,ARL6"

func TestTrustNamesTheGeneThatDoesNotBelong(t *testing.T) {
	trust := decoded[api.Trust](t, "trust", "--genes", bbsGenes+",GALT")
	if trust.P > 0.01 || !slices.Equal(trust.Outliers, []string{"GALT"}) {
		t.Errorf("p %v, outliers %v", trust.P, trust.Outliers)
	}
	stdout, stderr := succeed(t, "trust", "--genes", bbsGenes+",GALT,NOSUCHGENE")
	checkMentions(t, stdout, "Far better than chance", "0 of 999", "does not fit")
	checkMentions(t, stderr, "NOSUCHGENE")
	checkFailure(t, "more known genes", "trust", "--genes", "BBS1")
}

func TestTrustTakesABatch(t *testing.T) {
	stdout, _ := succeed(t, "trust", "--batch", saved(t, "sets.tsv", "id\tgenes\ncilium\t"+bbsGenes+"\nmixed\tGALT,FBN1,HBB\n"))
	if lines := strings.Split(strings.TrimSpace(stdout), "\n"); len(lines) != 12 || !strings.HasSuffix(lines[1], "\t0.001\t1") {
		t.Errorf("got %q", stdout)
	}
}

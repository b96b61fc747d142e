package main

import (
	"strings"
	"testing"
)

func TestDrawsArePythons(t *testing.T) {
	d := newDraws()
	if share, first, second := d.share(), d.below(1000), d.below(1000); share != 0.13436424411240122 || first != 867 || second != 821 {
		t.Errorf("got %v, %d and %d", share, first, second)
	}
}

func TestAnAlleleBorrowsFromAWellCoveredRecord(t *testing.T) {
	exome := []record{
		strings.Fields("chr1 5 . A G 11 . . GT:DP 0/1:30 0/0:9 0/1:30"),
		strings.Fields("chr1 6 . A G 22 . . GT:DP 0/1:31 0/1:32 1/1:33"),
		strings.Fields("chr1 7 . A G 33 . . GT:DP 1/1:30 0/1:30 0/1:30"),
	}
	added := spike([]*patient{{alleles: []string{"2-9-C-T"}, isHomozygous: true}}, exome)
	if got := strings.Join(added[0], " "); got != "chr2 9 rs0 C T 22 . . GT:DP 1/1:31 0/1:32 0/1:33" {
		t.Errorf("got %s", got)
	}
}

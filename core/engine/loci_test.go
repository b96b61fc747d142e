package engine_test

import (
	"math"
	"slices"
	"testing"

	"phenoweave/core/api"
)

func TestEachLocusRanksAsItDoesAlone(t *testing.T) {
	e := open(t)
	query := api.Query{Diseases: words("OMIM:100001"), Regions: words("chr2:3200-7200 chr1:1-9000 chr2:7000-20000"), Assembly: "GRCh38"}
	loci := must(e.Loci(t.Context(), api.LociRequest{Query: query}))
	genome := rank(t, e, api.Query{Diseases: query.Diseases}).Rows
	if len(loci.Loci) != 3 || loci.Among != len(genome) {
		t.Fatalf("got %+v", loci)
	}
	for i, locus := range loci.Loci {
		alone := query
		alone.Regions = query.Regions[i : i+1]
		rows := rank(t, e, alone).Rows
		if len(rows) != locus.Ranked || len(rows) != len(locus.Genes) {
			t.Fatalf("%s has %d genes, and %d alone", locus.ID, len(locus.Genes), len(rows))
		}
		for k, gene := range locus.Genes {
			overall := genome[slices.IndexFunc(genome, func(row api.Row) bool { return row.Symbol == gene.Symbol })]
			if gene.Symbol != rows[k].Symbol || gene.Rank != rows[k].Rank || gene.GenomeRank != overall.Rank || math.Abs(gene.Chance-rows[k].Chance) > 1e-3 {
				t.Errorf("%s: got %+v, and alone %+v", locus.ID, gene, rows[k])
			}
		}
	}
}

func TestALeadPositionGivesDistancesAndKnownGenesComeFirst(t *testing.T) {
	query := api.Query{Diseases: words("OMIM:100001"), Regions: words("chr2:3900 2:3,900 chr3:900000 nowhere"), Assembly: "GRCh38", Window: 1500}
	loci := must(open(t).Loci(t.Context(), api.LociRequest{Query: query, Top: 1})).Loci
	if len(loci) != 2 || len(loci[1].Genes) != 0 {
		t.Fatalf("want the repeat and the bad region dropped, and the empty one kept: got %+v", loci)
	}
	locus := loci[0]
	if locus.Lead != 3900 || locus.Start != 2400 || locus.Nearest != "M1G4" || locus.Ranked != 3 || len(locus.Genes) != 2 || len(locus.Others) != 2 {
		t.Fatalf("got %+v", locus)
	}
	if known := locus.Genes[0]; known.Symbol != "M1G2" || known.Rank != 0 || known.Distance != 1400 || locus.HasChances || locus.Genes[1].Rank != 1 {
		t.Errorf("got %+v", locus.Genes)
	}
}

func TestLociNeedARegion(t *testing.T) {
	_, err := open(t).Loci(t.Context(), api.LociRequest{Query: api.Query{Genes: words("M0G0")}})
	expectError(t, err, api.BadInput, "no locus")
}

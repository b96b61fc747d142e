package engine_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/engine"
	"phenoweave/core/sparse"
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

func TestTooManyLociAreRefusedWithTheLimit(t *testing.T) {
	for _, regions := range []string{"", "chr1:1-9000"} {
		query := api.Query{Genes: words("M0G0"), Regions: words(regions), RegionGenes: words("M1G2"), Assembly: "GRCh38"}
		_, err := open(t).Loci(t.Context(), api.LociRequest{Query: query})
		expectError(t, err, api.TooLarge, "more than 500 loci")
	}
}

func lociOf(t *testing.T, e *engine.Engine, regions string) api.Loci {
	t.Helper()
	return must(e.Loci(t.Context(), api.LociRequest{Query: leads(regions)}))
}

func leads(regions string) api.Query {
	return api.Query{Regions: words(regions), Assembly: "GRCh38", Window: 2000}
}

// scattered has ten genes on each of five chromosomes: CcGg starts at 1000·g + 1 on chromosome c.
// The genes G5 of chromosomes 1 to 3 are a pathway, and the rest form a ring on each chromosome.
func scattered(t *testing.T) *engine.Engine {
	c := &catalog.Catalog{Assembly: "GRCh38"}
	edges := []sparse.Edge{{A: 5, B: 15, Weight: 3}, {A: 5, B: 25, Weight: 1}, {A: 15, B: 25, Weight: 1}}
	for gene := range 50 {
		place := catalog.Locus{Chromosome: fmt.Sprint(gene/10 + 1), Start: gene%10*1000 + 1, End: gene%10*1000 + 500}
		symbol := fmt.Sprintf("C%dG%d", gene/10+1, gene%10)
		c.Genes = append(c.Genes, catalog.Gene{Entrez: gene + 1, Symbol: symbol, Loci: []catalog.Locus{place}})
		edges = append(edges, sparse.Edge{A: uint16(gene), B: uint16(gene/10*10 + (gene+1)%10), Weight: 1})
	}
	contents := &dataset.Contents{Catalog: c, GeneNetwork: sparse.FromEdges(50, edges), DiseaseNetwork: sparse.Empty(0)}
	return must(engine.Open(t.Context(), contents.Source()))
}

func TestLociAloneAreRankedFromEachOtherAndNameTheirSupport(t *testing.T) {
	e, regions := scattered(t), "chr1:4200 chr2:5200 chr3:5200 chr4:5200"
	locus := lociOf(t, e, regions).Loci[0]
	best := locus.Genes[0]
	if locus.Nearest != "C1G4" || best.Symbol != "C1G5" || len(best.Support) != 2 {
		t.Fatalf("got %+v", locus)
	}
	if first := best.Support[0]; first.Gene != "C2G5" || first.Locus != "2 (0.0 Mb)" || first.Share < 0.5 {
		t.Errorf("got %+v", best.Support)
	}
	var total float64
	for _, gene := range locus.Genes {
		total += gene.Chance
	}
	x := must(e.Explain(t.Context(), api.ExplainRequest{Query: leads(regions), Gene: "C1G5"}))
	if math.Abs(total-1) > 1e-5 || x.Gene.Chance != best.Chance || x.Parts[0].Label != "C2G5 in 2 (0.0 Mb)" {
		t.Errorf("the chances sum to %v, and the explanation is %+v", total, x)
	}
	if math.Abs(x.Parts[0].Share-best.Support[0].Share) > 1e-3 || !strings.Contains(x.Terms[1].Detail, "C3G5 in 3") {
		t.Errorf("got %+v and %+v", x.Parts, x.Terms)
	}
}

func TestALocusHearsNothingFromItselfOrOneThatOverlapsIt(t *testing.T) {
	e := scattered(t)
	for without, with := range map[string]string{
		"chr1:4200 chr2:5200": "chr1:4200 chr2:5200 chr1:4300 chr1:7200",
		// These windows do not meet, but both hold C1G6.
		"chr1:4100 chr2:5200": "chr1:4100 chr2:5200 chr1:8400",
		"chr1:4200":           "chr1:4200 chr1:5200",
	} {
		if a, b := lociOf(t, e, without).Loci[0], lociOf(t, e, with).Loci[0]; !reflect.DeepEqual(a, b) {
			t.Errorf("%s gives %+v, and %s gives %+v", without, a.Genes, with, b.Genes)
		}
	}
}

func TestOneSignalCountsOnceAndOrderNotAtAll(t *testing.T) {
	e := scattered(t)
	once, often := lociOf(t, e, "chr1:4200 chr2:5200 chr4:5200"), lociOf(t, e, "chr4:5200 chr4:5300 chr4:5100 chr2:5200 chr1:4200")
	if !reflect.DeepEqual(once.Loci[0], often.Loci[4]) {
		t.Errorf("got %+v and %+v", once.Loci[0], often.Loci[4])
	}
}

func TestOneLeadIsRankedByDistanceAndSaysSo(t *testing.T) {
	result := lociOf(t, scattered(t), "chr1:4200")
	genes := result.Loci[0].Genes
	isNearerFirst := slices.IsSortedFunc(genes, func(a, b api.LocusGene) int { return a.Distance - b.Distance })
	if len(genes) != 5 || !isNearerFirst || genes[0].GenomeRank != 0 || !strings.Contains(result.Notes[0], "distance alone") {
		t.Errorf("got %+v", result)
	}
}

func TestDistanceCountsInTheDefaultMethodOnly(t *testing.T) {
	e := scattered(t)
	for method, want := range map[api.Method]bool{api.RWRB: true, api.PRP: false} {
		// The ring puts these two equally close to the pathway.
		query := leads("chr1:6200")
		query.Genes, query.Method, query.Window = words("C2G5"), method, 3000
		genes := must(e.Loci(t.Context(), api.LociRequest{Query: query})).Loci[0].Genes
		rankOf := func(symbol string) int {
			return genes[slices.IndexFunc(genes, func(gene api.LocusGene) bool { return gene.Symbol == symbol })].Rank
		}
		if (rankOf("C1G6") < rankOf("C1G4")) != want {
			t.Errorf("%s: got %+v", method, genes)
		}
	}
}

func TestAnExplanationAgreesWithTheLocusOfAQuery(t *testing.T) {
	e, query := scattered(t), leads("chr1:6200 chr3:4200")
	query.Genes = words("C2G5")
	notes := func(gene string) string {
		return strings.Join(must(e.Explain(t.Context(), api.ExplainRequest{Query: query, Gene: gene})).Notes, " ")
	}
	for _, locus := range must(e.Loci(t.Context(), api.LociRequest{Query: query})).Loci {
		for _, gene := range locus.Genes {
			standing := fmt.Sprintf("ranks %d of %d, with a chance of %s.", gene.Rank, locus.Ranked, gene.ChanceText)
			got := notes(gene.Symbol)
			if !strings.Contains(got, standing) || !strings.Contains(got, "the lead of "+locus.Label) {
				t.Errorf("%s %s Got %q", gene.Symbol, standing, got)
			}
		}
	}
	if near, far := notes("C1G6"), notes("C1G8"); !strings.Contains(near, "odds are ×") || !strings.Contains(far, "odds are ÷") {
		t.Errorf("got %q and %q", near, far)
	}
	outside := notes("C5G5")
	query.Method = api.PRP
	if got := outside + notes("C1G6"); strings.Contains(got, "its locus") {
		t.Errorf("a gene outside the loci, or a method with no distance: got %q", got)
	}
}

func TestLociWithNothingToGoByAreRefused(t *testing.T) {
	byVS, mistyped := leads("chr1:4200 chr2:5200"), leads("chr1:4200 chr2:5200")
	byVS.Method, mistyped.Unread = api.VS, []api.Unread{{Field: api.GenesField, Text: "C9G9"}}
	for _, c := range []struct {
		query api.Query
		cause string
	}{
		{leads("chr1:1-5000"), "nothing to start from"},
		{leads("chr1:1-5000 chr1:4000-9000"), "nothing to start from"},
		{mistyped, "nothing to start from"},
		{leads("chr1:900000 chr2:900000"), "hold no gene"},
		{byVS, "needs at least one known gene"},
	} {
		_, err := scattered(t).Loci(t.Context(), api.LociRequest{Query: c.query})
		expectError(t, err, api.BadInput, c.cause)
	}
}

package calibration

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/engine"
)

// randomLeads are spread evenly over the autosomes or, as real leads mostly are, within 50 kb of a gene's start.
func randomLeads(random *rand.Rand, c *catalog.Catalog, count int, nearGenes bool) api.Query {
	const longestChromosome = 250_000_000
	ends := map[string]int{}
	var places []catalog.Locus
	for _, gene := range c.Genes {
		for _, place := range gene.Loci {
			places, ends[place.Chromosome] = append(places, place), max(ends[place.Chromosome], place.End)
		}
	}
	query := api.Query{Assembly: c.Assembly, Window: api.LeadWindow}
	for len(query.Regions) < count {
		chromosome, position := fmt.Sprint(1+random.IntN(22)), 1+random.IntN(longestChromosome)
		if nearGenes {
			place := places[random.IntN(len(places))]
			chromosome, position = place.Chromosome, max(1, place.Start-50_000+random.IntN(100_000))
		}
		if position <= ends[chromosome] {
			query.Regions = append(query.Regions, fmt.Sprintf("chr%s:%d", chromosome, position))
		}
	}
	return query
}

func countSure(t *testing.T, e *engine.Engine, query api.Query) (sure int) {
	result, err := e.Loci(t.Context(), api.LociRequest{Query: query, Top: 1})
	if err != nil && api.AsError(err).Code != api.BadInput {
		t.Fatal(err)
	}
	for _, locus := range result.Loci {
		if len(locus.Genes) > 0 && locus.Genes[0].Chance > 0.9 {
			sure++
		}
	}
	return sure
}

func TestRandomLeadsGiveNoMoreCertaintyThanDistanceDoes(t *testing.T) {
	e := must(engine.Open(t.Context(), open(t)))
	for _, nearGenes := range []bool{false, true} {
		random := rand.New(rand.NewPCG(4, 4))
		var leads, together, withGenes, alone int
		for study := range *sets / 4 {
			query := randomLeads(random, e.Catalog(), []int{5, 10, 20, 50}[study%4], nearGenes)
			leads, together = leads+len(query.Regions), together+countSure(t, e, query)
			query.Genes = strings.Fields("LDLR APOB PCSK9 LPL CETP ABCA1")
			withGenes += countSure(t, e, query)
			for _, lead := range query.Regions {
				alone += countSure(t, e, api.Query{Regions: []string{lead}, Assembly: query.Assembly, Window: query.Window})
			}
		}
		t.Logf("near genes %v: of %d leads, a gene gets over 90%% in %d from the leads, %d from known genes and %d by distance",
			nearGenes, leads, together, withGenes, alone)
		if max(together, withGenes) > alone {
			t.Errorf("near genes %v: the network makes random leads surer", nearGenes)
		}
	}
}

func BenchmarkLoci(b *testing.B) {
	e, random := must(engine.Open(b.Context(), open(b))), rand.New(rand.NewPCG(5, 5))
	must(e.Loci(b.Context(), api.LociRequest{Query: randomLeads(random, e.Catalog(), 5, true)}))
	for _, count := range []int{50, 500} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			// The engine keeps its last two answers.
			var queries [3]api.Query
			for i := range queries {
				queries[i] = randomLeads(random, e.Catalog(), count, true)
			}
			for i := 0; b.Loop(); i++ {
				must(e.Loci(b.Context(), api.LociRequest{Query: queries[i%len(queries)], Top: 3}))
			}
		})
	}
}

package calibration

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/engine"
	"phenoweave/core/geneset"
)

var (
	bundleDir = flag.String("bundle", "", "use the bundle in `DIR`, not the built-in one")
	sets      = flag.Int("sets", 200, "draw `N` random sets of each kind")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB) *bundle.Bundle {
	files := human.Files()
	if *bundleDir != "" {
		files = os.DirFS(*bundleDir)
	}
	return must(bundle.Open(t.Context(), bundle.FromFS(files)))
}

func nullOf(t *testing.T, source dataset.Source) (*catalog.Catalog, *geneset.Null) {
	c := must(source.BriefCatalog(t.Context()))
	return c, geneset.NewNull(c, must(source.GeneNetwork(t.Context())))
}

type pool struct {
	name  string
	genes []int32
}

func pools(c *catalog.Catalog) []pool {
	var all, linked []int32
	for gene, diseases := range c.DiseasesByGene() {
		if all = append(all, int32(gene)); len(diseases) > 0 {
			linked = append(linked, int32(gene))
		}
	}
	famous := slices.SortedStableFunc(slices.Values(all), func(a, b int32) int { return cmp.Compare(c.Genes[b].Papers, c.Genes[a].Papers) })
	return []pool{{"disease genes", linked}, {"the 1,000 genes with most papers", famous[:1000]}, {"any genes", all}}
}

func draw(random *rand.Rand, pool []int32, size int) []int32 {
	genes := make([]int32, size)
	for i, at := range random.Perm(len(pool))[:size] {
		genes[i] = pool[at]
	}
	slices.Sort(genes)
	return genes
}

func symbols(c *catalog.Catalog, genes []int32) (list []string) {
	for _, gene := range genes {
		list = append(list, c.Genes[gene].Symbol)
	}
	return list
}

func TestOneRandomSetInTwentyPasses(t *testing.T) {
	c, null := nullOf(t, open(t))
	sizes := []int{15, 2, 15, 5, 15, 30, 15, 10, 15, 150}
	for _, pool := range pools(c) {
		random, passed, bySize := rand.New(rand.NewPCG(1, 1)), 0, map[int]int{}
		for set := range *sets {
			size := sizes[set%len(sizes)]
			if must(null.Test(t.Context(), draw(random, pool.genes, size))).P() < 0.05 {
				passed++
				bySize[size]++
			}
		}
		t.Logf("%s: %d of %d pass; by size, %v", pool.name, passed, *sets, bySize)
		if share := float64(passed) / float64(*sets); share < 0.02 || share > 0.09 {
			t.Errorf("%s: %.1f%% pass", pool.name, 100*share)
		}
	}
}

func middlingPathways(t *testing.T, source dataset.Source) []dataset.GeneSet {
	pathways, err := dataset.Pathways.Load(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(pathways, func(p dataset.GeneSet) bool { return len(p.Genes) < 10 || len(p.Genes) > 30 })
}

func TestNinePathwaysInTenPass(t *testing.T) {
	source := open(t)
	_, null := nullOf(t, source)
	pathways, passed := middlingPathways(t, source), 0
	for _, pathway := range pathways {
		if must(null.Test(t.Context(), pathway.Genes)).P() < 0.05 {
			passed++
		}
	}
	t.Logf("Reactome pathways of 10 to 30 genes: %d of %d pass", passed, len(pathways))
	if len(pathways) < 100 || 10*passed < 9*len(pathways) {
		t.Errorf("%d of %d pass", passed, len(pathways))
	}
}

func BenchmarkTrustOf500Genes(b *testing.B) {
	e := must(engine.Open(b.Context(), open(b)))
	genes := symbols(e.Catalog(), draw(rand.New(rand.NewPCG(3, 3)), pools(e.Catalog())[0].genes, 500))
	for _, method := range []api.Method{api.RWRB, api.VS} {
		b.Run(string(method), func(b *testing.B) {
			query := api.Query{Genes: genes, Settings: api.Settings{Method: method}}
			must(e.Rank(b.Context(), api.RankRequest{Query: query, View: api.View{Limit: 1}}))
			for b.Loop() {
				must(e.Trust(b.Context(), query))
			}
		})
	}
}

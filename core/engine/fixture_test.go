package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/engine"
	"phenoweave/core/fusion"
	"phenoweave/core/ontology"
	"phenoweave/core/phenotype"
	"phenoweave/core/similarity"
	"phenoweave/core/sparse"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// plain makes an engine of genes A, B, C and so on, with the given edges and nothing else.
func plain(t *testing.T, size int, edges ...sparse.Edge) *engine.Engine {
	c := new(catalog.Catalog)
	for i := range size {
		c.Genes = append(c.Genes, catalog.Gene{Entrez: i + 1, Symbol: string(rune('A' + i))})
	}
	contents := &dataset.Contents{Catalog: c, GeneNetwork: sparse.FromEdges(size, edges), DiseaseNetwork: sparse.Empty(0)}
	contents.Info.Network.Name = "test network"
	return must(engine.Open(t.Context(), contents.Source()))
}

const (
	modules    = 4
	moduleSize = 15
)

func moduleOf(symbol string) string { return strings.Split(symbol, "G")[0] }

// modular has four modules. Module m has the genes MmG0 to MmG14 on chromosome m+1, which share
// papers and domains, and the diseases OMIM:10000m (genes 0 to 2), OMIM:20000m (gene 3) and
// OMIM:30000m (none), which have the terms HP:00010m1 or HP:00010m2, under HP:00010m0.
func modular(t *testing.T) *dataset.Contents {
	random := rand.New(rand.NewPCG(1, 1))
	c := &catalog.Catalog{Assembly: "GRCh38", Terms: ontology.Ontology{{ID: "HP:0000001", Name: "All"}, {ID: "HP:0000118", Name: "Phenotypic abnormality", IsA: []int32{0}}}}
	evidence := new(dataset.Evidence)
	for m := range int32(modules) {
		parent := int32(len(c.Terms))
		for i, above := range []int32{1, parent, parent} {
			c.Terms = append(c.Terms, ontology.Term{ID: fmt.Sprintf("HP:00010%d%d", m, i), Name: fmt.Sprintf("Sign %d.%d", m, i), IsA: []int32{above}})
		}
		for i := range moduleSize {
			c.Genes = append(c.Genes, catalog.Gene{
				Entrez: len(c.Genes) + 1, Symbol: fmt.Sprintf("M%dG%d", m, i), Name: fmt.Sprintf("protein %d", 99-len(c.Genes)),
				Loci: []catalog.Locus{{Chromosome: fmt.Sprint(m + 1), Start: 1000*i + 1, End: 1000*i + 500}},
			})
			papers := []int32{100*m + 1, 100*m + 2 + random.Int32N(4), 100*m + 10 + random.Int32N(4), 1000 + random.Int32N(20)}
			evidence.Papers, evidence.Pfam = append(evidence.Papers, papers), append(evidence.Pfam, []int32{10*m + random.Int32N(3), 10*m + 5})
			evidence.GOTerms = append(evidence.GOTerms, nil)
		}
	}
	for kind, genes := range [][]int32{{0, 1, 2}, {3}, nil} {
		for m := range int32(modules) {
			for _, gene := range genes {
				c.Links = append(c.Links, catalog.Link{Disease: int32(len(c.Diseases)), Gene: m*moduleSize + gene})
			}
			disease := catalog.Disease{ID: fmt.Sprintf("OMIM:%d0000%d", kind+1, m), Name: fmt.Sprintf("Disease %d of module %d", kind+1, m)}
			for _, term := range [][]int32{{1, 2}, {1}, {2}}[kind] {
				disease.Features = append(disease.Features, catalog.Feature{Term: 2 + 3*m + term, Percent: 90})
			}
			c.Diseases = append(c.Diseases, disease)
		}
	}
	contents := &dataset.Contents{Catalog: c, Evidence: evidence, Layers: map[string]*dataset.Layer{}, DiseaseNetwork: must(phenotype.Network(t.Context(), c))}
	var inputs []fusion.Input
	for i, full := range []sparse.Rows{similarity.Jaccard(evidence.Pfam), similarity.Literature(evidence.Papers)} {
		info := api.LayerInfo{Name: []string{"pfam", "lit"}[i], Label: []string{"Domains", "Papers"}[i], Depth: fusion.Depth}
		contents.Layers[info.Name] = must(fusion.Cut(t.Context(), full, c.GeneKeys()))
		inputs = append(inputs, fusion.Input{Info: info, Layer: contents.Layers[info.Name]})
	}
	contents.Info.Layers = fusion.Infos(inputs)
	recipe := fusion.Default(contents.Info.Layers)
	recipe.K, recipe.Neighbours = moduleSize-1, moduleSize-1
	network := must(fusion.Fuse(t.Context(), recipe, inputs, c.GeneKeys()))
	contents.GeneNetwork, contents.Support, contents.Info.Network = network.Matrix, network.Support, network.Info
	return contents
}

func open(t *testing.T) *engine.Engine { return must(engine.Open(t.Context(), modular(t).Source())) }

func rank(t *testing.T, e *engine.Engine, query api.Query) api.Ranking {
	t.Helper()
	ranking, err := e.Rank(t.Context(), api.RankRequest{Query: query})
	if err != nil {
		t.Fatal(err)
	}
	return ranking
}

func symbols(rows []api.Row) (list []string) {
	for _, row := range rows {
		list = append(list, row.Symbol)
	}
	return list
}

func words(text string) []string { return strings.Fields(text) }

func sorted(list []string) []string { return slices.Sorted(slices.Values(list)) }

func expectError(t *testing.T, err error, code api.Code, cause string) {
	t.Helper()
	if err == nil || api.AsError(err).Code != code || !strings.Contains(err.Error(), cause) {
		t.Errorf("got error %v, want %s with %q", err, code, cause)
	}
}

package build

import (
	"context"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/ontology"
	"phenoweave/core/similarity"
	"phenoweave/core/sparse"
	"phenoweave/tools/sources"
)

// assembly is that of the refGene table that both routes to a sources folder give.
const assembly = "GRCh38"

// joined is the sources, joined on genes. Lists are by gene number, each in ascending order.
type joined struct {
	options Options
	paths   paths
	report  *Report
	credits []api.Source

	// known is every gene of gene_info, of which the catalog keeps about a quarter.
	known map[int]*knownGene
	links []link

	catalog     *catalog.Catalog
	byEntrez    map[int]int32
	byAccession map[string][]int32
	// bySymbol knows both HGNC's symbol and NCBI's.
	bySymbol map[string]int32

	goTerms     ontology.Ontology
	annotations [][]int32
	domains     [][]int32
	papers      [][]int32
	hits        []similarity.Hit
	interactome *sparse.Matrix
}

// link is a disease's gene, by their ids.
type link struct {
	disease string
	entrez  int
}

func join(ctx context.Context, options Options) (*joined, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	found, err := options.locate()
	if err != nil {
		return nil, err
	}
	j := &joined{options: options, paths: found, report: &Report{}, catalog: &catalog.Catalog{Assembly: assembly}}
	steps := []func(context.Context) error{
		j.readCredits, j.readGenes, j.readHPOLinks, j.readOwnLinks, j.chooseGenes, j.readPositions, j.readProteins,
		j.readDiseases, j.readAnnotations, j.readPapers, j.readHits, j.readInteractome,
	}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	return j, nil
}

// stream hands each record of a source to visit. An absent source has none.
func stream[Visit any](ctx context.Context, path string, read func(sources.File, Visit) error, visit Visit) error {
	if path == "" {
		return nil
	}
	return sources.Read(ctx, path, func(f sources.File) error { return read(f, visit) })
}

// gene finds the catalog's gene for an id. One that gene_info has and the catalog does not keep is
// no failure to join.
func (j *joined) gene(entrez int, source string) (int32, bool) {
	gene, kept := j.byEntrez[entrez]
	if !kept && j.known[entrez] == nil {
		j.report.miss("Genes in "+source+" that gene_info lacks", entrez)
	}
	return gene, kept
}

func sortEach(lists [][]int32) {
	for i := range lists {
		lists[i] = sources.SortedSet(lists[i])
	}
}

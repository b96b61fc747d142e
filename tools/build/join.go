package build

import (
	"context"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/genome"
	"phenoweave/core/ontology"
	"phenoweave/core/similarity"
	"phenoweave/core/sparse"
	"phenoweave/tools/sources"
)

// joined is the sources, joined on genes. Lists are by gene number, each in ascending order.
type joined struct {
	options Options
	paths   paths
	report  *Report
	credits []api.Source

	// known is every gene of gene_info, of which the catalog keeps about a quarter.
	known map[int]*knownGene
	links []link
	// linkTypes go with links. hpoLinks has all of HPO's, whatever the options.
	linkTypes, hpoLinks map[link]catalog.LinkType

	// contents has the catalog, and the optional parts as they are read.
	contents               *dataset.Contents
	catalog                *catalog.Catalog
	hpo                    *termFinder
	lift                   liftover
	byEntrez               map[int]int32
	byAccession, byEnsembl map[string][]int32
	// bySymbol is what geneNamed reads.
	bySymbol map[string]int32

	// mondoClasses has, by disease, its Mondo id and all above it.
	mondoClasses map[int32][]string

	goTerms              ontology.Ontology
	annotations          [][]int32
	domains              [][]int32
	papers, surveyPapers [][]int32
	hits                 []similarity.Hit
	residues, paralogues []int32
	// interactions are by layer name.
	interactions      map[string]*sparse.Matrix
	interactomeCredit string
	pathways          []dataset.GeneSet

	// constraint has sources.ConstraintMetrics, rates sources.Rates, and expression the TPM in each of tissues.
	// A gene that the source lacks has nil.
	constraint, rates, expression [][]float32
	tissues                       []string
	mouse                         *dataset.MousePhenotypes
	// mouseStudied has the ids of the classes of each gene whose mutant mice have been described.
	mouseStudied map[int32][]string
	// alleles counts ClinVar's, and is nil without it.
	alleles []float32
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
	c := &catalog.Catalog{Assembly: genome.GRCh38, Cytobands: map[string][]catalog.Cytoband{}, Support: map[catalog.Link]catalog.LinkSupport{}}
	j := &joined{
		options: options, paths: found, report: &Report{}, catalog: c, contents: &dataset.Contents{Catalog: c},
		interactions: map[string]*sparse.Matrix{}, mondoClasses: map[int32][]string{},
	}
	steps := []func(context.Context) error{
		j.readCredits, j.readGenes, j.readHPOLinks, j.readOMIMLinks, j.readOwnLinks, j.chooseGenes,
		j.readPositions, j.readProteins, j.readDomainNames,
		j.readDiseases, j.readNosology, j.readClinVar, j.readAnnotations, j.readPapers, j.readHits,
		j.readInteractome, j.readString, j.readPathways, j.readConstraint, j.readExpression, j.readMouse,
	}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	j.correctCauses()
	c.Columns = j.columns()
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

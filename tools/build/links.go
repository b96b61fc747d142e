package build

import (
	"context"
	"maps"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/format/table"
	"phenoweave/core/names"
	"phenoweave/tools/sources"
)

// readHPOLinks joins HPO's two gene files. A link that is called both Mendelian and polygenic is Mendelian.
func (j *joined) readHPOLinks(ctx context.Context) error {
	types := map[link]catalog.LinkType{}
	for _, name := range []string{sources.GeneDiseaseFile, sources.GenePhenotypeFile} {
		err := stream(ctx, j.paths[name], sources.ReadGeneLinks, func(row sources.GeneLink) {
			gene := j.known[row.Entrez]
			if gene == nil {
				j.report.miss("Genes in HPO's links that gene_info lacks", row.Entrez)
				return
			}
			if row.Symbol != "" && !slices.Contains(gene.hpoSymbols, row.Symbol) {
				gene.hpoSymbols = append(gene.hpoSymbols, row.Symbol)
			}
			pair := link{row.Disease, row.Entrez}
			kind := types[pair]
			if row.Association == sources.Mendelian {
				kind = catalog.MendelianLink
			} else if row.Association == sources.Polygenic && kind == catalog.UnknownLink {
				kind = catalog.PolygenicLink
			}
			types[pair] = kind
		})
		if err != nil {
			return err
		}
	}
	j.hpoLinks, j.linkTypes = types, map[link]catalog.LinkType{}
	for pair, kind := range types {
		j.addLink(pair, kind)
	}
	return nil
}

// notGenes are NCBI's types for mapped loci and regions.
var notGenes = []string{"unknown", "other", "biological-region"}

// readOMIMLinks gives their genes to the described diseases that HPO's links lack. It adds none to the
// others, for which NCBI also lists the genes of related entries.
func (j *joined) readOMIMLinks(ctx context.Context) error {
	if j.paths[sources.MIM2GeneFile] == "" {
		return nil
	}
	wanting := map[string]bool{}
	err := stream(ctx, j.paths[sources.PhenotypesFile], sources.ReadPhenotypes, func(row sources.Phenotype) {
		wanting[row.Disease] = true
	})
	if err != nil {
		return err
	}
	for pair := range j.hpoLinks {
		delete(wanting, pair.disease)
	}
	return stream(ctx, j.paths[sources.MIM2GeneFile], sources.ReadMIM2Gene, func(entry sources.MIMEntry) {
		gene := j.known[entry.Entrez]
		if gene == nil || slices.Contains(notGenes, gene.Type) {
			return
		}
		// Diseases of the spliceosome's RNAs are being found faster than OMIM enters them.
		gene.promising = gene.Type == "snRNA"
		if entry.IsGene || !wanting[entry.ID] {
			return
		}
		kind := catalog.UnknownLink
		if entry.IsRisk {
			kind = catalog.PolygenicLink
		}
		j.addLink(link{entry.ID, entry.Entrez}, kind)
	})
}

func (j *joined) addLink(pair link, kind catalog.LinkType) {
	// The gene is kept whatever becomes of its link, so that the options do not change the gene set.
	j.known[pair.entrez].linked = true
	if j.options.Links == "" && j.options.keepsDisease(pair.disease) {
		j.links, j.linkTypes[pair] = append(j.links, pair), kind
	}
}

func (j *joined) readOwnLinks(ctx context.Context) error {
	if j.options.Links == "" {
		return nil
	}
	rows, err := readLinkTable(ctx, j.options.Links)
	if err != nil {
		return err
	}
	var everyGene catalog.Catalog
	for _, entrez := range slices.Sorted(maps.Keys(j.known)) {
		everyGene.Genes = append(everyGene.Genes, j.known[entrez].entry(j.known[entrez].usualSymbol()))
	}
	index := names.New(&everyGene)
	for _, row := range rows {
		disease := names.DiseaseID(row.disease)
		if disease == "" {
			return api.Errorf(api.BadInput, "%s, line %d: %s is not a disease id like OMIM:154700 or ORPHA:84",
				j.options.Links, row.line, names.Quote(row.disease))
		}
		switch genes := index.GenesNamed(row.gene); {
		case !j.options.keepsDisease(disease):
			j.report.miss("Linked diseases of other catalogues, left out", disease)
		case len(genes) != 1:
			j.report.miss("Linked genes that are unknown or ambiguous, left out", row.gene)
		default:
			entrez := everyGene.Genes[genes[0]].Entrez
			j.known[entrez].linked = true
			j.links = append(j.links, link{disease, entrez})
		}
	}
	if len(j.links) == 0 {
		return api.Errorf(api.BadInput, "%s has no link between a known gene and a disease of the chosen catalogues", j.options.Links)
	}
	return nil
}

// linkRow is a link as a user wrote it.
type linkRow struct {
	disease, gene string
	line          int
}

// readLinkTable reads a table with the columns disease and gene. A cell may list several genes.
func readLinkTable(ctx context.Context, path string) ([]linkRow, error) {
	var links *table.Table
	err := sources.Read(ctx, path, func(f sources.File) (err error) {
		if links, err = table.Read(f.Name, f, "disease", "gene"); err != nil {
			return err
		}
		return links.Err()
	})
	if err != nil {
		return nil, err
	}
	if !links.Has("disease") || !links.Has("gene") {
		return nil, api.Errorf(api.BadInput, "%s needs a header with the columns disease and gene", path)
	}
	if len(links.Rows) == 0 {
		return nil, api.Errorf(api.BadInput, "%s has a header and no rows", path)
	}
	var rows []linkRow
	for _, row := range links.Rows {
		disease, genes := names.Clean(row.Get("disease")), table.SplitList(row.Get("gene"))
		switch {
		case disease == "" || len(genes) == 0 || strings.Contains(disease, "\n"):
			return nil, api.Errorf(api.BadInput, "%s, line %d: a link needs both a disease and a gene, and only one disease", path, row.Line)
		case table.HasThousandsMarks(row.Get("gene")):
			return nil, api.Errorf(api.BadInput, "%s, line %d: %s may be one Entrez id or several: write ids with no thousands mark, and part them with semicolons",
				path, row.Line, names.Quote(row.Get("gene")))
		}
		for _, gene := range genes {
			rows = append(rows, linkRow{disease, gene, row.Line})
		}
	}
	return rows, nil
}

package linktable

import (
	"sync"

	"phenoweave/core/format/table"
)

// field is what a column gives a Row.
type field int

const (
	gene field = iota
	geneID
	geneMIM
	entity
	disease
	diseaseName
	phenotypes
	validity
	inheritance
	mechanism
	terms
	fields
)

// layout has the headings of each field. A row takes the first of them that it fills.
type layout struct {
	name string
	// mark is a heading that no other layout has.
	mark string
	// genePrefix is that of a gene's id which is a bare number.
	genePrefix string
	// isGraded says that every row should have a validity.
	isGraded bool
	headings [fields][]string
}

var panelApp = layout{name: "PanelApp", mark: "GEL_Status", genePrefix: "HGNC:", isGraded: true, headings: [fields][]string{
	gene: {"Gene Symbol", "Entity Name", "Gene_Symbol"}, geneID: {"HGNC"}, geneMIM: {"Omim"}, entity: {"Entity type"},
	disease: {"Level4"}, phenotypes: {"Phenotypes"}, validity: {"GEL_Status"}, inheritance: {"Model_Of_Inheritance"},
	mechanism: {"Mode of pathogenicity"}, terms: {"HPO"},
}}

var layouts = []layout{
	panelApp,
	{name: "GenCC", mark: "gene_curie", isGraded: true, headings: [fields][]string{
		gene: {"gene_symbol"}, geneID: {"gene_curie"}, disease: {"disease_original_curie", "disease_curie"},
		diseaseName: {"disease_title"}, validity: {"classification_title"}, inheritance: {"moi_title"},
	}},
	// The second of each heading is from before 2025.
	{name: "Gene2Phenotype", mark: "allelic requirement", genePrefix: "HGNC:", isGraded: true, headings: [fields][]string{
		gene: {"gene symbol"}, geneID: {"hgnc id"}, disease: {"disease mim", "disease MONDO", "disease name"},
		diseaseName: {"disease name"}, validity: {"confidence", "confidence category"}, inheritance: {"allelic requirement"},
		mechanism: {"molecular mechanism", "mutation consequence"}, terms: {"phenotypes"},
	}},
	{name: "ClinGen", mark: "DISEASE ID (MONDO)", isGraded: true, headings: [fields][]string{
		gene: {"GENE SYMBOL"}, geneID: {"GENE ID (HGNC)"}, disease: {"DISEASE ID (MONDO)"}, diseaseName: {"DISEASE LABEL"},
		validity: {"CLASSIFICATION"}, inheritance: {"MOI"},
	}},
	{name: "HPO", mark: "ncbi_gene_id", genePrefix: "NCBIGene:", headings: [fields][]string{
		gene: {"gene_symbol"}, geneID: {"ncbi_gene_id"}, disease: {"disease_id"}, validity: {"association_type"}, terms: {"hpo_id"},
	}},
	own,
}

var own = layout{name: "genes and diseases", headings: [fields][]string{
	gene:        {"gene", "genes", "gene symbol", "symbol", "gene name", "gene id", "entrez"},
	disease:     {"disease id", "disease", "omim", "disorder", "condition", "disease name"},
	diseaseName: {"disease name", "name", "disease"},
	validity:    {"validity", "confidence", "classification"},
	inheritance: {"inheritance", "mode of inheritance", "moi"},
	mechanism:   {"mechanism"},
	terms:       {"hpo", "hpo terms", "hpo id", "hpo ids", "terms", "phenotypes"},
}}

var headingKeys = sync.OnceValue(func() map[string]bool {
	keys := map[string]bool{}
	for _, l := range layouts {
		for _, headings := range l.headings {
			for _, heading := range headings {
				keys[table.Key(heading)] = true
			}
		}
	}
	return keys
})

func isHeading(cell string) bool { return headingKeys()[table.Key(cell)] }

// columns has the places of each field's headings.
type columns [fields][]int

func findLayout(shape *table.Layout) (*layout, *columns, bool) {
	for i := range layouts {
		l, at := &layouts[i], new(columns)
		if l.mark != "" && shape.Column(l.mark) < 0 {
			continue
		}
		for f, headings := range l.headings {
			for _, heading := range headings {
				if column := shape.Column(heading); column >= 0 {
					at[f] = append(at[f], column)
				}
			}
		}
		if len(at[gene])+len(at[geneID]) > 0 && len(at[disease]) > 0 {
			return l, at, true
		}
	}
	at, found := twoColumns(shape)
	return &own, at, found
}

// twoColumns takes a table with no known heading, if just one of its columns has the ids of diseases.
func twoColumns(shape *table.Layout) (*columns, bool) {
	first := shape.Most(func(r table.Row) bool { return isDiseaseID(r.Cell(0)) })
	second := shape.Most(func(r table.Row) bool { return isDiseaseID(r.Cell(1)) })
	if shape.Width() != 2 || first == second {
		return nil, false
	}
	if first {
		return &columns{disease: {0}, gene: {1}}, true
	}
	return &columns{disease: {1}, gene: {0}}, true
}

package engine

import (
	"context"
	"slices"
	"strconv"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/model"
)

func (e *Engine) describeGene(number int32, diseases []int32) api.Gene {
	gene := &e.Catalog().Genes[number]
	described := api.Gene{Symbol: gene.Symbol, Entrez: gene.Entrez, Name: gene.Name}
	if len(gene.Bands) > 0 {
		described.Band = gene.Bands[0]
	}
	if len(gene.Loci) > 0 {
		described.Chromosome, described.Start, described.End = gene.Loci[0].Chromosome, gene.Loci[0].Start, gene.Loci[0].End
	}
	for _, d := range diseases {
		described.Diseases = append(described.Diseases, e.describeLink(catalog.Link{Disease: d, Gene: number}))
	}
	return described
}

func (e *Engine) describeDisease(number int32) api.Disease {
	return e.describeLink(catalog.Link{Disease: number, Gene: model.NoGene})
}

// describeLink describes a disease as one gene causes it.
func (e *Engine) describeLink(link catalog.Link) api.Disease {
	disease := &e.Catalog().Diseases[link.Disease]
	described := api.Disease{ID: disease.ID, Name: disease.Name, Curation: e.curationOf(link)}
	for _, term := range e.Catalog().Inheritance(link) {
		described.Inheritance = append(described.Inheritance, e.Catalog().Terms[term].Name)
	}
	return described
}

func (e *Engine) describeTerm(number int32) api.Choice {
	return api.Choice{ID: e.Catalog().Terms[number].ID, Label: e.Catalog().Terms[number].Name}
}

// widen keeps a single float's short decimal form, so that exports show no digits it does not have.
func widen(value float32) float64 {
	wide, _ := strconv.ParseFloat(strconv.FormatFloat(float64(value), 'e', -1, 32), 64) // It parses its own output.
	return wide
}

// geneNumber resolves one name.
func (e *Engine) geneNumber(ctx context.Context, text string) (int32, error) {
	// An approved symbol, which is what the page sends, needs no more of the catalog.
	if at := slices.IndexFunc(e.Catalog().Genes, func(gene catalog.Gene) bool { return gene.Symbol == text }); at >= 0 {
		return int32(at), nil
	}
	x, err := e.Names(ctx)
	if err != nil {
		return 0, err
	}
	gene, resolution := x.Gene(text)
	if resolution.Status != api.Found {
		return 0, &api.Error{Code: api.BadInput, Message: resolution.Note, Choices: resolution.Choices}
	}
	return gene, nil
}

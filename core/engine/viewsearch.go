package engine

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/names"
)

// matching keeps, in place, the genes whose symbol, alias, name, band or diseases hold the text.
func (e *Engine) matching(ctx context.Context, genes []int32, text string) ([]int32, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "" {
		return genes, nil
	}
	texts, err := e.searchTexts.Get(ctx, func() ([]string, error) { return e.buildSearchTexts(ctx) })
	if err != nil {
		return nil, err
	}
	genes = slices.DeleteFunc(genes, func(gene int32) bool { return !strings.Contains(texts[gene], text) })
	// A short symbol such as MET is part of a thousand names, among which its own gene would be lost.
	if at := slices.IndexFunc(genes, func(gene int32) bool { return strings.HasPrefix(texts[gene], text+"\n") }); at > 0 {
		named := genes[at]
		genes = slices.Insert(slices.Delete(genes, at, at+1), 0, named)
	}
	return genes, nil
}

// buildSearchTexts gives each gene one lower-case text of all that a table search looks at.
func (e *Engine) buildSearchTexts(ctx context.Context) ([]string, error) {
	x, err := e.Names(ctx)
	if err != nil {
		return nil, err
	}
	c := x.Catalog()
	texts := make([]string, len(c.Genes))
	for number, gene := range c.Genes {
		fields := slices.Concat([]string{gene.Symbol, gene.Name, strconv.Itoa(gene.Entrez)}, gene.Aliases, gene.Bands)
		for _, d := range e.knowledge.DiseasesByGene[number] {
			fields = append(fields, c.Diseases[d].ID, c.Diseases[d].Name)
		}
		texts[number] = strings.ToLower(strings.Join(fields, "\n"))
	}
	return texts, nil
}

// Whereabouts says why the gene that a view's search names is not among the view's rows.
// For any other text, it counts the matches that the view hides.
func (e *Engine) Whereabouts(ctx context.Context, request api.RankRequest) (api.Whereabouts, error) {
	a, err := e.answer(ctx, request.Query)
	if err != nil {
		return api.Whereabouts{}, err
	}
	x, err := e.Names(ctx)
	if err != nil {
		return api.Whereabouts{}, err
	}
	if gene, ok := soughtGene(x, request.View.Search); ok {
		return api.Whereabouts{Text: e.whyNotShown(a, request, gene)}, nil
	}
	if !request.View.Known {
		return api.Whereabouts{}, nil
	}
	hidden, err := e.matching(ctx, slices.DeleteFunc(slices.Clone(a.standings.All()), e.hasDisease), request.View.Search)
	if err != nil || len(hidden) == 0 {
		return api.Whereabouts{}, err
	}
	return api.Whereabouts{Text: fmt.Sprintf("Only disease genes are shown, which hides %d of the matches: %s.",
		len(hidden), e.symbols(hidden))}, nil
}

// soughtGene finds the gene that a search names. An alias that other genes' symbols start with, as SCN is SRI's, names none.
func soughtGene(x *names.Index, text string) (gene int32, ok bool) {
	gene, resolution := x.Gene(text)
	if resolution.Status != api.Found {
		return 0, false
	}
	start, genes := strings.ToUpper(strings.TrimSpace(text)), x.Catalog().Genes
	isStartOfOther := slices.ContainsFunc(genes, func(other catalog.Gene) bool { return strings.HasPrefix(other.Symbol, start) })
	return gene, strings.EqualFold(genes[gene].Symbol, start) || !isStartOfOther
}

// whyNotShown leaves it to Trace to say why a gene has no variant left.
func (e *Engine) whyNotShown(a *answer, request api.RankRequest, number int32) string {
	gene, query := &e.Catalog().Genes[number], request.Query
	place := "has no known position"
	if len(gene.Bands) > 0 {
		place = "lies at " + gene.Bands[0]
	} else if len(gene.Loci) > 0 {
		place = "lies on chromosome " + gene.Loci[0].Chromosome
	}
	unlisted := a.listed != nil && !a.listed[number]
	switch {
	case a.standings.Rank(number) > 0 && request.View.Known && !e.hasDisease(number):
		return fmt.Sprintf("%s has rank %d. It is linked to no disease, and only disease genes are shown.",
			gene.Symbol, a.standings.Rank(number))
	case a.standings.Rank(number) > 0:
		return ""
	case contains(a.question.Genes, number):
		return gene.Symbol + " is a known gene of this query, so it has no rank. Untick it to rank it with the rest."
	case unlisted && query.Candidates == nil:
		return fmt.Sprintf("%s is not ranked: it %s, outside your regions.", gene.Symbol, place)
	case unlisted && len(query.Regions) == 0:
		return gene.Symbol + " is not ranked: it is not among your candidates."
	case unlisted:
		return fmt.Sprintf("%s is not ranked: a gene must be among your candidates and in your regions. It %s.", gene.Symbol, place)
	case query.Novel && e.hasDisease(number):
		return gene.Symbol + " is not ranked: it is linked to a disease, and only new candidates are ranked."
	case len(query.Neighbours) > 0:
		return gene.Symbol + " is not ranked: it is no neighbour of the known genes in the chosen layers."
	}
	return ""
}

func (e *Engine) hasDisease(gene int32) bool { return len(e.knowledge.DiseasesByGene[gene]) > 0 }

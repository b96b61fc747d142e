package engine

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
)

// view returns the page of genes that a view shows, which the caller must not change, and how many match before paging.
func (e *Engine) view(ctx context.Context, a, before *answer, view api.View) (page []int32, matching int, err error) {
	if view.Offset < 0 || view.Limit < 0 {
		return nil, 0, api.Errorf(api.BadInput, "the number of rows cannot be negative")
	}
	if view.Limit > 0 && view == (api.View{Offset: view.Offset, Limit: view.Limit}) {
		offset := min(view.Offset, len(a.candidates))
		return a.standings.Best(offset + min(view.Limit, len(a.candidates)))[offset:], len(a.candidates), nil
	}
	genes := slices.Clone(a.standings.All())
	if view.Known {
		genes = slices.DeleteFunc(genes, func(gene int32) bool { return !e.hasDisease(gene) })
	}
	if genes, err = e.matching(ctx, genes, view.Search); err != nil {
		return nil, 0, err
	}
	if view.Sort != "" && view.Sort != "rank" || view.Descending {
		compare, err := e.ordering(a, before, view.Sort)
		if err != nil {
			return nil, 0, err
		}
		slices.SortStableFunc(genes, func(x, y int32) int {
			if view.Descending {
				return compare(y, x)
			}
			return compare(x, y)
		})
	}
	page = genes[min(view.Offset, len(genes)):]
	if view.Limit > 0 {
		page = page[:min(view.Limit, len(page))]
	}
	return page, len(genes), nil
}

func (e *Engine) ordering(a, before *answer, sort string) (func(x, y int32) int, error) {
	genes := e.Catalog().Genes
	byKey := func(key func(gene int32) int64) func(x, y int32) int {
		keys := make([]int64, len(genes))
		for _, gene := range a.candidates {
			keys[gene] = key(gene)
		}
		return func(x, y int32) int { return cmp.Compare(keys[x], keys[y]) }
	}
	byText := func(text func(gene *catalog.Gene) string) func(x, y int32) int {
		texts := make([]string, len(genes))
		for _, gene := range a.candidates {
			texts[gene] = strings.ToLower(text(&genes[gene]))
		}
		return func(x, y int32) int { return strings.Compare(texts[x], texts[y]) }
	}
	switch sort {
	case "", "rank":
		return byKey(func(gene int32) int64 { return int64(a.standings.Rank(gene)) }), nil
	case "symbol":
		return byText(func(gene *catalog.Gene) string { return gene.Symbol }), nil
	case "name":
		return byText(func(gene *catalog.Gene) string { return gene.Name }), nil
	case "position":
		return byKey(func(gene int32) int64 { return genomeOrder(genes[gene].Loci) }), nil
	case "diseases":
		return byKey(func(gene int32) int64 { return int64(len(e.knowledge.DiseasesByGene[gene])) }), nil
	case "moved":
		return byKey(func(gene int32) int64 {
			if before == nil {
				return 0
			}
			return int64(before.standings.Rank(gene) - a.standings.Rank(gene))
		}), nil
	}
	return nil, api.Errorf(api.BadInput, "cannot sort by %q: use rank, symbol, name, position, diseases or moved", sort)
}

// genomeOrder sorts 1 to 22, X, Y, MT and then the genes with no position.
func genomeOrder(loci []catalog.Locus) int64 {
	if len(loci) == 0 {
		return math.MaxInt64
	}
	chromosome, err := strconv.Atoi(loci[0].Chromosome)
	if err != nil {
		chromosome = 23 + slices.Index([]string{"X", "Y", "MT"}, loci[0].Chromosome)
	}
	return int64(chromosome)<<32 | int64(loci[0].Start)
}

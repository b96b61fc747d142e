package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/geneset"
	"phenoweave/core/report"
)

// testedGenes are the genes of an enrichment, with their background.
type testedGenes struct {
	genes []int32
	// allowed is by gene, and nil when every gene is.
	allowed []bool
	// limits say in words what narrows the background.
	limits []string
	inputs []api.InputReport
	notes  []string
}

// Enrich finds the terms that a query's known genes, or its best candidates, have more often than chance.
func (e *Engine) Enrich(ctx context.Context, request api.EnrichRequest) (api.Enrichment, error) {
	tested, err := e.genesToTest(ctx, request)
	if err != nil {
		return api.Enrichment{}, err
	}
	sources, missing, err := e.terms.Sources(ctx, request.Sources)
	if err != nil {
		return api.Enrichment{}, err
	}
	result := api.Enrichment{
		Genes: geneset.Symbols(e.Catalog(), tested.genes), Inputs: tested.inputs, Notes: append(tested.notes, missing...),
		Background: strings.Join(append([]string{"the genes that each source describes"}, tested.limits...), ", "),
	}
	for _, source := range sources {
		summary, terms := source.Describe(e.Catalog(), tested.genes, tested.allowed, request.All)
		summary.Release = e.release(source.Holds)
		result.Sources, result.Terms = append(result.Sources, summary), append(result.Terms, terms...)
	}
	slices.SortStableFunc(result.Terms, func(a, b api.EnrichedTerm) int { return cmp.Compare(a.P, b.P) })
	return result, ctx.Err()
}

func (e *Engine) genesToTest(ctx context.Context, request api.EnrichRequest) (*testedGenes, error) {
	var t *testedGenes
	var err error
	switch {
	case request.Top < 0:
		return nil, api.Errorf(api.BadInput, "the number of candidates cannot be negative")
	case request.Top == 0:
		t, err = e.knownToTest(ctx, request.Query)
	default:
		t, err = e.candidatesToTest(ctx, request.Query, request.Top)
	}
	if err != nil {
		return nil, err
	}
	if request.DiseaseGenes {
		var linked []int32
		for _, link := range e.Catalog().Links {
			linked = append(linked, link.Gene)
		}
		t.narrow(e, linked, "among genes with a disease link")
	}
	if request.Background != nil {
		err = e.narrowToList(ctx, t, request.Background)
	}
	return t, err
}

func (e *Engine) knownToTest(ctx context.Context, query api.Query) (*testedGenes, error) {
	r, err := e.resolve(ctx, query)
	if err != nil {
		return nil, err
	}
	if len(r.question.Genes) < 2 {
		return nil, r.refuse(api.Errorf(api.BadInput,
			"finding what genes share takes two or more, and this query has %d known: add some, or test its top candidates",
			len(r.question.Genes)))
	}
	t := &testedGenes{genes: r.question.Genes, inputs: r.inputs}
	if len(r.question.Diseases) > 0 {
		t.notes = append(t.notes, "Genes of one disease share its phenotypes by definition, so those terms describe it and are no evidence.")
	}
	return t, nil
}

func (e *Engine) candidatesToTest(ctx context.Context, query api.Query, top int) (*testedGenes, error) {
	a, err := e.answer(ctx, query)
	if err != nil {
		return nil, err
	}
	best := slices.Clone(a.standings.Best(top))
	best = slices.DeleteFunc(best, func(gene int32) bool { return !a.scores.Reaches(gene) })
	if len(best) < 2 || len(best) == len(a.candidates) {
		return nil, api.Errorf(api.BadInput,
			"the top %d of %d ranked candidates cannot be set against the rest: test at least two, and fewer than all",
			len(best), len(a.candidates))
	}
	t := &testedGenes{genes: best, inputs: a.inputs}
	t.narrow(e, a.candidates, fmt.Sprintf("among the %d ranked candidates", len(a.candidates)))
	t.notes = append(t.notes, "The ranking itself uses annotations like these, so the terms say what it found, and do not confirm it.")
	return t, nil
}

func (e *Engine) narrowToList(ctx context.Context, t *testedGenes, texts []string) error {
	x, err := e.Names(ctx)
	if err != nil {
		return err
	}
	var genes []int32
	for _, text := range texts {
		if gene, resolution := x.Gene(text); resolution.Status == api.Found {
			genes = append(genes, gene)
		}
	}
	if unused := len(texts) - len(genes); unused > 0 {
		t.notes = append(t.notes, fmt.Sprintf("Background names that match no single gene are left out: %d of %d.", unused, len(texts)))
	}
	genes = sortedSet(genes)
	outside := slices.DeleteFunc(slices.Clone(t.genes), func(gene int32) bool { return contains(genes, gene) })
	if len(genes)+len(outside) == len(t.genes) {
		return api.Errorf(api.BadInput,
			"the background has no gene besides those that are tested: give all the genes that could have been on the list")
	}
	if len(outside) > 0 {
		t.notes = append(t.notes, fmt.Sprintf("Tested genes that the background lacked were added to it: %s.", e.symbols(outside)))
	}
	t.narrow(e, genes, fmt.Sprintf("among the %d of your list", len(genes)))
	return nil
}

func (t *testedGenes) narrow(e *Engine, genes []int32, limit string) {
	kept := make([]bool, len(e.Catalog().Genes))
	for _, gene := range genes {
		kept[gene] = t.allowed == nil || t.allowed[gene]
	}
	t.allowed, t.limits = kept, append(t.limits, limit)
}

func (e *Engine) newLibrary() *geneset.Library {
	whole := func(ctx context.Context) (*catalog.Catalog, error) {
		x, err := e.Names(ctx)
		if err != nil {
			return nil, err
		}
		return x.Catalog(), nil
	}
	return &geneset.Library{Data: e.source, Genes: len(e.Catalog().Genes), Evidence: e.loadEvidence, Catalog: whole}
}

// TermGenes calls visit with each term of the sources, or of all, and the symbols of its genes.
func (e *Engine) TermGenes(ctx context.Context, ids []string, visit func(source, id, name string, genes []string)) error {
	sources, _, err := e.terms.Sources(ctx, ids)
	for _, source := range sources {
		for _, term := range source.Terms {
			visit(source.ID, term.ID, term.Name, geneset.Symbols(e.Catalog(), term.Genes))
		}
	}
	return err
}

// ExportEnrichment writes what Enrich would return.
func (e *Engine) ExportEnrichment(ctx context.Context, request api.EnrichExportRequest) (api.Export, error) {
	found, err := e.Enrich(ctx, request.EnrichRequest)
	if err != nil {
		return api.Export{}, err
	}
	text, err := report.TableText(request.Format, report.EnrichmentHeader, report.EnrichmentRows(found), found)
	return api.Export{Text: text}, err
}

package engine

import (
	"context"
	"maps"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/cases"
	"phenoweave/core/dataset"
	"phenoweave/core/differential"
	"phenoweave/core/edition"
	"phenoweave/core/genotype"
	"phenoweave/core/triage"
)

// Shortlist sets a case's marks beside its genes, with suggested ACMG/AMP criteria for their variants.
func (e *Engine) Shortlist(ctx context.Context, request api.ShortlistRequest) (api.Shortlist, error) {
	if request.Gene == "" {
		return e.triage(ctx, request.Case, nil, false)
	}
	return e.triage(ctx, request.Case, []string{request.Gene}, true)
}

// triage is of the marked genes and some others or, alone, of those others with all their variants.
func (e *Engine) triage(ctx context.Context, c api.Case, others []string, alone bool) (list api.Shortlist, err error) {
	a, err := e.answer(ctx, c.Query)
	if err != nil {
		return list, err
	}
	patient, err := e.triageCase(ctx, c.Query, a)
	if err != nil {
		return list, err
	}
	if report := a.genotypes.Report(); report != nil {
		list.Members, list.Assembly = report.Members, report.Assembly
	}
	marks := map[int32][]api.Mark{}
	for _, name := range others {
		gene, err := e.geneNumber(ctx, name)
		if err != nil {
			return list, err
		}
		marks[gene] = nil
	}
	for _, mark := range cases.MarksOf(c) {
		gene, err := e.geneNumber(ctx, mark.Gene)
		_, isWanted := marks[gene]
		switch {
		case err != nil && !alone:
			// These data lack the gene, and its mark stays all the same.
			list.Genes = append(list.Genes, api.TriagedGene{Row: api.Row{Gene: api.Gene{Symbol: mark.Gene}}, Mark: mark, Decision: mark.Decision})
		case err == nil && (isWanted || !alone):
			marks[gene] = append(marks[gene], mark)
		}
	}
	genes := make([]triage.Gene, len(marks))
	for i, gene := range slices.Sorted(maps.Keys(marks)) {
		genes[i] = triage.Gene{Number: gene, Row: e.row(a, gene), Diseases: e.knowledge.DiseasesByGene[gene], Marks: marks[gene]}
	}
	if !edition.IsLight && a.genotypes != nil && len(genes) > 0 {
		if err := e.traceEach(ctx, c.Query.Exome, a.genotypes.evidence, genes); err != nil {
			return list, err
		}
	}
	for _, g := range genes {
		list.Genes = append(list.Genes, patient.Triage(g, alone))
	}
	triage.Sort(list.Genes)
	return list, nil
}

func (e *Engine) traceEach(ctx context.Context, exome *api.Exome, evidence *genotype.Evidence, genes []triage.Gene) error {
	x, err := e.Names(ctx)
	if err != nil {
		return err
	}
	traces := map[string]*api.Trace{}
	for i, g := range genes {
		trace := &genes[i].Trace
		trace.Gene = g.Row.Symbol
		trace.Kept, trace.Removed = evidence.Split(g.Number)
		traces[x.GeneID(g.Number)] = trace
	}
	return e.addRemoved(ctx, exome, traces)
}

func (e *Engine) triageCase(ctx context.Context, query api.Query, a *answer) (c triage.Case, err error) {
	x, err := e.Names(ctx)
	if err != nil {
		return c, err
	}
	c = triage.Case{Catalog: x.Catalog(), Describe: e.describeDisease}
	c.Signs = triage.Signs{Catalog: c.Catalog, Table: differential.For(e.knowledge), Terms: a.question.Terms, Suspected: a.question.Diseases}
	if len(a.question.Terms) > 0 {
		bySigns, err := e.rankDiseases(ctx, api.Query{Terms: query.Terms, Excluded: query.Excluded, Sex: query.Sex, Links: query.Links}, "")
		if err != nil {
			return c, err
		}
		c.Signs.Shares, c.Signs.Ordered = bySigns.scores, bySigns.ordered
	}
	if edition.IsLight || query.Exome == nil {
		return c, nil
	}
	c.Evidence, c.Expectation = a.genotypes.evidence, &a.genotypes.expectation
	if query.Exome.Inheritance != "" {
		anyMode := *query.Exome
		anyMode.Inheritance = ""
		all, err := e.genotypes(ctx, &anyMode)
		if err != nil {
			return c, err
		}
		c.Evidence = all.evidence
	}
	if assembly := a.genotypes.Report().Assembly; assembly != "" {
		if c.Transcripts, err = dataset.Exons(assembly).Load(ctx, e.source); err != nil && api.AsError(err).Code != api.NotIncluded {
			return c, err
		}
	}
	return c, nil
}

package engine

import (
	"context"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/loci"
	"phenoweave/core/report"
	"phenoweave/core/scoring"
)

// Loci ranks the genes of each of the query's regions among themselves.
func (e *Engine) Loci(ctx context.Context, request api.LociRequest) (api.Loci, error) {
	switch {
	case len(request.Query.RegionGenes) > 0:
		const message = "there are more than %d loci, which is the limit: give fewer, or rank their genes as one list"
		return api.Loci{}, api.Errorf(api.TooLarge, message, api.MaxRegions)
	case len(request.Query.Regions) == 0:
		return api.Loci{}, api.Errorf(api.BadInput, "there is no locus to rank: give regions, or lead positions and a window")
	case request.Top < 0:
		return api.Loci{}, api.Errorf(api.BadInput, "the number of rows cannot be negative")
	}
	a, err := e.answer(ctx, request.Query)
	if err != nil {
		return api.Loci{}, err
	}
	study := a.loci
	if study == nil {
		if request.Only != "" {
			request.Query.Regions = []string{request.Only}
		}
		if study, err = e.lociFromQuery(ctx, a, request.Query); err != nil {
			return api.Loci{}, err
		}
	}
	result := api.Loci{
		Among: study.Among, Meaning: study.Meaning(), Settings: a.scorer.Settings, Network: a.network.info,
		Inputs: a.inputs, Notes: slices.Clip(a.notes),
	}
	row := func(gene int32) api.Row { return e.row(a, gene) }
	for _, locus := range study.Loci {
		if request.Only == "" || locus.Input == strings.TrimSpace(request.Only) {
			result.Loci = append(result.Loci, study.Describe(locus, request.Top, row))
		}
	}
	if a.isFitted() {
		result.Parameters = loci.Fitted().Version
	}
	return result, ctx.Err()
}

func (e *Engine) locate(ctx context.Context, a *answer, query api.Query) (*loci.Study, error) {
	x, err := e.Names(ctx)
	if err != nil {
		return nil, err
	}
	return loci.Locate(x, query, a.question.Genes, a.candidates)
}

func (e *Engine) lociFromQuery(ctx context.Context, a *answer, query api.Query) (*loci.Study, error) {
	study, err := e.locate(ctx, a, query)
	if err == nil {
		study.RankFromQuery(a.scores, e.knowledge.Unseeded(a.question), a.isFitted())
	}
	return study, err
}

// locusNotes give a gene's standing around each lead, where distance counts and a query's pooled ranking has none.
func (e *Engine) locusNotes(ctx context.Context, a *answer, query api.Query, gene int32) ([]string, error) {
	if a.loci != nil || !a.isFitted() || len(query.Regions) == 0 || len(query.RegionGenes) > 0 {
		return nil, nil
	}
	study, err := e.lociFromQuery(ctx, a, query)
	switch {
	case err == nil:
		return study.Standings(gene), nil
	case api.AsError(err).Code == api.TooLarge:
		// Such loci are ranked only as one list.
		return nil, nil
	}
	return nil, err
}

// isFitted tells the default method from those of the papers.
func (a *answer) isFitted() bool { return a.method.Parameters != "" }

// startsFromLoci says that regions are all that the query gives, or tried to give.
func (a *answer) startsFromLoci(query api.Query) bool {
	starts := []api.Field{api.DiseasesField, api.TermsField, api.GenesField}
	switch {
	case len(query.Diseases)+len(query.Terms)+len(query.Genes) > 0, query.Exome != nil:
		return false
	case slices.ContainsFunc(query.Unread, func(unread api.Unread) bool { return slices.Contains(starts, unread.Field) }):
		return false
	}
	return a.isFitted() && len(query.Regions) > 0
}

// planLoci makes the answer that of loci which are ranked from each other. Any other query it leaves alone.
func (e *Engine) planLoci(ctx context.Context, a *answer, query api.Query) (err error) {
	if !a.startsFromLoci(query) {
		return nil
	}
	if a.loci, err = e.locate(ctx, a, query); err != nil {
		return err
	}
	if !a.loci.CanStandAlone() {
		return a.method.Check(a.question)
	}
	if len(a.candidates) == 0 {
		return api.Errorf(api.BadInput, "the loci hold no gene to rank: check the assembly, the window and any filter")
	}
	described := *a.method
	described.MethodInfo = loci.Method(described.MethodInfo)
	a.method = &described
	a.scorer.Planner = func(ctx context.Context, scorer *scoring.Scorer, _ scoring.Question) (*scoring.Plan, error) {
		if err := a.loci.RankFromEachOther(ctx, scorer); err != nil {
			return nil, err
		}
		a.notes = append(a.notes, a.loci.Notes()...)
		return scoring.Finished(a.loci.Scores()), nil
	}
	return nil
}

// locusScale shows each gene's chance in its own locus.
func locusScale(a *answer) scale {
	return scale{name: api.ByChance, meaning: a.method.Meaning, fill: func(row *api.Row, gene int32) {
		if row.Rank > 0 {
			row.Chance, row.ChanceText = loci.Chance(a.scores.Genes[gene])
		}
	}}
}

// ExportLoci writes what Loci would return.
func (e *Engine) ExportLoci(ctx context.Context, request api.LociExportRequest) (api.Export, error) {
	result, err := e.Loci(ctx, request.LociRequest)
	if err != nil {
		return api.Export{}, err
	}
	text, err := report.TableText(request.Format, report.LociHeader, report.LociRows(result), result)
	return api.Export{Text: text}, err
}

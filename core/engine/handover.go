package engine

import (
	"context"
	"time"

	"phenoweave/core/api"
	"phenoweave/core/handover"
)

// Handover writes a case as a report, or in a format that another tool reads.
func (e *Engine) Handover(ctx context.Context, request api.HandoverRequest) (api.Export, error) {
	d := handover.Document{HandoverRequest: request, Info: e.Info(), Written: time.Now()}
	query, view := request.Case.Query, request.View
	if request.Format != handover.Variants && request.Format != handover.PhEval {
		const mostLeading = 10
		view = api.View{Limit: mostLeading}
	}
	var err error
	if d.Ranking, err = e.Rank(ctx, api.RankRequest{Query: query, View: view}); err != nil {
		return api.Export{}, err
	}
	switch request.Format {
	case handover.PhEval:
		err = e.addPhEval(ctx, &d)
	case handover.HTML:
		d.Shortlist, err = e.triage(ctx, request.Case, handover.Leading(d.Ranking), false)
	default:
		d.Shortlist, err = e.triage(ctx, request.Case, nil, false)
	}
	if err != nil {
		return api.Export{}, err
	}
	text, err := handover.Write(d)
	return api.Export{Text: text}, err
}

func (e *Engine) addPhEval(ctx context.Context, d *handover.Document) error {
	x, err := e.Names(ctx)
	if err != nil {
		return err
	}
	d.Ensembl = map[string]string{}
	for _, gene := range x.Catalog().Genes {
		if len(gene.Ensembl) > 0 {
			d.Ensembl[gene.Symbol] = gene.Ensembl[0]
		}
	}
	if len(d.Case.Query.Terms) == 0 {
		return nil
	}
	diseases, err := e.Diseases(ctx, api.DiseasesRequest{Query: d.Case.Query, Limit: d.View.Limit})
	d.Diseases = diseases.Rows
	return err
}

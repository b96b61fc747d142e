package engine

import (
	"context"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/report"
)

// Export writes the rows that Rank would return.
func (e *Engine) Export(ctx context.Context, request api.ExportRequest) (api.Export, error) {
	ranking, err := e.Rank(ctx, request.RankRequest)
	if err != nil {
		return api.Export{}, err
	}
	v, err := e.Variants(ctx, request.Query.Exome)
	if err != nil {
		return api.Export{}, err
	}
	var text strings.Builder
	result := report.Result{Query: request.Query, View: request.View, Ranking: ranking, VCF: v, Findings: request.Findings}
	err = report.WriteResult(&text, request.Format, e.Info(), result)
	return api.Export{Text: text.String()}, err
}

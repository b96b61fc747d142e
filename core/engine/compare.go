package engine

import (
	"context"
	"slices"

	"phenoweave/core/api"
)

// comparedRows is the length of the lists that Zhu et al. 2012 compare.
const comparedRows = 20

// Compare ranks one query with several methods. The query's walk settings go to its own method only.
func (e *Engine) Compare(ctx context.Context, request api.CompareRequest) (api.Comparison, error) {
	own, err := e.complete(request.Query.Settings)
	if err != nil {
		return api.Comparison{}, err
	}
	var comparison api.Comparison
	for _, method := range request.Methods {
		query := request.Query
		if method != own.Method {
			query.Settings = api.Settings{Method: method, Preset: own.Preset, Network: own.Network}
		}
		column := api.MethodTop{Method: method}
		ranking, err := e.Rank(ctx, api.RankRequest{Query: query, View: api.View{Limit: comparedRows}})
		switch {
		case err == nil:
			column.Rows = slices.DeleteFunc(ranking.Rows, func(row api.Row) bool { return row.Unconnected })
		case api.AsError(err).Code == api.BadInput:
			column.Problem = err.Error()
		default:
			return api.Comparison{}, err
		}
		comparison.Columns = append(comparison.Columns, column)
	}
	for _, a := range comparison.Columns {
		overlap := make([]int, len(comparison.Columns))
		for j, b := range comparison.Columns {
			for _, row := range a.Rows {
				if slices.ContainsFunc(b.Rows, func(other api.Row) bool { return other.Symbol == row.Symbol && other.Entrez == row.Entrez }) {
					overlap[j]++
				}
			}
		}
		comparison.Overlap = append(comparison.Overlap, overlap)
	}
	return comparison, nil
}

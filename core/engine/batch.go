package engine

import (
	"context"

	"phenoweave/core/api"
	"phenoweave/core/internal/progress"
	"phenoweave/core/parallel"
	"phenoweave/core/rank"
	"phenoweave/core/scoring"
)

// RankEach answers many requests on all cores, each as Rank would. Each has a ranking or a problem,
// so one bad request spoils no other.
func (e *Engine) RankEach(ctx context.Context, requests []api.RankRequest) ([]api.Ranking, []error) {
	rankings, problems := make([]api.Ranking, len(requests)), make([]error, len(requests))
	quiet := progress.With(ctx, func(string, int, int) {})
	// This fails only when cancelled, which the caller sees in its own context.
	_ = parallel.TryGroups(quiet, "", len(requests), rank.Together(), func(from, to int) error {
		e.rankTogether(quiet, requests[from:to], rankings[from:to], problems[from:to])
		return nil
	})
	return rankings, problems
}

func (e *Engine) rankTogether(ctx context.Context, requests []api.RankRequest, rankings []api.Ranking, problems []error) {
	var planned []int
	var answers []*answer
	var plans []*scoring.Plan
	for i, request := range requests {
		if request.Before != nil {
			rankings[i], problems[i] = e.Rank(ctx, request)
			continue
		}
		a, plan, err := e.plan(ctx, request.Query)
		if problems[i] = err; err == nil {
			planned, answers, plans = append(planned, i), append(answers, a), append(plans, plan)
		}
	}
	for k, scores := range scoring.RunEach(plans) {
		i := planned[k]
		if problems[i] = e.settle(answers[k], scores); problems[i] == nil {
			rankings[i], problems[i] = e.ranking(ctx, answers[k], nil, requests[i].View)
		}
	}
}

// plan does all that comes before a query's walk.
func (e *Engine) plan(ctx context.Context, query api.Query) (a *answer, plan *scoring.Plan, err error) {
	if query.Settings, err = e.complete(query.Settings); err != nil {
		return nil, nil, err
	}
	if a, err = e.ask(ctx, query); err != nil {
		return nil, nil, err
	}
	if plan, err = a.scorer.Plan(ctx, a.question); err != nil {
		return nil, nil, a.refuse(err)
	}
	return a, plan, nil
}

package scoring

import (
	"context"

	"phenoweave/core/parallel"
	"phenoweave/core/rank"
)

// RunEach is Plan.Run for each plan, with the walks abreast. It uses one core.
func RunEach(plans []*Plan) []*Scores {
	trips := make([]rank.Trip, len(plans))
	var walking []*rank.Trip
	for i, plan := range plans {
		if plan.Start != nil {
			trips[i] = rank.Trip{Walk: plan.Walk, Start: plan.Start}
			walking = append(walking, &trips[i])
		}
	}
	rank.SpreadEach(walking)
	scores := make([]*Scores, len(plans))
	for i, plan := range plans {
		scores[i] = plan.Finish(trips[i].Scores, trips[i].Steps)
	}
	return scores
}

// ScoreEach answers many questions on all cores, and reports progress under stage. It may call visit
// from several goroutines at once, in any order.
func (s *Scorer) ScoreEach(ctx context.Context, stage string, questions []Question, visit func(i int, scores *Scores)) error {
	if len(questions) == 0 {
		return nil
	}
	// The first builds the method's tables, with a progress of its own.
	first, err := s.Plan(ctx, questions[0])
	if err != nil {
		return err
	}
	return parallel.TryGroups(ctx, stage, len(questions), rank.Together(), func(from, to int) (err error) {
		plans := make([]*Plan, to-from)
		for i := range plans {
			if from+i == 0 {
				plans[i] = first
			} else if plans[i], err = s.Plan(ctx, questions[from+i]); err != nil {
				return err
			}
		}
		for i, scores := range RunEach(plans) {
			visit(from+i, scores)
		}
		return nil
	})
}

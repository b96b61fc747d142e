package scoring

import (
	"context"

	"phenoweave/core/api"
	"phenoweave/core/phenotype"
	"phenoweave/core/rank"
)

// Scorer is one method with its settings, on one network. It is safe for concurrent use.
// method.NewScorer makes one.
type Scorer struct {
	*Knowledge
	Network *Network
	// Settings have been through method.Complete.
	Settings api.Settings
	// Tolerance is the L1 change at which walks stop.
	Tolerance float64
	Planner   Planner
}

// Planner is a method's own part of scoring.
type Planner func(ctx context.Context, s *Scorer, q Question) (*Plan, error)

// Plan is a question's scoring in three steps, so that a batch can walk many start vectors at once.
type Plan struct {
	// Start is nil for a method that does not walk.
	Start []float32
	// Walk has the same transition for questions with equal settings and no hidden links.
	Walk *rank.Operator
	// Finish takes what Walk.Spread returns for Start, and keeps that vector.
	Finish func(spread []float32, steps int) *Scores
}

// Finished is the plan of a method that does not walk.
func Finished(scores *Scores) *Plan {
	return &Plan{Finish: func([]float32, int) *Scores { return scores }}
}

// Run takes the plan's steps.
func (p *Plan) Run() *Scores {
	if p.Start == nil {
		return p.Finish(nil, 0)
	}
	return p.Finish(p.Walk.Spread(p.Start))
}

// Plan prepares a question.
func (s *Scorer) Plan(ctx context.Context, q Question) (*Plan, error) { return s.Planner(ctx, s, q) }

// Score scores every gene. A question that lacks what the method needs reaches none.
func (s *Scorer) Score(ctx context.Context, q Question) (*Scores, error) {
	plan, err := s.Plan(ctx, q)
	if err != nil {
		return nil, err
	}
	return plan.Run(), nil
}

// Scores answer a question.
type Scores struct {
	// Genes has every gene's score.
	Genes []float32
	// AreOdds says that scores are in proportion to each gene's chance of being the cause.
	AreOdds bool
	// Reaches says whether anything in the question leads to a gene.
	Reaches func(gene int32) bool
	// Similarity has each disease's weight as one like the question, or is nil if the method uses none.
	Similarity []float32
	// DiseaseSide is what a bilayer walk brought to each disease, and nil for other methods.
	DiseaseSide []float32
	// Sources splits a gene's score, in any order. It is nil if the score does not split.
	Sources func(gene int32) ([]Part, []Path)

	// The rest is the default method's alone.

	// Terms lists the evidence about a gene.
	Terms func(gene int32) []api.Term
	// LogLikelihoods is by disease, as model.Model gives them for a patient. It is nil without one.
	LogLikelihoods []float32
	// Inheritance is the mode that the question's diseases, or those like its patient, lead one to expect.
	Inheritance phenotype.Inheritance
	// KnownShare is the part of a gene's score, from 0 to 1, that its own diseases gave it.
	KnownShare func(gene int32) float64
}

// NewScores takes every gene's score, and the score of a gene that nothing reaches.
func NewScores(genes []float32, unreached float32) *Scores {
	return &Scores{Genes: genes, Reaches: func(gene int32) bool { return genes[gene] != unreached }}
}

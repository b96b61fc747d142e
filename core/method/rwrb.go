package method

import (
	"context"

	"phenoweave/core/api"
	"phenoweave/core/model"
	"phenoweave/core/scoring"
)

const rwrbAccount = "a random walk with restart on a bilayer network of genes and diseases (RWRB; after Tian et al. 2017)"

var rwrb = &Method{
	MethodInfo: api.MethodInfo{
		Name: api.RWRB, Short: "RWRB", Label: "Gene–disease walk", Needs: api.NeedsAnything,
		About: "Uses known genes and similar diseases together. Start with this one.",
		// These are not fitted: users set them, and accuracy is flat around them (evaluate loo --sweep).
		Defaults: api.Settings{Restart: new(0.7), Stay: new(0.6), GeneShare: new(0.7)},
		Meaning:  "The score rests on how often a random walker lands on the gene, when it keeps setting out from your known genes and from the genes of diseases like your query. Other evidence about the gene raises or lowers it.",
		Account:  rwrbAccount, Citation: Tian,
		Detail:     "Unlike in that paper, any query disease or phenotypes started the walk at the genes of all diseases, weighted by their similarity to the query, and the walk was one term of a fitted conditional logit model, beside a regression on the known disease genes, each gene's constraint, expression and mouse phenotypes, and its own known diseases, where the data had them. With known genes alone, the walk was weighted only by each gene's number of papers.",
		Parameters: model.Fitted().Version,
	},
	// Accuracy is the same as at 1e-6, in a third of the steps: three, which lead from a gene through two diseases to a gene.
	tolerance: 0.05,
	plan: func(_ context.Context, s *scoring.Scorer, q scoring.Question) (*scoring.Plan, error) {
		return model.For(s.Knowledge).Plan(s, q), nil
	},
	published: &Method{
		MethodInfo: api.MethodInfo{
			Name: api.RWRB, Short: "RWRB", Label: "Gene–disease walk", Needs: api.NeedsAnything,
			About:    "The walk just as Tian et al. describe it.",
			Defaults: api.Settings{Restart: new(0.7), Stay: new(0.6), GeneShare: new(0.6)},
			Meaning:  bilayerMeaning, Account: rwrbAccount, Citation: Tian,
		},
		plan: planBilayer,
	},
}

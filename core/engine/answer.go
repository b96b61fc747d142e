package engine

import (
	"context"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/rank"
	"phenoweave/core/scoring"
)

// answer is a whole ranking. It is shared between requests, and never changes.
type answer struct {
	*resolved
	scorer  *scoring.Scorer
	network *network
	scores  *scoring.Scores
	// ordered has the candidates, best first. ranks is by gene, and 0 for one that is not ranked.
	ordered, ranks []int32
}

func (e *Engine) answer(ctx context.Context, query api.Query) (*answer, error) {
	var err error
	if query.Settings, err = e.complete(query.Settings); err != nil {
		return nil, err
	}
	var upload string
	if layer := e.upload.Load(); layer != nil {
		upload = layer.Info.Digest
	}
	key, err := cacheKey([]any{query, upload})
	if err != nil {
		return nil, err
	}
	return e.answers.Get(ctx, key, func() (*answer, error) {
		r, err := e.resolve(query)
		if err != nil {
			return nil, err
		}
		a := &answer{resolved: r}
		if err := e.compute(ctx, a, query); err != nil {
			return nil, r.refuse(err)
		}
		return a, nil
	})
}

func (e *Engine) compute(ctx context.Context, a *answer, query api.Query) error {
	if err := scoring.CanScore(query.Method, a.question); err != nil {
		return err
	}
	candidates, err := e.candidates(ctx, a.resolved, query.Neighbours)
	if err != nil {
		return err
	}
	if a.scorer, a.network, err = e.scorer(ctx, query.Settings); err != nil {
		return err
	}
	if a.scores, err = a.scorer.Score(ctx, a.question); err != nil {
		return err
	}
	if err := e.checkReach(a); err != nil {
		return err
	}
	ordered, ranks := rank.Order(a.scores.Genes, candidates)
	a.ordered, a.ranks = ordered, make([]int32, len(e.Catalog().Genes))
	for place, gene := range ordered {
		a.ranks[gene] = ranks[place]
	}
	e.addNotes(a)
	return nil
}

// checkReach refuses a query that gives every gene the same nothing, which would look like a ranking.
func (e *Engine) checkReach(a *answer) error {
	q := a.question
	for gene, score := range a.scores.Genes {
		if score != a.scores.Unreached && !contains(q.Genes, int32(gene)) {
			return nil
		}
	}
	if len(q.Diseases)+len(q.Terms) == 0 || scoring.NeedsSeedGenes(a.scorer.Settings.Method) {
		return api.Errorf(api.BadInput, "the query reaches nothing: no edge of the %s leads from %s to another gene", a.network.info.Name, e.symbols(q.Genes))
	}
	return api.Errorf(api.BadInput, "the query reaches nothing: with these settings no path leads from it to a gene. Add a known gene or a more specific phenotype")
}

// symbols names a few genes for a message.
func (e *Engine) symbols(genes []int32) string {
	const most = 8
	var symbols []string
	for _, gene := range genes[:min(most, len(genes))] {
		symbols = append(symbols, e.Catalog().Genes[gene].Symbol)
	}
	if len(genes) > most {
		symbols = append(symbols, "others")
	}
	return strings.Join(symbols, ", ")
}

func (e *Engine) addNotes(a *answer) {
	q, method := a.question, a.scorer.Settings.Method
	if len(q.Diseases) > 0 && len(q.Genes)+len(a.off) == 0 {
		a.note("No gene is linked to this disease in the bundle, so the ranking rests on diseases that resemble it.")
	}
	if scoring.NeedsSeedGenes(method) && len(q.Terms) > 0 {
		a.note("%s uses known genes only, so the phenotype terms have no effect.", strings.ToUpper(string(method)))
	}
	if len(q.Excluded) > 0 {
		a.note("Phenotypes marked absent change no score. A gene's explanation shows where they conflict with a disease.")
	}
	isolated := slices.DeleteFunc(slices.Clone(q.Genes), func(gene int32) bool { return a.network.Matrix.Degree(int(gene)) > 0 })
	if len(isolated) > 0 {
		a.note("Known genes with no edge in this network: %s.", e.symbols(isolated))
	}
	if q.Novel {
		a.note("Only genes with no disease link in %s are ranked. A newer release may link some of them.", e.linkSource())
	}
	if len(a.ordered) == 0 {
		a.note("No gene is left to rank: each one that passes the filters is a known gene of the query, or none passes.")
	}
}

func (e *Engine) linkSource() string {
	for _, source := range e.info.Sources {
		if strings.Contains(source.Holds, "disease-gene links") {
			return source.Name + " " + source.Release
		}
	}
	return "this bundle"
}

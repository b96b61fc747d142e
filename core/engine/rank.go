package engine

import (
	"cmp"
	"context"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/differential"
)

// similarShown is how many similar diseases a ranking lists.
const similarShown = 15

// Rank answers a query.
func (e *Engine) Rank(ctx context.Context, request api.RankRequest) (api.Ranking, error) {
	a, before, err := e.answerPair(ctx, request)
	if err != nil {
		return api.Ranking{}, err
	}
	return e.ranking(ctx, a, before, request.View)
}

// ranking shows an answer. before may be nil.
func (e *Engine) ranking(ctx context.Context, a, before *answer, view api.View) (api.Ranking, error) {
	page, matching, err := e.view(ctx, a, before, view)
	if err != nil {
		return api.Ranking{}, err
	}
	ranking := api.Ranking{
		Settings: a.scorer.Settings, Network: a.network.info, Method: a.method.MethodInfo,
		Scale: a.scale.name, ScoreMeaning: a.scale.meaning, Verdict: a.scale.verdict,
		Inputs: a.inputs, Notes: slices.Clip(a.notes), Seeds: e.seeds(a), Ranked: len(a.candidates), Matching: matching,
		Rows: make([]api.Row, len(page)), Similar: e.similar(a), BestMatch: a.bestMatch, Exome: a.genotypes.Report(),
	}
	for i, gene := range page {
		ranking.Rows[i] = e.row(a, gene)
		if before != nil {
			ranking.Rows[i].Before = before.standings.Rank(gene)
		}
	}
	return ranking, nil
}

// answerPair also answers under the request's other settings. When those cannot answer this query,
// there is no movement to show, which is no reason to refuse it.
func (e *Engine) answerPair(ctx context.Context, request api.RankRequest) (now, before *answer, err error) {
	// The older settings go first, so that the next rebuild pushes their network out of the cache, and not this one.
	if request.Before != nil {
		older := request.Query
		older.Settings = *request.Before
		if before, err = e.answer(ctx, older); err != nil {
			if code := api.AsError(err).Code; code != api.BadInput && code != api.NeedsUpload {
				return nil, nil, err
			}
		}
	}
	now, err = e.answer(ctx, request.Query)
	return now, before, err
}

func (e *Engine) row(a *answer, gene int32) api.Row {
	row := api.Row{Gene: e.describeGene(gene, a.diseasesOf(gene)), Rank: a.standings.Rank(gene), Score: widen(a.scores.Genes[gene]), Unconnected: !a.scores.Reaches(gene)}
	row.Genotype = a.genotypes.Describe(gene)
	a.scale.fill(&row, gene)
	return row
}

// seeds puts those that are also candidates first, and then goes by symbol, so that switching one off does not move it.
func (e *Engine) seeds(a *answer) []api.Seed {
	genes := slices.Concat(a.question.Genes, a.off)
	seeds := make([]api.Seed, len(genes))
	for i, gene := range genes {
		seed := api.Seed{Row: e.row(a, gene), Given: contains(a.given, gene), Off: contains(a.off, gene)}
		seed.Candidate = !seed.Off && a.isCandidate(gene)
		for _, d := range e.knowledge.DiseasesByGene[gene] {
			if contains(a.question.Diseases, d) {
				seed.From = append(seed.From, e.Catalog().Diseases[d].ID)
			}
		}
		seeds[i] = seed
	}
	slices.SortFunc(seeds, func(x, y api.Seed) int {
		if x.Candidate != y.Candidate {
			if x.Candidate {
				return -1
			}
			return 1
		}
		return cmp.Compare(x.Symbol, y.Symbol)
	})
	return seeds
}

func (e *Engine) similar(a *answer) []api.SimilarDisease {
	weights := a.scores.Similarity
	if a.diagnoses != nil {
		weights = differential.For(e.knowledge).JoinTwins(weights)
	}
	var total float64
	var best []int32
	own := a.question.Diseases
	for d, weight := range weights {
		if len(own) > 0 && own[0] == int32(d) {
			own = own[1:]
			continue
		}
		if weight <= 0 {
			continue
		}
		total += float64(weight)
		if len(best) < similarShown || weight > weights[best[len(best)-1]] {
			at := len(best)
			for at > 0 && weights[best[at-1]] < weight {
				at--
			}
			best = slices.Insert(best, at, int32(d))
			best = best[:min(len(best), similarShown)]
		}
	}
	similar := make([]api.SimilarDisease, len(best))
	for i, d := range best {
		similar[i] = api.SimilarDisease{Disease: e.describeDisease(d), Share: float64(weights[d]) / total}
		genes := e.knowledge.GenesByDisease[d]
		if a.diagnoses != nil {
			table := differential.For(e.knowledge)
			genes = table.Diseases[table.ByEntry[d]].Genes
		}
		for _, gene := range genes {
			similar[i].Genes = append(similar[i].Genes, e.Catalog().Genes[gene].Symbol)
		}
	}
	return similar
}

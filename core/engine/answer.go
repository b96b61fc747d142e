package engine

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"phenoweave/core/api"
	"phenoweave/core/differential"
	"phenoweave/core/edition"
	"phenoweave/core/genotype"
	"phenoweave/core/internal/lazy"
	"phenoweave/core/loci"
	"phenoweave/core/method"
	"phenoweave/core/rank"
	"phenoweave/core/scoring"
)

// answer is a whole ranking. It is shared between requests, and only its cache changes.
type answer struct {
	*resolved
	method  *method.Method
	scorer  *scoring.Scorer
	network *network
	scores  *scoring.Scores
	// candidates are in ascending order.
	candidates []int32
	standings  *rank.Standings
	scale      scale
	genotypes  *genotypes
	// loci is nil unless regions are all that the query starts from.
	loci       *loci.Study
	solvedRate float64
	// diagnoses has the log odds of the differential, and is nil unless a patient alone was asked about.
	diagnoses []float32
	bestMatch *api.BestMatch
	// seedsDiseases marks those of the known genes.
	seedsDiseases func() []bool
	splits        lazy.Recent[scoring.Split]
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
		a, err := e.ask(ctx, query)
		if err != nil {
			return nil, err
		}
		scores, err := a.scorer.Score(ctx, a.question)
		if err != nil {
			return nil, a.refuse(err)
		}
		return a, e.settle(a, scores)
	})
}

// ask does all that comes before scoring, for a query whose settings are complete.
func (e *Engine) ask(ctx context.Context, query api.Query) (*answer, error) {
	r, err := e.resolve(ctx, query)
	if err != nil {
		return nil, err
	}
	variants, err := e.genotypes(ctx, query.Exome)
	if err != nil {
		return nil, r.refuse(err)
	}
	a := &answer{resolved: r, method: method.Of(query.Settings), genotypes: variants}
	a.splits.Keep, a.seedsDiseases = 4, sync.OnceValue(a.markSeedsDiseases)
	if a.solvedRate, err = genotype.SolvedRate(query.SolvedRate); err != nil {
		return nil, err
	}
	if !edition.IsLight && variants != nil {
		a.question.Genotypes = variants.LogRatios
	}
	if err := a.method.Check(a.question); err != nil && !a.startsFromLoci(query) {
		return nil, r.refuse(err)
	}
	if a.candidates, err = e.candidates(ctx, r, query.Neighbours); err != nil {
		return nil, r.refuse(err)
	}
	if variants != nil {
		a.candidates = slices.DeleteFunc(a.candidates, func(gene int32) bool { return !variants.Keeps(gene) })
	}
	if a.scorer, a.network, err = e.scorer(ctx, query.Settings); err != nil {
		return nil, r.refuse(err)
	}
	if err := e.planLoci(ctx, a, query); err != nil {
		return nil, r.refuse(err)
	}
	return a, nil
}

// settle does all that comes after scoring.
func (e *Engine) settle(a *answer, scores *scoring.Scores) error {
	a.scores = scores
	if err := e.checkReach(a); err != nil {
		return a.refuse(err)
	}
	a.standings = rank.NewStandings(scores.Genes, a.candidates)
	a.scale = e.newScale(a)
	if a.loci != nil {
		a.scale = locusScale(a)
	}
	if scores.LogLikelihoods != nil && len(a.question.Diseases) == 0 {
		a.diagnoses = differential.For(e.knowledge).Patient(scores.LogLikelihoods, a.findings())
	}
	e.addNotes(a)
	return nil
}

// checkReach refuses a query that gives every gene the same nothing, which would look like a ranking.
func (e *Engine) checkReach(a *answer) error {
	q := a.question
	for gene := range a.scores.Genes {
		if a.scores.Reaches(int32(gene)) && !contains(q.Genes, int32(gene)) {
			return nil
		}
	}
	if !q.HasPhenotypes() || a.method.Needs == api.NeedsGenes {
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
	q := a.question
	if a.bestMatch = e.bestMatch(a); a.bestMatch != nil {
		a.notes = slices.Insert(a.notes, 0, a.bestMatch.Text)
	}
	a.notes = append(a.notes, a.genotypes.Notes()...)
	if len(q.Diseases) > 0 && len(q.Genes)+len(a.off) == 0 {
		a.note("These data link no gene to this disease, so the ranking rests on diseases that resemble it.")
	}
	if a.method.Needs == api.NeedsGenes && len(q.Terms) > 0 {
		a.note("%s uses known genes only, so the phenotype terms have no effect.", a.method.Label)
	}
	if len(q.Excluded) > 0 {
		a.note("Phenotypes marked absent change no gene's score. They count in the ranking of diseases.")
	}
	isolated := slices.DeleteFunc(slices.Clone(q.Genes), func(gene int32) bool { return a.network.Matrix.Degree(int(gene)) > 0 })
	if len(isolated) > 0 {
		a.note("Known genes with no edge in this network: %s.", e.symbols(isolated))
	}
	if q.Novel {
		a.note("Only genes with no disease link in %s are ranked. A newer release may link some of them.", cmp.Or(e.linkReleases(), "these data"))
	}
	if len(a.candidates) == 0 {
		a.note("No gene is left to rank: each one that passes the filters is a known gene of the query, or none passes.")
	}
}

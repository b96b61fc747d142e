package engine

import (
	"cmp"
	"context"
	"math"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/differential"
	"phenoweave/core/genotype"
	"phenoweave/core/rank"
	"phenoweave/core/scoring"
)

// diseaseAnswer is a whole ranking of diseases.
type diseaseAnswer struct {
	*resolved
	table *differential.Table
	// whole has the synonyms and the terms' names.
	whole *catalog.Catalog
	// keys order the diseases, and scores are what is shown for them. Both are by disease.
	keys, scores   []float32
	basis, meaning string
	// ordered has the diseases, best first, and ranks the rank of each place.
	ordered, ranks []int32
	// prospect is there when genes alone were given, and gene when they are one.
	prospect *differential.Prospect
	gene     string
	// genotypes is nil without an exome.
	genotypes *genotypes
}

func (e *Engine) rankDiseases(ctx context.Context, query api.Query, gene string) (*diseaseAnswer, error) {
	if gene != "" {
		if len(query.Diseases)+len(query.Terms)+len(query.Genes) > 0 {
			return nil, api.Errorf(api.BadInput, "what a gene may cause is asked of that gene alone: leave out the diseases, phenotypes and known genes")
		}
		query.Genes = []string{gene}
	}
	r, err := e.resolve(ctx, query)
	if err != nil {
		return nil, err
	}
	x, err := e.Names(ctx)
	if err != nil {
		return nil, err
	}
	a := &diseaseAnswer{resolved: r, whole: x.Catalog(), table: differential.For(e.knowledge)}
	if a.genotypes, err = e.genotypes(ctx, query.Exome); err != nil {
		return nil, r.refuse(err)
	}
	switch q := r.question; {
	case len(q.Terms) > 0:
		a.basis = "signs"
		a.scorePatient()
	case len(q.Diseases) > 0:
		a.basis, err = "disease", e.scoreSimilarity(a)
	case len(q.Genes) > 0:
		a.basis, err = "genes", e.scoreProspect(ctx, a, query.Settings)
	default:
		err = api.Errorf(api.BadInput, "there is nothing to start from: give a phenotype, a disease or a gene")
	}
	if err != nil {
		return nil, r.refuse(err)
	}
	ranked := make([]int32, 0, len(a.keys))
	for d := range int32(len(a.keys)) {
		if a.isListed(d) {
			ranked = append(ranked, d)
		}
	}
	if r.listed != nil {
		r.note("Only the %d diseases that are linked to a candidate gene are ranked.", len(ranked))
	}
	a.ordered, a.ranks = rank.Order(a.keys, ranked)
	return a, nil
}

func (a *diseaseAnswer) isListed(disease int32) bool {
	return a.listed == nil || slices.ContainsFunc(a.table.Diseases[disease].Genes, func(gene int32) bool { return a.listed[gene] })
}

func (a *diseaseAnswer) scorePatient() {
	q := a.question
	if len(q.Diseases)+len(q.Genes) > 0 {
		a.note("Diseases are ranked by the patient's signs. The query's diseases and known genes do not count.")
	}
	a.keys = a.table.Patient(a.table.LogLikelihoods(q.Terms), a.findings())
	for d := range int32(len(a.keys)) {
		if a.genotypes != nil {
			logRatio, _, _ := a.bestGenotype(d)
			a.keys[d] += float32(logRatio)
		}
		if !a.isListed(d) {
			a.keys[d] = float32(math.Inf(-1))
		}
	}
	a.scores = differential.Shares(a.keys)
	a.meaning = "its part of the evidence, among the diseases that are described. The patient's disease may be none of them."
	// Diseases with no description tie for last, which infinities would not.
	for d, key := range a.keys {
		a.keys[d] = max(key, -math.MaxFloat32)
	}
}

// bestGenotype finds the gene whose variants best fit a disease or one of its subtypes, or gives
// -1. Of a disease with no linked gene an exome says nothing, so its ratio is 1.
func (a *diseaseAnswer) bestGenotype(disease int32) (logRatio float64, gene, entry int32) {
	linked := a.table.Linked(disease)
	gene = -1
	for _, form := range linked {
		if ratio, best, ok := a.genotypes.ForDisease(form); gene < 0 || ok && ratio > logRatio {
			if logRatio, entry = ratio, form; ok {
				gene = best
			}
		}
	}
	if gene >= 0 {
		// Each of a disease's genes is one more chance of a variant by accident.
		logRatio -= math.Log(float64(cmp.Or(len(a.table.Diseases[disease].Genes), len(linked))))
		logRatio += math.Log(a.whole.Support[catalog.Link{Disease: entry, Gene: gene}].Weight())
	}
	if len(linked) > 0 {
		// The exome may have missed the cause.
		logRatio = math.Log(genotype.MissedShare + math.Exp(logRatio))
	}
	return logRatio, gene, entry
}

func (e *Engine) scoreSimilarity(a *diseaseAnswer) error {
	if len(e.Catalog().Terms) == 0 {
		return api.Errorf(api.NotIncluded, "this bundle has no descriptions to compare diseases by")
	}
	similarity := make([]float32, len(e.Catalog().Diseases))
	for _, d := range a.question.Diseases {
		scoring.Raise(similarity, a.table.Similarity(d))
	}
	a.keys = a.table.Largest(similarity)
	top := slices.Max(a.keys)
	for d := range a.keys {
		a.keys[d] /= max(top, 1e-30)
	}
	for _, d := range a.question.Diseases {
		a.keys[a.table.ByEntry[d]] = 1
	}
	a.scores, a.meaning = a.keys, "its similarity to the query's disease, from 0 to 1, by their signs, names and inheritance."
	return nil
}

func (e *Engine) scoreProspect(ctx context.Context, a *diseaseAnswer, settings api.Settings) error {
	settings, err := e.complete(settings)
	if err != nil {
		return err
	}
	scorer, network, err := e.scorer(ctx, settings)
	if err != nil {
		return err
	}
	genes := a.question.Genes
	if a.prospect = a.table.ProspectOf(scorer.Network, genes); a.prospect == nil {
		return api.Errorf(api.BadInput, "nothing can be said: no path of the %s leads from %s to a gene with a disease", network.info.Name, e.symbols(genes))
	}
	if len(genes) == 1 {
		a.gene = e.symbols(genes)
	}
	a.scores, a.keys = a.prospect.Scores, slices.Clone(a.prospect.Scores)
	lead := slices.Max(a.scores) - slices.Min(a.scores) + 1
	for _, gene := range genes {
		for _, entry := range e.knowledge.DiseasesByGene[gene] {
			if d := a.table.ByEntry[entry]; a.isKnown(d) {
				a.keys[d] = a.scores[d] + lead
			}
		}
	}
	a.meaning = "how much more it is like the diseases of related genes than like those of any gene; 0 is no more. Linked diseases come first."
	return nil
}

// isKnown says whether a disease is linked to one of the query's genes.
func (a *diseaseAnswer) isKnown(disease int32) bool {
	return slices.ContainsFunc(a.table.Diseases[disease].Genes, func(gene int32) bool { return contains(a.question.Genes, gene) })
}

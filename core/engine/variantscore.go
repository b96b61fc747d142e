package engine

import (
	"context"
	"fmt"
	"math"

	"phenoweave/core/api"
	"phenoweave/core/differential"
	"phenoweave/core/edition"
	"phenoweave/core/genotype"
	"phenoweave/core/internal/lazy"
	"phenoweave/core/phenotype"
	"phenoweave/core/scoring"
)

// genotypes is what a query's variants say of each gene. It is nil for a query with none, and all
// its methods but LogRatios allow that.
type genotypes struct {
	engine      *Engine
	evidence    *genotype.Evidence
	expectation genotype.Expectation
	// prior has the scores before the genotypes, and is nil unless the method weighed them.
	prior []float32
}

// evidenceCache saves a raw trio's query four fifths of its time when only the signs change.
type evidenceCache struct {
	reference        *genotype.Reference
	anyMode, oneMode lazy.Recent[*genotype.Evidence]
}

// WeighVariants says what a family's filtered variants show of each gene. It does not fail when no variant is left.
func (e *Engine) WeighVariants(ctx context.Context, v *api.VCF, exome *api.Exome) (*genotype.Evidence, error) {
	if edition.IsLight {
		return nil, ErrLight
	}
	x, err := e.Names(ctx)
	if err != nil {
		return nil, err
	}
	cache := scoring.Table(&e.knowledge.Tables, func() *evidenceCache {
		return &evidenceCache{reference: genotype.NewReference(x, genotype.Fitted())}
	})
	// The evidence holds on to its VCF, so no other can take that address while the key is kept.
	key := fmt.Sprintf("%p %#v %q ", v, exome.Family, exome.Sex)
	return cache.oneMode.Get(ctx, key+exome.Inheritance, func() (*genotype.Evidence, error) {
		all, err := cache.anyMode.Get(ctx, key, func() (*genotype.Evidence, error) { return genotype.NewEvidence(cache.reference, v, exome) })
		if err != nil {
			return nil, err
		}
		return all.Under(exome.Inheritance)
	})
}

// genotypes fails when no gene is left to rank, and names the step that removed the last.
func (e *Engine) genotypes(ctx context.Context, exome *api.Exome) (*genotypes, error) {
	v, err := e.Variants(ctx, exome)
	if edition.IsLight || v == nil {
		return nil, err
	}
	evidence, err := e.WeighVariants(ctx, v, exome)
	if err != nil {
		return nil, err
	}
	return &genotypes{engine: e, evidence: evidence}, evidence.CheckLeft()
}

// Expect says what a question's scores lead one to expect of its genotypes.
func (e *Engine) Expect(scores *scoring.Scores) genotype.Expectation {
	weights := scores.Similarity
	if scores.LogLikelihoods != nil {
		weights = differential.For(e.knowledge).EntryShares(scores.LogLikelihoods)
	}
	return genotype.Expectation{
		Similarity: weights, KnownShare: scores.KnownShare, BySigns: scores.LogLikelihoods != nil,
		Dominant: scores.Inheritance[phenotype.Dominant], Recessive: scores.Inheritance[phenotype.Recessive],
	}
}

// LogRatios is scoring.Question.Genotypes. It must be called before the answer is shared.
func (g *genotypes) LogRatios(before *scoring.Scores) []float32 {
	g.prior, g.expectation = before.Genes, g.engine.Expect(before)
	ratios := make([]float32, len(g.prior))
	for gene := range ratios {
		ratios[gene] = float32(math.Log(g.evidence.Factor(int32(gene), &g.expectation)))
	}
	return ratios
}

func (g *genotypes) areScored() bool { return !edition.IsLight && g != nil && g.prior != nil }

// Keeps says whether the variants let a gene be ranked.
func (g *genotypes) Keeps(gene int32) bool {
	return edition.IsLight || g == nil || g.evidence.Keeps(gene)
}

// Describe gives a gene's best genotype, or nil.
func (g *genotypes) Describe(gene int32) *api.Genotype {
	return g.DescribeFor(gene, genotype.NoDisease)
}

// DescribeFor is Describe under one disease's modes of inheritance.
func (g *genotypes) DescribeFor(gene, disease int32) *api.Genotype {
	if edition.IsLight || g == nil {
		return nil
	}
	best, disease := g.evidence.Describe(gene, disease, &g.expectation)
	if disease != genotype.NoDisease {
		described := g.engine.describeDisease(disease)
		best.Disease, described.Modes = &described, genotype.ShortModes(described)
	}
	return best
}

// ForDisease finds which of a disease's genes best fits its modes of inheritance. It is not ok, and
// the ratio is the lowest there is, when none of them has a variant.
func (g *genotypes) ForDisease(disease int32) (logRatio float64, gene int32, ok bool) {
	if edition.IsLight || g == nil {
		return 0, 0, false
	}
	best := genotype.LeastRatio
	for _, own := range g.engine.knowledge.GenesByDisease[disease] {
		if ratio := g.evidence.RatioFor(own, disease, &g.expectation); g.Keeps(own) && (ratio > best || !ok) {
			best, gene, ok = ratio, own, true
		}
	}
	return math.Log(best), gene, ok
}

// Report is Ranking.Exome.
func (g *genotypes) Report() *api.ExomeReport {
	if edition.IsLight || g == nil {
		return nil
	}
	report := g.evidence.Report()
	report.Scored = g.areScored()
	return report
}

// Notes go into Ranking.Notes.
func (g *genotypes) Notes() []string {
	const unscored = "This method uses the variants only to choose candidates. The default method also weighs their genotypes."
	switch {
	case edition.IsLight || g == nil:
		return nil
	case !g.areScored():
		return append([]string{unscored}, g.evidence.Notes()...)
	}
	return g.evidence.Notes()
}

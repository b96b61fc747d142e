package scoring

import (
	"math"

	"phenoweave/core/api"
)

// Fitted on genes with even Entrez ids; see docs/accuracy.md.
const (
	// A gene's weight in the enrichment is the root of its start, less this.
	leastRoot = 0.01
	// enrichmentFloor keeps a gene in the ranking when nothing like the query is near it.
	enrichmentFloor = 0.5
)

func enrichmentFactor(ratio float32) float32 {
	lifted := ratio + enrichmentFloor
	return lifted * float32(math.Sqrt(float64(lifted)))
}

// reweighing moves what a walk brought towards the genes that are likeliest to be found.
type reweighing struct {
	enrichment, traits []float32
	// scale keeps the walk's total.
	scale float32
}

// reweigh changes scores in place. start has the walk's start on the genes.
func (s *Scorer) reweigh(scores, start []float32) *reweighing {
	weights := make([]float32, len(start))
	for gene, mass := range start {
		if mass > leastRoot*leastRoot {
			weights[gene] = float32(math.Sqrt(float64(mass))) - leastRoot
		}
	}
	r := &reweighing{enrichment: s.Network.enrichment().Of(weights), traits: s.discoveryFactors()}
	var before, after float64
	for gene, score := range scores {
		scores[gene] = score * r.traits[gene] * enrichmentFactor(r.enrichment[gene])
		before, after = before+float64(score), after+float64(scores[gene])
	}
	if after > 0 {
		r.scale = float32(before / after)
	}
	for gene := range scores {
		scores[gene] *= r.scale
	}
	return r
}

// of is the whole factor of one gene; 1 without a reweighing.
func (r *reweighing) of(gene int32) float64 {
	if r == nil {
		return 1
	}
	return float64(r.scale * r.traits[gene] * enrichmentFactor(r.enrichment[gene]))
}

// Factors says what multiplied a gene's score beside the walk. It leaves out a count that the bundle lacks.
func (s *Scores) Factors(gene int32) []api.Factor {
	if !IsTuned(s.scorer.Settings) || s.Genes[gene] == 0 {
		return nil
	}
	var factors []api.Factor
	// A factor that acts on only a share of the score moves the whole by less.
	add := func(kind string, value, typical, ratio, share float64) {
		factors = append(factors, api.Factor{Kind: kind, Value: value, Typical: typical, Times: 1 / (1 - share + share/ratio)})
	}
	addTrait := func(t trait, share float64) {
		count := t.count(&s.scorer.Catalog.Genes[gene])
		if median, known := s.scorer.medians()[t.kind]; known && count >= t.least {
			add(t.kind, float64(count), float64(median), t.factor(count)/t.factor(median), share)
		}
	}
	if r := s.walked.reweighing; r != nil {
		share := s.walkedShare(gene)
		add("enrichment", float64(r.enrichment[gene]), 1, float64(enrichmentFactor(r.enrichment[gene])/enrichmentFactor(1)), share)
		for _, t := range discoveryTraits {
			addTrait(t, share)
		}
	}
	addTrait(papers, 1)
	return factors
}

// walkedShare is the part of a gene's score that reached it through the network.
func (s *Scores) walkedShare(gene int32) float64 {
	var stayed float64
	for _, p := range s.walked.start {
		if p.node == gene {
			stayed += float64(p.stays)
		}
	}
	return max(0, 1-stayed*float64(s.scorer.paperFactors()[gene])/float64(s.Genes[gene]))
}

package model

import (
	"math"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/core/internal/kernel"
)

// Evidence has a question's terms before they are weighted, each by gene. It depends on the model's
// Shapes but not on its Weights, so a fit can keep it.
type Evidence struct {
	// regression is nil without one.
	walk, enrichment, regression []float32
	// own sums to ownOdds.
	own       []float32
	ownOdds   float64
	contexts  [contexts]float32
	isPatient bool
	sex       string
	// unlinked are the genes whose links are all hidden.
	seeds, unlinked []int32
}

// Gather takes what the start's walk spread.
func (m *Model) Gather(s *Start, spread []float32) *Evidence {
	shapes, q, genes := &m.parameters.Shapes, s.question, len(s.own)
	e := &Evidence{
		own: s.own, ownOdds: s.ownOdds, contexts: contextsOf(s.inheritance), seeds: q.Genes, unlinked: m.unlinked(q.Hidden),
		isPatient: len(q.Terms) > 0 || len(q.Diseases)+len(q.Genes) == 0, sex: q.Sex,
	}
	pair, _ := vectorPairs.Get().(*[2]kernel.Vector)
	defer vectorPairs.Put(pair)
	scratch := pair[0][:genes]
	e.walk = make([]float32, genes)
	setLogs(e.walk, above(scratch, spread, float32(shapes.WalkFloor)))
	e.enrichment = s.network.Enrichment().Of(rootsAbove(scratch, s.Vector, float32(shapes.EnrichmentCut)))
	setLogs(e.enrichment, above(scratch, e.enrichment, float32(shapes.EnrichmentFloor)))
	if s.targets != nil {
		e.regression = m.Regression.Predict(s.targets)
		setLogs(e.regression, expOfAsinh(scratch, e.regression, float32(shapes.RegressionScale)))
	}
	return e
}

func (m *Model) unlinked(hidden []catalog.Link) (genes []int32) {
	counts := map[int32]int{}
	seen := map[catalog.Link]bool{}
	for _, link := range hidden {
		if _, found := m.FindLink(link); found && !seen[link] {
			seen[link] = true
			if counts[link.Gene]++; counts[link.Gene] == len(m.DiseasesByGene[link.Gene]) {
				genes = append(genes, link.Gene)
			}
		}
	}
	return genes
}

func setLogs(logs, values []float32) {
	clear(logs)
	kernel.AddLogs(logs, values, 1)
}

// These three fill out, and return it.

func above(out, values []float32, floor float32) []float32 {
	for i, value := range values[:len(out)] {
		out[i] = value + floor
	}
	return out
}

func rootsAbove(out, values []float32, cut float32) []float32 {
	clear(out)
	for i, value := range values[:len(out)] {
		if value > cut*cut {
			out[i] = max(0, float32(math.Sqrt(float64(value)))-cut)
		}
	}
	return out
}

// expOfAsinh has asinh(scale · values) for its logarithm. Beyond a point, a more typical gene is no likelier.
func expOfAsinh(out, values []float32, scale float32) []float32 {
	for i, value := range values[:len(out)] {
		x := float64(value * scale)
		out[i] = float32(x + math.Sqrt(float64(x*x)+1))
	}
	return out
}

func (m *Model) linkedWeight(e *Evidence) float64 {
	if e.isPatient {
		return m.parameters.Weights.LinkedByPatient
	}
	return m.parameters.Weights.LinkedByDisease
}

// Weigh gives each gene's chance of being the cause, if any gene of the genome is.
func (m *Model) Weigh(e *Evidence) []float32 {
	weights := &m.parameters.Weights
	pair, _ := vectorPairs.Get().(*[2]kernel.Vector)
	defer vectorPairs.Put(pair)
	logOdds := pair[0][:len(e.walk)]
	clear(logOdds)
	kernel.AddScaled(logOdds, e.walk, float32(weights.Walk))
	kernel.AddScaled(logOdds, e.enrichment, float32(weights.Enrichment))
	if e.regression != nil {
		kernel.AddScaled(logOdds, e.regression, float32(weights.Regression))
	}
	for context, sums := range m.byContext() {
		kernel.AddScaled(logOdds, sums, e.contexts[context])
	}
	linked := m.geneTable().linked
	if len(e.unlinked) > 0 {
		linked = slices.Clone(linked)
		for _, gene := range e.unlinked {
			linked[gene] = 0
		}
	}
	kernel.AddScaled(logOdds, linked, float32(m.linkedWeight(e)))
	m.addSex(logOdds, e.sex)
	odds := logOdds
	kernel.Exps(odds, logOdds, 1, -kernel.Largest(logOdds))
	// The seeds are no new finds, so they take none of the others' chance.
	seedOdds := make([]float32, len(e.seeds))
	for i, seed := range e.seeds {
		seedOdds[i], odds[seed] = odds[seed], 0
	}
	total := max(float64(kernel.Total(odds)), 1e-20)
	for i, seed := range e.seeds {
		odds[seed] = seedOdds[i]
	}
	chances := scaled(odds, float32(1/total/(1+e.ownOdds)))
	kernel.AddScaled(chances, e.own, float32(1/(1+e.ownOdds)))
	return chances
}

// Package model is the default method. It gives each gene its chance of being the cause, as a sum of
// named terms:
//
//	log odds = walk + enrichment + regression + the gene's features + its own diseases + genotype
//
// The first four are a conditional logit for a new find: a softmax over the genome, new(g). The gene's
// own diseases then add log(1 + own(g)/new(g)), where own(g) is the chance that the query is one of them.
// Ranking, explaining and fitting all use these terms. docs/methods.md says what each one measures.
package model

import (
	"sync"

	"phenoweave/core/catalog"
	"phenoweave/core/internal/kernel"
	"phenoweave/core/phenotype"
	"phenoweave/core/scoring"
)

// Model is a set of parameters on one body of knowledge. It is safe for concurrent use, and builds each
// of its tables when a question first needs it.
type Model struct {
	*scoring.Knowledge
	parameters *Parameters
	// Patients sets a patient's terms against each disease.
	Patients             func() *phenotype.PatientModel
	byDisease, byPatient func() *matcher
	// byContext has the genes' features, weighted and summed.
	byContext    func() [contexts][]float32
	paperFactors func() []float32
}

// For returns the fitted model of the knowledge.
func For(k *scoring.Knowledge) *Model {
	return scoring.Table(&k.Tables, func() *Model { return New(k, Fitted()) })
}

// New takes parameters that do not change while the model is in use.
func New(k *scoring.Knowledge, p *Parameters) *Model {
	m := &Model{Knowledge: k, parameters: p}
	m.Patients = sync.OnceValue(func() *phenotype.PatientModel {
		return phenotype.NewPatientModel(k.Profiles(), k.DiseaseNetwork(), p.Shapes.Patient)
	})
	m.byDisease = sync.OnceValue(func() *matcher { return newMatcher(k, &p.Shapes.ByDisease) })
	m.byPatient = sync.OnceValue(func() *matcher { return newMatcher(k, &p.Shapes.ByPatient) })
	m.byContext, m.paperFactors = sync.OnceValue(m.sumFeatures), sync.OnceValue(m.newPaperFactors)
	return m
}

// Parameters returns the model's numbers, which the caller must not change.
func (m *Model) Parameters() *Parameters { return m.parameters }

// Plan prepares a question.
func (m *Model) Plan(scorer *scoring.Scorer, q scoring.Question) *scoring.Plan {
	if !q.HasPhenotypes() && q.Genotypes == nil {
		return m.planSeeds(scorer, q)
	}
	start := m.Start(scorer, q)
	return &scoring.Plan{Walk: start.Walk, Start: start.Vector, Finish: func(spread []float32, steps int) *scoring.Scores {
		return m.finish(start, spread, steps)
	}}
}

func (m *Model) finish(start *Start, spread []float32, steps int) *scoring.Scores {
	evidence := m.Gather(start, spread)
	x := &explainer{Model: m, start: start, evidence: evidence, walked: spread[:len(m.Catalog.Genes)], steps: steps, chances: m.Weigh(evidence)}
	scores := &scoring.Scores{
		Genes: x.chances, AreOdds: true, Reaches: x.reaches, Sources: x.sources, Terms: x.terms, DiseaseSide: spread[len(x.walked):],
		Similarity: start.similarity, LogLikelihoods: start.logLikelihoods, Inheritance: start.inheritance, KnownShare: x.knownShare,
	}
	if start.question.Genotypes == nil {
		return scores
	}
	if x.genotypes = start.question.Genotypes(scores); x.genotypes != nil {
		scores.Genes = make([]float32, len(x.chances))
		kernel.Exps(scores.Genes, x.genotypes, 1, 0)
		kernel.Product(scores.Genes, scores.Genes, x.chances)
	}
	return scores
}

// Similarity compares a disease with every disease.
func (m *Model) Similarity(disease int32) []float32 {
	return m.Profiles().Compare(disease, m.parameters.Shapes.Similarity)
}

// LogLikelihoods gives each disease's log likelihood for a patient's terms.
// A disease with no description gets −Inf.
func (m *Model) LogLikelihoods(terms []int32) []float32 {
	return scaled(m.Patients().LogLikelihoods(terms), float32(m.parameters.Shapes.ByPatient.OwnSharpness))
}

// LinkWeight sums the weights of a disease's links, as a patient's genes are ranked with them.
func (m *Model) LinkWeight(disease int32) (total float64) {
	weights := m.byPatient().links.own
	for _, gene := range m.GenesByDisease[disease] {
		k, _ := m.FindLink(catalog.Link{Disease: disease, Gene: gene})
		total += float64(weights[k])
	}
	return total
}

// OwnChances gives each gene's chance of being the cause, if the patient has a disease that is linked
// to one. It takes what Patients gives for their terms.
func (m *Model) OwnChances(logLikelihoods []float32) []float32 {
	matcher := m.byPatient()
	chances := make([]float32, len(m.Catalog.Genes))
	matcher.addByGene(chances, softmax(matcher.closeness(logLikelihoods), matcher.OwnSharpness), matcher.links.own, 1)
	return chances
}

func scaled(values []float32, scale float32) []float32 {
	out := make([]float32, len(values))
	kernel.AddScaled(out, values, scale)
	return out
}

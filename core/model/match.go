package model

import (
	"math"
	"slices"
	"sync"

	"phenoweave/core/internal/kernel"
	"phenoweave/core/phenotype"
	"phenoweave/core/rank"
	"phenoweave/core/scoring"
)

var minusInfinity = float32(math.Inf(-1))

// matcher spreads one kind of query over the genes of the diseases that match it.
type matcher struct {
	*Matching
	*scoring.Knowledge
	// bias is added to each disease's match. linkedBias is −Inf instead for a disease with no link, which
	// therefore takes no weight from those that have one.
	bias, linkedBias []float32
	// diseaseEnds and geneEnds go with the catalog's links.
	diseaseEnds, geneEnds []uint16
	links                 linkWeights
}

func newMatcher(k *scoring.Knowledge, matching *Matching) *matcher {
	c := k.Catalog
	m := &matcher{Matching: matching, Knowledge: k, bias: make([]float32, len(c.Diseases))}
	// A packed bundle has no descriptions, and a network of another kind.
	if len(c.Terms) > 0 {
		sizes, crowding := make([]float32, len(c.Diseases)), make([]float32, len(c.Diseases))
		for d := range c.Diseases {
			sizes[d] = float32(len(c.Diseases[d].Features) + 3)
			crowding[d] = float32(Crowding(k, d))
		}
		kernel.AddLogs(m.bias, sizes, float32(m.Size))
		kernel.AddLogs(m.bias, crowding, float32(m.Crowding))
	}
	m.linkedBias = slices.Repeat([]float32{minusInfinity}, len(c.Diseases))
	m.diseaseEnds, m.geneEnds = make([]uint16, len(c.Links)), make([]uint16, len(c.Links))
	for i, link := range c.Links {
		m.diseaseEnds[i], m.geneEnds[i], m.linkedBias[link.Disease] = uint16(link.Disease), uint16(link.Gene), m.bias[link.Disease]
	}
	m.links = m.weighLinks()
	return m
}

// Crowding is a disease's mean similarity to its nearest neighbours. One with none counts as a middling one.
func Crowding(k *scoring.Knowledge, disease int) float64 {
	return (k.DiseaseSide.Strength[disease] + 0.5) / float64(k.DiseaseNetwork().Degree(disease)+1)
}

// closeness adds the bias to each disease's match.
func (m *matcher) closeness(matches []float32) []float32 {
	closeness := slices.Clone(matches)
	kernel.AddScaled(closeness, m.linkedBias, 1)
	return closeness
}

// softmax returns exp(sharpness · values), scaled so that the largest is 1.
func softmax(values []float32, sharpness float64) []float32 {
	weights := make([]float32, len(values))
	if top := kernel.Largest(values); top != minusInfinity {
		kernel.Exps(weights, values, float32(sharpness), -float32(sharpness)*top)
	}
	// Products of smaller weights would be subnormal floats, which slow a walk manyfold.
	const least = 1e-15
	for i, weight := range weights {
		// This is weights[i] = 0 where weight < least, without a branch that nothing could predict.
		bits := math.Float32bits(weight)
		weights[i] = math.Float32frombits(bits &^ uint32(int32(bits-math.Float32bits(least))>>31))
	}
	return weights
}

var vectorPairs = sync.Pool{New: func() any { return new([2]kernel.Vector) }}

// addByGene shares total among the genes, each link counting its disease's weight times its own. It returns
// what a link of weight 1 from a disease of weight 1 gave.
func (m *matcher) addByGene(genes, byDisease, byLink []float32, total float64) (unit float32) {
	pair, _ := vectorPairs.Get().(*[2]kernel.Vector)
	defer vectorPairs.Put(pair)
	copy(pair[0][:], byDisease)
	sums := pair[1][:len(genes)]
	clear(sums)
	kernel.Transfer(&pair[1], &pair[0], m.geneEnds, m.diseaseEnds, byLink)
	if sum := kernel.Total(sums); sum > 0 {
		unit = float32(total / float64(sum))
		kernel.AddScaled(genes, sums, unit)
	}
	return unit
}

// match is what a question's diseases, or its patient, gave to the genes.
type match struct {
	*matcher
	links linkWeights
	// start and own are by disease. With a link's weight and the unit, each says what went along that link.
	start, own         []float32
	startUnit, ownUnit float32
}

// Start is a question up to its walk.
type Start struct {
	Walk   *rank.Operator
	Vector []float32

	question scoring.Question
	network  *scoring.Network
	matches  []match
	seeds    []scoring.Placement
	// own and targets are by gene. targets is nil without a regression to use it.
	own, targets []float32
	ownOdds      float64
	// similarity and logLikelihoods are by disease.
	similarity, logLikelihoods []float32
	inheritance                phenotype.Inheritance
}

// Start places the walk on the seeds and on the genes of every disease like the question. Mass that
// started on the diseases themselves would mostly restart before it had crossed to a gene.
func (m *Model) Start(scorer *scoring.Scorer, q scoring.Question) *Start {
	s := &Start{Walk: scorer.Walk(q), question: q, network: scorer.Network, own: make([]float32, len(m.Catalog.Genes))}
	s.Vector = make([]float32, s.Walk.Size())
	if m.Regression != nil && q.HasPhenotypes() {
		s.targets = make([]float32, len(s.own))
	}
	share, mass := 1.0, 1.0
	if len(q.Diseases) > 0 && len(q.Terms) > 0 {
		share = 0.5
	}
	if len(q.Genes) > 0 && q.HasPhenotypes() {
		mass = 1 - *scorer.Settings.GeneShare
	}
	if len(q.Diseases) > 0 {
		s.add(m.byDisease(), m.logSimilarities(q.Diseases), share, mass)
	}
	if len(q.Terms) > 0 {
		matches := m.Patients().LogLikelihoods(q.Terms)
		s.logLikelihoods = scaled(matches, float32(m.byPatient().OwnSharpness))
		s.add(m.byPatient(), matches, share, mass)
	} else if len(q.Diseases)+len(q.Genes) == 0 {
		// Variants alone are a patient whom every disease matches alike.
		s.add(m.byPatient(), make([]float32, len(m.Catalog.Diseases)), 1, 0)
	}
	s.seeds = scorer.AddSeeds(nil, q.Genes)
	for i := range s.seeds {
		seed := &s.seeds[i]
		if seed.Direct = 0; q.HasPhenotypes() {
			seed.Mass *= float32(1 - mass)
		}
		s.Vector[seed.Node] += seed.Mass
	}
	s.inheritance = m.expectedInheritance(s)
	return s
}

func (s *Start) add(m *matcher, matches []float32, share, mass float64) {
	closeness := m.closeness(matches)
	// The genes of the question's own diseases are its seeds.
	for _, d := range s.question.Diseases {
		closeness[d], matches[d] = minusInfinity, minusInfinity
	}
	x := match{matcher: m, start: softmax(closeness, m.StartSharpness), own: softmax(closeness, m.OwnSharpness)}
	x.links = m.withSex(m.linksWithout(s.question.Hidden), s.question.Sex)
	x.startUnit = m.addByGene(s.Vector[:len(s.own)], x.start, x.links.start, share*mass)
	x.ownUnit = m.addByGene(s.own, x.own, x.links.own, share*m.OwnOdds)
	if s.targets != nil {
		m.addByGene(s.targets, softmax(closeness, m.TargetSharpness), x.links.target, share)
	}
	if s.matches = append(s.matches, x); x.ownUnit > 0 {
		s.ownOdds += share * m.OwnOdds
	}
	if s.similarity == nil {
		s.similarity = make([]float32, len(matches))
	}
	if top, weights := kernel.Largest(matches), closeness; top != minusInfinity {
		kernel.Exps(weights, matches, float32(m.OwnSharpness), -float32(m.OwnSharpness)*top)
		kernel.AddScaled(s.similarity, weights, 1/kernel.Total(weights))
	}
}

// logSimilarities has the log of each disease's similarity to the closest of the given ones.
func (m *Model) logSimilarities(diseases []int32) []float32 {
	// least stands for no similarity, which has no logarithm.
	const least = 1e-20
	logs := make([]float32, len(m.Catalog.Diseases))
	similarity, power := slices.Repeat([]float32{least}, len(logs)), float32(1)
	if len(m.Catalog.Terms) > 0 {
		for _, d := range diseases {
			scoring.Raise(similarity, m.Similarity(d))
		}
	} else {
		// A packed bundle has only its phenotype network to go by, and no later links to fit on. A walk's
		// scores fall away about as fast as a cosine's fifth power.
		const restart, packedPower = 0.7, 0.2
		start := make([]float32, len(logs))
		for _, d := range diseases {
			start[d] = 1
		}
		spread, _ := scoring.OneLayer(m.DiseaseSide, restart, rank.Tolerance).Spread(start)
		scoring.Raise(similarity, spread)
		power = packedPower
	}
	kernel.AddLogs(logs, similarity, power)
	for d, value := range similarity {
		if value == least {
			logs[d] = minusInfinity
		}
	}
	return logs
}

// expectedInheritance is that of the question's diseases or, if they state none, of those that match it.
func (m *Model) expectedInheritance(s *Start) phenotype.Inheritance {
	if len(s.matches) == 0 {
		return phenotype.Inheritance{}
	}
	if stated := m.Profiles().InheritanceOf(s.question.Diseases); stated != (phenotype.Inheritance{}) {
		return stated
	}
	return m.Profiles().Inheritance(s.matches[len(s.matches)-1].start)
}

package phenotype

import (
	"math"
	"sync"

	"phenoweave/core/internal/kernel"
	"phenoweave/core/sparse"
)

// PatientParameters are the fitted numbers in the equations of PatientModel.
type PatientParameters struct {
	// A disease's frequencies are divided by (their sum + Unlisted)^SizePower, so that a long
	// description does not match everything.
	SizePower float64 `json:"sizePower"`
	Unlisted  float64 `json:"unlisted"`
	// An ancestor stands in for a term in proportion to its rarity to this power.
	RarityPower float64 `json:"rarityPower"`
	// Broader is the part of the direct ratio that comes from features more general than the term.
	Broader float64 `json:"broader"`
	// Narrower is how far a particular form of the term counts as the term itself does.
	Narrower float64 `json:"narrower"`
	// Titled is the part of a description that a sign has for being in the disease's name.
	Titled       float64 `json:"titled"`
	Cooccurrence float64 `json:"cooccurrence"`
	Neighbours   float64 `json:"neighbours"`
	// Unrelated keeps one stray term from ruling a disease out.
	Unrelated float64 `json:"unrelated"`
	// RareDiscount lowers a rare term's vote, since few descriptions stand behind its ratios.
	RareDiscount float64 `json:"rareDiscount"`
	// VotePower lowers all votes when there are many, since terms are not independent.
	VotePower float64 `json:"votePower"`
}

// PatientModel says how much likelier a term t is in a patient with disease d than in any patient.
// With share(a, d) the part of d's description at or below term a, listed(a, d) the part that is a
// itself, and usual(a) the mean share over all diseases, summing over t and its ancestors a:
//
//	direct(t, d) = Σₐ [(1 − Broader) · rarity(a) · share(a, d) + Broader · listed(a, d)] / usual(a)
//	             + [Broader · Narrower · (share(t, d) − listed(t, d)) + Titled if d is named after t] / usual(t)
//	ratio(t, d)  = direct(t, d) + Unrelated
//	             + Neighbours · the mean of direct(t, ·) over d's neighbours in the phenotype network
//	             + Cooccurrence · the mean over d's features of the mean of direct(t, ·) over their diseases
//	log L(d)     = Σₜ vote(t) · ln ratio(t, d)
//	vote(t)      = v(t) · exp(−RareDiscount · information(t)) / (Σ v)^VotePower
//
// rarity(a) is usual(a)^−RarityPower, scaled to sum to 1. v(t) is 1 over the sum of t's cosines with the
// patient's terms, so that terms which say nearly the same share one vote.
type PatientModel struct {
	PatientParameters
	profiles *Profiles
	// shares go with byTerm: how much of a disease's description lies at or below the term.
	shares [][]float32
	// listed has a row for each term, with its share in the diseases that name that very term.
	listed *sparse.Matrix
	// usual is each term's mean share.
	usual []float32
	// byDisease has each named feature's part of a disease's frequencies, and byFeature is its transpose.
	byDisease, byFeature *kernel.Slices
	// perFeature is Cooccurrence over the sum of each row of byFeature.
	perFeature []float32
	// network has rows that sum to Neighbours.
	network     *kernel.Slices
	undescribed []int32
}

// NewPatientModel takes the profiles and the network of the same diseases.
func NewPatientModel(p *Profiles, network *sparse.Matrix, fitted PatientParameters) *PatientModel {
	sizes, scales := make([]float32, len(p.diseases)), make([]float32, len(p.diseases))
	named := sparse.Empty(max(len(p.diseases), len(p.byTerm)))
	for d, disease := range p.diseases {
		for _, f := range disease.Features {
			sizes[d] += Frequency(f)
		}
		scales[d] = float32(math.Pow(float64(sizes[d])+fitted.Unlisted, -fitted.SizePower))
		for _, f := range disease.Features {
			named.Cols, named.Values = append(named.Cols, uint16(f.Term)), append(named.Values, Frequency(f)/sizes[d])
		}
		named.Start[d+1] = int32(len(named.Cols))
	}
	for row := len(p.diseases); row < named.Size(); row++ {
		named.Start[row+1] = named.Start[row]
	}
	byFeature, strengths := named.Transpose(), network.RowSums()
	m := &PatientModel{
		PatientParameters: fitted,
		profiles:          p,
		shares:            p.table(priorPatients, func(s *spread, disease int) []float32 { return s.sums(scales[disease]) }),
		listed:            byFeature.Map(func(_, d int, part float32) float32 { return part * sizes[d] * scales[d] }),
		usual:             make([]float32, len(p.byTerm)),
		byDisease:         sparse.Slice(named),
		byFeature:         sparse.Slice(byFeature),
		perFeature:        make([]float32, named.Size()),
		network: sparse.Slice(network.Map(func(d, _ int, weight float32) float32 {
			return float32(fitted.Neighbours * float64(weight) / strengths[d])
		})),
	}
	for d, size := range sizes {
		if size == 0 {
			m.undescribed = append(m.undescribed, int32(d))
		}
	}
	for t, total := range byFeature.RowSums() {
		if total > 0 {
			m.perFeature[t] = float32(fitted.Cooccurrence / total)
		}
	}
	for t, shares := range m.shares {
		// A fraction of one disease keeps the ratios finite for a term that none has.
		total := 0.1
		for _, share := range shares {
			total += float64(share)
		}
		m.usual[t] = float32(total / float64(max(1, p.described)))
	}
	return m
}

// ratioScratch is the working space of one goroutine.
type ratioScratch struct{ ratios, byFeature, cooccurring, nearby kernel.Vector }

var ratioScratches = sync.Pool{New: func() any { return new(ratioScratch) }}

// ratios gives one term's likelihood ratio for each disease.
func (m *PatientModel) ratios(s *ratioScratch, term int32) []float32 {
	ratios := s.ratios[:len(m.profiles.diseases)]
	clear(ratios)
	m.addDirect(&s.ratios, term)
	// Each feature of a disease supports the term as far as the two go together in all diseases:
	// descriptions are incomplete, and the ontology does not link a cause to its signs.
	kernel.Multiply(&s.byFeature, m.byFeature, &s.ratios)
	kernel.Product(s.byFeature[:len(m.perFeature)], s.byFeature[:], m.perFeature)
	kernel.Multiply(&s.cooccurring, m.byDisease, &s.byFeature)
	kernel.Multiply(&s.nearby, m.network, &s.ratios)
	unrelated := float32(m.Unrelated)
	for d := range ratios {
		ratios[d] += unrelated + s.cooccurring[uint16(d)] + s.nearby[uint16(d)]
	}
	return ratios
}

// LogLikelihoods gives, for each disease, the weighted sum of the log likelihood ratios of a
// patient's terms. A disease with no description gets −Inf.
func (m *PatientModel) LogLikelihoods(terms []int32) []float32 {
	s, _ := ratioScratches.Get().(*ratioScratch)
	defer ratioScratches.Put(s)
	evidence := make([]float32, len(m.profiles.diseases))
	for i, weight := range m.Votes(terms) {
		kernel.AddLogs(evidence, m.ratios(s, terms[i]), float32(weight))
	}
	m.ruleOutUndescribed(evidence)
	return evidence
}

// LogLikelihoodsOfEach is LogLikelihoods for many patients. It works each term out once.
func (m *PatientModel) LogLikelihoodsOfEach(patients [][]int32) [][]float32 {
	type use struct {
		patient int
		vote    float64
	}
	all, uses := make([][]float32, len(patients)), make([][]use, len(m.usual))
	for i, terms := range patients {
		all[i] = make([]float32, len(m.profiles.diseases))
		m.ruleOutUndescribed(all[i])
		for k, vote := range m.Votes(terms) {
			uses[terms[k]] = append(uses[terms[k]], use{i, vote})
		}
	}
	s, logs := new(ratioScratch), make([]float32, len(m.profiles.diseases))
	for term, users := range uses {
		if len(users) == 0 {
			continue
		}
		clear(logs)
		kernel.AddLogs(logs, m.ratios(s, int32(term)), 1)
		for _, u := range users {
			kernel.AddScaled(all[u.patient], logs, float32(u.vote))
		}
	}
	return all
}

func (m *PatientModel) ruleOutUndescribed(logLikelihoods []float32) {
	for _, d := range m.undescribed {
		logLikelihoods[d] = float32(math.Inf(-1))
	}
}

// addDirect adds the term's likelihood ratio by each disease's own features: those at or below the
// term or an ancestor, and those of which the term is a particular form.
func (m *PatientModel) addDirect(ratios *kernel.Vector, term int32) {
	ancestors := m.profiles.ancestors[term]
	rarity := func(t int32) float64 { return math.Pow(float64(m.usual[t]), -m.RarityPower) }
	var total float64
	for _, t := range ancestors {
		total += rarity(t)
	}
	for _, t := range ancestors {
		kernel.Add(ratios, m.profiles.byTerm[t], m.shares[t], float32((1-m.Broader)*rarity(t)/total)/m.usual[t])
		diseases, shares := m.listed.Row(int(t))
		kernel.Add(ratios, diseases, shares, float32(m.Broader)/m.usual[t])
	}
	diseases, shares := m.listed.Row(int(term))
	kernel.Add(ratios, m.profiles.byTerm[term], m.shares[term], float32(m.Broader*m.Narrower)/m.usual[term])
	kernel.Add(ratios, diseases, shares, -float32(m.Broader*m.Narrower)/m.usual[term])
	for _, d := range m.profiles.NamedAfter(term) {
		ratios[d] += float32(m.Titled) / m.usual[term]
	}
}

// Votes says how much each of a patient's terms counts.
func (m *PatientModel) Votes(terms []int32) []float64 {
	p := m.profiles
	lengths, weights := make([]float64, len(terms)), make([]float64, len(terms))
	square := func(t int32) float64 { return float64(p.information[t] * p.information[t]) }
	// together[a] sums 1/length over the terms under a, which turns all their cosines into one pass.
	together := map[int32]float64{}
	for i, term := range terms {
		for _, t := range p.ancestors[term] {
			lengths[i] += square(t)
		}
		lengths[i] = math.Sqrt(lengths[i]) + 1e-9
		for _, t := range p.ancestors[term] {
			together[t] += 1 / lengths[i]
		}
	}
	var votes float64
	for i, term := range terms {
		var cosines float64
		for _, t := range p.ancestors[term] {
			cosines += float64(square(t)*together[t]) / lengths[i]
		}
		weights[i] = 1 / max(cosines, 1)
		votes += weights[i]
	}
	for i := range weights {
		weights[i] *= math.Exp(-m.RareDiscount*float64(p.information[terms[i]])) / math.Pow(votes, m.VotePower)
	}
	return weights
}

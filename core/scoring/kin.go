package scoring

import (
	"math"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/core/rank"
)

// Fitted on genes with even Entrez ids; see docs/accuracy.md.
var (
	DiseaseBroad, DiseaseSharp, DiseaseStays   = 3.0, 10.0, 0.05
	NetworkBroad, NetworkSharp, NetworkRestart = 0.7, 2.0, 0.7
	PatientBroad, PatientSharp, PatientStays   = 1.6, 1.6, 1.0
	LinkPower, PaperPower                      = 0.5, 0.25
)

// kin weighs the diseases that resemble a query, in two ways.
type kin struct {
	// broad is for where the walk sets out: many fair matches say which pathways to search.
	broad []float32
	// sharp is for a disease's own genes: only a close match makes them suspects themselves.
	sharp []float32
	// stays is the score that those genes share, for each unit that walks.
	stays float64
}

// placeOnKin is the default's start. It lies on the genes of every disease that resembles the
// query, since mass that had to walk across would mostly restart first.
func (s *Scorer) placeOnKin(w rank.Walk, q Question) (start []placement, resemblance []float32) {
	var all []kin
	if len(q.Diseases) > 0 {
		all = append(all, s.diseaseKin(q.Diseases))
	}
	if len(q.Terms) > 0 {
		all = append(all, s.patientKin(q.Terms))
	}
	shares := linkShares(w.Links, len(s.Catalog.Diseases))
	start, resemblance = make([]placement, len(w.Links)), make([]float32, len(s.Catalog.Diseases))
	for _, k := range all {
		var broad, sharp float64
		for _, link := range w.Links {
			broad += float64(shares[link.Disease] * k.broad[link.Disease])
			sharp += float64(shares[link.Disease] * k.sharp[link.Disease])
		}
		// A close match with no gene leaves the lesser ones what they had, and no more.
		for i, link := range w.Links {
			share, p := float64(shares[link.Disease])/float64(len(all)), &start[i]
			p.source, p.node = w.DiseaseNode(link.Disease), link.Gene
			p.walks += float32(share * float64(k.broad[link.Disease]) / (broad + 1e-30))
			p.stays += float32(share * float64(k.sharp[link.Disease]) * k.stays / (sharp + 1e-30))
		}
		scaleTo(k.sharp, 1)
		for d, weight := range k.sharp {
			resemblance[d] += weight
		}
	}
	return slices.DeleteFunc(start, func(p placement) bool { return p.walks == 0 }), resemblance
}

// linkShares gives each of a disease's n genes 1/√n: a disease with many genes is also a commoner one.
func linkShares(links []catalog.Link, diseases int) []float32 {
	shares := make([]float32, diseases)
	for _, link := range links {
		shares[link.Disease]++
	}
	for d, genes := range shares {
		if genes > 1 {
			shares[d] = float32(math.Pow(float64(genes), -LinkPower))
		}
	}
	return shares
}

func (s *Scorer) diseaseKin(diseases []int32) kin {
	best := make([]float32, len(s.Catalog.Diseases))
	broad, sharp := DiseaseBroad, DiseaseSharp
	if len(s.Catalog.Terms) > 0 {
		for _, d := range diseases {
			raise(best, s.Profiles().Likeness(d))
		}
	} else {
		for _, d := range diseases {
			best[d] = 1
		}
		best, _ = rank.Walk{Genes: s.diseases, Diseases: noDiseases, Restart: NetworkRestart, Tolerance: rank.Tolerance}.Spread(best)
		broad, sharp = NetworkBroad, NetworkSharp
	}
	// Their own genes are the seeds.
	for _, d := range diseases {
		best[d] = 0
	}
	top := slices.Max(best)
	k := kin{make([]float32, len(best)), make([]float32, len(best)), DiseaseStays}
	for d, v := range best {
		if v > 0 {
			k.broad[d], k.sharp[d] = float32(math.Pow(float64(v/top), broad)), float32(max(1e-15, math.Pow(float64(v/top), sharp)))
		}
	}
	return k
}

func (s *Scorer) patientKin(terms []int32) kin {
	evidence := s.Profiles().Evidence(terms)
	top := slices.Max(evidence)
	k := kin{make([]float32, len(evidence)), make([]float32, len(evidence)), PatientStays}
	for d, e := range evidence {
		if e-top > -25 {
			k.broad[d], k.sharp[d] = float32(math.Exp(PatientBroad*float64(e-top))), float32(math.Exp(PatientSharp*float64(e-top)))
		}
	}
	return k
}

// priors favour studied genes a little, which holds for genes found later too. Their geometric mean is 1.
func priors(genes []catalog.Gene) []float32 {
	logs, mean := make([]float64, len(genes)), 0.0
	for i, gene := range genes {
		logs[i] = PaperPower * math.Log1p(float64(gene.Papers)/5)
		mean += logs[i] / float64(len(genes))
	}
	factors := make([]float32, len(genes))
	for i, log := range logs {
		factors[i] = float32(math.Exp(log - mean))
	}
	return factors
}

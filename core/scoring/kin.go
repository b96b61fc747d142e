package scoring

import (
	"math"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/core/rank"
)

// Fitted on genes with even Entrez ids; see docs/accuracy.md.
const (
	// diseaseStays and patientStays are kin.stays. A disease's kin have other genes than its own; a patient's may not.
	diseaseStays, patientStays = 0.05, 1
	// patientSharpness scales the evidence for each disease before the softmax.
	patientSharpness = 1.85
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
			shares[d] = float32(1 / math.Sqrt(float64(genes)))
		}
	}
	return shares
}

// diseaseKin weighs by powers of each disease's likeness, as a share of the closest one's.
func (s *Scorer) diseaseKin(diseases []int32) kin {
	likeness, described := make([]float32, len(s.Catalog.Diseases)), len(s.Catalog.Terms) > 0
	if described {
		for _, d := range diseases {
			raise(likeness, s.Profiles().Likeness(d))
		}
	} else {
		// A packed bundle has only its phenotype network to go by.
		for _, d := range diseases {
			likeness[d] = 1
		}
		likeness, _ = rank.Walk{Genes: s.diseases, Diseases: noDiseases, Restart: tunedWalk.restart, Tolerance: rank.Tolerance}.Spread(likeness)
	}
	// Their own genes are the seeds.
	for _, d := range diseases {
		likeness[d] = 0
	}
	top := float64(slices.Max(likeness))
	k := kin{make([]float32, len(likeness)), make([]float32, len(likeness)), diseaseStays}
	for d, value := range likeness {
		if value == 0 {
			continue
		}
		share := float64(value) / top
		broad := share * share * share
		sharp := broad * broad * broad * share
		if !described {
			// A walk's scores fall away far faster than cosines do.
			broad, sharp = math.Pow(share, 0.7), share*share
		}
		k.broad[d], k.sharp[d] = normal(broad), normal(sharp)
	}
	return k
}

// normal keeps a weight clear of subnormal floats, which would slow a walk manyfold.
func normal(weight float64) float32 {
	const least = 1e-15
	if weight < least {
		return least
	}
	return float32(weight)
}

// patientKin is a softmax of the evidence for each disease.
func (s *Scorer) patientKin(terms []int32) kin {
	weights := s.patients().Evidence(terms)
	top := slices.Max(weights)
	for d, evidence := range weights {
		weights[d] = 0
		if !math.IsInf(float64(evidence), -1) {
			weights[d] = normal(math.Exp(patientSharpness * float64(evidence-top)))
		}
	}
	return kin{weights, weights, patientStays}
}

package model

import (
	"math"
	"slices"
	"strings"

	"phenoweave/core/catalog"
)

// polygenicWeight is what a link to a modifier or a risk gene counts, beside one to a cause. It is not
// fitted, since the links that the fit has come with no types.
const polygenicWeight = 0.1

// linkFacts describe a link as if the hidden ones had never been known.
type linkFacts struct {
	disease *catalog.Disease
	gene    *catalog.Gene
	// genes counts the disease's, and diseases the gene's.
	genes, diseases int
	// alleles counts ClinVar's pathogenic ones for the link, and the others those for its two ends.
	alleles, diseaseAlleles, geneAlleles float64
	// isAdded marks one from the user's table, whose alleles the bundle could not count.
	isAdded bool
}

// LinkFeature is something that makes a known link a likelier answer for a query that matches its disease.
type LinkFeature struct {
	Name string
	// common says that it is about how often the disease is seen, and not about how well the gene is supported.
	common bool
	value  func(*linkFacts) float64
}

// LinkFeatures see only genes that have a link, so ClinVar never scores a gene for having no disease yet.
var LinkFeatures = []LinkFeature{
	{"disease's genes", true, func(f *linkFacts) float64 { return math.Log(float64(f.genes)) }},
	{"disease's alleles", true, func(f *linkFacts) float64 { return math.Log1p(f.diseaseAlleles) }},
	{"Orphanet", true, func(f *linkFacts) float64 { return indicator(strings.HasPrefix(f.disease.ID, "ORPHA:")) }},
	{"gene's diseases", false, func(f *linkFacts) float64 { return math.Log(float64(f.diseases)) }},
	{"gene's papers", false, func(f *linkFacts) float64 { return math.Log(float64(f.gene.Papers + UncountedPapers)) }},
	{"gene's alleles", false, func(f *linkFacts) float64 { return math.Log1p(f.geneAlleles) }},
	// The longest genes have the most alleles without being the commonest causes.
	{"gene's alleles squared", false, func(f *linkFacts) float64 { return math.Pow(math.Log1p(f.geneAlleles)/2, 2) }},
	{"share of disease's alleles", false, (*linkFacts).shareOfAlleles},
	{"link's alleles", false, func(f *linkFacts) float64 { return math.Log1p(f.alleles) }},
	// A modifier has none of the many alleles that are known for its disease.
	{"others' alleles only", false, func(f *linkFacts) float64 {
		return indicator(f.alleles == 0 && !f.isAdded) * math.Log1p(f.diseaseAlleles)
	}},
}

// shareOfAlleles is near 1 for a disease's main gene, and even among its genes where nothing is known.
func (f *linkFacts) shareOfAlleles() float64 {
	if f.isAdded {
		return 1 / float64(f.genes)
	}
	return (f.alleles + 1) / (f.diseaseAlleles + float64(f.genes))
}

func indicator(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// linkWeights go with the catalog's links, and are 0 for a hidden one.
type linkWeights struct {
	// supported is common times the weight of the link's support, and own is that times what the patient's sex says.
	start, target, common, supported, own []float32
}

// hiddenCounts has, by gene or by disease, how many links are hidden and how many alleles they have.
type hiddenCounts map[int32]struct{ links, alleles int }

// linkWeigher weighs links one by one.
type linkWeigher struct {
	*matcher
	weights           linkWeights
	byFeature         []float64
	geneAlleles       []float32
	byGene, byDisease hiddenCounts
	// undescribed counts, by gene, the diseases with no signs that the user's tables add. They take nothing from the others.
	undescribed map[int32]int
}

// newLinkWeigher works on a copy of the weights.
func (m *matcher) newLinkWeigher(from linkWeights) *linkWeigher {
	supported := slices.Clone(from.supported)
	w := &linkWeigher{
		matcher: m, geneAlleles: m.Catalog.Column(catalog.PathogenicAlleles), byFeature: make([]float64, len(LinkFeatures)),
		weights: linkWeights{slices.Clone(from.start), slices.Clone(from.target), slices.Clone(from.common), supported, supported},
	}
	w.undescribed = map[int32]int{}
	for d := len(m.Catalog.Diseases) - 1; d >= 0 && m.Catalog.Diseases[d].IsAdded; d-- {
		if len(m.Catalog.Diseases[d].Features) == 0 {
			for _, gene := range m.GenesByDisease[d] {
				w.undescribed[gene]++
			}
		}
	}
	for i, feature := range LinkFeatures {
		if weight := m.Links[feature.Name]; weight != nil {
			w.byFeature[i] = *weight
		}
	}
	return w
}

func (w *linkWeigher) weigh(k int) {
	c, link := w.Catalog, w.Catalog.Links[k]
	support, ofGene, ofDisease := c.Support[link], w.byGene[link.Gene], w.byDisease[link.Disease]
	facts := linkFacts{
		disease: &c.Diseases[link.Disease], gene: &c.Genes[link.Gene], alleles: float64(support.Alleles),
		genes: len(w.GenesByDisease[link.Disease]) - ofDisease.links, diseases: len(w.DiseasesByGene[link.Gene]) - ofGene.links,
	}
	facts.isAdded = support.Curation != nil && support.Curation.IsNew
	facts.diseases = max(1, facts.diseases-w.undescribed[link.Gene])
	facts.diseaseAlleles = float64(max(0, int(facts.disease.Alleles)-ofDisease.alleles))
	if w.geneAlleles != nil && w.geneAlleles[link.Gene] > float32(ofGene.alleles) {
		facts.geneAlleles = float64(w.geneAlleles[link.Gene]) - float64(ofGene.alleles)
	}
	var common, supported float64
	for i, weight := range w.byFeature {
		if feature := &LinkFeatures[i]; weight != 0 && feature.common {
			common += float64(weight * feature.value(&facts))
		} else if weight != 0 {
			supported += float64(weight * feature.value(&facts))
		}
	}
	if support.Type == catalog.PolygenicLink {
		supported += math.Log(polygenicWeight)
	}
	if weight := support.Weight(); weight < 1 {
		supported += math.Log(weight)
	}
	w.weights.start[k] = float32(support.Weight() * math.Exp(-w.GenesPower*math.Log(float64(facts.genes))))
	w.weights.target[k] = float32(support.Weight() / math.Sqrt(float64(facts.diseases)))
	w.weights.common[k], w.weights.supported[k] = float32(math.Exp(common)), float32(math.Exp(common+supported))
}

func (m *matcher) weighLinks() linkWeights {
	count := len(m.Catalog.Links)
	zeros := make([]float32, count)
	w := m.newLinkWeigher(linkWeights{start: zeros, target: zeros, common: zeros, supported: zeros})
	for k := range count {
		w.weigh(k)
	}
	return w.weights
}

// linksWithout weighs again the links that share an end with a hidden one.
func (m *matcher) linksWithout(hidden []catalog.Link) linkWeights {
	if len(hidden) == 0 {
		return m.links
	}
	w := m.newLinkWeigher(m.links)
	w.byGene, w.byDisease = hiddenCounts{}, hiddenCounts{}
	gone := map[int]bool{}
	for _, link := range hidden {
		if k, found := m.FindLink(link); found && !gone[k] {
			gone[k] = true
			w.byGene.add(link.Gene, m.Catalog.Support[link])
			w.byDisease.add(link.Disease, m.Catalog.Support[link])
		}
	}
	update := func(link catalog.Link) {
		if k, _ := m.FindLink(link); gone[k] {
			w.weights.start[k], w.weights.target[k], w.weights.common[k], w.weights.supported[k] = 0, 0, 0, 0
		} else {
			w.weigh(k)
		}
	}
	for gene := range w.byGene {
		for _, d := range m.DiseasesByGene[gene] {
			update(catalog.Link{Disease: d, Gene: gene})
		}
	}
	for d := range w.byDisease {
		for _, gene := range m.GenesByDisease[d] {
			update(catalog.Link{Disease: d, Gene: gene})
		}
	}
	return w.weights
}

func (h hiddenCounts) add(end int32, support catalog.LinkSupport) {
	counts := h[end]
	counts.links++
	counts.alleles += int(support.Alleles)
	h[end] = counts
}

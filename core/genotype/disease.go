package genotype

import (
	"math"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/core/internal/lists"
	"phenoweave/core/variant"
)

// NoDisease stands where a disease is left open, or a gene has none.
const NoDisease = -1

// Expectation is what the phenotypes lead one to expect. Its zero value knows nothing.
type Expectation struct {
	// Similarity weighs each disease by how like the query it is.
	Similarity []float32
	// KnownShare is the part of a gene's claim, from 0 to 1, that rests on its own diseases.
	KnownShare func(gene int32) float64
	// BySigns says that the query is a patient's signs.
	BySigns bool
	// Dominant and Recessive are those modes' shares among diseases like the query.
	Dominant, Recessive float64
}

// weightOf is never 0, so that a gene's diseases count alike when none resembles the query.
func (x *Expectation) weightOf(disease int32) float64 {
	return float64(lists.At(x.Similarity, int(disease))) + 1e-30
}

// The mechanisms by which variants cause a disease: one allele that truncates the protein, one that alters it, or two alleles.
const (
	truncating = iota
	altering
	biallelic
	mechanisms
)

// A hypothesis is one way in which a gene's disease may work.
type hypothesis struct {
	needsTwo bool
	// truncating is the share of single alleles that truncate the protein.
	truncating float64
	// active is the parent whose copy a single allele must be on.
	active catalog.Parent
}

// hypotheses follow the mechanisms.
func hypotheses(active catalog.Parent) [mechanisms]hypothesis {
	return [...]hypothesis{{truncating: 1, active: active}, {active: active}, {needsTwo: true, active: active}}
}

func (h hypothesis) classShare(class variant.Class) float64 {
	causal := classRates[class].causal
	if h.needsTwo {
		return causal[biallelic]
	}
	return h.truncating*causal[truncating] + (1-h.truncating)*causal[altering]
}

// terms has a number for each active copy and mechanism: a gene's ratio under it, or its chance. A gene's
// ratios do not depend on the query, which only mixes them.
type terms [3][mechanisms]float64

func (t *terms) dot(mix terms) (sum float64) {
	for active := range t {
		for mechanism, ratio := range t[active] {
			sum += ratio * mix[active][mechanism]
		}
	}
	return sum
}

// A profile is what is expected of a disease's alleles.
type profile struct {
	// dominance is the chance that one allele is enough.
	dominance, truncating float64
	active                catalog.Parent
}

func (t *terms) add(p profile, weight float64) {
	t[p.active][truncating] += weight * p.dominance * p.truncating
	t[p.active][altering] += weight * p.dominance * (1 - p.truncating)
	t[p.active][biallelic] += weight * (1 - p.dominance)
}

func (r *Reference) activeCopies(gene int32) []catalog.Parent {
	copies := []catalog.Parent{r.catalog.ActiveCopy(catalog.Link{Disease: NoDisease, Gene: gene})}
	for _, disease := range r.diseases[gene] {
		if active := r.catalog.ActiveCopy(catalog.Link{Disease: disease, Gene: gene}); !slices.Contains(copies, active) {
			copies = append(copies, active)
		}
	}
	return copies
}

// unknownDisease is the profile of a disease that is not yet linked to the gene. A gene that tolerates
// neither the loss of one copy nor missense variants is likely to act dominantly.
func (r *Reference) unknownDisease(gene int32, x *Expectation) profile {
	const doubt, mostZ = 0.25, 5
	intolerance := float64(r.intolerance[gene])
	logOdds := r.Dominance + r.ByIntolerance*intolerance + r.ByMissense*max(0, min(float64(r.missenseZ[gene]), mostZ)) +
		r.BySigns*math.Log((x.Dominant+doubt)/(x.Recessive+doubt))
	return profile{
		dominance: 1 / (1 + math.Exp(-logOdds)), truncating: 0.15 + 0.35*intolerance,
		active: r.catalog.ActiveCopy(catalog.Link{Disease: NoDisease, Gene: gene}),
	}
}

// modeDominance has, for HPO's modes of inheritance, the chance that one allele of two is enough.
// None is 0 or 1, since many genes have turned out to act in both ways.
var modeDominance = map[string]struct {
	chance    float64
	isXLinked bool
}{
	"HP:0000006": {0.97, false}, // Autosomal dominant
	"HP:0000007": {0.02, false}, // Autosomal recessive
	"HP:0032113": {0.5, false},  // Semidominant
	"HP:0001423": {0.97, true},  // X-linked dominant
	"HP:0001419": {0.1, true},   // X-linked recessive, where a carrier may have signs
	"HP:0001417": {0.5, true},   // X-linked
}

// statedDominance averages a disease's modes that the gene can have. It counts those, and the others.
func (r *Reference) statedDominance(gene, disease int32) (chance float64, possible, impossible int) {
	c := r.catalog
	loci := c.Genes[gene].Loci
	isOnX := len(loci) == 1 && loci[0].Chromosome == "X"
	for _, term := range c.Inheritance(catalog.Link{Disease: disease, Gene: gene}) {
		if mode, ok := modeDominance[c.Terms[term].ID]; ok && (len(loci) != 1 || mode.isXLinked == isOnX) {
			chance, possible = chance+mode.chance, possible+1
		} else if ok {
			impossible++
		}
	}
	return chance / float64(max(possible, 1)), possible, impossible
}

// dominanceOf is the chance that one allele of the gene is enough for a disease. A disease with
// several modes mostly has several genes, so the gene's other diseases say which mode is its own.
func (r *Reference) dominanceOf(gene, disease int32, unstated float64) float64 {
	chance, modes, _ := r.statedDominance(gene, disease)
	if modes == 1 {
		return chance
	}
	if modes == 0 {
		chance = unstated
	}
	// The disease's own word is worth half that of a clear one.
	sum, total := chance/2, 0.5
	for _, other := range r.diseases[gene] {
		if chance, modes, _ := r.statedDominance(gene, other); modes == 1 {
			sum, total = sum+chance, total+1
		}
	}
	return sum / total
}

func (r *Reference) isOnlyRecessive(gene int32) bool {
	mayBeDominant := func(disease int32) bool { return r.dominanceOf(gene, disease, 0.5) > 0.25 }
	return len(r.diseases[gene]) > 0 && !slices.ContainsFunc(r.diseases[gene], mayBeDominant)
}

// profileOf takes from the gene's unknown disease what the data do not say of a known one.
func (r *Reference) profileOf(gene, disease int32, unknown profile) profile {
	link := catalog.Link{Disease: disease, Gene: gene}
	mechanism := r.catalog.Mechanism(link)
	truncating := mechanism.TruncatingShare(unknown.truncating)
	if truncating < seldomTruncating && (mechanism.Truncating == 0 || mechanism.Stated == catalog.AlteredFunction) {
		truncating = neverTruncating
	}
	return profile{r.dominanceOf(gene, disease, unknown.dominance), truncating, r.catalog.ActiveCopy(link)}
}

// A disease with many known alleles and no truncating one is not caused by a stop. Its share must then be about as
// small as a new stop is rare, or the coincidence alone would convict it.
const seldomTruncating, neverTruncating = 0.06, 2e-5

func (r *Reference) mixOfDisease(gene, disease int32, x *Expectation) (mix terms) {
	mix.add(r.profileOf(gene, disease, r.unknownDisease(gene, x)), 1)
	return mix
}

// mixOfGene goes by the gene's diseases as far as its claim rests on them, and by its constraint for the rest.
func (r *Reference) mixOfGene(gene int32, x *Expectation) (mix terms) {
	unknown := r.unknownDisease(gene, x)
	if len(r.diseases[gene]) == 0 {
		mix.add(unknown, 1)
		return mix
	}
	known := 0.9
	if x.KnownShare != nil {
		known = (r.FollowsKnown + x.KnownShare(gene)) / (r.FollowsKnown + 1)
	}
	mix.add(unknown, 1-known)
	var total float64
	for _, disease := range r.diseases[gene] {
		total += x.weightOf(disease)
	}
	for _, disease := range r.diseases[gene] {
		mix.add(r.profileOf(gene, disease, unknown), known*x.weightOf(disease)/total)
	}
	return mix
}

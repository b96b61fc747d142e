package genotype

import (
	"cmp"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/format/wording"
	"phenoweave/core/variant"
)

// A family's variants in a gene are taken as a Poisson process of intensity λ(x) over their features x:
// class, frequency, verdicts and the pattern of calls. If the gene is the cause, it has one or two more,
// of density p(x). The likelihood ratio is then a sum over accounts:
//
//	one allele    p(x) / λ(x)
//	two alleles   2 p(x₁) p(x₂) / λ(x₁) λ(x₂)

// evenRuns is the autozygous part of a genome at which half of all recessive causes lie in it.
const evenRuns = 0.02

// originWeights are relative chances that a dominant allele came from a parent of each status. An
// unaffected one may be mosaic, or spared.
var originWeights = map[string]float64{api.Affected: 30, "": 0.25, api.Unaffected: 0.1}

const (
	deNovoWeight = 0.8
	// silencedWeight allows for swapped samples, and for an imprint that is not whole.
	silencedWeight = 1e-4
)

// In a gene whose coding start is not known, an exon's variant may be untranslated. Capture finds about as many there.
const unknownExon, exonsPerCoding = "exon_variant", 2

// weigher gives the ratios of one gene's accounts.
type weigher struct {
	*Evidence
	*geneEvidence
	gene int32
}

func (e *Evidence) weigher(gene int32) *weigher { return &weigher{e, e.genes[gene], gene} }

// ratio weighs an account under a hypothesis.
func (w *weigher) ratio(c account, h hypothesis, reasons *why) float64 {
	var ratio float64
	switch needsTwo := h.needsTwo; {
	case c.first.isHaploid(), !needsTwo && (c.mode == DeNovo || c.mode == Dominant):
		ratio = w.oneAllele(c.first, h, reasons)
	case c.mode == Homozygous:
		ratio = w.homozygous(c.first, h, reasons)
	// An imprinted gene has one copy at work, so no second allele is missing.
	case needsTwo && c.mode == SingleAllele && h.active == catalog.EitherParent:
		share := w.reference.recessiveShare(w.reference.SingleAllele)
		ratio = w.ofRecessive(c.first, nil, h, reasons) * reasons.times(share, "No second allele was found")
	case needsTwo && c.mode == CompoundHeterozygous:
		ratio = w.compound(c.first, c.second, h, reasons)
	default:
		return 0
	}
	if c.first.hasParentsCalled() && cmp.Or(c.second, c.first).hasParentsCalled() {
		ratio *= w.reference.WithParents
	}
	if c.needsTwo() && c.first.where == variant.OnX {
		ratio *= reasons.times(0.2, "A girl with an X-linked disease seldom has two alleles")
	}
	return ratio * w.relatives(c, h, reasons)
}

// intensity is λ(x): how many genotypes like this one the gene has by chance. An account's partner does not count as noise.
func (w *weigher) intensity(a, partner *allele, reasons *why) float64 {
	// New mutations are among the alleles that people carry, however few of them gnomAD saw.
	intensity := (a.rates.carried*w.noise(a, partner, reasons) + a.rates.mutations) * a.rates.ofPattern
	if a.pattern == seemsNew {
		intensity += a.rates.mutations
	}
	return intensity
}

// chanceRates are the parts of an allele's intensity that all its accounts share.
type chanceRates struct{ carried, mutations, ofPattern float64 }

func (w *weigher) ratesOf(a *allele) chanceRates {
	r := w.reference
	carried, mutable := r.carriedMissense[w.gene], r.newMissense[w.gene]
	ofExcess := w.excessShare
	switch a.class {
	case variant.LossOfFunction:
		// Selection does not act on errors, which go by a gene's length.
		carried, mutable, ofExcess = r.carriedLoss[w.gene], r.newLoss[w.gene], evened(mutable, r.EvenExcess)
	case variant.NonCodingExon, variant.UnknownRepeat, variant.Expansion, variant.Gain, variant.StructuralLoss:
		// These do not grow with the length of a protein.
		carried, mutable, ofExcess = 1.0/codingGenes, 1.0/codingGenes, 1.0/codingGenes
	case variant.UnplacedInGene:
		// Only the few genes with no known exons have these.
		carried, ofExcess = 1.0/unplacedGenes, 1.0/unplacedGenes
	}
	if a.Consequence == unknownExon {
		ofExcess *= exonsPerCoding
	}
	usualRare, excess := w.background.count(a)
	byChance := usualRare*evened(carried, r.EvenRare) + excess*ofExcess
	mutations := classRates[a.class].deNovo * rarityRates[a.rarity].deNovo * float64(mutable)
	if a.where == variant.Mitochondrion {
		byChance, mutations = rareMitochondrial*rarityRates[a.rarity].carried, rareMitochondrial/100
	} else if a.isHaploid() {
		byChance, mutations = byChance/2, mutations/2
	}
	share := w.background.share(a, usualShare(a, w.genome.inRuns), r.UsualWeight)
	if a.pattern >= homozygous && a.Frequency != nil {
		share += *a.Frequency / 2
	}
	return chanceRates{byChance, mutations, share}
}

// noise is the gene's rate in this family relative to the expected one, from its other uncommon variants.
// A gene with many is badly mapped, or on a rare haplotype.
func (w *weigher) noise(a, partner *allele, reasons *why) float64 {
	r, others := w.reference, w.uncommon
	for _, own := range [...]*allele{a, partner} {
		if own != nil && own.isUncommon() {
			others--
		}
	}
	expected := float64(w.background.uncommon) * w.excessShare
	noise := (r.Clumping + float64(others)) / (r.Clumping + expected)
	if reasons != nil && noise > 2 {
		reasons.say("The family has %s in this gene, which is more than usual and raises that rate %s times.",
			wording.Count(others, "other uncommon variant"), wording.TwoDigits(noise))
	}
	return noise
}

// allele is p(x) / λ(x), but for the pattern's share of causes.
func (w *weigher) allele(a, partner *allele, h hypothesis, reasons *why) float64 {
	if a.isCommonPathogenic() {
		return w.commonPathogenic(a, partner, h, reasons)
	}
	ofClass, ofRarity := h.classShare(a.class), rarityShare(a, h.needsTwo && !a.isHaploid())
	if ofClass == 0 {
		return 0
	}
	intensity := w.intensity(a, partner, reasons)
	if reasons != nil {
		reasons.byChance(intensity, patternNames[a.pattern]+classRates[a.class].name)
		reasons.say("%s.", rarityText(a))
	}
	if a.rarity.isMostlyCommon() {
		ofRarity *= w.reference.UnknownFrequency
	}
	return ofClass * ofRarity / intensity * w.verdicts(a, h, reasons)
}

var patternNames = [patterns]string{
	seemsNew: "seemingly new ", homozygous: "homozygous ", homozygousInParent: "homozygous ",
	homozygousAlone: "homozygous ", autozygous: "homozygous ",
}

// rarityShare is the share of causes that are as rare. The frequency of a known pathogenic allele says little more against it.
func rarityShare(a *allele, needsTwo bool) float64 {
	rate := rarityRates[a.rarity]
	share, least := rate.ofOne, 0.05
	if needsTwo {
		share, least = rate.ofTwo, 0.5
	}
	if variant.IsPathogenic(a.Variant) {
		return max(share, least*rate.carried)
	}
	return share
}

// oneAllele weighs a variant that would be enough by itself, with where it came from.
func (w *weigher) oneAllele(a *allele, h hypothesis, reasons *why) float64 {
	ratio := w.allele(a, nil, h, reasons) * w.origin(a, h, reasons)
	if !a.isHaploid() && a.pattern != seemsNew {
		ratio *= w.reference.NotNew
	}
	if a.isHaploid() && a.where != variant.Mitochondrion && a.isMixed() {
		ratio *= reasons.times(0.1, "A male's heterozygous call here is mosaic or an error")
	} else if a.isHaploid() && w.sparesMales() {
		ratio *= reasons.times(0.02, "This gene's disease spares a male who is not mosaic")
	}
	for _, p := range [...]parent{w.family.father, w.family.mother} {
		if a.in(p) == all && p.status == api.Unaffected && !w.maySpare(a, p, h.active) && a.where != variant.Autosome {
			ratio *= reasons.times(0.02, "The unaffected ", p.role, " has no other allele")
		}
	}
	return ratio
}

// origin is the share of causes of one allele that show this pattern.
func (w *weigher) origin(a *allele, h hypothesis, reasons *why) float64 {
	var weights [all + 1]float64
	total := deNovoWeight
	for _, p := range a.sources {
		weight := w.originWeight(a, p, h.active)
		weights[a.in(p)] += weight
		total += weight
	}
	fromCarriers := weights[some] + weights[all]
	switch {
	case a.pattern == seemsNew:
		return reasons.times(deNovoWeight/total, "Some such diseases are inherited")
	case fromCarriers == 0:
		return reasons.times((weights[uncalled]+deNovoWeight)/total, "One parent lacks it")
	case a.pattern == widespread:
		return reasons.times(0.005*fromCarriers/total, "The parents have two copies or more, as is seldom so for a cause")
	}
	// By chance, each of the parents who were called is as often the carrier.
	share := float64(a.calledSources) * fromCarriers / total
	if reasons != nil {
		w.explainCarrier(a, h.active, reasons)
		reasons.times(share, "It is", originText(a)[1:])
	}
	return share
}

func (w *weigher) originWeight(a *allele, p parent, active catalog.Parent) float64 {
	switch weight := originWeights[p.status]; {
	case isSilenced(p, active):
		return silencedWeight
	// The mother of a boy with an X-linked disease is a carrier in two cases of three, and seldom affected.
	case a.isHaploid() && p.role == api.MotherRole:
		return max(weight, 2*deNovoWeight)
	case w.maySpare(a, p, active):
		return max(weight, deNovoWeight)
	default:
		return weight
	}
}

// isSilenced says that a parent's copy of an imprinted gene is not the one that is used.
func isSilenced(p parent, active catalog.Parent) bool {
	return active != catalog.EitherParent && active.String() != p.role
}

func (w *weigher) sparesMales() bool { return w.reference.catalog.SparesMales(w.gene) }

// maySpare says that a parent can have the allele and be well, with no need of chance.
func (w *weigher) maySpare(a *allele, p parent, active catalog.Parent) bool {
	return a.where == variant.Mitochondrion || active != catalog.EitherParent || p.role == api.FatherRole && w.sparesMales()
}

func (w *weigher) explainCarrier(a *allele, active catalog.Parent, reasons *why) {
	if active != catalog.EitherParent {
		reasons.say("The gene is imprinted: this disease needs the allele to be from the %s, who may be well.", active)
	} else if w.sparesMales() && a.in(w.family.father) >= some {
		reasons.say("This gene's disease spares males, so a well father can pass it to his daughter.")
	}
}

// outsideRuns is the share of recessive causes that are not autozygous.
func (w *weigher) outsideRuns() float64 { return evenRuns / (evenRuns + w.genome.inRuns) }

func (w *weigher) homozygous(a *allele, h hypothesis, reasons *why) float64 {
	ratio := w.allele(a, nil, h, reasons)
	if !h.needsTwo {
		return ratio * reasons.times(0.0005, "A dominant disease's allele is seldom homozygous")
	}
	switch a.pattern {
	case autozygous:
		ratio *= 1 - w.outsideRuns()
	case homozygousInParent:
		ratio *= w.reference.recessiveShare(1) * w.homozygousParents(a, reasons)
	default:
		ratio *= w.reference.recessiveShare(1) * w.outsideRuns()
	}
	for _, p := range a.sources {
		if a.in(p) == none && !a.isDisomic {
			ratio *= reasons.times(0.03, "The ", p.role, " is no carrier, which needs a deletion, disomy or an error")
		}
	}
	return ratio
}

// homozygousParents allows for a well parent with two copies, which relatives then counts against the account too.
func (w *weigher) homozygousParents(a *allele, reasons *why) float64 {
	for _, p := range a.sources {
		if a.in(p) == all && p.status != api.Affected {
			return reasons.times(0.05, "A parent of such a patient is seldom homozygous")
		}
	}
	return 1
}

// ofRecessive weighs one heterozygous allele of a disease that needs two.
func (w *weigher) ofRecessive(a, partner *allele, h hypothesis, reasons *why) float64 {
	ratio := w.allele(a, partner, h, reasons)
	switch {
	case a.pattern == seemsNew:
		return ratio * reasons.times(0.005, "An allele of a recessive disease is seldom new")
	case a.pattern == widespread:
		return ratio * reasons.times(0.01, "The parents have two copies or more")
	case a.calledSources == 1:
		// It is as often the one parent's as the other's.
		return ratio / 2
	}
	return ratio
}

func (w *weigher) compound(a, b *allele, h hypothesis, reasons *why) float64 {
	ratio := 2 * w.reference.recessiveShare(w.reference.Compound) * w.outsideRuns()
	for i, pair := range [...][2]*allele{{a, b}, {b, a}} {
		var own *why
		if reasons != nil {
			own = &why{}
		}
		if ratio *= w.ofRecessive(pair[0], pair[1], h, own); reasons != nil {
			for _, sentence := range own.sentences {
				reasons.say("Variant %d: %s", i+1, sentence)
			}
		}
	}
	// Once a gene has one variant by chance, a second is likelier.
	ratio *= w.noise(a, b, nil) / max(w.noise(a, nil, nil), w.noise(b, nil, nil))
	if shareSite(a, b) && len(a.Ref) != len(a.Alt) {
		ratio *= reasons.times(0.05, "Two lengths at one site are mostly a repeat, or an error of the reference")
	}
	switch w.family.phase(a, b) {
	case inTrans:
		// By chance, half of all pairs are.
		return ratio * reasons.times(2, "They are on different chromosomes")
	case likelyCis:
		return ratio * reasons.times(0.05, "They are probably on the same chromosome")
	}
	return ratio * reasons.times(w.reference.Unphased, "They may be on the same chromosome")
}

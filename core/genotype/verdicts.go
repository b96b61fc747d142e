package genotype

import (
	"math"
	"strconv"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/variant"
)

// verdicts is the factor from all that judges one allele: ClinVar, a predictor, its call and unrelated people.
func (w *weigher) verdicts(a *allele, h hypothesis, reasons *why) float64 {
	ratio := 1.0
	if a.ClinVar != "" {
		ratio *= reasons.times(clinVarRatio(a.Variant, w.pathogenicRatio(a, h)), "ClinVar calls it ", clinVarText(a.Variant))
	}
	isPathogenic := variant.IsPathogenic(a.Variant)
	// A predictor cannot unsay a pathogenic verdict, which has taken predictors into account.
	if tool, factor := predicted(a); tool != "" && (factor > 1 || !isPathogenic) {
		ratio *= reasons.times(factor, tool, " scores it ", strconv.FormatFloat(a.Predictions[tool], 'g', 3, 64))
	}
	if a.LowConfidence && a.class == variant.LossOfFunction && !isPathogenic {
		ratio *= reasons.times(0.1, "LOFTEE doubts that it is a loss of function")
	}
	return ratio * w.callRatio(a, reasons) * unrelated(a, h.needsTwo, reasons)
}

func (w *weigher) callRatio(a *allele, reasons *why) float64 {
	if a.weakness != "" {
		return reasons.times(w.reference.WeakCall, "The patient's call has ", a.weakness)
	}
	if a.thinness != "" {
		return reasons.times(0.3, "The patient's call has ", a.thinness)
	}
	return 1
}

// A verdict's factor sets its share among disease alleles against that among a person's rare alleles.
const (
	benignRatio, likelyBenignRatio, conflictingRatio = 0.02, 0.05, 0.7
	// likelyShare is what a likely pathogenic verdict is worth, relative to a pathogenic one.
	likelyShare = 2.0 / 3
)

// starPowers weaken a verdict that has no stated criteria, or one submitter.
var starPowers = []float64{0.5, 0.85}

func (w *weigher) pathogenicRatio(a *allele, h hypothesis) float64 {
	ratio := w.reference.PathogenicOfOne
	switch {
	case a.isHaploid():
	case h.needsTwo:
		ratio = w.reference.PathogenicOfTwo
	// The verdict is then for a recessive disease, and says that the patient is a carrier.
	case w.reference.isOnlyRecessive(w.gene):
		return 1
	}
	if isLoss(a.class) {
		ratio *= w.reference.PathogenicLoss
	}
	// No verdict of pathogenic counts against an allele.
	return max(ratio, 1/likelyShare)
}

func clinVarRatio(v *api.Variant, pathogenic float64) float64 {
	var ratio float64
	switch v.ClinVar {
	case "pathogenic":
		ratio = pathogenic
	case "likely pathogenic":
		ratio = likelyShare * pathogenic
	case "likely benign":
		ratio = likelyBenignRatio
	case "benign":
		ratio = benignRatio
	case "conflicting":
		return conflictRatio(v.Submissions, pathogenic)
	default:
		return 1
	}
	if v.Stars != nil && *v.Stars >= 0 && *v.Stars < len(starPowers) {
		return math.Pow(ratio, starPowers[*v.Stars])
	}
	return ratio
}

// conflictRatio is the geometric mean of the submitters' verdicts.
func conflictRatio(s *api.Submissions, pathogenic float64) float64 {
	if s == nil {
		return conflictingRatio
	}
	sum := float64(s.Pathogenic)*math.Log(likelyShare*pathogenic) + float64(s.Benign)*math.Log(likelyBenignRatio)
	return math.Exp(sum / float64(max(1, s.Pathogenic+s.Uncertain+s.Benign)))
}

// isCommonPathogenic finds an allele such as that of sickle cell disease, which the rates of rare alleles do not describe.
func (a *allele) isCommonPathogenic() bool {
	return (a.rarity == uncommon || a.rarity == common) && variant.MayBePathogenic(a.Variant)
}

// commonPathogenic sets the allele's share of its disease's alleles against its own frequency. One on which
// ClinVar's submitters disagree is taken as hypomorphic, and so needs a severe partner.
func (w *weigher) commonPathogenic(a, partner *allele, h hypothesis, reasons *why) float64 {
	const ofItsDisease, ofDominantDisease = 0.5, 0.01
	frequency := min(*a.Frequency, 1)
	byChance := 2 * frequency
	if a.pattern >= homozygous {
		byChance = frequency * frequency
	}
	if reasons != nil {
		reasons.byChance(byChance, patternNames[a.pattern]+"variant")
		reasons.say("%s, and ClinVar calls it %s.", rarityText(a), clinVarText(a.Variant))
	}
	ratio := ofItsDisease / byChance * w.callRatio(a, reasons)
	if !h.needsTwo && !a.isHaploid() {
		ratio *= reasons.times(ofDominantDisease, "So common an allele seldom causes a dominant disease")
	}
	const needsPartner = "A common, disputed allele mostly needs a severe one beside it, "
	switch {
	case variant.IsPathogenic(a.Variant):
		return ratio
	case partner == nil || partner.isCommonPathogenic():
		return ratio * reasons.times(0.05, needsPartner, "and has none")
	case isLoss(partner.class) || variant.IsPathogenic(partner.Variant):
		return ratio * reasons.times(0.5, needsPartner, "as it has")
	}
	return ratio * reasons.times(0.1, needsPartner, "and the other is not known to be")
}

// unrelated weighs the calls of people outside the family. It never rules an allele out, since a
// founder's allele recurs and the unaffected may be so only yet.
func unrelated(a *allele, needsTwo bool, reasons *why) float64 {
	c := a.Carriers
	switch {
	case c == nil || c.OfUnaffected <= 0:
		return 1
	case c.Unaffected <= 0 && c.Patients <= 0:
		return 1
	case c.Unaffected <= 0:
		// An error or a harmless allele would fall on patients and others alike.
		const most = 20
		onPatients := float64(max(c.OfPatients, c.Patients)) / float64(max(c.OfPatients, c.Patients)+c.OfUnaffected)
		return reasons.times(min(math.Pow(onPatients, -float64(c.Patients)), most),
			"It recurs in ", wording.Count(c.Patients, "unrelated patient"), ", and in no unaffected person")
	}
	// The count of a cause's carriers is taken as geometric, about a mean that its frequency gives.
	// A few carriers may be hidden kin, or a founder's heirs, so the floor falls slowly with their number.
	const strays = 0.02
	least := 0.001
	if !variant.IsPathogenic(a.Variant) {
		least = math.Pow(least, 1+float64(min(c.Unaffected, 20))/10)
	}
	frequency := 1e-5
	if needsTwo {
		frequency = 1e-3
	}
	if a.Frequency != nil {
		frequency = max(frequency, *a.Frequency)
	}
	mean := strays + 2*frequency*float64(c.OfUnaffected)
	ratio := max(math.Pow(mean/(1+mean), float64(c.Unaffected)), least)
	reasons.times(ratio, "It is in ", wording.Thousands(c.Unaffected), " of the file's ", wording.Thousands(c.OfUnaffected),
		" unrelated, unaffected people")
	if c.Homozygous > 0 {
		ratio *= reasons.times(0.05, "An unrelated, unaffected person has no other allele")
	}
	return ratio
}

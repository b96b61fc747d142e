package differential

import (
	"math"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/core/internal/kernel"
	"phenoweave/core/model"
	"phenoweave/core/scoring"
)

// Findings are what is known of a patient.
type Findings struct {
	// Skipped are the signs that cannot be checked.
	Present, Absent, Skipped []int32
	// Sex is api.Male, api.Female or empty.
	Sex string
}

// Patient gives each disease's log odds for a patient: its prior, the likelihood of the signs that are
// present, which is by entry, and what their sex and absent signs say. A disease with no description gets −Inf.
func (t *Table) Patient(logLikelihoods []float32, f Findings) []float32 {
	odds, groups, fitted := slices.Clone(t.priors()), t.groups(), &t.Parameters().Differential
	for d := range t.Diseases {
		odds[d] += float32(float32(fitted.Sharpness) * pooled(fitted, logLikelihoods, t.Diseases[d].Entries, groups[d]))
	}
	if f.Sex != "" {
		for d, share := range t.maleShares() {
			if ratio := model.SexRatio(share, f.Sex); ratio != 1 {
				odds[d] += float32(math.Log(ratio))
			}
		}
	}
	t.subtractAbsent(odds, f.Absent)
	return odds
}

func pooled(fitted *model.Differential, logLikelihoods []float32, entries []int32, group int32) float32 {
	var sum, weights float32
	weight := float32(1)
	for _, entry := range entries {
		if value := logLikelihoods[entry]; value >= -math.MaxFloat32 {
			sum, weights = sum+weight*value, weights+weight
		}
		weight = float32(fitted.TwinWeight)
	}
	if weights == 0 {
		return float32(math.Inf(-1))
	}
	if weight = float32(fitted.GroupWeight); group != none {
		sum, weights = sum+weight*logLikelihoods[group], weights+weight
	}
	return sum / weights
}

// Kind sorts diseases by what their priors get beyond their alleles and size.
type Kind struct{ NotInOMIM, Unlinked, RecurrentChromosomal bool }

// KindOf says which of the fitted offsets a disease has.
func (t *Table) KindOf(disease int32) Kind {
	d := &t.Diseases[disease]
	return Kind{
		NotInOMIM:            !t.isOMIM(d.Entries[0]) && d.Cause != catalog.NonGenetic && !t.Catalog.Diseases[d.Entries[0]].IsAdded,
		Unlinked:             len(d.Genes) == 0 && d.Cause != catalog.Chromosomal,
		RecurrentChromosomal: len(d.Genes) == 0 && d.Cause == catalog.Chromosomal && len(d.Entries) > 1,
	}
}

func (t *Table) logPriors() []float32 {
	priors, fitted := make([]float32, len(t.Diseases)), &t.Parameters().Differential
	for d, disease := range t.Diseases {
		alleles, features := 0.0, 0
		for _, entry := range disease.Entries {
			alleles = max(alleles, float64(t.allelesOf(entry, disease.Genes)))
			features = max(features, len(t.Catalog.Diseases[entry].Features))
		}
		prior := float64(fitted.AllelePower*math.Log1p(alleles)) + float64(fitted.SizePower*math.Log(float64(features+3)))
		first := disease.Entries[0]
		if weight := t.LinkWeight(first); weight > 0 {
			prior += float64(fitted.LinkPower * math.Log(weight))
		}
		prior += float64(fitted.Crowding * math.Log(model.Crowding(t.Knowledge, int(first))))
		kind := t.KindOf(int32(d))
		if kind.NotInOMIM {
			prior += fitted.NotInOMIM
		}
		if kind.Unlinked {
			prior += fitted.Unlinked
		}
		if kind.RecurrentChromosomal {
			prior += fitted.RecurrentChromosomal
		}
		priors[d] = float32(prior)
	}
	return priors
}

// allelesOf leaves out the genes that a twin has as a group of other diseases too.
func (t *Table) allelesOf(entry int32, genes []int32) int32 {
	alleles := t.Catalog.Diseases[entry].Alleles
	for _, gene := range t.GenesByDisease[entry] {
		if !slices.Contains(genes, gene) {
			alleles -= t.Catalog.Support[catalog.Link{Disease: entry, Gene: gene}].Alleles
		}
	}
	return alleles
}

// listMaleShares goes by each disease's first entry, since Orphanet lists the modes and modifiers of all its forms.
func (t *Table) listMaleShares() []float64 {
	shares := make([]float64, len(t.Diseases))
	for d, disease := range t.Diseases {
		entry := disease.Entries[0]
		genes := t.GenesByDisease[entry]
		if len(genes) == 0 {
			genes = []int32{model.NoGene}
		}
		var total float64
		for _, gene := range genes {
			link := catalog.Link{Disease: entry, Gene: gene}
			weight := float64(t.Catalog.Support[link].Alleles + 1)
			shares[d], total = shares[d]+float64(weight*model.MaleShare(t.Knowledge, link)), total+weight
		}
		shares[d] /= total
	}
	return shares
}

// Shares turns log odds into shares that sum to 1, or are all 0.
func Shares(logOdds []float32) []float32 {
	shares := make([]float32, len(logOdds))
	if len(logOdds) > 0 && !math.IsInf(float64(slices.Max(logOdds)), -1) {
		kernel.Exps(shares, logOdds, 1, -slices.Max(logOdds))
		scoring.Normalise(shares)
	}
	return shares
}

// EntryShares gives each entry its disease's share, by a patient's present signs.
func (t *Table) EntryShares(logLikelihoods []float32) []float32 {
	shares, byEntry := Shares(t.Patient(logLikelihoods, Findings{})), make([]float32, len(t.ByEntry))
	for entry, d := range t.ByEntry {
		byEntry[entry] = shares[d]
	}
	return byEntry
}

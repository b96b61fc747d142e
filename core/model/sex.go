package model

import (
	"math"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/scoring"
)

// The shares of a disease's patients who are male. They follow from the genetics, and are not fitted: too few
// solved patients have both a stated sex and a gene on X.
const (
	evenShare = 0.5
	// A girl needs two alleles, or skewed inactivation.
	xRecessiveShare = 0.95
	// Girls have two chances of an allele, and some such diseases kill boys before birth.
	xDominantShare = 0.3
	// xShare lies between those two, for a gene on X whose mode is not stated.
	xShare = 0.65
	// limitedShare leaves room for a wrongly recorded sex.
	limitedShare = 0.97
	// limitedSigns is the part of a description that must be one sex's signs, with none of the other's.
	limitedSigns = 0.4
)

var modeShares = map[string]float64{
	"HP:0001419": xRecessiveShare, "HP:0001423": xDominantShare, "HP:0001417": xShare, "HP:0001450": limitedShare, // Y-linked
}

var limitedModes = map[string]float64{"HP:0001475": limitedShare, "HP:0034344": 1 - limitedShare}

// NoGene stands in a link for a disease that has none.
const NoGene = -1

// MaleShare is the share of males among a link's patients.
func MaleShare(k *scoring.Knowledge, link catalog.Link) float64 {
	c := k.Catalog
	switch signs := k.Profiles().SexProfile(link.Disease); {
	case signs.IsUnclear:
		return evenShare
	case signs.Male >= limitedSigns && signs.Female == 0:
		return limitedShare
	case signs.Female >= limitedSigns && signs.Male == 0, link.Gene != NoGene && c.SparesMales(link.Gene):
		return 1 - limitedShare
	}
	var sum, sexLinked float64
	isAutosomal := false
	for _, term := range c.Inheritance(link) {
		id := c.Terms[term].ID
		if share, isLimited := limitedModes[id]; isLimited {
			return share
		}
		if share, isLinked := modeShares[id]; isLinked {
			sum, sexLinked = sum+share, sexLinked+1
		}
		isAutosomal = isAutosomal || id == "HP:0000006" || id == "HP:0000007"
	}
	ofGene := evenShare
	if link.Gene != NoGene {
		ofGene = geneMaleShare(&c.Genes[link.Gene])
		isAutosomal = ofGene == evenShare
	}
	if sexLinked == 0 || isAutosomal {
		return ofGene
	}
	return sum / sexLinked
}

// geneMaleShare is for a disease of which only the gene is known. One that X and Y share is inherited like an autosome's.
func geneMaleShare(gene *catalog.Gene) float64 {
	switch {
	case len(gene.Loci) != 1:
		return evenShare
	case gene.Loci[0].Chromosome == "X":
		return xShare
	case gene.Loci[0].Chromosome == "Y":
		return limitedShare
	}
	return evenShare
}

// SexRatio is how much likelier a patient of this sex is to have a disease than any patient is.
func SexRatio(maleShare float64, sex string) float64 {
	switch sex {
	case api.Male:
		return maleShare / evenShare
	case api.Female:
		return (1 - maleShare) / evenShare
	}
	return 1
}

// sexTable has each link's share of males.
type sexTable []float64

// withSex weighs each link by how common its disease is in that sex.
func (m *matcher) withSex(weights linkWeights, sex string) linkWeights {
	if sex == "" {
		return weights
	}
	shares := scoring.Table(&m.Tables, func() sexTable {
		shares := make(sexTable, len(m.Catalog.Links))
		for k, link := range m.Catalog.Links {
			shares[k] = MaleShare(m.Knowledge, link)
		}
		return shares
	})
	weights.own = slices.Clone(weights.own)
	for k, share := range shares {
		weights.own[k] *= float32(SexRatio(share, sex))
	}
	return weights
}

// sexLinkedGenes lists the genes on X or Y alone.
type sexLinkedGenes []int32

// addSex adds what a patient's sex says of each gene as a new find.
func (m *Model) addSex(logOdds []float32, sex string) {
	if sex == "" {
		return
	}
	genes := scoring.Table(&m.Tables, func() (genes sexLinkedGenes) {
		for gene := range m.Catalog.Genes {
			if geneMaleShare(&m.Catalog.Genes[gene]) != evenShare {
				genes = append(genes, int32(gene))
			}
		}
		return genes
	})
	for _, gene := range genes {
		logOdds[gene] += float32(m.newFindBySex(gene, sex))
	}
}

func (m *Model) newFindBySex(gene int32, sex string) float64 {
	return math.Log(SexRatio(geneMaleShare(&m.Catalog.Genes[gene]), sex))
}

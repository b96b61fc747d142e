package genotype

import (
	"math"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/variant"
)

// The numbers in this file are round figures from population sequencing and from series of solved exomes.

// inframe is a class of its own here, since errors abound in it. In a raw file it is all that is known to be protein-altering.
const (
	inframe = variant.Classes + iota
	classes
)

func classOf(v *api.Variant) variant.Class {
	class := variant.ClassOf(v)
	if class == variant.Missense && strings.Contains(v.Consequence, "inframe") {
		return inframe
	}
	return class
}

// isLoss says that a class takes a gene's function away.
func isLoss(class variant.Class) bool {
	return class == variant.LossOfFunction || class == variant.StructuralLoss
}

// A classRate says how often a class of variant is the cause, and how often it is there by chance.
type classRate struct {
	name string
	// causal is its share of the disease alleles of each mechanism.
	causal [mechanisms]float64
	// carried counts those under 1% that one person has, and deNovo those that are new in a child.
	carried, deNovo float64
}

// The shares are those of truncating, altering and biallelic diseases. They sum to more than 1, since a
// file has only some of the classes.
var classRates = [classes]classRate{
	variant.Flanking:           {"variant", [...]float64{0.005, 0.005, 0.005}, 20_000, 20},
	variant.Mild:               {"variant", [...]float64{0.02, 0.02, 0.02}, 20_000, 30},
	variant.NonCodingExon:      {"variant", [...]float64{0.9, 0.9, 0.9}, 100, 0.1},
	variant.UnplacedInGene:     {"variant", [...]float64{0.9, 0.9, 0.9}, 2000, 3},
	variant.UnknownRepeat:      {"long repeat", [...]float64{0.2, 0.2, 0.2}, 2000, 2},
	variant.SpliceRegion:       {"splice-region variant", [...]float64{0.08, 0.01, 0.03}, 80, 0.1},
	variant.Coding:             {"coding variant", [...]float64{0.35, 0.9, 0.7}, 500, 1},
	variant.Gain:               {"duplication", [...]float64{0.03, 0.03, 0.03}, 8, 0.02},
	variant.Missense:           {"protein-altering variant", [...]float64{0, 0.92, 0.5}, 300, 0.7},
	variant.PossibleFrameshift: {"possible frameshift", [...]float64{0.5, 0.02, 0.2}, 40, 0.08},
	variant.Expansion:          {"repeat expansion", [...]float64{0.5, 0.5, 0.5}, 0.5, 0.01},
	variant.LossOfFunction:     {"loss-of-function variant", [...]float64{0.92, 0, 0.42}, 20, 0.1},
	variant.StructuralLoss:     {"deletion or breakpoint", [...]float64{0.25, 0, 0.1}, 6, 0.03},
	inframe:                    {"in-frame insertion or deletion", [...]float64{0, 0.06, 0.03}, 15, 0.03},
}

// rareMitochondrial counts a person's rare variants in one mitochondrial gene, which mutates fast.
const rareMitochondrial = 0.05

// A rarity sorts alleles by frequency or, where that is not known, by what else speaks of it.
type rarity uint8

const (
	absent rarity = iota
	_
	_
	_
	rare
	uncommon
	common
	// offTheList is missing from a list of common alleles, which does not show that it is very rare.
	offTheList
	// unlisted and listed go by dbSNP.
	unlisted
	listed
	unknownRarity
	rarities
)

type rarityRate struct {
	below float64
	// carried is relative to all alleles under 1%. The others are shares: of new mutations, and of the
	// causes of diseases that need one allele and two.
	carried, deNovo, ofOne, ofTwo float64
}

var rarityRates = [rarities]rarityRate{
	absent: {0, 0.1, 0.7, 0.85, 0.35},
	{1e-5, 0.04, 0.1, 0.07, 0.1},
	{1e-4, 0.16, 0.15, 0.06, 0.25},
	{1e-3, 0.25, 0.04, 0.015, 0.2},
	rare:          {1e-2, 0.45, 0.01, 0.004, 0.08},
	uncommon:      {5e-2, 1.5, 0.005, 0.001, 0.02},
	common:        {math.Inf(1), 30, 0.005, 0.0001, 0.001},
	offTheList:    {0, 1, 1, 1, 1},
	unlisted:      {0, 1.5, 0.7, 0.6, 0.4},
	listed:        {0, 31, 0.3, 0.4, 0.6},
	unknownRarity: {0, 32, 1, 1, 1},
}

// isMostlyCommon says that most alleles of this rarity are common ones.
func (r rarity) isMostlyCommon() bool { return r == common || r >= listed }

// usualCount is how many alleles of a class and rarity one person has. Selection lets few losses of function become common.
func usualCount(class variant.Class, r rarity) float64 {
	count := classRates[class].carried * rarityRates[r].carried
	if (isLoss(class) || class == variant.PossibleFrameshift) && r.isMostlyCommon() {
		return count / 4
	}
	return count
}

const (
	// leastRareBases is the size from which a structural variant is rare, though no database was asked.
	leastRareBases = 50_000
	// absentBelow is how rare a source's rarest alleles must be for one that it lacks to count as absent.
	absentBelow = 1e-4
)

func rarityOf(v *api.Variant, hasIDs bool) rarity {
	isStructural := v.End > 0
	switch {
	case v.Frequency != nil && *v.Frequency <= 0:
		return absent
	case v.Frequency != nil:
		return rarity(max(0, slices.IndexFunc(rarityRates[:], func(r rarityRate) bool { return *v.Frequency < r.below })))
	case isStructural && (v.End == v.Position || v.End-v.Position >= leastRareBases || variant.ClassOf(v) == variant.Expansion):
		return absent
	case isStructural:
		return unlisted
	case v.RarerThan > 0 && v.RarerThan <= absentBelow:
		return absent
	// Few pathogenic alleles are common.
	case v.RarerThan > 0 || variant.IsPathogenic(v):
		return offTheList
	case hasIDs && v.ID == "":
		return unlisted
	case hasIDs:
		return listed
	}
	return unknownRarity
}

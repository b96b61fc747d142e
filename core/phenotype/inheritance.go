package phenotype

import (
	"slices"

	"phenoweave/core/catalog"
)

// Mode is a Mendelian mode of inheritance.
type Mode int

// Dominant and Recessive are autosomal.
const (
	Dominant Mode = iota
	Recessive
	XLinked
	Mitochondrial
	ModeCount
)

var modeTerms = [ModeCount]string{"HP:0000006", "HP:0000007", "HP:0001417", "HP:0001427"}

// Modes is a set of modes.
type Modes uint8

// Has says whether the set holds the mode.
func (m Modes) Has(mode Mode) bool { return m&(1<<mode) != 0 }

// Inheritance has a share for each mode. The shares sum to 1, or are all 0 when nothing is known.
type Inheritance [ModeCount]float64

// Inheritance is the mean of the diseases' modes, by a weight for each disease.
func (p *Profiles) Inheritance(weights []float32) Inheritance {
	var bySet modeSets
	for d, modes := range p.modes()[:len(weights)] {
		bySet[modes] += float64(weights[d])
	}
	return bySet.shares()
}

// InheritanceOf is the mean of some diseases' modes.
func (p *Profiles) InheritanceOf(diseases []int32) Inheritance {
	var bySet modeSets
	for _, d := range diseases {
		bySet[p.modes()[d]]++
	}
	return bySet.shares()
}

// modeSets has a weight for each value of Modes.
type modeSets [1 << ModeCount]float64

func (bySet *modeSets) shares() Inheritance {
	var shares Inheritance
	var total float64
	for set, weight := range bySet {
		for mode := range ModeCount {
			if Modes(set).Has(mode) {
				shares[mode] += weight
				total += weight
			}
		}
	}
	for mode := range shares {
		if total > 0 {
			shares[mode] /= total
		}
	}
	return shares
}

func inheritanceModes(c *catalog.Catalog, ancestors [][]int32) []Modes {
	all := make([]Modes, len(c.Diseases))
	for d, disease := range c.Diseases {
		for _, term := range disease.Inheritance {
			for _, above := range ancestors[term] {
				if mode := slices.Index(modeTerms[:], c.Terms[above].ID); mode >= 0 {
					all[d] |= 1 << mode
				}
			}
		}
	}
	return all
}

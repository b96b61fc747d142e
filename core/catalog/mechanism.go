package catalog

import (
	"fmt"
	"math"
)

// StatedMechanism is what a curator says that a disease's alleles do.
type StatedMechanism uint8

// The mechanisms that tell whether a truncating allele can be the cause.
const (
	UnstatedMechanism StatedMechanism = iota
	LossOfFunction
	// AlteredFunction is a gain of function, a dominant negative effect, or any other that is no loss.
	AlteredFunction
)

// Mechanism says which kinds of allele of a gene cause a disease.
type Mechanism struct {
	// Truncating and Altering are as in LinkSupport. Both are 0 when nothing is known.
	Truncating, Altering int32
	// OtherTruncating and OtherAltering count the rest of the gene's alleles.
	OtherTruncating, OtherAltering int32
	Stated                         StatedMechanism
}

// Mechanism needs the whole catalog.
func (c *Catalog) Mechanism(link Link) Mechanism {
	support := c.Support[link]
	m := Mechanism{Truncating: support.Truncating, Altering: support.Altering}
	gene := &c.Genes[link.Gene]
	m.OtherTruncating, m.OtherAltering = max(0, gene.Truncating-m.Truncating), max(0, gene.Altering-m.Altering)
	if support.Curation != nil {
		m.Stated = support.Curation.Mechanism
	}
	return m
}

const (
	// alteredPrior is the share of links that no loss of function causes.
	alteredPrior = 0.25
	// strayShare is how many of their alleles truncate all the same: in the last exon, or filed under the wrong disease.
	strayShare = 0.01
	// usualAlleles is how many alleles the usual share is worth.
	usualAlleles = 4.0
	// likeItsGene is the chance that a disease has the mechanism of its gene's other alleles.
	likeItsGene = 0.75
)

// TruncatingShare is the share of the disease's alleles that truncate the protein. It starts from the usual
// share, between 0 and 1, and moves towards that of the gene's other alleles and then to the disease's own.
// A few alleles move it little, and many with no truncating one take it to near 0.
func (m Mechanism) TruncatingShare(usual float64) float64 {
	if m.Stated == AlteredFunction {
		return strayShare
	}
	if others := (Mechanism{Truncating: m.OtherTruncating, Altering: m.OtherAltering}); others != (Mechanism{}) {
		usual = likeItsGene*others.TruncatingShare(usual) + (1-likeItsGene)*usual
	}
	if m.Stated == LossOfFunction {
		usual = max(usual, 0.5)
	}
	truncating, all := float64(m.Truncating), float64(m.Truncating+m.Altering)
	share := (truncating + usualAlleles*usual) / (all + usualAlleles)
	if m.Stated == LossOfFunction || all == 0 {
		return share
	}
	altered := m.alteredChance(usual)
	return altered*strayShare + (1-altered)*share
}

// alteredChance weighs the counts under strayShare against a beta distribution around the usual share.
func (m Mechanism) alteredChance(usual float64) float64 {
	truncating, altering := float64(m.Truncating), float64(m.Altering)
	a, b := usualAlleles*usual, usualAlleles*(1-usual)
	ifLoss := logBeta(a+truncating, b+altering) - logBeta(a, b)
	ifAltered := truncating*math.Log(strayShare) + altering*math.Log(1-strayShare)
	return 1 / (1 + (1-alteredPrior)/alteredPrior*math.Exp(ifLoss-ifAltered))
}

func logBeta(a, b float64) float64 {
	x, _ := math.Lgamma(a)
	y, _ := math.Lgamma(b)
	z, _ := math.Lgamma(a + b)
	return x + y - z
}

// String is a sentence about the disease, without its full stop. It is empty when nothing is known.
func (m Mechanism) String() string {
	all := m.Truncating + m.Altering
	switch {
	case m.Stated == LossOfFunction:
		return "Your links give its mechanism as loss of function"
	case m.Stated == AlteredFunction:
		return "Your links say that loss of function does not cause it"
	case m.Truncating+m.OtherTruncating == 0 && m.OtherAltering > 1:
		return fmt.Sprintf("None of the gene's %d coding alleles in ClinVar truncates the protein", all+m.OtherAltering)
	case all < 2:
		return ""
	case m.Truncating == 0:
		return fmt.Sprintf("None of its %d coding alleles in ClinVar truncates the protein", all)
	}
	return fmt.Sprintf("Truncating alleles are %d of its %d coding ones in ClinVar", m.Truncating, all)
}

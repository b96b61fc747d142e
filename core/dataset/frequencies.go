package dataset

import (
	"cmp"
	"strings"

	"phenoweave/core/genome"
)

// Frequencies has the common and the benign alleles on GRCh37 or GRCh38, sorted by CompareFrequencies.
func Frequencies(assembly string) Part[[]AlleleFrequency] {
	return Part[[]AlleleFrequency]("frequencies-" + strings.ToLower(assembly))
}

// MostFrequencies bounds the alleles of one assembly.
const MostFrequencies = 3_000_000

// AlleleFrequency is an allele as a VCF spells it, trimmed.
type AlleleFrequency struct {
	Chromosome, Ref, Alt string
	Position             int32
	// Frequency is the highest in any large population, or 0 where it is not known.
	Frequency float32
	// Benign and LikelyBenign are ClinVar's verdicts.
	Benign, LikelyBenign bool
}

// CompareFrequencies orders by chromosome (as genome.Chromosomes), position, Ref and Alt.
func CompareFrequencies(a, b AlleleFrequency) int {
	return cmp.Or(genome.CompareChromosomes(a.Chromosome, b.Chromosome), cmp.Compare(a.Position, b.Position),
		cmp.Compare(a.Ref, b.Ref), cmp.Compare(a.Alt, b.Alt))
}

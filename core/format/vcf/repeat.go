package vcf

import (
	"bytes"
	"slices"
)

// isSpelledExpansion finds a long repeat that is written as an insertion, as TRGT does. A shorter
// one stays an insertion.
func (r *Record) isSpelledExpansion(allele int) bool {
	if !slices.ContainsFunc(r.fields, func(field infoField) bool { return field.role == repeatRole }) {
		return false
	}
	call := r.Repeat(allele)
	return bytes.Contains(call.Status, []byte("mutation")) || call.Status == nil && call.IsLong()
}

const locusKey = "REPID" //nolint:misspell // ExpansionHunter's key.

// RepeatCall is a tandem repeat as ExpansionHunter and Stranger write it. A count may be Unknown.
type RepeatCall struct {
	// Locus is a gene's symbol, perhaps with more after an underscore.
	Locus []byte
	// Status is normal, pre_mutation, full_mutation or nil.
	Status                             []byte
	Units, NormalMost, PathogenicLeast int
	// growth is the allele's length over the reference's, or Unknown.
	growth float64
}

// IsLong says that the allele is half as long again as the reference, or may be.
func (c RepeatCall) IsLong() bool { return c.growth == Unknown || c.growth >= 1.5 }

// Repeat describes an allele of the kind Repeat.
func (r *Record) Repeat(allele int) RepeatCall {
	alt := r.Alts[allele]
	call := RepeatCall{Units: Unknown, NormalMost: Unknown, PathogenicLeast: Unknown}
	if call.Status, _ = r.ofAllele(r.Info("STR_STATUS"), allele); !IsSymbolic(alt) {
		// Lengths in bases cannot be held against limits in units.
		call.Locus, call.growth = r.Info("TRID"), ratio(len(alt), len(r.Ref))
		return call
	}
	call.Locus = r.Info(locusKey)
	call.NormalMost, call.PathogenicLeast = rounded(r.Info("STR_NORMAL_MAX")), rounded(r.Info("STR_PATHOLOGIC_MIN"))
	if call.Units = rounded(bytes.TrimPrefix(bytes.Trim(alt, "<>"), []byte("STR"))); call.Units == Unknown {
		call.Units = r.ofRepeats("RUC", allele)
	}
	// VCF 4.4 gives the growth as CN, the allele's bases as RB or as units, and the reference's as SVLEN.
	stated, _ := r.ofAllele(r.Info("SVLEN"), allele)
	unit, _, _ := cut(r.Info("RUS"), ',')
	referenceBases, unitBases := rounded(stated), max(len(unit), rounded(nth(r.Info("RUL"), ',', 0)))
	for _, call.growth = range [...]float64{
		ratio(call.Units, rounded(r.Info("REF"))), r.copies(allele),
		ratio(r.ofRepeats("RB", allele), referenceBases), ratio(call.Units*unitBases, referenceBases),
	} {
		if call.growth != Unknown {
			break
		}
	}
	return call
}

// ofRepeats sums an allele's items of a list that has one for each repeat sequence. RN says how many each allele has.
func (r *Record) ofRepeats(key string, allele int) int {
	sequences := func(allele int) int {
		if count := rounded(nth(r.Info("RN"), ',', allele)); count != Unknown {
			return count
		}
		return 1
	}
	list, total := r.Info(key), 0
	for earlier := range allele {
		list = from(list, ',', sequences(earlier))
	}
	for range sequences(allele) {
		count := rounded(nth(list, ',', 0))
		if count == Unknown {
			return Unknown
		}
		list, total = from(list, ',', 1), total+count
	}
	return total
}

func ratio(length, reference int) float64 {
	if length <= 0 || reference <= 0 {
		return Unknown
	}
	return float64(length) / float64(reference)
}

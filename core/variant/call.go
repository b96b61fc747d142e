package variant

import (
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/format/vcf"
)

// kindIn makes a <CNV> the deletion or duplication that it is in one sample.
func (r *reader) kindIn(sample int) vcf.Kind {
	switch copies := r.record.CopyNumber(sample); {
	case copies == 0 || copies == 1:
		return vcf.Deletion
	case copies > 2 || copies == 2 && r.compartment() != Autosome:
		return vcf.Duplication
	}
	return vcf.CopyNumber
}

func (r *reader) compartment() Compartment {
	return CompartmentAt(r.contig.chromosome, r.record.Position, r.header.Assembly)
}

// goesByCopyNumber says that a sample's CN tells more than its GT. Callers that work from depth leave
// GT out, or give one digit for the kind of event, or both a loss and a gain for a run of
// homozygosity. Beside an ordinary GT, a CN is only an estimate.
func (r *reader) goesByCopyNumber(a *alternate, sample int) bool {
	kind, g := a.structure.Kind, r.record.Genotypes[sample]
	if kind != vcf.Deletion && kind != vcf.Duplication && kind != vcf.CopyNumber || r.record.CopyNumber(sample) == vcf.Unknown {
		return false
	}
	isVague := len(g.Alleles) == 1 || len(r.record.Alts) > 1 || kind == vcf.CopyNumber
	return isUncalled(g) || isVague && g.Count(a.number+1) > 0
}

func isUncalled(g vcf.Genotype) bool { return g.Count(vcf.Unknown) == len(g.Alleles) }

// byCopyNumber stands in for the GT that copy-number callers leave out. One copy of X or Y is a
// loss in a woman only, and two a gain in a man only, so those are taken on the caller's word.
func (r *reader) byCopyNumber(a *alternate, sample int) (gt string, flags callFlags) {
	copies, kind := r.record.CopyNumber(sample), a.structure.Kind
	isLoss := kind == vcf.Deletion && copies == 1
	isDoubtful := r.compartment() != Autosome && (isLoss || kind == vcf.Duplication && copies == 2)
	switch {
	case isDoubtful && isUncalled(r.record.Genotypes[sample]):
		return "0/1", carriesFlag | patientOnlyFlag
	case kind == vcf.Deletion && copies == 0:
		return "1/1", carriesFlag
	case isLoss, kind == vcf.Duplication && copies > 2, isDoubtful:
		return "0/1", carriesFlag
	}
	return "0/0", 0
}

// appendGenotype spells a sample's GT as api.Call does.
func (r *reader) appendGenotype(text []byte, a *alternate, sample int) ([]byte, callFlags) {
	g, kind := &r.record.Genotypes[sample], a.structure.Kind
	switch {
	case kind != vcf.Small && r.goesByCopyNumber(a, sample):
		gt, flags := r.byCopyNumber(a, sample)
		return append(text, gt...), flags
	case kind != vcf.Small && isUncalled(*g):
		// Callers of one sample's structural variants often leave GT out.
		if kind == vcf.Repeat {
			return append(text, noCall.gt...), carriesFlag.when(len(g.Alleles) == 0)
		}
		return append(text, noCall.gt...), carriesFlag.when(len(r.file.Samples) == 1)
	}
	separator, flags := byte('/'), carriesFlag.when(len(g.Alleles) == 0)
	if g.Phased {
		separator = '|'
	}
	for i, own := range g.Alleles {
		if i > 0 {
			text = append(text, separator)
		}
		switch own {
		case a.number + 1:
			text, flags = append(text, '1'), flags|carriesFlag
		case vcf.Unknown:
			text = append(text, '.')
		default:
			text = append(text, '0')
		}
	}
	return text, flags
}

func (f callFlags) when(isSo bool) callFlags {
	if isSo {
		return f
	}
	return 0
}

// concerns says whether an allele belongs in a family's callset.
func (r *reader) concerns(a *alternate, family *familyReader) bool {
	if !family.hasOthers && !a.isCopyNumber {
		return true
	}
	if a.structure.Kind == vcf.Small {
		return slices.ContainsFunc(family.samples, func(sample int) bool { return hasAllele(r.record.Genotypes[sample], a) })
	}
	return slices.ContainsFunc(family.samples, func(sample int) bool {
		var flags callFlags
		r.gt, flags = r.appendGenotype(r.gt[:0], a, sample)
		return !r.isElsewhere(a, sample) && (flags&carriesFlag != 0 || !family.hasOthers)
	})
}

// hasAllele takes a record with no GT for the sample's.
func hasAllele(g vcf.Genotype, a *alternate) bool {
	return len(g.Alleles) == 0 || g.Count(a.number+1) > 0
}

func (r *reader) isElsewhere(a *alternate, sample int) bool {
	return a.isCopyNumber && r.kindIn(sample) != a.structure.Kind
}

// readPattern packs a family's calls in a buffer that it reuses. With figures, it also fills r.reads.
func (r *reader) readPattern(a *alternate, family *familyReader, withFigures bool) []byte {
	r.pattern, r.reads = appendText(r.pattern[:0], short(r.record.FailedFilter())), r.reads[:0]
	for _, sample := range family.samples {
		var flags callFlags
		start := len(r.pattern)
		r.pattern, flags = r.appendGenotype(r.pattern, a, sample)
		if flags |= elsewhereFlag.when(r.isElsewhere(a, sample)); withFigures {
			flags = r.judgeCall(a, sample, start, flags)
		}
		var filter []byte
		if r.record.HasCallFilters() {
			filter = short(r.record.FailedCallFilter(sample))
		}
		r.pattern = endCall(r.pattern, flags, filter)
	}
	return r.pattern
}

// judgeCall adds a sample's figures to r.reads. Where they say more, it changes the GT that r.pattern has from start on.
func (r *reader) judgeCall(a *alternate, sample, start int, flags callFlags) callFlags {
	record, g := r.record, &r.record.Genotypes[sample]
	r.reads = append(r.reads, reads{})
	figures := &r.reads[len(r.reads)-1]
	figures.quality, figures.depth, figures.ofAllele = record.Reads(sample, a.number)
	switch {
	case g.Phased:
		figures.phaseSet = short(record.PhaseSet(sample))
	case len(record.Ref) > 1 && len(g.Alleles) == 2 && min(g.Alleles[0], g.Alleles[1]) > 0 && g.Count(a.number+1) == 1:
		// Two alleles of one record are on different chromosomes, which their places no longer show once they are trimmed.
		r.pattern[start+1], figures.phaseSet = '|', strconv.AppendInt([]byte("site "), int64(record.Position), 10)
	}
	switch {
	case a.structure.Kind != vcf.Small:
	case figures.depth == 0 && len(g.Alleles) > 0:
		// GATK writes 0/0 where it has no reads.
		r.pattern, flags = append(r.pattern[:start], noCall.gt...), 0
	case figures.ofAllele == 0 && flags&carriesFlag != 0:
		flags |= patientOnlyFlag
	}
	return flags | poorFlag.when(figures.quality != vcf.Unknown && figures.quality < leastQuality)
}

func short(text []byte) []byte { return text[:min(len(text), 2*longestText)] }

func zygosityOf(gt string, where Compartment) string {
	has := func(allele string) bool { return strings.Contains(gt, allele) }
	switch {
	case gt == "":
		return ""
	case !has("1") && has("."):
		return NotCalled
	case !has("1"):
		return NotCarried
	case where == Mitochondrion && has("0"):
		return "heteroplasmic"
	case where == Mitochondrion:
		return "homoplasmic"
	case gt == "1":
		return "hemizygous"
	case has("."):
		return HalfCalled
	case has("0"):
		return "heterozygous"
	}
	return "homozygous"
}

// The zygosities that say less than a number of copies.
const (
	NotCalled  = "not called"
	NotCarried = "not carried"
	HalfCalled = "half called"
)

// Dose is how much of an allele a sample has.
type Dose int8

// The doses.
const (
	Uncalled Dose = iota
	None
	// Some is a heterozygous call, and All a homozygous or hemizygous one.
	Some
	All
)

// DoseOf takes a GT as api.Call spells it.
func DoseOf[T string | []byte](gt T) Dose {
	var hasOwn, hasOther, hasGap bool
	for i := range len(gt) {
		hasOwn, hasOther, hasGap = hasOwn || gt[i] == '1', hasOther || gt[i] == '0', hasGap || gt[i] == '.'
	}
	switch {
	case hasOwn && !hasOther && !hasGap:
		return All
	case hasOwn:
		return Some
	case hasOther:
		return None
	}
	return Uncalled
}

// leastQuality is the GQ of a call that can be trusted.
const leastQuality = 20

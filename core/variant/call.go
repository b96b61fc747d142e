package variant

import (
	"strings"

	"phenoweave/core/format/vcf"
)

// kindIn makes a <CNV> the deletion or duplication that it is in one sample.
func (r *reader) kindIn(sample int) vcf.Kind {
	switch copies := r.record.CopyNumber(sample); {
	case copies == 0 || copies == 1:
		return vcf.Deletion
	case copies > 2 || copies == 2 && r.compartment() != autosome:
		return vcf.Duplication
	}
	return vcf.CopyNumber
}

func (r *reader) compartment() compartment {
	return compartmentOf(r.contig.chromosome, r.record.Position, r.header.Assembly)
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
	isDoubtful := r.compartment() != autosome && (isLoss || kind == vcf.Duplication && copies == 2)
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
	g, kind := r.record.Genotypes[sample], a.structure.Kind
	switch {
	case kind != vcf.Small && r.goesByCopyNumber(a, sample):
		gt, flags := r.byCopyNumber(a, sample)
		return append(text, gt...), flags
	case kind != vcf.Small && isUncalled(g):
		// Callers of one sample's structural variants often leave GT out.
		if kind == vcf.Repeat {
			return append(text, noCall.gt...), carriesFlag.when(len(g.Alleles) == 0)
		}
		return append(text, noCall.gt...), carriesFlag.when(len(r.file.Samples) == 1)
	}
	return spellGenotype(text, g, a.number+1), carriesFlag.when(len(g.Alleles) == 0 || g.Count(a.number+1) > 0)
}

func (f callFlags) when(isSo bool) callFlags {
	if isSo {
		return f
	}
	return 0
}

// readPattern packs the calls of some samples in a buffer that it reuses. It is nil when the allele is none of theirs.
func (r *reader) readPattern(a *alternate, family *familyReader, isSite bool) []byte {
	packed := appendText(r.pattern[:0], short(r.record.FailedFilter()))
	isCarried, isHere := false, len(family.samples) == 0
	for _, sample := range family.samples {
		var flags callFlags
		r.gt, flags = r.appendGenotype(r.gt[:0], a, sample)
		if a.isCopyNumber && r.kindIn(sample) != a.structure.Kind {
			flags |= elsewhereFlag
		}
		if isSite {
			quality := r.record.Quality(sample)
			flags |= poorFlag.when(quality != vcf.Unknown && quality < leastQuality)
		}
		isCarried, isHere = isCarried || call{flags: flags}.carries(), isHere || flags&elsewhereFlag == 0
		packed = appendCall(packed, r.gt, short(r.record.FailedCallFilter(sample)), flags)
	}
	if r.pattern = packed; !isHere || !isCarried && family.hasOthers {
		return nil
	}
	return packed
}

func short(text []byte) []byte { return text[:min(len(text), 2*longestText)] }

func (r *reader) readsOf(a *alternate, sample int) reads {
	figures := reads{quality: r.record.Quality(sample)}
	figures.depth, figures.ofAllele = r.record.Reads(sample, a.number)
	if r.record.Genotypes[sample].Phased {
		figures.phaseSet = short(r.record.PhaseSet(sample))
	}
	return figures
}

func spellGenotype(text []byte, g vcf.Genotype, allele int) []byte {
	for i, own := range g.Alleles {
		if i > 0 && g.Phased {
			text = append(text, '|')
		} else if i > 0 {
			text = append(text, '/')
		}
		switch own {
		case allele:
			text = append(text, '1')
		case vcf.Unknown:
			text = append(text, '.')
		default:
			text = append(text, '0')
		}
	}
	return text
}

func zygosityOf(gt string, where compartment) string {
	has := func(allele string) bool { return strings.Contains(gt, allele) }
	switch {
	case gt == "":
		return ""
	case !has("1") && has("."):
		return notCalled
	case !has("1"):
		return notCarried
	case where == mitochondrion && has("0"):
		return "heteroplasmic"
	case where == mitochondrion:
		return "homoplasmic"
	case gt == "1":
		return "hemizygous"
	case has("."):
		return halfCalled
	case has("0"):
		return "heterozygous"
	}
	return "homozygous"
}

const (
	notCalled  = "not called"
	notCarried = "not carried"
	halfCalled = "half called"
)

// dose is how much of an allele a sample has.
type dose int8

const (
	uncalled dose = iota
	none
	// some is a heterozygous call, and all a homozygous or hemizygous one.
	some
	all
)

func doseOf[T string | []byte](gt T) dose {
	var hasAllele, hasOther, hasGap bool
	for i := range len(gt) {
		hasAllele, hasOther, hasGap = hasAllele || gt[i] == '1', hasOther || gt[i] == '0', hasGap || gt[i] == '.'
	}
	switch {
	case hasAllele && !hasOther && !hasGap:
		return all
	case hasAllele:
		return some
	case hasOther:
		return none
	}
	return uncalled
}

// leastQuality is the GQ of a call that can be trusted.
const leastQuality = 20

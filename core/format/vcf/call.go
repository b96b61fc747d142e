package vcf

import (
	"bytes"
	"slices"
)

// Genotype is a sample's GT.
type Genotype struct {
	// Alleles has 0 for the reference, 1 for the first of Alts, and Unknown for a dot. It is empty
	// in a record with no GT.
	Alleles []int
	Phased  bool
}

// reset makes it 0/0.
func (g *Genotype) reset() { g.Alleles, g.Phased = append(g.Alleles[:0], 0, 0), false }

func (g *Genotype) parse(text []byte) bool {
	const mostCopies = 100
	g.Alleles, g.Phased = g.Alleles[:0], len(text) > 1
	// Nearly every call is two digits.
	if len(text) == 3 && text[0]-'0' <= 9 && text[2]-'0' <= 9 && (text[1] == '/' || text[1] == '|') {
		g.Alleles, g.Phased = append(g.Alleles, int(text[0]-'0'), int(text[2]-'0')), text[1] == '|'
		return true
	}
	// Since version 4.4 the first allele may have a separator too.
	if len(text) > 1 && (text[0] == '/' || text[0] == '|') {
		text = text[1:]
	}
	for start, i := 0, 0; len(text) > 0 && i <= len(text); i++ {
		if i < len(text) && text[i] != '/' && text[i] != '|' {
			continue
		}
		allele, ok := wholeNumber(text[start:i])
		if string(text[start:i]) == "." {
			allele = Unknown
		} else if !ok || len(g.Alleles) == mostCopies {
			return false
		}
		g.Alleles, g.Phased, start = append(g.Alleles, allele), g.Phased && (i == len(text) || text[i] == '|'), i+1
	}
	return true
}

// Count returns the copies of an allele, numbered as in Alleles.
func (g Genotype) Count(allele int) int {
	copies := 0
	for _, own := range g.Alleles {
		if own == allele {
			copies++
		}
	}
	return copies
}

// sampleFormat has the places of FORMAT keys, or Unknown. Most records repeat the last one's.
type sampleFormat struct {
	text []byte
	// isCount is by field, up to the last whose numbers are read.
	isCount                                      []bool
	genotype, filter, quality, depth, copyNumber int
	// These count reads: as most callers do, as VCF 4.5 does for many samples, as FreeBayes does, and as Platypus does.
	alleleDepths                     int
	localAlleles, localDepths        int
	refObservations, altObservations int
	allReads, variantReads           int
	// GATK has its own phased genotype and phase set.
	phaseSet, phaseSets, gatkGenotype, gatkPhaseSet int
}

func (f *sampleFormat) use(text []byte) {
	if f.text != nil && bytes.Equal(f.text, text) {
		return
	}
	f.text, f.isCount = append(f.text[:0], text...), f.isCount[:0]
	keys := [...]string{"GT", "FT", "GQ", "DP", "CN", "AD", "LAA", "LAD", "RO", "AO", "NR", "NV", "PS", "PSL", "PGT", "PID"}
	places := [...]*int{
		&f.genotype, &f.filter, &f.quality, &f.depth, &f.copyNumber, &f.alleleDepths, &f.localAlleles, &f.localDepths,
		&f.refObservations, &f.altObservations, &f.allReads, &f.variantReads,
		&f.phaseSet, &f.phaseSets, &f.gatkGenotype, &f.gatkPhaseSet,
	}
	for _, place := range places {
		*place = Unknown
	}
	for at := 0; len(text) > 0; at++ {
		var key []byte
		key, text, _ = cut(text, ':')
		if i := slices.Index(keys[:], string(key)); i >= 0 {
			*places[i] = at
			if i >= slices.Index(keys[:], "GQ") && i < slices.Index(keys[:], "PS") {
				f.isCount = append(append(f.isCount, make([]bool, at-len(f.isCount))...), true)
			}
		}
	}
}

// phaseAsGATK takes the phase from PGT, where GT has none. PGT has 1 for whichever alternate allele GT has.
func (r *Record) phaseAsGATK(sample int) {
	g := &r.Genotypes[sample]
	if g.Phased || len(g.Alleles) != 2 || g.Count(0) != 1 || g.Count(Unknown) > 0 || r.PhaseSet(sample) == nil {
		return
	}
	switch allele := g.Alleles[0] + g.Alleles[1]; string(r.sampleField(sample, r.format.gatkGenotype)) {
	case "0|1":
		g.Alleles[0], g.Alleles[1], g.Phased = 0, allele, true
	case "1|0":
		g.Alleles[0], g.Alleles[1], g.Phased = allele, 0, true
	}
}

// call takes a sample by its place in the header.
func (r *Record) call(column int) []byte {
	call := item(r.calls, r.callEnds, column)
	if isQuoted(call) {
		return unquoted(call)
	}
	return call
}

// sampleField takes a sample by its place among those followed, as do the methods below.
func (r *Record) sampleField(sample, at int) []byte {
	if at == Unknown || sample >= len(r.followed) {
		return nil
	}
	return nth(r.call(r.followed[sample]), ':', at)
}

// rounded reads a count or a score that may have decimals.
func rounded(text []byte) int {
	if number, ok := wholeNumber(text); ok {
		return number
	}
	if value := highest(text, 1e9); value != Unknown {
		return int(value + 0.5)
	}
	return Unknown
}

// FailedFilter returns the record's FILTER, unless it passed.
func (r *Record) FailedFilter() []byte { return unlessPassed(r.Filter) }

// FailedCallFilter returns a sample's FT, unless it passed.
func (r *Record) FailedCallFilter(sample int) []byte {
	return unlessPassed(r.sampleField(sample, r.format.filter))
}

// HasCallFilters says that the samples have an FT.
func (r *Record) HasCallFilters() bool { return r.format.filter != Unknown }

func unlessPassed(filter []byte) []byte {
	if isMissing(filter) || string(filter) == "PASS" || bytes.EqualFold(filter, []byte("PASS")) {
		return nil
	}
	return filter
}

// SiteQuality is QUAL, or Unknown.
func (r *Record) SiteQuality() float64 { return highest(r.cells[qualityColumn], 1e12) }

// CopyNumber is CN.
func (r *Record) CopyNumber(sample int) int {
	return only(r.countsOf(sample).at(r.format.copyNumber))
}

// PhaseSet is PS, GATK's PID or PSL, or nil. Phased calls with none are all phased together.
func (r *Record) PhaseSet(sample int) []byte {
	for _, at := range [...]int{r.format.phaseSet, r.format.gatkPhaseSet, r.format.phaseSets} {
		if set := r.sampleField(sample, at); !isMissing(set) {
			return set
		}
	}
	return nil
}

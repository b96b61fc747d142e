package vcf

import "bytes"

// Genotype is a sample's GT.
type Genotype struct {
	// Alleles has 0 for the reference, 1 for the first of Alts, and Unknown for a dot. It is empty
	// in a record with no GT.
	Alleles []int
	Phased  bool
}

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
	text                                                                                []byte
	genotype, filter, quality, depth, alleleDepths, phaseSet, otherPhaseSet, copyNumber int
}

func (f *sampleFormat) use(text []byte) {
	if f.text != nil && equal(f.text, text) {
		return
	}
	*f = sampleFormat{append(f.text[:0], text...), Unknown, Unknown, Unknown, Unknown, Unknown, Unknown, Unknown, Unknown}
	for at := 0; len(text) > 0; at++ {
		var key []byte
		switch key, text, _ = cut(text, ':'); string(key) {
		case "GT":
			f.genotype = at
		case "FT":
			f.filter = at
		case "GQ":
			f.quality = at
		case "DP":
			f.depth = at
		case "AD":
			f.alleleDepths = at
		case "PS":
			f.phaseSet = at
		case "PID", "PSL":
			f.otherPhaseSet = at
		case "CN":
			f.copyNumber = at
		}
	}
}

// sampleField takes a sample by its place among those followed, as do the methods below.
func (r *Record) sampleField(sample, at int) []byte {
	if at == Unknown || sample >= len(r.followed) {
		return nil
	}
	return nth(r.cells[firstSampleColumn+r.followed[sample]], ':', at)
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

func unlessPassed(filter []byte) []byte {
	if isMissing(filter) || string(filter) == "PASS" || bytes.EqualFold(filter, []byte("PASS")) {
		return nil
	}
	return filter
}

// SiteQuality is QUAL, or Unknown.
func (r *Record) SiteQuality() float64 { return highest(r.cells[qualityColumn], 1e12) }

// Quality is GQ.
func (r *Record) Quality(sample int) int { return rounded(r.sampleField(sample, r.format.quality)) }

// CopyNumber is CN.
func (r *Record) CopyNumber(sample int) int {
	return rounded(r.sampleField(sample, r.format.copyNumber))
}

// Reads counts all of a sample's reads, and those of one alternate allele.
func (r *Record) Reads(sample, allele int) (depth, ofAllele int) {
	list := r.sampleField(sample, r.format.alleleDepths)
	// A record that was split may have kept the counts of all its former alleles.
	if ofAllele = rounded(nth(list, ',', allele+1)); ofAllele == Unknown || countItems(list) > len(r.Alts)+1 {
		return rounded(r.sampleField(sample, r.format.depth)), Unknown
	}
	for len(list) > 0 {
		var reads []byte
		reads, list, _ = cut(list, ',')
		depth += max(0, rounded(reads))
	}
	return depth, ofAllele
}

// PhaseSet is PS, GATK's PID or PSL, or nil. Phased calls with none are all phased together.
func (r *Record) PhaseSet(sample int) []byte {
	for _, at := range [...]int{r.format.phaseSet, r.format.otherPhaseSet} {
		if set := r.sampleField(sample, at); !isMissing(set) {
			return set
		}
	}
	return nil
}

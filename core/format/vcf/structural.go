package vcf

import (
	"bytes"
	"math"
)

// Kind sorts alleles by what they do to the chromosome.
type Kind uint8

// The kinds. A Small allele is one whose bases are spelled out.
const (
	Small Kind = iota
	Deletion
	Duplication
	// CopyNumber is a deletion or a duplication, as each sample's CN says.
	CopyNumber
	Insertion
	Inversion
	Breakend
	Repeat
	// Complex is a rearrangement of another kind, which may have lost or gained what it spans.
	Complex
)

// Structure is the shape of an allele.
type Structure struct {
	Kind Kind
	// End is the last base that it covers.
	End int
	// LacksEnd marks a span with neither END nor SVLEN.
	LacksEnd bool
	// Mate is a breakend's other side. Its chromosome is nil when the file gives none.
	MateChromosome []byte
	MatePosition   int
}

var kinds = map[string]Kind{
	"DEL": Deletion, "LOSS": Deletion, "DUP": Duplication, "GAIN": Duplication, "CNV": CopyNumber, "LOH": CopyNumber,
	"INS": Insertion, "INV": Inversion, "BND": Breakend, "TRA": Breakend, "CTX": Breakend,
}

// Structure reads an allele's name, and END, SVLEN, SVTYPE and CHR2. Call it after Annotate.
func (r *Record) Structure(allele int) Structure {
	alt := r.Alts[allele]
	s := Structure{End: r.Position + len(r.Ref) - 1}
	if !IsSymbolic(alt) {
		if len(alt) > len(r.Ref) && r.isSpelledExpansion(allele) {
			s.Kind = Repeat
		}
		return s
	}
	if alt[0] != '<' {
		s.Kind = Breakend
		if from, to := bytes.IndexAny(alt, "[]"), bytes.LastIndexAny(alt, "[]"); from < to {
			if at := bytes.LastIndexByte(alt[:to], ':'); at > from {
				s.MateChromosome, s.MatePosition = alt[from+1:at], rounded(alt[at+1:to])
			}
		}
		return s
	}
	if s.Kind = r.kindOf(bytes.ToUpper(bytes.Trim(alt, "<>"))); s.Kind == CopyNumber {
		s.Kind = r.kindByCopies(allele)
	}
	end := rounded(r.Info("END"))
	other := r.Info("CHR2")
	switch {
	case s.Kind == Breakend || other != nil && !bytes.Equal(other, r.Chromosome):
		s.Kind, s.MateChromosome, s.MatePosition = Breakend, other, end
		for _, key := range [...]string{"POS2", "END2"} {
			if position := rounded(r.Info(key)); position != Unknown {
				s.MatePosition = position
			}
		}
	case s.Kind != Insertion:
		// END is the furthest of a record's alleles, so an allele's own length comes first.
		stated, _ := r.ofAllele(r.Info("SVLEN"), allele)
		if length := rounded(bytes.TrimPrefix(stated, dash)); length > 0 && (end == Unknown || len(r.Alts) > 1) {
			end = r.Position + length
		}
		s.LacksEnd = end < r.Position && s.Kind != Repeat && s.Kind != Complex
		s.End = max(s.End, end)
	}
	return s
}

func (r *Record) kindOf(name []byte) Kind {
	main, _, _ := cut(name, ':')
	kind, known := kinds[string(main)]
	copies, isCount := wholeNumber(bytes.TrimPrefix(bytes.TrimPrefix(name, []byte("CN")), []byte("=")))
	switch {
	case bytes.HasPrefix(name, []byte("STR")) || string(name) == "CNV:TR":
		return Repeat
	case known && kind != CopyNumber:
		return kind
	case isCount && copies < 2:
		// <CN1> is one copy left of two, and <CN3> three. As one chromosome's allele, <CN2> is a gain too.
		return Deletion
	case isCount:
		return Duplication
	}
	if stated, ok := kinds[string(r.Info("SVTYPE"))]; ok {
		return stated
	} else if known {
		return kind
	}
	return Complex
}

// copies is an allele's CN in INFO, or Unknown.
func (r *Record) copies(allele int) float64 {
	if stated, ok := r.ofAllele(r.Info("CN"), allele); ok {
		return highest(stated, math.MaxInt32)
	}
	return Unknown
}

// kindByCopies reads a <CNV>'s CN in INFO. Before VCF 4.4 that counted both chromosomes, so each sample's own says more.
func (r *Record) kindByCopies(allele int) Kind {
	copies, usual := r.copies(allele), 2.0
	if r.header.countsCopiesByAllele {
		usual = 1
	} else if len(r.followed) > 0 && r.format.copyNumber != Unknown {
		return CopyNumber
	}
	switch {
	case copies == Unknown || copies == usual:
		return CopyNumber
	case copies < usual:
		return Deletion
	}
	return Duplication
}

// Package frequency streams population frequencies of alleles from a sites VCF, such as gnomAD's, ClinVar's or
// a laboratory's own, or from a table. The rows may be in any order.
package frequency

import (
	"context"
	"io"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/vcf"
)

// Row is one allele, trimmed. Its slices are valid until the next.
type Row struct {
	// Chromosome is as the file names it.
	Chromosome []byte
	Position   int
	Ref, Alt   []byte
	// Frequency is that among all the source's people, or vcf.Unknown.
	Frequency float64
}

// Facts take longer to read than a Row, and are wanted of few.
type Facts struct {
	// Highest is the frequency in the large population that has most of the allele, or vcf.Unknown.
	Highest float64
	ClinVar vcf.ClinVar
}

// File is an open source.
type File struct {
	// Header has what the file says of its assembly.
	Header *vcf.Header
	rows   interface {
		each(visit func(*Row)) error
		facts() Facts
	}
	name string
}

// mostRows allows gnomAD's genomes in one file.
const mostRows = 2_000_000_000

// Open reads the start of a file, which may be gzipped.
func Open(ctx context.Context, name string, file io.Reader) (*File, error) {
	text, err := lines.Unpack(ctx, name, file)
	if err != nil {
		return nil, err
	}
	if vcf.Marks(text.Head()) {
		reader, err := vcf.NewReader(name, text)
		if err != nil {
			return nil, err
		}
		reader.MostLines, reader.MostGigabytes = mostRows, 4000
		return &File{Header: &reader.Header, rows: &sites{file: reader}, name: name}, nil
	}
	rows, err := openTable(text.Lines())
	if err != nil {
		return nil, err
	}
	return &File{Header: rows.header(), rows: rows, name: name}, nil
}

// Each visits every row. A malformed one is an error with its line.
func (f *File) Each(visit func(*Row)) error {
	isUseful := false
	err := f.rows.each(func(row *Row) {
		row.Position, row.Ref, row.Alt = vcf.Trim(row.Position, row.Ref, row.Alt)
		isUseful = isUseful || row.Frequency != vcf.Unknown || f.Facts().ClinVar.Significance != 0
		visit(row)
	})
	if err == nil && !isUseful {
		return api.Errorf(api.BadInput, "%s has no allele frequencies: a VCF needs AF, or AC and AN, in its INFO column", f.name)
	}
	return err
}

// Facts are those of the row that is being visited.
func (f *File) Facts() Facts { return f.rows.facts() }

// Package vcf streams the records of a VCF, with what annotators wrote in them: consequences,
// population frequencies, ClinVar and predictors. It knows no genes.
//
// A genome has millions of records and nearly all are dropped, so a Record points into the
// reader's buffer and costs no allocation. What it has beyond its columns is parsed when asked for.
package vcf

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/wording"
)

// Limits on a file, as it is after decompression. They fit an annotated trio's genomes.
const (
	MaxGigabytes = 64
	MaxLines     = 50_000_000
	// MaxAlleles bounds the work that one line can ask for.
	MaxAlleles = 1000
)

// The fixed columns.
const (
	chromosomeColumn = iota
	positionColumn
	idColumn
	refColumn
	altColumn
	qualityColumn
	filterColumn
	infoColumn
	formatColumn
	firstSampleColumn
)

const byteOrderMark = "\xef\xbb\xbf"

// Marks reports whether the start of a text is that of a VCF.
func Marks(head []byte) bool {
	endsLine := func(r rune) bool { return r == '\n' || r == '\r' }
	for line := range bytes.FieldsFuncSeq(bytes.TrimPrefix(head, []byte(byteOrderMark)), endsLine) {
		start := bytes.ToUpper(bytes.TrimLeft(line[:min(len(line), 80)], ` "`))
		words := bytes.Fields(start)
		// PLINK's tables start with the same five columns.
		columns := string(bytes.Join(words[:min(len(words), 6)], []byte(" ")))
		if bytes.HasPrefix(start, []byte("##FILEFORMAT=VCF")) || strings.TrimSuffix(columns, " QUAL") == "#CHROM POS ID REF ALT" {
			return true
		}
	}
	return false
}

// Reader yields a VCF's records.
type Reader struct {
	Header
	// MostLines and MostGigabytes start as MaxLines and MaxGigabytes.
	MostLines, MostGigabytes int

	name    string
	scanner *bufio.Scanner
	line    int
	bytes   int64
	// lacksBreak says that the line is the last, and that no line break ends it.
	lacksBreak bool
	record     Record
}

// NewReader reads the header of a decompressed text. Messages call it by name.
func NewReader(name string, text io.Reader) (*Reader, error) {
	const bufferBytes = 256 << 10
	r := &Reader{MostLines: MaxLines, MostGigabytes: MaxGigabytes, name: name, scanner: bufio.NewScanner(text)}
	r.scanner.Buffer(make([]byte, bufferBytes), lines.MaxLineBytes)
	r.scanner.Split(r.splitLines())
	r.record.header = &r.Header
	return r, r.readHeader()
}

// splitLines takes the first line ending, LF or a lone CR, for that of the whole file, so that
// each later line is searched once.
func (r *Reader) splitLines() bufio.SplitFunc {
	var ending byte
	searched := 0
	return func(data []byte, atEOF bool) (int, []byte, error) {
		if ending == 0 {
			if at := bytes.IndexAny(data[searched:], "\r\n"); at >= 0 {
				switch rest := data[searched+at:]; {
				case rest[0] == '\n' || bytes.HasPrefix(rest, []byte("\r\n")):
					ending = '\n'
				case len(rest) > 1 || atEOF:
					ending = '\r'
				default:
					return 0, nil, nil
				}
			}
		}
		if at := bytes.IndexByte(data[searched:], max(ending, '\n')); at >= 0 {
			end := searched + at
			searched = 0
			return end + 1, data[:end], nil
		}
		if atEOF && len(data) > 0 {
			searched, r.lacksBreak = 0, true
			return len(data), data, nil
		}
		searched = len(data)
		return 0, nil, nil
	}
}

// nextLine returns the next line that is not blank, without the empty cells that a spreadsheet adds.
func (r *Reader) nextLine() ([]byte, error) {
	for r.scanner.Scan() && r.scanner.Err() == nil {
		line := r.scanner.Bytes()
		r.line++
		if r.bytes += int64(len(line)) + 1; r.bytes > int64(r.MostGigabytes)<<30 {
			return nil, lines.TooMany(r.name, r.MostGigabytes, "GB of text")
		}
		if r.line > r.MostLines {
			return nil, lines.TooMany(r.name, r.MostLines, "lines")
		}
		if line = bytes.TrimSpace(line); len(line) > 0 {
			return line, nil
		}
	}
	err := r.scanner.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		return nil, api.Errorf(api.TooLarge, "%s, line %d: a line may be %d MB long at most", r.name, r.line+1, lines.MaxLineBytes>>20)
	}
	if err == nil {
		err = io.EOF
	}
	return nil, err
}

// Errorf names the line that was read last.
func (r *Reader) Errorf(format string, args ...any) error {
	return api.Errorf(api.BadInput, "%s, line %d: %s", r.name, r.line, fmt.Sprintf(format, args...))
}

// Follow chooses the samples, by their places in Header.Samples, whose calls the records will have.
func (r *Reader) Follow(samples []int) {
	r.record.followed = samples
	r.record.Genotypes = make([]Genotype, len(samples))
	for i := range samples {
		r.record.Genotypes[i].reset()
	}
}

// Next returns a record that is valid until the next call, or io.EOF.
func (r *Reader) Next() (*Record, error) {
	for {
		line, err := r.nextLine()
		if err != nil {
			return nil, err
		}
		if bare := bytes.TrimPrefix(line, []byte(`"`)); len(bare) == 0 || bare[0] != '#' {
			r.split(line)
			return &r.record, r.parse()
		} else if err := r.readLateHeader(bare); err != nil {
			return nil, err
		}
	}
}

// split finds a line's cells, in buffers that it reuses.
func (r *Reader) split(line []byte) {
	if r.spaced {
		line = bytes.Join(bytes.Fields(line), []byte("\t"))
	}
	record := &r.record
	// The columns before INFO are short, and are found in one pass.
	var room [infoColumn]int
	cells, start := slices.Grow(record.cells[:0], firstSampleColumn), 0
	for _, end := range ends(room[:], line, '\t') {
		cells, start = append(cells, line[start:end]), end+1
	}
	more := start <= len(line)
	for line = line[min(start, len(line)):]; more && len(cells) < firstSampleColumn; {
		var cell []byte
		cell, line, more = cut(line, '\t')
		cells = append(cells, cell)
	}
	for i := range cells {
		if isQuoted(cells[i]) {
			cells[i] = unquoted(cells[i])
		}
	}
	record.cells = cells
	record.calls, record.callEnds, record.counts.sample = line, record.callEnds[:0], Unknown
	if more {
		// A cell too many is enough to tell that the line is faulty.
		record.callEnds = ends(slices.Grow(record.callEnds, len(r.Samples)+1)[:len(r.Samples)+1], line, '\t')
	}
}

// isQuoted finds the quotes that a spreadsheet puts around a cell with a comma, and spaces.
func isQuoted(cell []byte) bool { return len(cell) > 0 && min(cell[0], cell[len(cell)-1]) <= '"' }

func unquoted(cell []byte) []byte { return bytes.Trim(cell, ` "`) }

func (r *Reader) parse() error {
	record, cells := &r.record, r.record.cells
	// With no samples, a FORMAT column may be there or not.
	if columns := len(cells) + len(record.callEnds); columns != r.columns && (len(r.Samples) > 0 || columns <= infoColumn) {
		advice := "; the file may be cut short"
		if columns > r.columns {
			columns, advice = len(cells)+bytes.Count(record.calls, []byte("\t"))+1, ""
		}
		return r.Errorf("the record has %s and the header %d%s", wording.Count(columns, "column"), r.columns, advice)
	}
	record.Chromosome, record.ID = cells[chromosomeColumn], cells[idColumn]
	record.Ref, record.Filter = cells[refColumn], cells[filterColumn]
	var ok bool
	if record.Position, ok = wholeNumber(cells[positionColumn]); !ok {
		return r.Errorf("the position %s is not a whole number", quote(cells[positionColumn]))
	}
	if !CapitaliseBases(record.Ref) {
		return r.Errorf("the reference allele %s is not a run of bases", quote(record.Ref))
	}
	if quality := cells[qualityColumn]; !isMissing(quality) && (quality[0] < '0' || quality[0] > '9') {
		if _, err := strconv.ParseFloat(string(quality), 64); err != nil {
			return r.Errorf("the quality %s is not a number", quote(quality))
		}
	}
	if err := r.parseAlts(cells[altColumn]); err != nil {
		return err
	}
	if r.lacksBreak && r.looksCut() {
		return r.Errorf("the file is cut short inside its last record. If that record is whole, end it with a line break")
	}
	return r.parseGenotypes()
}

func (r *Reader) parseAlts(list []byte) error {
	record := &r.record
	record.Alts = record.Alts[:0]
	for more := true; more; {
		var alt []byte
		alt, list, more = cut(list, ',')
		if len(record.Alts) == MaxAlleles {
			return lines.TooMany(fmt.Sprintf("%s, line %d,", r.name, r.line), MaxAlleles, "alternate alleles")
		}
		if !CapitaliseBases(alt) && !IsPlaceholder(alt) && !IsSymbolic(alt) {
			return r.Errorf("the alternate allele %s is not a run of bases, a breakend or a name such as <DEL>", quote(alt))
		}
		record.Alts = append(record.Alts, alt)
	}
	return nil
}

func (r *Reader) parseGenotypes() error {
	record := &r.record
	if len(record.followed) == 0 {
		return nil
	}
	record.format.use(record.cells[formatColumn])
	for _, i := range record.Departing {
		record.Genotypes[i].reset()
	}
	record.Departing = record.Departing[:0]
	calls, callEnds, isFirst := record.calls, record.callEnds, record.format.genotype == 0
	for i, column := range record.followed {
		start := 0
		if column > 0 {
			start = callEnds[column-1] + 1
		}
		if isFirst && start+wordBytes <= len(calls) && isPlain(wordAt(calls[start:start+wordBytes])) {
			continue
		}
		record.Departing = append(record.Departing, i)
		if err := r.parseGenotype(i); err != nil {
			return err
		}
	}
	return nil
}

// isPlain says that a call starts as nearly all of a cohort's do.
func isPlain(word uint64) bool {
	const gt = '0' | '/'<<8 | '0'<<16
	return uint32(word) == gt|':'<<24 || uint32(word) == gt|'\t'<<24
}

func (r *Reader) parseGenotype(sample int) error {
	record := &r.record
	text, g := nth(record.call(record.followed[sample]), ':', record.format.genotype), &record.Genotypes[sample]
	if !g.parse(text) {
		return r.Errorf("%s is not a genotype such as 0/1", quote(text))
	}
	for _, allele := range g.Alleles {
		if allele > len(record.Alts) {
			return r.Errorf("the genotype %s names allele %d, but the record has %s",
				quote(text), allele, wording.Count(len(record.Alts), "alternate allele"))
		}
	}
	if record.format.gatkGenotype != Unknown {
		record.phaseAsGATK(sample)
	}
	return nil
}

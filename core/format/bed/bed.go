// Package bed reads genomic intervals: BED, and any table with a chromosome and one or two positions.
package bed

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/catalog"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/genome"
)

// Interval counts from 1 and includes both ends.
type Interval struct {
	catalog.Locus
	// Label is BED's fourth column or, in another table, a variant's rs id.
	Label string
}

// File is what a table of intervals holds.
type File struct {
	Intervals []Interval
	// OtherContigs counts the rows that lie on no chromosome.
	OtherContigs int
	// Unplaced names the variants that have no single position, by rs id or by line.
	Unplaced []string
}

// Read streams the rows that the Columns were found in.
func (c *Columns) Read(text *lines.Reader) (File, error) {
	var file File
	if err := c.check(); err != nil {
		return file, text.ErrorAt(c.layout.Header.Number, "%v", err)
	}
	for r := range c.layout.Rows(text) {
		interval, err := c.interval(r)
		switch {
		case isPreamble(r):
		case err == nil && interval.Chromosome == "":
			file.OtherContigs++
		case err == nil:
			file.Intervals = append(file.Intervals, interval)
		case c.lacksPosition(r):
			file.Unplaced = append(file.Unplaced, cmp.Or(variantID(r), "line "+strconv.Itoa(r.Number)))
		case !c.isFootnote(r):
			return File{}, text.ErrorAt(r.Number, "%v", err)
		}
	}
	return file, text.Err()
}

// lacksPosition reports a variant that is not mapped, a haplotype (3;3) or an interaction (3 x 7).
func (c *Columns) lacksPosition(r table.Row) bool {
	cell := r.Cell(c.start)
	isSeveral := strings.Contains(cell, ";") || strings.Contains(cell, " x ")
	return c.start == c.end && r.Filled() > 1 && (table.IsBlank(cell) || isSeveral)
}

func (c *Columns) isFootnote(r table.Row) bool {
	isWords := r.Filled() == 1 || c.layout.Separator != '\t' && !table.IsNumeric(r.Cell(c.start))
	return isWords && !isContig(r.Cell(c.chromosome))
}

func isVariantID(cell string) bool {
	return len(cell) > len("rs") && strings.HasPrefix(cell, "rs") && table.IsInteger(cell[2:3])
}

// variantID is a row's first rs number, or "".
func variantID(r table.Row) string {
	return strings.Clone(r.Cell(slices.IndexFunc(r.Cells, isVariantID)))
}

var errRow = errors.New("a BED row needs a chromosome, a start and an end that is not before it")

func (c *Columns) interval(r table.Row) (Interval, error) {
	first, last := r.Cell(c.start), r.Cell(c.end)
	if from, to, isRange := strings.Cut(first, "-"); isRange && c.start == c.end {
		first, last = strings.TrimSpace(from), strings.TrimSpace(to)
	}
	start, err := c.position(first)
	if err != nil {
		return Interval{}, err
	}
	end, err := c.position(last)
	if err != nil {
		return Interval{}, err
	}
	if end < start || table.IsBlank(r.Cell(c.chromosome)) {
		return Interval{}, errRow
	}
	interval := Interval{Locus: catalog.Locus{Start: start, End: end}}
	if c.IsBED {
		// BED counts from 0 and leaves out the end. An empty interval stands for the base before it.
		interval.Start, interval.Label = min(start+1, end), strings.Clone(r.Cell(c.end+1))
	} else {
		interval.Label = variantID(r)
	}
	if chromosome, ok := genome.Chromosome(contigOf(r.Cell(c.chromosome))); ok {
		interval.Chromosome = chromosome
	}
	return interval, nil
}

func (c *Columns) position(cell string) (int, error) {
	if cell == "" {
		return 0, errRow
	}
	position, err := genome.ParsePosition(asWholeNumber(cell) + c.unit)
	if err != nil {
		return 0, fmt.Errorf("%s %w", wording.Quote(cell), err)
	}
	return position, nil
}

// asWholeNumber undoes a 4.8400000E+07 that has kept every digit.
func asWholeNumber(cell string) string {
	mantissa, exponent, _ := strings.Cut(strings.ToLower(cell), "e")
	whole, decimals, _ := strings.Cut(mantissa, ".")
	places, err := strconv.Atoi(exponent)
	if err == nil && places > 0 && places <= len(decimals) && strings.Trim(decimals[places:], "0") == "" {
		return whole + decimals[:places]
	}
	return cell
}

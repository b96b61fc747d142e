package frequency

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/format/lines"
	"phenoweave/core/format/table"
	"phenoweave/core/format/vcf"
	"phenoweave/core/format/wording"
)

// The headings of each column, the surest first.
var (
	chromosomeHeadings = []string{"chromosome", "chrom", "chr", "contig"}
	positionHeadings   = []string{"position", "pos", "start", "bp", "pos hg19", "pos hg38", "pos GRCh37", "pos GRCh38"}
	refHeadings        = []string{"ref", "reference", "ref allele", "reference allele"}
	altHeadings        = []string{"alt", "alternate", "alt allele", "alternate allele", "alternative allele"}
	variantHeadings    = []string{"variant", "variant id", "gnomAD id", "allele", "id"}
	frequencyHeadings  = []string{"AF", "allele frequency", "frequency", "freq", "alt freq", "alt freqs", "gnomAD AF"}
	countHeadings      = []string{"AC", "allele count"}
	numberHeadings     = []string{"AN", "allele number"}
)

// tableRows has the places of the columns, or -1.
type tableRows struct {
	text   *lines.Reader
	layout *table.Layout
	// place has the chromosome, position, reference and alternate. variant is a column that has them all, as 1-55051215-G-GA.
	place                             [4]int
	variant, frequency, count, number int
	// isPercent says that the frequency's heading has a percent sign.
	isPercent bool

	row   Row
	bases []byte
}

func openTable(text *lines.Reader) (*tableRows, error) {
	if err := text.Limit(lines.Limits{Bytes: math.MaxInt, Lines: mostRows}); err != nil {
		return nil, err
	}
	headings := slices.Concat(chromosomeHeadings, positionHeadings, refHeadings, altHeadings, variantHeadings, frequencyHeadings)
	l := table.Find(text.Head(), table.Vocabulary{IsHeading: func(cell string) bool {
		return slices.ContainsFunc(headings, func(heading string) bool { return table.Key(heading) == table.Key(cell) })
	}})
	t := &tableRows{
		text: text, layout: l, variant: -1,
		place: [...]int{
			l.Column(chromosomeHeadings...), l.Column(positionHeadings...), l.Column(refHeadings...), l.Column(altHeadings...),
		},
		frequency: l.Column(frequencyHeadings...), count: l.Column(countHeadings...), number: l.Column(numberHeadings...),
	}
	t.isPercent = strings.Contains(l.Header.Cell(t.frequency), "%")
	lacksPlace := slices.Contains(t.place[:], -1)
	if lacksPlace {
		t.variant = l.Column(variantHeadings...)
	}
	switch {
	case text.Err() != nil:
		return nil, text.Err()
	case lacksPlace && t.variant < 0, t.frequency < 0 && min(t.count, t.number) < 0:
		return nil, text.ErrorAt(max(1, l.Header.Number), "frequencies come as a VCF, or as a table with the headings "+
			"chromosome, position, ref and alt (or variant), and AF (or AC and AN)")
	}
	return t, nil
}

// header takes the titles and the position's heading for what may name an assembly.
func (t *tableRows) header() *vcf.Header {
	h := &vcf.Header{References: []string{t.layout.Header.Cell(t.place[1])}}
	for _, title := range t.layout.Titles {
		h.References = append(h.References, title.Text)
	}
	return h
}

func (t *tableRows) facts() Facts {
	return Facts{Highest: t.row.Frequency, ClinVar: vcf.ClinVar{Stars: vcf.Unknown}}
}

func (t *tableRows) each(visit func(*Row)) error {
	for row := range t.layout.Rows(t.text) {
		problem := t.readPlace(row)
		if problem == "" {
			problem = t.readFrequency(row)
		}
		if problem != "" {
			return t.text.ErrorAt(row.Number, "%s", problem)
		}
		visit(&t.row)
	}
	return t.text.Err()
}

func (t *tableRows) readPlace(row table.Row) (problem string) {
	var cells [4]string
	for i, column := range t.place {
		cells[i] = row.Cell(column)
	}
	if t.variant >= 0 {
		parts := strings.FieldsFunc(row.Cell(t.variant), func(r rune) bool { return strings.ContainsRune("-:_>/ ", r) })
		if len(parts) != len(cells) {
			return wording.Quote(row.Cell(t.variant)) + " is not a variant such as 1-55051215-G-GA"
		}
		copy(cells[:], parts)
	}
	if table.HasThousandsMarks(cells[1]) {
		cells[1] = strings.Join(strings.FieldsFunc(cells[1], func(r rune) bool { return r < '0' || r > '9' }), "")
	}
	position, err := strconv.ParseUint(strings.TrimSuffix(cells[1], ".0"), 10, 31)
	if err != nil {
		return "the position " + wording.Quote(cells[1]) + " is not a whole number"
	}
	t.bases = append(append(append(t.bases[:0], cells[0]...), cells[2]...), cells[3]...)
	refAt, altAt := len(cells[0]), len(cells[0])+len(cells[2])
	t.row = Row{Chromosome: t.bases[:refAt], Position: int(position), Ref: t.bases[refAt:altAt], Alt: t.bases[altAt:]}
	for _, allele := range [...][]byte{t.row.Ref, t.row.Alt} {
		if !vcf.CapitaliseBases(allele) && string(allele) != "*" {
			return "the allele " + wording.Quote(string(allele)) + " is not a run of bases, as a VCF has it"
		}
	}
	if cells[0] == "" {
		return "the row has no chromosome"
	}
	return ""
}

func (t *tableRows) readFrequency(row table.Row) (problem string) {
	cell, whole := row.Cell(t.frequency), 1.0
	if t.frequency < 0 {
		number, err := strconv.Atoi(row.Cell(t.number))
		if err != nil && !table.IsBlank(row.Cell(t.number)) {
			return "the allele number " + wording.Quote(row.Cell(t.number)) + " is not a whole number"
		}
		cell, whole = row.Cell(t.count), float64(number)
	}
	if t.row.Frequency = vcf.Unknown; whole == 0 {
		return ""
	}
	digits, isPercent := strings.CutSuffix(cell, "%")
	if isPercent || t.isPercent {
		whole = 100
	}
	// A spreadsheet may write a decimal comma.
	value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(digits), ",", ".", 1), 64)
	switch {
	case err == nil && value >= 0 && value <= whole:
		t.row.Frequency = value / whole
	case !table.IsBlank(cell):
		return wording.Quote(cell) + " is not a frequency from 0 to 1"
	}
	return ""
}

package bed

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"phenoweave/core/format/table"
	"phenoweave/core/genome"
)

// Columns says where a table has its intervals.
type Columns struct {
	// IsBED says that starts count from 0, and that a name may follow the end.
	IsBED bool
	// AreVariants says that the rows are a patient's alleles, and AreLeads that they are a study's lead positions.
	AreVariants, AreLeads bool
	// Hints are the texts that may state the assembly. The first, the heading of the positions, is the surest.
	Hints []string

	layout *table.Layout
	// end is start when the rows are single positions.
	chromosome, start, end int
	// unit is "mb" or "kb" when the heading says so.
	unit string
}

// The words by which headings are known, in order of preference.
var (
	chromosomeHeadings = strings.Fields("chr chrom chromosome chromosom seqnames seqname seqid contig cytoband band")
	startHeadings      = strings.Fields("start begin from")
	endHeadings        = strings.Fields("end stop to")
	positionHeadings   = strings.Fields("pos position bp location coordinate coord")
	sizeHeadings       = strings.Fields("size length svlen")
	countHeadings      = strings.Fields("size length len count reads depth probe probes marker markers index af freq")
	studyHeadings      = strings.Fields("p pval pvalue beta or odds log")
	assemblyHeadings   = strings.Fields("assembly build genome genomebuild reference")
)

// IsHeading reports the heading of chromosomes or of their positions.
func IsHeading(cell string) bool {
	first, _, _ := strings.Cut(table.Stem(cell), "pos")
	isPosition := slices.Contains([]string{"start", "end", "stop", "bp", "snp"}, first)
	return isPosition || slices.Contains(chromosomeHeadings, first) && !isContig(cell)
}

// IsNamed reports a file name that promises BED.
func IsNamed(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".gz"), ".bed")
}

// Find returns nil if a table holds no intervals.
func Find(name string, t *table.Layout) *Columns {
	layout := *t
	layout.Body = slices.DeleteFunc(slices.Clone(t.Body), func(r table.Row) bool { return isPreamble(r) || r.Filled() < 2 })
	c := &Columns{layout: &layout}
	switch {
	case len(layout.Body) == 0:
		return nil
	case c.findByHeadings(), c.findByCells():
	case IsNamed(name) && layout.Width() >= 3:
		c.chromosome, c.start, c.end = 0, 1, 2
	default:
		return nil
	}
	heading := t.Header.Cell(c.start)
	c.IsBED = c.chromosome == 0 && c.start == 1 && c.end == 2 || table.Key(heading) == "chromstart"
	c.unit = unitOf(heading)
	isStudy := slices.ContainsFunc(t.Header.Cells, func(cell string) bool { return hasWord(cell, studyHeadings...) })
	c.AreVariants, c.AreLeads = !isStudy && layout.Most(hasAlleles), isStudy && c.start == c.end
	c.findHints(t)
	return c
}

func (c *Columns) findByHeadings() bool {
	c.chromosome = c.headed(chromosomeHeadings, func(cell, _ string) bool { return isContig(contigOf(cell)) })
	c.start, c.end = c.headed(startHeadings, isPosition), c.headed(endHeadings, isPosition)
	if least, most := c.layout.Column("min"), c.layout.Column("max"); c.start < 0 && least >= 0 && most >= 0 {
		c.start, c.end = least, most
	}
	if c.start < 0 || c.end < 0 {
		c.start = max(c.start, c.headed(positionHeadings, isPosition))
		c.end = c.start
	}
	// The end of start_hg19 is end_hg19, and that of POS1 is POS2.
	partner := partnerOf.Replace(table.Key(c.layout.Header.Cell(c.start)))
	if at := c.layout.Column(partner); at >= 0 && at != c.start && c.start >= 0 {
		c.end = at
	}
	return c.chromosome >= 0 && c.start >= 0
}

// headed finds a column whose cells fit. A heading that is one of the words comes before one that has it among
// others, and that before one that ends in it: BOLT's GENPOS is no BP, but REGENIE has no other.
func (c *Columns) headed(words []string, fits func(cell, unit string) bool) int {
	for _, matches := range []func(heading, word string) bool{
		func(heading, word string) bool { return table.Key(heading) == word },
		func(heading, word string) bool { return hasWord(heading, word) },
		func(heading, word string) bool { return len(word) > 2 && strings.HasSuffix(table.Key(heading), word) },
		func(heading, word string) bool { return len(word) > 2 && strings.HasPrefix(table.Key(heading), word) },
	} {
		for _, word := range words {
			for at, heading := range c.layout.Header.Cells {
				isFit := func(r table.Row) bool { return fits(r.Cell(at), unitOf(heading)) }
				isHeaded := matches(heading, word) && !hasWord(heading, countHeadings...)
				// A catalog of studies has many rows with no single position.
				if isHeaded && 4*c.layout.Count(isFit) >= len(c.layout.Body) {
					return at
				}
			}
		}
	}
	return -1
}

// findByCells takes the first column of chromosomes that has positions after it.
func (c *Columns) findByCells() bool {
	t := c.layout
	for at := range t.Width() - 1 {
		if !t.Most(func(r table.Row) bool { return isContig(r.Cell(at)) }) || hasWord(t.Header.Cell(at+1), countHeadings...) {
			continue
		}
		start := at + 1
		// PLINK has a variant's id, and perhaps its centimorgans, before the position.
		if t.Most(func(r table.Row) bool { return isVariantID(r.Cell(start)) && !isContig(r.Cell(start+1)) }) {
			if start++; t.Most(func(r table.Row) bool { return magnitude(r.Cell(start)) < 10_000 }) {
				start++
			}
		}
		c.chromosome, c.start, c.end = at, start, start
		// A column of scores or p values is far below the positions.
		isEnd := func(r table.Row) bool { return 2*magnitude(r.Cell(start+1)) >= max(1, magnitude(r.Cell(start))) }
		if t.Count(isEnd) > 0 {
			c.end++
		}
		// Small numbers are counts, and beside a bare 1 or 2 even larger ones may be genes' ids.
		isBare := t.All(func(r table.Row) bool { return table.IsNumeric(r.Cell(at)) })
		areSpans := t.All(func(r table.Row) bool { return magnitude(r.Cell(start+1)) > magnitude(r.Cell(start)) })
		least := 10_000.0
		if isBare && !areSpans {
			least = 500_000
		} else if !isBare && c.end != c.start {
			least = 0
		}
		if 2*t.Count(func(r table.Row) bool { return magnitude(r.Cell(c.start)) >= least }) >= len(t.Body) {
			return true
		}
	}
	return false
}

// check refuses columns that would give other intervals than the author meant.
func (c *Columns) check() error {
	header := c.layout.Header
	hasSize := slices.ContainsFunc(header.Cells, func(cell string) bool { return hasWord(cell, sizeHeadings...) })
	if c.start == c.end && hasSize && hasWord(header.Cell(c.start), startHeadings...) {
		return errors.New("the table gives each interval's start and size: add a column of its end")
	}
	if stem, isFirst := strings.CutSuffix(header.Cell(c.chromosome), "1"); isFirst && c.layout.Column(stem+"2") >= 0 {
		return errors.New("the table has two places on each row: give each its own row")
	}
	return nil
}

func (c *Columns) findHints(t *table.Layout) {
	c.Hints = []string{t.Header.Cell(c.start), t.Header.Cell(c.chromosome)}
	for _, r := range slices.Concat(t.Titles, []table.Row{t.Header}, t.Body) {
		if isPreamble(r) || r.Number != t.Header.Number && !isContig(contigOf(r.Cell(c.chromosome))) {
			c.Hints = append(c.Hints, r.Text)
		}
	}
	for at := range t.Width() {
		isHeaded := hasWord(t.Header.Cell(at), assemblyHeadings...)
		for _, r := range t.Body {
			if isHeaded || assemblyPattern.MatchString(r.Cell(at)) {
				c.Hints = append(c.Hints, r.Cell(at))
			}
		}
	}
}

var (
	partnerOf       = strings.NewReplacer("start", "end", "pos1", "pos2", "bp1", "bp2")
	assemblyPattern = regexp.MustCompile(`^(hg|GRCh)\d\d\S{0,5}$`)
	// wordPattern also parts chromStart.
	wordPattern = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)
)

func hasWord(heading string, words ...string) bool {
	return slices.ContainsFunc(wordPattern.FindAllString(heading, -1), func(word string) bool {
		return slices.Contains(words, strings.ToLower(word))
	})
}

func unitOf(heading string) string {
	for _, unit := range []string{"mb", "kb"} {
		if hasWord(heading, unit, unit+"p") {
			return unit
		}
	}
	return ""
}

// hasAlleles reports a row with two cells of bases.
func hasAlleles(r table.Row) bool {
	isOther := func(cell string) bool { return cell == "" || strings.Trim(cell, "ACGT") != "" }
	return len(slices.DeleteFunc(slices.Clone(r.Cells), isOther)) >= 2
}

func isPreamble(r table.Row) bool {
	return table.IsComment(r.Text) || strings.HasPrefix(r.Text, "track") || strings.HasPrefix(r.Text, "browser")
}

// contigOf reads "Chr 22", a data frame's 22.0 and the band 22q11.21 as their chromosome.
func contigOf(cell string) string {
	name := strings.TrimSuffix(strings.ReplaceAll(cell, " ", ""), ".0")
	if arm := strings.IndexAny(name, "pq"); arm > 0 && strings.Trim(name[arm:], "pqter0123456789.-") == "" {
		return name[:arm]
	}
	return name
}

func isContig(cell string) bool {
	_, isChromosome := genome.Chromosome(strings.TrimSuffix(cell, ".0"))
	return isChromosome || strings.HasPrefix(cell, "chr") && strings.Contains(cell, "_") && !strings.Contains(cell, ":")
}

// isPosition is also true of a rounded one, so that its row is refused and not read as something else.
func isPosition(cell, unit string) bool {
	_, _, err := genome.ParseRange(cell + unit)
	return err == nil || errors.Is(err, genome.ErrRounded)
}

// magnitude is a position's value, roughly, or -1.
func magnitude(cell string) float64 {
	position, err := genome.ParsePosition(cell)
	switch {
	case errors.Is(err, genome.ErrRounded):
		return 1e7
	case err != nil:
		return -1
	}
	return float64(position)
}

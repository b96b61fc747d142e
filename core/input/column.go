package input

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/names"
)

// A column is what a table's first rows show of one of its columns.
type column struct {
	at      int
	heading string
	// label is the heading or, where that is missing or used twice, the column's number.
	label string
	// rank says how surely the heading announces genes.
	rank int
	// Of the filled cells, numbers hold a number and ids one that is an Entrez id. Genes hold
	// any other name of a gene, and others a phenotype, a disease or a region.
	filled, numbers, ids, genes, others int
	distinct                            int
	isCounter                           bool
}

func profileColumns(x *names.Index, header row, body []row) []*column {
	width := header.width()
	for _, r := range body {
		width = max(width, r.width())
	}
	columns, labels := make([]*column, width), map[string]bool{"": true}
	for at := range columns {
		c := &column{at: at, heading: header.cell(at), label: header.cell(at), rank: geneHeadingRank(header.cell(at))}
		if labels[c.label] {
			c.label = "column " + strconv.Itoa(at+1)
		}
		labels[c.label], columns[at] = true, c
		c.profile(x, body)
	}
	return columns
}

func (c *column) profile(x *names.Index, body []row) {
	seen := map[string]bool{}
	for _, r := range body {
		cell := r.cell(c.at)
		if isBlank(cell) {
			continue
		}
		c.filled++
		seen[cell] = true
		switch kind := kindOfCell(x, cell); {
		case isNumeric(cell) && kind != names.KindTerm:
			if c.numbers++; x.IsGeneID(cell) {
				c.ids++
			}
		case kind == names.KindGene:
			c.genes++
		case kind != "":
			c.others++
		}
	}
	c.distinct, c.isCounter = len(seen), c.numbers > 0 && isCounter(body, c.at)
}

// kindOfCell is the kind of a cell's first name. A word such as "yes" or "T" is no gene's alias here.
func kindOfCell(x *names.Index, cell string) string {
	if len(cell) > maxNameBytes {
		cell = cell[:maxNameBytes]
	}
	var first *entry
	splitter{x, func(e entry) {
		if first == nil {
			first = &e
		}
	}}.split(cell)
	switch {
	case first == nil || names.IsDate(first.text):
		return ""
	case strings.HasPrefix(first.text, "ENSG0"):
		// Most ids of an expression table are of genes that the bundle lacks.
		return names.KindGene
	case first.kind == names.KindGene && (isPlainWord(first.text) || len(first.text) < 3) && !x.IsGeneID(first.text),
		isInteger(first.text) && first.text != cell:
		return ""
	}
	return first.kind
}

func (c *column) holdsGeneNames() bool {
	return c.genes > 0 && 2*c.genes >= c.filled && (c.rank > notGenes || 10*c.distinct >= c.filled)
}

// holdsEntrezIDs needs a heading that says so, since most small numbers are some gene's id.
func (c *column) holdsEntrezIDs() bool {
	return c.rank >= geneIDs && c.ids > 0 && 2*c.numbers > c.filled && (!c.isCounter || c.rank == geneIDs)
}

// mayHoldEntrezIDs is for a table that has no header and no other names.
func (c *column) mayHoldEntrezIDs() bool { return 2*c.ids > c.filled && !c.isCounter }

func (c *column) holdsOthers() bool { return c.others > 0 && 2*c.others >= c.filled }

// fitness orders the columns that could be read. It is 0 for one that could not.
func (c *column) fitness() int {
	switch {
	case c.holdsGeneNames() && c.rank >= geneIDs:
		return 5 + c.rank
	case c.holdsEntrezIDs() && !c.isCounter:
		return 6
	case c.rank == geneNames && c.genes > 0:
		return 5
	case c.holdsGeneNames():
		return 3 + c.rank
	case c.holdsEntrezIDs() || c.rank == geneNames && c.filled > c.numbers && !c.holdsOthers():
		return 2
	case c.holdsOthers():
		return 1
	}
	return 0
}

// fittest lists the columns that could be read, the best first.
func fittest(columns []*column) []*column {
	fit := slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return c.fitness() == 0 })
	slices.SortStableFunc(fit, func(a, b *column) int { return cmp.Compare(b.fitness(), a.fitness()) })
	return fit
}

// agree reports two columns that name the same genes, row by row.
func agree(x *names.Index, a, b *column, body []row) bool {
	same, different := 0, 0
	for _, r := range body {
		switch inA, inB := x.GenesNamed(r.cell(a.at)), x.GenesNamed(r.cell(b.at)); {
		case len(inA) != 1 || len(inB) != 1 || isBlank(r.cell(a.at)) || isBlank(r.cell(b.at)):
		case inA[0] == inB[0]:
			same++
		default:
			different++
		}
	}
	return same > 4*different
}

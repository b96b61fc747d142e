package intake

import (
	"cmp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/names"
	"phenoweave/core/phenotype/extract/scope"
)

// A column is what a table's first rows show of one of its columns.
type column struct {
	at             int
	heading, label string
	// prefix goes before a bare number, as the heading demands.
	prefix string
	// kind is that of half of its cells or more, or "".
	kind string
	// names has the first name in each row, or no entry.
	names []entry
	// Of the filled cells, numbers hold a number, ids one that is a gene's Entrez id, and symbols a gene's own name.
	filled, distinct, numbers, ids, symbols int
	fitness                                 int
	// areModes marks modes of inheritance.
	areModes bool
}

// cell is the column's cell in a row, with the prefix of a bare number.
func (c *column) cell(r table.Row) string { return withPrefix(c.prefix, r.Cell(c.at)) }

func (c *column) isMostly(cells int) bool { return cells > 0 && 2*cells >= c.filled }

// columnsOf looks at each column of a table.
func (s *source) columnsOf(t *table.Layout) (columns []*column) {
	for at, label := range t.Labels() {
		c := &column{at: at, heading: t.Header.Cell(at), label: label, names: make([]entry, len(t.Body))}
		c.prefix, _ = numberPrefix(c.heading)
		s.countCells(c, t.Body)
		c.areModes = t.Count(func(r table.Row) bool { return isMode(r.Cell(at)) }) == c.filled && c.filled > 1
		if c.areModes && geneHeadingRank(c.heading) == notGenes {
			c.kind = ""
		}
		c.fitness, columns = s.fitnessOf(c, t), append(columns, c)
	}
	return columns
}

func (s *source) countCells(c *column, body []table.Row) {
	p, firstNames, byKind := s.newParser(), map[string]entry{}, map[string]int{}
	for i, r := range body {
		cell := c.cell(r)
		if table.IsBlank(cell) {
			continue
		}
		first, isKnown := firstNames[cell]
		if !isKnown {
			first = p.firstName(cell)
		}
		c.filled, c.names[i], firstNames[cell] = c.filled+1, first, first
		byKind[first.kind]++
		switch {
		case table.IsNumeric(cell) && s.x.IsGeneID(cell):
			c.numbers, c.ids = c.numbers+1, c.ids+1
		case table.IsNumeric(cell):
			c.numbers++
		case isGeneIDLike(first.text), len(first.text) > len("AR") && s.x.IsGeneID(first.text):
			c.symbols++
		}
	}
	c.distinct = len(firstNames)
	for _, kind := range []string{names.KindGene, names.KindTerm, names.KindDisease, names.KindRegion} {
		if c.isMostly(byKind[kind]) {
			c.kind = cmp.Or(c.kind, kind)
		}
	}
}

// isGeneIDLike spares the ids of an expression table, most of which are of genes that the bundle lacks.
func isGeneIDLike(text string) bool {
	return strings.HasPrefix(text, "ENSG0") || strings.HasPrefix(text, "HGNC:")
}

// firstName is a cell's first entry, if it is a sure one. A word such as "yes" or "T" is no gene's alias here,
// Onset no phenotype, and a chromosome no region.
func (p *parser) firstName(cell string) entry {
	if table.IsNumeric(cell) {
		if kind := p.kindOf(cell); kind == names.KindTerm || p.want == names.KindDisease && p.x.IsDiseaseID(cell) {
			return named(cmp.Or(p.want, kind), cell)
		}
		return entry{}
	}
	p.section = section{}
	entries := p.parse(tidy(cell[:min(len(cell), table.MaxNameBytes)]))
	if len(entries) == 0 {
		return entry{}
	}
	first := entries[0]
	isWord := isPlainWord(first.text) || len(first.text) <= len("AR") || names.IsDate(first.text)
	switch {
	case isGeneIDLike(first.text):
		first.kind = names.KindGene
	case table.IsInteger(first.text), first.isTerm() && !p.isPhenotype(first.text),
		first.kind == names.KindRegion && isWholeChromosome(first.text),
		first.kind == names.KindGene && isWord && !p.x.IsGeneID(first.text):
		return entry{}
	}
	return first
}

// How well a column suits a field, by what its cells resolve to and then by its heading.
const (
	unfit = iota
	// aliasesOnly is also one gene on every row: HPO and P1 are some gene's alias.
	aliasesOnly
	otherNames
	headedOtherNames
	// intervals say more than the bands that they lie in.
	intervals
	headingAlone
	unheadedGenes
	mentionedGenes
	entrezIDs
	headedIDs
	headedSymbols
)

func (s *source) fitnessOf(c *column, t *table.Layout) int {
	rank, isConstant := geneHeadingRank(c.heading), c.distinct == 1 && c.filled > 1
	if c.kind != "" && c.kind != names.KindGene {
		return s.fitnessOfOthers(c)
	}
	switch {
	case !s.takes(names.KindGene):
		return unfit
	case c.kind == "":
		// Entrez ids need a heading that says so, since most small numbers are some gene's id.
		if rank >= geneIDs && c.ids > 0 && c.isMostly(c.numbers) && (rank == geneIDs || !t.IsCounter(c.at)) {
			return entrezIDs
		}
		if rank == geneNames && c.filled > c.numbers {
			return headingAlone
		}
		return unfit
	case rank == notGenes && (isConstant || 4*c.symbols < c.filled), s.want == "" && isConstant:
		return aliasesOnly
	}
	return [...]int{notGenes: unheadedGenes, mentionsGenes: mentionedGenes, geneIDs: headedIDs, geneNames: headedSymbols}[rank]
}

func (s *source) fitnessOfOthers(c *column) int {
	status := scope.Heading(c.heading)
	hasCoordinates := func(e entry) bool { return strings.ContainsAny(e.text, ":(") }
	switch {
	case !s.takes(c.kind):
		return unfit
	case c.kind == names.KindRegion && c.isMostly(count(c.names, hasCoordinates)):
		return intervals
	case isHeading(c.heading) && status == "", status == api.SignPresent:
		return headedOtherNames
	}
	return otherNames
}

// fittest lists the columns that could be read, the best first.
func (t *tableReader) fittest() []*column {
	fit := slices.DeleteFunc(slices.Clone(t.columns), func(c *column) bool { return c.fitness == unfit })
	slices.SortStableFunc(fit, func(a, b *column) int { return b.fitness - a.fitness })
	if len(fit) > 0 || t.Header.Cells != nil || !t.takes(names.KindGene) {
		return fit
	}
	// With no header and no other names, numbers may be Entrez ids.
	return slices.DeleteFunc(slices.Clone(t.columns), func(c *column) bool { return 2*c.ids <= c.filled || t.IsCounter(c.at) })
}

// choose sets the column to read, and the spare ones that name the same things.
func (t *tableReader) choose() error {
	if t.column != "" {
		at := t.Chosen(t.column)
		if at < 0 {
			return askColumn(t.name+" has no column "+wording.Quote(t.column), t.columns)
		}
		t.chosen = t.columns[at]
		return nil
	}
	fit := t.fittest()
	if len(fit) == 0 {
		return askColumn("no column of "+t.name+" clearly holds "+t.wanted(), t.columns)
	}
	t.chosen = fit[0]
	rivals := fit[:1:1]
	var others []string
	for _, c := range fit[1:] {
		switch {
		case t.agree(t.chosen, c):
			t.spares = append(t.spares, c)
		case c.holdsOthers() || t.chosen.holdsOthers():
		case c.fitness == t.chosen.fitness:
			rivals = append(rivals, c)
		case c.kind == names.KindGene:
			others = append(others, c.label)
		}
	}
	if len(rivals) > 1 {
		return askColumn(t.name+" has different genes in several columns", rivals)
	}
	if len(others) > 0 {
		t.Notes = append(t.Notes, "Did not read the other genes in "+wording.Examples(others)+".")
	}
	return t.checkBands()
}

func (c *column) holdsOthers() bool { return c.kind != "" && c.kind != names.KindGene }

// agree reports two columns that name the same genes or phenotypes, row by row.
func (t *tableReader) agree(a, b *column) bool {
	idIn := func(c *column, row int) string {
		if c.kind == names.KindTerm && c.names[row].isTerm() {
			_, found := t.x.Term(c.names[row].text)
			return found.ID
		}
		if cell := c.cell(t.Body[row]); t.isOneGene(cell) && !c.holdsOthers() {
			return t.x.GeneID(t.x.GenesNamed(cell)[0])
		}
		return ""
	}
	same, different := 0, 0
	for row := range t.Body {
		switch inA, inB := idIn(a, row), idIn(b, row); {
		case inA == "" || inB == "":
		case inA == inB:
			same++
		default:
			different++
		}
	}
	return same > 4*different
}

// checkBands refuses to read whole bands beside a start and an end that were not recognised.
func (t *tableReader) checkBands() error {
	positions := slices.DeleteFunc(slices.Clone(t.columns), func(c *column) bool {
		return c.prefix != "" || !t.Most(func(r table.Row) bool { return isCoordinate(r.Cell(c.at)) })
	})
	hasRange := len(positions) == 1 && strings.Contains(t.Body[0].Cell(positions[0].at), "-")
	if t.chosen.kind != names.KindRegion || t.chosen.fitness == intervals || len(positions) < 2 && !hasRange {
		return nil
	}
	cause := t.name + " has positions in " + wording.Examples(labelsOf(positions)) + " that are not understood"
	return askColumn(cause+". Head its columns chr, start and end or, to use whole bands", []*column{t.chosen})
}

func labelsOf(columns []*column) (labels []string) {
	for _, c := range columns {
		if c.filled > 0 || c.heading != "" {
			labels = append(labels, c.label)
		}
	}
	return labels
}

func askColumn(cause string, columns []*column) error {
	return wording.Ask(api.NeedsColumn, cause, labelsOf(columns))
}

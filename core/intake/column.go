package intake

import (
	"cmp"
	"regexp"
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
	// prefix goes before a bare number, as the heading demands, and status is what the heading says of signs.
	prefix string
	status api.SignStatus
	// kind is that of half of its cells or more, or "".
	kind string
	// Of the filled cells, symbols hold a gene's own name, ids a bare Entrez id, and positions a number too large for a count.
	filled, distinct, symbols, numbers, ids, positions int
	fitness                                            int
}

// cell is the column's cell in a row, with the prefix of a bare number.
func (c *column) cell(r table.Row) string { return withPrefix(c.prefix, r.Cell(c.at)) }

func (c *column) isMostly(cells int) bool { return cells > 0 && 2*cells >= c.filled }

func (c *column) holdsOthers() bool { return c.kind != "" && c.kind != names.KindGene }

func (t *tableReader) readColumn(at int, label string) *column {
	c := &column{at: at, heading: t.Header.Cell(at), label: label, status: scope.Heading(t.Header.Cell(at))}
	c.prefix, _ = numberPrefix(c.heading)
	var cells []string
	for _, r := range t.Body {
		if !table.IsBlank(c.cell(r)) {
			cells = append(cells, c.cell(r))
		}
	}
	slices.Sort(cells)
	distinct, p, byKind := slices.Compact(slices.Clone(cells)), t.newParser(), map[string]int{}
	c.filled, c.distinct = len(cells), len(distinct)
	c.numbers, c.positions = count(cells, table.IsNumeric), count(cells, isCoordinate)
	c.symbols = count(cells, func(cell string) bool { return isGeneIDLike(cell) || !table.IsNumeric(cell) && t.x.IsGeneID(cell) })
	c.ids = count(cells, func(cell string) bool { return table.IsNumeric(cell) && t.x.IsGeneID(cell) })
	kind := ""
	for i, cell := range cells {
		if i == 0 || cell != cells[i-1] {
			kind = p.kindIn(cell)
		}
		if byKind[kind]++; kind != "" && c.isMostly(byKind[kind]) {
			c.kind = kind
		}
	}
	if c.filled > 1 && count(cells, isMode) == c.filled && geneHeadingRank(c.heading) == notGenes {
		c.kind = ""
	}
	c.fitness = t.fitnessOf(c)
	return c
}

// isGeneIDLike spares the ids of an expression table, most of which are of genes that the bundle lacks.
func isGeneIDLike(text string) bool {
	return strings.HasPrefix(text, "ENSG0") || strings.HasPrefix(text, "HGNC:")
}

// kindIn is the kind of a cell's first name, if that is a sure one. An alias such as "yes", AD or P1 is no gene here,
// Onset no phenotype, and a chromosome no region.
func (p *parser) kindIn(cell string) string {
	if isGeneIDLike(cell) {
		return names.KindGene
	}
	if table.IsNumeric(cell) && (p.want != names.KindDisease || !p.x.IsDiseaseID(cell)) {
		return ""
	}
	p.section = section{}
	first := cmp.Or(p.parse(tidy(cell[:min(len(cell), table.MaxNameBytes)]))...)
	mayBeWord := isPlainWord(first.text) || len(first.text) <= len("P1") || names.IsDate(first.text)
	switch {
	case table.IsInteger(cell):
		return names.KindDisease
	case first.isTerm() && !p.isPhenotype(first.text), first.kind == names.KindRegion && isWholeChromosome(first.text):
		return ""
	case first.kind == names.KindGene && mayBeWord && !p.x.IsGeneID(first.text), first.isNumber():
		return ""
	}
	return first.kind
}

// How well a column suits a field. Genes gain by how surely their heading announces them.
const (
	unfit = iota
	bareNumbers
	aliases
	otherNames
	headedOtherNames
	// intervals say more than the bands that they lie in.
	intervals
	geneColumn
)

// serialID is how families and cases are numbered. Some, such as F2 and C3, are also genes.
var serialID = regexp.MustCompile(`^\pL\d+$`)

func (t *tableReader) fitnessOf(c *column) int {
	rank, isConstant := geneHeadingRank(c.heading), c.distinct == 1 && c.filled > 1
	hasCoordinates := func(r table.Row) bool { return strings.Contains(strings.ReplaceAll(c.cell(r), "(", ":"), ":") }
	// One gene on every row is what the rows are about, and samples are named like aliases.
	isSerial := c.symbols < c.filled && t.Most(func(r table.Row) bool { return serialID.MatchString(c.cell(r)) })
	isWeak := isConstant || isSerial || 4*c.symbols < c.filled
	// Most small numbers are some gene's Entrez id.
	mayBeIDs := c.isMostly(c.ids) && (rank == geneIDs || !t.IsCounter(c.at))
	switch {
	case !t.takes(cmp.Or(c.kind, names.KindGene)):
	case c.kind == names.KindRegion && t.Most(hasCoordinates):
		return intervals
	case c.holdsOthers() && (isHeading(c.heading) && c.status == "" || c.status == api.SignPresent):
		return headedOtherNames
	case c.holdsOthers():
		return otherNames
	case c.kind != "" && isWeak && (rank == notGenes || isConstant && t.want == ""):
		return aliases
	case c.kind != "":
		return geneColumn + 2*rank
	case rank >= geneIDs && mayBeIDs, rank == geneNames && c.filled > c.numbers:
		return geneColumn + 1
	case t.Header.Cells == nil && mayBeIDs:
		return bareNumbers
	}
	return unfit
}

// fittest lists the columns that could be read, the best first.
func (t *tableReader) fittest() []*column {
	fit := slices.DeleteFunc(slices.Clone(t.columns), func(c *column) bool { return c.fitness == unfit })
	slices.SortStableFunc(fit, func(a, b *column) int { return b.fitness - a.fitness })
	return fit
}

// choose sets the column to read, the spare ones that name the same things, and those with further signs.
func (t *tableReader) choose() error {
	if at := t.Chosen(t.column); t.column != "" && at < 0 {
		return askColumn(t.name+" has no column "+wording.Quote(t.column), t.columns)
	} else if t.column != "" {
		t.chosen = t.columns[at]
		return nil
	}
	fit := t.fittest()
	if len(fit) == 0 {
		return askColumn("no column of "+t.name+" clearly holds "+t.wanted(), t.columns)
	}
	t.chosen = fit[0]
	var rivals, others []*column
	for _, c := range fit[1:] {
		areSigns := c.kind == names.KindTerm && t.chosen.kind == c.kind
		switch {
		case t.agree(t.chosen, c):
			t.spares = append(t.spares, c)
		case areSigns && (c.status != "" || scope.IsQualifier(c.heading)):
			t.further = append(t.further, c)
		case c.kind != t.chosen.kind, c.holdsOthers() && !areSigns:
		case c.fitness == t.chosen.fitness:
			rivals = append(rivals, c)
		default:
			others = append(others, c)
		}
	}
	if len(others) > 0 {
		t.Notes = append(t.Notes, "Did not read the other names in "+wording.Examples(labelsOf(others))+".")
	}
	positions := slices.DeleteFunc(slices.Clone(t.columns), func(c *column) bool { return !c.isMostly(c.positions) })
	hasRange := len(positions) == 1 && positions[0].numbers == 0
	switch {
	case len(rivals) > 0:
		noun := kinds[cmp.Or(t.chosen.kind, names.KindGene)].noun
		return askColumn(t.name+" has different "+noun+"s in several columns", append(fit[:1:1], rivals...))
	case t.chosen.kind == names.KindRegion && t.chosen.fitness != intervals && (len(positions) > 1 || hasRange):
		cause := t.name + " has positions in " + wording.Examples(labelsOf(positions)) + " that are not understood"
		return askColumn(cause+". Head its columns chr, start and end or, to use whole bands", fit[:1])
	}
	return nil
}

// idOf is the id of the one phenotype that a cell names or, if no other kind is asked for, of the one gene. Else it is "".
func (s *source) idOf(kind, cell string) string {
	if kind == names.KindTerm && isBare(cell) && (s.x.IsTermName(cell) || names.IsPrefixedID(cell)) {
		_, found := s.x.Term(cell)
		return found.ID
	}
	if found := s.x.GenesNamed(cell); len(found) == 1 && cmp.Or(kind, names.KindGene) == names.KindGene && !table.IsBlank(cell) {
		return s.x.GeneID(found[0])
	}
	return ""
}

// agree reports two columns that name the same things, row by row.
func (t *tableReader) agree(a, b *column) bool {
	same, different := 0, 0
	for _, r := range t.Body {
		switch inA, inB := t.idOf(a.kind, a.cell(r)), t.idOf(b.kind, b.cell(r)); {
		case inA == "" || inB == "":
		case inA == inB:
			same++
		default:
			different++
		}
	}
	return same > 4*different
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

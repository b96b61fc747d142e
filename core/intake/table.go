package intake

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/bed"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/names"
)

// tableReader reads the names in one column of a table.
type tableReader struct {
	*source
	*table.Layout
	columns []*column
	chosen  *column
	// spares name the same things as the chosen column, and further ones other signs, such as the excluded ones.
	spares, further []*column
}

func (s *source) findTable(head []lines.Line) *tableReader {
	p := s.newParser()
	t := &tableReader{source: s, Layout: table.Find(head, table.Vocabulary{
		IsHeading: func(cell string) bool {
			return isHeading(cell) || bed.IsHeading(cell) || s.column != "" && cell == s.column && !table.IsNumeric(cell)
		},
		IsData: func(cell string) bool {
			// A short alias, such as TPM, is as often a heading.
			kind, isWord := p.kindIn(cell), isPlainWord(cell) || len(cell) <= len("TPM") && !hasDigit(cell) && !p.isSymbol(cell)
			return kind != "" && !isHeading(cell) && (kind != names.KindGene || !isWord)
		},
	})}
	for at, label := range t.Labels() {
		t.columns = append(t.columns, t.readColumn(at, s.sheet+label))
	}
	return t
}

// isTable tells a table from a list, all of whose cells are names. A table has a known heading, or a column
// of something else than its names.
func (t *tableReader) isTable() bool {
	isName := func(r table.Row) bool { return r.Filled() > 1 && t.newParser().isName(r.Text) }
	isSentence := func(r table.Row) bool { return hasSentence(r.Cell(0)) }
	isOdd := func(r table.Row) bool { return len(r.Cells) != len(t.Body[len(t.Body)/2].Cells) }
	hasNumbers := func(r table.Row) bool { return count(r.Cells, table.IsNumeric) > 1 }
	// A header of spaces may be a title.
	fit, isTabbed, isHeaded := t.fittest(), t.Separator == '\t', t.Header.Cells != nil && t.Separator != ' '
	switch {
	case len(t.columns) < 2, !isTabbed && 3*t.Count(isSentence) > len(t.Body):
		return false
	case t.column != "", isHeaded && slices.ContainsFunc(t.Header.Cells, isHeading):
		return true
	case len(t.Body) == 1 && !isHeaded:
		// "BBS1;Bardet-Biedl syndrome 1;11q13.2" describes one gene.
		return t.want == names.KindGene && len(t.columns) > 2 && t.columns[1].kind == names.KindDisease
	case len(t.Body) == 0, !isTabbed && (5*t.Count(isOdd) > len(t.Body) || t.Most(isName)):
		return false
	case len(fit) == 0:
		return isHeaded || isTabbed && len(t.columns) > 2 || t.Separator != ' ' && t.Most(hasNumbers)
	case fit[0].kind == names.KindTerm && isTabbed == isHeaded:
		// The reader of lists knows a sign's label and status, wherever on the line they stand.
		return isHeaded || t.Separator != ' ' && len(fit) > 1 && t.agree(fit[0], fit[1])
	}
	isOtherData := func(c *column) bool { return t.isOtherData(c, fit[0]) }
	return isHeaded && fit[0].status != "" || slices.ContainsFunc(t.columns, isOtherData)
}

// isOtherData reports a column of numbers, text, or other names for what the best column has.
// One of unknown symbols belongs to a list, which reports them.
func (t *tableReader) isOtherData(c, best *column) bool {
	isText := func(r table.Row) bool { return isMode(r.Cell(c.at)) || strings.ContainsAny(r.Cell(c.at), " :") }
	switch {
	case c == best, 2*c.filled <= len(t.Body):
		return false
	case c.kind != "":
		return c.kind != best.kind && !best.holdsOthers() || t.agree(c, best)
	}
	isRegular := t.Separator == '\t' || t.Header.Cells != nil || c.distinct < c.filled
	return c.isMostly(c.numbers) || t.Most(isText) || t.Separator != ' ' && isRegular
}

func (t *tableReader) read(text *lines.Reader) error {
	if len(t.Body) == 0 {
		return api.Errorf(api.BadInput, "%s has a header and no rows", t.name)
	}
	if err := t.choose(); err != nil {
		return err
	}
	read := t.readNames
	if t.chosen.kind == names.KindTerm && t.takes(names.KindTerm) || t.want == names.KindTerm {
		read = t.readSigns
	}
	err := read(text)
	var above []string
	for _, title := range t.Titles {
		t.takeAssembly(title.Text, nil)
		if cell := t.chosen.cell(title); t.idOf(t.chosen.kind, cell) != "" && !isHeading(cell) {
			above = append(above, cell)
		}
	}
	t.Format, t.source.Column, t.Columns = FormatTable, t.chosen.label, labelsOf(t.columns)
	summary := fmt.Sprintf("Read %s from the column %s.", wording.Count(len(t.entries), "name"), wording.Quote(t.chosen.label))
	t.Notes = slices.Concat([]string{summary}, t.TitleNotes(), t.Notes)
	t.noteNames(above, "Skipped %s above the header: %s.")
	return err
}

// readNames streams a column of genes, diseases or regions.
func (t *tableReader) readNames(text *lines.Reader) error {
	var rescued, skipped int
	filters := t.findFilters()
	for r := range t.RowsAndComments(text) {
		cell, isRescued := t.surestCell(r)
		if t.isNoData(r, cell) {
			t.takeAssembly(r.Text, nil)
			skipped++
			continue
		}
		if isRescued {
			rescued++
		}
		isLeftOut := count(filters, func(f *filter) bool { return f.leavesOut(r) }) > 0
		if err := cmp.Or(checkUngrouped(t.x, text, r.Number, cell), t.keepCell(r, cell, isLeftOut)); err != nil {
			return err
		}
	}
	t.noteCount(rescued, "row", "Took the gene from another column in %s, where that one was empty, unknown or ambiguous.")
	if !namesDatabase(t.chosen.heading) && t.chosen.kind == "" && t.chosen.isMostly(t.chosen.numbers) {
		t.Notes = append(t.Notes, "Took its numbers for Entrez ids.")
	}
	for _, f := range filters {
		t.noteFilter(f)
	}
	t.noteCount(skipped, "row", "Skipped %s with a comment, a footnote or nothing in that column.")
	return nil
}

// surestCell takes a row's name from a spare column when the chosen one has none, or a spoilt or ambiguous one.
func (t *tableReader) surestCell(r table.Row) (cell string, isSpare bool) {
	cell = t.chosen.cell(r)
	isList := len(table.SplitList(cell)) > 1 && !names.IsDate(cell)
	if len(t.spares) == 0 || isList || t.idOf(t.chosen.kind, cell) != "" {
		return cell, false
	}
	for _, c := range t.spares {
		if t.idOf(c.kind, c.cell(r)) != "" {
			return c.cell(r), true
		}
	}
	if table.IsBlank(cell) {
		return t.spares[0].cell(r), false
	}
	return cell, false
}

// isNoData reports a comment, a heading, an empty cell, or a note that runs across a table of genes.
// Where commas part the cells, a note with no quotes looks like a row.
func (t *tableReader) isNoData(r table.Row, cell string) bool {
	switch isAlone := r.Filled() == 1; {
	case table.IsComment(r.Text) && (t.chosen.at == 0 || 2*r.Filled() <= len(t.columns)):
		return true
	case table.IsBlank(cell), !t.x.IsGeneID(cell) && isHeading(cell):
		return true
	case t.chosen.holdsOthers(), !isAlone && t.Separator == '\t':
		return false
	default:
		return isAlone && count(strings.Fields(cell), isPlainWord) > 2 || t.isFootnote(r.Text)
	}
}

func (t *tableReader) keepCell(r table.Row, cell string, isLeftOut bool) error {
	entries := []entry{named(names.KindGene, cell)}
	holdsGenes := !t.chosen.holdsOthers() && t.takes(names.KindGene)
	if !holdsGenes {
		entries = t.takeAssembly(r.Text, t.newParser().parse(tidy(cell)))
	} else if len(t.x.GenesNamed(cell)) == 0 {
		entries = (&parser{x: t.x, want: names.KindGene, section: section{prefix: t.chosen.prefix}}).parse(tidy(cell))
	}
	for _, e := range entries {
		if holdsGenes && (e.kind != names.KindRegion || t.field != api.CandidatesField) {
			e.kind = names.KindGene
		}
		// Among symbols, the 3 of "FBN1, 3" is no Entrez id.
		if t.chosen.kind == names.KindGene && (mayBeCount(e.text) && cell == t.chosen.cell(r) || e.isNumber() && e.text != cell) {
			e.doubt = bareNumber
		}
		if isLeftOut {
			e.status = api.SignAbsent
		}
		if err := t.add(e); err != nil {
			return err
		}
	}
	return nil
}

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
	"phenoweave/core/phenotype/extract/scope"
)

// tableReader reads the names in one column of a table.
type tableReader struct {
	*source
	*table.Layout
	columns []*column
	chosen  *column
	// spares name the same things as the chosen column.
	spares []*column
}

func (s *source) findTable(head []lines.Line) *tableReader {
	p := s.newParser()
	layout := table.Find(head, table.Vocabulary{
		IsHeading: func(cell string) bool {
			return isHeading(cell) || bed.IsHeading(cell) || s.column != "" && cell == s.column && !table.IsNumeric(cell)
		},
		IsData: func(cell string) bool {
			// A short alias, such as P1 or TPM, is as often a heading.
			first := p.firstName(cell)
			isShortAlias := first.kind == names.KindGene && len(first.text) <= len("TPM") && !p.isSymbol(first.text)
			isWord := first.kind == names.KindGene && isPlainWord(first.text)
			return first.kind != "" && !isShortAlias && !isWord && !isHeading(cell)
		},
	})
	return &tableReader{source: s, Layout: layout, columns: s.columnsOf(layout)}
}

// isTable tells a table from a list, all of whose cells are names. A table has a known heading, or a column
// of something else than its names.
func (t *tableReader) isTable() bool {
	isName := func(r table.Row) bool { return r.Filled() > 1 && t.newParser().isName(r.Text) }
	isSentence := func(r table.Row) bool { return hasSentence(r.Cell(0)) }
	isOdd := func(r table.Row) bool { return len(r.Cells) != len(t.Body[len(t.Body)/2].Cells) }
	isTabbed := t.Separator == '\t'
	switch {
	case len(t.columns) < 2, !isTabbed && 3*t.Count(isSentence) > len(t.Body):
		return false
	case t.column != "", t.isHeaded() && slices.ContainsFunc(t.Header.Cells, isHeading):
		return true
	case len(t.Body) == 0, !isTabbed && (5*t.Count(isOdd) > len(t.Body) || t.Most(isName)):
		return false
	case len(t.Body) == 1 && t.Header.Cells == nil:
		// "BBS1;Bardet-Biedl syndrome 1;11q13.2" describes one gene.
		return t.want == names.KindGene && len(t.columns) > 2 && t.columns[1].kind == names.KindDisease
	}
	fit := t.fittest()
	switch {
	case len(fit) == 0:
		hasNumbers := func(r table.Row) bool { return count(r.Cells, table.IsNumeric) > 1 }
		return t.isHeaded() || isTabbed && len(t.columns) > 2 || t.Separator != ' ' && t.Most(hasNumbers)
	case fit[0].kind == names.KindTerm && !t.isHeaded() && !isTabbed:
		// The reader of lists knows a sign's label and status, wherever on the line they stand.
		return false
	case fit[0].kind == names.KindTerm && len(fit) > 1 && t.agree(fit[0], fit[1]):
		return true
	case fit[0].kind == names.KindTerm && t.isHeaded() && (isTabbed || scope.Heading(fit[0].heading) != ""):
		return true
	}
	return slices.ContainsFunc(t.columns, func(c *column) bool { return t.isOtherData(c, fit[0]) })
}

// isHeaded is false of a header of spaces, which may be a title.
func (t *tableReader) isHeaded() bool { return t.Header.Cells != nil && t.Separator != ' ' }

// isOtherData reports a column of numbers, text, or names of another kind than the best column's.
// One of unknown symbols belongs to a list, which reports them.
func (t *tableReader) isOtherData(c, best *column) bool {
	hasSpaces := func(r table.Row) bool { return strings.ContainsAny(r.Cell(c.at), " :") }
	switch {
	case c == best, 2*c.filled <= len(t.Body), c.kind == best.kind && c.kind != "":
		return false
	case t.isHeaded(), c.isMostly(c.numbers), c.areModes:
		return true
	case c.kind != "":
		return best.kind == names.KindGene
	}
	return t.Separator == '\t' || t.Separator != ' ' && (c.distinct < c.filled || t.Count(hasSpaces) > 0)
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
	if err := read(text); err != nil {
		return err
	}
	var above []string
	for _, title := range t.Titles {
		t.takeAssembly(title.Text, nil)
		if first := t.newParser().firstName(title.Cell(t.chosen.at)); first.kind != "" && first.kind == t.chosen.kind {
			above = append(above, first.text)
		}
	}
	t.Format, t.source.Column, t.Columns = FormatTable, t.chosen.label, labelsOf(t.columns)
	summary := fmt.Sprintf("Read %s from the column %s.", wording.Count(len(t.entries), "name"), wording.Quote(t.chosen.label))
	t.Notes = slices.Concat([]string{summary}, t.TitleNotes(), t.Notes)
	t.noteNames(above, "Skipped %s above the header: %s.")
	return nil
}

// readNames streams a column of genes, diseases or regions.
func (t *tableReader) readNames(text *lines.Reader) error {
	var rescued, empty, comments, footnotes int
	filters := t.findFilters()
	for r := range t.RowsAndComments(text) {
		cell, isRescued := t.surestCell(r)
		switch {
		case table.IsComment(r.Text) && (t.chosen.at == 0 || 2*r.Filled() <= len(t.columns)):
			comments++
		case table.IsBlank(cell), !t.isOneGene(cell) && isHeading(cell):
			empty++
		case t.isTableNote(r, cell):
			footnotes++
		default:
			if isRescued {
				rescued++
			}
			if err := cmp.Or(checkUngrouped(t.x, text, r.Number, cell), t.keepCell(r, cell, filters.leaveOut(r))); err != nil {
				return err
			}
			continue
		}
		t.takeAssembly(r.Text, nil)
	}
	t.noteCount(rescued, "row", "Took the gene from another column in %s, where that one was empty, unknown or ambiguous.")
	if _, isSaid := numberPrefix(t.chosen.heading); !isSaid && t.chosen.kind == "" && t.chosen.isMostly(t.chosen.numbers) {
		t.Notes = append(t.Notes, "Took its numbers for Entrez ids.")
	}
	t.Notes = append(t.Notes, filters.notes()...)
	t.noteCount(empty, "row", "Skipped %s with nothing in that column.")
	t.noteCount(comments, "comment line", "Skipped %s.")
	t.noteCount(footnotes, "footnote", "Skipped %s.")
	return nil
}

func (s *source) isOneGene(cell string) bool {
	return !table.IsBlank(cell) && len(s.x.GenesNamed(cell)) == 1
}

// surestCell takes a row's gene from a spare column when the chosen one has none, or a spoilt or ambiguous one.
func (t *tableReader) surestCell(r table.Row) (cell string, isSpare bool) {
	cell = t.chosen.cell(r)
	if len(t.spares) == 0 || t.isOneGene(cell) || len(table.SplitList(cell)) > 1 && !names.IsDate(cell) {
		return cell, false
	}
	for _, c := range t.spares {
		if spare := c.cell(r); t.isOneGene(spare) || table.IsBlank(cell) && !table.IsBlank(spare) {
			if cell, isSpare = spare, true; t.isOneGene(spare) {
				break
			}
		}
	}
	return cell, isSpare
}

// isTableNote reports a row of words that runs across a table of genes. Where commas part the cells, one
// with no quotes looks like a row.
func (t *tableReader) isTableNote(r table.Row, cell string) bool {
	if t.chosen.holdsOthers() {
		return false
	}
	isAlone := r.Filled() == 1
	return isAlone && count(strings.Fields(cell), isPlainWord) > 2 || (isAlone || t.Separator != '\t') && t.isFootnote(r.Text)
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

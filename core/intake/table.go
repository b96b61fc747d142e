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
			first := p.firstName(cell)
			return !isHeading(cell) && first.kind != "" && (first.kind != names.KindGene || p.isSymbol(first.text) || len(first.text) > 3 && !isPlainWord(first.text))
		},
	})
	return &tableReader{source: s, Layout: layout, columns: s.columnsOf(layout)}
}

// isTable tells a table from a list, all of whose cells are names. A table has a known heading, or a column
// of something else than its names.
func (t *tableReader) isTable() bool {
	isName := func(r table.Row) bool { return t.newParser().kindOf(trimItem(r.Text)) != "" && r.Filled() > 1 }
	isRegular := 5*t.Count(func(r table.Row) bool { return len(r.Cells) == len(t.Body[len(t.Body)/2].Cells) }) >= 4*len(t.Body)
	switch {
	case len(t.columns) < 2, t.Separator != '\t' && 3*t.Count(func(r table.Row) bool { return hasSentence(r.Cell(0)) }) > len(t.Body):
		return false
	case t.column != "", t.Separator != ' ' && slices.ContainsFunc(t.Header.Cells, isHeading):
		return true
	case len(t.Body) == 0, t.Separator != '\t' && (!isRegular || t.Most(isName)):
		return false
	case len(t.Body) == 1 && t.Header.Cells == nil:
		// "BBS1;Bardet-Biedl syndrome 1;11q13.2" describes one gene.
		return t.want == names.KindGene && len(t.columns) > 2 && t.columns[1].kind == names.KindDisease
	}
	return t.hasOtherData()
}

func (t *tableReader) hasOtherData() bool {
	fit, isHeaded := t.fittest(), t.Header.Cells != nil && t.Separator != ' '
	if len(fit) == 0 {
		isData := func(c *column) bool { return isHeaded && c.kind == "" || c.numbers > 0 }
		return (t.Header.Cells != nil || len(t.columns) > 3 && t.Separator != ' ') && slices.ContainsFunc(t.columns, isData)
	}
	if fit[0].kind == names.KindTerm {
		// A list's reader knows a sign's label and status, wherever on the line they stand.
		hasStatus := slices.ContainsFunc(t.Header.Cells, func(cell string) bool { return scope.Heading(cell) != "" })
		if isHeaded && (hasStatus || t.Separator == '\t') || !isHeaded && t.Separator != '\t' {
			return isHeaded
		}
	}
	return slices.ContainsFunc(t.columns, func(c *column) bool {
		if 2*c.filled <= len(t.Body) || slices.Contains(fit, c) && c.kind == fit[0].kind {
			return false
		}
		// A column of unknown symbols belongs to a list, which reports them. After a space, words are a name's label.
		hasWords := c.distinct < c.filled || t.Count(func(r table.Row) bool { return strings.ContainsAny(r.Cell(c.at), " :") }) > 0
		isText := c.kind == "" && (t.Separator == '\t' || t.Separator != ' ' && hasWords)
		return isHeaded || isText || c.isMostly(c.numbers) || c.holdsOthers() && fit[0].kind == names.KindGene ||
			t.Most(func(r table.Row) bool { return isMode(r.Cell(c.at)) })
	})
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
	t.Notes = wording.NoteNames(t.Notes, above, "Skipped %s above the header: %s.")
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
		case table.IsBlank(cell) || isHeading(cell):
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
	notes := wording.NoteCount(t.Notes, rescued, "row",
		"Took the gene from another column in %s, where that one was empty, unknown or ambiguous.")
	if _, isSaid := numberPrefix(t.chosen.heading); !isSaid && t.chosen.kind == "" && t.chosen.isMostly(t.chosen.numbers) {
		notes = append(notes, "Took its numbers for Entrez ids.")
	}
	notes = wording.NoteCount(append(notes, filters.notes()...), empty, "row", "Skipped %s with nothing in that column.")
	notes = wording.NoteCount(notes, comments, "comment line", "Skipped %s.")
	t.Notes = wording.NoteCount(notes, footnotes, "footnote", "Skipped %s.")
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

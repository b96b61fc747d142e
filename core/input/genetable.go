package input

import (
	"cmp"
	"fmt"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/names"
)

// read streams the table and keeps the names in one column.
func (t *layout) read(x *names.Index, request api.ReadRequest, text *lines) (api.Reading, error) {
	if len(t.body) == 0 {
		return api.Reading{}, api.Errorf(api.BadInput, "%s has a header and no rows", text.name)
	}
	chosen, companions, err := t.choose(x, text.name, request.Column)
	if err != nil {
		return api.Reading{}, err
	}
	r := &columnReader{x: x, layout: t, chosen: chosen, companions: companions, table: newCollector(text.name, FormatTable)}
	for next := range text.rows(t.separator) {
		if next.number < t.body[0].number || next.isRepeatOf(t.header) {
			continue
		}
		r.readRow(next)
		if err := cmp.Or(r.err, checkUngrouped(x, text, next.number, next.cell(chosen.at))); err != nil {
			return api.Reading{}, err
		}
	}
	table := r.table
	table.Column, table.Columns = chosen.label, labelsOf(t.columns)
	table.Notes = append([]string{fmt.Sprintf("Read %s from the column %s.", count(len(table.seen), "name"), names.Quote(chosen.label))}, t.notes...)
	table.Notes = noteCount(table.Notes, r.rescued, "row", "Took the gene from another column in %s, where that one was empty, unknown or ambiguous.")
	table.Notes = noteCount(table.Notes, r.empty, "row", "Skipped %s with nothing in that column.")
	table.Notes = noteCount(table.Notes, r.comments, "comment line", "Skipped %s.")
	return table.finish()
}

type columnReader struct {
	*layout
	x                        *names.Index
	chosen                   *column
	companions               []*column
	table                    *collector
	rescued, empty, comments int
	err                      error
}

func (r *columnReader) readRow(next row) {
	cell := next.cell(r.chosen.at)
	if isComment(next.text) && (r.chosen.at == 0 || 2*next.filled() <= len(r.columns)) {
		r.comments++
		return
	}
	if other, ok := r.rescue(next); ok {
		r.rescued++
		cell = other
	}
	switch {
	case isBlank(cell):
		r.empty++
	case r.chosen.holdsOthers():
		splitter{r.x, func(e entry) { r.addOther(e, next) }}.split(cell)
		r.addExcludedColumn(next)
	case len(r.x.GenesNamed(cell)) > 0:
		r.add(entry{names.KindGene, cell})
	default:
		r.addSeveral(cell)
	}
}

// addSeveral parts a cell of genes. Among symbols, the 3 of "FBN1, 3" is no Entrez id, so the
// cell is also kept whole, for the ranking to report.
func (r *columnReader) addSeveral(cell string) {
	splitter{r.x, func(e entry) {
		if isInteger(e.text) && r.chosen.genes > r.chosen.numbers {
			e.text = cell
		}
		r.add(entry{names.KindGene, e.text})
	}}.split(cell)
}

func (r *columnReader) add(e entry) {
	if r.err == nil {
		r.err = r.table.add(e)
	}
}

// rescue finds a row's gene in a companion column when the chosen one names none, or several.
func (r *columnReader) rescue(next row) (string, bool) {
	isSure := func(cell string) bool { return !isBlank(cell) && len(r.x.GenesNamed(cell)) == 1 }
	own := next.cell(r.chosen.at)
	if len(r.companions) == 0 || isSure(own) || len(SplitList(own)) > 1 && !names.IsDate(own) {
		return "", false
	}
	for _, c := range r.companions {
		if cell := next.cell(c.at); isSure(cell) {
			return cell, true
		}
	}
	for _, c := range r.companions {
		if cell := next.cell(c.at); isBlank(own) && !isBlank(cell) {
			return cell, true
		}
	}
	return "", false
}

// addOther adds a phenotype, disease or region. An unknown name takes the kind of those before it.
func (r *columnReader) addOther(e entry, next row) {
	switch {
	case e.kind != "":
	case len(r.table.Diseases) > 0:
		e.kind = names.KindDisease
	case len(r.table.Regions) > 0:
		e.kind = names.KindRegion
	default:
		e.kind = names.KindTerm
	}
	if e.kind == names.KindTerm && r.marksAbsent(next) {
		e.kind = kindExcluded
	}
	r.add(e)
}

var (
	absenceHeadings  = []string{"excluded", "negated", "absent"}
	presenceHeadings = []string{"observed", "present", "status"}
)

// marksAbsent reports a row that says that the patient does not have its phenotype.
func (r *columnReader) marksAbsent(next row) bool {
	return slices.ContainsFunc(r.columns, func(c *column) bool {
		heading, value := headingKey(c.heading), headingKey(next.cell(c.at))
		if slices.Contains(absenceHeadings, heading) {
			return c == r.chosen || slices.Contains([]string{"true", "yes", "y", "1", "x", heading}, value)
		}
		return slices.Contains(presenceHeadings, heading) && slices.Contains([]string{"false", "no", "n", "0"}, value) ||
			slices.Contains([]string{"excluded", "absent", "not", "notobserved", "notpresent"}, value)
	})
}

func (r *columnReader) addExcludedColumn(next row) {
	for _, c := range r.columns {
		if c != r.chosen && c.holdsOthers() && slices.Contains(absenceHeadings, headingKey(c.heading)) {
			splitter{r.x, func(e entry) { r.add(entry{kindExcluded, e.text}) }}.split(next.cell(c.at))
		}
	}
}

package table

import (
	"context"
	"io"
	"strings"

	"phenoweave/core/format/lines"
	"phenoweave/core/format/wording"
)

// Table is a table with named columns.
type Table struct {
	// Headings are as the header has them.
	Headings []string
	Rows     []Record
	columns  map[string]int
}

// Record is a row of a Table.
type Record struct {
	// Line is where the row starts in the file, counting from 1.
	Line int
	// Cells follow the Headings, and may be fewer.
	Cells []string
	// Err says why the cells cannot be matched with the headings. The other rows are still good.
	Err   error
	table *Table
}

// Has reports whether the header names the column, whatever its case and punctuation.
func (t *Table) Has(column string) bool {
	_, has := t.columns[Key(column)]
	return has
}

// Err is that of the first row which has one.
func (t *Table) Err() error {
	for _, row := range t.Rows {
		if row.Err != nil {
			return row.Err
		}
	}
	return nil
}

// Get returns the row's cell in a column, or "" when the table has no such column.
func (r Record) Get(column string) string {
	at, has := r.table.columns[Key(column)]
	if !has || at >= len(r.Cells) {
		return ""
	}
	return r.Cells[at]
}

// Read reads a table whose header names some of the wanted columns, perhaps with a number after
// the name. It finds the separator, and skips titles above the header, comments and empty rows.
func Read(name string, file io.Reader, wanted ...string) (*Table, error) {
	text, err := lines.Open(context.Background(), name, file)
	if err != nil {
		return nil, err
	}
	if err := text.Limit(lines.WholeLimits); err != nil {
		return nil, err
	}
	l, err := Open(text, wanted...)
	if err != nil {
		return nil, err
	}
	header := l.Header
	t := &Table{Headings: header.Cells[:header.Width()], columns: map[string]int{}}
	for at, cell := range t.Headings {
		if t.Has(cell) && isAmong(cell, wanted) {
			return nil, text.ErrorAt(header.Number, "two columns are named %s", wording.Quote(cell))
		}
		t.columns[Key(cell)] = at
	}
	for next := range l.RowsAndComments(text) {
		if IsComment(next.Text) && next.Filled() < 2 {
			continue
		}
		record := Record{Line: next.Number, Cells: next.Cells[:next.Width()], table: t}
		if next.Width() > header.Width() && header.Width() > 1 {
			record.Err = text.ErrorAt(next.Number, "the row has %d cells and the header %d; "+
				"put quotes around a cell that holds the separator", next.Width(), header.Width())
		}
		t.Rows = append(t.Rows, record)
	}
	return t, text.Err()
}

// Stem is a heading's Key without the number of "HPO 2".
func Stem(heading string) string { return strings.TrimRight(Key(heading), digits) }

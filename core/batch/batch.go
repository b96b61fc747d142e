// Package batch reads a table with a row for each patient or query: which column is which, and whose each row is.
package batch

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/intake"
)

// Column is one that a caller reads. A list may have several, such as hpo1 and hpo2.
type Column struct {
	Name   string
	IsList bool
}

// Table is a batch. It is safe for concurrent use.
type Table struct {
	*table.Table
	// columns has, for each heading, the name of its Column or nothing.
	columns []string
	// idColumn is "" when the table has none.
	idColumn string
	// lines is by id.
	lines map[string][]int
}

// Cell is a row's value in a Column.
type Cell struct{ Column, Value string }

// Explain says where a value that could not be read stands. It passes nil on.
func (c Cell) Explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s in the column %s: %w", wording.Quote(c.Value), c.Column, err)
}

// Read finds an id and the columns in text, gzip or xlsx. The notes name all others but own, which the caller reads itself.
func Read(name string, file io.Reader, columns []Column, own ...string) (*Table, []string, error) {
	wanted := append([]string{"id"}, own...)
	for _, column := range columns {
		wanted = append(wanted, column.Name)
	}
	read, notes, err := intake.FromSheet(name, file, func(name string, text io.Reader) (*table.Table, error) {
		return table.Read(name, text, withOtherHeadings(wanted)...)
	})
	if err != nil {
		return nil, notes, err
	}
	t := &Table{Table: read, columns: make([]string, len(read.Headings)), lines: map[string][]int{}}
	if ignored := t.findColumns(columns, own); len(ignored) > 0 {
		notes = append(notes, "Ignored these columns: "+strings.Join(ignored, ", ")+".")
	}
	if len(t.Rows) == 0 {
		return nil, notes, api.Errorf(api.BadInput, "%s has a header and no rows", name)
	}
	for _, row := range t.Rows {
		t.lines[t.ID(row)] = append(t.lines[t.ID(row)], row.Line)
	}
	return t, notes, nil
}

func (t *Table) findColumns(columns []Column, own []string) (ignored []string) {
	for at, heading := range t.Headings {
		found := slices.IndexFunc(columns, func(c Column) bool { return standsFor(t.Table, heading, c.Name, c.IsList) })
		isFilled := func(row table.Record) bool { return at < len(row.Cells) && row.Cells[at] != "" }
		switch {
		case found >= 0:
			t.columns[at] = columns[found].Name
		case standsFor(t.Table, heading, "id", false):
			t.idColumn = heading
		case slices.Contains(own, table.Key(heading)):
		case heading != "":
			ignored = append(ignored, wording.Quote(heading))
		case at > 0 && slices.ContainsFunc(t.Rows, isFilled):
			ignored = append(ignored, fmt.Sprintf("column %d, which has no heading", at+1))
		}
	}
	return ignored
}

// HasAny reports one of some Columns.
func (t *Table) HasAny(names ...string) bool {
	return slices.ContainsFunc(t.columns, func(column string) bool { return slices.Contains(names, column) })
}

// HasIDs reports a column of ids.
func (t *Table) HasIDs() bool { return t.idColumn != "" }

// HasIDsAfter reports that the column of ids stands to the right of another.
func (t *Table) HasIDsAfter(column string) bool {
	return slices.Index(t.Headings, t.idColumn) > slices.Index(t.columns, column)
}

// ID is empty for a row with none.
func (t *Table) ID(row table.Record) string {
	if !t.HasIDs() {
		return ""
	}
	return row.Get(t.idColumn)
}

// CheckID fails a row whose results could not be told from another's. All rows of one id fail, since
// each may be only a part of its patient.
func (t *Table) CheckID(row table.Record) error {
	id := t.ID(row)
	switch own := t.lines[id]; {
	case id == "":
		return errors.New("the row has no id")
	case len(own) > 1:
		other := own[slices.IndexFunc(own, func(line int) bool { return line != row.Line })]
		return fmt.Errorf("the id %s is also on line %d; give each query one row", wording.Quote(id), other)
	}
	return nil
}

// NamesAny reports a row whose id is one of a shared VCF's samples. Then every id is meant as one, and a row
// whose id is not must not get another's variants.
func (t *Table) NamesAny(samples []string) bool {
	return slices.ContainsFunc(samples, func(sample string) bool { return t.lines[sample] != nil })
}

// Cells lists a row's values in the Columns, without the blank ones.
func (t *Table) Cells(row table.Record) (cells []Cell, err error) {
	if row.Err != nil {
		return nil, row.Err
	}
	for at, cell := range row.Cells[:min(len(row.Cells), len(t.columns))] {
		if column := t.columns[at]; column != "" && !table.IsBlank(cell) {
			cells = append(cells, Cell{column, cell})
		} else if column == "" && t.HasAny("hpo") {
			err = cmp.Or(err, checkStatus(t.Headings[at], cell))
		}
	}
	return cells, err
}

// Failure says why a row has no result. line is 0 for a patient who came from no table.
func Failure(id string, line int, err error) string {
	if line == 0 {
		return fmt.Sprintf("%s was not ranked: %v", id, err)
	}
	return fmt.Sprintf("%s (line %d) was not ranked: %v", cmp.Or(id, "A row"), line, err)
}

// Sex reads a cell or a flag as api.Male, api.Female or nothing.
func Sex(value string) (string, error) {
	// A PED file writes 1 for male, 2 for female and 0 for unknown.
	switch table.Key(value) {
	case "male", "m", "1", "boy", "man", "xy":
		return api.Male, nil
	case "female", "f", "2", "girl", "woman", "xx":
		return api.Female, nil
	case "", "0", "u", "unknown", "unknownsex", "other", "othersex":
		return "", nil
	}
	return "", errors.New("it is not male, female or unknown")
}

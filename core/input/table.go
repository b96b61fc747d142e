package input

import (
	"context"
	"io"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/names"
)

// Table is a user's table with named columns.
type Table struct {
	Rows    []Row
	columns map[string]int
}

// Row is a row of a Table.
type Row struct {
	// Line is where the row starts in the file, counting from 1.
	Line  int
	cells []string
	table *Table
}

// Has reports whether the header names the column, whatever its case and punctuation.
func (t *Table) Has(column string) bool {
	_, has := t.columns[headingKey(column)]
	return has
}

// Get returns the row's cell in a column, or "" when the table has no such column.
func (r Row) Get(column string) string {
	at, has := r.table.columns[headingKey(column)]
	if !has || at >= len(r.cells) {
		return ""
	}
	return r.cells[at]
}

// ReadTable reads a table whose header names some of the wanted columns. It finds the separator,
// and skips titles above the header, comments and empty rows.
func ReadTable(name string, r io.Reader, wanted ...string) (*Table, error) {
	text, err := openLines(context.Background(), name, r)
	if err != nil {
		return nil, err
	}
	if err := text.limit(MaxWholeBytes, MaxRows); err != nil {
		return nil, err
	}
	isWanted := func(cell string) bool {
		return slices.ContainsFunc(wanted, func(column string) bool { return headingKey(column) == headingKey(cell) })
	}
	s, header := findWantedHeader(text.head(), isWanted)
	if text.err != nil {
		return nil, text.err
	}
	if len(text.head()) == 0 {
		return nil, api.Errorf(api.BadInput, "%s is empty", name)
	}
	if header.cells == nil {
		return nil, api.Errorf(api.BadInput, "%s has no header row with any of the columns %s", name, strings.Join(wanted, ", "))
	}
	table := &Table{columns: map[string]int{}}
	for at, cell := range header.cells {
		if table.Has(cell) && isWanted(cell) {
			return nil, text.errorAt(header.number, "two columns are named %s", names.Quote(cell))
		}
		table.columns[headingKey(cell)] = at
	}
	for next := range text.rows(s) {
		if next.number <= header.number || next.isRepeatOf(header) || isComment(next.text) && next.filled() < 2 {
			continue
		}
		if next.width() > header.width() && header.width() > 1 {
			return nil, text.errorAt(next.number, "the row has %d cells and the header %d; put quotes around a cell that holds the separator",
				next.width(), header.width())
		}
		table.Rows = append(table.Rows, Row{Line: next.number, cells: next.cells, table: table})
	}
	return table, text.err
}

// findWantedHeader returns the separator and row that give the most wanted headings.
func findWantedHeader(head []line, isWanted func(string) bool) (best separator, header row) {
	most := 0
	for _, s := range separators {
		rows := headRows(head, s)
		for i, r := range rows {
			wanted := len(slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return !isWanted(cell) }))
			if wanted > most && (s != ' ' || most == 0 && findSeparator(head) == ' ') {
				best, header, most = s, r, wanted
				if body := below(rows, i); isCounter(body, 0) {
					header = alignHeader(r, body)
				}
			}
		}
	}
	return best, header
}

// SplitList parts a cell that lists ids or symbols, and leaves out marks for a missing value.
func SplitList(cell string) []string {
	var entries []string
	for entry := range strings.FieldsFuncSeq(names.Clean(cell), func(r rune) bool { return strings.ContainsRune(",;|[] \t\n", r) }) {
		if entry = names.Clean(entry); !isBlank(entry) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// Package table splits delimited text into rows, as people and spreadsheets save it: with any
// separator, titles above the header, comments and empty rows. It knows no catalog.
package table

import (
	"iter"
	"slices"
	"strings"

	"phenoweave/core/format/lines"
	"phenoweave/core/format/wording"
)

// Limits on a table.
const (
	MaxColumns = 16_384
	// MaxNameBytes is far beyond any real name, and bounds the memory that a list can take.
	MaxNameBytes = 300
)

// Separator parts a table's cells. A space stands for any run of white space.
type Separator byte

// separators are in order of preference: a file with semicolons may have decimal commas.
var separators = []Separator{'\t', ';', ',', '|', ' '}

// Row is a line of a table, with its cells unquoted and trimmed.
type Row struct {
	lines.Line
	Cells []string
}

// Cell is "" for a column that the row lacks.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Width leaves out the empty cells that a spreadsheet pads a row with.
func (r Row) Width() int {
	width := len(r.Cells)
	for width > 0 && r.Cells[width-1] == "" {
		width--
	}
	return width
}

// Filled counts the cells that are not empty.
func (r Row) Filled() int {
	filled := 0
	for _, cell := range r.Cells {
		if cell != "" {
			filled++
		}
	}
	return filled
}

// split is not encoding/csv, which has no runs of spaces, and either refuses a stray quote or
// lets it swallow the rows below. It is unfinished when the last cell's quotes are still open.
func (s Separator) split(text string) (cells []string, unfinished bool) {
	padding, separator := " \t", string(rune(s))
	switch s {
	case '\t':
		padding = " "
	case ' ':
		text, padding = strings.TrimSpace(strings.ReplaceAll(text, "\t", " ")), " "
	}
	cells = make([]string, 0, min(strings.Count(text, separator), MaxColumns)+1)
	for more := true; more && len(cells) <= MaxColumns; {
		text = strings.TrimLeft(text, padding)
		quoted := ""
		if strings.HasPrefix(text, `"`) {
			end := closingQuote(text)
			if end < 0 {
				return append(cells, text[1:]), true
			}
			quoted, text = strings.ReplaceAll(text[1:end], `""`, `"`), text[end+1:]
		}
		var cell string
		cell, text, more = strings.Cut(text, separator)
		cells = append(cells, wording.Clean(quoted+cell))
	}
	return cells, false
}

// closingQuote finds the end of the quoted text that starts at text[0], or returns -1.
func closingQuote(text string) int {
	for at := 1; at < len(text); at++ {
		if text[at] != '"' {
			continue
		}
		if at+1 == len(text) || text[at+1] != '"' {
			return at
		}
		at++
	}
	return -1
}

// readRows yields the remaining rows that have a filled cell. A quoted cell may run over several lines.
func readRows(text *lines.Reader, s Separator) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for next := range text.All {
			cells, unfinished := s.split(next.Text)
			if unfinished && !IsComment(next.Text) {
				if cells = s.finishRow(next, text.Next); cells == nil {
					text.Fail(text.ErrorAt(next.Number, "a quotation mark is never closed"))
				}
			}
			if len(cells) > MaxColumns {
				text.Fail(lines.TooMany(text.Name, MaxColumns, "columns"))
			}
			if r := (Row{next, cells}); text.Err() != nil || r.Width() > 0 && !yield(r) {
				return
			}
		}
	}
}

// finishRow reads on to the end of a quoted cell, and returns nil if it has none.
func (s Separator) finishRow(first lines.Line, more func() (lines.Line, bool)) []string {
	const mostLines = 100
	text := first.Text
	for range mostLines {
		next, ok := more()
		if !ok || len(text) > lines.MaxLineBytes/mostLines {
			break
		}
		// A quote that opens a later cell must not pass for the end of this one.
		if end := closingQuote(`"` + next.Text); end > 0 {
			if after := strings.TrimLeft(next.Text[end:], " "); after != "" && after[0] != byte(s) && s != ' ' {
				break
			}
		}
		text += "\n" + next.Text
		if cells, unfinished := s.split(text); !unfinished {
			return cells
		}
	}
	return nil
}

// headRows splits the first lines, as far as they can be split.
func headRows(head []lines.Line, s Separator) []Row {
	var rows []Row
	for len(head) > 0 {
		first := head[0]
		head = head[1:]
		cells, unfinished := s.split(first.Text)
		if unfinished && !IsComment(first.Text) {
			rest := lines.Of("", head)
			if whole := s.finishRow(first, rest.Next); whole != nil {
				cells, head = whole, rest.Head()
			}
		}
		if r := (Row{first, cells}); r.Width() > 0 {
			rows = append(rows, r)
		}
	}
	return rows
}

// withoutComments returns a copy.
func withoutComments(rows []Row) []Row {
	return slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return IsComment(r.Text) })
}

// findSeparator returns the one that parts the most rows into the same number of cells. Tabs
// need not be that regular, and spaces count only when nothing else parts half of the rows.
func findSeparator(head []lines.Line) Separator {
	best, bestScore := Separator(' '), 0
	for _, s := range separators[:len(separators)-1] {
		rows := withoutComments(headRows(head, s))
		parted := slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return len(r.Cells) < 2 })
		// Title lines do not count against a short table.
		titles := slices.IndexFunc(rows, func(r Row) bool { return len(r.Cells) > 1 })
		if len(parted) == 0 || 2*len(parted) <= len(rows)-min(titles, mostTitles) {
			continue
		}
		if s == '\t' {
			return s
		}
		if _, alike := commonest(parted, func(r Row) int { return len(r.Cells) }); alike > bestScore {
			best, bestScore = s, alike
		}
	}
	return best
}

// mostTitles is how many lines may stand above a table that has no header.
const mostTitles = 5

// commonest returns the most frequent measure of the rows (the larger of equals) and its count.
func commonest(rows []Row, measure func(Row) int) (value, times int) {
	counts := map[int]int{}
	for _, r := range rows {
		v := measure(r)
		if counts[v]++; counts[v] > times || counts[v] == times && v > value {
			value, times = v, counts[v]
		}
	}
	return value, times
}

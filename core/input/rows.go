package input

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/names"
)

// A separator parts a table's cells. A space stands for any run of white space.
type separator byte

// separators are in order of preference: a file with semicolons may have decimal commas.
var separators = []separator{'\t', ';', ',', '|', ' '}

// A row is a line of a table, with its cells unquoted and trimmed.
type row struct {
	line
	cells []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// width leaves out the empty cells that a spreadsheet pads a row with.
func (r row) width() int {
	width := len(r.cells)
	for width > 0 && r.cells[width-1] == "" {
		width--
	}
	return width
}

func (r row) filled() int {
	filled := 0
	for _, cell := range r.cells {
		if cell != "" {
			filled++
		}
	}
	return filled
}

// split is not encoding/csv, which has no runs of spaces, and either refuses a stray quote or
// lets it swallow the rows below. It is unfinished when the last cell's quotes are still open.
func (s separator) split(text string) (cells []string, unfinished bool) {
	padding := strings.ReplaceAll(" \t", string(rune(s)), "")
	if s == ' ' {
		text, padding = strings.TrimSpace(strings.ReplaceAll(text, "\t", " ")), " "
	}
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
		cell, text, more = strings.Cut(text, string(rune(s)))
		cells = append(cells, names.Clean(quoted+cell))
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

// rows yields the remaining rows that have a filled cell. A quoted cell may run over several lines.
func (l *lines) rows(s separator) func(yield func(row) bool) {
	return func(yield func(row) bool) {
		for next := range l.all {
			cells, unfinished := s.split(next.text)
			if unfinished && !isComment(next.text) {
				cells = l.finishRow(s, next)
			}
			if len(cells) > MaxColumns {
				l.err = tooMany(l.name, MaxColumns, "columns")
			}
			if r := (row{next, cells}); l.err != nil || r.width() > 0 && !yield(r) {
				return
			}
		}
	}
}

func (l *lines) finishRow(s separator, first line) []string {
	const mostLines = 100
	text := first.text
	for range mostLines {
		next, ok := l.next()
		if !ok || len(text) > MaxLineBytes/mostLines {
			break
		}
		// A quote that opens a later cell must not pass for the end of this one.
		if end := closingQuote(`"` + next.text); end > 0 {
			if after := strings.TrimLeft(next.text[end:], " "); after != "" && after[0] != byte(s) && s != ' ' {
				break
			}
		}
		text += "\n" + next.text
		if cells, unfinished := s.split(text); !unfinished {
			return cells
		}
	}
	if l.err == nil {
		l.err = l.errorAt(first.number, "a quotation mark is never closed")
	}
	return nil
}

// errEndOfHead keeps a sample of lines from reading on.
var errEndOfHead = errors.New("end of the first lines")

// headRows splits the first lines, as far as they can be split.
func headRows(head []line, s separator) []row {
	sample := &lines{ahead: head, err: errEndOfHead}
	var rows []row
	for len(sample.ahead) > 0 {
		first := sample.ahead[0]
		sample.ahead = sample.ahead[1:]
		cells, unfinished := s.split(first.text)
		if unfinished && !isComment(first.text) {
			rest := sample.ahead
			if whole := sample.finishRow(s, first); whole != nil {
				cells = whole
			} else {
				sample.ahead = rest
			}
		}
		if r := (row{first, cells}); r.width() > 0 {
			rows = append(rows, r)
		}
	}
	return rows
}

func withoutComments(rows []row) []row {
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return isComment(r.text) })
}

// findSeparator returns the one that parts the most rows into the same number of cells. Tabs
// need not be that regular, and spaces count only when nothing else parts half of the rows.
func findSeparator(head []line) separator {
	best, bestScore := separator(' '), 0
	for _, s := range separators[:len(separators)-1] {
		rows := withoutComments(headRows(head, s))
		parted := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.cells) < 2 })
		// Title lines do not count against a short table.
		titles := slices.IndexFunc(rows, func(r row) bool { return len(r.cells) > 1 })
		if len(parted) == 0 || 2*len(parted) <= len(rows)-min(titles, mostTitles) {
			continue
		}
		if s == '\t' {
			return s
		}
		if _, alike := commonest(parted, func(r row) int { return len(r.cells) }); alike > bestScore {
			best, bestScore = s, alike
		}
	}
	return best
}

// mostTitles is how many lines may stand above a table that has no header.
const mostTitles = 5

// commonest returns the most frequent measure of the rows (the larger of equals) and its count.
func commonest(rows []row, measure func(row) int) (value, times int) {
	counts := map[int]int{}
	for _, r := range rows {
		v := measure(r)
		if counts[v]++; counts[v] > times || counts[v] == times && v > value {
			value, times = v, counts[v]
		}
	}
	return value, times
}

// isBlank knows the ways that tools mark a missing value. NA is also an alias of XK.
func isBlank(cell string) bool {
	if len(cell) > len("#value!") {
		return false
	}
	switch strings.ToLower(cell) {
	case "", ".", "-", "--", "---", "?", "na", "n/a", "<na>", "nan", "null", "none", `\n`:
		return true
	}
	return slices.Contains(spreadsheetErrors, cell)
}

const digits = "0123456789"

func isInteger(cell string) bool { return cell != "" && strings.TrimLeft(cell, digits) == "" }

// isNumeric also accepts a decimal comma, a percentage and the "1." or "1)" of a numbered list.
func isNumeric(cell string) bool {
	if cell == "" || !strings.ContainsAny(cell[:1], digits+"+-.") {
		return false
	}
	_, err := strconv.ParseFloat(strings.Replace(strings.TrimRight(cell, ")% "), ",", ".", 1), 64)
	return err == nil
}

// isCounter reports a column that numbers the rows.
func isCounter(rows []row, column int) bool {
	steps, previous := 0, 0
	for i, r := range rows {
		number, err := strconv.Atoi(strings.TrimRight(r.cell(column), ".)"))
		if err == nil && (number == previous+1 || i == 0 && number == 0) {
			steps++
		}
		previous = number
	}
	return 3*steps >= 2*len(rows)
}

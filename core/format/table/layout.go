package table

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/wording"
)

// Vocabulary is what a reader knows of its tables. It tells their header from titles and data.
type Vocabulary struct {
	// IsHeading reports a cell that heads one of the reader's columns.
	IsHeading func(cell string) bool
	// IsData, which may be nil, reports a cell that is seldom a heading.
	IsData func(cell string) bool
}

// Layout is the shape of a table, as its first lines show it.
type Layout struct {
	Separator Separator
	// Titles are the rows above the table, comments included.
	Titles []Row
	// Header has no cells when the table has none.
	Header Row
	// Body has the table's first rows, without comments.
	Body []Row
}

// Find finds the separator and the header, which is the row with the most known headings. Where
// no heading is known, it is a row with no data that stands directly above the data.
func Find(head []lines.Line, v Vocabulary) *Layout {
	if v.IsData == nil {
		v.IsData = func(string) bool { return false }
	}
	usual := findSeparator(head)
	rows := headRows(head, usual)
	best, most := v.findHeaded(rows, usual)
	// Rows may end early, or hold lists, so that only the header shows the separator.
	for _, s := range separators {
		if s == usual || s == ' ' {
			continue
		}
		if l, known := v.findHeaded(headRows(head, s), s); known > most && (known > 1 || usual == ' ') {
			best, most = l, known
		}
	}
	if best == nil {
		return v.findUnheaded(rows, usual)
	}
	return best
}

// Open finds a table whose header names some of the wanted columns, perhaps with a number after the name.
func Open(text *lines.Reader, wanted ...string) (*Layout, error) {
	isWanted := func(cell string) bool { return isAmong(cell, wanted) }
	l := Find(text.Head(), Vocabulary{IsHeading: isWanted})
	if !slices.ContainsFunc(l.Header.Cells, isWanted) {
		// A table of one column has no separator.
		rows := headRows(text.Head(), '\t')
		if at := slices.IndexFunc(rows, func(r Row) bool { return isWanted(r.Cell(0)) }); at >= 0 {
			l = &Layout{Separator: '\t', Titles: rows[:at], Header: rows[at], Body: withoutComments(rows[at+1:])}
		}
	}
	switch {
	case text.Err() != nil:
		return nil, text.Err()
	case len(text.Head()) == 0:
		return nil, api.Errorf(api.BadInput, "%s is empty", text.Name)
	case !slices.ContainsFunc(l.Header.Cells, isWanted):
		return nil, api.Errorf(api.BadInput,
			"%s has no header row with any of the columns %s", text.Name, strings.Join(wanted, ", "))
	}
	return l, nil
}

func isAmong(cell string, headings []string) bool {
	key, stem := Key(cell), Stem(cell)
	return slices.ContainsFunc(headings, func(heading string) bool { return Key(heading) == key || Key(heading) == stem })
}

func (v Vocabulary) hasData(r Row) bool {
	return slices.ContainsFunc(r.Cells, IsNumeric) || slices.ContainsFunc(r.Cells, v.IsData)
}

func words(r Row) int { return r.Filled() - count(r.Cells, IsNumeric) }

// findHeaded returns nil if no row has a known heading.
func (v Vocabulary) findHeaded(rows []Row, s Separator) (best *Layout, most int) {
	for at, r := range rows {
		known := count(r.Cells, v.IsHeading)
		isBetter := known > most || best != nil && known == most && words(r) > words(best.Header)
		isAsFull := func(above Row) bool { return above.Filled() >= r.Filled() && !IsComment(above.Text) }
		if !isBetter || r.Width() < 2 || count(rows[:at], isAsFull) > mostTitles {
			continue
		}
		// An expression table's samples may be named like genes.
		l := v.headedAt(rows, at, s)
		if l.fitsHeader() && !l.repeatsHeading(v) && (known > count(r.Cells, v.IsData) || l.hasWordsOverNumbers()) {
			best, most = l, known
		}
	}
	return best, most
}

// findUnheaded takes the first rows for titles if they have no data and are not shaped like the rest.
func (v Vocabulary) findUnheaded(rows []Row, s Separator) *Layout {
	width, _ := commonest(withoutComments(rows), Row.Width)
	start := 0
	for at, r := range rows {
		if IsComment(r.Text) {
			continue
		}
		// The preamble of a wide table may mention a name.
		isPreamble := r.Filled() == 1 && width > 5
		if v.hasData(r) && !isPreamble || s == ' ' && len(withoutComments(rows[:at])) > mostTitles {
			break
		}
		l := v.headedAt(rows, at, s)
		if l.Header.Width() >= max(width, 2) && l.fitsHeader() && len(l.Body) > 0 && v.hasData(l.Body[0]) {
			return l
		}
		if isShaped := r.Filled() > 1 && s != ' ' || r.Width() == width; isShaped {
			break
		}
		start = at + 1
	}
	for start < len(rows) && IsComment(rows[start].Text) {
		start++
	}
	return &Layout{Separator: s, Titles: rows[:start], Body: withoutComments(rows[start:])}
}

func (v Vocabulary) headedAt(rows []Row, at int, s Separator) *Layout {
	l := &Layout{Separator: s, Titles: rows[:at], Header: rows[at]}
	l.Body = slices.DeleteFunc(withoutComments(rows[at+1:]), l.isHeader)
	if s == ' ' && l.Header.Cell(0) == "#" && !l.fitsHeader() {
		l.Header.Cells = l.Header.Cells[1:]
	}
	// R gives its row names no heading.
	cells := len(l.Header.Cells) + 1
	isLonger := l.All(func(r Row) bool { return len(r.Cells) == cells }) && l.Width() == cells
	isName := func(r Row) bool {
		return IsNumeric(r.Cell(cells-1)) || v.IsData(r.Cell(0)) && !v.IsHeading(l.Header.Cell(0))
	}
	if isLonger && (strings.HasPrefix(l.Header.Text, `"`) || l.IsCounter(0) || l.Most(isName)) {
		l.Header.Cells = slices.Concat([]string{""}, l.Header.Cells)
	}
	return l
}

// isHeader also reports a header that came again, as in files that were joined.
func (l *Layout) isHeader(r Row) bool {
	header := l.Header.Cells[:l.Header.Width()]
	if len(header) > 0 && header[0] == "" && r.Width() < len(header) {
		header = header[1:]
	}
	return len(header) > 0 && slices.EqualFunc(r.Cells[:r.Width()], header, strings.EqualFold)
}

// fitsHeader wants the rows to bear out a header of spaces, since those also part the words of a title.
func (l *Layout) fitsHeader() bool {
	return l.Separator != ' ' || len(l.Body) == 0 || l.Most(func(r Row) bool { return r.Width() == l.Header.Width() })
}

// repeatsHeading reports a word that most rows have, as those of a GAF file have UniProtKB.
func (l *Layout) repeatsHeading(v Vocabulary) bool {
	others := Layout{Body: slices.Concat(withoutComments(l.Titles), l.Body)}
	for at, cell := range l.Header.Cells {
		if v.IsHeading(cell) && others.Most(func(r Row) bool { return r.Cell(at) == cell && r.Filled() > 1 }) {
			return true
		}
	}
	return false
}

func (l *Layout) hasWordsOverNumbers() bool {
	hasNumber := func(r Row) bool { return slices.ContainsFunc(r.Cells, IsNumeric) }
	return !hasNumber(l.Header) && len(l.Body) > 0 && l.All(hasNumber)
}

// Rows yields the rows below the header, without comments and empty rows. Check text.Err after the last.
func (l *Layout) Rows(text *lines.Reader) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for r := range l.RowsAndComments(text) {
			if !IsComment(r.Text) && !yield(r) {
				return
			}
		}
	}
}

// RowsAndComments is Rows for a reader to which a comment may matter.
func (l *Layout) RowsAndComments(text *lines.Reader) iter.Seq[Row] {
	above := l.Header.Number
	if len(l.Titles) > 0 {
		above = max(above, l.Titles[len(l.Titles)-1].Number)
	}
	return func(yield func(Row) bool) {
		for r := range readRows(text, l.Separator) {
			if r.Number > above && !l.isHeader(r) && !yield(r) {
				return
			}
		}
	}
}

// Column returns the place of the first of the headings that the header has, whatever its case
// and punctuation, or -1. A Row's Cell there is "".
func (l *Layout) Column(headings ...string) int {
	for _, heading := range headings {
		key := Key(heading)
		if at := slices.IndexFunc(l.Header.Cells, func(cell string) bool { return Key(cell) == key }); at >= 0 {
			return at
		}
	}
	return -1
}

// Width counts the columns.
func (l *Layout) Width() int {
	width := l.Header.Width()
	for _, r := range l.Body {
		width = max(width, r.Width())
	}
	return width
}

// Labels name the columns to the user: by heading or, where that is missing or used twice, by number.
func (l *Layout) Labels() []string {
	labels, isUsed := make([]string, l.Width()), map[string]bool{"": true}
	for at := range labels {
		if labels[at] = l.Header.Cell(at); isUsed[labels[at]] {
			labels[at] = "column " + strconv.Itoa(at+1)
		}
		isUsed[labels[at]] = true
	}
	return labels
}

// Chosen returns the place of the column that a user named by its label or number, or -1.
func (l *Layout) Chosen(choice string) int {
	labels := l.Labels()
	if at := slices.Index(labels, choice); at >= 0 {
		return at
	}
	if at := l.Column(choice); at >= 0 && Key(choice) != "" {
		return at
	}
	if number, err := strconv.Atoi(strings.TrimPrefix(Key(choice), "column")); err == nil && number <= len(labels) {
		return number - 1
	}
	return -1
}

// Count counts the rows of the Body of which something holds.
func (l *Layout) Count(holds func(Row) bool) int { return count(l.Body, holds) }

// Most reports what holds of more than half of the Body.
func (l *Layout) Most(holds func(Row) bool) bool { return 2*l.Count(holds) > len(l.Body) }

// All reports what holds of every row of the Body.
func (l *Layout) All(holds func(Row) bool) bool { return l.Count(holds) == len(l.Body) }

// IsCounter reports a column that numbers the rows.
func (l *Layout) IsCounter(column int) bool {
	steps, previous := 0, 0
	for i, r := range l.Body {
		number, err := strconv.Atoi(strings.TrimRight(r.Cell(column), ".)"))
		if err == nil && (number == previous+1 || i == 0 && number == 0) {
			steps++
		}
		previous = number
	}
	return 3*steps >= 2*len(l.Body)
}

// TitleNotes name the title that was skipped above a table with no header, where it might have been data.
func (l *Layout) TitleNotes() []string {
	if titles := withoutComments(l.Titles); l.Header.Cells == nil && len(titles) > 0 {
		return []string{TitleNote(titles[0].Text)}
	}
	return nil
}

// TitleNote says that a line above the data was skipped.
func TitleNote(text string) string {
	return "Skipped the title " + wording.Quote(strings.Trim(text, " \t,;|\"")) + "."
}

func count[T any](list []T, holds func(T) bool) (n int) {
	for _, item := range list {
		if holds(item) {
			n++
		}
	}
	return n
}

package input

import (
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/names"
)

// layout is the shape of a table, as its first rows show it.
type layout struct {
	separator separator
	// header has no cells when the table has none.
	header  row
	body    []row
	columns []*column
	notes   []string
}

// findLayout returns nil when the rows are a list, all of whose cells are to be read.
func findLayout(x *names.Index, rows []row, s separator, chosen string) *layout {
	announces := func(cell string) bool {
		return isHeading(cell) || chosen != "" && headingKey(cell) == headingKey(chosen)
	}
	if at := findHeader(rows, announces); at >= 0 && isHeaderOf(x, rows[at], below(rows, at), s) {
		body := below(rows, at)
		header := alignHeader(rows[at], body)
		return &layout{separator: s, header: header, body: body, columns: profileColumns(x, header, body)}
	}
	body := withoutComments(rows)
	if areWholeNames(x, body) {
		return nil
	}
	t := &layout{separator: s}
	t.skipToFirstName(x, body)
	if len(t.body) == 0 || len(t.body) == 1 && t.header.cells == nil && chosen == "" {
		return nil
	}
	t.columns = profileColumns(x, t.header, t.body)
	if chosen == "" && !t.hasOtherData() || len(t.columns) < 2 {
		return nil
	}
	return t
}

// isHeaderOf tells a header from a list's title or label, and from a row of data that says "gene".
func isHeaderOf(x *names.Index, header row, body []row, s separator) bool {
	width, alike := commonest(body, row.width)
	genes := 0
	for _, cell := range header.cells {
		label, _, isLabelled := strings.Cut(cell, ": ")
		if isNumeric(cell) && s == ' ' || strings.HasSuffix(cell, ":") || isLabelled && isHeading(label) {
			return false
		}
		if x.IsGeneID(cell) && !isPlainWord(cell) && !isNumeric(cell) {
			genes++
		}
	}
	if s == ' ' {
		// Spaces also part the words of a title, so the rows must bear the header out.
		return header.width() >= 2 && genes == 0 && 2*alike > len(body) && (width == header.width() || width == header.width()+1) &&
			(&layout{separator: s, body: body, columns: profileColumns(x, row{}, body)}).hasOtherData()
	}
	return header.width() >= 2 && (header.filled() >= 2 || header.cell(0) == "") && 3*genes < header.filled()
}

// areWholeNames reports lines that are names with spaces or commas in them.
func areWholeNames(x *names.Index, body []row) bool {
	whole := 0
	for _, r := range body {
		if len(r.text) <= maxNameBytes && x.Kind(trimEntry(r.text)) != "" {
			whole++
		}
	}
	return 2*whole >= len(body)
}

// skipToFirstName finds where a table with no known heading starts, and any header just above.
func (t *layout) skipToFirstName(x *names.Index, rows []row) {
	width, _ := commonest(rows, row.width)
	first := slices.IndexFunc(rows, func(r row) bool {
		fits := r.width() == width || t.separator != ' ' && r.filled() >= 2
		return fits && slices.ContainsFunc(r.cells, isNumeric) ||
			slices.ContainsFunc(r.cells, func(cell string) bool { return !isNumeric(cell) && !isPlainWord(cell) && kindOfCell(x, cell) != "" })
	})
	if first < 0 || first > 2*mostTitles {
		first = 0
	}
	t.body = rows[first:]
	if first == 0 {
		return
	}
	if above := alignHeader(rows[first-1], t.body); above.width() >= max(width, 2) && (t.separator != ' ' || above.width() == width) {
		t.header = above
	} else {
		t.notes = append(t.notes, titleNote(rows[0].text))
	}
}

// hasOtherData reports a column of names beside one of something else, such as scores or row numbers.
func (t *layout) hasOtherData() bool {
	if _, alike := commonest(t.body, func(r row) int { return len(r.cells) }); t.separator != '\t' && 5*alike < 4*len(t.body) {
		return false
	}
	hasNames := slices.ContainsFunc(t.columns, func(c *column) bool { return c.fitness() > 0 })
	if !hasNames && t.header.cells == nil && !slices.ContainsFunc(t.columns, (*column).mayHoldEntrezIDs) {
		return false
	}
	return slices.ContainsFunc(t.columns, func(c *column) bool {
		isOther := 5*(c.genes+c.others) < c.filled && (hasNames || t.header.cells != nil || !c.mayHoldEntrezIDs())
		// A column of unknown symbols belongs to a list, which reports them.
		return isOther && 2*c.filled > len(t.body) && (c.numbers > 0 || t.header.cells != nil || t.holdsProse(c))
	})
}

func (t *layout) holdsProse(c *column) bool {
	// After a space, words are a name's label, which a list handles.
	return t.separator != ' ' && (t.separator == '\t' || c.distinct < c.filled || slices.ContainsFunc(t.body, func(r row) bool {
		return strings.ContainsAny(r.cell(c.at), " :")
	})) && !slices.ContainsFunc(t.columns, (*column).holdsOthers)
}

// choose returns the column to read, and others that name the same genes.
func (t *layout) choose(x *names.Index, name, chosen string) (best *column, companions []*column, err error) {
	if chosen != "" {
		at := slices.IndexFunc(t.columns, func(c *column) bool { return c.label == chosen })
		if at < 0 {
			at = slices.IndexFunc(t.columns, func(c *column) bool {
				number := strconv.Itoa(c.at + 1)
				return slices.Contains([]string{headingKey(c.label), number, "column" + number}, headingKey(chosen))
			})
		}
		if at < 0 {
			return nil, nil, needsColumn(name+" has no column "+names.Quote(chosen), t.columns)
		}
		return t.columns[at], nil, nil
	}
	fit := fittest(t.columns)
	if len(fit) == 0 && t.header.cells == nil {
		fit = slices.DeleteFunc(slices.Clone(t.columns), func(c *column) bool { return !c.mayHoldEntrezIDs() })
	}
	if len(fit) == 0 {
		return nil, nil, needsColumn("no column of "+name+" clearly holds genes", t.columns)
	}
	rivals := fit[:1:1]
	var others []string
	for _, c := range fit[1:] {
		switch {
		case c.fitness() == 1:
		case agree(x, fit[0], c, t.body):
			companions = append(companions, c)
		case c.fitness() == fit[0].fitness():
			rivals = append(rivals, c)
		case c.holdsGeneNames():
			others = append(others, c.label)
		}
	}
	if len(rivals) > 1 {
		return nil, nil, needsColumn(name+" has different genes in several columns", rivals)
	}
	if len(others) > 0 {
		t.notes = append(t.notes, "Did not read the other genes in "+examples(others)+".")
	}
	return fit[0], companions, nil
}

func labelsOf(columns []*column) []string {
	var labels []string
	for _, c := range columns {
		if c.filled > 0 || c.heading != "" {
			labels = append(labels, c.label)
		}
	}
	return labels
}

func needsColumn(cause string, columns []*column) error {
	return needsChoice(api.NeedsColumn, cause, labelsOf(columns))
}

func needsChoice(code api.Code, cause string, choices []string) error {
	err := api.Errorf(code, "%s: choose one of %s", cause, examples(choices))
	for _, choice := range choices {
		err.Choices = append(err.Choices, api.Choice{ID: choice, Label: choice})
	}
	return err
}

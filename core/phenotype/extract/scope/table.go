package scope

import (
	"regexp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/prose"
)

// cellGap parts the cells of a table in a letter.
var cellGap = regexp.MustCompile(` *[\t|] *|  +`)

// A grid is a run of lines that have several cells.
type grid struct {
	text  string
	signs []Range
	rows  [][]Range
}

// readTables gives what a letter's tables say of each sign, and the tokens outside the cells that said it.
func readTables(text string, tokens []prose.Token, signs []Range) (said []api.SignStatus, rest []prose.Token) {
	said = make([]api.SignStatus, len(signs))
	var used []Range
	g, start := grid{text: text, signs: signs}, 0
	for line := range strings.Lines(text + "\n\n") {
		row := g.cellsOf(strings.TrimRight(line, " \r\n"), start)
		start += len(line)
		switch {
		case len(row) < 2:
			used, g.rows = append(used, g.read(said)...), nil
		case strings.Trim(line, "|-:= \r\n") != "":
			g.rows = append(g.rows, row)
		}
	}
	if len(used) == 0 {
		return said, tokens
	}
	used = merge(used)
	return said, slices.DeleteFunc(slices.Clone(tokens), func(t prose.Token) bool { return holds(used, Range{t.Start, t.End}) })
}

// holds says whether any of the sorted ranges overlaps one.
func holds(ranges []Range, r Range) bool {
	i := firstAfter(ranges, r.Start)
	return i < len(ranges) && ranges[i].Start < r.End
}

func (g grid) cellsOf(line string, start int) (row []Range) {
	if !strings.ContainsAny(line, "\t|") && !strings.Contains(line, "  ") {
		return nil
	}
	from := len(line) - len(strings.TrimLeft(line, " |"))
	line = strings.TrimSuffix(line, "|")
	for _, gap := range cellGap.FindAllStringIndex(line, -1) {
		// Typists put two spaces after a full stop, and a tab after a bullet.
		isSpacing := gap[0] > 0 && line[gap[0]-1] == '.' || len(row) == 0 && gap[0] == from+1 && line[from] == '-'
		if gap[0] >= from && !isSpacing && !holds(g.signs, Range{start + gap[0], start + gap[1]}) {
			row, from = append(row, Range{start + from, start + gap[0]}), gap[1]
		}
	}
	return append(row, Range{start + min(from, len(line)), start + len(line)})
}

func (g grid) hasSign(cell Range) bool { return holds(g.signs, cell) }

func (g grid) textOf(row []Range, at int) string {
	if at >= len(row) {
		return ""
	}
	return strings.TrimSpace(g.text[row[at].Start:row[at].End])
}

// read notes what the grid says of its signs, and gives the cells that said it.
func (g grid) read(said []api.SignStatus) (used []Range) {
	const mostColumns = 50
	if len(g.rows) == 0 || slices.ContainsFunc(g.rows, func(row []Range) bool { return len(row) > mostColumns }) {
		return nil
	}
	// A heading often leaves its corner blank.
	if len(g.rows) > 1 && len(g.rows[0]) == len(g.rows[1])-1 {
		g.rows[0] = append([]Range{{}}, g.rows[0]...)
	}
	hasSigns := func(row []Range) bool { return slices.ContainsFunc(row, g.hasSign) }
	if len(g.rows) > 1 && hasSigns(g.rows[0]) && !slices.ContainsFunc(g.rows[1:], hasSigns) {
		g.rows = transpose(g.rows)
	}
	var heading []Range
	if !hasSigns(g.rows[0]) {
		heading, g.rows = g.rows[0], g.rows[1:]
	}
	var columns []Column
	var isAnswered, isHeaded bool
	for at, cells := range transpose(g.rows) {
		title := g.textOf(heading, at)
		if hasSigns(cells) {
			g.say(said, cells, Heading(title))
			isHeaded = isHeaded || Heading(title) != ""
			continue
		}
		texts := make([]string, len(cells))
		for i := range cells {
			texts[i] = g.textOf(cells, i)
		}
		c := NewColumn(title, texts)
		columns, used = append(columns, c), append(used, cells...)
		isAnswered = isAnswered || c.holdsAnswers || c.purpose == answers || personPattern.MatchString(title)
	}
	if !isAnswered && !isHeaded {
		return nil
	}
	for i, row := range g.rows {
		status := Row(columns, i)
		// Where spaces part the cells, a short row does not say which are blank.
		if len(row) < len(heading) && len(columns) > 1 && !strings.ContainsAny(g.text[row[0].Start:row[len(row)-1].End], "\t|") {
			status = uncertain
		}
		g.say(said, row, status)
	}
	return append(used, heading...)
}

func (g grid) say(said []api.SignStatus, cells []Range, status api.SignStatus) {
	for _, cell := range cells {
		for i := firstAfter(g.signs, cell.Start); i < len(g.signs) && g.signs[i].Start < cell.End; i++ {
			said[i] = Join(said[i], status)
		}
	}
}

// transpose fills short rows with empty cells.
func transpose(rows [][]Range) (columns [][]Range) {
	for i, row := range rows {
		for at, cell := range row {
			if at == len(columns) {
				columns = append(columns, make([]Range, len(rows)))
			}
			columns[at][i] = cell
		}
	}
	return columns
}

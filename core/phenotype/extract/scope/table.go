package scope

import (
	"regexp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/prose"
)

var (
	cellGap = regexp.MustCompile(` *[\t|] *|[,;] ?|  +`)
	// lineEnds keeps each byte in its place.
	lineEnds = strings.NewReplacer("\r\n", " \n", "\r", "\n")
)

// tables reads the runs of lines that have several cells.
type tables struct {
	text  string
	signs []Range
	// said has a status for each sign, and used the cells that gave one.
	said []api.SignStatus
	used []Range
}

// readTables gives what a text's tables say of each sign, and the tokens outside the cells that said it.
func readTables(text string, tokens []prose.Token, signs []Range) ([]api.SignStatus, []prose.Token) {
	t := tables{text: text, signs: signs, said: make([]api.SignStatus, len(signs))}
	var rows [][]Range
	start := 0
	for line := range strings.Lines(lineEnds.Replace(text) + "\n\n") {
		const mostColumns = 50
		row := t.cellsOf(strings.TrimSuffix(strings.TrimRight(line, " \n"), "|"), start)
		if start += len(line); len(row) < 2 || len(row) > mostColumns {
			t.read(rows)
			rows = nil
		} else if strings.Trim(line, "|-:= \n") != "" {
			rows = append(rows, row)
		}
	}
	used := merge(t.used)
	return t.said, slices.DeleteFunc(slices.Clone(tokens), func(token prose.Token) bool {
		return overlaps(used, Range{token.Start, token.End})
	})
}

func (t *tables) cellsOf(line string, start int) (row []Range) {
	// Not searching paragraphs for gaps saves an eighth of the time that a letter takes.
	const longestRow = 300
	if len(line) > longestRow && !strings.ContainsAny(line, "\t|") {
		return nil
	}
	from := len(line) - len(strings.TrimLeft(line, " |"))
	for _, gap := range cellGap.FindAllStringIndex(line, -1) {
		cell, mark := line[min(from, gap[0]):gap[0]], line[gap[0]:gap[1]]
		// Typists put two spaces after a full stop or a colon, and a tab after a bullet.
		isSpacing := mark == ", " || mark == "; " || prose.EndsIn(cell, ".", ":") || len(row) == 0 && cell == "-"
		if gap[0] >= from && !isSpacing && !overlaps(t.signs, Range{start + gap[0], start + gap[1]}) {
			row, from = append(row, Range{start + from, start + gap[0]}), gap[1]
		}
	}
	return append(row, Range{start + from, start + len(line)})
}

func (t *tables) hasSigns(cells []Range) bool {
	return slices.ContainsFunc(cells, func(cell Range) bool { return overlaps(t.signs, cell) })
}

func (t *tables) read(rows [][]Range) {
	if !slices.ContainsFunc(rows, t.hasSigns) {
		return
	}
	// A heading often leaves its corner blank.
	if len(rows) > 1 && len(rows[0]) == len(rows[1])-1 {
		rows[0] = append([]Range{{}}, rows[0]...)
	}
	if len(rows) > 1 && !slices.ContainsFunc(rows[1:], t.hasSigns) {
		rows = transpose(rows)
	}
	if t.hasSigns(rows[0]) {
		rows = append([][]Range{nil}, rows...)
	}
	var columns []Column
	var used []Range
	for _, cells := range transpose(rows) {
		texts := make([]string, len(cells))
		for i, cell := range cells {
			texts[i] = strings.Trim(t.text[cell.Start:cell.End], `" `)
		}
		if used = append(used, cells[0]); t.hasSigns(cells) {
			t.say(cells, Heading(texts[0]))
		} else {
			columns, used = append(columns, NewColumn(texts[0], texts[1:])), append(used, cells...)
		}
	}
	if len(columns) > 0 && !slices.ContainsFunc(columns, func(c Column) bool { return c.holdsAnswers || c.isDetail }) {
		return
	}
	t.used = append(t.used, used...)
	for i, row := range rows[1:] {
		// A short row does not say which of its cells are blank, nor one with several signs which is answered.
		isShort := len(row) < len(rows[0]) && !strings.ContainsAny(t.text[row[0].Start:row[len(row)-1].End], "\t|")
		if signs := t.say(row, Row(columns, i)); isShort || signs > 1 && len(columns) > 0 {
			t.say(row, uncertain)
		}
	}
}

func (t *tables) say(cells []Range, status api.SignStatus) (signs int) {
	for _, cell := range cells {
		for i := firstAfter(t.signs, cell.Start); i < len(t.signs) && t.signs[i].Start < cell.End; i++ {
			t.said[i], signs = Join(t.said[i], status), signs+1
		}
	}
	return signs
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

package intake

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/names"
	"phenoweave/core/phenotype/extract/scope"
)

// A signRow is a row of a table of signs, with the status of the title or heading that it stands under.
type signRow struct {
	table.Row
	section api.SignStatus
}

// readSigns reads one patient's signs from a table, whose other columns say whether each is present.
func (t *tableReader) readSigns(text *lines.Reader) error {
	rows, err := t.patientRows(text)
	if err != nil {
		return err
	}
	answers, err := t.answerColumns(rows)
	headed := t.chosen.status
	for _, c := range t.spares {
		headed = scope.Join(headed, c.status)
	}
	for i, r := range rows {
		cell := t.chosen.cell(r.Row)
		// An id stands in for a label that is missing or unknown, but not for one that says something of its sign.
		if len(t.spares) > 0 && t.newParser().kindIn(cell) == "" && scope.Heading(cell) == "" {
			cell = cmp.Or(t.spares[0].cell(r.Row), cell)
		}
		err = cmp.Or(err, t.keepSigns(cell, r.section, headed, scope.Row(answers, i)))
		for _, c := range t.further {
			err = cmp.Or(err, t.keepSigns(c.cell(r.Row), r.section, c.status))
		}
	}
	return err
}

// keepSigns adds a cell's signs, with what the rest of the table says of them.
func (t *tableReader) keepSigns(cell string, said ...api.SignStatus) error {
	cell = tidy(cell)
	entries := (&parser{x: t.x, want: names.KindTerm}).parse(cell)
	setStatuses(cell, entries)
	for _, e := range entries {
		if e.status = scope.Join(e.status, scope.Join(said...)); !e.isTerm() {
			e = named("", e.said)
		}
		if err := t.add(e); err != nil {
			return err
		}
	}
	return nil
}

// namesPatients goes by a column's heading, or else by what it shows.
func (t *tableReader) namesPatients(c *column) bool {
	isAnswer := func(r table.Row) bool {
		return t.newParser().isLabel(r.Cell(c.at)) || strings.EqualFold(r.Cell(c.at), "x")
	}
	switch key := table.Key(c.heading); {
	case c.kind == names.KindTerm || c.filled == 0:
		return false
	case key == "id" || key == "name":
		return t.tellsApart(c, true)
	case patientHeading.MatchString(key), familyHeading.MatchString(key) && c.distinct > 1:
		return c.at < t.chosen.at || t.Count(isAnswer) < c.filled && !t.Most(isAnswer)
	}
	holdsOther := c.holdsOthers() || c.symbols == c.filled || geneHeadingRank(c.heading) != notGenes || t.Count(isAnswer) >= c.filled
	isHeadedElsewhere := slices.ContainsFunc(t.Header.Cells, func(heading string) bool { return patientHeading.MatchString(table.Key(heading)) })
	return c.at < t.chosen.at && c.distinct > 1 && !holdsOther && !isHeadedElsewhere && t.tellsApart(c, idHeading.MatchString(c.heading))
}

var (
	idHeading = regexp.MustCompile(`(?i:(^|\PL)(id|no|nr|number)\.?$)|ID$`)
	// patientID is like P1 or D19-012. A vocabulary's ids are longer.
	patientID = regexp.MustCompile(`^\pL+(\d{1,4}|\d*[_-]\d+)$`)
)

// tellsApart needs two of three marks of patients' ids, since each alone may be that of a row's number, a code or a category:
// the heading, the look of the cells, and several signs to one value.
func (t *tableReader) tellsApart(c *column, isHeadedID bool) bool {
	hasSeveral := func(r table.Row) bool {
		entries := (&parser{x: t.x, want: names.KindTerm}).parse(tidy(t.chosen.cell(r)))
		return len(slices.DeleteFunc(entries, func(e entry) bool { return !e.isTerm() })) > 1
	}
	areIDs := c.distinct > 1 && t.Most(func(r table.Row) bool {
		return patientID.MatchString(r.Cell(c.at)) || patientLabel.MatchString(r.Cell(c.at))
	})
	return isHeadedID && areIDs || (isHeadedID || areIDs) && (c.distinct < c.filled || t.Count(hasSeveral) > 0)
}

// patientColumn is the place of the column that tells most patients apart, or -1. A family may have several, and every family a "proband".
func (t *tableReader) patientColumn() int {
	at, most := -1, 0
	for _, c := range t.columns {
		if c.distinct > most && t.namesPatients(c) {
			at, most = c.at, c.distinct
		}
	}
	return at
}

// patientRows keeps the rows of the chosen patient, or of the only one.
func (t *tableReader) patientRows(text *lines.Reader) ([]signRow, error) {
	const mostCells = 2_000_000
	var section api.SignStatus
	for _, title := range t.Titles {
		section = cmp.Or(scope.Heading(title.Text), section)
	}
	var patients []string
	at, current, cells, rows := t.patientColumn(), "", 0, map[string][]signRow{}
	for r := range t.RowsAndComments(text) {
		if status, isHeading := t.sectionOf(r); isHeading || table.IsComment(r.Text) {
			section = status
			continue
		}
		// A spreadsheet names a patient on the first of their rows.
		if at >= 0 {
			current = cmp.Or(r.Cell(at), current, "unnamed")
		}
		if !slices.Contains(patients, current) && (len(patients) < api.MaxTerms || current == t.sample) {
			patients = append(patients, strings.Clone(current))
		}
		if current == t.sample || len(patients) == 1 {
			rows[current], cells = append(rows[current], signRow{r, section}), cells+len(r.Cells)
		}
		if cells > mostCells {
			return nil, lines.TooMany(t.name, mostCells, "cells for one patient")
		}
	}
	var err error
	t.Subject, err = t.chooseAmong(patients, "rows")
	return rows[t.Subject], err
}

// sectionOf reads a comment or a row that is a heading of the rows below, such as "Excluded".
func (t *tableReader) sectionOf(r table.Row) (status api.SignStatus, isHeading bool) {
	text, isAlone := t.chosen.cell(r), r.Filled() == 1 || table.IsComment(r.Text)
	if isAlone {
		text = strings.Trim(strings.Join(r.Cells, " "), "# ")
	}
	status = scope.Heading(text)
	isHeading = scope.IsQualifier(text) && shorthand[text] == nil || status != "" && isAlone
	return status, isHeading && !table.IsBlank(text) && len(t.newParser().findSigns(text)) == 0
}

// chooseAmong refuses to mix patients, and says whose rows or column are read.
func (t *tableReader) chooseAmong(patients []string, part string) (string, error) {
	switch {
	case len(patients) < 2:
		return cmp.Or(patients...), nil
	case !slices.Contains(patients, t.sample):
		return "", wording.Ask(api.NeedsSample, t.name+" holds several patients", patients)
	}
	t.Subject, t.Notes = t.sample, append(t.Notes, "Read only the "+part+" of "+wording.Quote(t.sample)+".")
	return t.sample, nil
}

// answerColumns has the columns that may say something of a row's sign. Of several patients' it keeps the chosen one.
func (t *tableReader) answerColumns(rows []signRow) (answers []scope.Column, err error) {
	var people []string
	byPerson, p := map[string][]scope.Column{}, t.newParser()
	isSureHeader := t.column != "" || slices.ContainsFunc(t.Header.Cells, isHeading) || scope.IsQualifier(t.chosen.heading)
	for _, c := range t.columns {
		if c == t.chosen || slices.Contains(t.further, c) || t.namesPatients(c) {
			continue
		}
		cells, heading := make([]string, len(rows)), c.heading
		for i, r := range rows {
			// "Absent speech" and SON are no remarks.
			if cell := r.Cell(c.at); c.kind == "" || p.kindIn(cell) != c.kind || t.idOf(c.kind, cell) == "" {
				cells[i] = cell
			}
		}
		// The "header" may be a first row whose sign is unknown, so its answer is no heading.
		if p.isLabel(heading) && !isSureHeader {
			heading = "column"
		}
		if found := scope.NewColumn(heading, cells); found.IsPerson {
			people, byPerson[c.label] = append(people, c.label), []scope.Column{found}
		} else {
			answers = append(answers, found)
		}
	}
	person, err := t.chooseAmong(people, "column")
	return append(answers, byPerson[person]...), err
}

// hasSignsAcross reports a row of phenotypes above a row of answers.
func (t *tableReader) hasSignsAcross() bool {
	rows, p := append([]table.Row{t.Header}, t.Body...), t.newParser()
	isSign := func(cell string) bool { return p.kindIn(cell) == names.KindTerm }
	at := slices.IndexFunc(rows[:min(2, len(rows)-1)], func(r table.Row) bool { return count(r.Cells, isSign) > 1 })
	return at >= 0 && !slices.ContainsFunc(rows[at+1].Cells, isSign) && count(rows[at+1].Cells, p.isLabel) > 1
}

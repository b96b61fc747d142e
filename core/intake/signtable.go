package intake

import (
	"cmp"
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
	others, err := t.otherSignColumns()
	if err != nil {
		return err
	}
	rows, err := t.patientRows(text)
	if err != nil {
		return err
	}
	answers, err := t.answerColumns(rows)
	if err != nil {
		return err
	}
	for i, r := range rows {
		entries := t.readLabelled(r)
		for at := range entries {
			entries[at].status = joinStatuses(entries[at].status, scope.Row(answers, i))
		}
		for _, c := range others {
			entries = append(entries, t.readCell(c, r)...)
		}
		for _, e := range entries {
			if err := t.add(e); err != nil {
				return err
			}
		}
	}
	return nil
}

// joinStatuses is scope.Join, but keeps no status where none is stated.
func joinStatuses(statuses ...api.SignStatus) api.SignStatus {
	if cmp.Or(statuses...) == "" {
		return ""
	}
	return scope.Join(statuses...)
}

// otherSignColumns lists those with further signs, such as the excluded ones. It asks when it is unclear whose they are.
func (t *tableReader) otherSignColumns() (others []*column, err error) {
	var unread []*column
	for _, c := range t.columns {
		switch {
		case c.kind != names.KindTerm || c == t.chosen || slices.Contains(t.spares, c) || t.column != "":
		case c.heading == "" || scope.IsQualifier(c.heading) || scope.Heading(c.heading) != "":
			others = append(others, c)
		default:
			unread = append(unread, c)
		}
	}
	if len(unread) > 0 && t.chosen.fitness != headedOtherNames {
		return nil, askColumn(t.name+" has different phenotypes in several columns", append([]*column{t.chosen}, unread...))
	}
	if len(unread) > 0 {
		t.Notes = append(t.Notes, "Did not read the other phenotypes in "+wording.Examples(labelsOf(unread))+".")
	}
	return others, nil
}

// isPatientColumn takes a bare "id" for one unless each row has one phenotype and an id of its own.
func (t *tableReader) isPatientColumn(c *column) bool {
	if c.kind == names.KindTerm || c.filled == 0 {
		return false
	}
	if key := table.Key(c.heading); key == "id" || key == "name" {
		hasSeveral := func(r table.Row) bool { return strings.Count(t.chosen.cell(r), "HP:") > 1 }
		return c.distinct < c.filled || t.Count(hasSeveral) > 0
	}
	isAnswer := func(r table.Row) bool {
		_, isLabel := scope.Label(r.Cell(c.at))
		return isLabel && c.at > t.chosen.at || strings.EqualFold(r.Cell(c.at), "x")
	}
	return patientHeading.MatchString(table.Key(c.heading)) && t.Count(isAnswer) < c.filled && !t.Most(isAnswer)
}

// patientRows keeps the rows of the chosen patient, or of the only one.
func (t *tableReader) patientRows(text *lines.Reader) (rows []signRow, err error) {
	const mostCells = 2_000_000
	var section api.SignStatus
	for _, title := range t.Titles {
		section = cmp.Or(scope.Heading(title.Text), section)
	}
	var patients []string
	at, current, cells := slices.IndexFunc(t.columns, t.isPatientColumn), "", 0
	for r := range t.RowsAndComments(text) {
		if status, isHeading := t.sectionOf(r); isHeading {
			section = status
			continue
		}
		if table.IsComment(r.Text) {
			continue
		}
		// A spreadsheet names a patient on the first of their rows.
		current = cmp.Or(r.Cell(at), current)
		isChosen := current == t.sample
		if current != "" && !slices.Contains(patients, current) && (len(patients) < api.MaxTerms || isChosen) {
			if patients = append(patients, strings.Clone(current)); isChosen {
				rows, cells = nil, 0
			}
		}
		if isChosen || len(patients) < 2 {
			rows, cells = append(rows, signRow{r, section}), cells+len(r.Cells)
		}
		if cells > mostCells {
			return nil, lines.TooMany(t.name, mostCells, "cells for one patient")
		}
	}
	return rows, t.choosePatientOf(patients, "rows")
}

// sectionOf reads a comment or a row that is a heading of the rows below, such as "Excluded".
func (t *tableReader) sectionOf(r table.Row) (status api.SignStatus, isHeading bool) {
	text, isAlone := t.chosen.cell(r), r.Filled() == 1 || table.IsComment(r.Text)
	if isAlone {
		text = strings.Trim(strings.Join(r.Cells, " "), "# ")
	}
	if table.IsBlank(text) || len(t.newParser().findSigns(text)) > 0 {
		return "", false
	}
	status = scope.Heading(text)
	return status, scope.IsQualifier(text) && shorthand[text] == nil || status != "" && isAlone
}

// choosePatientOf refuses to mix patients, and says whose rows or column are read.
func (t *tableReader) choosePatientOf(patients []string, part string) error {
	switch {
	case len(patients) > 1 && !slices.Contains(patients, t.sample):
		return wording.Ask(api.NeedsSample, t.name+" holds several patients", patients)
	case len(patients) > 1:
		t.Subject, t.Notes = t.sample, append(t.Notes, "Read only the "+part+" of "+wording.Quote(t.sample)+".")
	case len(patients) == 1 && part == "rows":
		t.Subject = patients[0]
	}
	return nil
}

// answerColumns has the columns that may say something of a row's sign. Of several patients' it keeps the chosen one.
func (t *tableReader) answerColumns(rows []signRow) (answers []scope.Column, err error) {
	var people []string
	var own []scope.Column
	isSureHeader := t.column != "" || slices.ContainsFunc(t.Header.Cells, isHeading) || scope.IsQualifier(t.chosen.heading)
	for _, c := range t.columns {
		if c == t.chosen || c.kind == names.KindTerm || t.isPatientColumn(c) {
			continue
		}
		cells, heading := make([]string, len(rows)), c.heading
		for i, r := range rows {
			cells[i] = r.Cell(c.at)
		}
		// The "header" may be a first row whose sign is unknown, so its answer is no heading.
		if _, isAnswer := scope.Label(heading); isAnswer && !isSureHeader {
			heading = "column"
		}
		switch found := scope.NewColumn(heading, cells); {
		case found.IsPerson():
			if people = append(people, c.label); len(people) == 1 || c.label == t.sample {
				own = []scope.Column{found}
			}
		case c.kind != names.KindGene || found.HoldsAnswers():
			answers = append(answers, found)
		}
	}
	return append(answers, own...), t.choosePatientOf(people, "column")
}

// readLabelled reads a row's signs from the chosen column, or else from a spare one, whose label may also deny them.
func (t *tableReader) readLabelled(r signRow) []entry {
	entries := t.readCell(t.chosen, r)
	for _, c := range t.spares {
		switch spare := t.readCell(c, r); {
		case len(spare) == 0:
		case !slices.ContainsFunc(entries, entry.isTerm):
			entries = spare
		case len(entries) == 1 && (spare[0].status != "" || !spare[0].isTerm() && scope.Heading(spare[0].text) != ""):
			entries[0].status = joinStatuses(entries[0].status, cmp.Or(spare[0].status, api.SignUncertain))
		}
	}
	return entries
}

func (t *tableReader) readCell(c *column, r signRow) []entry {
	cell := tidy(c.cell(r.Row))
	entries := (&parser{x: t.x, want: names.KindTerm}).parse(cell)
	setStatuses(cell, entries)
	for i := range entries {
		e := &entries[i]
		if e.status = joinStatuses(r.section, scope.Heading(c.heading), e.status); !e.isTerm() && t.want == "" {
			e.kind = ""
		}
	}
	return entries
}

// isSignsAcross reports a table that has a column for each phenotype, and answers in the row below.
func (t *tableReader) isSignsAcross() bool {
	rows, p := slices.Concat([]table.Row{t.Header}, t.Body), t.newParser()
	for i := range min(len(rows)-1, 2) {
		answered := 0
		for at, cell := range rows[i].Cells {
			if _, isAnswer := scope.Label(rows[i+1].Cell(at)); isAnswer && p.firstName(cell).isTerm() {
				answered++
			}
		}
		if answered > 1 {
			return true
		}
	}
	return false
}

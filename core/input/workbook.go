package input

import (
	"context"
	"io"
	"reflect"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/names"
)

// sheetMark parts a sheet's name from a column's, as in a spreadsheet's own references.
const sheetMark = "!"

// SheetText returns a sheet as tab-separated text, with a line for each row.
func SheetText(sheet api.Sheet) io.Reader {
	var text strings.Builder
	plain := strings.NewReplacer("\t", " ", "\r\n", "; ", "\r", "; ", "\n", "; ", `"`, "", "\x00", "")
	for _, cells := range sheet.Rows {
		for i, cell := range cells {
			if i > 0 {
				text.WriteByte('\t')
			}
			text.WriteString(plain.Replace(cell))
		}
		text.WriteByte('\n')
	}
	return strings.NewReader(text.String())
}

// readWorkbook reads the one sheet that holds names. The request's column may be a sheet's name,
// or "sheet!column".
func readWorkbook(ctx context.Context, x *names.Index, request api.ReadRequest) (api.Reading, error) {
	sheets := slices.DeleteFunc(slices.Clone(request.Sheets), func(s api.Sheet) bool {
		return !slices.ContainsFunc(s.Rows, func(cells []string) bool { return strings.TrimSpace(strings.Join(cells, "")) != "" })
	})
	request.Sheets = nil
	switch len(sheets) {
	case 0:
		return api.Reading{}, api.Errorf(api.BadInput, "%s is empty", request.Name)
	case 1:
		request.Column, _ = columnOfSheet(sheets[0], request.Column)
		return Read(ctx, x, request, SheetText(sheets[0]))
	}
	for _, sheet := range sheets {
		if column, isChosen := columnOfSheet(sheet, request.Column); isChosen {
			request.Column = column
			return readSheet(ctx, x, request, sheet, sheets)
		}
	}
	var readings []api.Reading
	var holders []string
	var failure error
	for _, sheet := range sheets {
		reading, err := readSheet(ctx, x, request, sheet, sheets)
		switch {
		case ctx.Err() != nil:
			return api.Reading{}, ctx.Err()
		case err != nil && api.AsError(err).Code == api.TooLarge:
			holders, failure = append(holders, sheet.Name), err
		case err != nil && failure == nil:
			failure = err
		case err == nil && holdsNames(x, reading, request.Column) && !slices.ContainsFunc(readings, func(r api.Reading) bool { return sameNames(r, reading) }):
			holders, readings = append(holders, sheet.Name), append(readings, reading)
		}
	}
	switch {
	case len(holders) > 1:
		return api.Reading{}, needsChoice(api.NeedsColumn, request.Name+" has names on several sheets", holders)
	case len(readings) == 1:
		return readings[0], nil
	case failure != nil:
		return api.Reading{}, failure
	}
	return api.Reading{}, needsChoice(api.NeedsColumn, "no sheet of "+request.Name+" clearly holds genes", sheetNames(sheets))
}

func columnOfSheet(sheet api.Sheet, choice string) (column string, isChosen bool) {
	if choice != "" && strings.EqualFold(choice, sheet.Name) {
		return "", true
	}
	return strings.CutPrefix(choice, sheet.Name+sheetMark)
}

// readSheet reads one of several sheets, and offers the others among its columns.
func readSheet(ctx context.Context, x *names.Index, request api.ReadRequest, sheet api.Sheet, all []api.Sheet) (api.Reading, error) {
	request.Name += ", sheet " + names.Quote(sheet.Name)
	reading, err := Read(ctx, x, request, SheetText(sheet))
	if err != nil {
		described := api.AsError(err)
		for i := range described.Choices {
			if described.Code == api.NeedsColumn {
				described.Choices[i].ID = sheet.Name + sheetMark + described.Choices[i].ID
			}
		}
		return reading, described
	}
	for i, column := range reading.Columns {
		reading.Columns[i] = sheet.Name + sheetMark + column
	}
	if reading.Column == "" {
		reading.Column, reading.Columns = sheet.Name, []string{sheet.Name}
	} else {
		reading.Column = sheet.Name + sheetMark + reading.Column
	}
	others := slices.DeleteFunc(sheetNames(all), func(name string) bool { return name == sheet.Name })
	reading.Columns = append(reading.Columns, others...)
	reading.Notes = append(reading.Notes, "Read the sheet "+names.Quote(sheet.Name)+", and not "+examples(others)+".")
	return reading, nil
}

func sheetNames(sheets []api.Sheet) []string {
	var list []string
	for _, sheet := range sheets {
		list = append(list, sheet.Name)
	}
	return list
}

// holdsNames tells a sheet of data from a cover or a legend.
func holdsNames(x *names.Index, reading api.Reading, column string) bool {
	entries, known := slices.Concat(reading.Genes, reading.Terms, reading.Diseases, reading.Regions), 0
	for _, name := range entries {
		if x.Kind(name) != "" {
			known++
		}
	}
	return known > 0 && (reading.Format != FormatList || column == "" && 2*known > len(entries))
}

func sameNames(a, b api.Reading) bool {
	a.Column, a.Columns, a.Notes = b.Column, b.Columns, b.Notes
	return reflect.DeepEqual(a, b)
}

package intake

import (
	"bufio"
	"context"
	"io"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/wording"
	"phenoweave/core/format/xlsx"
)

// sheetMark parts a sheet's name from a column's, as in a spreadsheet's own references.
const sheetMark = "!"

// sizedReader keeps a file's size, by which progress has a total and a large file is refused unread.
type sizedReader struct {
	io.Reader
	size int64
}

func (r sizedReader) Size() int64 { return r.size }

// sheetsOrText returns a workbook's sheets, or else the file as it was.
func sheetsOrText(name string, file io.Reader) ([]xlsx.Sheet, io.Reader, error) {
	buffered := bufio.NewReader(file)
	if start, _ := buffered.Peek(len(xlsx.Magic)); string(start) == xlsx.Magic { // A failed read fails again later.
		sheets, err := xlsx.Read(name, buffered)
		return sheets, nil, err
	}
	if sized, ok := file.(interface{ Size() int64 }); ok {
		return nil, sizedReader{buffered, sized.Size()}, nil
	}
	return nil, buffered, nil
}

// FromSheet gives read the text of a file or, of a workbook, of the one sheet that it accepts.
// The notes say what that sheet hides.
func FromSheet[T any](name string, file io.Reader, read func(string, io.Reader) (T, error)) (T, []string, error) {
	var result T
	var notes []string
	sheets, text, err := sheetsOrText(name, file)
	if err != nil {
		return result, nil, err
	}
	if text != nil {
		result, err = read(name, text)
		return result, nil, err
	}
	var accepted []string
	longest := 0
	for _, sheet := range sheets {
		if value, failure := read(sheetName(name, sheet, sheets), strings.NewReader(sheet.Text)); failure == nil {
			result, notes, accepted = value, sheet.Notes(), append(accepted, sheet.Name)
		} else if len(sheet.Text) > longest {
			err, longest = failure, len(sheet.Text)
		}
	}
	switch len(accepted) {
	case 0:
		return result, nil, err
	case 1:
		return result, notes, nil
	}
	return result, nil, api.Errorf(api.BadInput,
		"%s has data on several sheets (%s): save the right one alone", name, wording.Examples(accepted))
}

func sheetName(file string, sheet xlsx.Sheet, all []xlsx.Sheet) string {
	if len(all) == 1 {
		return file
	}
	return file + ", sheet " + wording.Quote(sheet.Name)
}

// readWorkbook reads the one sheet that holds names. The chosen column may be a sheet's name, or "sheet!column".
func (s *source) readWorkbook(ctx context.Context, sheets []xlsx.Sheet) (*source, error) {
	for _, sheet := range sheets {
		if column, isChosen := columnOfSheet(sheet, s.column); isChosen || len(sheets) == 1 {
			return s.readSheet(ctx, sheet, column, sheets)
		}
	}
	var holders []string
	var holder *source
	var failure error
	for _, sheet := range sheets {
		found, err := s.readSheet(ctx, sheet, s.column, sheets)
		// A cover or a legend has no column of names. Any other question comes from a sheet of data.
		if err == nil && found.holdsNames() || err != nil && !isUnclear(err) {
			holders, holder, failure = append(holders, sheet.Name), found, err
		}
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case len(holders) > 1:
		return nil, wording.Ask(api.NeedsColumn, s.name+" has names on several sheets", holders)
	case len(holders) == 1:
		return holder, failure
	}
	return nil, wording.Ask(api.NeedsColumn, "no sheet of "+s.name+" clearly holds "+s.wanted(), sheetNames(sheets))
}

func isUnclear(err error) bool {
	code := api.AsError(err).Code
	return code == api.BadInput || code == api.NeedsColumn
}

func columnOfSheet(sheet xlsx.Sheet, choice string) (column string, isChosen bool) {
	if choice != "" && strings.EqualFold(choice, sheet.Name) {
		return "", true
	}
	return strings.CutPrefix(choice, sheet.Name+sheetMark)
}

// readSheet reads one sheet, and offers any others among its columns.
func (s *source) readSheet(ctx context.Context, sheet xlsx.Sheet, column string, all []xlsx.Sheet) (*source, error) {
	found := newSource(s.x, sheetName(s.name, sheet, all), s.options)
	found.column = column
	stream, err := lines.Unpack(ctx, found.name, strings.NewReader(sheet.Text))
	if err == nil {
		err = found.read(ctx, stream)
	}
	if found.Notes = append(found.Notes, sheet.Notes()...); len(all) == 1 {
		return found, err
	}
	if err != nil {
		described := api.AsError(err)
		for i := range described.Choices {
			if described.Code == api.NeedsColumn {
				described.Choices[i].ID = sheet.Name + sheetMark + described.Choices[i].ID
			}
		}
		return nil, described
	}
	for i, label := range found.Columns {
		found.Columns[i] = sheet.Name + sheetMark + label
	}
	if found.Column == "" {
		found.Column, found.Columns = sheet.Name, []string{sheet.Name}
	} else {
		found.Column = sheet.Name + sheetMark + found.Column
	}
	others := slices.DeleteFunc(sheetNames(all), func(name string) bool { return name == sheet.Name })
	found.Columns = append(found.Columns, others...)
	found.Notes = append(found.Notes, "Read the sheet "+wording.Quote(sheet.Name)+", and not "+wording.Examples(others)+".")
	return found, nil
}

func sheetNames(sheets []xlsx.Sheet) []string {
	var list []string
	for _, sheet := range sheets {
		list = append(list, sheet.Name)
	}
	return list
}

// holdsNames tells a sheet of data from a cover or a legend.
func (s *source) holdsNames() bool {
	known := count(s.entries, func(e entry) bool { return s.takes(e.kind) && s.x.Kind(e.text) != "" })
	isList := s.column == "" && 2*known > len(s.entries)
	return len(s.Candidates)+len(s.Family) > 0 || known > 0 && (s.Format != FormatList || isList)
}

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
	var accepted, notes []string
	sheets, text, err := sheetsOrText(name, file)
	if text != nil {
		result, err = read(name, text)
	}
	longest := 0
	for _, sheet := range sheets {
		if value, failure := read(sheetName(name, sheet, sheets), strings.NewReader(sheet.Text)); failure == nil {
			result, notes, err, accepted = value, sheet.Notes(), nil, append(accepted, sheet.Name)
		} else if len(sheet.Text) > longest && accepted == nil {
			err, longest = failure, len(sheet.Text)
		}
	}
	if len(accepted) > 1 {
		err = api.Errorf(api.BadInput, "%s has data on several sheets (%s): save one alone", name, wording.Examples(accepted))
	}
	return result, notes, err
}

func sheetName(file string, sheet xlsx.Sheet, all []xlsx.Sheet) string {
	if len(all) == 1 {
		return file
	}
	return file + ", sheet " + wording.Quote(sheet.Name)
}

// readWorkbook reads the one sheet that holds names. The chosen column may be a sheet's name, or "sheet!column".
func (s *source) readWorkbook(ctx context.Context, sheets []xlsx.Sheet) (holder *source, failure error) {
	for _, sheet := range sheets {
		// The mark is added so that a sheet's name alone is cut too.
		if strings.HasPrefix(strings.ToLower(s.column+sheetMark), strings.ToLower(sheet.Name+sheetMark)) {
			return s.readSheet(ctx, sheet, s.column[min(len(s.column), len(sheet.Name+sheetMark)):], sheets)
		}
	}
	var all, holders []string
	for _, sheet := range sheets {
		found, err := s.readSheet(ctx, sheet, s.column, sheets)
		// A cover or a legend has no column of names. Any other question comes from a sheet of data.
		isData := err != nil && !slices.Contains([]api.Code{api.BadInput, api.NeedsColumn}, api.AsError(err).Code)
		if all = append(all, sheet.Name); isData || len(sheets) == 1 || err == nil && found.holdsNames() {
			holders, holder, failure = append(holders, sheet.Name), found, err
		}
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case len(holders) > 1:
		return nil, wording.Ask(api.NeedsColumn, s.name+" has names on several sheets", holders)
	case len(holders) == 0:
		return nil, wording.Ask(api.NeedsColumn, "no sheet of "+s.name+" clearly holds "+s.wanted(), all)
	}
	return holder, failure
}

// readSheet reads one sheet. Among several, its name goes before each column that the user may choose.
func (s *source) readSheet(ctx context.Context, sheet xlsx.Sheet, column string, all []xlsx.Sheet) (*source, error) {
	found := newSource(s.x, sheetName(s.name, sheet, all), s.options)
	if found.column = column; len(all) > 1 {
		found.sheet, found.Notes = sheet.Name+sheetMark, []string{"Read only the sheet " + wording.Quote(sheet.Name) + "."}
	}
	stream, err := lines.Unpack(ctx, found.name, strings.NewReader(sheet.Text))
	if err == nil {
		err = found.read(ctx, stream)
	}
	found.Notes = append(found.Notes, sheet.Notes()...)
	return found, err
}

// holdsNames tells a sheet of data from a cover or a legend.
func (s *source) holdsNames() bool {
	known := count(s.entries, func(e entry) bool { return s.takes(e.kind) && s.x.Kind(e.text) != "" })
	isList := s.column == "" && 2*known > len(s.entries)
	return len(s.Candidates)+len(s.Family) > 0 || known > 0 && (s.Format != FormatList || isList)
}

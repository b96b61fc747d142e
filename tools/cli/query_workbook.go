package cli

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"

	"phenoweave/core/api"
	"phenoweave/core/input"
	"phenoweave/core/names"
)

const (
	zipMagic = "PK\x03\x04"

	maxWorkbookBytes = input.MaxWholeBytes
	maxUnzippedBytes = input.MaxTableBytes
	maxWorkbookCells = 2_000_000
)

// readWorkbook returns the cells of an xlsx file's visible sheets.
func readWorkbook(name string, file io.Reader) ([]api.Sheet, error) {
	content, err := io.ReadAll(io.LimitReader(file, maxWorkbookBytes+1))
	if err != nil {
		return nil, err
	}
	if len(content) > maxWorkbookBytes {
		return nil, api.Errorf(api.TooLarge, "%s is a workbook or zip archive of more than %d MB, which is the limit: give it as text", name, maxWorkbookBytes>>20)
	}
	if err := checkUnzipped(content); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	// With equal limits, excelize keeps a patient's data in memory and out of temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{UnzipSizeLimit: maxUnzippedBytes, UnzipXMLSizeLimit: maxUnzippedBytes})
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read as an xlsx workbook: %w", name, err)
	}
	defer book.Close()
	reader := sheetReader{book: book}
	var sheets []api.Sheet
	for _, sheet := range book.GetSheetList() {
		if visible, err := book.GetSheetVisible(sheet); err == nil && !visible {
			continue
		}
		rows, err := reader.read(sheet)
		if err != nil {
			return nil, fmt.Errorf("%s, sheet %s: %w", name, names.Quote(sheet), err)
		}
		sheets = append(sheets, api.Sheet{Name: sheet, Rows: rows})
	}
	if len(sheets) == 0 {
		return nil, api.Errorf(api.BadInput, "%s is a zip archive and no xlsx workbook: unpack it, or save it as xlsx or CSV", name)
	}
	return sheets, nil
}

// checkUnzipped bounds the XML tags as well as the bytes, since excelize streams only the sheets,
// and turns a few bytes of any other part into hundreds.
func checkUnzipped(content []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return api.Errorf(api.BadInput, "the workbook or zip archive is cut short or damaged (%v)", err)
	}
	size, sheets, styles, others := uint64(0), tagBudget(5*maxWorkbookCells), tagBudget(500_000), tagBudget(maxWorkbookCells)
	for _, file := range archive.File {
		if size += min(file.UncompressedSize64, maxUnzippedBytes+1); size > maxUnzippedBytes {
			return errLargeWorkbook
		}
		budget := &others
		switch name := strings.ToLower(file.Name); {
		case strings.Contains(name, "styles"):
			budget = &styles
		case strings.Contains(name, "worksheets"):
			budget = &sheets
		}
		part, err := file.Open()
		if err == nil {
			_, err = io.Copy(budget, part)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

var errLargeWorkbook = api.Errorf(api.TooLarge, "a workbook may have %d million cells and %d MB unzipped at most: save it as CSV",
	maxWorkbookCells/1_000_000, maxUnzippedBytes>>20)

// tagBudget is a writer that fails once it has been given so many XML tags.
type tagBudget int

func (b *tagBudget) Write(xml []byte) (int, error) {
	if *b -= tagBudget(bytes.Count(xml, []byte("<"))); *b < 0 {
		return 0, errLargeWorkbook
	}
	return len(xml), nil
}

// sheetReader counts cells and bytes over all sheets, since many cells can share one long string.
type sheetReader struct {
	book         *excelize.File
	cells, bytes int
}

// read takes a number as it is stored, not as it is rounded for display, but a date as it is
// shown: stored, it would pass for an Entrez id.
func (r *sheetReader) read(sheet string) ([][]string, error) {
	stored, err := r.book.Rows(sheet)
	if err != nil {
		return nil, err
	}
	defer stored.Close()
	shown, err := r.book.Rows(sheet)
	if err != nil {
		return nil, err
	}
	defer shown.Close()
	var rows [][]string
	for stored.Next() && shown.Next() {
		cells, storedErr := stored.Columns(excelize.Options{RawCellValue: true})
		texts, shownErr := shown.Columns()
		if err := cmp.Or(storedErr, shownErr); err != nil {
			return nil, err
		}
		for i, text := range texts[:min(len(texts), len(cells))] {
			if r.bytes += len(text); text != cells[i] && names.IsDate(text) {
				cells[i] = text
			}
		}
		if r.cells += 1 + len(cells); r.cells > maxWorkbookCells || r.bytes > maxUnzippedBytes {
			return nil, errLargeWorkbook
		}
		rows = append(rows, cells)
	}
	return rows, cmp.Or(stored.Error(), shown.Error())
}

package sources

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const humanTaxon = "9606"

// rows calls visit with the cells of each line that is no comment. The cells are reused.
func (f File) rows(leastColumns int, visit func(cells []string) error) error {
	var cells []string
	return f.lines(func(line string) error {
		if line[0] == '#' || line[0] == '!' {
			return nil
		}
		cells = slices.AppendSeq(cells[:0], strings.SplitSeq(line, "\t"))
		if err := requireColumns(cells, leastColumns); err != nil {
			return err
		}
		return visit(cells)
	})
}

func requireColumns(cells []string, least int) error {
	if len(cells) < least {
		return fmt.Errorf("expected %d tab-separated columns, found %d", least, len(cells))
	}
	return nil
}

// record is a row of a file with a header. A column that the file lacks reads as empty.
type record struct {
	cells   []string
	columns map[string]int
}

func (r record) get(column string) string {
	if at, found := r.columns[column]; found && at < len(r.cells) {
		return strings.TrimSpace(r.cells[at])
	}
	return ""
}

// records reads a table whose first row names its columns, in any order and letter case.
func (f File) records(required []string, visit func(record) error) error {
	var columns map[string]int
	width := 0
	return f.rows(1, func(cells []string) error {
		if columns != nil {
			if err := requireColumns(cells, width); err != nil {
				return err
			}
			return visit(record{cells, columns})
		}
		columns = map[string]int{}
		for i, cell := range cells {
			columns[strings.ToLower(strings.TrimSpace(cell))] = i
		}
		for _, name := range required {
			at, found := columns[name]
			if !found {
				return fmt.Errorf("the header has no %q column", name)
			}
			width = max(width, at+1)
		}
		return nil
	})
}

// number parses a whole number from least up.
func number(text, what string, least int) (int, error) {
	value, err := strconv.ParseInt(text, 10, 32)
	if err != nil || int(value) < least {
		return 0, notA(text, what)
	}
	return int(value), nil
}

func entrezID(text string) (int, error) {
	return number(strings.TrimPrefix(text, "NCBIGene:"), "an Entrez gene id", 1)
}

// isHuman checks an NCBI file's first column.
func isHuman(taxon string) (bool, error) {
	_, err := number(taxon, "a taxon id", 1)
	return taxon == humanTaxon, err
}

func checkTermID(text, prefix string) error {
	if digits, found := strings.CutPrefix(text, prefix+":"); !found || digits == "" || strings.Trim(digits, "0123456789") != "" {
		return notA(text, "a term id like "+prefix+":0000001")
	}
	return nil
}

func notA(text, what string) error { return fmt.Errorf("%.60q is not %s", text, what) }

// given turns NCBI's and HPO's mark for a missing value into an empty string.
func given(cell string) string {
	if cell == "-" {
		return ""
	}
	return cell
}

// list splits a cell, without blank or missing entries.
func list(cell, separator string) []string {
	var entries []string
	for entry := range strings.SplitSeq(cell, separator) {
		if entry = given(strings.TrimSpace(entry)); entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}

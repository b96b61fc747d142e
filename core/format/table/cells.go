package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"phenoweave/core/format/wording"
)

// Key is equal for "Gene Symbol", "gene_symbol" and "#GeneSymbol".
func Key(cell string) string {
	if len(cell) > MaxNameBytes {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, cell)
}

// IsBlank knows the ways that tools mark a missing value. NA is also an alias of XK.
func IsBlank(cell string) bool {
	if len(cell) > len("#value!") {
		return false
	}
	switch strings.ToLower(cell) {
	case "", ".", "-", "--", "---", "?", "na", "n/a", "<na>", "nan", "null", "none", `\n`:
		return true
	}
	return slices.Contains(spreadsheetErrors, cell)
}

const digits = "0123456789"

// IsInteger reports a cell of digits alone.
func IsInteger(cell string) bool { return cell != "" && strings.TrimLeft(cell, digits) == "" }

// IsNumeric also accepts a decimal comma, a percentage and the "1." or "1)" of a numbered list.
func IsNumeric(cell string) bool {
	if cell == "" || !strings.ContainsAny(cell[:1], digits+"+-.") {
		return false
	}
	_, err := strconv.ParseFloat(strings.Replace(strings.TrimRight(cell, ")% "), ",", ".", 1), 64)
	return err == nil
}

// spreadsheetErrors stand in a cell whose formula failed.
var spreadsheetErrors = []string{"#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!"}

// IsComment spares #154700, which is an OMIM number, and a spreadsheet's #N/A. Excel's sep= line
// and Markdown's code fence count as comments.
func IsComment(text string) bool {
	text = strings.TrimLeft(text, " \"")
	startsWith := func(start string) bool { return strings.HasPrefix(text, start) }
	if !startsWith("#") {
		return startsWith("sep=") || startsWith("```")
	}
	isOMIM := len(text) >= len("#154700") && IsInteger(text[1:len("#154700")])
	return !isOMIM && !slices.ContainsFunc(spreadsheetErrors, startsWith)
}

// SplitList parts a cell that lists ids or symbols, and leaves out marks for a missing value.
func SplitList(cell string) []string {
	var entries []string
	parts := func(r rune) bool { return strings.ContainsRune(",;|[] \t\n", r) }
	for entry := range strings.FieldsFuncSeq(wording.Clean(cell), parts) {
		if entry = wording.Clean(entry); !IsBlank(entry) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// HasThousandsMarks reports a cell such as 2,200, which may be one number or two.
func HasThousandsMarks(cell string) bool {
	first := len(cell) % 4
	if len(cell) < len("1,000") || !IsInteger(cell[:first]) || cell[0] == '0' {
		return false
	}
	for rest := cell[first:]; rest != ""; rest = rest[4:] {
		if !strings.ContainsAny(rest[:1], ",. ") || !IsInteger(rest[1:4]) {
			return false
		}
	}
	return true
}

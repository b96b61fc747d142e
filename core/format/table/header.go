package table

import (
	"slices"
	"strings"
	"unicode"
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

// FindHeader returns the place of the fullest early row that has a cell for which announces is
// true, or -1. The fullest, because a title may have such a cell too.
func FindHeader(rows []Row, announces func(cell string) bool) int {
	const deepest = 50
	header := -1
	for i, r := range rows {
		if !IsComment(r.Text) && header >= 0 && i > header+deepest {
			break
		}
		if slices.ContainsFunc(r.Cells, announces) && (header < 0 || r.Filled() > rows[header].Filled()) {
			header = i
		}
	}
	return header
}

// IsRepeatOf reports a header that came again, as in files that were joined.
func (r Row) IsRepeatOf(header Row) bool {
	return len(header.Cells) > 0 && slices.EqualFunc(r.Cells[:r.Width()], header.Cells[:header.Width()], strings.EqualFold)
}

// AlignHeader gives a heading to the row names that R writes without one.
func AlignHeader(header Row, body []Row) Row {
	if cells, times := Commonest(body, func(r Row) int { return len(r.Cells) }); cells == len(header.Cells)+1 && times == len(body) &&
		slices.ContainsFunc(body, func(r Row) bool { return r.Width() == cells }) {
		header.Cells = slices.Concat([]string{""}, header.Cells)
	}
	return header
}

// Below returns the rows after the header, without comments and repeats of it.
func Below(rows []Row, header int) []Row {
	body := WithoutComments(rows[header+1:])
	if header < 0 {
		return body
	}
	return slices.DeleteFunc(body, func(r Row) bool { return r.IsRepeatOf(rows[header]) })
}

// These go with the readers that still find their own layout.
var (
	findSeparator   = FindSeparator
	headRows        = HeadRows
	withoutComments = WithoutComments
	commonest       = Commonest
)

const mostTitles = MostTitles

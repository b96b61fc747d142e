package intake

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/phenotype/extract/scope"
)

// A filter is a column by which a table's author may have meant some rows to be left out.
type filter struct {
	*column
	// answer is the one that leaves a row out: no under "Include", and yes under "Exclude".
	answer api.SignStatus
	// isFDR marks adjusted p values. They leave nothing out, since the table may be a background.
	isFDR bool
	// rows counts those that it left out, or that are not significant.
	rows int
}

type filters []*filter

// These match a table.Key. "Included in OMIM" is about something else than the list.
var (
	keepHeading   = regexp.MustCompile(`^(included?|keep)(yn|yesno)?$`)
	dropHeading   = regexp.MustCompile(`^(excluded?|removed?|ruledout)(yn|yesno)?$`)
	filterHeading = regexp.MustCompile(`status|result|rating|include|keep`)
	fdrHeading    = regexp.MustCompile(`^(padj|padjust|adjpval(ue)?|pvaladj|fdr|qval(ue)?)$`)
)

func (t *tableReader) findFilters() (found filters) {
	for _, c := range t.columns {
		switch key := table.Key(c.heading); {
		case c == t.chosen:
		case keepHeading.MatchString(key):
			found = append(found, &filter{column: c, answer: api.SignAbsent})
		case dropHeading.MatchString(key):
			found = append(found, &filter{column: c, answer: api.SignPresent})
		case fdrHeading.MatchString(key), filterHeading.MatchString(key):
			found = append(found, &filter{column: c, isFDR: fdrHeading.MatchString(key)})
		}
	}
	return found
}

func (all filters) leaveOut(r table.Row) (isLeftOut bool) {
	for _, f := range all {
		if f.rejects(r.Cell(f.at)) {
			f.rows, isLeftOut = f.rows+1, isLeftOut || !f.isFDR
		}
	}
	return isLeftOut
}

func (f *filter) rejects(cell string) bool {
	switch key := table.Key(cell); {
	case f.isFDR:
		value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
		return err != nil || value > 0.05
	case dropHeading.MatchString(key), key == "x" && f.answer == api.SignPresent:
		return true
	case f.answer == "" || table.IsBlank(cell):
		return false
	}
	answer, _ := scope.Label(cell)
	return answer == f.answer
}

func (all filters) notes() (notes []string) {
	for _, f := range all {
		if f.isFDR && f.rows > 0 {
			notes = append(notes, fmt.Sprintf("Read every row, though in %s the column %s is above 0.05 or empty. "+
				"If you mean the significant genes, filter the table first.",
				wording.Count(f.rows, "row"), wording.Quote(f.label)))
		} else if !f.isFDR && f.rows == 0 && f.distinct > 1 {
			notes = append(notes, "Read every row, whatever the column "+wording.Quote(f.label)+" says.")
		}
	}
	return notes
}

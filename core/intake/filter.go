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

// These match a table.Key. "Included in OMIM" is about something else than the list.
var (
	keepHeading   = regexp.MustCompile(`^(included?|keep)(yn|yesno)?$`)
	dropHeading   = regexp.MustCompile(`^(excluded?|removed?|ruledout)(yn|yesno)?$`)
	fdrHeading    = regexp.MustCompile(`^(padj|padjust|adjpval(ue)?|pvaladj|fdr|qval(ue)?)$`)
	filterHeading = regexp.MustCompile(`status|result|rating|include|keep|` + dropHeading.String() + "|" + fdrHeading.String())
)

// A filter is a column by which a table's author may have meant some rows to be left out.
type filter struct {
	*column
	// isFDR marks adjusted p values. They leave nothing out, since the table may be a background.
	isKeep, isDrop, isFDR bool
	// rejected counts the rows that it left out, or that are not significant.
	rejected int
}

func (t *tableReader) findFilters() (found []*filter) {
	for _, c := range t.columns {
		if key := table.Key(c.heading); c != t.chosen && filterHeading.MatchString(key) {
			isKeep, isDrop, isFDR := keepHeading.MatchString(key), dropHeading.MatchString(key), fdrHeading.MatchString(key)
			found = append(found, &filter{column: c, isKeep: isKeep, isDrop: isDrop, isFDR: isFDR})
		}
	}
	return found
}

func (f *filter) leavesOut(r table.Row) bool {
	cell := r.Cell(f.at)
	isRejected := dropHeading.MatchString(table.Key(cell)) || f.isDrop && strings.EqualFold(cell, "x")
	if f.isFDR {
		value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
		isRejected = err != nil || value > 0.05
	} else if !isRejected && (f.isKeep || f.isDrop) && !table.IsBlank(cell) {
		answer, _ := scope.Label(cell)
		isRejected = f.isKeep && answer == api.SignAbsent || f.isDrop && answer == api.SignPresent
	}
	if isRejected {
		f.rejected++
	}
	return isRejected && !f.isFDR
}

func (t *tableReader) noteFilter(f *filter) {
	if f.isFDR && f.rejected > 0 {
		t.Notes = append(t.Notes, fmt.Sprintf("Read every row, though in %s the column %s is above 0.05 or empty. "+
			"If you mean the significant genes, filter the table first.",
			wording.Count(f.rejected, "row"), wording.Quote(f.label)))
	} else if !f.isFDR && f.rejected == 0 && f.distinct > 1 {
		t.Notes = append(t.Notes, "Read every row, whatever the column "+wording.Quote(f.label)+" says.")
	}
}

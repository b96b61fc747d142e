package scope_test

import (
	"strings"
	"testing"

	"phenoweave/core/phenotype/extract/scope"
)

// Each table is its columns, parted by bars: a heading and two cells. A space is wanted where they say nothing.
func TestColumnsAnswerForEachRow(t *testing.T) {
	for want, tables := range map[string][]string{
		"+-": {"observed,yes,no", "Present?,1,0", "is_present,TRUE,FALSE", ",+,-", "status,observed,not observed",
			"excluded,false,true", "Present (Y/N),Y,N",
			"Excluded (yes/no),no,yes", "Absent/present,present,absent", "Absent,0.0,1.0", "Yes,x,|No,,x",
			"Present,✓,|Absent,,✓", "Proband,+,-|Mother,-,+",
			"No,1,2|status,present,absent|photo,no,yes", "Patient A,yes,no", "II-2,+,-",
			"onset,Congenital onset,-|status,observed,excluded"},
		" -": {"negated,,x", "qualifier,,NOT", "comment,since birth,ruled out"},
		"+?": {"status,present,unknown", "status,yes,", "status,yes,nee", "status,yes,NA", "polarity,1,-1",
			"Proband,x,|Mother,,x", "Present,1,0|Absent,0,0"},
		" ?": {"suspected,,x", "resolved,no,yes", "Severity,mild,none", "Severity,2,0", "Frequency,3/5,0/5",
			"frequency,HP:0040281,HP:0040285",
			"comment,since birth,not seen so far in him", "note,unknown,not assessed", "label,Ataxie,keine Anfälle"},
		"??": {"Befund,ja,nee", "Nieobecne,no,yes", "Vorhanden,vorhanden,fehlt"},
		"?^": {"Mother,no,yes"},
		"-?": {"Group,Absent,"},
		"  ": {"System,Skeletal,Neuro|Onset,unknown,infancy|Age,0,1", "Severity,1,2",
			"No. occurrences,1,1|entered by,Smith,Jones", "start,0,20", "family_id,1,1"},
	} {
		for _, table := range tables {
			var columns []scope.Column
			for column := range strings.SplitSeq(table, "|") {
				cells := strings.Split(column, ",")
				columns = append(columns, scope.NewColumn(cells[0], cells[1:]))
			}
			if got := marks[scope.Row(columns, 0)] + marks[scope.Row(columns, 1)]; got != want {
				t.Errorf("%q gives %q, want %q", table, got, want)
			}
		}
	}
}

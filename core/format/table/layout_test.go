package table_test

import (
	"strings"
	"testing"

	"phenoweave/core/format/lines"
	"phenoweave/core/format/table"
)

func find(t *testing.T, file string) (*table.Layout, *lines.Reader) {
	t.Helper()
	text, err := lines.Open(t.Context(), "t", strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return table.Find(text.Head(), table.Vocabulary{IsHeading: func(cell string) bool { return table.Key(cell) == "gene" }}), text
}

func TestLayoutPartsTitlesHeaderAndRows(t *testing.T) {
	for file, want := range map[string]string{
		"gene,p\nA,1\nB,2":                          "gene|p: A|1 B|2",
		"Table 1\n\n#Gene\tp\nA\t1\n# note\nB\t2":   "#Gene|p: A|1 B|2",
		"Gene, by score\ngene\tp\nA\t1\ngene\tp\nB": "gene|p: A|1 B",
		"gene\tnote\nA\nB\nC":                       "gene|note: A B C",
		"# gene p\nA 1\nB 2":                        "gene|p: A|1 B|2",
		"gene,p\n1,A,1\n2,B,2":                      "column 1|gene|p: 1|A|1 2|B|2",
		"x;x\nA;0,5\nB;1":                           "x|column 2: A|0,5 B|1",
		"Hits of one gene\nA 1\nB 2":                "column 1|column 2: A|1 B|2",
		"A,gene\nB,gene\nC,gene":                    "column 1|column 2: A|gene B|gene C|gene",
	} {
		l, text := find(t, file)
		got := strings.Join(l.Labels(), "|") + ":"
		for r := range l.Rows(text) {
			got += " " + strings.Join(r.Cells, "|")
		}
		if got != want {
			t.Errorf("%q is read as %q, want %q", file, got, want)
		}
	}
}

func TestColumnIsChosenByLabelOrNumber(t *testing.T) {
	l, _ := find(t, "gene,P value,1\nA,1,2")
	for choice, want := range map[string]int{"GENE": 0, "p_value": 1, "2": 1, "1": 2, "column 1": 0, "4": -1, "0": -1, "q": -1} {
		if got := l.Chosen(choice); got != want {
			t.Errorf("%q is column %d, want %d", choice, got, want)
		}
	}
}

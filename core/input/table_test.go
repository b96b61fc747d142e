package input_test

import (
	"fmt"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/input"
)

func TestTablesWithTheSameRows(t *testing.T) {
	for _, file := range append(savedForms("id\thpo\np1\tHP:1,HP:2\np2\t\n"),
		"Patients, 2024\n\nHPO;note;ID\nHP:1,HP:2;x;p1\n;;\n;y;p2",
		"#id,hpo\n# a remark\np1,\"HP:1,HP:2\"\np2",
		"\"id\",\"hpo\"\n\"1\",\"p1\",\"HP:1,HP:2\"\n\"2\",\"p2\",\"\"",
	) {
		table, err := input.ReadTable("t", strings.NewReader(file), "id", "hpo", "genes")
		if err != nil {
			t.Fatalf("%q: %v", file, err)
		}
		got := ""
		for _, row := range table.Rows {
			got += fmt.Sprintf("%s=%s%s;", row.Get("id"), input.SplitList(row.Get("hpo")), row.Get("genes"))
		}
		if got != "p1=[HP:1 HP:2];p2=[];" || table.Has("genes") {
			t.Errorf("%q has the rows %s", file, got)
		}
	}
}

func TestUnclearTableNamesTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"a,b\n1,2":             "no header row with any of the columns id, hpo",
		"id,hpo,HPO\np1,a,b":   `line 1: two columns are named "HPO"`,
		"id,hpo\np1,HP:1,HP:2": "line 2: the row has 3 cells and the header 2",
	} {
		_, err := input.ReadTable("t", strings.NewReader(file), "id", "hpo")
		checkError(t, err, api.BadInput, want)
	}
}

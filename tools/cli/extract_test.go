package cli

import (
	"strings"
	"testing"
)

func TestExtractSuggestsOnlyWhenAsked(t *testing.T) {
	letter := saved(t, "letter.txt", "Zoë has ataxia and long arms.")
	const row = "19\t28\tHP:0012771\tIncreased arm span\tsuggested\tlong arms\n"
	if out, _ := succeed(t, "extract", letter, "--format", "tsv", "--suggest"); !strings.Contains(out, row) {
		t.Errorf("got %q, want the row %q", out, row)
	}
	if out, _ := succeed(t, "extract", letter, "--format", "tsv"); strings.Contains(out, "suggested") {
		t.Errorf("got %q unasked", out)
	}
}

func TestExtractSaysThatATextIsNotEnglish(t *testing.T) {
	if _, notes := succeed(t, "extract", saved(t, "letter.txt", "Kein Nystagmus")); !strings.Contains(notes, "English") {
		t.Errorf("the notes are %q", notes)
	}
}

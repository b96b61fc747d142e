package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const sample = "package api\n" + `
type Kind string
const ( Gene Kind = "gene"; Term Kind = "term" )
const MaxRows = 5
type Base struct { Kind Kind 'json:"kind"' }
// Tree is a sample.
type Tree struct {
	Base
	Span     [2]int             'json:"span"'
	Weights  map[string]float64 'json:"weights,omitempty"'
	Children []Tree             'json:"children"'
	Hidden   int                'json:"-"'
}`

func TestTypesFollowTheJSON(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "api.go"), []byte(strings.ReplaceAll(sample, "'", "`")), 0o600); err != nil {
		t.Fatal(err)
	}
	p, err := readPackage(dir)
	if err != nil {
		t.Fatal(err)
	}
	written := p.types() + operations()
	for _, want := range []string{
		"export const MaxRows = 5;",
		`export type Kind = "gene" | "term";`,
		"/** Tree is a sample. */\nexport interface Tree extends Base {\n  span: [number, number];\n  weights?: Record<string, number>;\n  children: Tree[];\n}",
		"  rank: { args: RankRequest; result: Ranking };",
	} {
		if !strings.Contains(written, want) {
			t.Errorf("lacks %q in\n%s", want, written)
		}
	}
}

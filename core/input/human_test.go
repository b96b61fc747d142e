package input_test

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/klauspost/compress/gzip"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/input"
	"phenoweave/core/names"
)

var humanIndex = sync.OnceValue(func() *names.Index {
	var c *catalog.Catalog
	b, err := bundle.Open(context.Background(), bundle.FromFS(human.Files()))
	if err == nil {
		c, err = b.Catalog(context.Background())
	}
	if err != nil {
		panic(err)
	}
	return names.New(c)
})

func read(t *testing.T, request api.ReadRequest, file string) (api.Reading, error) {
	t.Helper()
	return input.Read(t.Context(), humanIndex(), request, strings.NewReader(file))
}

func mustRead(t *testing.T, request api.ReadRequest, file string) api.Reading {
	t.Helper()
	reading, err := read(t, request, file)
	if err != nil {
		t.Errorf("%.200q: %v", file, err)
	}
	return reading
}

// contents writes a reading's lists as "FBN1|TP53 terms=HP:0001250", with the genes first.
func contents(r api.Reading) string {
	text := strings.Join(r.Genes, "|")
	for i, list := range [][]string{r.Terms, r.Excluded, r.Diseases, r.Regions} {
		if len(list) > 0 {
			text += fmt.Sprintf(" %s=%s", []string{"terms", "excluded", "diseases", "regions"}[i], strings.Join(list, "|"))
		}
	}
	return strings.TrimSpace(text)
}

func checkContents(t *testing.T, request api.ReadRequest, wantByFile map[string]string) {
	t.Helper()
	for file, want := range wantByFile {
		if got := contents(mustRead(t, request, file)); got != want {
			t.Errorf("%.200q holds %q, want %q", file, got, want)
		}
	}
}

func checkNote(t *testing.T, notes []string, want string) {
	t.Helper()
	if !slices.ContainsFunc(notes, func(note string) bool { return strings.Contains(note, want) }) {
		t.Errorf("the notes are %q, want one with %q", notes, want)
	}
}

func checkError(t *testing.T, err error, code api.Code, want string) {
	t.Helper()
	if err == nil || api.AsError(err).Code != code || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a %s error with %q", err, code, want)
	}
}

func checkRefusals(t *testing.T, request api.ReadRequest, code api.Code, wantByFile map[string]string) {
	t.Helper()
	for file, want := range wantByFile {
		_, err := read(t, request, file)
		checkError(t, err, code, want)
	}
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	// A bytes.Buffer does not fail.
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return packed.String()
}

// savedForms lists ways that editors and spreadsheets save the same text.
func savedForms(text string) []string {
	inUTF16 := "\xff\xfe"
	for _, r := range text {
		inUTF16 += string([]byte{byte(r), byte(r >> 8)})
	}
	return []string{
		text, "\ufeff" + text, inUTF16, gzipped(text), strings.TrimSuffix(text, "\n"),
		strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"), "\n" + strings.ReplaceAll(text, "\n", "\n\n"),
	}
}

package intake_test

import (
	"context"
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/intake"
	"phenoweave/core/internal/saved"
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

// reader keeps names as they were given, so that a test shows what was taken for one.
func reader() intake.Reader { return intake.Reader{Names: humanIndex(), AsGiven: true} }

var (
	anyKind      = api.ReadRequest{}
	asTerms      = api.ReadRequest{Field: api.TermsField}
	asGenes      = api.ReadRequest{Field: api.GenesField}
	asCandidates = api.ReadRequest{Field: api.CandidatesField, Assembly: "GRCh38"}
	asRegions    = api.ReadRequest{Field: api.RegionsField, Assembly: "GRCh38"}
	opened       = api.ReadRequest{Field: api.OpenField}
)

func sample(t *testing.T, name string) string {
	t.Helper()
	content, err := samples.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

//go:embed testdata
var samples embed.FS

func read(t *testing.T, request api.ReadRequest, file string) (api.Reading, error) {
	t.Helper()
	return reader().Read(t.Context(), request, strings.NewReader(file))
}

func mustRead(t *testing.T, request api.ReadRequest, file string) api.Reading {
	t.Helper()
	reading, err := read(t, request, file)
	if err != nil {
		t.Errorf("%.200q: %v", file, err)
	}
	return reading
}

// contents writes a reading's lists as "FBN1|TP53 terms=HP:0001250", with the genes or candidates first.
func contents(r api.Reading) string {
	var unread []string
	for _, entry := range r.Unread {
		unread = append(unread, entry.Text)
	}
	text := strings.Join(slices.Concat(r.Genes, r.Candidates), "|")
	for i, list := range [][]string{r.Terms, r.Excluded, r.Diseases, r.Regions, unread} {
		if len(list) > 0 {
			text += fmt.Sprintf(" %s=%s", []string{"terms", "excluded", "diseases", "regions", "unread"}[i], strings.Join(list, "|"))
		}
	}
	return strings.TrimSpace(text)
}

// checkAll wants the same contents of each file, under each request.
func checkAll(t *testing.T, requests []api.ReadRequest, want string, files ...string) {
	t.Helper()
	for _, request := range requests {
		for _, file := range files {
			checkContents(t, request, map[string]string{file: want})
		}
	}
}

func checkContents(t *testing.T, request api.ReadRequest, wantByFile map[string]string) {
	t.Helper()
	for file, want := range wantByFile {
		if got := contents(mustRead(t, request, file)); got != want {
			t.Errorf("%.200q as %q holds %q, want %q", file, request.Field, got, want)
		}
	}
}

// checkReadOrLeft is for forms that the docs do not show. Each gives the contents that are wanted, or only some of them with
// the rest shown as unread, or a question or a refusal. It never gives anything else.
func checkReadOrLeft(t *testing.T, request api.ReadRequest, wantByFile map[string]string) {
	t.Helper()
	for file, want := range wantByFile {
		got, err := read(t, request, file)
		if err != nil {
			if code := api.AsError(err).Code; code != api.BadInput && code != api.NeedsColumn {
				t.Errorf("%q: %v", file, err)
			}
			continue
		}
		isShown := len(got.Unread)+len(got.Notes) > 0
		got.Unread = nil
		if used := contents(got); used != want && (!isShown || !isAmong(used, want)) {
			t.Errorf("%q holds %q, want %q or a part of it", file, used, want)
		}
	}
}

// isAmong compares two results of contents, name by name in each list.
func isAmong(part, whole string) bool {
	wanted := byList(whole)
	return !slices.ContainsFunc(byList(part), func(name string) bool { return !slices.Contains(wanted, name) })
}

func byList(contents string) (all []string) {
	list := ""
	for _, word := range strings.FieldsFunc(contents, func(r rune) bool { return r == ' ' || r == '|' }) {
		if name, rest, found := strings.Cut(word, "="); found {
			list, word = name, rest
		}
		all = append(all, list+"="+word)
	}
	return all
}

func checkRefusals(t *testing.T, request api.ReadRequest, code api.Code, wantByFile map[string]string) {
	t.Helper()
	for file, want := range wantByFile {
		_, err := read(t, request, file)
		saved.CheckError(t, err, code, want)
	}
}

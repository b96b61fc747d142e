package names_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/api"
	"phenoweave/core/names"
)

var loadIndex = sync.OnceValues(func() (*names.Index, error) {
	b, err := bundle.Open(context.Background(), bundle.FromFS(human.Files()))
	if err != nil {
		return nil, err
	}
	c, err := b.Catalog(context.Background())
	return names.New(c), err
})

func humanIndex(t testing.TB) *names.Index {
	t.Helper()
	x, err := loadIndex()
	if err != nil {
		t.Fatal(err)
	}
	return x
}

// A meaning is what some spellings should resolve to.
type meaning struct {
	spellings []string
	status    api.Status
	// ids is the one that was found, or the choices in alphabetical order.
	ids string
	// note is part of the note, or "" when there must be none.
	note string
}

func checkMeanings(t *testing.T, resolve func(string) (int32, api.Resolution), meanings []meaning) {
	t.Helper()
	for _, want := range meanings {
		for _, text := range want.spellings {
			_, got := resolve(text)
			var ids []string
			if got.ID != "" {
				ids = append(ids, got.ID)
			}
			for _, choice := range got.Choices {
				ids = append(ids, choice.ID)
			}
			slices.Sort(ids)
			if got.Status != want.status || strings.Join(ids, " ") != want.ids || !strings.Contains(got.Note, want.note) || want.note == "" && got.Note != "" {
				t.Errorf("%q is %+v, want %s %q with the note %q", text, got, want.status, want.ids, want.note)
			}
		}
	}
}

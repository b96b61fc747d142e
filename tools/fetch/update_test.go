package fetch

import (
	"bytes"
	"context"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/sparse"
	"phenoweave/tools/build"
	"phenoweave/tools/sources"
)

func TestAnUpdateReplacesTheBundleUnlessItHasShrunk(t *testing.T) {
	standard, earlier := t.TempDir(), earlierSources(t)
	if err := os.Remove(filepath.Join(earlier, sources.RefGeneFile)); err != nil {
		t.Fatal(err)
	}
	contents, _, err := build.Build(t.Context(), build.Options{Sources: earlier})
	if err == nil {
		err = build.Write(standard, contents)
	}
	if err != nil {
		t.Fatal(err)
	}
	// The second download of the descriptions ends at a line's end, so that it reads without fault.
	fetcher, _ := localFetcher(t, sources.PhenotypesFile, func(w http.ResponseWriter, _ *http.Request, attempt int, body []byte) bool {
		if attempt == 2 {
			_, _ = w.Write(bytes.Join(bytes.SplitAfter(body, []byte("\n"))[:6], nil))
		}
		return attempt == 2
	})
	alignments := 0
	update := Update{Fetcher: fetcher, Sources: t.TempDir(), Out: filepath.Join(t.TempDir(), "current"), Standard: os.DirFS(standard), Log: t.Log}
	update.Align = func(_ context.Context, dir string) error {
		alignments++
		return os.WriteFile(filepath.Join(dir, sources.HitsFile), published(t, Download{Name: sources.HitsFile}), 0o644)
	}
	if err := update.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	first := filesIn(t, update.Out)
	if !strings.Contains(first[bundle.ManifestFile], "2000-01-03") {
		t.Errorf("the bundle lacks the server's date: %s", first[bundle.ManifestFile])
	}
	if err := update.Run(t.Context()); err == nil || !strings.Contains(err.Error(), "Signs of diseases") {
		t.Errorf("got %v", err)
	}
	if !maps.Equal(first, filesIn(t, update.Out)) {
		t.Error("a refused bundle was written")
	}
	if err := update.Run(t.Context()); err != nil || alignments != 1 {
		t.Errorf("got %v, after %d alignments of the same proteins", err, alignments)
	}
}

func TestABundleOfTheSameSizeThatRanksWorseIsALoss(t *testing.T) {
	source, err := bundle.Open(t.Context(), bundle.FromFS(human.Files()))
	if err != nil {
		t.Fatal(err)
	}
	last, err := bundle.ReadAll(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	shifted, edges := *last, last.GeneNetwork.Edges()
	size := last.GeneNetwork.Size()
	for i, edge := range edges {
		edges[i].A, edges[i].B = uint16((int(edge.A)+size/2)%size), uint16((int(edge.B)+size/2)%size)
	}
	shifted.GeneNetwork = sparse.FromEdges(size, edges)
	measures, err := compare(t.Context(), last, &shifted, 60)
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range measures {
		if m.isLoss() != strings.HasPrefix(m.name, "Hidden links") {
			t.Errorf("%v: a loss is %v", m, m.isLoss())
		}
	}
}

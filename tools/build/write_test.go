package build

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"phenoweave/bundle"
	"phenoweave/core/dataset"
)

func filesIn(dir string) map[string][]byte {
	files := map[string][]byte{}
	for _, file := range must(os.ReadDir(dir)) {
		files[file.Name()], _ = os.ReadFile(filepath.Join(dir, file.Name()))
	}
	return files
}

func written(t *testing.T, dir string, options Options) *dataset.Contents {
	t.Helper()
	contents, _ := built(t, options)
	if err := Write(dir, contents); err != nil {
		t.Fatal(err)
	}
	return contents
}

func TestWriteReplacesOnlyTheEarlierBundle(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	written(t, dir, Options{Sources: tinySources})
	put(t, dir, "0123456789abcdef.zst", "the user's")
	want := must(bundle.Encode(written(t, dir, Options{Sources: tinySources, Without: []string{"bp"}})))
	want["0123456789abcdef.zst"] = []byte("the user's")
	if !maps.EqualFunc(filesIn(dir), want, bytes.Equal) {
		t.Error("the folder should hold the new bundle and the user's file, and no more")
	}
}

func TestFailedWriteLeavesTheEarlierBundleWhole(t *testing.T) {
	dir := t.TempDir()
	written(t, dir, Options{Sources: tinySources})
	before := filesIn(dir)
	next, _ := built(t, Options{Sources: tinySources, Without: []string{"bp"}})
	// A folder in the place of each new part makes writing it fail.
	for name := range must(bundle.Encode(next)) {
		if before[name] == nil {
			if err := os.Mkdir(filepath.Join(dir, name), 0o755); err != nil {
				t.Fatal(err)
			}
		}
	}
	if Write(dir, next) == nil {
		t.Fatal("the write should have failed")
	}
	after := filesIn(dir)
	for name, data := range before {
		if !bytes.Equal(after[name], data) {
			t.Errorf("%s changed", name)
		}
	}
}

func TestAnotherProgramsManifestIsKept(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, bundle.ManifestFile, `{"name": "my web app"}`)
	contents, _ := built(t, Options{Sources: tinySources})
	requireError(t, Write(dir, contents), "not a bundle's manifest")
	requireEqual(t, filesIn(dir), map[string][]byte{bundle.ManifestFile: []byte(`{"name": "my web app"}`)})
}

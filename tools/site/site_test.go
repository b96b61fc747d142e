package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/api"
)

func fakeAssets(hash string) fstest.MapFS {
	assets := fstest.MapFS{}
	for _, name := range []string{
		"app/engine-light-" + hash + ".bin", "app/engine-whole-" + hash + ".bin",
		"app/main-" + hash + ".js", "app/main-" + hash + ".css", "boot.js",
		"element.js", workerFile, "single.js", "single.css", "small.js", "small.css", licenceFile, typesFile,
	} {
		assets[name] = &fstest.MapFile{Data: []byte("/* " + name + " */")}
	}
	return assets
}

func build(t *testing.T, hash string) Files {
	t.Helper()
	files, err := Build(t.Context(), fakeAssets(hash), human.Files())
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestTheSameInputsGiveTheSameSite(t *testing.T) {
	if !reflect.DeepEqual(build(t, "1"), build(t, "1")) {
		t.Fatal("two builds differ")
	}
}

func TestEveryEntryNamesItsRelease(t *testing.T) {
	earlier, later := build(t, "1"), build(t, "2")
	for _, name := range []string{pageFile, workerFile, elementFile} {
		if !bytes.Contains(later[name], later[releaseFile]) || bytes.Equal(earlier[name], later[name]) {
			t.Errorf("%s is not tied to its release", name)
		}
	}
}

func TestACommandWithoutAssetsSaysHowToBuildIt(t *testing.T) {
	if _, err := Build(t.Context(), fstest.MapFS{}, human.Files()); !errors.Is(err, errNoAssets) {
		t.Fatalf("got %v", err)
	}
}

func TestADamagedBundleIsNotPublished(t *testing.T) {
	data := fstest.MapFS{}
	for path, contents := range build(t, "1").matching(dataFolder + "*") {
		data[strings.TrimPrefix(path, dataFolder)] = &fstest.MapFile{Data: contents}
	}
	var manifest bundle.Manifest
	if err := json.Unmarshal(data[bundle.ManifestFile].Data, &manifest); err != nil {
		t.Fatal(err)
	}
	data[manifest.Parts[bundle.EvidencePart].File].Data[100] ^= 1
	if _, err := Build(t.Context(), fakeAssets("1"), data); err == nil || !strings.Contains(err.Error(), "evidence part") {
		t.Fatalf("got %v, want an error that names the part", err)
	}
}

func TestWritingReplacesAnEarlierSiteAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	own := Files{"CNAME": []byte("lab.example"), "data/own.tsv": []byte("mine")}
	for path, contents := range own {
		if err := WriteFile(filepath.Join(dir, path), contents); err != nil {
			t.Fatal(err)
		}
	}
	later := build(t, "2")
	if err := errors.Join(build(t, "1").Write(dir), later.Write(dir)); err != nil {
		t.Fatal(err)
	}
	maps.Copy(later, own)
	if written, _ := readAssets(os.DirFS(dir)); !reflect.DeepEqual(written, later) {
		t.Fatalf("the folder has %d files, want the later site and the user's: %d", len(written), len(later))
	}
}

func TestWritingKeepsSomeoneElsesPage(t *testing.T) {
	dir := t.TempDir()
	if err := WriteFile(filepath.Join(dir, pageFile), []byte("our lab")); err != nil {
		t.Fatal(err)
	}
	if err := build(t, "1").CheckFolder(dir); err == nil || !strings.Contains(err.Error(), pageFile) {
		t.Errorf("got %v, want an error that names the file", err)
	}
	page, _ := fs.ReadFile(os.DirFS(dir), pageFile)
	if entries, _ := os.ReadDir(dir); len(entries) != 1 || string(page) != "our lab" {
		t.Errorf("the folder was changed: %v", entries)
	}
}

func TestWritingKeepsAPageThatReplacedOurs(t *testing.T) {
	dir, files := t.TempDir(), build(t, "1")
	if err := errors.Join(files.Write(dir), WriteFile(filepath.Join(dir, pageFile), []byte("our lab"))); err != nil {
		t.Fatal(err)
	}
	if err := files.CheckFolder(dir); err == nil || !strings.Contains(err.Error(), pageFile) {
		t.Errorf("got %v, want an error that names the file", err)
	}
}

func TestNoPartOutlivesItsRelease(t *testing.T) {
	dir, private, public := t.TempDir(), build(t, "1"), build(t, "2")
	private["data/0123456789abcdef.zst"] = []byte("private")
	blocked := filepath.Join(dir, workerFile)
	if err := errors.Join(private.Write(dir), os.Remove(blocked), os.Mkdir(blocked, 0o777)); err != nil {
		t.Fatal(err)
	}
	if public.Write(dir) == nil {
		t.Fatal("the write did not fail")
	}
	if err := errors.Join(os.Remove(blocked), public.CheckFolder(dir), public.Write(dir)); err != nil {
		t.Fatal(err)
	}
	if written, _ := readAssets(os.DirFS(dir)); !reflect.DeepEqual(written, public) {
		t.Errorf("the folder has %d files, and the release %d", len(written), len(public))
	}
}

func TestOnlyOurOwnPageIsReplacedUnasked(t *testing.T) {
	ours, theirs := filepath.Join(t.TempDir(), "ours.html"), filepath.Join(t.TempDir(), "theirs.html")
	if err := errors.Join(CheckPage(ours), WriteFile(ours, build(t, "1")[pageFile]), CheckPage(ours), WriteFile(theirs, []byte("our lab"))); err != nil {
		t.Fatal(err)
	}
	if err := CheckPage(theirs); err == nil || !strings.Contains(err.Error(), "--force") {
		t.Errorf("got %v", err)
	}
}

func TestAFolderIsNoFileToWrite(t *testing.T) {
	if err := WriteFile(t.TempDir(), nil); err == nil || !strings.Contains(err.Error(), "name a file") {
		t.Errorf("got %v", err)
	}
}

func fromLetters(letters string) (data []byte) {
	const digits = "#$%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"
	var held, count int
	for i := 0; i < len(letters); i += 2 {
		held |= (strings.IndexByte(digits, letters[i]) + len(digits)*strings.IndexByte(digits, letters[i+1])) << count
		for count += 13; count >= 8; count -= 8 {
			data, held = append(data, byte(held)), held>>8
		}
	}
	return data
}

func TestTheSmallFileHoldsAWholeBundleWithoutLayers(t *testing.T) {
	page, err := Small(t.Context(), fakeAssets("1"), human.Files())
	if err != nil {
		t.Fatal(err)
	}
	files := map[string][]byte{}
	for line := range bytes.Lines(page) {
		if rest, isPart := bytes.CutPrefix(line, []byte(`<script type="text/plain" data-path="data/`)); isPart {
			tag, letters, _ := strings.Cut(strings.TrimSuffix(string(rest), "</script>\n"), `">`)
			name, size, _ := strings.Cut(tag, `" data-size="`)
			count, _ := strconv.Atoi(size)
			files[name] = fromLetters(letters)[:count]
		}
	}
	opened, err := bundle.Open(t.Context(), bundle.FromFiles(files))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := opened.GeneNetwork(t.Context()); err != nil {
		t.Error(err)
	}
	if _, err := opened.Layer(t.Context(), "bp"); err == nil || api.AsError(err).Code != api.NotIncluded {
		t.Errorf("a layer gave %v, want %s", err, api.NotIncluded)
	}
}

func TestThePolicyAllowsTheInlineScriptsAsWritten(t *testing.T) {
	assets := fakeAssets("1")
	assets["small.js"].Data = []byte(`const markup = "<!--<script>{{body}}";` + "\n")
	page, err := Small(t.Context(), assets, human.Files())
	if err != nil {
		t.Fatal(err)
	}
	scripts := regexp.MustCompile(`(?m)^<script>(.*)</script>$`).FindAllSubmatch(page, 2)
	for _, script := range scripts {
		if bytes.Contains(script[1], []byte("<!--")) || !bytes.Contains(page, []byte(hashSource(string(script[1])))) {
			t.Errorf("the browser would not run %s", script[1])
		}
	}
	if len(scripts) != 2 {
		t.Errorf("found %d inline scripts, want 2", len(scripts))
	}
}

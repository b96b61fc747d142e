package human

import (
	"io/fs"
	"slices"
	"testing"

	"phenoweave/bundle"
	"phenoweave/core/catalog"
)

func open(t testing.TB) *bundle.Bundle {
	t.Helper()
	b, err := bundle.Open(t.Context(), bundle.FromFS(Files()))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestBundleIsWholeAndCoversTheGenome(t *testing.T) {
	b := open(t)
	contents, err := bundle.ReadAll(t.Context(), b)
	if err != nil {
		t.Fatal(err)
	}
	info := contents.Info
	// 19,065 is the coverage of Tian et al. 2017.
	if info.Genes < 20_000 || info.Diseases < 12_000 || info.Links < 12_000 || info.Network.Genes < 19_065 || len(contents.Layers) != 6 {
		t.Errorf("too small: %+v", info)
	}
	for _, symbol := range []string{"MT-ND1", "MT-TL1", "RNU4-2", "C9orf72"} {
		if !slices.ContainsFunc(contents.Catalog.Genes, func(gene catalog.Gene) bool { return gene.Symbol == symbol }) {
			t.Errorf("%s is missing", symbol)
		}
	}
	for _, source := range info.Sources {
		if source.Release == "" || source.Licence == "" {
			t.Errorf("%s has no release or licence", source.Name)
		}
	}
	if files, _ := fs.ReadDir(Files(), "."); len(files) != len(b.Manifest().Parts)+1 {
		t.Errorf("%d files are embedded for %d parts", len(files), len(b.Manifest().Parts))
	}
}

// BenchmarkFirstParts decodes what the first ranking waits for.
func BenchmarkFirstParts(b *testing.B) {
	source := open(b)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := source.Catalog(b.Context()); err != nil {
			b.Fatal(err)
		}
		if _, err := source.GeneNetwork(b.Context()); err != nil {
			b.Fatal(err)
		}
		if _, err := source.DiseaseNetwork(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}

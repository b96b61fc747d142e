package cli

import (
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"phenoweave/bundle"
	"phenoweave/core/dataset"
	"phenoweave/core/fusion"
)

func contentsOf(t *testing.T, dir string) *dataset.Contents {
	t.Helper()
	source, err := openBundle(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	contents, err := bundle.ReadAll(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

func TestRefusionAtTheDefaultsGivesTheShippedNetwork(t *testing.T) {
	shipped := contentsOf(t, "")
	var inputs []fusion.Input
	for _, info := range shipped.Info.Layers {
		inputs = append(inputs, fusion.Input{Info: info, Layer: shipped.Layers[info.Name]})
	}
	fused, err := fusion.Fuse(t.Context(), fusion.Default(shipped.Info.Layers), inputs, shipped.Catalog.GeneKeys())
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(fused.Matrix, shipped.GeneNetwork) || !slices.Equal(fused.Support, shipped.Support) {
		t.Errorf("fused %+v, shipped %+v: run make bundle", fused.Info, shipped.Info.Network)
	}
}

func TestFuseWritesABundleWithItsSettings(t *testing.T) {
	const sources = "../sources/testdata/tiny"
	built, sparse, exact := filepath.Join(t.TempDir(), "built"), filepath.Join(t.TempDir(), "sparse"), filepath.Join(t.TempDir(), "exact")
	succeed(t, "build", "--sources", sources, "--out", built)
	fuse := []string{"fuse", "--bundle", built, "--layers", "BP=2, lit", "--direct", "0.25", "--k", "3", "--out"}
	succeed(t, append(fuse, sparse)...)
	succeed(t, append(fuse, exact, "--exact", "--sources", sources)...)
	got := contentsOf(t, sparse)
	if recipe := got.Info.Network.Fusion; !reflect.DeepEqual(recipe.Weights, map[string]float64{"bp": 2, "lit": 1}) || recipe.Direct != 0.25 || recipe.K != 3 {
		t.Errorf("the recipe is %+v", recipe)
	}
	if want := contentsOf(t, exact).GeneNetwork; !slices.Equal(got.GeneNetwork.Cols, want.Cols) {
		t.Errorf("sparse %+v, exact %+v", got.GeneNetwork, want)
	}
}

func TestFuseRefusesBadSettingsBeforeItWrites(t *testing.T) {
	for flag, want := range map[string]string{
		"--layers=bp=0,mf=0": "no layer is switched on", "--layers=kegg": `no layer "kegg"`, "--layers=bp=x": "not a number", "--k=30000": "K is 30000",
	} {
		checkFailure(t, want, "fuse", flag, "--out", filepath.Join(t.TempDir(), "bundle"))
	}
}

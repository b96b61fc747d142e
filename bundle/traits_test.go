package bundle

import (
	"reflect"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
)

func sampleWithTraits() *dataset.Contents {
	contents := sample()
	contents.Catalog.Genes[1].Traits = catalog.Traits{Residues: 34_350, Paralogues: 2, Surveys: 300}
	return contents
}

func TestTraitsRoundTripInAPartOfTheirOwn(t *testing.T) {
	with, without := encoded(t, sampleWithTraits()), encoded(t, sample())
	got, err := readFrom(FromFiles(with))
	if err != nil || !reflect.DeepEqual(got.Catalog, sampleWithTraits().Catalog) {
		t.Fatalf("read %+v (error %v)", got, err)
	}
	if len(with) != len(without)+1 || manifestOf(t, with).Parts[CatalogPart] != manifestOf(t, without).Parts[CatalogPart] {
		t.Error("traits changed more than their own part")
	}
}

func TestANegativeTraitIsRefused(t *testing.T) {
	contents := sampleWithTraits()
	contents.Catalog.Genes[0].Traits.Surveys = -4
	_, err := Encode(contents)
	requireError(t, err, api.Damaged, "traits part")
}

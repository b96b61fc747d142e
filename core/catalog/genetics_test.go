package catalog

import (
	"testing"

	"phenoweave/core/ontology"
)

func TestTheShareOfTruncatingAllelesFollowsTheEvidence(t *testing.T) {
	const usual = 0.4
	for _, c := range []struct {
		Mechanism
		least, most float64
	}{
		{Mechanism{}, usual, usual},
		{Mechanism{Altering: 1}, 0.15, usual},
		{Mechanism{Altering: 2, OtherAltering: 40}, 0.03, 0.08},
		{Mechanism{Truncating: 9, OtherAltering: 40}, 0.7, 0.8},
		{Mechanism{Altering: 15}, 0.01, 0.03},
		{Mechanism{Altering: 300, Truncating: 2}, 0.005, 0.02},
		{Mechanism{Altering: 300, Truncating: 2700}, 0.89, 0.9},
		{Mechanism{Altering: 3000, Truncating: 3000}, 0.49, 0.5},
		{Mechanism{Truncating: 9, Stated: AlteredFunction}, 0.01, 0.01},
		{Mechanism{Altering: 2, Stated: LossOfFunction}, 0.3, 0.5},
	} {
		if got := c.TruncatingShare(usual); !(c.least <= got && got <= c.most) {
			t.Errorf("%#v: got %v", c.Mechanism, got)
		}
	}
}

func TestImprintingGoesByGeneAndDisease(t *testing.T) {
	const ube3a, gnas, sdhd, other = 0, 1, 2, 3
	c := &Catalog{
		Genes: []Gene{{Symbol: "UBE3A"}, {Symbol: "GNAS"}, {Symbol: "SDHD"}, {Symbol: "FBN1"}},
		Terms: ontology.Ontology{{ID: autosomalRecessive}},
		Diseases: []Disease{
			{ID: "OMIM:103580"}, {ID: "OMIM:612463"}, {ID: "OMIM:619167", Inheritance: []int32{0}},
			{ID: "ORPHA:79443", Twins: []int32{0}}, {ID: "OMIM:1"},
		},
		Support: map[Link]LinkSupport{{1, other}: {Curation: &Curation{ActiveCopy: Father}}},
	}
	for link, want := range map[Link]Parent{
		{4, ube3a}: Mother, {-1, ube3a}: Mother, {0, gnas}: Mother, {1, gnas}: Father, {3, gnas}: Mother, {4, gnas}: EitherParent,
		{4, sdhd}: Father, {2, sdhd}: EitherParent, {4, other}: EitherParent, {1, other}: Father,
	} {
		if got := c.ActiveCopy(link); got != want {
			t.Errorf("%v: got %v, want %v", link, got, want)
		}
	}
}

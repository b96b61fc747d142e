package names_test

import (
	"testing"

	"phenoweave/core/api"
)

func TestTerm(t *testing.T) {
	checkMeanings(t, humanIndex(t).Term, []meaning{
		{[]string{"HP:0000256", "hp_0000256", "HP0000256", "HP:256", "0000256", "macrocephaly"}, api.Found, "HP:0000256", ""},
		{[]string{"HP:0005491"}, api.Found, "HP:0000256", "retired id"},
		{[]string{"Big head"}, api.Found, "HP:0000256", "was read as HP:0000256 (Macrocephaly)"},
		// HPO also lists this id under the broader HP:0012372.
		{[]string{"HP:0000489"}, api.Ambiguous, "HP:0100886 HP:0100887", "is obsolete"},
		{[]string{"HP:9999999"}, api.Unknown, "", "is not a phenotype term"},
	})
}

func TestNoIDResolvesToAnObsoleteTerm(t *testing.T) {
	x := humanIndex(t)
	terms := x.Catalog().Terms
	for _, term := range terms {
		got, resolution := x.Term(term.ID)
		if found := resolution.Status == api.Found; found && terms[got].Obsolete || !term.Obsolete && resolution.ID != term.ID {
			t.Errorf("%s is %+v", term.ID, resolution)
		}
	}
}

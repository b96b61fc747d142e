package pedigree_test

import (
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/pedigree"
)

func TestRelations(t *testing.T) {
	p, err := pedigree.New([]api.Person{
		{ID: "kid", Father: "dad", Mother: "mum", Status: api.Affected}, {ID: "half", Father: "other", Mother: "mum"},
		{ID: "mum", Mother: "gran", Status: api.Affected}, {ID: "stranger", Status: api.Affected},
	})
	if err != nil {
		t.Fatal(err)
	}
	for id, want := range map[string]struct {
		role    string
		kinship float64
	}{
		"kid": {"patient", 0.5}, "dad": {"father", 0.25}, "mum": {"mother", 0.25}, "half": {"sibling", 0.125},
		"gran": {"relative", 0.125}, "other": {}, "stranger": {},
	} {
		if p.Role("kid", id) != want.role || p.Kinship("kid", id) != want.kinship {
			t.Errorf("%s is a %q with kinship %v", id, p.Role("kid", id), p.Kinship("kid", id))
		}
	}
	if got := strings.Join(p.Family("kid"), " "); got != "dad gran half kid mum other" {
		t.Errorf("the family is %s", got)
	}
	for ids, want := range map[string]string{"mum kid dad": "kid", "mum dad": "mum", "kid stranger": "", "dad": ""} {
		if got := p.Proband(strings.Fields(ids)); got != want {
			t.Errorf("the proband of %s is %q", ids, got)
		}
	}
}

package names_test

import (
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/names"
)

func TestSearchPutsTheMeantEntryFirst(t *testing.T) {
	x := humanIndex(t)
	for text, want := range map[string]string{
		"fbn1": "FBN1", "p53": "TP53", "2200": "FBN1", "fibrillin 2": "FBN2", "9-Sep": "SEPTIN9",
		"big head": "HP:0000256", "dilated aortic root": "HP:0002616", "dilated aortic ro": "HP:0002616", "snhl": "HP:0000407", "type 2 diabetes": "OMIM:125853", "lung cancer": "OMIM:211980", "no speech": "HP:0001344", "absent spe": "HP:0001344",
		"arachnodac": "HP:0001166", "arachnodactily": "HP:0001166", "lentis ectopia": "HP:0001083",
		"HP:0005491": "HP:0000256", "HP:0000489": "HP:0100886", "154700": "OMIM:154700", "Orphanet_84": "ORPHA:84",
	} {
		if hits := x.Search(api.SearchRequest{Text: text}); len(hits) == 0 || hits[0].ID != want {
			t.Errorf("%q finds %+v, want %s first", text, hits, want)
		}
	}
}

func TestSearchKeepsToItsKindsAndLimit(t *testing.T) {
	hits := humanIndex(t).Search(api.SearchRequest{Text: "cataract", Kinds: []string{names.KindTerm}, Limit: 3})
	if len(hits) != 3 || hits[0].Kind != names.KindTerm || hits[1].Kind != names.KindTerm || hits[2].Kind != names.KindTerm {
		t.Errorf("got %+v, want three terms", hits)
	}
}

func TestSearchGroupsTwinsAndSubtypes(t *testing.T) {
	x := humanIndex(t)
	for text, want := range map[string]struct {
		genes, inOMIM int
		// genesOf has some members' counts of genes.
		genesOf map[string]int
	}{
		"Marfan syndrome": {1, 1, map[string]int{"OMIM:154700": 1, "ORPHA:558": 0}},
		"Noonan syndrome": {19, 17, map[string]int{"OMIM:163950": 3}},
		"Fanconi anemia":  {23, 22, map[string]int{"OMIM:227650": 1, "ORPHA:84": 22}},
		"fanconi anaemia": {23, 22, nil},
	} {
		family := x.Search(api.SearchRequest{Text: text})[0]
		inOMIM, genesOf := 0, map[string]int{}
		for _, member := range family.Members {
			if genesOf[member.ID] = member.Genes; strings.HasPrefix(member.ID, "OMIM:") {
				inOMIM++
			}
		}
		if family.Kind != names.KindFamily || family.Genes != want.genes || inOMIM != want.inOMIM {
			t.Errorf("%q finds %+v with %d OMIM entries, want %+v", text, family, inOMIM, want)
		}
		for id, genes := range want.genesOf {
			if got, isMember := genesOf[id]; !isMember || got != genes {
				t.Errorf("%q: %s has %d genes (member: %t), want %d", text, id, got, isMember, genes)
			}
		}
	}
}

func TestSearchOffersADeniedSignAsAbsent(t *testing.T) {
	x := humanIndex(t)
	for text, want := range map[string]string{
		"no seizures": "HP:0001250", "No seiz": "HP:0001250", "no intellectual disability": "HP:0001249", "not ataxic": "HP:0001251", "scoliosis absent": "HP:0002650",
	} {
		if hits := x.Search(api.SearchRequest{Text: text}); len(hits) == 0 || hits[0].ID != want || !hits[0].Absent {
			t.Errorf("%q finds %+v, want %s first, as absent", text, hits, want)
		}
	}
	for _, text := range []string{"absent speech", "no speech", "noct seiz", "thumb absent"} {
		if hits := x.Search(api.SearchRequest{Text: text}); len(hits) == 0 || hits[0].Absent {
			t.Errorf("%q finds %+v, want a present sign first", text, hits)
		}
	}
}

func BenchmarkFirstKey(b *testing.B) {
	c := humanIndex(b).Catalog()
	for b.Loop() {
		names.New(c).Search(api.SearchRequest{Text: "m"})
	}
}

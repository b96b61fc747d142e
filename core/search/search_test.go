package search_test

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"testing"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/engine"
	"phenoweave/core/search"
)

var humanEngine = sync.OnceValues(func() (*engine.Engine, error) {
	b, err := bundle.Open(context.Background(), bundle.FromFS(human.Files()))
	if err != nil {
		return nil, err
	}
	return engine.Open(context.Background(), b)
})

func box(t *testing.T, text string, hasPatient bool) []api.Suggestion {
	t.Helper()
	e, err := humanEngine()
	if err != nil {
		t.Fatal(err)
	}
	hits, err := e.Search(t.Context(), api.SearchRequest{Text: text, Limit: 10, Box: true, Patient: hasPatient})
	if err != nil || len(hits) == 0 {
		t.Fatalf("%q gives %v, %v", text, hits, err)
	}
	return hits
}

// checkEnter takes what Enter should add for each text: a kind and an id or name, or "" when the user must choose.
func checkEnter(t *testing.T, hasPatient bool, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		first, got := box(t, text, hasPatient)[0], ""
		if first.Sure {
			got = first.Kind + " " + cmp.Or(first.ID, first.Label)
		}
		if first.Sure && first.Absent {
			got = "absent " + got
		}
		if got != want {
			t.Errorf("Enter after %q takes %q, want %q", text, got, want)
		}
	}
}

func TestAPatientsSignComesBeforeDiseasesOfItsName(t *testing.T) {
	checkEnter(t, true, map[string]string{
		"myopia": "term HP:0000545", "Glaucoma": "term HP:0000501", "tetralogy of Fallot": "term HP:0001636",
		"retinitis pigmentosa": "term HP:0000510", "cataracts": "term HP:0000518", "autism": "term HP:0000717",
		"GDD": "term HP:0001263", "Down syndrome": "family Down syndrome",
	})
	if hits := box(t, "myop", true); hits[0].Kind != search.KindTerm {
		t.Errorf("a patient's half-typed word offers %+v first", hits[0])
	}
}

func TestAFirstWordThatMayBeASignIsNeverTakenForADisease(t *testing.T) {
	for _, text := range []string{"myopia", "glaucoma", "tetralogy of Fallot", "microcephaly", "cataracts", "obesity", "hirschsprung"} {
		hits := box(t, text, false)
		if hits[0].Sure && hits[0].Kind != search.KindTerm {
			t.Errorf("Enter after %q takes %+v", text, hits[0])
		}
		if !slices.ContainsFunc(hits, func(s api.Suggestion) bool { return s.Kind == search.KindTerm }) {
			t.Errorf("%q offers no sign", text)
		}
	}
	if hits := box(t, "myopia", false); hits[0].Sure || hits[1].Kind != search.KindFamily {
		t.Errorf("myopia offers %+v, want a choice of the sign and the diseases", hits[:2])
	}
}

func TestEnterTakesASureMatch(t *testing.T) {
	checkEnter(t, false, map[string]string{
		"XIST": "gene XIST", "fbn1": "gene FBN1", "NF1": "gene NF1", "p53": "gene TP53", "2200": "gene FBN1", "OMIM154700": "disease OMIM:154700",
		"marfan": "family Marfan syndrome", "Noonan syndrom": "family Noonan syndrome", "fanconi anaemia": "family Fanconi anemia",
		"noonan 3":   "disease OMIM:609942",
		"arachnodac": "term HP:0001166", "arachnodactily": "term HP:0001166", "dilated aortic root": "term HP:0002616",
		"no seizures": "absent term HP:0001250", "Fanconi anemia, complementation group C": "disease OMIM:227645",
	})
}

func TestEnterLeavesTheRestToTheUser(t *testing.T) {
	for _, hasPatient := range []bool{false, true} {
		for _, text := range []string{
			"long arms", "girl", "boy", "XISP", "ID", "ASD", "MVP", "MLL2", "hypert", "short", "tall", "heart", "12", "HP:00011",
			"cone rod dystrophy",
		} {
			checkEnter(t, hasPatient, map[string]string{text: ""})
		}
	}
}

func TestTheBoxReadsAsALetterDoes(t *testing.T) {
	checkEnter(t, true, map[string]string{
		"normal intelligence": "absent term HP:0001249", "no sweating": "term HP:0000970", "no reflexes": "term HP:0001284",
		"no periods": "term HP:0000141", "not walking": "term HP:0002540", "OFC <0.4th centile": "term HP:0000252",
	})
	if first := box(t, "long arms", false)[0]; first.ID != "HP:0012771" || first.Sure {
		t.Errorf("long arms offers %+v first, want Increased arm span as a choice", first)
	}
}

func TestWhatIsMoreThanANameIsReadAsTyped(t *testing.T) {
	for _, text := range []string{"seizures, microcephaly", "6p22", "chr1:1-1000", "?seizures", "Mrs Ravensworth"} {
		checkEnter(t, false, map[string]string{text: "text " + text})
	}
	if got := box(t, "scoliosis; no ataxia", true)[0].Detail; got != "1 phenotype, 1 absent phenotype" {
		t.Errorf("the list is described as %q", got)
	}
}

func TestAFamilyStandsInForItsSubtypes(t *testing.T) {
	x := search.New(&catalog.Catalog{Diseases: []catalog.Disease{
		{Name: "Oak syndrome 10"}, {Name: "Oak syndrome, type 2"}, {Name: "Trisomy 8"}, {Name: "Trisomy 9"},
	}})
	kinds := []string{search.KindDisease}
	hits := x.Complete("oak", kinds, 5, nil)
	if len(hits) != 1 || hits[0].Kind != search.KindFamily || len(x.Family(hits[0].Entry).Members) != 2 {
		t.Errorf("oak finds %+v, want one family of two", hits)
	}
	if hits = x.Complete("oak syndrome type ii", kinds, 5, nil); len(hits) != 1 || hits[0].Entry != 1 {
		t.Errorf("a subtype finds %+v", hits)
	}
	if hits = x.Complete("trisomy", kinds, 5, nil); len(hits) != 2 || hits[0].Kind != search.KindDisease {
		t.Errorf("trisomy finds %+v, want two diseases", hits)
	}
}

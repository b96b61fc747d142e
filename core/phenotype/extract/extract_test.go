package extract_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/api"
	"phenoweave/core/ontology"
	"phenoweave/core/phenotype/extract"
)

var humanTerms = sync.OnceValue(func() ontology.Ontology {
	b, err := bundle.Open(context.Background(), bundle.FromFS(human.Files()))
	if err != nil {
		panic(err)
	}
	c, err := b.Catalog(context.Background())
	if err != nil {
		panic(err)
	}
	return c.Terms
})

var humanMatcher = sync.OnceValue(func() *extract.Matcher { return extract.New(humanTerms()) })

// check takes what each text should give: names in order, marked - absent, ? uncertain or ^ a relative's.
func check(t *testing.T, cases map[string]string) {
	t.Helper()
	marks := map[api.SignStatus]string{api.SignAbsent: "-", api.SignUncertain: "?", api.SignRelative: "^"}
	for text, want := range cases {
		var got []string
		for _, m := range humanMatcher().Find(text) {
			got = append(got, marks[m.Status]+humanTerms()[m.Term].Name)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q\n got %s\nwant %s", text, strings.Join(got, "; "), want)
		}
	}
}

func TestWordingDoesNotMatter(t *testing.T) {
	check(t, map[string]string{
		"She is ataxic and microcephalic.":                  "Ataxia; Microcephaly",
		"The aortic root is dilated":                        "Aortic root aneurysm",
		"atrophy of the cerebellum; ANAEMIC; oedematous":    "Cerebellar atrophy; Anemia; Edema",
		"He has a big head and his fingers are very long.":  "Macrocephaly; Long fingers",
		"low-set, posteriorly rotated ears":                 "Low-set ears; Posteriorly rotated ears",
		"post-axial polydactyly, Café-au-lait macules":      "Postaxial polydactyly; Cafe-au-lait spot",
		"dislocation of the left hip":                       "Hip dislocation",
		"Muscle tone was reduced. Reflexes were absent.":    "Hypotonia; Areflexia",
		"3yo, GDD, sz, FTT, bilat SNHL, vsd":                "Global developmental delay; Seizure; Failure to thrive; Sensorineural hearing impairment; Ventricular septal defect",
		"short fingers and toes":                            "Short finger; Short toe",
		"cerebral and cerebellar atrophy":                   "Cerebral atrophy; Cerebellar atrophy",
		"short stature and neck pain":                       "Short stature; Neck pain",
		"small kidney stones":                               "Kidney stone",
		"pulmonary hypertension and night blindness":        "Pulmonary arterial hypertension; Nyctalopia",
		"an atrial septal defect (ASD). The ASD closed.":    "Atrial septal defect; Atrial septal defect; Atrial septal defect",
		"an identity document (ID), and her ID card":        "",
		"the small intestine and the superior vena cava":    "",
		"arachnodactily":                                    "Arachnodactyly",
		"ASD":                                               "?Autistic behavior; ?Atrial septal defect",
		"Patient ID: 1234. We ordered a spinal X-ray.":      "",
		"Oral feeds fit well. She sleeps. Hearing is fine.": "-Hearing impairment",
	})
}

func TestNamedTakesOnlyTheWholeText(t *testing.T) {
	for text, want := range map[string]string{"dilated aortic root": "HP:0002616", "mild ataxia": "HP:0001251", "gdd": "HP:0001263", "ataxia telangiectasia": "", "": ""} {
		var got []string
		for _, term := range humanMatcher().Named(text) {
			got = append(got, humanTerms()[term].ID)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q names %v, want %q", text, got, want)
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, seed := range []string{"a.\u00ad b", "a\tMother\tpt\n|ataxia|-|\t+\n  no  ptosis", "pre- and short 4th, 5th and (-) hypo/ not", "No seizures, ataxia or tremor (mother).", "FHx:\n? a-b\xff ’s absent", "EARS: OFC -2,3.1 SD (<0.4th-) CK 1,0 (n <), born at 30+/", "é́\u00ad short fingers, and/or toes: no"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		humanMatcher().Named(text)
		humanSuggester().Like(text)
		mentions := humanMatcher().Find(text)
		humanSuggester().Suggest(text, mentions)
		for _, m := range mentions {
			if m.Start >= m.End || m.End > len(text) || m.Status == "" || utf8.ValidString(text) && !utf8.ValidString(text[m.Start:m.End]) {
				t.Errorf("%+v in %q", m, text)
			}
		}
		if !slices.IsSortedFunc(mentions, func(a, b extract.Mention) int { return a.Start - b.Start }) {
			t.Errorf("%+v are out of order", mentions)
		}
	})
}

func BenchmarkNew(b *testing.B) {
	terms := humanTerms()
	for b.Loop() {
		extract.New(terms)
	}
}

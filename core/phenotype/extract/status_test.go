package extract_test

import (
	"os"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/scope"
)

// statuses marks each sign of a text + present, - absent, ? uncertain or ^ a relative's.
func statuses(text string) (got string) {
	marks := map[api.SignStatus]string{api.SignPresent: "+", api.SignAbsent: "-", api.SignUncertain: "?", api.SignRelative: "^"}
	for _, m := range humanMatcher().Find(text) {
		got += marks[m.Status]
	}
	return got
}

func checkStatuses(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := statuses(text); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestDocumentedStatusesInLetters(t *testing.T) {
	checkStatuses(t, map[string]string{
		"no seizures, scoliosis or hearing loss": "---",
		"Seizures: no":                           "-",
		"tone is not increased":                  "-",
		"hypotonia, no seizures, ataxia":         "+-+",
		"no speech":                              "+",
		"not yet walking":                        "+",
		"no seizures, ataxia":                    "-?",
		"?seizures":                              "?",
		"to rule out scoliosis":                  "?",
		"no fits since March":                    "?",
		"DDx: myopathy":                          "?",
		"[ ] seizures":                           "?",
		"children with this syndrome often develop scoliosis":                             "?",
		"Sign | Mother | Patient\nAtaxia | no | yes\nPtosis | yes | no\nMyopia | yes | |": "+-?",
		"her mother has migraine":       "^",
		"migraine (mother)":             "^",
		"maternal hypothyroidism":       "^",
		"No family history of seizures": "^",
		"mum says that he has seizures": "+",
		"- seizures\n- ataxia":          "++",
	})
}

func TestADenialReachesAsFarAsItIsMeant(t *testing.T) {
	checkStatuses(t, map[string]string{
		"No seizures but marked ataxia":                          "-+",
		"She has no seizures and is ataxic.":                     "-+",
		"no seizures, ataxia, no scoliosis":                      "-+-",
		"no seizures, mild ataxia":                               "-+",
		"Denies headache, vomiting, diplopia.":                   "---",
		"He doesn't have a squint and has never had a seizure.":  "--",
		"She has ataxia, and tremor was not observed.":           "+-",
		"Seizures were absent, ataxia present":                   "-+",
		"no seizures\nataxia":                                    "-+",
		"Negative for:\n- seizures\n- ataxia\n\nShe has ptosis.": "--+",
		"Negative for: seizures, ataxia. She has scoliosis.":     "--+",
		"She takes no medication for her epilepsy.":              "+",
		"I did not think she had any nystagmus.":                 "-",
		"Not known to have asthma.":                              "-",
		"It showed no hydronephrosis and confirmed renal cysts.": "-+",
		"Not only ataxia but also tremor":                        "++",
		"Ataxia (no tremor) and dysarthria":                      "+-+",
		"Pregnancy was not complicated by polyhydramnios.":       "-",
		"No hx. of seizures.":                                    "-",
		"In May seizures began.":                                 "+",
		"Possible hearing loss and definite ataxia.":             "?+",
	})
}

func TestWhatOnlyLooksLikeADenial(t *testing.T) {
	checkStatuses(t, map[string]string{
		"She has Coombs-negative haemolytic anaemia and jaundice.":    "++",
		"She has MRI-negative epilepsy.":                              "+",
		"Without medication she has dystonia every day.":              "+",
		"Genetic testing for her ataxia was negative.":                "+",
		"Exome sequencing was negative for a cause of her epilepsy.":  "+",
		"He has hypocalcemia (0.61 mmol/L)":                           "+",
		"absent vermis, thin corpus callosum and delayed myelination": "+++",
	})
}

func TestFormsAndTestsAffirmNothing(t *testing.T) {
	checkStatuses(t, map[string]string{
		"He does not have any of the following:\n\nSeizures\nAtaxia": "--",
		"Seizures:\nNo\nAtaxia:\nYes":                                "-+",
		"Seizures ☐\nAtaxia ☒":                                       "?+",
		"Seizures No Ataxia Yes Hypotonia No":                        "-+-",
		"Seizures,No\nAtaxia,Yes":                                    "-+",
		"- seizures\n+ ataxia":                                       "-+",
		"Screening echocardiogram for cardiomyopathy was normal.":    "?",
		"Renal ultrasound for hydronephrosis was normal.":            "?",
	})
}

func TestWhoseSignItIs(t *testing.T) {
	checkStatuses(t, map[string]string{
		"Family history:\nMother aged 34. Epilepsy since age 12.\n\nFather aged 40. Cataracts.": "^?",
		"Her father died at 45. The cause was aortic dissection.":                               "?",
		"Family and social history\nEpilepsy and deafness.":                                     "^^",
		"II-2 has epilepsy": "^",
		"Features of NF1 include scoliosis and macrocephaly.":               "??",
		"He has ataxia.\n\nYours sincerely,\nDr A\nChildhood epilepsy":      "+?",
		"She is the daughter of first cousins and presented with seizures.": "+",
		"The proband, whose father has cataracts, presented with ataxia.":   "^+",
		"relative microcephaly": "+",
		"His mother has asthma. She has migraine too. He is ataxic.": "^^+",
		"Her mother has asthma. She is ataxic.":                      "^?",
		"She came with her mother because of ataxia.":                "+",
		"He and his sister have cataracts.":                          "+",
		"She has ataxia, and there is epilepsy in a maternal uncle.": "+^",
		"ataxia (father has tremor), scoliosis":                      "+^+",
		"FHx nil, ataxia, hypotonia":                                 "++",
		"parents consanguineous, ataxia":                             "+",
		"FHx: migraine. Asthma.\nO/E: ataxia":                        "^^+",
		"Mother: migraine\nFather: asthma\nPatient: ataxia":          "^^+",
		"Her parents are first cousins and she has microcephaly.":    "+",
	})
}

func TestTextThatIsNotEnglish(t *testing.T) {
	checkStatuses(t, map[string]string{"Kein Nystagmus": "?", "Sie hat einen Tremor und Nystagmus": "??"})
	for text, want := range map[string]bool{
		"Kein Nystagmus": true, "Pas de nystagmus": true, "El niño tiene ataxia": true, "Нистагма нет": true,
		"de novo, β thalassaemia": false, "ammonia 200 µmol/L": false,
		"The biopsy was PAS positive": false, "ataxia": false, "": false,
	} {
		if scope.IsForeign(text) != want {
			t.Errorf("%q: want foreign to be %v", text, want)
		}
	}
}

// Outside the sure patterns a sign may go unused, but it never gets a wrong status.
func TestHurriedNotesFailSafe(t *testing.T) {
	file, err := os.ReadFile("scope/testdata/notes.txt")
	if err != nil {
		t.Fatal(err)
	}
	stated, used := 0, 0
	for _, line := range strings.Split(strings.TrimSpace(string(file)), "\n")[1:] {
		want, text, _ := strings.Cut(line, " ")
		got := statuses(strings.NewReplacer(`\n`, "\n", `\t`, "\t").Replace(text))
		// Which signs are found is for other tests.
		if len(got) != len(want) {
			continue
		}
		stated += strings.Count(want, "+") + strings.Count(want, "-")
		for i := range len(got) {
			if got[i] != '+' && got[i] != '-' {
				continue
			}
			if used++; got[i] != want[i] {
				t.Errorf("%s gives %s, want %s", text, got, want)
			}
		}
	}
	if used < 400 || 3*used < 2*stated {
		t.Errorf("only %d of %d present and absent signs are used", used, stated)
	}
}

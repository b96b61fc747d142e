package phenopacket_test

import (
	"fmt"
	"strings"
	"testing"

	"phenoweave/core/format/lines"
	"phenoweave/core/format/phenopacket"
)

func read(t *testing.T, document string) (phenopacket.Document, error) {
	t.Helper()
	text, err := lines.Open(t.Context(), "p.json", strings.NewReader(document))
	if err != nil {
		t.Fatal(err)
	}
	return phenopacket.Read(text)
}

func TestEachDialectGivesItsPatients(t *testing.T) {
	const seizure = `"phenotypicFeatures": [{"type": {"id": "HP:1"}}]`
	for document, want := range map[string]string{
		`{"id": "p", "subject": {"id": "kid", "sex": "FEMALE"}, ` + seizure + `}`:                                               "[{p kid female [{HP:1 false}] []}]",
		`{"subject": {"sex": 2}, "phenotypic_features": [{"type": {"label": "Ataxia"}, "negated": true}]}`:                      "[{  male [{Ataxia true}] []}]",
		`{"members": [{"id": "a", ` + seizure + `}, {"id": "b"}]}`:                                                              "[{a   [{HP:1 false}] []} {b   [] []}]",
		`{"sex": "F", "features": [{"id": "HP:1", "observed": "no"}]}`:                                                          "[{  female [{HP:1 true}] []}]",
		`{"analysis": {"proband": "kid", "hpoIds": ["HP:1"]}}`:                                                                  "[{ kid  [{HP:1 false}] []}]",
		`{"sampleId": "kid", "hpoIds": ["HP:1"], "negatedHpoIds": ["HP:2"]}`:                                                    "[{ kid  [{HP:1 false} {HP:2 true}] []}]",
		`{"subject": {"id": "P"}, "htsFiles": [{"uri": "x", "htsFormat": "VCF", "individualToSampleIdentifiers": {"P": "s"}}]}`: "[{ s  [] [x]}]",
	} {
		if got, err := read(t, document); err != nil || fmt.Sprint(got.Patients) != want {
			t.Errorf("got %v, error %v, from %s", got.Patients, err, document)
		}
	}
}

func TestPeopleGoByTheirNamesInTheVCF(t *testing.T) {
	got, err := read(t, `{"proband": {"subject": {"id": "P1"}},
		"pedigree": {"persons": [{"individualId": "P1", "paternalId": "P2", "maternalId": "0", "affectedStatus": "AFFECTED"}]},
		"files": [{"uri": "a.bam", "individualToFileIdentifiers": {"P1": "reads"}},
			{"uri": "file:///trio.vcf.gz", "individual_to_file_identifiers": {"P1": "kid", "P2": "dad"}}]}`)
	if want := "{[{ kid  [] [file:///trio.vcf.gz]}] true [{kid dad   affected  }]}"; err != nil || fmt.Sprint(got) != want {
		t.Errorf("got %v, error %v", got, err)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for document, want := range map[string]string{
		"{\n\n\"id\": 1}":              "line 3: a phenopacket's ID cannot be a JSON number",
		"{\"id\":\n}":                  "line 2: this is not valid JSON",
		`{"phenotypicFeatures": [{}]}`: "feature 1 has no type.id",
		`{"phenotypicFeatures": [{"type": {"id": "HP:1"}, "observed": false}]}`: `write "excluded"`,
		`{"features": [{"id": "HP:1"}]}`:                                        `"observed": "yes" or "no"`,
	} {
		if _, err := read(t, document); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

package intake_test

import (
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/internal/saved"
)

const packet = `{
  "id": "patient",
  "phenotypicFeatures": [
    {"type": {"id": "HP:0001166", "label": "Arachnodactyly"}, "onset": {"ontologyClass": {"id": "HP:0003577"}}},
    {"type": {"id": "HP:0001083", "label": "Ectopia lentis"}, "excluded": true}
  ],
  "diseases": [{"term": {"id": "OMIM:154700"}}],
  "interpretations": [{"diagnosis": {"genomicInterpretations": [{"gene": {"symbol": "FBN1"}}]}}]
}
`

func TestPhenopacketGivesOnlyItsPhenotypes(t *testing.T) {
	for _, file := range append(saved.Forms(packet),
		strings.ReplaceAll(packet, "\n", ""), `{"proband": `+packet+`}`, "[\n"+packet+"]",
		strings.NewReplacer("phenotypicFeatures", "phenotypic_features", "excluded", "negated").Replace(packet),
	) {
		checkContents(t, api.ReadRequest{}, map[string]string{file: "terms=HP:0001166 excluded=HP:0001083"})
	}
}

func TestCohortAsksWhichPatient(t *testing.T) {
	cohort := `{"members": [` + packet + `, {"id": "other", "phenotypicFeatures": [{"type": {"id": "HP:0001250"}}]}]}`
	checkRefusals(t, api.ReadRequest{}, api.NeedsSample, map[string]string{cohort: `choose one of "patient", "other"`})
	checkContents(t, api.ReadRequest{Sample: "other"}, map[string]string{cohort: "terms=HP:0001250"})
}

func TestBrokenPhenopacketNamesTheCause(t *testing.T) {
	checkRefusals(t, api.ReadRequest{}, api.BadInput, map[string]string{
		`{"phenotypicFeatures": [{"type": {"id": "HP:0001083"}, "excluded": true}]}`: "only excluded phenotypes",

		`{"genes": ["FBN1"]}`:                              "no phenopacket",
		`{"phenotypicFeatures": [{}]}`:                     "feature 1 has no type.id",
		strings.Replace(packet, "true}", "true},", 1):      "line 6: this is not valid JSON",
		strings.Replace(packet, "true", `"yes"`, 1):        "line 5: a phenopacket's",
		"phenotypicFeatures:\n- type:\n    id: HP:0001083": "save it as JSON",
	})
}

func TestFamilyGivesItsPedigreeAndSex(t *testing.T) {
	got := mustRead(t, opened, `{"proband": `+strings.Replace(packet, "{", `{"subject": {"id": "c", "sex": "FEMALE"},`, 1)+`, "pedigree": {"persons": [
		{"individualId": "c", "paternalId": "0", "maternal_id": "m", "sex": "FEMALE", "affectedStatus": "AFFECTED"}, {"individualId": "m", "sex": 1}]}}`)
	want := []api.Person{{ID: "c", Mother: "m", Sex: api.Female, Status: api.Affected}, {ID: "m", Sex: api.Female}}
	if got.Set.Sex != api.Female || !slices.Equal(got.Family, want) {
		t.Errorf("got %+v", got)
	}
}

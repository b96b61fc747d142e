package input_test

import (
	"strings"
	"testing"

	"phenoweave/core/api"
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
	for _, file := range append(savedForms(packet),
		strings.ReplaceAll(packet, "\n", ""), `{"proband": `+packet+`}`, "[\n"+packet+"]",
		strings.NewReplacer("phenotypicFeatures", "phenotypic_features", "excluded", "negated").Replace(packet),
	) {
		checkContents(t, api.ReadRequest{}, map[string]string{file: "terms=HP:0001166 excluded=HP:0001083"})
	}
}

func TestCohortAsksWhichPatient(t *testing.T) {
	cohort := `{"members": [` + packet + `, {"id": "other", "phenotypicFeatures": [{"type": {"id": "HP:0001250"}}]}]}`
	checkRefusals(t, api.ReadRequest{}, api.NeedsSample, map[string]string{cohort: `choose one of "patient", "other"`})
	checkContents(t, api.ReadRequest{Variants: api.VariantFilter{Sample: "other"}}, map[string]string{cohort: "terms=HP:0001250"})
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

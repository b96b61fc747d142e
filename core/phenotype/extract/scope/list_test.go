package scope_test

import (
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/scope"
)

func TestItemPartsANameFromItsStatus(t *testing.T) {
	for want, texts := range map[api.SignStatus][]string{
		api.SignPresent: {"seizures", " seizures ", "seizures: yes", "seizures (+)", "seizures +", "seizures present"},
		api.SignAbsent: {"no seizures", "NO seizures", "not seizures", "Negative for: seizures", "seizures: absent", "seizures (-)", "seizures - no",
			"denies any seizures", "no history of seizures", "w/o seizures", "seizures were not seen", "seizures (excluded)", "never had seizures", "seizures: 0", "she has no seizures"},
		api.SignUncertain: {"?seizures", "seizures?", "possible seizures", "seizures not assessed", "seizures: unknown", "r/o seizures", "seizures cannot be excluded"},
		api.SignRelative:  {"seizures (mother)", "mother has seizures", "FHx: seizures", "no family history of seizures", "seizures in her father"},
	} {
		for _, text := range texts {
			if name, status := scope.Item(text); name != "seizures" || status != want {
				t.Errorf("%q is %q, %s; want seizures, %s", text, name, status, want)
			}
		}
	}
}

func TestItemLeavesPlainNamesWhole(t *testing.T) {
	for _, text := range []string{"Diabetes type 1", "Non-midline cleft lip", "HP:0001250", "Seizure (HP:0001250)", "no", "NKX2-1"} {
		if name, status := scope.Item(text); name != text || status != api.SignPresent {
			t.Errorf("%q is %q, %s", text, name, status)
		}
	}
	if name, status := scope.Item("Seizure (HP:0001250): no"); name != "Seizure (HP:0001250)" || status != api.SignAbsent {
		t.Errorf("got %q, %s", name, status)
	}
}

func TestLabelReadsOnlyCues(t *testing.T) {
	for want, texts := range map[api.SignStatus][]string{
		api.SignPresent:   {"yes", "Y", "+", "Observed", "present:", "TRUE", "1", "Positive for:"},
		api.SignAbsent:    {"no", "-", "−", "# Excluded", "Negative for:", "absent features", "not observed", "false", "0", "Pertinent negatives"},
		api.SignUncertain: {"unknown", "not assessed", "?", "n/a", "suspected"},
		api.SignRelative:  {"Family history", "FHx:", "mother"},
		"":                {"", "Phenotypes", "mild", "no seizures"},
	} {
		for _, text := range texts {
			if status, ok := scope.Label(text); status != want || ok != (want != "") {
				t.Errorf("%q is %q, want %q", text, status, want)
			}
		}
	}
}

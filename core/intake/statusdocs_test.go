package intake_test

import "testing"

func TestDocumentedStatusesInListsAndTables(t *testing.T) {
	for want, texts := range map[string][]string{
		"/S":  {"no seizures", "NOT HP:0001250", "!HP:0001250", "Seizure (absent)", "HP:0001250,no", "seizures: negated"},
		"/SX": {"Negative for: seizures, ataxia", "no seizures or ataxia", "negatedHpoIds: [HP:0001250, HP:0001251]"},
		"X/S": {
			"ataxia\nExcluded:\nseizures", "ataxia\n# Excluded\nseizures", "Excluded:\n  Neuro: seizures\nPresent:\nataxia",
			"+ ataxia\n- seizures", "hpo,status\nAtaxia,yes\nSeizure,no", "hpo,observed\nAtaxia,true\nSeizure,false",
			"hpo,present\nAtaxia,1\nSeizure,0", "hpo,status\nAtaxia,+\nSeizure,-", "hpo,excluded\nAtaxia,no\nSeizure,yes",
			"hpo,Present,Absent\nAtaxia,✓,\nSeizure,,✓", "hpo,Yes,No\nAtaxia,x,\nSeizure,,x",
		},
		"S/":          {"Seizure (mild)", "Seizure (since age 3)"},
		"XS/":         {"- ataxia\n- seizures"},
		"HP:0001344/": {"Absent speech"},
		"XA/S":        {"ataxia, no seizures, arachnodactyly"},
		"/?": {
			"?ataxia", "ataxia: unknown", "ataxia not assessed", "ataxia (mother)", "Seizure (resolved 2019)", "Seizure (0/5)",
			"Seizure†",
		},
		"X/?": {
			"hpo,status\nAtaxia,yes\nSeizure,", "hpo,status\nAtaxia,yes\nSeizure,nee", "hpo,suspected\nAtaxia,\nSeizure,yes",
			"hpo,resolved\nAtaxia,no\nSeizure,yes", "hpo,status,mother\nAtaxia,yes,no\nSeizure,,yes",
		},
		"/??": {"hpo,Befund\nAtaxia,ja\nSeizure,nee"},
		"/S?": {"no seizures, ataxia", "ataxia, seizures ruled out"},
	} {
		checkSigns(t, want, texts...)
	}
}

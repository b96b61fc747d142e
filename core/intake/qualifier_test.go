package intake_test

import (
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/internal/saved"
)

// withIDs spells out @A, @S and @X as the ids of checkSigns's letters.
func withIDs(texts ...string) []string {
	for i := range texts {
		texts[i] = strings.NewReplacer("@A", "HP:0001166", "@S", "HP:0001250", "@X", "HP:0001251").Replace(texts[i])
	}
	return texts
}

func TestOnlyADetailLeavesASignPresent(t *testing.T) {
	for _, seizure := range withIDs("seizures (mild)", "seizures (since age 3)", "seizures (onset 6 months)", "seizures (2019)", "seizures (3/5)", "**seizures**", "@S Seizures (severe)") {
		checkSigns(t, "AS/", "arachnodactyly\n"+seizure)
	}
	for _, seizure := range withIDs(
		"seizures (resolved 2019)", "seizures (until age 3)", "seizures (0/5)", "seizures (nicht seit 2019)", "( ) seizures", "seizures: 0.5", "Seizure Yes No",
		"@S seizures resolved", "@S Seizure (outgrown)", "@S keine Seizure", "@S seizure-free", "seizures*", "seizures†", "seizures²", "Resolved 2019: seizures",
		"# Ausgeschlossen\nseizures", "# To be checked\nseizures", "Excluded:\n+ seizures", "Suspected:\n✓ seizures",
		"Excluded:\nSymptoms:\nseizures", "Family history:\n  Symptoms: seizures", "Mother:\n  Present: seizures",
	) {
		checkSigns(t, "A/?", "arachnodactyly\n"+seizure)
	}
	checkSigns(t, "A/?", "arachnodactyly: yes\nseizures:", "arachnodactyly,yes\nseizures,")
	checkSigns(t, "A/?", "ARACHNODACTYLY\nKEINE SEIZURES", "ARACHNODACTYLY\nSEIZURES TBC", "arachnodactyly, seizures, resolved", "arachnodactyly; seizures, awaiting EEG",
		"arachnodactyly\nDifferential\nseizures")
	checkSigns(t, "AS/?", "arachnodactyly, funny goings-on, seizures", "arachnodactyly, seizures, resolved ataxia")
}

func TestHeadingsOfOtherForms(t *testing.T) {
	checkSigns(t, "A/S", withIDs(
		"arachnodactyly\nAbsent in this patient\nseizures", "excluded:\n  hpoIds:\n  - @S\nobserved:\n  hpoIds:\n  - @A",
		"Phenotypes (n=1):\narachnodactyly\nExcluded (n=1):\nseizures", "Family history:\nnone\nSigns:\narachnodactyly\nno seizures",
	)...)
	checkSigns(t, "AS/", "Past medical history: arachnodactyly, seizures", "arachnodactyly\nFamily history: none\nseizures")
	checkSigns(t, "A/?", "arachnodactyly\nRuled out by EEG\nseizures")
	checkSigns(t, "A/", withIDs("negatedHpoIds: []\nhpoIds: [@A]")...)
	checkSigns(t, "/?", "Arachnodactyly\nPresent\nSeizure\nAbsent")
	checkRefusals(t, asTerms, api.BadInput, map[string]string{"Patient 1: arachnodactyly\nPatient 2: seizures": "holds several patients"})
	checkRefusals(t, asTerms, api.NeedsSample, map[string]string{"id\thpo\nK1\tSeizure; Ataxia\nK2\tScoliosis\n": "holds several patients"})
}

func TestExportsOfOtherTools(t *testing.T) {
	checkSigns(t, "A/S", withIDs(
		"analysis:\n  vcf:\n  proband: P1\n  hpoIds: ['@A']\n  negatedHpoIds:\n  - @S\n  inheritanceModes: {\n    AUTOSOMAL_DOMINANT: 0.1,\n  }\n  pathogenicitySources: [\n    REVEL, MVP\n  ]",
		`{"hpoIds": ["@A"], "negatedHpoIds": ["@S"]}`,
		`{"id": "P0000001", "sex": "F", "features": [{"id": "@A", "type": "phenotype", "observed": "yes"}, {"id": "@S", "type": "phenotype", "observed": "no"}]}`,
		`{"phenopacket": {"phenotypicFeatures": [{"type": {"id": "@A"}}, {"type": {"id": "@S"}, "excluded": true}]}}`,
	)...)
	saved.CheckNote(t, mustRead(t, asTerms, sample(t, "negated.yml")).Notes, "Skipped 2 lines of comments, footnotes or other settings")
	checkRefusals(t, asTerms, api.BadInput, map[string]string{
		`{"phenotypicFeatures": [{"type": {"id": "HP:0001250"}, "observed": false}]}`: "a status that is not a phenopacket's",
		`{"features": [{"id": "HP:0001250", "observed": "na"}]}`:                      `"observed": "yes" or "no"`,
	})
}

func TestStatusColumnsOfOtherForms(t *testing.T) {
	checkSigns(t, "A/S", withIDs(
		"hpo,neg\n@A,FALSE\n@S,TRUE", "hpo,Yes,No\n@A,x,\n@S,,x", "hpo,Present,Absent\n@A,✓,\n@S,,✓", "hpo,Absent\n@A,0.0\n@S,1.0", "hpo,Observed\n@A,1.0\n@S,0.0",
		"hpo,label\n@A,Arachnodactyly\n\nexcluded hpo,label\n@S,Seizure", "hpo,status,photo\n@A,present,no\n@S,absent,yes",
	)...)
	checkSigns(t, "A/?", withIDs(
		"hpo,polarity\n@A,1\n@S,-1", "hpo,excl\n@A,0\n@S,1", "hpo,resolved\n@A,no\n@S,yes", "hpo,uncertain\n@A,no\n@S,yes", "hpo,suspected\n@A,\n@S,x",
		"hpo,negated,family\n@A,false,false\n@S,false,true", "hpo,Severity\n@A,mild\n@S,none", "hpo,Severity\n@A,2\n@S,0",
		"hpo,Frequency\n@A,3/5\n@S,0/5", "hpo_id,frequency\n@A,HP:0040281\n@S,HP:0040285", "hpo,Comment\n@A,since birth\n@S,resolved", "hpo,Proband,Mother\n@A,x,\n@S,,x",
		"id\thpo\thpo_resolved\nI1\t@A\t@S", "hpo,label\n@A,Arachnodactyly\n@S,?Seizure", "hpo,Present,Absent\n@A,1,0\n@S,0,0",
	)...)
	checkSigns(t, "/?", withIDs("hpo,Vorhanden\n@A,vorhanden\n@S,fehlt", "hpo,Nieobecne\n@A,no\n@S,yes", "hpo,Mother\n@A,yes\n@S,yes",
		"Terms that the lab ruled out\nhpo,label\n@A,Arachnodactyly\n@S,Seizure")...)
	checkSigns(t, "/SX", withIDs("Excluded terms\nexported 2024\n\nhpo,label\n@S,Seizure\n@X,Ataxia", "# Excluded\nhpo,label\n@S,Seizure\n@X,Ataxia")...)
	checkReadOrLeft(t, asTerms, map[string]string{
		"hpo,label\nHP:0001166,Arachnodactyly\nHP:0001250,No seizures": "terms=HP:0001166 excluded=HP:0001250",
	})
	checkSigns(t, "/S?", withIDs("Group,hpo\nAbsent,@S\n,@X")...)
	checkSigns(t, "AS/", withIDs("hpo,System,Onset,Age\n@A,Skeletal,unknown,0\n@S,Neuro,infancy,1", "Table 1 (no data on MRI)\nhpo,Severity\n@A,1\n@S,2",
		"HPO ID,No. occurrences,Earliness,entered by\n@A,1,0,Smith\n@S,1,1,Jones", "hpo,Remarks\n@A,checked\n@S,checked", "hpo,start,family_id\n@A,0,1\n@S,20,1")...)
}

func TestTableOfSeveralPatientsOrListsIsAskedAbout(t *testing.T) {
	for _, file := range withIDs("hpo,P1,P2\n@A,+,\n@S,,+", "Pt,hpo\nP1,@A\nP2,@S", "MRN,hpo\nP1,@A\nP2,@S", "Patient No,hpo\nP1,@A\nP2,@S") {
		checkRefusals(t, asTerms, api.NeedsSample, map[string]string{file: `choose one of "P1", "P2"`})
		if got := mustRead(t, api.ReadRequest{Sample: "P2"}, file); strings.Join(got.Terms, " ") != "HP:0001250" {
			t.Errorf("%q gives %s", file, contents(got))
		}
	}
	for _, file := range withIDs("Ausgeschlossen\tVorhanden\n@S\t@A", "Mother\tChild\n@S\t@A") {
		checkRefusals(t, asTerms, api.NeedsColumn, map[string]string{file: "different phenotypes in several columns"})
	}
}

func TestASignSaidToBePresentIsNeverExcluded(t *testing.T) {
	for _, seizure := range []string{"seizures (present)", "seizures: yes", "+seizures", "seizures noted", "seizures ✓"} {
		checkContents(t, api.ReadRequest{Field: api.ExcludedField}, map[string]string{
			seizure + ", ataxia": "excluded=ataxia unread=" + seizure,
		})
	}
	checkIDs(t, api.ReadRequest{Field: api.ExcludedField}, "unread=seizures", "Present:\nseizures", "hpo,observed\nseizures,yes")
}

func TestAnIDSharesItsLabelsStatus(t *testing.T) {
	checkSigns(t, "A/S", withIDs("@A\n@S; Seizure: no", "@A\n@S, Seizure, absent")...)
	checkSigns(t, "A/?", withIDs(
		"@A\n@S | Seizure (resolved)", "label,hpo\nArachnodactyly,@A\n?Seizure,@S", "Arachnodactyly\t@A\nSeizure†\t@S",
		"@A;Arachnodactyly\n@S;Seizure (resolved)",
	)...)
	checkSigns(t, "AS/", withIDs("Spidery hands\t@A\nSeizure\t@S", "@A;Arachnodactyly;1\n@S;Seizure;1")...)
	checkRefusals(t, asTerms, api.NeedsSample, map[string]string{"patient,hpo\n,Ataxia\nP1,Seizure": `"unnamed", "P1"`})
}

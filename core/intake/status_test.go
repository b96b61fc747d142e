package intake_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/intake"
)

// signs reads a text for the ids of its phenotypes, and puts a ? if anything is left unread.
func signs(t *testing.T, request api.ReadRequest, text string) string {
	t.Helper()
	got, err := intake.Reader{Names: humanIndex()}.Read(t.Context(), request, strings.NewReader(text))
	if err != nil {
		return err.Error()
	}
	short := strings.NewReplacer("HP:0001166", "A", "HP:0001083", "E", "HP:0001250", "S", "HP:0001251", "X", "HP:0001249", "I", "HP:0002616", "R")
	return short.Replace(strings.Join(got.Terms, "") + "/" + strings.Join(got.Excluded, "") + strings.Join(got.Genes, "") + "?"[:min(1, len(got.Unread))])
}

// checkSigns takes the present signs, a slash and the absent ones: A is Arachnodactyly, E Ectopia
// lentis, S Seizure, X Ataxia, I Intellectual disability and R Aortic root aneurysm.
func checkSigns(t *testing.T, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		for _, request := range []api.ReadRequest{anyKind, asTerms} {
			if got := signs(t, request, text); got != strings.ReplaceAll(want, "??", "?") {
				t.Errorf("%q as %q gives %s, want %s", text, request.Field, got, want)
			}
		}
	}
}

func TestAbsentSignsInLists(t *testing.T) {
	checkSigns(t, "A/S",
		"Arachnodactyly (HP:0001166)\nNOT HP:0001250", "Observed: HP:0001166\nExcluded:\nHP:0001250", "HP:0001166\nExcluded phenotypes\nHP:0001250",
		"HP:0001166,observed\nHP:0001250,excluded", "HP:0001166\tyes\nHP:0001250\tno", "HP:0001166: present\nHP:0001250 Seizure, absent",
		"HP:0001166, !HP:0001250", "Arachnodactyly\n# Excluded\nSeizure", "## Absent features\nSeizure\n# Present\nArachnodactyly", "+ Arachnodactyly\n- Seizure",
		"+arachnodactyly, -seizures", "Arachnodactyly +\nSeizure -", "arachnodactyly (+); seizures (-)", "arachnodactyly but no seizures", "arachnodactyly without seizures",
		"Arachnodactyly. No seizures.", "arachnodactyly; denies seizures", "Present: arachnodactyly. Absent: seizures", "yes,Arachnodactyly\nno,Seizure",
		"HP:0001166,1\nHP:0001250,0", "HP:0001166,+\nHP:0001250,-", "- arachnodactyly\n- no seizures", "1. arachnodactyly\n2. seizures: none", "Arachnodactyly\nSeizure (HP:0001250) - absent",
		"Phenotypes:\n- Arachnodactyly\nRuled out:\n  Neuro: seizures", "Arachnodactyly\n**Pertinent negatives**\nSeizure", "✓ Arachnodactyly\n✗ Seizure", "arachnodactyly\nnil seizures",
		"HP:0001166\tArachnodactyly\tY\nHP:0001250\tSeizure\tN", "HP:0001166 NOT HP:0001250", "HP:0001166 (present), HP:0001250 excluded", "No seizures\nArachnodactyly (mild)", "arachnodactyly, seizures -ve")
	checkSigns(t, "/SX", "Negative for: seizures, ataxia", "no seizures or ataxia", "no seizures/ataxia", "neither seizures nor ataxia", "Absent: seizures; ataxia", "Excluded: seizures,\nataxia", "no seizures, no ataxia")
	checkSigns(t, "/SIX", "no seizures, intellectual disability, or ataxia")
	checkSigns(t, "AE/S", "Arachnodactyly; Ectopia lentis; no seizure", "arachnodactyly, no seizures, ectopia lentis", "arachnodactyly and ectopia lentis, no seizures")
	checkSigns(t, "AE/SI", sample(t, "negated.yml"))
	checkSigns(t, "HP:0001344/", "Absent speech", "absent speech (HP:0001344)", "HP:0001344 - Absent speech", "Absent speech (severe)")
}

func TestAbsentSignsInTables(t *testing.T) {
	checkSigns(t, "A/S", sample(t, "plus-minus.csv"),
		"hpo,label,excluded\nHP:0001166,Arachnodactyly,false\nHP:0001250,Seizure,true", "term\tobserved\nHP:0001166\tyes\nHP:0001250\tno",
		"id\thpo\texcluded\np1\tHP:0001166\tHP:0001250", "Sign;Present?\nArachnodactyly;1\nSeizure;0", "hpo,negated\nHP:0001166,\nHP:0001250,x",
		"qualifier\thpo_id\n\tHP:0001166\nNOT\tHP:0001250", "Present,Absent\nArachnodactyly,Seizure", "hpo,comment\nHP:0001166,since birth\nHP:0001250,ruled out",
		"hpo,label\nHP:0001166,Arachnodactyly\n# Excluded\nHP:0001250,Seizure", "hpo,label\nHP:0001166,Arachnodactyly\nExcluded,\nHP:0001250,Seizure",
		"Feature\tProband\tMother\nArachnodactyly\t+\t-\nSeizure\t-\t+", "gene,hpo,is_present\nFBN1,HP:0001166,TRUE\nFBN1,HP:0001250,FALSE",
		"hpo,onset,status\nHP:0001166,Congenital onset,observed\nHP:0001250,-,not observed", "HPO no.,Term,Present (Y/N)\nHP:0001166,Arachnodactyly,Y\nHP:0001250,Seizure,N",
		"No,HPO,Absent/present\n1,HP:0001166,present\n2,HP:0001250,absent", "hpo,Excluded (yes/no)\nHP:0001166,no\nHP:0001250,yes",
		"hpo,negatedHpoIds\nHP:0001166,HP:0001250", "hpo,Patient A\nHP:0001166,yes\nHP:0001250,no")
	checkSigns(t, "AE/S", sample(t, "presence.tsv"))
	checkSigns(t, "AER/SI", sample(t, "terms-type-column.tsv"))
}

func TestUnclearQualifierNeverMeansPresent(t *testing.T) {
	checkSigns(t, "A/?",
		"hpo,status\nHP:0001166,present\nHP:0001250,unknown", "hpo,status\nHP:0001166,present\nHP:0001250,not assessed", "hpo,status\nHP:0001166,yes\nHP:0001250,",
		"hpo,status\nHP:0001166,yes\nHP:0001250,nein", "hpo,status\nHP:0001166,yes\nHP:0001250,NA",
		"arachnodactyly, ?seizures", "arachnodactyly, seizures?", "HP:0001166, HP:0001250?", "arachnodactyly; possible seizures", "arachnodactyly, seizures (resolved)",
		"arachnodactyly, seizures (mother)", "arachnodactyly\nFamily history: seizures", "arachnodactyly\nAusgeschlossen: seizures", "arachnodactyly, ~seizures",
		"arachnodactyly\n-seizures", "HP:0001166\nHP:0001250 verneint", "Arachnodactyly\nSeizure, n/a", "Arachnodactyly\n# things that we never got to see\nSeizure",
		"hpo,comment\nHP:0001166,since birth\nHP:0001250,not seen so far in him",
		"hpo,note\nHP:0001166,unknown\nHP:0001250,not assessed",
		"id\tlabel\nHP:0001166\tArachnodaktylie\nHP:0001250\tkeine Anfälle", "id\tlabel\nHP:0001166\tArachnodactylie\nHP:0001250\tpas de crises",
		"arachnodactyly\nseizures not assessed", "arachnodactyly\n[ ] seizures")
	checkSigns(t, "A/?", "Arachnodactyly\n\nFrånvarande\nSeizure", "- Arachnodactyly\nLooked for\n- Seizure", "Arachnodactyly\nNieobecne\n  HP:0001250")
	checkSigns(t, "AS/?", "Arachnodactyly\nfunny turns\nSeizure", "Arachnodactyly\n\nfunny turns\n\nSeizure", "- Arachnodactyly\n- funny turns\n- Seizure", "Vorhanden\n- Arachnodactyly\n- Seizure")
	checkSigns(t, "/S?", "no seizures, ataxia", "Negative for: seizures\nataxia", "no seizures and ataxia", "ataxia and seizures absent", "ataxia, seizures ruled out")
	checkSigns(t, "/?", "seizures or ataxia", "Resolved:\nSeizure")
	checkSigns(t, "/?", "Seizure, 2020, absent")
	checkSigns(t, "/?", "-ataxia", "- ataxia")
	checkRefusals(t, asTerms, api.BadInput, map[string]string{"id,HP:0001251,HP:0001250\nP1,1,0": "a column for each phenotype", "Ataxia\tSeizure\nyes\tno": "a column for each"})
	offers := mustRead(t, anyKind, "?seizures").Unread[0].Offers
	if len(offers) != 2 || offers[0].Field != api.TermsField || offers[1].Field != api.ExcludedField || offers[1].ID != "HP:0001250" {
		t.Errorf("the offers are %+v", offers)
	}
}

func TestProseIsNoList(t *testing.T) {
	for _, letter := range []string{
		sample(t, "letter.txt"), "This boy has ataxia. There were no\nseizures, scoliosis\nor deafness.",
		"He has long arms.\nOFC 58 cm, MRI and EEG normal, FBN1 TGFBR2 sent.",
	} {
		if got := mustRead(t, anyKind, letter); got.Format != intake.FormatProse || got.Prose != strings.TrimSpace(letter) || contents(got) != "" {
			t.Errorf("got %+v", got)
		}
		checkRefusals(t, asTerms, api.BadInput, map[string]string{letter: "is prose"})
	}
}

func TestTableOfSeveralPatientsAsksWhich(t *testing.T) {
	for _, file := range []string{"patient,hpo\nP1,HP:0001166\nP2,HP:0001250", "id\thpo\nP1\tHP:0001166,HP:0001083\nP2\tHP:0001250"} {
		checkRefusals(t, asTerms, api.NeedsSample, map[string]string{file: `choose one of "P1", "P2"`})
		checkContents(t, api.ReadRequest{Answers: map[string]string{"0:needs-sample": "P2"}}, map[string]string{file: "terms=HP:0001250"})
	}
}

func TestLacksAndNormalFindingsAreReadAsInALetter(t *testing.T) {
	checkSigns(t, "XHP:0001344/", "ataxia; no speech")
	checkSigns(t, "XHP:0000252/", "ataxia; OFC <0.4th centile")
	checkSigns(t, "X/HP:0000365", "ataxia, normal hearing")
	checkSigns(t, "X/?", "ataxia\nFamily history:\nnormal hearing")
}

func TestTableReportsASignThatIsNotKnown(t *testing.T) {
	for _, cell := range []string{"funny turns", "Fièvre récurrente", "wobbly; Ataxia"} {
		got := mustRead(t, asTerms, "Sign,Present\n"+cell+",yes\nSeizure,yes\nScoliosis,no\n")
		if !slices.Contains(got.Terms, "Seizure") || len(got.Excluded) != 1 || !strings.Contains(fmt.Sprint(got.Terms, got.Unread), cell[:6]) {
			t.Errorf("%q gives %s, and leaves %v", cell, contents(got), got.Unread)
		}
	}
}

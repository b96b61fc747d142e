package scope_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/prose"
	"phenoweave/core/phenotype/extract/scope"
)

var (
	signPattern = regexp.MustCompile(`(?i)absent speech|seizures?|ataxia|tremor|hypotonia|HP:\d+`)
	marks       = map[api.SignStatus]string{
		"": " ", api.SignPresent: "+", api.SignAbsent: "-", api.SignUncertain: "?", api.SignRelative: "^",
	}
)

// asList marks each sign of a text + present, - absent, ? uncertain or ^ a relative's.
func asList(text string) (got string) {
	var names []scope.Range
	for _, at := range signPattern.FindAllStringIndex(text, -1) {
		names = append(names, scope.Range{Start: at[0], End: at[1]})
	}
	for _, status := range scope.List(text, names) {
		got += marks[scope.Join(status, api.SignPresent)]
	}
	return got
}

func asLetter(text string) (got string) {
	tokens := prose.Tokens(nil, text)
	var spans []scope.Span
	for _, at := range signPattern.FindAllStringIndex(text, -1) {
		var span scope.Span
		for _, token := range tokens {
			if token.End <= at[0] {
				span.From++
			}
			if token.Start < at[1] {
				span.To++
			}
		}
		spans = append(spans, span)
	}
	for _, status := range scope.Statuses(text, tokens, spans) {
		got += marks[status]
	}
	return got
}

func TestAListAndALetterGiveOneAnswer(t *testing.T) {
	for want, texts := range map[string][]string{
		"+": {"Absent speech", "Seizure (mild)", "Seizure (since age 3)", "seizures (onset 6 months)", "seizures (3/5)",
			"**seizures**", "seizures: yes"},
		"-": {"no seizures", "NOT HP:0001250", "!HP:0001250", "Seizure (absent)", "HP:0001250,no", "seizures: negated",
			"Seizure, absent", "no,Seizure",
			"seizures -ve", "✗ Seizure", "Excluded terms\nseizures", "Absent in this patient\nseizures"},
		"?": {"?ataxia", "ataxia?", "ataxia: unknown", "ataxia not assessed", "Seizure (resolved 2019)", "Seizure (0/5)",
			"[ ] seizures", "( ) seizures",
			"-ataxia", "- ataxia", "Seizure Yes No", "Seizure, 2020, absent", "Resolved:\nSeizure", "Excluded:\n+ seizures",
			"Excluded:\nSymptoms:\nseizures", "SEIZURES TBC", "seizures: 0.5",
			"- id: HP:0001250\n  excluded: true", "- id: HP:0001250\n  status: resolved",
			"Mother\nAge: 34\nHistory: seizures", "Sister\nwell\n\nProblems:\nseizures", "seizure-free", "Ruled out by EEG\nseizures"},
		"^": {"ataxia (mother)", "Family history: seizures", "Family history:\n  Symptoms: seizures",
			"Mother:\n  Present: seizures"},
		"--": {"Negative for: seizures, ataxia", "no seizures or ataxia", "no seizures/ataxia",
			"neither seizures nor ataxia", "Absent: seizures; ataxia",
			"Excluded: seizures,\nataxia", "no seizures, no ataxia", "# Excluded\nseizures\nataxia",
			"negatedHpoIds: ['HP:0001250', 'HP:0001251']",
			"negatedHpoIds:\n  - HP:0001250\n  - HP:0001251", "Ruled out:\n  Neuro: seizures\n  Other: ataxia"},
		"+-": {"+ ataxia\n- seizures", "+ataxia, -seizures", "Ataxia +\nSeizure -", "ataxia (+); seizures (-)",
			"ataxia but no seizures", "Ataxia\nExcluded:\nSeizure",
			"Present: ataxia. Absent: seizures", "yes,Ataxia\nno,Seizure", "HP:0001251,1\nHP:0001250,0",
			"HP:0001251,+\nHP:0001250,-", "- ataxia\n- no seizures",
			"1. ataxia\n2. seizures: none", "Ataxia\n**Pertinent negatives**\nSeizure", "HP:0001251 NOT HP:0001250",
			"HP:0001251, !HP:0001250",
			"Present\nAtaxia\nAbsent\nSeizure", "Ataxia\n# Excluded\nSeizure", "Ataxia\nExcluded phenotypes\nSeizure",
			"Phenotypes (n=1):\nataxia\nExcluded (n=1):\nseizures",
			"Family history:\nnone\nSigns:\nataxia\nno seizures"},
		"-+": {"No seizures\nAtaxia", "## Absent features\nSeizure\n# Present\nAtaxia",
			"excluded:\n  hpoIds:\n  - HP:0001250\nobserved:\n  hpoIds:\n  - HP:0001251",
			"no seizures; ataxia", "denies seizures; has ataxia", "Excluded:\nseizures\nHPO terms:\nataxia"},
		"++": {"- ataxia\n- seizures", "* ataxia\n* seizures", "Past medical history: ataxia, seizures",
			"ataxia\nFamily history: none\nseizures",
			"ataxia, funny turns, seizures", "ataxia, normal hearing, seizures",
			"ataxia\nfunny turns\nseizures",
			"negatedHpoIds: []\nhpoIds: [HP:0001251, HP:0001250]", "ataxia\n\nseizures",
			"ataxia\nNo cardiac problems\nseizures", "ataxia\nImaging negative\nseizures", "ataxia\nHeart not seen\nseizures"},
		"-?": {"no seizures, ataxia", "no seizures and ataxia", "Negative for: seizures\nataxia",
			"Denies seizures; ataxia", "negative for seizures; mild ataxia"},
		"?-": {"ataxia, seizures ruled out", "ataxia and seizures absent"},
		"+?": {"Ataxia\n-seizures", "ataxia: yes\nseizures:", "ataxia,yes\nseizures,", "Ataxia\nSeizure, n/a",
			"ataxia\nDifferential\nseizures"},
		"??": {"seizures or ataxia", "HP:0001250 keine Seizure", "Seizure\nAbsent\nAtaxia\nPresent",
			"HP:0001251\tja\nHP:0001250\tnee", "Ataxia was excluded using a scale for tremor"},
		"+-+": {"ataxia, no seizures, hypotonia"},
		"---": {"Seizures/ataxia/tremor - nil", "no seizures, tremor, or ataxia"},
	} {
		for _, text := range texts {
			if list, letter := asList(text), asLetter(text); list != want || letter != want {
				t.Errorf("%q is %s as a list and %s as a letter, want %s", text, list, letter, want)
			}
		}
	}
}

func TestTwoHeadingsInASentenceAreReadOrDoubted(t *testing.T) {
	for text, want := range map[string]string{
		`{"hpoIds": ["HP:0001251"], "negatedHpoIds": ["HP:0001250"]}`: `^[+?][-?]$`,
		"Absent: seizures, Present: ataxia":                           `^[-?][+?]$`,
	} {
		if pattern := regexp.MustCompile(want); !pattern.MatchString(asList(text)) || !pattern.MatchString(asLetter(text)) {
			t.Errorf("%q is %s as a list and %s as a letter", text, asList(text), asLetter(text))
		}
	}
}

func TestGeneralStatementsAreNotThePatients(t *testing.T) {
	for _, text := range []string{
		"Variants in SCN1A cause seizures", "Mutations of this gene have been linked to ataxia", "It can lead to tremor",
		"Such deletions result in hypotonia", "It is a common cause of seizures", "SCN1A has been associated with seizures",
	} {
		if got := asLetter(text); strings.Contains(got, "+") {
			t.Errorf("%q is %s", text, got)
		}
	}
}

func TestAListDoubtsWhatItDoesNotUnderstand(t *testing.T) {
	for _, text := range []string{
		"seizures (until age 3)", "seizures*", "seizures†", "~seizures", "seizures (borta 2019)", "HP:0001250 verneint",
		"Frånvarande: seizures", "Frånvarande:\nseizures",
		"\nFrånvarande\nSeizure", "Nieobecne\n  HP:0001250", "# things that we never got to see\nSeizure",
		"seizures, awaiting EEG",
	} {
		if got := asList("ataxia\n" + text); got != "+?" {
			t.Errorf("%q is %s", text, got)
		}
	}
	if got := asList("Excluded:\nataxia\n\nseizures"); got != "--" {
		t.Errorf("a heading holds over an empty line, but got %s", got)
	}
}

func TestNamesTakesTheLongestRuns(t *testing.T) {
	const piece = "no focal seizures or ataxia (Excluded)"
	isName := func(text string) bool {
		return slices.Contains([]string{"focal seizures", "seizures", "ataxia"}, text)
	}
	var got []string
	for _, name := range scope.Names(piece, isName) {
		got = append(got, piece[name.Start:name.End])
	}
	if strings.Join(got, "|") != "focal seizures|ataxia" {
		t.Errorf("got %q", got)
	}
}

func TestAFindingIsNoQualifier(t *testing.T) {
	for piece, want := range map[string]bool{
		"Excluded:": true, "Neuro": true, "mild": true, "normal hearing": false, "no vision": false,
	} {
		if scope.IsQualifier(piece) != want {
			t.Errorf("%q: want %v", piece, want)
		}
	}
}

func FuzzList(f *testing.F) {
	for _, seed := range []string{"", "a\tMother\tpt\n|ataxia|-|\t+\n  no  tremor", "FHx:\n? a-b\xff 0/5 absent",
		",ataxia\n;\n:\nno", "!\n1.tremor:\n-"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		scope.Item(text)
		scope.Row([]scope.Column{scope.NewColumn(text, []string{text})}, 0)
		if got := asList(text); strings.Contains(got, " ") {
			t.Errorf("%q has a sign with no status", text)
		}
	})
}

func TestItemPartsANameFromItsStatus(t *testing.T) {
	for want, texts := range map[api.SignStatus][]string{
		api.SignPresent: {"seizures", " seizures ", "seizures: yes", "seizures (+)", "seizures +", "seizures present"},
		api.SignAbsent: {"no seizures", "NO seizures", "not seizures", "Negative for: seizures", "seizures: absent",
			"seizures (-)", "seizures - no",
			"denies any seizures", "no history of seizures", "w/o seizures", "seizures were not seen",
			"seizures (excluded)", "never had seizures", "seizures: 0", "she has no seizures"},
		api.SignUncertain: {"?seizures", "seizures?", "possible seizures", "seizures not assessed", "seizures: unknown",
			"r/o seizures", "seizures cannot be excluded"},
		api.SignRelative: {"seizures (mother)", "mother has seizures", "FHx: seizures", "no family history of seizures",
			"seizures in her father"},
	} {
		for _, text := range texts {
			if name, status := scope.Item(text); name != "seizures" || status != want {
				t.Errorf("%q is %q, %s; want seizures, %s", text, name, status, want)
			}
		}
	}
}

func TestItemLeavesPlainNamesWhole(t *testing.T) {
	for _, text := range []string{"Diabetes type 1", "Non-midline cleft lip", "HP:0001250", "Seizure (HP:0001250)", "no",
		"NKX2-1"} {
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
		api.SignPresent: {"yes", "Y", "+", "Observed", "present:", "TRUE", "1", "Positive for:"},
		api.SignAbsent: {"no", "-", "−", "# Excluded", "Negative for:", "absent features", "not observed", "false",
			"0", "Pertinent negatives"},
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

package cases_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phenoweave/core/api"
	"phenoweave/core/cases"
)

func init() { _ = flag.Set("rapid.seed", "1") }

// A step is a reading or an edit, and stands for a change of its own.
type step any

func vcf(name, samples string) api.Reading {
	return api.Reading{Name: name, Files: []api.VariantFile{{Name: name, Digest: name, Samples: strings.Fields(samples), Called: strings.Fields(samples)}}}
}

// pedigreeOf takes lines of an id, the parents and a status, with - for none.
func pedigreeOf(lines ...string) api.Reading {
	reading := api.Reading{Name: "x.ped"}
	for _, line := range lines {
		cells := strings.Split(strings.ReplaceAll(line, "-", ""), " ")
		reading.Family = append(reading.Family, api.Person{ID: cells[0], Father: cells[1], Mother: cells[2], Status: cells[3]})
	}
	return reading
}

func packet(subject string) api.Reading {
	return api.Reading{Name: "p.json", Format: "phenopacket", Subject: subject, Terms: []string{"HP:1"}}
}

func add(field api.Field, values ...string) api.Edit {
	return api.Edit{Kind: api.AddEdit, Field: field, Values: values}
}

func choose(patient string) api.Edit { return api.Edit{Kind: api.PatientEdit, Value: patient} }

var (
	trio     = vcf("trio.vcf", "kid dad mum")
	trioPED  = pedigreeOf("kid dad mum affected", "dad - - unaffected", "mum - - unaffected")
	otherPED = pedigreeOf("B1 B2 - affected", "B2 - - unaffected")
)

func request(c api.Case, answers map[string]string, steps ...step) api.ApplyRequest {
	r := api.ApplyRequest{Case: c, Answers: answers}
	for _, s := range steps {
		if edit, isEdit := s.(api.Edit); isEdit {
			r.Edits = append(r.Edits, edit)
		} else {
			r.Readings = append(r.Readings, s.(api.Reading))
		}
	}
	return r
}

type failer interface{ Fatalf(string, ...any) }

// inTurn makes each step a change. It passes the case through JSON, as the page does, and checks that Apply left it alone.
func inTurn(t failer, answers map[string]string, steps ...step) (c api.Case) {
	for _, s := range steps {
		before, _ := json.Marshal(c)
		applied, err := cases.Apply(request(c, answers, s))
		if after, _ := json.Marshal(c); err != nil || string(after) != string(before) {
			t.Fatalf("%+v: %v, or it changed the earlier case", s, err)
		}
		text, _ := json.Marshal(applied.Case)
		if c = (api.Case{}); json.Unmarshal(text, &c) != nil {
			t.Fatalf("%s is no case", text)
		}
	}
	return c
}

func TestOrderOfChangesDoesNotMatter(t *testing.T) {
	sex := api.Edit{Kind: api.SexEdit, Value: api.Female}
	steps := []step{
		trio, vcf("sv.vcf", "kid"), trioPED, otherPED, packet("kid"), sex, choose("kid"),
		api.Reading{Name: "panel.txt", Candidates: []string{"FBN1"}}, api.Reading{Regions: []string{"6p"}, Unread: []api.Unread{{Text: "?"}}},
		add(api.TermsField, "HP:2"), add(api.ExcludedField, "HP:3"), add(api.DiseasesField, "ORPHA:84"), add(api.SkippedField, "HP:4"),
		add(api.SkipFilterField, "pass"), add(api.SkipFilterField, "impact"), api.Edit{Kind: api.InheritanceEdit, Value: "de-novo"},
		api.Edit{Kind: api.ThresholdsEdit, Filter: api.VariantFilter{MinDepth: 10}},
	}
	answers := map[string]string{"needs-patient": "same", "needs-sample": "kid"}
	// Whether the patient was chosen or followed, and what had reached the address by then, are the history's.
	essence := func(c api.Case) api.Case {
		c.Patient, c.Subjects, c.Withheld = "", nil, nil
		slices.Sort(c.Query.Terms)
		slices.Sort(c.Filter.Skip)
		if c.Query.Exome != nil {
			slices.Sort(c.Query.Exome.Filter.Skip)
		}
		return c
	}
	rapid.Check(t, func(t *rapid.T) {
		chosen := slices.DeleteFunc(slices.Clone(steps), func(s step) bool { return !reflect.DeepEqual(s, trioPED) && rapid.Bool().Draw(t, "omit") })
		shuffled := rapid.Permutation(chosen).Draw(t, "order")
		// Until its own pedigree comes, another family's is in conflict with a VCF.
		own := slices.IndexFunc(shuffled, func(s step) bool { return reflect.DeepEqual(s, trioPED) })
		if other := slices.IndexFunc(shuffled, func(s step) bool { return reflect.DeepEqual(s, otherPED) }); other >= 0 && other < own {
			shuffled[own], shuffled[other] = shuffled[other], shuffled[own]
		}
		want, got := essence(inTurn(t, answers, chosen...)), essence(inTurn(t, answers, shuffled...))
		atOnce, err := cases.Apply(request(api.Case{}, answers, chosen...))
		if !reflect.DeepEqual(got, want) || err != nil || !reflect.DeepEqual(essence(atOnce.Case), want) {
			t.Fatalf("shuffled %+v\nat once %+v, %v\nwant %+v", got, atOnce.Case, err, want)
		}
	})
}

func TestPatientIsNamedOrAskedFor(t *testing.T) {
	motherToo := pedigreeOf("kid dad mum affected", "dad - - unaffected", "mum - - affected")
	sibs := pedigreeOf("kid dad mum affected", "sib dad mum affected")
	for _, test := range []struct {
		steps []step
		want  string
	}{
		{[]step{trio, trioPED}, "kid"}, {[]step{trio, motherToo}, "kid"}, {[]step{vcf("one.vcf", "x"), packet("PMID_1")}, "x"},
		{[]step{trio, motherToo, packet("mum")}, "mum"}, {[]step{trio, packet("MUM")}, "mum"}, {[]step{trio, trioPED, packet("case 7")}, "kid"},
		{[]step{vcf("one.vcf", "kid"), sibs}, "kid"}, {[]step{vcf("sites.vcf", "")}, ""},
		{[]step{trio}, "has several samples"},
		{[]step{trio, choose("kid"), packet("mum")}, `the signs are those of "mum", but`},
		{[]step{trio, packet("mum"), api.Reading{Subject: "kid"}}, "the signs are those of"},
		{[]step{trio, choose("nobody")}, `has no sample "nobody"`},
		{[]step{vcf("a.vcf", "kid_S1 dad mum"), motherToo}, `affected "kid" is not in a.vcf`},
		{[]step{vcf("a.vcf", "mum"), motherToo}, `affected "kid" is not in a.vcf`},
		{[]step{vcf("a.vcf", "dad"), trioPED}, `affected "kid" is not in a.vcf`},
		{[]step{vcf("a.vcf", "kid_S1 sib"), sibs}, `affected "kid" is not in a.vcf`},
		{[]step{vcf("a.vcf", "kid dad"), motherToo, packet("mum")}, `"mum", who is not in a.vcf`},
		{[]step{vcf("a.vcf", "kid dad mum B1"), trioPED, packet("B1")}, "the pedigree does not list the patient"},
		{[]step{trioPED, motherToo}, `two pedigrees disagree on the parents, sex or status of "mum"`},
	} {
		applied, err := cases.Apply(request(api.Case{}, nil, test.steps...))
		if err == nil && applied.Case.Query.Exome.Sample != test.want {
			t.Errorf("%v chooses %q, want %q", test.steps, applied.Case.Query.Exome.Sample, test.want)
		} else if err != nil && (len(test.want) < 10 || !strings.Contains(err.Error(), test.want) || api.AsError(err).Question == "") {
			t.Errorf("%v gives %v, want %q", test.steps, err, test.want)
		}
	}
}

func describe(c api.Case) string {
	return fmt.Sprint(c.Query.Exome.Sample, " ", c.Query.Sex, c.Query.Exome.Family)
}

func TestOnlyWhatWasSaidOfEachPersonHolds(t *testing.T) {
	female := api.Edit{Kind: api.SexEdit, Value: api.Female}
	role := func(id, role string) api.Edit { return api.Edit{Kind: api.RoleEdit, Person: id, Value: role} }
	shared := pedigreeOf("kid A_dad mum affected", "A_dad - - unaffected", "B_dad - - affected")
	shared.Family[1].SharedID, shared.Family[2].SharedID = "dad", "dad"
	for _, test := range []struct {
		steps []step
		want  string
	}{
		{[]step{trioPED, trio, female, choose("dad")}, "dad [{dad    unaffected  } {kid dad mum female affected  } {mum    unaffected  }]"},
		{[]step{trioPED, trio, female, choose("dad"), choose("kid")}, "kid female[{dad    unaffected  } {kid dad mum female affected  } {mum    unaffected  }]"},
		{[]step{trio, role("dad", "sibling"), role("mum", "mother")}, "kid [{dad (father) mum  unaffected  } {kid (father) mum    } {mum   female unaffected  }]"},
		{[]step{trio, role("dad", "father"), role("dad", "")}, "kid [{kid (father) (mother)    }]"},
		{[]step{trioPED, vcf("a.vcf", "kid_S1 dad")}, "kid_S1 [{dad    unaffected  } {kid_S1 dad mum  affected  } {mum    unaffected  }]"},
		{[]step{shared, trio}, "kid [{dad    unaffected  dad} {kid dad mum  affected  }]"},
	} {
		answers := map[string]string{"needs-sample": strings.Fields(test.want)[0], "needs-pedigree": "kid"}
		if got := describe(inTurn(t, answers, test.steps...)); got != test.want {
			t.Errorf("%v gives %s, want %s", test.steps, got, test.want)
		}
	}
	_, err := cases.Apply(request(api.Case{}, nil, shared, vcf("joint.vcf", "kid dad mum other")))
	if err == nil || !strings.Contains(err.Error(), `several families of the pedigree have a "dad"`) {
		t.Errorf("got %v", err)
	}
}

func TestNewPatientIsAskedAboutOnceAndStartsClean(t *testing.T) {
	first := inTurn(t, nil, trioPED, trio, packet("kid"), api.Edit{Kind: api.SexEdit, Value: api.Male}, add(api.SkippedField, "HP:4"),
		add(api.SkipFilterField, "pass"), api.Edit{Kind: api.InheritanceEdit, Value: "dominant"}, api.Reading{Candidates: []string{"FBN1"}})
	first.Query.Method = api.VS
	for _, next := range []api.Reading{vcf("b.vcf", "kid"), packet("kid"), otherPED} {
		if _, err := cases.Apply(request(first, nil, next)); err == nil || api.AsError(err).Code != api.NeedsPatient {
			t.Errorf("%v gives %v", next, err)
		}
		got, err := cases.Apply(request(first, map[string]string{"needs-patient": "new"}, next))
		want, _ := cases.Apply(request(api.Case{Query: api.Query{Settings: first.Query.Settings}}, nil, next))
		if err != nil || !got.IsNewPatient || !reflect.DeepEqual(got.Case, want.Case) {
			t.Errorf("%v gives %+v, %v", next, got, err)
		}
	}
	if again, err := cases.Apply(request(first, nil, trio, trioPED)); err != nil || !reflect.DeepEqual(again.Case, first) {
		t.Errorf("the same files give %+v, %v", again.Case, err)
	}
}

func TestWhatIsAddedBesideAPatientIsWithheld(t *testing.T) {
	fields := []api.Field{api.DiseasesField, api.GenesField, api.WithoutField, api.RegionsField}
	listsOf := func(q api.Query) [][]string { return [][]string{q.Diseases, q.Genes, q.Without, q.Regions} }
	rapid.Check(t, func(t *rapid.T) {
		var c api.Case
		for range 12 {
			// An entry is named for whether it may be seen.
			name, field := "open", rapid.SampledFrom(fields).Draw(t, "field")
			if len(c.Query.Terms) > 0 || c.Query.Exome != nil {
				name = "secret"
			}
			next := rapid.SampledFrom([]step{
				add(field, name), api.Edit{Kind: api.AcceptEdit, Field: field, Value: "?", Values: []string{name}},
				api.Edit{Kind: api.FollowEdit, Field: field, Values: []string{name}}, api.Reading{Genes: []string{name}, Unread: []api.Unread{{Text: "?"}}},
				api.Reading{Name: "file", Regions: []string{"secret"}}, api.Reading{Terms: []string{"HP:1"}, Diseases: []string{"secret"}},
				add(api.TermsField, "HP:1"), vcf("a.vcf", "kid"), api.Edit{Kind: api.RemoveFileEdit, Value: "a.vcf"},
				api.Edit{Kind: api.RemoveEdit, Field: api.TermsField, Values: []string{"HP:1"}}, api.Edit{Kind: api.RemoveEdit, Field: field, Values: []string{"open"}},
			}).Draw(t, "step")
			applied, err := cases.Apply(request(c, nil, next))
			if c = applied.Case; err != nil {
				t.Fatal(err)
			}
			for i, list := range listsOf(c.Query) {
				if slices.Contains(list, "secret") && !slices.Contains(c.Withheld, fields[i]) {
					t.Fatalf("%s is not withheld in %+v", fields[i], c)
				}
			}
		}
	})
	if c := inTurn(t, nil, add(api.DiseasesField, "ORPHA:84"), add(api.TermsField, "HP:1")); c.Withheld != nil {
		t.Errorf("a disease that came before the patient is withheld: %v", c.Withheld)
	}
}

func TestALargeVCFKeepsThePatientsClosestKin(t *testing.T) {
	samples := strings.Fields("gran B1 dad kid B2 mum")
	family := pedigreeOf("kid dad mum affected", "mum - gran -")
	if got, err := cases.ToCall(request(api.Case{}, nil, family), "big.vcf", samples, 3); err != nil || strings.Join(got, " ") != "kid dad mum" {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := cases.ToCall(api.ApplyRequest{}, "big.vcf", samples, 3); err == nil || api.AsError(err).Code != api.NeedsSample {
		t.Errorf("got %v", err)
	}
}

func TestMarksBelongToTheirPatient(t *testing.T) {
	mark := func(m api.Mark) api.Edit { return api.Edit{Kind: api.MarkEdit, Mark: m} }
	early, dismissed := api.Mark{Gene: "FBN1", Note: "before the VCF"}, api.Mark{Gene: "TTN", Variant: "2-1-A-C", Decision: api.Dismissed}
	steps := []step{mark(early), trioPED, trio, mark(dismissed), add(api.TermsField, "HP:1"), add(api.SkipFilterField, "pass")}
	for want, more := range map[int][]step{
		2: {choose("dad"), mark(api.Mark{Gene: "MET", Note: "his"}), choose("kid"), api.Edit{Kind: api.RemoveFileEdit, Value: "trio.vcf"}, vcf("again.vcf", "kid")},
		1: {mark(api.Mark{Gene: "TTN", Variant: "2-1-A-C"})},
		0: {choose("dad")},
	} {
		if got := cases.MarksOf(inTurn(t, nil, append(slices.Clone(steps), more...)...)); len(got) != want {
			t.Errorf("%v leaves %v", more, got)
		}
	}
	for _, bad := range []api.Mark{{Note: "no gene"}, {Gene: "A", Decision: "maybe"}, {Gene: "A", Note: strings.Repeat("x", api.MaxNote+1)}} {
		if _, err := cases.Apply(request(api.Case{}, nil, mark(bad))); err == nil {
			t.Errorf("%.50v is allowed", bad)
		}
	}
}

func TestAPedigreeFindsItsSamplesInAnotherLetterCase(t *testing.T) {
	other := pedigreeOf("Kid DAD mum affected", "DAD - - unaffected", "mum - - unaffected")
	got, err := cases.Apply(request(api.Case{}, nil, trio, other))
	want, _ := cases.Apply(request(api.Case{}, nil, trio, trioPED))
	if err != nil || !reflect.DeepEqual(got.Case, want.Case) {
		t.Errorf("got %+v, error %v", got.Case, err)
	}
}

func TestASitesVCFBesideAFamilyIsRefused(t *testing.T) {
	_, err := cases.Apply(request(api.Case{}, nil, trio, trioPED, vcf("gnomad.vcf", "")))
	if err == nil || !strings.Contains(err.Error(), "gnomad.vcf has no samples") {
		t.Errorf("got %v", err)
	}
}

package ped_test

import (
	"fmt"
	"strings"
	"testing"

	"phenoweave/core/format/ped"
)

const trio = "F1 child dad mum 2 2\nF1 dad 0 0 1 1\nF1 mum 0 0 2 0\n"

func TestPedigreeIsReadHoweverItWasSaved(t *testing.T) {
	const want = "[{child dad mum female affected F1 } {dad   male unaffected F1 } {mum   female  F1 }]"
	for _, text := range []string{
		trio, strings.ReplaceAll(trio, " ", "\t"), strings.ReplaceAll(trio, " ", ";"), "\ufeff" + strings.ReplaceAll(trio, "\n", " A G\r\n\r\n"),
		"F1,child,dad,mum,2.0,2.0\nF1,dad,0,0,1.0,1.0\nF1,mum,0,0,2.0,0.0\n", strings.Replace(trio, "\n", " HP:1,HP:2,HP:3,HP:4,HP:5,HP:6\n", 1),
		trio + "\u00a0\n\f\n", strings.ReplaceAll(trio, " ", "\u00a0\t"),
		"#Family ID\tIndividual ID\n" + trio, "FID IID PAT MAT SEX PHENO\n" + trio, "# The sex and status of the mother and father\n" + trio,
		"family,id,father,mother,Sex,status\nF1,child,dad,mum,F,Affected\n,,,,,\nF1,dad,,,male,unaffected\nF1,\"mum\",.,.,Female,-9\n",
	} {
		if people, err := ped.Read(t.Context(), "x.ped", strings.NewReader(text)); fmt.Sprint(people) != want || !ped.Marks([]byte(text)) {
			t.Errorf("got %v, error %v, from\n%s", people, err, text)
		}
	}
}

func TestOnlyPedigreesAreMarked(t *testing.T) {
	for text, want := range map[string]bool{
		"F1 alone 0 0 1 2\n": true, trio + "F1 sister dad mum 7 2\n": true,
		"FBN1 TP53 MET CAT AR HTT\n": false, "FBN1\t2200\t5\t7\t1\t2\nTP53\t7157\t3\t4\t2\t1\n": false, "A1BG 1 0 0 0 0\n": false, "": false,
	} {
		if ped.Marks([]byte(text)) != want {
			t.Errorf("want %v for\n%s", want, text)
		}
	}
}

func TestMalformedPedigreeNamesTheLine(t *testing.T) {
	for text, want := range map[string]string{
		trio + "F1 sister dad mum 2\n":                  "line 4: a pedigree has six columns",
		trio + "F1 sister dad mum 2 yes\n":              `line 4: the status "yes"`,
		trio + "F1 dad 0 0 1 1\n":                       `line 4: "dad" is listed twice`,
		trio + "F1 sister mum dad 2 2\n":                `line 4: "mum" is the father of "sister", but is listed as female`,
		"#FID IID MAT PAT SEX PHENO\n" + trio:           "line 1: the columns must be in the order",
		"family,id,father,mother,affected,sex\n" + trio: "line 1: the columns must be in the order",
		"F a b 0 1 2\nF b a 0 1 1\n":                    "form a loop",
		"F a b b 1 2\n":                                 `line 1: "b" is both the father and the mother`,
		"F 0 0 0 1 2\n":                                 "line 1: the person has no id",
		"# family person father mother sex status\n":    "lists nobody",
	} {
		if _, err := ped.Read(t.Context(), "x.ped", strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOtherSexesAndSharedIDsAreReadAsByPLINK(t *testing.T) {
	for text, want := range map[string]string{
		"F kid 0 0 3 2\n": "[{kid    affected F }]",
		"A 1 0 0 1 1\nA a 1 2 1 2\nB 1 0 0 2 1\nB b 2 1 1 2\n": "[{A_1   male unaffected A 1} {a A_1 A_2 male affected A } " +
			"{B_1   female unaffected B 1} {b B_2 B_1 male affected B }]",
		"A dad 0 0 1 1\nB kid dad 0 1 2\n": "[{dad   male unaffected A } {kid dad  male affected B }]",
	} {
		if people, err := ped.Read(t.Context(), "x.ped", strings.NewReader(text)); fmt.Sprint(people) != want || !ped.Marks([]byte(text)) {
			t.Errorf("got %v, error %v, from\n%s", people, err, text)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(trio)
	f.Add("family,id,father,mother,sex,status\nF,a,,,m,2\nF,b,a,,f,affected")
	f.Fuzz(func(t *testing.T, text string) {
		ped.Marks([]byte(text))
		people, err := ped.Read(t.Context(), "x.ped", strings.NewReader(text))
		if _, problem := ped.Check(people); err == nil && (problem != "" || len(people) == 0) {
			t.Errorf("accepted %v, though %s", people, problem)
		}
	})
}

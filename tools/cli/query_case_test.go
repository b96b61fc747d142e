package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
)

const people = "testdata/people"

func sortedSymbols(ranking api.Ranking) string {
	return strings.Join(slices.Sorted(slices.Values(rankedSymbols(ranking))), " ")
}

func scratchFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// A browser test takes the page through each sequence's steps, and compares the case that it saves with these flags'.
func TestFlagsAndTheirSavedCaseRankTheRightPatient(t *testing.T) {
	t.Chdir(people)
	var sequences []struct{ Name, Flags, Patient, Genes string }
	if text, err := os.ReadFile("sequences.json"); err != nil || json.Unmarshal(text, &sequences) != nil {
		t.Fatal("sequences.json cannot be read", err)
	}
	for _, sequence := range sequences {
		flags := strings.Fields(sequence.Flags)
		want := rankWith(t, flags...)
		if want.Exome.Sample != sequence.Patient || sortedSymbols(want) != strings.Join(slices.Sorted(strings.FieldsSeq(sequence.Genes)), " ") {
			t.Errorf("%s: ranks %v for %s", sequence.Name, rankedSymbols(want), want.Exome.Sample)
		}
		saved, _ := succeed(t, append([]string{"rank", "--format", "case"}, flags...)...)
		sameRanking(t, "the saved case", agreed{Name: sequence.Name}, rankWith(t, "--case", scratchFile(t, "saved.json", saved)), want)
	}
}

func TestFlagsChangeASavedCaseWithNoFile(t *testing.T) {
	t.Chdir(people)
	saved, _ := succeed(t, "rank", "--phenopacket", "proband-parent.json", "--vcf", "proband-parent.vcf", "--method", "vs", "--genes", "FBN2", "--format", "case")
	path := scratchFile(t, "saved.json", saved)
	if got := rankWith(t, "--case", path, "--sample", "kid", "--inheritance", "x-linked"); sortedSymbols(got) != "DMD" || got.Settings.Method != api.VS {
		t.Errorf("ranks %v by %s", rankedSymbols(got), got.Settings.Method)
	}
	checkFailure(t, "give it as --case", "rank", "--hpo", path)
	checkFailure(t, "is not a saved analysis", "rank", "--case", "B1.json")
}

func TestConflictOverThePatientIsRefused(t *testing.T) {
	t.Chdir(people)
	for flags, want := range map[string]string{
		"--phenopacket B1.json --candidates cohort.vcf --ped A.ped":                                               `the pedigree does not list the patient, whose sample is "B1"`,
		"--phenopacket B1.json --candidates cohort.vcf --sample A1":                                               `the signs are those of "B1"`,
		"--hpo HP:0001250 --candidates pedchildname.vcf --ped pedchildname.ped":                                   `affected "child" is not in pedchildname.vcf`,
		"--phenopacket B1.json --phenopacket file-ids.json":                                                       "two phenopackets",
		"--hpo HP:0001250 --vcf A1-only.vcf --vcf trio.vcf --sample A1":                                           "trio.vcf has no sample of the patient",
		"--hpo HP:0001250 --vcf trio.vcf --ped other-sex.ped --ped " + scratchFile(t, "x.ped", "f dad 0 0 1 2\n"): "two pedigrees disagree",
	} {
		checkFailure(t, want, append([]string{"rank"}, strings.Fields(flags)...)...)
	}
}

func TestRowsIDChoosesItsSample(t *testing.T) {
	t.Chdir(people)
	stranger := scratchFile(t, "rows.tsv", "id\thpo\nA1\tHP:0001250\nC1\tHP:0001166\n")
	for flags, want := range map[string]string{
		"b-cohort.tsv --candidates cohort.vcf --ped AB.ped": "A1:A1 B1:B1", "b-cohort.tsv --candidates cohort.vcf": "A1:A1 B1:B1",
		"b-cohort.tsv --candidates cohort.vcf --ped A.ped": "A1:A1", "b-cohort.tsv --candidates cohort.vcf --sample A1": "A1:A1",
		"b-cohort.tsv --candidates A1-only.vcf": "A1:A1", stranger + " --candidates cohort.vcf --ped A.ped": "A1:A1",
		"b-par.tsv": "child:child mother:mother", "b-vcfcol.tsv": "A1:A1",
	} {
		stdout, stderr, _ := run(t, append([]string{"rank", "--format", "json", "--batch"}, strings.Fields(flags)...)...)
		var rows []struct {
			ID    string
			Exome api.ExomeReport
		}
		_ = json.Unmarshal([]byte(stdout), &rows)
		var got []string
		for _, row := range rows {
			got = append(got, row.ID+":"+row.Exome.Sample)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s ranks %v, want %s\n%s", flags, got, want, stderr)
		}
	}
}

func TestPhenopacketsVCFIsUsedOrAskedFor(t *testing.T) {
	packet, _ := os.ReadFile(filepath.Join(people, "file-ids.json"))
	_, notes := succeed(t, "rank", "--phenopacket", filepath.Join(people, "file-ids.json"))
	checkMentions(t, notes, `names the VCF "trio.vcf"`)
	vcf, _ := filepath.Abs(filepath.Join(people, "trio.vcf"))
	got := rankWith(t, "--phenopacket", scratchFile(t, "p.json", strings.Replace(string(packet), "/trio.vcf", vcf, 1)))
	if got.Exome == nil || got.Exome.Sample != "kid" || len(got.Exome.Members) != 3 {
		t.Errorf("the exome is %+v", got.Exome)
	}
}

func TestNoOutputHoldsAnotherFamily(t *testing.T) {
	t.Chdir(people)
	// SCN1A has a variant in the other family alone.
	others := regexp.MustCompile(`\bA[123]\b|166039542`)
	for _, given := range []string{"--candidates cohort.vcf --ped AB.ped --sample B1", "--candidates cohort.vcf --sample B1"} {
		saved, _ := succeed(t, strings.Fields("rank --hpo HP:0001166 --format case "+given)...)
		for _, source := range []string{given, "--case " + scratchFile(t, "saved.json", saved)} {
			for _, command := range []string{
				"rank --format table", "rank --format tsv", "rank --format json", "rank --format methods", "rank --format case",
				"rank --format json --skip-filter genotype", "explain FBN1 --format json", "explain SCN1A --format json", "diseases --format json",
			} {
				stdout, stderr, _ := run(t, strings.Fields(command+" --hpo HP:0001166 "+source)...)
				if found := others.FindString(stdout + stderr); found != "" || stdout == "" {
					t.Errorf("%s %s writes %q\n%.300s", command, source, found, stderr)
				}
			}
		}
	}
}

func TestASmallJointVCFCountsOtherFamiliesBeforeAndAfterSaving(t *testing.T) {
	t.Chdir(people)
	vcf, _ := os.ReadFile("cohort.vcf")
	ped, _ := os.ReadFile("AB.ped")
	// The other family's healthy father gets the patient's allele.
	const plain = "\t0/0:30,0:30:90"
	shared := scratchFile(t, "joint.vcf", strings.Replace(string(vcf), "GQ"+plain+plain, "GQ"+plain+"\t0/1:15,15:30:99", 1))
	score := func(ped string) float64 {
		given := []string{"--hpo", "HP:0001166", "--vcf", shared, "--ped", scratchFile(t, "joint.ped", ped)}
		before := rankWith(t, append(given, "--sample", "B1")...).Rows[0].Score
		for _, saving := range []string{"rank --format case --sample B1", "cohort --format case --family B1"} {
			text, _ := succeed(t, append(strings.Fields(saving), given...)...)
			if after := rankWith(t, "--case", scratchFile(t, "saved.json", text)).Rows[0].Score; after != before {
				t.Errorf("the gene has %v, and %v after %s, with\n%s", before, after, saving, ped)
			}
		}
		return before
	}
	alone := score(regexp.MustCompile(`(?m)^A.*\n`).ReplaceAllString(string(ped), ""))
	unrelated, ofOneFamily := score(string(ped)), score(regexp.MustCompile(`(?m)^A`).ReplaceAllString(string(ped), "B"))
	if unrelated > alone/5 || ofOneFamily != alone {
		t.Errorf("the gene has %v alone, %v beside an unrelated carrier, and %v if the two share a family id", alone, unrelated, ofOneFamily)
	}
}

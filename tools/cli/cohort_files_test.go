package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
)

func checkNote(t *testing.T, result api.Cohort, want string) {
	t.Helper()
	if !strings.Contains(strings.Join(result.Notes, "\n"), want) {
		t.Errorf("the notes are %q, and lack %q", result.Notes, want)
	}
}

func (c *trios) edit(path string, oldAndNew ...string) {
	text, err := os.ReadFile(path)
	if err != nil {
		c.t.Fatal(err)
	}
	c.write(strings.TrimPrefix(path, c.dir), strings.NewReplacer(oldAndNew...).Replace(string(text)))
}

// person writes the VCF of one member (0 to 2) of a family.
func (c *trios) person(name, sample string, family, member int) {
	var text strings.Builder
	for line := range strings.Lines(c.vcf("\t"+sample+"\t"+sample+"\t"+sample, family)) {
		if cells := strings.Split(strings.TrimSpace(line), "\t"); len(cells) > 9 {
			line = strings.Join(append(cells[:9], cells[9+member]), "\t") + "\n"
		}
		text.WriteString(line)
	}
	c.write(name, text.String())
}

func TestCohortKnowsRelativesByAParentWhoWasCalledTwice(t *testing.T) {
	c := newTrios(t)
	for i := range 140 {
		// F1 and F2 have one father, whose second calling lost some alleles. F3's is a stranger with half of them.
		copies := map[int]string{1: "010", 2: "010", 3: "010"}
		if i%20 == 0 {
			delete(copies, 2)
		} else if i%2 == 1 {
			delete(copies, 3)
		}
		c.add([]string{"OBSCN", "NEB", "MUC16"}[i%3], "missense_variant", copies)
	}
	for family := 1; family <= 3; family++ {
		c.write(fmt.Sprintf("F%d.vcf", family), c.vcf("\tchild\tfather\tmother", family))
	}
	c.write("trio.ped", "x child father mother 2 2\nx father 0 0 1 1\nx mother 0 0 2 1\n")
	result := goodCohort(t, c.dir)
	if checkNote(t, result, `relatives, and count once for a gene: "F1 and F2".`); geneOf(result, "CKAP5").Families != 2 {
		t.Errorf("CKAP5 is %+v", geneOf(result, "CKAP5"))
	}
}

func TestCohortKnowsRelativesByTheirFamilyID(t *testing.T) {
	const mutations = "id,chrom,pos,ref,alt,consequence,symbol\na,6,1,C,T,stopgain,ARID1B\nb,6,1,C,T,stopgain,ARID1B\n"
	for _, test := range []struct {
		patients, first, second string
		families                int
	}{
		{"id\na\nb\n", "F a 0 0 2 2\nF b 0 0 2 2\n", "", 1},
		{"id\na\nb\n", "0 a 0 0 2 2\n0 b 0 0 2 2\n", "", 2},
		{"id,family\na,Fam1\nb,fam1\n", "", "", 1},
		{"id,family\na,unknown\nb,unknown\n", "", "", 2},
		{"id,ped\na,1.ped\nb,2.ped\n", "F a dad mum 2 2\n", "F b dad mum 2 2\n", 1},
		{"id,ped\na,1.ped\nb,2.ped\n", "trio a dad1 mum1 2 2\n", "trio b dad2 mum2 2 2\n", 2},
	} {
		c := &trios{t: t, dir: t.TempDir()}
		for name, text := range map[string]string{"p.csv": test.patients, "m.csv": mutations, "1.ped": test.first, "2.ped": test.second} {
			if text != "" {
				c.write(name, text)
			}
		}
		if got := geneOf(goodCohort(t, c.dir), "ARID1B").Families; got != test.families {
			t.Errorf("%+v gives %d families", test, got)
		}
	}
}

func TestCohortIgnoresItsOwnResultsInAFolder(t *testing.T) {
	c := newTrios(t)
	folder := filepath.Dir(c.joint()[1])
	first := goodCohort(t, folder)
	if _, _, err := run(t, "cohort", folder, "--out", filepath.Join(folder, "results")); err != nil {
		t.Fatal(err)
	}
	again := goodCohort(t, folder)
	if checkNote(t, again, "Left out cohort.json"); !reflect.DeepEqual(again.Families, first.Families) {
		t.Errorf("beside its results, the cohort has %v", leadsOf(again))
	}
}

func TestCohortJoinsAVCFForEachPerson(t *testing.T) {
	c := newTrios(t)
	args := c.joint()
	for i := range c.signs {
		id := fmt.Sprint("F", i+1)
		for member, suffix := range []string{"", "f", "m"} {
			c.person("flat/"+id+suffix+".vcf", id+suffix, i+1, member)
			// The patient's file is read last.
			role := []string{"proband", "father", "mother"}[member]
			c.person("folders/"+id+"/"+role+".vcf", role, i+1, member)
		}
		c.write("folders/"+id+"/trio.ped", "x proband father mother 2 2\nx father 0 0 1 1\nx mother 0 0 2 1\n")
	}
	flat, folders := filepath.Join(c.dir, "flat"), filepath.Join(c.dir, "folders")
	for _, flags := range [][]string{append(args[2:6:6], flat), append(args[2:4:4], flat), append(args[4:6:6], folders), {folders}} {
		if result := goodCohort(t, flags...); result.Summary != "12 patients, 12 with both parents sequenced." {
			t.Errorf("%v gives %s %v", flags, result.Summary, result.Notes)
		}
	}
}

func TestCohortTakesFoldersOfSeveralFamilies(t *testing.T) {
	c := newTrios(t)
	for family := 1; family <= 4; family++ {
		c.write(fmt.Sprintf("trios/run%d/F%d.vcf", family%2, family), c.vcf("\tchild\tfather\tmother", family))
		c.write(fmt.Sprintf("trios/run%d/F%d.ped", family%2, family), "x child father mother 2 2\n")
		c.person(fmt.Sprintf("alone/run%d/F%d.vcf", family%2, family), fmt.Sprint("S", family), family, 0)
	}
	for _, folder := range []string{"trios", "alone"} {
		if leads := leadsOf(goodCohort(t, filepath.Join(c.dir, folder))); len(leads) != 4 || leads["F1"] != "CKAP5" {
			t.Errorf("%s gives %v", folder, leads)
		}
	}
}

func TestCohortPedigreeThatDiffersFromItsVCF(t *testing.T) {
	c := newTrios(t)
	args := c.joint()
	c.edit(args[3], "F1f", "f1F", "F8f", "misspelt", "F9 F9f 0 0 1", "F9 F9f 0 0 2", "F7 F7", "Fam7 F7")
	c.edit(args[5], "F7", "Fam7")
	result, _, err := cohortOf(t, args...)
	checkNote(t, result, `no patient's family: "F8f".`)
	if err == nil || len(result.Problems) != 1 || !strings.Contains(result.Problems[0].Text, `"F9f" is the father of "F9"`) {
		t.Errorf("got %v, and the problems %v", err, result.Problems)
	}
	if leadsOf(result)["Fam7"] != "FBN1" || result.Summary != "11 patients, 10 with both parents sequenced." {
		t.Errorf("%s Their genes are %v", result.Summary, leadsOf(result))
	}
	if _, _, err := run(t, slices.Concat([]string{"cohort", "--hpo", c.write("two.csv", "id,hpo\na,Seizure; Ataxia\nb,Scoliosis\n")},
		args[:4])...); err == nil || !strings.Contains(err.Error(), "--batch") {
		t.Errorf("two patients' signs as --hpo gave %v", err)
	}
}

func TestCohortReadsMutationsAsOtherToolsWriteThem(t *testing.T) {
	c := &trios{t: t, dir: t.TempDir()}
	patients := c.write("patients.csv", "id,sample,sex\nFam1,a,M\nFam2,b,F\n")
	read := func(text string) api.Cohort {
		return goodCohort(t, "--batch", patients, "--de-novos", c.write("mutations.csv", text))
	}
	clean := read("id,chrom,pos,ref,alt,consequence,symbol\nFam1,X,9,C,T,missense_variant,MECP2\nFam2,6,1,C,T,stop_gained,ARID1B\n")
	other := read("CHROM,POS,ID,REF,ALT,Effect,Gene,Sample\n23,9,rs1,C,T,NON_SYNONYMOUS_CODING,MECP2,A\n" +
		"chr6,1,.,C,T,missense_variant,ARID1B,b\nchr6,1,.,C,T,stop_gained,ARID1B,b\n6,1,.,C,T,intron_variant,ARID1B,b\n" +
		"20,5,.,CAAA,C,non-frameshift,ADNP,b\n20,6,.,C,C,missense,ADNP,b\n20,7,.,C,T,missense,ADNP,stranger\n")
	if len(clean.Genes) != 2 || !reflect.DeepEqual(other.Genes, clean.Genes) {
		t.Errorf("got\n%+v\nwant\n%+v", other.Genes, clean.Genes)
	}
	checkNote(t, other, `2 rows that could not be read. The first is line 6 ("non-frameshift" is no consequence`)
	checkNote(t, other, `of no patient: "stranger"`)
}

func TestCohortNeverJoinsTwoPeopleOfOneSampleName(t *testing.T) {
	c := newTrios(t)
	for family := 1; family <= 4; family++ {
		c.person(fmt.Sprintf("runs/run%d/F%d.hard-filtered.vcf", family%2, family), "SAMPLE", family, 0)
	}
	folder := filepath.Join(c.dir, "runs")
	if _, _, err := run(t, "cohort", folder); err == nil || !strings.Contains(err.Error(), "differ as two people's do") {
		t.Errorf("got %v", err)
	}
	// A second calling of one person, and a report beside it, change nothing.
	c.person("runs/run1/F1.vep.vcf", "SAMPLE", 1, 0)
	c.write("runs/run1/F1.qc.json", `{"depth": 30}`)
	result := goodCohort(t, folder, "--batch", c.write("ids.csv", "id,hpo\nF1,Seizure\nF2,Seizure\nF3,Seizure\nF4,Polydactyly\n"))
	if checkNote(t, result, "F1.qc.json"); geneOf(result, "CKAP5").Families != 3 || leadsOf(result)["F4"] != "IFT46" {
		t.Errorf("%s Their genes are %v", result.Summary, leadsOf(result))
	}
}

func TestCohortPassesOverAFamilyIDThatEveryoneHas(t *testing.T) {
	c := newTrios(t)
	args := c.joint()
	pedigree, _ := os.ReadFile(args[3])
	c.write("joint/all.ped", regexp.MustCompile(`(?m)^F\d+`).ReplaceAllString(string(pedigree), "1"))
	result := goodCohort(t, args...)
	if gene := geneOf(result, "CKAP5"); gene.Families != 3 {
		t.Errorf("%s CKAP5 is in %d families", result.Summary, gene.Families)
	}
}

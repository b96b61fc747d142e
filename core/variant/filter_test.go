package variant_test

import (
	"fmt"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/variant"
)

// everyReason has a variant for each reason to keep or remove one.
var everyReason = file(on38+annotated, trioSamples,
	record("DOM", 1, "missense_variant", "0.002", "0/1:5,4:15 0/0 0/0"),
	record("NEW", 1, "splice_region_variant", "", "1|1 0/1 0/1"),
	strings.Replace(record("REC", 1, "stop_gained", "|pathogenic", "0/1 0/0 0/1"), "PASS", "LowQual", 1),
	record("REC", 2, "stop_gained", "", "0/0 0/0 0/1"),
	record("REC", 3, "synonymous_variant", "", "0/1 0/0 0/0"),
	record("REC", 4, "missense_variant", "0.01", "0/1 0/0 0/0"),
)

func counts(v *api.VCF) string {
	text := fmt.Sprint(v.Total)
	for _, step := range v.Steps {
		text += fmt.Sprintf(", %s %d", step.ID, step.Left)
	}
	return text
}

func TestOneCallsetServesEveryFilter(t *testing.T) {
	callset := callsetOf(t, variant.Source{}, everyReason)
	const usual = "DOM missense, NEW splice_region"
	v := mustFilter(t, trio, callset)
	check(t, counts(v), "6, pass 5, genotype 4, impact 3, frequency 2")
	check(t, kept(v), usual)
	for step, gained := range map[string]string{"pass": "stop_gained", "genotype": "stop_gained", "impact": "synonymous", "frequency": "missense"} {
		check(t, kept(mustFilter(t, skipping(trio, step), callset)), usual+", REC "+gained)
	}
	check(t, mustFilter(t, skipping(trio, "pass"), callset).Variants["REC"][0].Filter, "LowQual")
	_, err := filter(skipping(trio, "depth"), callset)
	checkRefusal(t, err, api.BadInput, `"depth" is not a variant filter`)
}

func TestThresholds(t *testing.T) {
	callset := callsetOf(t, variant.Source{}, everyReason)
	for want, thresholds := range map[string]api.VariantFilter{
		"6, pass 5, genotype 4, impact 3, frequency 1":            {MaxFrequency: 0.001},
		"6, pass 5, genotype 4, impact 3, frequency 3":            {MaxFrequency: 0.02},
		"6, pass 5, genotype 4, quality 3, impact 2, frequency 1": {MinQuality: 16},
		"6, pass 5, genotype 4, quality 4, impact 3, frequency 2": {MinQuality: 15, MinDepth: 9},
	} {
		check(t, counts(mustFilter(t, api.Exome{Family: trio.Family, Filter: thresholds}, callset)), want)
	}
	check(t, kept(mustFilter(t, api.Exome{Filter: api.VariantFilter{MinDepth: 10}}, callset)), "NEW splice_region")
	_, err := filter(api.Exome{Filter: api.VariantFilter{MaxFrequency: 5}}, callset)
	checkRefusal(t, err, api.BadInput, "a share from 0 to 1")
}

func TestOneCallsetServesEveryPatientAndFamily(t *testing.T) {
	callset := callsetOf(t, variant.Source{}, everyReason)
	v := mustFilter(t, api.Exome{Sample: "mother", Family: trio.Family}, callset)
	check(t, fmt.Sprint(v.Called, kept(v), ": ", genotypes(v.Variants["REC"][0])), "[mother child father]NEW splice_region, REC stop_gained: 0/1 0/0 0/0")
	// With no pedigree the others are strangers, and their own variants are nowhere.
	alone := skipping(api.Exome{Sample: "child"}, "genotype")
	v = mustFilter(t, alone, callset)
	check(t, fmt.Sprint(v.Samples, v.Total, len(v.Background), len(v.Doses[v.Sites[0][0].Doses])), "[child] 5 0 1")
	if strings.Contains(removedFrom(t, callset, alone, "REC"), "20002") {
		t.Error("the mother's variant is traced")
	}
	_, err := filter(api.Exome{Sample: "aunt"}, callset)
	checkRefusal(t, err, api.NeedsSample, `no calls of "aunt"`)
}

func TestRelativesVariantsAndSitesAreAtHand(t *testing.T) {
	v := mustFilter(t, trio, callsetOf(t, variant.Source{}, everyReason))
	check(t, fmt.Sprint(len(v.Background), " ", genotypes(v.Background["REC"][0])), "1 0/0 0/0 0/1")
	site := func(chromosome, i int) string {
		return fmt.Sprint(v.Sites[chromosome][i].Position, v.Doses[v.Sites[chromosome][i].Doses])
	}
	check(t, []string{site(0, 0), site(1, 0), site(0, 1)}, "[10001 [-1 0 0] 10001 [2 1 1] 20002 [0 0 1]]")
}

func TestTraceSaysWhichStepRemovedWhichVariant(t *testing.T) {
	callset := callsetOf(t, variant.Source{}, everyReason)
	check(t, removedFrom(t, callset, trio, "REC"), "20004 frequency: too common (1%); 20003 impact: mild consequence (synonymous); "+
		"20002 genotype: not carried by the patient; 20001 pass: failed the caller's filter LowQual; "+
		"REC has 4 variants in the file, and none is left: the pass step removed 1, the genotype step removed 1, "+
		"the impact step removed 1, the frequency step removed 1.")
	check(t, removedFrom(t, callset, trio, "HUGE"), "The file has no variant in HUGE. A VCF does not show whether the gene was well covered.")
	if named := mustFilter(t, trio, callset).Pathogenic; len(named) != 1 || named[0].Gene != "REC" || named[0].Step != "pass" {
		t.Errorf("the removed pathogenic alleles are %+v", named)
	}
}

func TestCrowdedGeneKeepsItsMostDamaging(t *testing.T) {
	var records []string
	for i := range 300 {
		records = append(records, record("HUGE", i, "missense_variant", "0.005", "0/1"))
	}
	callset := callsetOf(t, variant.Source{}, file(annotated, "p", append(records, record("HUGE", 999, "stop_gained", "", "0/1"))...))
	v, removed := mustFilter(t, api.Exome{}, callset), removedFrom(t, callset, api.Exome{Sample: "p"}, "HUGE")
	if len(v.Variants["HUGE"]) != 50 || !strings.Contains(removed, "the limit step removed 251") || !strings.Contains(kept(v), "stop_gained") {
		t.Errorf("kept %s", kept(v))
	}
}

func TestCommonPathogenicAlleleStaysOnlyInARecessiveGenotype(t *testing.T) {
	common := func(fields, calls string) string { return record("REC", 1, "missense_variant", fields, calls) }
	const fromFather, fromMother, homozygous = "0/1 0/1 0/0", "0/1 0/0 0/1", "1/1 0/1 0/1"
	stop := record("REC", 1100, "stop_gained", "", fromFather)
	counted := func(counts string) string { return "0.03;CLNSIGCONF=" + counts }
	for _, c := range []struct {
		records []string
		want    int
	}{
		{[]string{common("0.1|pathogenic", homozygous)}, 1},
		{[]string{common("0.08|pathogenic&benign", homozygous)}, 1},
		{[]string{common("0.07|benign&pathogenic", fromMother), stop}, 2},
		{[]string{common("0.07|pathogenic", fromMother), record("REC", 2, "missense_variant", "0.1|pathogenic", fromFather)}, 2},
		{[]string{common(counted("Pathogenic(9)|Benign(1)"), homozygous)}, 1},
		{[]string{common(counted("Pathogenic(9)|Uncertain_significance(1)"), fromMother)}, 1},
		{[]string{common("0.07|pathogenic", fromFather), stop}, 1},
		{[]string{common("0.07|pathogenic", fromMother)}, 0},
		{[]string{common("0.6|pathogenic&benign", homozygous)}, 0},
		{[]string{common("0.07", homozygous)}, 0},
		{[]string{common(counted("Pathogenic(1)|Benign(9)"), homozygous)}, 0},
	} {
		if v := readTrio(t, c.records...); len(v.Variants["REC"]) != c.want || v.Steps[3].Left != c.want {
			t.Errorf("kept %q after %s, of %q", kept(v), counts(v), c.records)
		}
	}
}

func TestSavedCallsetGainsFromNewerData(t *testing.T) {
	callset := callsetOf(t, variant.Source{}, file(on38+annotated, "p", record("DOM", 600, "intron_variant", "", "0/1")))
	newer := newReference(func(contents *dataset.Contents) {
		dataset.ClinVar.Put(contents, []dataset.Allele{{Chromosome: "1", Position: 10_600, Ref: "C", Alt: "T", Stars: 3}})
	})
	set, _ := variant.Unpack(callset)
	v, err := variant.Filter(t.Context(), newer, set, &api.Exome{Sample: "p"})
	if err != nil || kept(v) != "DOM intron" || *v.Variants["DOM"][0].Stars != 3 || kept(mustFilter(t, api.Exome{}, callset)) != "" {
		t.Errorf("got %+v, error %v", v, err)
	}
}

func TestGeneThatTheDataLackIsNotTakenForAnother(t *testing.T) {
	// OLD is a former symbol of genes on other chromosomes.
	callset := callsetOf(t, variant.Source{}, file(annotated, "p", "9 5 . C T . . CSQ=T|stop_gained||OLD GT 0/1"))
	set, _ := variant.Unpack(callset)
	v := mustFilter(t, api.Exome{}, callset)
	check(t, fmt.Sprint(v.Genes, len(v.Unranked["OLD"]), set.UnknownGene(reference(), "old")), "0 1OLD")
	check(t, removedFrom(t, callset, api.Exome{Sample: "p"}, "OLD"), "OLD has 1 variant that passed every filter.")
}

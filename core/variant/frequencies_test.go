package variant_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/genome"
	"phenoweave/core/variant"
)

var rawExome = file(on38, "p", "chr1 10150 . C T . . . GT 0/1", "chr1 10151 . C T . . . GT 0/1", "chr1 11100 . CTT CT . . . GT 0/1",
	"chr1 10600 . C T . . . GT 0/1", "chr2 10150 . C T . . . GT 0/1")

func addFrequencies(t *testing.T, callset *api.Callset, name, text string) (*api.Callset, error) {
	t.Helper()
	added, problems := variant.AddFrequencies(t.Context(), reference(), [][]*api.Callset{{callset}}, name, strings.NewReader(text))
	if problems[0] != nil {
		return nil, problems[0]
	}
	return added[0].Callsets[0], nil
}

func withFrequencies(t *testing.T, callset *api.Callset, name, text string) *api.Callset {
	t.Helper()
	added, err := addFrequencies(t, callset, name, text)
	if err != nil {
		t.Fatal(err)
	}
	return added
}

// rarities gives each kept variant's frequency, or what it is rarer than.
func rarities(v *api.VCF) (text string) {
	for _, own := range append(v.Variants["DOM"], v.Variants["NEW"]...) {
		if text += " " + own.Key + own.ClinVar; own.Frequency != nil {
			text += fmt.Sprint("=", *own.Frequency)
		} else if own.RarerThan > 0 {
			text += fmt.Sprint("<", own.RarerThan)
		}
	}
	return text
}

func TestTableRemovesCommonAllelesAndBoundsTheRest(t *testing.T) {
	raw := callsetOf(t, variant.Source{}, rawExome)
	const table, lab = "chrom,pos,ref,alt,af\n1,11100,CT,C,0.0011\n1,10150,C,T,0.3\n1,10151,C,G,0.2\n", "variant\tAF\n1-11100-CT-C\t0.005\n"
	added := withFrequencies(t, raw, "common.csv", table)
	// The table has nothing on chromosome 2, and so says nothing of it.
	check(t, rarities(mustFilter(t, api.Exome{}, added)), " 1-10151-C-T<0.001 1-11100-CT-C=0.0011 2-10150-C-T")
	both := withFrequencies(t, added, "lab.tsv", lab)
	if both.Digest != withFrequencies(t, withFrequencies(t, raw, "lab.tsv", lab), "common.csv", table).Digest {
		t.Error("the order of tables matters")
	}
	check(t, fmt.Sprint(both.Frequencies, *mustFilter(t, api.Exome{}, both).Variants["DOM"][1].Frequency), "[common.csv lab.tsv] 0.005")
}

func TestClinVarGivesVerdictsAndNoBound(t *testing.T) {
	sites := file(on38, "", "1 10150 1 C T . . AF_EXAC=0.0002;CLNSIG=Benign .", "1 10600 2 C T . . CLNSIG=Pathogenic .")
	v := mustFilter(t, api.Exome{}, withFrequencies(t, callsetOf(t, variant.Source{}, rawExome), "clinvar.vcf", sites))
	check(t, rarities(v), " 1-10150-C-Tbenign=0.0002 1-10151-C-T 1-11100-CT-C 1-10600-C-Tpathogenic 2-10150-C-T")
}

func TestTableOnAnotherAssemblyIsRefused(t *testing.T) {
	raw := callsetOf(t, variant.Source{}, rawExome)
	for text, want := range map[string]string{
		file(on37, "", "1 5 . C T . . AF=0.1 ."):            "t is on GRCh37 and the VCF on GRCh38",
		"# hg19\nchr\tpos\tref\talt\taf\n1\t5\tC\tT\t0.1\n": "t is on GRCh37",
		"chr\tpos\tref\talt\taf\n1\t10150\tA\tG\t0.1\n":     "its reference base differs",
	} {
		_, err := addFrequencies(t, raw, "t", text)
		checkRefusal(t, err, api.BadInput, want)
	}
	older := callsetOf(t, variant.Source{}, file(on37, "p", "3 5 . C T . . . GT 0/1"))
	_, err := addFrequencies(t, older, "t", file("", "p", inExons("AF=0.1")...))
	checkRefusal(t, err, api.BadInput, "t is on GRCh38 and the VCF on GRCh37")
}

func TestCasesThatShareATableGetWhatTheyWouldAlone(t *testing.T) {
	const table = "# hg38\nchrom,pos,ref,alt,af\n1,11100,CT,C,0.0011\n1,10150,C,T,0.3\n"
	var cases [][]*api.Callset
	for _, text := range []string{
		rawExome,
		file(on38, "p", "chr1 10151 . C T . . . GT 0/1"), // The table has none of its alleles, and so bounds none.
		file(on38, "p", "chr1 10150 . A G . . . GT 0/1"),
		file(on37, "p", "3 5 . C T . . . GT 0/1"),
	} {
		cases = append(cases, []*api.Callset{callsetOf(t, variant.Source{}, text)})
	}
	together, problems := variant.AddFrequencies(t.Context(), reference(), cases, "t", strings.NewReader(table))
	for i := range cases {
		alone, problem := variant.AddFrequencies(t.Context(), reference(), cases[i:i+1], "t", strings.NewReader(table))
		if !reflect.DeepEqual(together[i], alone[0]) || fmt.Sprint(problems[i]) != fmt.Sprint(problem[0]) || (problem[0] == nil) != (i < 2) {
			t.Errorf("case %d gets %v and %v, but alone %v and %v", i, together[i].Notes, problems[i], alone[0].Notes, problem[0])
		}
	}
}

func TestBundlesFrequenciesServeARawFile(t *testing.T) {
	hosted := newReference(func(contents *dataset.Contents) {
		dataset.Frequencies(genome.GRCh38).Put(contents, []dataset.AlleleFrequency{
			{Chromosome: "1", Position: 10_150, Ref: "C", Alt: "T", Frequency: 0.3},
			{Chromosome: "1", Position: 11_100, Ref: "CT", Alt: "C", Frequency: 0.0011},
			{Chromosome: "2", Position: 10_150, Ref: "C", Alt: "T", Benign: true},
		})
	})
	set, _ := variant.Unpack(callsetOf(t, variant.Source{}, rawExome))
	set, err := variant.WithBundleFrequencies(t.Context(), hosted, set)
	if err != nil {
		t.Fatal(err)
	}
	v, _ := variant.Filter(t.Context(), hosted, set, &api.Exome{Sample: "p"})
	check(t, fmt.Sprint(v.Frequencies, rarities(v)), "[the bundle] 1-10151-C-T<0.001 1-11100-CT-C=0.0011 2-10150-C-Tbenign")
}

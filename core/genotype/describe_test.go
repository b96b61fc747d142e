package genotype_test

import (
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/genotype"
)

func TestLabelsAndModes(t *testing.T) {
	one := func(gene int32, calls string) []placed { return []placed{stop(gene, calls)} }
	pair := func(first, second string) []placed {
		return []placed{stop(recessiveGene, first), missense(recessiveGene, second)}
	}
	with := func(affected ...string) api.Exome { return api.Exome{Family: family(affected...)} }
	const perhaps, eitherWay = "Heterozygous, perhaps de novo ", "compound-heterozygous dominant recessive"
	for _, c := range []struct {
		exome       api.Exome
		variants    []placed
		label, fits string
	}{
		{with(), one(dominantGene, deNovo), "De novo", "de-novo dominant"},
		{with(), one(dominantGene, "0/1:40:20 0/0:40:0 0/0:39:1 0/0"), "De novo", "de-novo dominant"},
		{with(), one(dominantGene, "0/1:40:20 0/0:4:0 0/0:40:0 0/0"), perhaps + "(low depth in the father)", "dominant"},
		{with(), one(dominantGene, "0/1:40:20 0/0:40:0 0/0:40:4 0/0"), perhaps + "(reads of the allele in the mother)", "dominant"},
		{with(), one(dominantGene, "0/1:40:4 0/0:40:0 0/0:40:0 0/0"), perhaps + "(a low allele balance in the patient)", "dominant"},
		{with(), one(dominantGene, "0/1:40:20 0/0 0/0 0/0"), perhaps + "(no reads shown in the father)", "dominant"},
		{with(), one(dominantGene, "0/1 ./. 0/0 0/0"), "Heterozygous, not from the mother", "dominant"},
		{with(), one(dominantGene, fromFather), "Heterozygous, from the unaffected father", ""},
		{with("mother"), one(dominantGene, fromMother), "Heterozygous, from the affected mother", "dominant"},
		{with("mother", "sister"), one(dominantGene, fromMother), "Heterozygous, from the affected mother", ""},
		{with("mother", "sister"), one(dominantGene, "0/1 0/0 0/1 0/0:2"), "Heterozygous, from the affected mother", "dominant"},
		{with(), one(imprintedGene, fromMother), "Heterozygous, from the unaffected mother", "dominant"},
		{with("father"), one(imprintedGene, fromFather), "Heterozygous, from the affected father", ""},
		{with(), one(recessiveGene, homozygous), "Homozygous", "homozygous recessive"},
		{with(), one(recessiveGene, "1/1 1/1 0/1 0/0"), "Homozygous", ""},
		{with(), one(recessiveGene, "1/1 0/0 0/1 0/0"), "Homozygous, though the father is no carrier", "homozygous recessive"},
		{with(), one(recessiveGene, "1/1 0/0:2 0/1 0/0"), "Homozygous", "homozygous recessive"},
		{with(), pair(fromFather, fromMother), "Compound heterozygous", "compound-heterozygous recessive"},
		{with(), pair(fromFather, fromFather), "Single allele, from the unaffected father", ""},
		{with(), pair(alone, alone), "Two heterozygous variants, phase unknown", eitherWay},
		{with(), pair("0|1:::7", "1|0:::7"), "Compound heterozygous", eitherWay},
		{with(), pair("0|1:::7", "0|1:::7"), "Single allele", "dominant"},
		{with(), pair("0|1:::7", "0|1:::8"), "Two heterozygous variants, phase unknown", eitherWay},
		{with(), append(one(recessiveGene, alone), stop(recessiveGene, alone).with(func(v *api.Variant) { v.Alt = "G" })), "Compound heterozygous", eitherWay},
		{with(), append(one(recessiveGene, alone), stop(recessiveGene, alone)), "Single allele", "dominant"},
		{boy, one(xGene, "1/1 0/0 0/1 0/0"), "Hemizygous, from the unaffected mother", "recessive x-linked"},
		{boy, one(xGene, "1 0 0/0 0/0"), "Hemizygous, de novo", "de-novo recessive x-linked"},
		{boy, one(xGene, "1 1 0/1 0/0"), "Hemizygous, from the unaffected mother", ""},
		{with(), one(xGene, deNovo), "De novo", "de-novo dominant x-linked"},
		{with(), one(mitochondrialGene, "0/1 0 0/1 0"), "Mitochondrial, from the unaffected mother", "mitochondrial"},
	} {
		if got := best(t, c.exome, c.variants...); got.Label != c.label || strings.Join(got.Fits, " ") != c.fits {
			t.Errorf("got %q %v, want %q [%s], of %v", got.Label, got.Fits, c.label, c.fits, c.variants[0].Calls)
		}
	}
}

func TestModeNarrowsTheGenes(t *testing.T) {
	v := vcfOf(stop(dominantGene, deNovo), stop(recessiveGene, fromFather), missense(recessiveGene, fromMother), stop(noisyGene, homozygous),
		stop(gainGene, fromFather).with(func(v *api.Variant) { v.ClinVar = "pathogenic" }))
	for mode, want := range map[string]string{
		"": "DOM REC GAIN NOISY", "De novo": "DOM", "AD": "DOM", "recessive": "REC NOISY", "comp_het": "REC", "homozygous": "NOISY",
	} {
		evidence := weigh(t, api.Exome{Inheritance: mode}, v)
		var got []string
		for gene, symbol := range symbols {
			if evidence.Keeps(int32(gene)) {
				got = append(got, symbol)
			}
		}
		if named := evidence.Report().Pathogenic; strings.Join(got, " ") != want || (len(named) == 1) != (mode != "") {
			t.Errorf("%q keeps %v, and names %+v", mode, got, named)
		}
	}
	if _, err := weigh(t, api.Exome{}, v).Under("digenic"); err == nil {
		t.Error("digenic is taken for a mode")
	}
	for mode, want := range map[string]string{"de-novo": "needs both parents", "x-linked": "none is X-linked"} {
		err := weigh(t, api.Exome{Inheritance: mode, Family: []api.Person{}}, v).CheckLeft()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", mode, err, want)
		}
	}
}

func TestAMisfitHasItsTrueReason(t *testing.T) {
	for want, c := range map[string]struct {
		affected, mode string
		variant        placed
	}{
		"de novo, but the affected father does not have that genotype":           {"father", "de-novo", stop(dominantGene, deNovo)},
		"not shown to be de novo, with low depth in the mother":                  {"", "de-novo", stop(dominantGene, "0/1 0/0 0/0:3 0/0")},
		"not shown to be de novo, since a parent has no call":                    {"", "de-novo", stop(dominantGene, alone)},
		"not de novo in this family":                                             {"", "de-novo", stop(dominantGene, fromFather)},
		"dominant, but the unaffected father has that genotype too":              {"", "dominant", stop(dominantGene, fromFather)},
		"recessive, but the affected sibling sister does not have that genotype": {"sister", "recessive", stop(recessiveGene, homozygous)},
	} {
		_, misfits := weigh(t, api.Exome{Family: family(c.affected), Inheritance: c.mode}, vcfOf(c.variant)).Split(c.variant.gene)
		if len(misfits) != 1 || misfits[0].Reason != want {
			t.Errorf("got %+v, want %q", misfits, want)
		}
	}
}

func TestVariantsWithNoCallsGoByTheirZygosity(t *testing.T) {
	saved := stop(recessiveGene, "").with(func(v *api.Variant) { v.Zygosity = "homozygous" })
	if got := best(t, api.Exome{}, saved); got.Mode != genotype.Homozygous {
		t.Errorf("got %+v", got)
	}
}

func TestWords(t *testing.T) {
	long := strings.Repeat("A", 218)
	for want, v := range map[string]api.Variant{
		"7:1,200 deletion of 217 bases|":                  {Ref: long, Alt: "A"},
		"7:1,200 insertion of 217 bases|":                 {Ref: "A", Alt: long},
		"7:1,200–9,000 <DEL>|":                            {Ref: "A", Alt: "<DEL>", End: 9000},
		"p.Arg4Ter|absent from populations":               {Change: "c.10C>T p.Arg4Ter", RarerThan: 1e-6},
		"7:1,200 C>T|not listed at 1% or more":            {Ref: "C", Alt: "T", RarerThan: 0.01},
		"7:1,200 C>T|AF 0.012%|failed the filter LowQual": {Ref: "C", Alt: "T", Frequency: new(0.000123), Filter: "LowQual"},
	} {
		v.Chromosome, v.Position = "7", 1200
		words := genotype.Words(&v)
		if got := strings.Join(append([]string{words.Name, words.Frequency}, words.Remarks...), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

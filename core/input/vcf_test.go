package input_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"phenoweave/core/api"
)

const (
	vcfStart  = "##fileformat=VCFv4.2\n"
	onHG19    = "##contig=<ID=1,length=249250621>\n"
	vepFields = "##INFO=<ID=CSQ,Number=.,Type=String,Description=\"From VEP. Format: Allele|Consequence|IMPACT|SYMBOL|Gene|HGVSp|gnomADe_AF\">\n"
)

// vcf takes records whose columns are parted by spaces.
func vcf(metadata, samples string, records ...string) string {
	rows := append([]string{strings.TrimSpace("#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT " + samples)}, records...)
	return vcfStart + metadata + strings.ReplaceAll(strings.Join(rows, "\n"), " ", "\t") + "\n"
}

// duo has a gene for each reason to keep or drop a variant.
var duo = vcf(onHG19+vepFields, "mother child",
	"15 1 . C T . PASS CSQ=T|intron_variant|MODIFIER|DUT|||,T|missense_variant|MODERATE|FBN1||ENSP1:p.Cys1Tyr|0.0001 GT 0/0 0/1",
	"17 2 . C T . . AF=0.5;CSQ=T|splice_region_variant|LOW|TP53||| GT:DP 0/1:9 1|1:9",
	"7 3 . C T . LowQual CSQ=T|stop_gained|HIGH|MET||| GT 0/1 0/1",
	"11 4 . C T . PASS CSQ=T|stop_gained|HIGH|CAT||| GT 0/1 0/0",
	"4 5 . C T . PASS CSQ=T|synonymous_variant|LOW|HTT||| GT 0/0 0/1",
	"X 6 . C T . PASS CSQ=T|missense_variant|MODERATE|AR|||0.01 GT 0/0 1",
)

func ofChild(skip ...string) api.ReadRequest {
	return api.ReadRequest{Variants: api.VariantFilter{Sample: "child", Skip: skip}}
}

func TestAnnotatedVCFIsFilteredOnAnyAssembly(t *testing.T) {
	rare := 0.0001
	want := map[string][]api.Variant{
		"FBN1": {{Chromosome: "15", Position: 1, Ref: "C", Alt: "T", Zygosity: "heterozygous", Consequence: "missense_variant", Impact: "MODERATE", Change: "p.Cys1Tyr", Frequency: &rare}},
		"TP53": {{Chromosome: "17", Position: 2, Ref: "C", Alt: "T", Zygosity: "homozygous", Consequence: "splice_region_variant", Impact: "LOW"}},
	}
	for _, file := range append(savedForms(duo), strings.ReplaceAll(duo, "\t", "  ")) {
		got := mustRead(t, ofChild(), file)
		counts := fmt.Sprint(got.VCF.Total)
		for _, step := range got.VCF.Steps {
			counts += fmt.Sprintf(", %s %d", step.ID, step.Left)
		}
		if contents(got) != "FBN1|TP53" || counts != "6, pass 5, genotype 4, impact 3, frequency 2" || !reflect.DeepEqual(got.VCF.Variants, want) {
			t.Errorf("got %q after %s, with %+v", contents(got), counts, got.VCF.Variants)
		}
	}
}

func TestEachFilterSwitchesOff(t *testing.T) {
	for step, want := range map[string]string{
		"pass": "FBN1|TP53|MET", "genotype": "FBN1|TP53|CAT", "impact": "DUT|FBN1|TP53|HTT", "frequency": "FBN1|TP53|AR",
	} {
		checkContents(t, ofChild(step), map[string]string{duo: want})
	}
	checkRefusals(t, ofChild("depth"), api.BadInput, map[string]string{duo: `"depth" is not a variant filter`})
}

func TestVCFWithSeveralSamplesAsksWhich(t *testing.T) {
	checkRefusals(t, api.ReadRequest{}, api.NeedsSample, map[string]string{duo: `several samples: choose one of "mother", "child"`})
	checkRefusals(t, api.ReadRequest{Variants: api.VariantFilter{Sample: "father"}}, api.NeedsSample, map[string]string{duo: `no sample "father"`})
	checkContents(t, api.ReadRequest{Variants: api.VariantFilter{Sample: "mother"}}, map[string]string{duo: "TP53|CAT"})
}

func TestAnnotationsGoWithTheirOwnAllele(t *testing.T) {
	const (
		substitutions = "1 1 . C T,G . . gnomAD_AF=0.3,0;ANN=T|stop_gained|HIGH|MET|MET,G|stop_gained|HIGH|CAT|CAT GT "
		indels        = "1 1 . CA C,CAA . . CSQ=-|frameshift_variant|HIGH|MET|||,AA|frameshift_variant|HIGH|CAT||| GT "
	)
	checkContents(t, api.ReadRequest{}, map[string]string{
		vcf("", "p", substitutions+"0/2"): "CAT",
		vcf("", "p", substitutions+"0/1"): "",
		vcf(vepFields, "p", indels+"0/1"): "MET",
		vcf(vepFields, "p", indels+"2/2"): "CAT",
		vcf(vepFields, "p", indels+"./."): "",
		// An id outlives a symbol that has become ambiguous.
		vcf(vepFields, "p", "1 1 . C T . . CSQ=T|stop_gained|HIGH|MLL2|ENSG00000167548|| GT 0/1"): "KMT2D",
		vcf("", "", "1 1 . C <DEL> . . ANN=<DEL>|transcript_ablation|HIGH|CRYL1&GJB6|"):           "CRYL1|GJB6",
	})
}

func TestUnannotatedVCFGoesByPosition(t *testing.T) {
	records := []string{"chr15 48500000 . C T . PASS . GT 0/1", "chr7 117550000 . G A . PASS . GT 0/0", "chr1 5 . G A . PASS . GT 1/1"}
	got := mustRead(t, api.ReadRequest{}, vcf("##contig=<ID=chr1,length=248956422>\n", "p", records...))
	if contents(got) != "FBN1" {
		t.Errorf("got %q, want FBN1", contents(got))
	}
	checkNote(t, got.Notes, "found by position on GRCh38")
	checkNote(t, got.Notes, "no gene for 1 variant")
	checkContents(t, onGRCh38, map[string]string{vcf("", "p", records...): "FBN1"})
	checkRefusals(t, api.ReadRequest{}, api.NeedsAssembly, map[string]string{vcf("", "p", records...): "no VEP or SnpEff annotation"})
	checkRefusals(t, onGRCh38, api.BadInput, map[string]string{
		vcf(onHG19, "p", records...):                               "on GRCh37",
		vcf("##reference=human_g1k_v37.fasta\n", "p", records...):  "on GRCh37",
		vcf("##contig=<ID=1,length=195471971>\n", "p", records...): "not those of GRCh38",
	})
}

func TestBrokenVCFNamesTheCause(t *testing.T) {
	const record = "1 1 . C T . . . GT 0/1"
	checkRefusals(t, onGRCh38, api.BadInput, map[string]string{
		vcfStart:                                    "ends before its #CHROM line",
		vcf("", "p"):                                "no variants",
		vcf("", "p", record, "1 2 . C"):             "line 4: the record has 4 columns",
		vcf("", "p", "1 x . C T . . . GT 0/1"):      `line 3: the position "x"`,
		vcf("", "p", "1 1 . C T . . . GT 1-Jan"):    `"1-Jan" is not a genotype`,
		vcf("", "p", "1 1 . C T . . CSQ=T|x GT 1"):  "no ##INFO line",
		vcf("", "p", record) + vcf("", "q", record): "a second VCF with other samples",
	})
}

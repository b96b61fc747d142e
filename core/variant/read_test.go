package variant_test

import (
	"fmt"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/variant"
)

const repeatKey = "REPID" //nolint:misspell // ExpansionHunter's key.

func TestWhatPassesTheFilters(t *testing.T) {
	for line, want := range map[string]string{
		record("REC", 1, "inframe_deletion", "0.012|pathogenic", "1/1"):                         "REC inframe_deletion",
		record("REC", 1, "inframe_deletion", "0.06|pathogenic", "0/1"):                          "",
		record("REC", 1, "missense_variant", "0.012|pathogenic&benign", "0/1"):                  "",
		record("REC", 1, "frameshift_variant", "0.001||||0.03", "1/1"):                          "REC frameshift",
		record("REC", 1, "intron_variant", "|likely_pathogenic", "0/1"):                         "REC intron",
		record("REC", 1, "intron_variant", "|||0.6", "0/1"):                                     "REC intron",
		record("REC", 1, "intron_variant", "|||0.1", "0/1"):                                     "",
		record("REC", 500, "intron_variant", "0.02", "0/1"):                                     "REC intron",
		record("REC", 1, "non_coding_transcript_exon_variant", "", "0/1"):                       "",
		record("RNA", 1, "non_coding_transcript_exon_variant", "", "0/1"):                       "RNA non_coding_transcript_exon",
		record("REC", 1, "stop_gained", "|||||ENSG00000000001", "0/1"):                          "DOM stop_gained",
		"1 5 . C T . . CSQ=T|intron_variant||DOM||pathogenic,T|upstream_gene_variant||REC GT 1": "DOM intron",
		"1 5 . C T . . ANN=T|structural_interaction_variant|HIGH|DOM&REC GT 1":                  "DOM structural_interaction, REC structural_interaction",
	} {
		if got := kept(mustRead(t, file(on38+annotated, "p", line))); got != want {
			t.Errorf("kept %q, want %q, of %s", got, want, line)
		}
	}
}

func TestEmptyFrequencyFieldsAreNoFrequencies(t *testing.T) {
	for copies, want := range map[int]bool{3: true, 300: false} {
		text := file(annotated, "p", strings.Repeat(record("HUGE", 1, "missense_variant", "", "0/1")+"\n", copies))
		if v := mustRead(t, text); v.HasFrequencies != want || (v.Steps[3].Note == "") != want {
			t.Errorf("with %d variants, got %+v", copies, v.Steps[3])
		}
	}
}

func TestFormerSymbolIsFoundByItsChromosome(t *testing.T) {
	result, err := read(file(annotated, "p", "2 5 . C T . . CSQ=T|stop_gained||OLD GT 1", "2 6 . C T . . CSQ=T|stop_gained||RP11-1A2.3 GT 1"))
	if err != nil || kept(result) != "NEW stop_gained" || !strings.Contains(fmt.Sprint(result.Notes), `not ranked: "RP11-1A2.3"`) {
		t.Errorf("got %+v, error %v", result, err)
	}
}

func TestRawVCFIsPlacedOnExons(t *testing.T) {
	for _, c := range []struct{ assembly, allele, want string }{
		{on38, "10050 . C T", ""}, {on38, "10150 . C T", "DOM coding_sequence"}, {on38, "10600 . C T", ""},
		{on38, "10201 . G A", "DOM splice_donor"}, {on38, "10998 . A G", "DOM splice_acceptor"}, {on38, "10205 . G A", "DOM splice_region"},
		{on38, "11100 . CA C", "DOM frameshift"}, {on38, "11100 . C CAAA", "DOM inframe_indel"}, {on38, "11100 . CATTT CTTT", "DOM frameshift"},
		{on38, "11197 . CAAGT C", "DOM exon_loss"}, {on38, "12150 . CA C", ""}, {on38, "20500 . C T", "REC intron"}, {on38, "20500 . C G", ""},
		{on37, "12100 . CA C", "DOM possible_frameshift"}, {on37, "11050 . C T", "DOM exon"}, {on37, "10150 . C T", ""},
	} {
		v := mustRead(t, file(c.assembly, "p", "chr1 "+c.allele+" . . . GT 0/1"))
		if kept(v) != c.want || c.want != "" && !strings.Contains(v.Steps[3].Note, "run Ensembl VEP") {
			t.Errorf("%s on %s: kept %q, want %q; %+v", c.allele, v.Assembly, kept(v), c.want, v.Steps)
		}
	}
	if got := kept(mustRead(t, file(on37, "p", "chrM 3150 . A G . . . GT 1", "3 11001 . A G . . . GT 0/1"))); got != "MTGENE coding_sequence, RNA non_coding_transcript_exon" {
		t.Errorf("kept %s", got)
	}
}

func TestStructuralVariantsAndRepeats(t *testing.T) {
	for line, want := range map[string]string{
		"1 9000 . N <DEL> . . END=21100 GT 0/1":                                      "DOM transcript_ablation, REC exon_loss",
		"1 10300 . N <DEL> . . SVLEN=-500 GT 0/1":                                    "",
		"1 9000 . N <DUP> . . END=13000 GT:CN ./.:3":                                 "DOM transcript_amplification",
		"1 9000 . N <DUP> . . END=13000 GT:CN ./.:2":                                 "",
		"1 9000 . N <CNV> . . END=13000 CN 1":                                        "DOM transcript_ablation",
		"1 9000 . N <INV> . . END=20500 GT 0/1":                                      "REC transcript_breakpoint",
		"1 10500 . N N[2:30500[ . . SVTYPE=BND GT 0/1":                               "DOM transcript_breakpoint, HUGE transcript_breakpoint",
		"1 1 . N <TRA> . . CHR2=2;END=30500 GT 0/1":                                  "HUGE transcript_breakpoint",
		"1 11100 . N <INS:ME> . . SVLEN=30000 GT 0/1":                                "DOM exonic_insertion",
		"1 10500 . N <STR90> . . END=10530;REF=10 GT 1":                              "DOM possible_repeat_expansion",
		"1 10500 . N <STR11> . . END=10530;REF=10 GT 1":                              "",
		"1 1 . N <STR9> . . " + repeatKey + "=REC_CAG;STR_STATUS=full_mutation GT 1": "REC full_expansion",
		"1 1 . N <STR9>,<STR90> . . " + repeatKey + "=REC;STR_STATUS=full_mutation;STR_NORMAL_MAX=9;STR_PATHOLOGIC_MIN=50 GT 1": "",
	} {
		if got := kept(mustRead(t, file(on38, "p", line))); got != want {
			t.Errorf("kept %q, want %q, of %s", got, want, line)
		}
	}
}

func TestAssemblyIsAskedForOnlyWhenNeeded(t *testing.T) {
	const raw = "1 10150 . C T . . . GT 0/1"
	mustRead(t, file(annotated, "p", record("DOM", 1, "stop_gained", "", "0/1"), raw))
	for _, text := range []string{file("", "p", raw), file(annotated, "p", raw), file(annotated, "p", record("DOM", 1, "stop_gained", "", "0/1"), "1 1 . N <DEL> . . END=9 GT 1")} {
		_, err := read(text)
		checkRefusal(t, err, api.NeedsAssembly, "must be found by position")
	}
	_, err := read(file("##contig=<ID=1,length=195471971>\n", "p", raw))
	checkRefusal(t, err, api.BadInput, "not those of GRCh37 or GRCh38")
	check(t, kept(mustFilter(t, api.Exome{}, callsetOf(t, variant.Source{Assembly: "hg38"}, file("", "p", raw)))), "DOM coding_sequence")
}

// inExons has variants all through the first exons on GRCh38, which are introns or no gene on GRCh37.
func inExons(info string) (records []string) {
	for i := range 60 {
		records = append(records, fmt.Sprintf("%d %d . C T . . %s GT 0/1", 1+i%2, 10_100+i, info))
	}
	return records
}

func TestExomeOnTheWrongAssemblyIsRefused(t *testing.T) {
	text := file("", "p", inExons(".")...)
	callsetOf(t, variant.Source{Assembly: "GRCh38"}, text)
	_, _, err := variant.ReadCallset(t.Context(), reference(), variant.Source{Name: "x.vcf", Assembly: "hg19"}, strings.NewReader(text))
	checkRefusal(t, err, api.NeedsAssembly, "x.vcf looks like GRCh38, and not GRCh37: 100% of its positions lie in exons on GRCh38, and 0% on")
}

func TestRecordsCostNoAllocation(t *testing.T) {
	dropped := []string{
		record("DOM", 600, "intron_variant", "0.3|benign||0.01", "0/1:5,5:99 0/0"), record("REC", 1, "missense_variant", "0.3|benign", "0/1 0/0"),
		record("REC", 1, "stop_gained", "0.3", "0/0 0/1"), "1 10600 . C T,G . PASS AC=1;DP=20 GT 0/1 0/0", "1 10150 . C T . LowQual . GT 0/1 0/0",
	}
	allocations := func(copies int) float64 {
		text := file(on38+annotated, "p q", strings.Repeat(strings.Join(dropped, "\n")+"\n", copies))
		return testing.AllocsPerRun(1, func() { callsetOf(t, variant.Source{}, text) })
	}
	// Only the callset's list grows.
	if few, many := allocations(10), allocations(1010); many-few > 100 {
		t.Errorf("5,000 more records took %v more allocations", many-few)
	}
}

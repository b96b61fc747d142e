package variant_test

import (
	"fmt"
	"strings"
	"testing"

	"phenoweave/core/api"
)

const transcripts = `##INFO=<ID=CSQ,Number=.,Type=String,Description="Format: Allele|Consequence|SYMBOL|Feature|BIOTYPE|CANONICAL|MANE_SELECT|` +
	`MANE_PLUS_CLINICAL|HGVSc|LoF|REVEL|SpliceAI_pred_SYMBOL|SpliceAI_pred_DS_AG">` + "\n"

// described lists what each kept variant of a record's INFO has.
func described(t *testing.T, info string) string {
	t.Helper()
	v := mustRead(t, file(on38+transcripts, "p", "1 15000 . C T . . "+info+" GT 0/1"))
	text := kept(v)
	for _, gene := range []string{"DOM", "REC"} {
		for _, own := range v.Variants[gene] {
			if text += " " + own.Change; own.Predictions != nil {
				text += fmt.Sprint(gene, own.Predictions)
			}
			if own.LowConfidence {
				text += "LC"
			}
		}
	}
	return strings.TrimSpace(text)
}

func TestMainTranscriptLeadsAndIsNamed(t *testing.T) {
	const obscure, other = "T|splice_donor_variant|DOM|T2|retained_intron,", "T|stop_gained|DOM|T3|protein_coding||||T3:c.9C>T,"
	for info, want := range map[string]string{
		"CSQ=" + obscure + "T|intron_variant|DOM|T1|protein_coding|YES|NM_1.1":                           "",
		"CSQ=" + obscure + "T|intron_variant|DOM|T1|protein_coding":                                      "",
		"CSQ=" + other + "T|intron_variant|DOM|T1|protein_coding":                                        "DOM stop_gained T3:c.9C>T",
		"CSQ=" + other + "T|missense_variant|DOM|T1|protein_coding|YES|||T1.2:c.5C>T":                    "DOM missense T1.2:c.5C>T",
		"CSQ=" + other + "T|stop_gained|DOM|T1|protein_coding||NM_1.1||T1:c.5C>T":                        "DOM stop_gained NM_1.1:c.5C>T",
		"CSQ=T|intron_variant|DOM|T1|protein_coding|YES|NM_1.1,T|stop_gained|DOM|T4||||NM_4.1|T4:c.7C>T": "DOM stop_gained NM_4.1:c.7C>T",
		"CSQ=T|stop_gained|DOM|T3|protein_coding|||||HC,T|stop_gained|DOM|T1|protein_coding|YES||||LC":   "DOM stop_gained LC",
		"ANN=T|sequence_feature|MODERATE|DOM||domain|T1|protein_coding,T|intron_variant|MODIFIER|DOM":    "",
		"ANN=T|structural_interaction_variant|HIGH|DOM||interaction|T1,T|synonymous_variant|LOW|DOM":     "",
		"BCSQ=stop_lost|DOM|T2|NMD|+|6*>6L|15000C>T,missense|DOM|T1|protein_coding|+|9Q>9R|15000C>T":     "DOM missense T1 p.Q9R",
	} {
		check(t, described(t, info), want)
	}
}

func TestScoresGoToTheirOwnGene(t *testing.T) {
	const both = "CSQ=T|intron_variant|DOM,T|3_prime_UTR_variant|REC"
	for info, want := range map[string]string{
		both + ";SpliceAI=T|DOM|0|0|0.9|0|1|2|3|4,T|REC|0|0|0|0|1|2|3|4":                 "DOM intron DOMmap[SpliceAI:0.9]",
		"CSQ=T|3_prime_UTR_variant|REC;SpliceAI=T|DOM|0|0|0.9|0|1|2|3|4":                 "DOM intron DOMmap[SpliceAI:0.9]",
		"CSQ=T|intron_variant|DOM,T|upstream_gene_variant|REC;SpliceAI=T|GONE|0.5|0|0|0": "DOM intron DOMmap[SpliceAI:0.5]",
		"CSQ=T|intron_variant|DOM|||||||||REC|0.8,T|intron_variant|REC|||||||||REC|0.8":  "REC intron RECmap[SpliceAI:0.8]",
		"CSQ=T|missense_variant|DOM||||||||0.9,T|missense_variant|REC||||||||0.1":        "DOM missense, REC missense DOMmap[REVEL:0.9] RECmap[REVEL:0.1]",
	} {
		check(t, described(t, info), want)
	}
}

func TestUnknownFrequencyIsNotAbsence(t *testing.T) {
	v := mustRead(t, file(on38+annotated, "p", record("DOM", 1, "missense_variant", "", "0/1"), record("MTGENE", 1, "missense_variant", "", "1"),
		"1 20150 . C T . . . GT 0/1", "2 10500 . N <STR90> . . END=10530;REF=10 GT 0/1"))
	for gene, want := range map[string]float64{"DOM": 1e-5, "MTGENE": 0, "REC": 0, "NEW": 0} {
		if own := v.Variants[gene][0]; own.RarerThan != want || own.Frequency != nil {
			t.Errorf("got %+v in %s", own, gene)
		}
	}
}

func TestCallWithNoReadsIsNoCall(t *testing.T) {
	for calls, want := range map[string]string{
		"GT:AD:DP 0/1:9,9:18 0/0:0,0:0 0/0:0,0:30": "0/1 ./. 0/0",
		"GT:DP 1/1:20 0/1:0 0/0:0":                 "1/1 ./. ./.",
		"GT:AD 1/1:0,20 0/1:11,0 0/1:9,9":          "1/1 ./. 0/1",
		"GT:NR:NV 0/1:20:9 0/0:0:0 0/0:9:0":        "0/1 ./. 0/0",
		"GT:PGT:PID 0/1:1|0:x 0/1:.:. 1/1:1|1:x":   "1|0 0/1 1/1",
	} {
		check(t, genotypes(readTrio(t, "1 10150 . C T . . . "+calls).Variants["DOM"][0]), want)
	}
	check(t, kept(readTrio(t, "1 10150 . C T . . . GT:DP 0/1:0 0/1:9 0/0:9")), "")
	check(t, readTrio(t, "1 10150 . C T . . . GT:FT 0/1:PASS 0/0:LowDepth 0/0:.").Variants["DOM"][0].Calls[1].Filter, "LowDepth")
}

func TestTrimmedAllelesOfOneRecordStayApart(t *testing.T) {
	v := mustRead(t, file(on38, "p", "1 10150 . AT GT,AC . . . GT 1/2")).Variants["DOM"]
	say := func(v api.Variant) string { return fmt.Sprint(v.Position, " ", v.Ref, ">", v.Alt, " ", genotypes(v)) }
	if check(t, say(v[0])+", "+say(v[1]), "10150 A>G 1|0, 10151 T>C 0|1"); v[0].Calls[0].PhaseSet != v[1].Calls[0].PhaseSet {
		t.Error("they are not phased together")
	}
}

func TestCopyNumbersAndRepeatsOfVersion44(t *testing.T) {
	for line, want := range map[string]string{
		"1 9000 . N <CNV> . . SVLEN=4000;CN=0 GT 0/1":                         "DOM transcript_ablation",
		"1 9000 . N <CNV>,<CNV> . . SVLEN=4000,4000;CN=0,2 GT 0/2":            "DOM transcript_amplification",
		"1 10500 . C <CNV:TR> . . SVLEN=57;CN=0.89;RUS=CAG;RUC=17 GT 0/1":     "",
		"1 10500 . C <CNV:TR> . . SVLEN=57;RUS=CAG;RUC=20 GT 0/1":             "",
		"1 10500 . C <CNV:TR> . . SVLEN=57;CN=3;RUS=CAG;RUC=57 GT 0/1":        "DOM possible_repeat_expansion",
		"1 10500 . C <CNV:TR>,<CNV:TR> . . SVLEN=9,9;RN=2,1;RB=6,3,90 GT 0/1": "",
		"1 10500 . C <CNV:TR>,<CNV:TR> . . SVLEN=9,9;RN=2,1;RB=6,3,90 GT 0/2": "DOM possible_repeat_expansion",
	} {
		check(t, kept(mustRead(t, strings.Replace(file(on38, "p", line), "VCFv4.2", "VCFv4.4", 1))), want)
	}
	check(t, kept(mustRead(t, file(on38, "p", "1 9000 . N <CNV> . . END=13000;CN=1 GT 0/1"))), "DOM transcript_ablation")
}

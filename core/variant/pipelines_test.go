package variant_test

import (
	"fmt"
	"strings"
	"testing"

	"phenoweave/core/api"
)

// These are the forms in which callers and annotators write what the other tests have plainly.

func TestGeneThatTheAnnotatorLeftOutIsFoundByPosition(t *testing.T) {
	for line, want := range map[string]string{
		"3 10001 . C T . . CSQ=T|intron_variant|MODIFIER|HUGE GT 0/1":                 "RNA non_coding_transcript_exon",
		"3 10001 . C T . . CSQ=T|intron_variant|MODIFIER|HUGE|0.3 GT 0/1":             "",
		"chrM 3150 . A G . . CSQ=G|intergenic_variant|MODIFIER| GT 1":                 "MTGENE coding_sequence",
		"chrM 3150 . A G . . ANN=G||MODIFIER|||||||||ERROR_CHROMOSOME_NOT_FOUND GT 1": "MTGENE coding_sequence",
		"1 10150 . C T . . CSQ=T|synonymous_variant|LOW|DOM GT 0/1":                   "",
		"1 10150 . C T . . CSQ=T|synonymous_variant|LOW|REC GT 0/1":                   "",
		"1 10600 . C T . . CSQ=T|intergenic_variant|MODIFIER| GT 0/1":                 "",
	} {
		if got := kept(mustRead(t, file(on38+annotated, "p", line))); got != want {
			t.Errorf("kept %q, want %q, of %s", got, want, line)
		}
	}
}

func TestCallersOfCopyNumbersAndRepeats(t *testing.T) {
	const limits = ";STR_NORMAL_MAX=11;STR_PATHOLOGIC_MIN=12 GT 0/1"
	for line, want := range map[string]string{
		"1 9000 . N <DEL>,<DUP> . . END=13000 GT:CN 1:1":                                      "DOM transcript_ablation heterozygous",
		"1 9000 . N <DEL>,<DUP> . . END=13000 GT:CN 1:0":                                      "DOM transcript_ablation homozygous",
		"1 9000 . N <DEL>,<DUP> . . END=13000 GT:CN 2:3":                                      "DOM transcript_amplification heterozygous",
		"1 9000 . N <DEL>,<DUP> . . END=13000 GT:CN 1/2:2":                                    "",
		"1 9000 . N <LOH> . . END=13000;SVTYPE=CNV GT:CN 1/1:2":                               "",
		"1 9000 . N <DEL> . . END=13000 GT:CN 0/1:2":                                          "DOM transcript_ablation heterozygous",
		"X 4999000 . N <CNV> . . END=5003000 GT:CN .:2":                                       "XGENE transcript_amplification heterozygous",
		"1 9000 . N <CPX> . . END=13000 GT 0/1":                                               "DOM rearranged_whole heterozygous",
		"1 9990 . " + strings.Repeat("A", 3001) + " A . . SVTYPE=DEL GT 0/1":                  "DOM transcript_ablation heterozygous",
		"1 10500 . CAG CAGCAG . . TRID=DOM;STR_STATUS=full_mutation GT 0/1":                   "DOM full_expansion heterozygous",
		"1 1 . N <STR12> . . " + repeatKey + "=REC;STR_STATUS=pre_mutation" + limits:          "REC premutation heterozygous",
		"1 1 . N <STR55> . . " + repeatKey + "=REC;STR_STATUS=full_mutation,normal" + limits:  "REC full_expansion heterozygous",
		"1 20500 . c t . . . GT 0/1":                                                          "REC intron heterozygous",
		"1 10150 . C T,<NON_REF> . . . GT:AD 0/1:9,9,0\n1 10151 . C <*> . . END=12000 GT 0/0": "DOM coding_sequence heterozygous",
	} {
		v := mustRead(t, file(on38, "p", line))
		got := kept(v)
		for _, variants := range v.Variants {
			got += " " + variants[0].Zygosity
		}
		if got != want {
			t.Errorf("kept %q, want %q, of %.100s", got, want, line)
		}
	}
}

func TestEveryTranscriptCountsAndOrderDoesNot(t *testing.T) {
	const transcript = "T|missense_variant||DOM|0.0001||"
	v := mustRead(t, file(on38+annotated, "p", "1 5 . C T . . CSQ="+transcript+"0.1|||,"+transcript+"0.1|||,"+transcript+"0.9||| GT 0/1"))
	if got := v.Variants["DOM"][0].Predictions["REVEL"]; got != 0.9 {
		t.Errorf("REVEL is %v", got)
	}
	const known, later, earlier = "1 20500 . C T . . . GT 0/1", "2 10600 . C T . . . GT 0/1", "1 10600 . C T . . . GT 0/1"
	if got := kept(mustRead(t, file(on38, "p", later, known, earlier, known, known))); got != "REC intron, REC intron, REC intron" {
		t.Errorf("of an unsorted file, kept %s", got)
	}
}

func TestKnownDeletionNeedNotBeLeftAligned(t *testing.T) {
	for allele, want := range map[string]string{
		"20600 . ATCT A": "REC intron", "20601 . TCTT T": "REC intron", "20602 . CTTC C": "REC intron",
		"20601 . TCTG T": "", "20602 . CTTT C": "", "20601 . TCT T": "", "20604 . TTCT T": "",
	} {
		if got := kept(mustRead(t, file(on38, "p", "1 "+allele+" . . . GT 0/1"))); got != want {
			t.Errorf("kept %q, want %q, of %s", got, want, allele)
		}
	}
}

func TestUnclearRecordIsRefused(t *testing.T) {
	for line, want := range map[string]string{
		"1 9000 . N <DEL> . . SVTYPE=DEL GT 0/1":                `line 5: the allele "<DEL>" needs an END`,
		"1 9000 . N <DUP> . . END=500 GT 0/1":                   "needs an END after its position",
		record("DOM", 1, "stop_gained", "1||||||HGNC|1", "0/1"): "line 5: the annotation has 12 fields or more, but its ##INFO line lists 10",
	} {
		_, err := read(file(on38+annotated, "p", line))
		checkRefusal(t, err, api.BadInput, want)
	}
}

func TestWhatCannotBeUsedIsSaid(t *testing.T) {
	const usable = "1 10150 . C T . . . GT 0/1"
	for text, want := range map[string]string{
		file(on38, "p", usable, "26 3150 . A G . . . GT 1"):              `does not know as a chromosome: "26"`,
		file(on38, "p", "1 9000 . N N[1:13000[ . . SVTYPE=BND GT 0/1"):   "1 breakend within one chromosome",
		file(on37+"##contig=<ID=chrM,length=16571>\n", "p", usable):      "chrM is hg19's",
		file(on38, "p", "1 10150 . C T . . gnomAD_AF=0.0001,0.3 GT 0/1"): "Kept 1 variant whose record does not say which frequency",
	} {
		result, err := read(text)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(result.Notes, result.Steps); !strings.Contains(got, want) {
			t.Errorf("got %s, want %q", got, want)
		}
	}
}

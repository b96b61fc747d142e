package vcf_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"phenoweave/core/api"
	"phenoweave/core/format/vcf"
)

func vep(fields string) string {
	return `##INFO=<ID=CSQ,Number=.,Type=String,Description="From VEP. Format: Allele|Consequence|IMPACT|SYMBOL` + fields + "\">\n"
}

// file takes records of one sample, whose columns are parted by spaces.
func file(metadata string, records ...string) string {
	rows := append([]string{"#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT p"}, records...)
	return "##fileformat=VCFv4.2\n" + metadata + strings.ReplaceAll(strings.Join(rows, "\n"), " ", "\t") + "\n"
}

type describer func(record *vcf.Record, allele int, effects []*vcf.Effect) string

// read describes every allele of a text.
func read(text io.Reader, describe describer) (string, error) {
	r, err := vcf.NewReader("x.vcf", text)
	if err != nil {
		return "", err
	}
	if len(r.Samples) > 0 {
		r.Follow([]int{0})
	}
	var parts []string
	for {
		record, err := r.Next()
		if errors.Is(err, io.EOF) {
			return strings.Join(parts, "; "), nil
		} else if err == nil {
			_, _, err = r.Annotate()
		}
		if err != nil {
			return "", err
		}
		for allele := range record.Alts {
			parts = append(parts, describe(record, allele, record.EffectsOf(allele, nil)))
		}
	}
}

func check(t *testing.T, describe describer, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got, err := read(strings.NewReader(text), describe); got != want || err != nil {
			t.Errorf("got %q, error %v; want %q from\n%s", got, err, want, text)
		}
	}
}

func effects(record *vcf.Record, _ int, own []*vcf.Effect) string {
	var parts []string
	for _, e := range own {
		parts = append(parts, strings.TrimSpace(fmt.Sprintf("%s %s %s", e.Symbol, e.Consequence, record.AppendChange(nil, e))))
	}
	return strings.Join(parts, ", ")
}

func TestFileIsReadHoweverItWasSaved(t *testing.T) {
	clean := file(vep(""), "1 5 . C T,G . PASS CSQ=T|a|HIGH|A,G|b|LOW|B GT 0/1", "1 6 . C T . . CSQ=T|c|HIGH|C GT 1/1")
	for name, text := range map[string]string{
		"CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"), "marked": "\ufeff" + clean,
		"no last newline": strings.TrimSpace(clean), "pasted": strings.ReplaceAll(clean, "\t", "  "), "joined": clean[:strings.LastIndex(clean, "1\t6")] + file(vep(""), "1 6 . C T . . CSQ=T|c|HIGH|C GT 1/1"),
		"spreadsheet": strings.NewReplacer("\n", "\t\t\n\t\t\n", "T,G\t", "\"T,G\"\t").Replace(clean),
	} {
		if got, err := read(iotest.OneByteReader(strings.NewReader(text)), effects); got != "A a; B b; C c" || !vcf.Marks([]byte(text)) {
			t.Errorf("%s: got %q, error %v", name, got, err)
		}
	}
	if vcf.Marks([]byte("chrom\tpos\tid\tref\talt\n1\t2\t.\tA\tC\n")) || vcf.Marks([]byte("#CHROM\tPOS\tID\tREF\tALT\tA1\tP\n")) {
		t.Error("a table was taken for a VCF")
	}
}

func TestEffectsGoWithTheirOwnAllele(t *testing.T) {
	const annovar = "ANNOVAR_DATE=2020;Func.refGene=%s;Gene.refGene=%s;ExonicFunc.refGene=%s;AAChange.refGene=%s;ALLELE_END"
	check(t, effects, map[string]string{
		file("", "1 1 . C T,G . . ANN=G|b|HIGH|B|B|t|T|c|1|c.1C>G|p.X1Y,T|a|HIGH|A|A GT 0/1"):                          "A a; B b T:c.1C>G p.X1Y",
		file(vep(""), "1 1 . CA C,CAA . . CSQ=AA|b|HIGH|B,-|a|HIGH|A GT 0/1"):                                          "A a; B b",
		file(vep(""), "1 1 . CA C,TA . . CSQ=C|a|HIGH|A,TA|b|HIGH|B GT 0/1"):                                           "A a; B b",
		file(vep("|ALLELE_NUM"), "1 1 . CTT C,CT . . CSQ=-|b|HIGH|B|2,-|a|HIGH|A|1 GT 0/1"):                            "A a; B b",
		file(vep("|Feature"), "1 1 . CTT C,CT . . CSQ=-|a|HIGH|A|t1,-|b|HIGH|A|t1,-|c|HIGH|A|t2,-|d|HIGH|A|t2 GT 0/2"): "A a, A c; A b, A d",
		file(vep(""), "1 1 . C G . . CSQ=T|a|HIGH|A,G|b|LOW|A GT 0/1"):                                                 "A b",
		file(vep(""), "1 1 . C <DEL> . . CSQ=deletion|a|HIGH|A GT 0/1"):                                                "A a",
		file(vep("|HGVSp"), "1 1 . C T . . CSQ=T|a|LOW|A|ENSP1:p.Thr2%3D GT 0/1"):                                      "A a p.Thr2=",
		file(vep(""), "1 1 . c t,g . . CSQ=G|b|HIGH|B,T|a|HIGH|A GT 0/1"):                                              "A a; B b",
		file("", "1 9 . C T . . BCSQ=synonymous|A|t|c|+|1Q|9C>T,splice_donor|A|u|c GT 0/1"):                            "A synonymous t p.Q1=, A splice_donor",
		file("", "1 9 . C T . . BCSQ=synonymous|A|t|c|+|1Q|9C>T,stop_gained|A|u|c|+|1Q>1*|9C>T+10A>G GT 0/1"):          "A synonymous t p.Q1=, A stop_gained u p.Q1*",
		file("", "1 9 . C T,G . . BCSQ=*missense|A|t|c|+|1Q>1R|9C>G,@5,stop_gained|A|t|c|+|1Q>1*|9C>T GT 0/1"):         "A stop_gained t p.Q1*; A missense t p.Q1R",
		file("", "1 1 . C T,G . . "+fmt.Sprintf(annovar, "exonic", "A", "nonsynonymous_SNV", "A:NM_1:exon2:c.C1T:p.M1I")+";"+
			fmt.Sprintf(annovar, "splicing", `A\x3bB`, ".", ".")+" GT 0/1"): "A missense_variant NM_1:c.C1T p.M1I; A splice_site_variant, B splice_site_variant",
	})
}

func TestFrequencyIsThatOfLargeOutbredPopulations(t *testing.T) {
	frequency := func(record *vcf.Record, allele int, own []*vcf.Effect) string {
		evidence := record.Evidence(allele, own)
		return fmt.Sprint(evidence.Frequency())
	}
	cases := map[string]string{
		file("", "1 1 . C T,G . . gnomAD_AF=0.3,0 GT 0/1"):                                                 "0.3 false; 0 false",
		file("", "1 1 . C *,T,<NON_REF> . . gnomAD_AF=0.3 GT 0/2"):                                         "-1 false; 0.3 false; -1 false",
		file("##INFO=<ID=gnomAD_AF,Number=R,Type=Float>\n", "1 1 . C T . . gnomAD_AF=0.7,0.3 GT 1"):        "0.3 false",
		file("##INFO=<ID=gnomAD_NFE,Number=A,Type=Integer>\n", "1 1 . C T . . gnomAD_NFE=1 GT 1"):          "-1 false",
		file(vep("|AF"), "1 1 . C T,G . . CSQ=T|a|LOW|A|0.1,A|a|LOW|A|0.4 GT 1"):                           "0.1 false; -1 false",
		file("", "1 1 . C T . . ANNOVAR_DATE=1;AF=0.2;AF_asj=0.4;ALLELE_END GT 0/1"):                       "0.2 false",
		file(vep("|AF|gnomADe_NFE_AF"), "1 1 . C T . . CSQ=T|a|LOW|A|0.1|0.05&0.2 GT 0/1"):                 "0.2 false",
		file(vep("|gnomADe_AF|gnomADe_ASJ_AF|MAX_AF"), "1 1 . C T . . CSQ=T|a|LOW|A|0.001|0.02|0.02 GT 1"): "0.001 false",
		file(vep("|MAX_AF|MAX_AF_POPS"), "1 1 . C T . . CSQ=T|a|LOW|A|0.02|gnomADe_FIN&gnomADg_AMI GT 1"):  "0.02 true",
		file(vep("|MAX_AF|MAX_AF_POPS"), "1 1 . C T . . CSQ=T|a|LOW|A|0.02|gnomADe_NFE GT 1"):              "0.02 false",
	}
	for info, want := range map[string]string{
		"GNOMADAF=0.45": "0.45 false", "GNOMADAF_popmax=0.5": "0.5 false", "gnomad_popmax_af=0.5": "0.5 false", "1000GAF=0.6": "0.6 false",
		"ExAC_AFR=0.1": "0.1 false", "1000g2015aug_all=0.1": "0.1 false", "AF_grpmax=0.1": "0.1 false", "CAF=0.9,0.1": "0.1 false", "gnomad_svAF=0.1": "0.1 false",
		"gnomAD_FIN_AF=0.1": "0.1 true", "AF=0.5;MLEAF=0.5": "-1 false", "gnomAD_AC_afr=1;gnomad_nhomalt=1": "-1 false", "left_1000GAF=0.3": "-1 false",
		"gnomad_popmax_num_homalt=1;GNOMADAC_popmax=1;gnomAD_pLI_max=1;gnomad_all_hom=1": "-1 false", "gnomAD_AF=0.0001,0.3": "-1 false",
		"gnomAD_AF_eas_jpn=0.02;gnomAD_AF_Ashkenazi=0.03": "0.03 true", "gnomAD_genome_ALL=0.1": "0.1 false", "gnomAD_mt_AF_hom=0.2": "0.2 false",
		"AF_joint=0.3": "0.3 false", "fafmax_faf95_max_joint=0.3": "0.3 false", "ALFA_Total_AF=0.3": "0.3 false", "AllofUs_ALL_AF=0.3": "0.3 false",
		"AF_TGP=0.3": "0.3 false", "AF_joint_fin=0.3": "0.3 true", "AN_joint=1;ALFA_Total_AC=1;AllofUs_ALL_AC=1": "-1 false",
		"vep_MAX_AF=0.02;vep_MAX_AF_POPS=gnomADe_ASJ": "0.02 true",
	} {
		cases[file("", "1 1 . C T . . "+info+" GT 0/1")] = want
	}
	check(t, frequency, cases)
}

func TestClinVarAndPredictors(t *testing.T) {
	verdicts := func(record *vcf.Record, allele int, own []*vcf.Effect) string {
		e, spliceAI := record.Evidence(allele, own), -1.0
		if record.Significance(allele, own) != e.Significance {
			return "the significance differs"
		}
		for _, s := range record.AppendSplicing(nil, allele, own) {
			spliceAI = max(spliceAI, s.Score)
		}
		return strings.ReplaceAll(fmt.Sprint(e.Significance, e.Significance.MayBePathogenic(), e.REVEL, e.CADD, e.AlphaMissense, spliceAI), "-1", "_")
	}
	cases := map[string]string{
		file(vep("|CLIN_SIG|REVEL_rankscore|REVEL|CADD_PHRED|am_pathogenicity|SpliceAI_pred_DP_AG|SpliceAI_pred_DS_AL"),
			"1 1 . C T . . CSQ=T|a|LOW|A|likely_benign|0.9|0.1|23|0.3|1|0.4 GT 1"): "likely benign false 0.1 23 0.3 0.4",
		file("", "1 1 . C T,G . . SpliceAI=G|A|0|0.7|0|0|1|1|1|1,T|A|0.1|0|0|0|1|1|1|1 GT 1"): " false _ _ _ 0.1;  false _ _ _ 0.7",
		file("", "1 1 . C T,G . . CLNSIG=Benign,Pathogenic;dbNSFP_REVEL_score=0.2,0.9 GT 1"):  "benign false 0.2 _ _ _; pathogenic true 0.9 _ _ _",
	}
	for text, want := range map[string]string{
		"Pathogenic/Likely_pathogenic": "pathogenic true", "Likely_pathogenic,_low_penetrance": "likely pathogenic true", "5|255": "pathogenic true",
		"Conflicting_classifications_of_pathogenicity": "conflicting false", "pathogenic&benign": "conflicting false",
		"uncertain_significance&pathogenic": "conflicting true", "drug_response": " false", "Likely%20pathogenic": "likely pathogenic true",
		"likely-benign": "likely benign false", ".;clinvar_20240611_CLNSIG=Pathogenic": "pathogenic true", ".;CLNSIGINCL=1:Pathogenic": " false",
	} {
		cases[file("", "1 1 . C T . . CLNSIG="+text+" GT 1")] = want + " _ _ _ _"
	}
	check(t, verdicts, cases)
}

func TestSubmissionsAndStars(t *testing.T) {
	review := func(record *vcf.Record, allele int, own []*vcf.Effect) string {
		e := record.Evidence(allele, own)
		return fmt.Sprint(e.Submissions(), e.Stars)
	}
	cases := map[string]string{}
	for info, want := range map[string]string{
		"CLNSIGCONF=Pathogenic(9)|Likely_pathogenic(6)|Uncertain_significance(1)": "{15 1 0} -1",
		"CLNSIGCONF=Benign(2)%3BPathogenic,_low_penetrance(1)":                    "{1 0 2} -1",
		"CLIN_SIG=benign&pathogenic&likely_benign":                                "{1 0 2} -1",
		"CLNREVSTAT=criteria_provided,_multiple_submitters,_no_conflicts":         "{0 0 0} 2",
		"CLNREVSTAT=no_assertion_criteria_provided":                               "{0 0 0} 0",
		"CLNSIG=Pathogenic;CLNREVSTAT=reviewed_by_expert_panel":                   "{0 0 0} 3",
	} {
		cases[file("", "1 1 . C T . . "+info+" GT 0/1")] = want
	}
	check(t, review, cases)
}

func TestBcftoolsChangesAreShort(t *testing.T) {
	cases := map[string]string{}
	for change, want := range map[string]string{
		"frameshift|A||c|+|104REC*>104QENV": "frameshift p.R104fs", "frameshift|A||c|+|7PGPSP*>7PVPV": "frameshift p.G8fs",
		"frameshift|A||c|+|25PG..329>25PG..94": "frameshift p.G26fs", "inframe|A||c|+|934LPPG>934L": "inframe p.P935_G937del",
		"inframe|A||c|+|70L>70KL": "inframe p.L70ins1", "inframe|A||c|+|70LK>70M": "inframe p.L70delins",
	} {
		cases[file("", "1 9 . C T . . BCSQ="+change+"|9C>T GT 0/1")] = "A " + want
	}
	check(t, effects, cases)
}

func TestFileCutInsideItsLastRecordIsRefused(t *testing.T) {
	const last = "0/1:15,15:30:99"
	whole := strings.TrimSpace(file("", "1 1 . C T . . . GT:AD:DP:GQ "+last))
	// A cut inside the very last value leaves a record like any other.
	texts := []string{strings.TrimSpace(file("", "chr2 1 . C T . . . GT 0")), vep("|AF") + "#CHROM POS ID REF ALT QUAL FILTER INFO\n1 1 . C T . . CSQ=T|stop"}
	for cut := len("99"); cut < len(last); cut++ {
		texts = append(texts, whole[:len(whole)-cut])
	}
	for _, text := range texts {
		if _, err := read(strings.NewReader(text), effects); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("got %v for %q", err, text)
		}
	}
	check(t, effects, map[string]string{
		whole: "", file("", "1 1 . C T . . . GT:AD 0/1"): "",
		strings.TrimSpace(file("", "X 1 . C T . . . GT 1")): "", strings.TrimSpace(file("", "1 1 . C T . . . GT:AD ./.")): "",
	})
}

func TestStructures(t *testing.T) {
	structure := func(record *vcf.Record, allele int, _ []*vcf.Effect) string {
		s := record.Structure(allele)
		return fmt.Sprintf("%d %d %s:%d", s.Kind, s.End, s.MateChromosome, s.MatePosition)
	}
	cases := map[string]string{}
	for record, want := range map[string]vcf.Structure{
		"ACG A . . .":                                  {Kind: vcf.Small, End: 102},
		"N <DEL> . . SVLEN=-50":                        {Kind: vcf.Deletion, End: 150},
		"N <DUP:TANDEM> . . END=300;SVLEN=1":           {Kind: vcf.Duplication, End: 300},
		"N <CNV> . . END=300":                          {Kind: vcf.CopyNumber, End: 300},
		"N <CN0> . . END=300":                          {Kind: vcf.Deletion, End: 300},
		"N <CN=0> . . END=300":                         {Kind: vcf.Deletion, End: 300},
		"N <CNV> . . END=300;SVTYPE=DEL":               {Kind: vcf.Deletion, End: 300},
		"N <gain> . . END=300":                         {Kind: vcf.Duplication, End: 300},
		"N <CPX> . . END=300":                          {Kind: vcf.Complex, End: 300},
		"CAG CAGCAGCAG . . TRID=HTT":                   {Kind: vcf.Repeat, End: 102},
		"CAG CAGCAGCAG . . TRID=HTT;STR_STATUS=normal": {Kind: vcf.Small, End: 102},
		"N <INS:ME:ALU> . . SVLEN=300":                 {Kind: vcf.Insertion, End: 100},
		"N <STR52> . . END=130":                        {Kind: vcf.Repeat, End: 130},
		"N <TRA> . . CHR2=17;END=9000":                 {Kind: vcf.Breakend, End: 100, MateChromosome: []byte("17"), MatePosition: 9000},
		"N <BND> . . CHR2=17;END=101;POS2=77":          {Kind: vcf.Breakend, End: 100, MateChromosome: []byte("17"), MatePosition: 77},
		"G ]chr13:123]G . . .":                         {Kind: vcf.Breakend, End: 100, MateChromosome: []byte("chr13"), MatePosition: 123},
	} {
		cases[file("", "1 100 . "+record+" GT 0/1")] = fmt.Sprintf("%d %d %s:%d", want.Kind, want.End, want.MateChromosome, want.MatePosition)
	}
	check(t, structure, cases)
}

func calls(record *vcf.Record, allele int, _ []*vcf.Effect) string {
	quality, depth, reads := record.Reads(0, allele)
	return fmt.Sprintf("%v %d/%d %d %s%s%s", record.Genotypes, reads, depth, quality, record.PhaseSet(0), record.FailedFilter(), record.FailedCallFilter(0))
}

func TestCalls(t *testing.T) {
	check(t, calls, map[string]string{
		file("", "1 1 . C T,G . . . GT:AD:GQ:PS 1|2:1,5,6:14.79:7"): "[{[1 2] true}] 5/12 15 7; [{[1 2] true}] 6/12 15 7",
		file("", "1 1 . C T . . . GT:AD:DP:PID 0|1:9,0,8:17:1_C_T"): "[{[0 1] true}] -1/17 -1 1_C_T",
		file("", "1 1 . C T . . . GT:DP:RO:AO 0/0:31:24:6"):         "[{[0 0] false}] 6/30 -1 ",
		file("", "1 1 . C T,G . . . GT:NR:NV 0/1:30,28:8,0"):        "[{[0 1] false}] 8/30 -1 ; [{[0 1] false}] 0/28 -1 ",
		file("", "1 1 . C T,G . . . GT:LAA:LAD 0/2:2:34,6"):         "[{[0 2] false}] 0/40 -1 ; [{[0 2] false}] 6/40 -1 ",
		file("", "1 1 . C T . PASS . GT:DP:FT:GQ ./1:9:MinGQ"):      "[{[-1 1] false}] -1/9 -1 MinGQ",
		file("", "1 1 . C T . q10 . GT |1", "1 1 . C T . . . DP 3"): "[{[1] true}] -1/-1 -1 q10; [{[] false}] -1/3 -1 ",
	})
}

func TestMalformedFileNamesTheLine(t *testing.T) {
	const good = "1 1 . C T . . . GT 0/1"
	for text, want := range map[string]string{
		"##fileformat=VCFv4.2\n":                                              "line 1: the VCF ends before its #CHROM line",
		strings.ReplaceAll(good, " ", "\t"):                                   "line 1: the VCF's records start before",
		file("", good, "1 2 . C"):                                             "line 4: the record has 4 columns and the header 10; the file may be cut short",
		file("", good+" 0/0"):                                                 "line 3: the record has 11 columns",
		file("", "1 1e+05 . C T . . . GT 0/1"):                                `line 3: the position "1e+05"`,
		file("", "1 1 . 7 T . . . GT 0/1"):                                    `line 3: the reference allele "7"`,
		file("", "1 1 . C - . . . GT 0/1"):                                    `line 3: the alternate allele "-"`,
		file("", "1 1 . C T PASS . . GT 0/1"):                                 `line 3: the quality "PASS"`,
		file("", "1 1 . C T . . . GT 1-Jan"):                                  `line 3: "1-Jan" is not a genotype`,
		file("", "1 1 . C T . . . GT 0/2"):                                    "line 3: the genotype \"0/2\" names allele 2",
		file("", "1 1 . C T . . CSQ=T|x GT 1"):                                "no ##INFO line",
		strings.Replace(file(""), "p\n", "p\tp", 1):                           `two samples are named "p"`,
		file("", good) + strings.Replace(file("", good), "\tp\n", "\tq\n", 1): "line 5: a second VCF with other samples",
	} {
		if _, err := read(strings.NewReader(text), effects); err == nil || !strings.Contains(err.Error(), want) || api.AsError(err).Code != api.BadInput {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLimitsAndFailedReads(t *testing.T) {
	for _, record := range []string{"1 1 . C " + strings.Repeat("T,", vcf.MaxAlleles) + "G . . . GT 0/1", strings.Repeat("1", 9<<20)} {
		if _, err := read(strings.NewReader(file("", record)), effects); err == nil || api.AsError(err).Code != api.TooLarge {
			t.Errorf("got %v", err)
		}
	}
	cut := io.MultiReader(strings.NewReader(file("")+"1\t2"), iotest.ErrReader(io.ErrUnexpectedEOF))
	if _, err := read(cut, effects); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(file(vep("|Feature|CLIN_SIG|MAX_AF|MAX_AF_POPS|SpliceAI_pred"), "1 1 rs1 CTT C,CT 5 PASS CSQ=-|a|HIGH|A|t|benign|0.1|EUR|A,-|b|HIGH|A|t GT:AD:PS 0|2:1,2,3:4"))
	f.Add(file("", "1 9 . C T,G . . BCSQ=missense|A|t|c|+|1Q>1R|9C>G,@5;SpliceAI=G|A|0|0.7|0|0 GT 0/1", "1 1 . C T . . ANNOVAR_DATE=1;Func.x=exonic;Gene.x=A;ALLELE_END GT 1"))
	f.Add(file("", "1 1 . N <DEL>,<STR5>,N[2:3[ . . SVLEN=1,2,3;END=4;CHR2=1;STR_STATUS=normal GT:CN ./.:3"))
	f.Fuzz(func(t *testing.T, text string) {
		vcf.Marks([]byte(text))
		_, err := read(strings.NewReader(text), func(record *vcf.Record, allele int, own []*vcf.Effect) string {
			evidence := record.Evidence(allele, own)
			if frequency, _ := evidence.Frequency(); frequency != vcf.Unknown && (frequency < 0 || frequency > 1) || record.Structure(allele).End < record.Position {
				t.Errorf("got the frequency %v and the structure %v", frequency, record.Structure(allele))
			}
			record.Significance(allele, own)
			record.AppendSplicing(nil, allele, own)
			record.Repeat(allele)
			record.Trimmed(allele)
			return effects(record, allele, own) + calls(record, allele, own)
		})
		if err != nil && !strings.Contains(err.Error(), "x.vcf, line ") {
			t.Errorf("%v names no line", err)
		}
	})
}

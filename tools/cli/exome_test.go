package cli

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
)

// Two or three typical signs of each disease.
const (
	marfanSigns   = "HP:0001166,HP:0001083"
	diGeorgeSigns = "HP:0001636,HP:0002901,HP:0000175"
	epilepsySigns = "HP:0001250,HP:0001263,HP:0001252,HP:0001251"
)

func variantsFile(name string) string { return filepath.Join("testdata", "variants", name) }

func TestEachKindOfVariantLeadsToItsGene(t *testing.T) {
	// first are the genes that must lead, in any order. With isAll, no other may be ranked.
	cases := []struct {
		file, signs, ped, sample, first string
		isAll                           bool
		mentions                        string
	}{
		{file: "clinvar-cftr.vcf", signs: "HP:0001738,HP:0002110,HP:0012236", first: "CFTR", mentions: "homozygous inframe_deletion frequency 0.0123 ClinVar pathogenic"},
		{file: "founder-hexa.vcf", signs: "HP:0010729,HP:0002376", first: "HEXA", mentions: "frequency 0.0008"},
		{file: "gnomadaf-field.vcf", signs: marfanSigns, first: "TTN", isAll: true},
		{file: "rnu4-2.vcf", signs: "HP:0001263,HP:0000252,HP:0004322", first: "RNU4-2"},
		{file: "repeat-expansion.vcf", signs: "HP:0001249,HP:0000053", first: "FMR1", mentions: "hemizygous full_expansion"},
		{file: "mt-by-position.vcf", signs: "HP:0000648,HP:0003128", first: "MT-ND4 MT-TL1", mentions: "ClinVar pathogenic"},
		{file: "two-deletions.vcf", signs: marfanSigns, first: "FBN1", mentions: "CT>C heterozygous frameshift_variant"},
		{file: "dup-nocall.vcf", signs: "HP:0001761,HP:0000762,HP:0002460", first: "PMP22", mentions: "transcript_amplification"},
		{file: "del-svlen.vcf", signs: diGeorgeSigns, first: "TBX1", mentions: "chr22:19000000-21500000"},
		{file: "sv-unannotated.vcf", signs: diGeorgeSigns, first: "TBX1", mentions: "transcript_ablation"},
		{file: "translocation.vcf", signs: "HP:0000957,HP:0001067", first: "NF1", isAll: true},
		{file: "annovar.vcf", signs: marfanSigns, first: "FBN1", isAll: true, mentions: "stop_gained"},
		{file: "bcsq.vcf", signs: marfanSigns, first: "FBN1", isAll: true, mentions: "stop_gained"},
		{file: "de-novo.vcf", signs: epilepsySigns, ped: "de-novo.ped", first: "STXBP1", mentions: "(child 0/1, father 0/0, mother 0/0)\tDe novo"},
		{file: "hbs.vcf", signs: "HP:0001878,HP:0001744", ped: "de-novo.ped", first: "HBB", mentions: "Homozygous"},
		{file: "gjb2.vcf", signs: "HP:0000407", ped: "de-novo.ped", first: "GJB2", mentions: "Homozygous"},
		{file: "abca4.vcf", signs: "HP:0007754,HP:0000505", ped: "de-novo.ped", first: "ABCA4", mentions: "Compound heterozygous"},
		{file: "clnsigconf.vcf", signs: "HP:0000100", first: "NPHS2", mentions: "frequency 0.036"},
		{file: "noncoding-transcript.vcf", signs: epilepsySigns, first: "KCNQ2", isAll: true},
		{file: "snpeff-features.vcf", signs: epilepsySigns, first: "KCNQ2", isAll: true, mentions: "ENST01:c.601G>A"},
		{file: "spliceai-two-genes.vcf", signs: epilepsySigns, first: "TSC2", isAll: true},
		{file: "faf.vcf", signs: epilepsySigns, first: "KCNQ2", isAll: true},
		{file: "cnv-tr.vcf", signs: marfanSigns, first: "FBN1", isAll: true},
		{file: "untrimmed.vcf", signs: marfanSigns, first: "FBN1", mentions: "chr15-48500000-CT-C"},
		{file: "de-novo.vcf", signs: epilepsySigns, sample: "child", first: "STXBP1"},
	}
	// One batch opens the bundle once.
	table := "id\thpo\tcandidates\tped\tsample\n"
	absolute := func(name string) string {
		if name == "" {
			return ""
		}
		path, _ := filepath.Abs(variantsFile(name))
		return path
	}
	for _, c := range cases {
		table += strings.Join([]string{c.file + c.sample, c.signs, absolute(c.file), absolute(c.ped), c.sample}, "\t") + "\n"
	}
	stdout, _ := succeed(t, "rank", "--batch", saved(t, "cases.tsv", table))
	rows := delimitedRows(t, stdout, '\t')
	for _, c := range cases {
		own := slices.DeleteFunc(slices.Clone(rows), func(row []string) bool { return row[0] != c.file+c.sample })
		if !c.isAll {
			own = own[:min(len(own), len(strings.Fields(c.first)))]
		}
		var symbols []string
		for _, row := range own {
			symbols = append(symbols, row[2])
		}
		if slices.Sort(symbols); strings.Join(symbols, " ") != c.first {
			t.Errorf("%s ranks %v, want %s", c.file, symbols, c.first)
			continue
		}
		checkMentions(t, strings.Join(own[0], "\t"), c.mentions)
	}
}

func TestAnnotationIsUsedOnEitherAssembly(t *testing.T) {
	for _, annotation := range []string{"BCSQ=stop_gained|FBN1|ENST1|protein_coding", "ANNOVAR_DATE=1;Func.refGene=exonic;Gene.refGene=FBN1;ExonicFunc.refGene=stopgain;ALLELE_END"} {
		text := "##fileformat=VCFv4.2\n##reference=hg19\n#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT p\n15 48790000 . G A . . " + annotation + " GT 0/1\n"
		checkCandidates(t, "FBN1", "--candidates", saved(t, "old.vcf", strings.ReplaceAll(text, " ", "\t")))
	}
}

func TestCutFileIsRefused(t *testing.T) {
	checkFailure(t, "cut short", "rank", "--vcf", variantsFile("cut-last.vcf"), "--ped", variantsFile("de-novo.ped"))
	checkFailure(t, "cut short", "rank", "--hpo", marfanSigns, "--candidates", variantsFile("cut-bgzf.vcf.gz"))
}

func TestInheritanceNarrowsAndOtherMethodsOnlyFilter(t *testing.T) {
	trio := []string{"--candidates", variantsFile("de-novo.vcf"), "--ped", variantsFile("de-novo.ped")}
	checkCandidates(t, "STXBP1", append(trio, "--inheritance", "de novo")...)
	checkFailure(t, "the inheritance step", append([]string{"rank", "--hpo", epilepsySigns, "--inheritance", "recessive"}, trio...)...)

	byWalk := []string{"--hpo", epilepsySigns, "--method", string(api.RWRH)}
	withVariants, withList := rankWith(t, append(byWalk, trio...)...), rankWith(t, append(byWalk, "--candidates", "SCN1A,STXBP1,POLG")...)
	if !slices.EqualFunc(withVariants.Rows, withList.Rows, func(a, b api.Row) bool { return a.Score == b.Score }) || withVariants.Exome.Scored {
		t.Errorf("the genotypes changed %v to %v", withList.Rows, withVariants.Rows)
	}
}

func TestExplainSaysWhichStepRemovedAGenesVariant(t *testing.T) {
	stdout, _ := succeed(t, "explain", "FBN1", "--hpo", marfanSigns, "--candidates", variantsFile("gnomadaf-field.vcf"))
	checkMentions(t, stdout, "chr15:48500000 G>A", "removed by the frequency step, too common (50%)")
}

func TestExplainSaysWhyAGeneWithAVariantIsNotRanked(t *testing.T) {
	trio := []string{"--hpo", epilepsySigns, "--vcf", variantsFile("de-novo.vcf"), "--ped", variantsFile("de-novo.ped")}
	for reason, limit := range map[string][]string{
		"outside your regions": {"--region", "chr2"}, "not among your candidates": {"--candidates", "SCN1A"}, "only new candidates": {"--novel"},
	} {
		stdout, _ := succeed(t, slices.Concat([]string{"explain", "STXBP1"}, trio, limit)...)
		checkMentions(t, stdout, "STXBP1 has 1 variant that passed every filter. STXBP1 is not ranked", reason)
	}
}

func TestExplainFindsAGeneThatOnlyTheFileKnows(t *testing.T) {
	vcf := saved(t, "new.vcf", strings.ReplaceAll("##fileformat=VCFv4.2\n##reference=GRCh38\n#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT p\n"+
		"chr15 48500000 . G A . . BCSQ=stop_gained|FBN1 GT 0/1\nchr15 100 . G A . . BCSQ=stop_gained|NOVEL7 GT 0/1\n", " ", "\t"))
	stdout, _ := succeed(t, "explain", "novel7", "--hpo", marfanSigns, "--vcf", vcf)
	checkMentions(t, stdout, "chr15:100 G>A", "NOVEL7 is not a gene of these data")
}

func TestSearchForTheStartOfASymbolIsNoAlias(t *testing.T) {
	e, err := openEngine(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	// SCN is an alias of SRI, and NESH of ABI3.
	for search, want := range map[string]string{"SCN": "", "NESH": "ABI3 is not ranked", "sri": "SRI is not ranked"} {
		query := api.Query{Genes: []string{"SCN2A"}, Candidates: []string{"SCN1A"}}
		got, err := e.Whereabouts(t.Context(), api.RankRequest{Query: query, View: api.View{Search: search}})
		if said, _, _ := strings.Cut(got.Text, ":"); said != want || err != nil {
			t.Errorf("for %s, got %q, error %v", search, got.Text, err)
		}
	}
}

func TestFrequenciesFilterAndStayInASavedCase(t *testing.T) {
	vcf := saved(t, "raw.vcf", strings.ReplaceAll("##fileformat=VCFv4.2\n##reference=GRCh38\n#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT p\n"+
		"chr15 48500000 . G A . . BCSQ=stop_gained|FBN1 GT 0/1\nchr2 178600000 . G A . . BCSQ=missense|TTN GT 0/1\n", " ", "\t"))
	flags := []string{"--vcf", vcf, "--frequencies", saved(t, "lab.csv", "chr,pos,ref,alt,AF\n2,178600000,G,A,0.2\n")}
	checkCandidates(t, "FBN1", flags...)
	analysis, _ := succeed(t, append([]string{"rank", "--hpo", marfanSigns, "--format", "case"}, flags...)...)
	path := saved(t, "case.json", analysis)
	for want, more := range map[string][]string{"FBN1": nil, "FBN1 TTN": {"--max-frequency", "0.3"}} {
		if got := strings.Join(rankedSymbols(rankWith(t, append(more, "--case", path)...)), " "); got != want {
			t.Errorf("with %v, ranked %s", more, got)
		}
	}
	checkFailure(t, "bad.csv, line 2", "rank", "--vcf", vcf, "--frequencies", saved(t, "bad.csv", "chr,pos,ref,alt,AF\n2,5,G,A,20\n"))
}

func TestExomeRanksWithNoPhenotypes(t *testing.T) {
	if got := rankedSymbols(rankWith(t, "--candidates", variantsFile("de-novo.vcf"), "--ped", variantsFile("de-novo.ped"))); got[0] != "STXBP1" {
		t.Errorf("got %v", got)
	}
}

func TestLongRNAGeneIsNotTakenForOneExon(t *testing.T) {
	// These lie in RNU4ATAC, and deep in the 320 kb of IL12A-AS1.
	vcf := saved(t, "raw.vcf", strings.ReplaceAll("##fileformat=VCFv4.2\n##reference=GRCh38\n#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT p\n"+
		"chr2 121530930 . G C . PASS . GT 0/1\nchr3 160100000 . T A . PASS . GT 0/1\n", " ", "\t"))
	checkCandidates(t, "RNU4ATAC", "--candidates", vcf)
}

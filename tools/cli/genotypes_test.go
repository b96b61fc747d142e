package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"phenoweave/core/api"
)

const (
	seizures            = "HP:0001250"
	angelmanSigns       = "HP:0001250,HP:0001344,HP:0001251,HP:0000749,HP:0000252"
	achondroplasiaSigns = "HP:0008905,HP:0000256,HP:0002007,HP:0004060"
)

func genotypesFile(name string) string {
	if name == "" {
		return ""
	}
	path, _ := filepath.Abs(filepath.Join("testdata", "genotypes", name))
	return path
}

func TestGenotypesAreWeighedAsAGeneticistWould(t *testing.T) {
	const perhaps = "Heterozygous, perhaps de novo "
	// says is in the gene's label, reasons or matching disease, or the verdict. unsaid is not its disease.
	cases := []struct{ file, ped, signs, mode, gene, says, unsaid string }{
		{file: "benign", signs: "HP:0000365", gene: "OR4C6", says: "Nothing convincing"},
		{file: "affmother-dp0", ped: "affmother-dp0", signs: marfanSigns, mode: "dominant", gene: "FBN1", says: "FBN1 stands out"},
		{file: "sib-dp0", ped: "sib-dp0", signs: seizures, mode: "recessive", gene: "ALDH7A1", says: "ALDH7A1 stands out"},
		{file: "no-reads-dad", ped: "trio", signs: "HP:0003236", mode: "x-linked", gene: "DMD", says: "Hemizygous, from the unaffected mother"},
		{file: "hom-dp0", ped: "hom-dp0", signs: seizures, gene: "ALDH7A1", says: "|Homozygous|"},
		{file: "ch-dp0", ped: "ch-dp0", signs: seizures, gene: "ALDH7A1", says: "|Compound heterozygous|"},
		{file: "ftparent", ped: "boy", signs: seizures, gene: "SCN1A", says: perhaps + "(a failed filter in the father)"},
		{file: "freebayes", ped: "boy", signs: seizures, gene: "SCN1A", says: perhaps + "(reads of the allele in the father)"},
		{file: "platypus", ped: "boy", signs: seizures, gene: "SCN1A", says: perhaps + "(low depth in the father)"},
		{file: "merge0", ped: "boy", signs: seizures, gene: "SCN1A", says: perhaps + "(no reads shown in the father)"},
		{file: "lad", ped: "trio", signs: seizures, gene: "SCN1A", says: perhaps + "(reads of the allele in the father)"},
		{file: "hbs", ped: "boy", signs: "HP:0001878,HP:0008346", gene: "HBB", says: "About 1 file like this in 100 has such a homozygous"},
		{file: "gjb2", ped: "boy", signs: "HP:0000407", gene: "GJB2", says: "Its frequency is 8%"},
		{file: "abca4", ped: "boy", signs: "HP:0000608,HP:0007663", gene: "ABCA4", says: "needs a severe one beside it, as it has"},
		{file: "clnsigconf", signs: "HP:0000100,HP:0000097", gene: "NPHS2", says: "and the other is not known to be"},
		{file: "mt-common", signs: "HP:0000648,HP:0003128", gene: "MT-ATP6", says: "Its frequency is not known"},
		{file: "ube3a-mat", ped: "boy", signs: angelmanSigns, gene: "UBE3A", says: "UBE3A stands out"},
		{file: "ube3a-pat", ped: "boy", signs: angelmanSigns, gene: "UBE3A", says: "imprinting silences", unsaid: "Angelman syndrome"},
		{file: "pcdh19", ped: "pcdh19", signs: seizures, mode: "x-linked", gene: "PCDH19", says: "spares males"},
		{file: "fgfr3-stop", ped: "boy", signs: achondroplasiaSigns, gene: "FGFR3", says: "truncat", unsaid: "Achondroplasia"},
	}
	table := "id\thpo\tcandidates\tped\tinheritance\tsample\n"
	for _, c := range cases {
		ped, sample := "", ""
		if c.ped != "" {
			ped = genotypesFile(c.ped + ".ped")
		}
		if c.file == "sib-dp0" {
			sample = "child"
		}
		table += strings.Join([]string{c.file, c.signs, genotypesFile(c.file + ".vcf"), ped, c.mode, sample}, "\t") + "\n"
	}
	rankings := decoded[[]api.Ranking](t, "rank", "--batch", saved(t, "cases.tsv", table))
	for i, c := range cases {
		said := rankings[i].Verdict.Headline
		for _, row := range rankings[i].Rows {
			if g := row.Genotype; row.Symbol == c.gene {
				said += "|" + g.Label + "|" + strings.Join(g.Reasons, " ")
				if g.Disease != nil && g.Disease.Name == c.unsaid {
					t.Errorf("%s is taken for %s", c.file, c.unsaid)
				}
			}
		}
		if !strings.Contains(said, "|") || !strings.Contains(said, c.says) {
			t.Errorf("%s says %q of %s, want %q", c.file, said, c.gene, c.says)
		}
	}
}

func TestLimitsChangeNoChanceAndTheSolvedRateDoes(t *testing.T) {
	query := []string{"--hpo", angelmanSigns, "--candidates", genotypesFile("ube3a-mat.vcf"), "--ped", genotypesFile("boy.ped")}
	whole, limited := rankWith(t, query...), rankWith(t, append(query, "--candidates", "POLG")...)
	if limited.Rows[0].Chance != whole.Rows[1].Chance || limited.Verdict.Convincing || !strings.Contains(limited.Verdict.Text, "leaves out") {
		t.Errorf("a panel takes POLG from %g to %g, with %+v", whole.Rows[1].Chance, limited.Rows[0].Chance, limited.Verdict)
	}
	if doubted := rankWith(t, append(query, "--solved-rate", "0.01")...); doubted.Verdict.Chance >= whole.Verdict.Chance {
		t.Errorf("got %+v, and at the usual rate %+v", doubted.Verdict, whole.Verdict)
	}
}

func TestAKnownGeneOfTheQueryCanStandOut(t *testing.T) {
	got := rankWith(t, "--disease", "OMIM:105830", "--candidates", genotypesFile("ube3a-mat.vcf"), "--ped", genotypesFile("boy.ped"))
	if got.Verdict.Headline != "UBE3A stands out" {
		t.Errorf("got %+v", got.Verdict)
	}
}

func TestAFailedCallIsMarkedAndDoubted(t *testing.T) {
	text := "##fileformat=VCFv4.2\n##reference=GRCh38\n#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT p\n" +
		"chr15 48500000 . C T 9 LowQual BCSQ=stop_gained|FBN1|ENST1|protein_coding GT 0/1\n"
	stdout, _ := succeed(t, "explain", "FBN1", "--hpo", marfanSigns, "--skip-filter", "pass",
		"--candidates", saved(t, "low.vcf", strings.ReplaceAll(text, " ", "\t")))
	checkMentions(t, stdout, "failed the filter LowQual", "The patient's call has a failed filter (×0.")
}

func TestMatchingDiseaseFitsTheMode(t *testing.T) {
	text := "##fileformat=VCFv4.2\n##reference=GRCh38\n#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT child father mother\n" +
		"chr2 178628391 . C T . . BCSQ=missense|TTN|ENST1|protein_coding GT 0/1 0/1 0/0\n" +
		"chr2 178656716 . C T . . BCSQ=missense|TTN|ENST1|protein_coding GT 0/1 0/0 0/1\n"
	got := rankWith(t, "--hpo", "HP:0001644", "--inheritance", "recessive", "--ped", genotypesFile("boy.ped"),
		"--candidates", saved(t, "ttn.vcf", strings.ReplaceAll(text, " ", "\t")))
	if disease := got.Rows[0].Genotype.Disease; !strings.Contains(disease.Modes, "AR") {
		t.Errorf("got %+v", disease)
	}
}

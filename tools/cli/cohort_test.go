package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
)

const (
	brainSigns = "HP:0001250,HP:0001263,HP:0000252"
	ciliaSigns = "HP:0000510,HP:0010442,HP:0000107"
	marfanoid  = "HP:0001083,HP:0001166"
)

// trios is an invented cohort. Patient F1 has the parents F1f and F1m.
type trios struct {
	t     *testing.T
	dir   string
	signs []string
	sites []trioSite
}

// A trioSite has, by family, the copies in child, father and mother.
type trioSite struct {
	annotation string
	copies     map[int]string
}

// newTrios has a gene with no disease in F1 to F3, a founder's allele in F4 to F6, a known cause in F7, and an artefact.
func newTrios(t *testing.T) *trios {
	c := &trios{t: t, dir: t.TempDir()}
	c.signs = slices.Concat(slices.Repeat([]string{brainSigns}, 3), slices.Repeat([]string{ciliaSigns}, 3), []string{marfanoid},
		slices.Repeat([]string{"HP:0001263"}, 5))
	for family := range c.signs {
		c.add("TTN", "missense_variant", map[int]string{family + 1: "110"})
	}
	for family := 1; family <= 3; family++ {
		c.add("CKAP5", "stop_gained", map[int]string{family: "100"})
	}
	c.add("IFT46", "stop_gained", map[int]string{4: "211", 5: "211", 6: "211"})
	c.add("FBN1", "stop_gained", map[int]string{7: "100"})
	c.add("KMT2C", "stop_gained",
		map[int]string{1: "010", 2: "001", 3: "011", 4: "010", 5: "001", 8: "100", 9: "100", 10: "100", 11: "100"})
	return c
}

func (c *trios) add(gene, consequence string, copies map[int]string) {
	c.sites = append(c.sites, trioSite{consequence + "|" + gene + "||", copies})
}

func (c *trios) write(name, text string) string {
	c.t.Helper()
	path := filepath.Join(c.dir, name)
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		c.t.Fatal(err)
	}
	return path
}

func (c *trios) vcf(samples string, families ...int) string {
	text := "##fileformat=VCFv4.2\n##reference=GRCh38\n" +
		`##INFO=<ID=CSQ,Number=.,Type=String,Description="Format: Allele|Consequence|SYMBOL|gnomADe_AF|CLIN_SIG">` +
		"\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT" + samples + "\n"
	for i, site := range c.sites {
		text += fmt.Sprintf("chr1\t%d\t.\tC\tT\t.\tPASS\tCSQ=T|%s\tGT", 1000*(i+1), site.annotation)
		for _, family := range families {
			for _, copies := range cmp.Or(site.copies[family], "000") {
				text += "\t" + []string{"0/0", "0/1", "1/1"}[copies-'0']
			}
		}
		text += "\n"
	}
	return text
}

// joint writes the files, and returns their flags.
func (c *trios) joint() []string {
	samples, pedigree, signs, families := "", "", "id\thpo\n", []int{}
	for i, own := range c.signs {
		id := fmt.Sprint("F", i+1)
		samples, signs, families = samples+strings.ReplaceAll("\t#\t#f\t#m", "#", id), signs+id+"\t"+own+"\n",
			append(families, i+1)
		pedigree += strings.ReplaceAll("# # #f #m 2 2\n# #f 0 0 1 1\n# #m 0 0 2 1\n", "#", id)
	}
	return []string{
		"--vcf", c.write("joint/all.vcf", c.vcf(samples, families...)), "--ped", c.write("joint/all.ped", pedigree),
		"--batch", c.write("joint/signs.tsv", signs),
	}
}

func cohortOf(t *testing.T, args ...string) (api.Cohort, string, error) {
	t.Helper()
	text, notes, err := run(t, append([]string{"cohort", "--format", "json"}, args...)...)
	var result api.Cohort
	if json.Unmarshal([]byte(text), &result) != nil {
		t.Fatalf("cohort %v gave no result: %v\n%s", args, err, notes)
	}
	return result, text, err
}

func goodCohort(t *testing.T, args ...string) api.Cohort {
	t.Helper()
	result, _, err := cohortOf(t, args...)
	if err != nil {
		t.Fatal(err, result.Problems)
	}
	return result
}

func leadsOf(result api.Cohort) map[string]string {
	leads := map[string]string{}
	for _, family := range result.Families {
		leads[family.ID] = cmp.Or(family.Lead, &api.Candidate{}).Symbol
	}
	return leads
}

func geneOf(result api.Cohort, symbol string) api.CohortGene {
	for _, gene := range result.Genes {
		if gene.Symbol == symbol {
			return gene
		}
	}
	return api.CohortGene{}
}

func checkTrios(t *testing.T, result api.Cohort) {
	t.Helper()
	if leads := leadsOf(result); len(leads) != 12 || leads["F7"] != "FBN1" || leads["F1"] != "CKAP5" || leads["F8"] == "KMT2C" {
		t.Errorf("the families' leading genes are %v", leads)
	}
	for _, symbol := range []string{"CKAP5", "IFT46"} {
		if gene := geneOf(result, symbol); gene.Rank > 2 || gene.Families != 3 || gene.Chance < 0.9 {
			t.Errorf("%s has rank %d, %d families and a chance of %v", symbol, gene.Rank, gene.Families, gene.Chance)
		}
	}
	if geneOf(result, "KMT2C").Rank+geneOf(result, "TTN").Rank > 0 {
		t.Error("the artefact, or a gene of inherited single alleles, is listed")
	}
}

func TestCohortFindsRecurrentGenesInAJointVCF(t *testing.T) {
	args := newTrios(t).joint()
	result := goodCohort(t, args...)
	checkTrios(t, result)
	if gene := geneOf(result, "CKAP5"); gene.DeNovo.Observed != 3 || gene.DeNovo.Q > 0.05 || len(gene.Signs) == 0 {
		t.Errorf("CKAP5 has the test %+v and the signs %v", gene.DeNovo, gene.Signs)
	}
	if genes := goodCohort(t, append(args, "--novel", "--top", "0")...); geneOf(genes, "FBN1").Rank > 0 ||
		geneOf(result, "FBN1").Rank == 0 {
		t.Error("--novel must leave out FBN1, which is otherwise listed")
	}
	for flags, start := range map[string]string{
		"--show=genes": "rank\tsymbol\tfamilies\tchance\tp\tq\t", "--show=families": "rank\tid\tchance\tsymbol\t",
		"--like=F4": "rank\tid\tsimilarity\trelative\tshared_genes\tshared_signs\n1\tF5\t1.000\tfalse\tIFT46\t",
	} {
		if text, _, err := run(t, slices.Concat([]string{"cohort", flags}, args)...); err != nil ||
			!strings.HasPrefix(text, start) {
			t.Errorf("%s gave %v:\n%s", flags, err, text)
		}
	}
	if leads := leadsOf(goodCohort(t, args[:4]...)); len(leads) != 12 {
		t.Errorf("with no table, the pedigree gave the patients %v", leads)
	}
}

func TestCohortReadsAFolderOfFamiliesWithTheSameSampleNames(t *testing.T) {
	for _, pattern := range []string{"own/F%d", "own/F%d/exome"} {
		c, signs := newTrios(t), "id,hpo\n"
		for i, own := range c.signs {
			name := fmt.Sprintf(pattern, i+1)
			c.write(name+".vcf", c.vcf("\tchild\tfather\tmother", i+1))
			c.write(name+".ped", "x child father mother 2 2\nx father 0 0 1 1\nx mother 0 0 2 1\n")
			signs += fmt.Sprintf("F%d,%q\n", i+1, own)
		}
		folder := filepath.Join(c.dir, "own")
		checkTrios(t, goodCohort(t, folder, "--batch", c.write("signs.csv", signs)))
		c.write(fmt.Sprintf(pattern, 12)+".vcf", "no VCF")
		if result, _, err := cohortOf(t, folder); err == nil || len(result.Families) != 11 || result.Problems[0].ID != "F12" {
			t.Errorf("a damaged VCF left %d families, and the problems %v", len(result.Families), result.Problems)
		}
	}
}

func TestCohortTakesOnePedigreeAsThePatternOfEachVCF(t *testing.T) {
	c := newTrios(t)
	for family := 1; family <= 3; family++ {
		c.write(fmt.Sprintf("F%d.vcf", family), c.vcf("\tchild\tfather\tmother", family))
	}
	c.write("trio.ped", "x child father mother 2 2\nx father 0 0 1 1\nx mother 0 0 2 1\n")
	if result := goodCohort(t, c.dir); len(result.Families) != 3 || geneOf(result, "CKAP5").Families != 3 {
		t.Errorf("got the families %v, and the genes %v", leadsOf(result), result.Genes)
	}
}

func (c *trios) saveCases() string {
	args := c.joint()
	for i := range c.signs {
		id := fmt.Sprint("F", i+1)
		text, _, err := run(c.t, append([]string{"cohort", "--family", id}, args...)...)
		if err != nil {
			c.t.Fatal(err)
		}
		c.write("cases/"+id+".phenoweave.json", text)
	}
	return filepath.Join(c.dir, "cases")
}

func TestCohortOfSavedCasesIsThatOfTheirFilesAndKeepsMarks(t *testing.T) {
	c := newTrios(t)
	c.signs = c.signs[:7]
	folder := c.saveCases()
	if saved, whole := goodCohort(t, folder), goodCohort(t, c.joint()...); !reflect.DeepEqual(saved, whole) {
		t.Errorf("the saved cases give\n%+v\nand their files\n%+v", saved, whole)
	}
	text, err := os.ReadFile(filepath.Join(folder, "F7.phenoweave.json"))
	if err != nil || strings.Contains(string(text), "F6") {
		t.Fatalf("the case has another family's name, or is missing: %v", err)
	}
	c.write("cases/F7.phenoweave.json",
		strings.Replace(string(text), "{", `{"marks": [{"gene": "FBN1", "decision": "dismissed"}],`, 1))
	result := goodCohort(t, folder)
	if last := result.Families[6]; last.ID != "F7" || leadsOf(result)["F7"] == "FBN1" || last.Dismissed[0] != "FBN1" {
		t.Errorf("with FBN1 dismissed, the last family is %+v", last)
	}
}

func TestCohortCountsRelativesOnceAndReportsABadRow(t *testing.T) {
	c := newTrios(t)
	c.sites[len(c.signs)].copies[2] = "100"
	args := c.joint()
	pedigree, _ := os.ReadFile(args[3])
	c.write("joint/all.ped", strings.Replace(string(pedigree), "F2 F2 F2f F2m", "F1 F2 F1f F1m", 1))
	c.write("joint/signs.tsv",
		"id\thpo\nF1\t"+brainSigns+"\nF2\t"+brainSigns+"\nF3\t"+brainSigns+"\nnobody\t"+brainSigns+"\nF4\tgibberish\n")
	result, _, err := cohortOf(t, args...)
	if gene := geneOf(result, "CKAP5"); gene.Families != 2 || gene.DeNovo.Observed != 2 || len(result.Families) != 3 {
		t.Errorf("two siblings and a stranger count as %d families, with the test %+v", gene.Families, gene.DeNovo)
	}
	if err == nil || len(result.Problems) != 2 ||
		!strings.Contains(result.Problems[1].Text, `nobody (line 5) was not ranked: no VCF has`) {
		t.Errorf("got %v, and the problems %v", err, result.Problems)
	}
}

func TestCohortSinceListsOnlyWhatIsNewAndWhy(t *testing.T) {
	c := newTrios(t)
	c.signs[6] = "HP:0001250"
	c.sites[len(c.sites)-2] = trioSite{"missense_variant|FBN1||", map[int]string{7: "100"}}
	c.add("SCN1A", "missense_variant", map[int]string{8: "101"})
	c.add("OR4C6", "stop_gained", map[int]string{9: "211"})
	c.signs = c.signs[:11]
	_, text, _ := cohortOf(t, append(c.joint(), "--top", "1")...)
	since := []string{"--since", c.write("earlier.json", text)}
	if same := goodCohort(t, append(c.joint(), since...)...); len(same.Families)+len(same.Genes) > 0 {
		t.Errorf("nothing changed, but it lists %v and %v", same.Families, same.Genes)
	}
	c.signs[6], c.signs = marfanoid, append(c.signs, brainSigns)
	c.sites[len(c.sites)-2].annotation += "pathogenic"
	c.add("CKAP5", "stop_gained", map[int]string{12: "100"})
	links := c.write("links.tsv", "gene\tdisease\nOR4C6\tOMIM:249500\n")
	result, whys := goodCohort(t, slices.Concat(c.joint(), since, []string{"--links", links})...), map[string]string{}
	for _, family := range result.Families {
		whys[family.ID] = family.Why
	}
	for id, want := range map[string]string{"F7": "new sign", "F8": "new ClinVar verdict, pathogenic", "F9": "new link to",
		"F12": "new family"} {
		if !strings.Contains(whys[id], want) {
			t.Errorf("%s: got %q, want %q", id, whys[id], want)
		}
	}
	if why := geneOf(result, "CKAP5").Why; len(whys) != 4 || !strings.Contains(why, "new family") {
		t.Errorf("the families are %v, and CKAP5 has %q", whys, why)
	}
}

func TestCohortOfDeNovoMutations(t *testing.T) {
	c := &trios{t: t, dir: t.TempDir()}
	probands := "id,sex,family\na,F,x\nb,F,x\nc,M,\nd,F,\n"
	for i := range 96 {
		probands += fmt.Sprintf("none%d,F,\n", i)
	}
	args := []string{"--hpo", "HP:0001263", "--batch", c.write("probands.csv", probands), "--de-novos", c.write("mutations.csv",
		"Proband,Chr,Position,Ref,Alt,Gene,Effect\na,6,100,C,T,ARID1B,stopgain\nb,6,100,C,T,ARID1B,stopgain\n"+
			"c,6,300,C,T,ARID1B,stop_gained\nc,6,301,C,T,ARID1B,missense_variant\n"+
			"d,2,1,C,T,TTN,synonymous SNV\nd,20,9,C,T,ADNP,missense\n")}
	result := goodCohort(t, args...)
	test := result.Genes[0].DeNovo
	if want := 1 - math.Exp(-test.Expected)*(1+test.Expected); len(result.Genes) != 2 || test.Observed != 2 ||
		math.Abs(test.P/want-1) > 1e-6 {
		t.Errorf("got %d genes and the test %+v, want 2 genes and a p of %v", len(result.Genes), test, want)
	}
	if control := goodCohort(t, append(args, "--silent")...); len(control.Genes) != 1 || control.Genes[0].Symbol != "TTN" {
		t.Errorf("the silent mutations are in %v", control.Genes)
	}
	saved, _, err := run(t, append([]string{"cohort", "--family", "d"}, args...)...)
	if err != nil {
		t.Fatal(err)
	}
	alone := goodCohort(t, c.write("d.phenoweave.json", saved)).Families[0]
	within := result.Families[slices.IndexFunc(result.Families, func(f api.CohortFamily) bool { return f.ID == "d" })]
	if alone.Lead.Symbol != "ADNP" || math.Abs(alone.Chance/within.Chance-1) > 0.1 {
		t.Errorf("as a case, d has %v for %s, and in the table %v", alone.Chance, alone.Lead.Symbol, within.Chance)
	}
}

func TestCohortRefusals(t *testing.T) {
	c := newTrios(t)
	args := c.joint()
	for want, flags := range map[string][]string{
		"give the families":             nil,
		"nothing says who is a patient": args[:2],
		"only the default method":       append([]string{"--method", "vs"}, args...),
		"not the whole result":          append([]string{"--since", args[1]}, args...),
		"lacks these columns":           {"--de-novos", args[5]},
		"50,000 patients at most": {"--batch",
			c.write("many.tsv", "id\thpo\n"+strings.Repeat("a\tHP:0001250\n", api.MaxFamilies+1))},
	} {
		if text, _, err := run(t, append([]string{"cohort"}, flags...)...); err == nil ||
			!strings.Contains(err.Error(), want) || text != "" {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCohortWorkflowGivesTheCommandsResult(t *testing.T) {
	if _, err := exec.LookPath("snakemake"); err != nil && os.Getenv("CI") == "" {
		t.Skip("snakemake is not installed")
	}
	c := newTrios(t)
	args, command := c.joint(), filepath.Join(c.dir, "phenoweave")
	c.write("joint/signs.tsv",
		"id\thpo\tsample\n12/3 a\t"+brainSigns+"\tF1\nF2\t"+brainSigns+"\nF4\t"+ciliaSigns+"\nnobody\tHP:0001250\n")
	snakefile, _ := filepath.Abs("../../workflow/Snakefile")
	for _, step := range [][]string{
		{"go", "build", "-o", command, "../phenoweave"},
		{"snakemake", "--snakefile", snakefile, "--directory", c.dir, "--cores", "2", "--scheduler", "greedy", "--config",
			"phenoweave=" + command, "vcf=" + args[1], "ped=" + args[3], "batch=" + args[5], "flags=--solved-rate 0.3"},
	} {
		if output, err := exec.CommandContext(t.Context(), step[0], step[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", step[0], err, output)
		}
	}
	if _, _, err := run(t,
		append([]string{"cohort", "--out", c.dir, "--top", "0", "--solved-rate", "0.3"}, args...)...); err == nil {
		t.Error("the bad family was not reported")
	}
	for _, name := range []string{"families.tsv", "genes.tsv"} {
		joined, _ := os.ReadFile(filepath.Join(c.dir, "results", name))
		if whole, _ := os.ReadFile(filepath.Join(c.dir, name)); string(joined) != string(whole) ||
			!strings.Contains(string(whole), "12/3 a") {
			t.Errorf("the workflow's %s is\n%s\nand the command's\n%s", name, joined, whole)
		}
	}
}

package variant_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/genome"
	"phenoweave/core/names"
	"phenoweave/core/ontology"
	"phenoweave/core/variant"
)

// The invented genes. Each starts at its place, on GRCh37 a thousand bases later, and has exons at
// 0 to 199, 1000 to 1199 and 2000 to 2199 from there. The first and last hundred are untranslated.
var genes = []struct {
	symbol, chromosome string
	start              int
}{
	{"DOM", "1", 10_000}, {"REC", "1", 20_000}, {"NEW", "2", 10_000}, {"LOOSE", "2", 20_000},
	{"HUGE", "2", 30_000}, {"XGENE", "X", 5_000_000}, {"MTGENE", "MT", 3000}, {"RNA", "3", 10_000},
}

func numberOf(symbol string) int32 {
	for i, gene := range genes {
		if gene.symbol == symbol {
			return int32(i)
		}
	}
	panic(symbol)
}

var reference = sync.OnceValue(func() *variant.Reference { return newReference(func(*dataset.Contents) {}) })

func newReference(change func(*dataset.Contents)) *variant.Reference {
	c := &catalog.Catalog{
		Assembly: genome.GRCh38,
		Terms:    ontology.Ontology{{ID: "HP:0000006"}, {ID: "HP:0000007"}},
		Diseases: []catalog.Disease{{ID: "OMIM:1", Inheritance: []int32{0}}, {ID: "OMIM:2", Inheritance: []int32{1}}, {ID: "OMIM:3"}},
		Links:    []catalog.Link{{Disease: 0, Gene: numberOf("DOM")}, {Disease: 1, Gene: numberOf("REC")}, {Disease: 2, Gene: numberOf("RNA")}},
	}
	var on38, on37 []genome.Transcript
	for i, gene := range genes {
		locus := func(shift int) []catalog.Locus {
			return []catalog.Locus{{Chromosome: gene.chromosome, Start: gene.start + shift, End: gene.start + shift + 2199}}
		}
		transcript := func(start int32) genome.Transcript {
			return genome.Transcript{Chromosome: gene.chromosome, Exons: []genome.Span{{Start: start, End: start + 199}, {Start: start + 1000, End: start + 1199}, {Start: start + 2000, End: start + 2199}}}
		}
		c.Genes = append(c.Genes, catalog.Gene{Entrez: i + 1, Symbol: gene.symbol, Ensembl: []string{fmt.Sprintf("ENSG%011d", i+1)}, Loci: locus(0), Loci37: locus(1000), NonCoding: gene.symbol == "RNA"})
		on38, on37 = append(on38, transcript(int32(gene.start))), append(on37, transcript(int32(gene.start+1000)))
		if gene.symbol != "RNA" {
			on38[i].Coding = genome.Span{Start: int32(gene.start + 100), End: int32(gene.start + 2099)}
		}
	}
	c.Genes[numberOf("DOM")].Aliases, c.Genes[numberOf("NEW")].Aliases = []string{"OLD"}, []string{"OLD"}
	contents := &dataset.Contents{Catalog: c}
	dataset.Exons(genome.GRCh38).Put(contents, on38)
	dataset.Exons(genome.GRCh37).Put(contents, on37)
	dataset.ClinVar.Put(contents, []dataset.Allele{
		{Chromosome: "1", Position: 20_500, Ref: "C", Alt: "T", Gene: numberOf("REC")},
		{Chromosome: "1", Position: 20_600, Ref: "ATCT", Alt: "A", Gene: numberOf("REC")},
	})
	change(contents)
	return variant.NewReference(names.New(c), contents.Source())
}

const (
	on38      = "##contig=<ID=chr1,length=248956422>\n"
	on37      = "##reference=human_g1k_v37.fasta\n"
	annotated = `##INFO=<ID=CSQ,Number=.,Type=String,Description="Format: Allele|Consequence|IMPACT|SYMBOL|gnomADe_AF|CLIN_SIG|REVEL|SpliceAI_pred_DS_AG|gnomADe_ASJ_AF|Gene">` + "\n"
)

// file takes records whose columns are parted by spaces.
func file(metadata, samples string, records ...string) string {
	rows := append([]string{strings.TrimSpace("#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT " + samples)}, records...)
	return "##fileformat=VCFv4.2\n" + metadata + strings.ReplaceAll(strings.Join(rows, "\n"), " ", "\t") + "\n"
}

// record places a substitution in a gene. The fields go on from the gene's symbol.
func record(symbol string, offset int, consequence, fields, calls string) string {
	gene := genes[numberOf(symbol)]
	return fmt.Sprintf("%s %d . C T . PASS CSQ=T|%s||%s|%s GT:AD:GQ:PS %s", gene.chromosome, gene.start+offset, consequence, symbol, fields, calls)
}

func callsetOf(t *testing.T, source variant.Source, text string) *api.Callset {
	t.Helper()
	callset, _, err := variant.ReadCallset(t.Context(), reference(), source, strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return callset
}

// filter takes the first sample for the patient, unless the exome names one.
func filter(exome api.Exome, callsets ...*api.Callset) (*api.VCF, error) {
	set, err := variant.Join(callsets)
	if err != nil {
		return nil, err
	}
	if exome.Sample == "" && len(callsets[0].Samples) > 0 {
		exome.Sample = callsets[0].Samples[0]
	}
	return variant.Filter(context.Background(), reference(), set, &exome)
}

func mustFilter(t *testing.T, exome api.Exome, callsets ...*api.Callset) *api.VCF {
	t.Helper()
	v, err := filter(exome, callsets...)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// read filters a file by default, and gives the notes of both steps in the result.
func read(text string) (*api.VCF, error) {
	callset, notes, err := variant.ReadCallset(context.Background(), reference(), variant.Source{Name: "x.vcf"}, strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	v, err := filter(api.Exome{}, callset)
	if err == nil {
		v.Notes = append(v.Notes, notes...)
	}
	return v, err
}

func mustRead(t *testing.T, text string) *api.VCF {
	t.Helper()
	v, err := read(text)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

const trioSamples = "child father mother"

// trio is a child with healthy parents.
var trio = api.Exome{Sample: "child", Family: []api.Person{
	{ID: "child", Father: "father", Mother: "mother", Status: api.Affected},
	{ID: "father", Status: api.Unaffected}, {ID: "mother", Status: api.Unaffected},
}}

func readTrio(t *testing.T, records ...string) *api.VCF {
	t.Helper()
	return mustFilter(t, trio, callsetOf(t, variant.Source{}, file(on38+annotated, trioSamples, records...)))
}

func skipping(exome api.Exome, steps ...string) api.Exome {
	exome.Filter.Skip = steps
	return exome
}

// removedFrom lists a gene's removed variants, and ends with the trace's summary.
func removedFrom(t *testing.T, callset *api.Callset, exome api.Exome, gene string) string {
	t.Helper()
	set, err := variant.Unpack(callset)
	trace := api.Trace{Gene: gene}
	if err == nil {
		err = variant.Trace(t.Context(), reference(), set, &exome, map[string]*api.Trace{gene: &trace})
	}
	if err != nil {
		t.Fatal(err)
	}
	var list []string
	for _, r := range trace.Removed {
		list = append(list, fmt.Sprintf("%d %s: %s", r.Position, r.Step, r.Reason))
	}
	return strings.Join(append(list, trace.Summary), "; ")
}

func genotypes(v api.Variant) string {
	var list []string
	for _, call := range v.Calls {
		list = append(list, call.GT)
	}
	return strings.Join(list, " ")
}

func check(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got %q, want %q", fmt.Sprint(got), want)
	}
}

// kept lists each kept variant's gene and consequence.
func kept(v *api.VCF) string {
	var list []string
	for gene, variants := range v.Variants {
		for _, own := range variants {
			list = append(list, gene+" "+strings.TrimSuffix(own.Consequence, "_variant"))
		}
	}
	slices.Sort(list)
	return strings.Join(list, ", ")
}

func checkRefusal(t *testing.T, err error, code api.Code, part string) {
	t.Helper()
	if err == nil || api.AsError(err).Code != code || !strings.Contains(err.Error(), part) {
		t.Errorf("got %v, want %s with %q", err, code, part)
	}
}

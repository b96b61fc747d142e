package genotype_test

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/genome"
	"phenoweave/core/genotype"
	"phenoweave/core/names"
	"phenoweave/core/ontology"
)

// The genes have no constraint, so each has an even share of a genome's variants. Each has the disease of its own number.
const (
	dominantGene int32 = iota
	recessiveGene
	xGene
	mitochondrialGene
	imprintedGene
	// gainGene's disease has many known alleles, and no truncating one.
	gainGene
	// noisyGene takes a file's other variants.
	noisyGene
)

var (
	symbols     = []string{"DOM", "REC", "XGENE", "MTGENE", "UBE3A", "GAIN", "NOISY"}
	chromosomes = []string{"1", "1", "X", "MT", "15", "4", "2"}
	nothing     = &genotype.Expectation{}
)

var reference = sync.OnceValue(func() *genotype.Reference {
	c := &catalog.Catalog{
		Assembly: genome.GRCh38, Terms: ontology.Ontology{{ID: "HP:0000006"}, {ID: "HP:0000007"}, {ID: "HP:0001419"}},
		Support: map[catalog.Link]catalog.LinkSupport{{Disease: gainGene, Gene: gainGene}: {Altering: 40}},
	}
	for i, mode := range []int32{0, 1, 2, 0, 0, 0, 0} {
		locus := catalog.Locus{Chromosome: chromosomes[i], Start: 5_000_000, End: 6_000_000}
		c.Genes = append(c.Genes, catalog.Gene{Entrez: i + 1, Symbol: symbols[i], Loci: []catalog.Locus{locus}})
		c.Diseases = append(c.Diseases, catalog.Disease{ID: "OMIM:" + strconv.Itoa(i), Name: "Its disease", Inheritance: []int32{mode}})
		c.Links = append(c.Links, catalog.Link{Disease: int32(i), Gene: int32(i)})
	}
	return genotype.NewReference(names.New(c), &genotype.Parameters{
		EvenRare: 0.1, EvenExcess: 0.25, Clumping: 1, UsualWeight: 1, WeakCall: 0.2, Unphased: 0.5,
		PathogenicOfOne: 30, PathogenicOfTwo: 8, PathogenicLoss: 0.3,
		Compound: 0.5 / 0.4, SingleAllele: 0.1 / 0.4, Scale: 1, WithParents: 1, NotNew: 1, UnknownFrequency: 1,
	})
})

// family has a girl, well parents and a sister of unknown status, but for those who are named as affected.
func family(affected ...string) []api.Person {
	people := []api.Person{
		{ID: "child", Father: "father", Mother: "mother", Sex: api.Female, Status: api.Affected},
		{ID: "father", Sex: api.Male, Status: api.Unaffected}, {ID: "mother", Sex: api.Female, Status: api.Unaffected},
		{ID: "sister", Father: "father", Mother: "mother", Sex: api.Female},
	}
	for i := range people {
		if slices.Contains(affected, people[i].ID) {
			people[i].Status = api.Affected
		}
	}
	return people
}

var boy = api.Exome{Sex: api.Male}

// The calls of child, father, mother and sister.
const (
	deNovo     = "0/1 0/0 0/0 0/0"
	fromFather = "0/1 0/1 0/0 0/0"
	fromMother = "0/1 0/0 0/1 0/0"
	homozygous = "1/1 0/1 0/1 0/0"
	alone      = "0/1 ./. ./. ./."
)

// placed is a variant in a gene.
type placed struct {
	gene int32
	api.Variant
}

// allele is one that no population has. A call is GT, and may go on with ":depth:reads of the allele:phase set".
func allele(gene int32, offset int, consequence, calls string) placed {
	v := api.Variant{
		Chromosome: chromosomes[gene], Position: 5_000_000 + offset, Ref: "C", Alt: "T", Zygosity: "heterozygous",
		Consequence: consequence, RarerThan: 1e-6,
	}
	for _, call := range strings.Fields(calls) {
		fields := strings.Split(call+":::", ":")
		number := func(text string) *int {
			if n, err := strconv.Atoi(text); err == nil {
				return &n
			}
			return nil
		}
		v.Calls = append(v.Calls, api.Call{GT: fields[0], Depth: number(fields[1]), AltReads: number(fields[2]), PhaseSet: fields[3]})
	}
	return placed{gene, v}
}

func stop(gene int32, calls string) placed     { return allele(gene, 0, "stop_gained", calls) }
func missense(gene int32, calls string) placed { return allele(gene, 1000, "missense_variant", calls) }

func (p placed) with(change func(v *api.Variant)) placed {
	change(&p.Variant)
	return p
}

// others fills a gene that takes no part with variants.
func others(count int, consequence, calls string) (list []placed) {
	for i := range count {
		list = append(list, allele(noisyGene, 1000*i, consequence, calls))
	}
	return list
}

func vcfOf(variants ...placed) *api.VCF {
	v := &api.VCF{
		Assembly: genome.GRCh38, Sample: "child", Called: []string{"child", "father", "mother", "sister"}, Variants: map[string][]api.Variant{},
	}
	for _, p := range variants {
		v.Variants[symbols[p.gene]] = append(v.Variants[symbols[p.gene]], p.Variant)
	}
	return v
}

func weigh(t *testing.T, exome api.Exome, v *api.VCF) *genotype.Evidence {
	t.Helper()
	if exome.Family == nil {
		exome.Family = family()
	}
	evidence, err := genotype.NewEvidence(reference(), v, &exome)
	if err == nil {
		evidence, err = evidence.Under(exome.Inheritance)
	}
	if err != nil {
		t.Fatal(err)
	}
	return evidence
}

// ratio is that of the first variant's gene, under its disease.
func ratio(t *testing.T, exome api.Exome, variants ...placed) float64 {
	t.Helper()
	return weigh(t, exome, vcfOf(variants...)).RatioFor(variants[0].gene, variants[0].gene, nothing)
}

// best describes the first variant's gene.
func best(t *testing.T, exome api.Exome, variants ...placed) *api.Genotype {
	t.Helper()
	described, _ := weigh(t, exome, vcfOf(variants...)).Describe(variants[0].gene, genotype.NoDisease, nothing)
	return described
}

package differential

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/ontology"
	"phenoweave/core/phenotype"
	"phenoweave/core/scoring"
)

// The terms of the invented catalog.
const (
	eye = iota + 1
	cataract
	myopia
	weakness
	tremor
	maleGenitalia
	cryptorchidism
	xRecessive
)

// The invented diseases.
const (
	autosomal = iota
	xLinked
	thinlyCounted
	ocular
	groupTwin
)

func invented(t *testing.T) *Table {
	always := func(terms ...int32) (features []catalog.Feature) {
		for _, term := range terms {
			features = append(features, catalog.Feature{Term: term, Percent: 95})
		}
		return features
	}
	under := func(id, name string, parent int32) ontology.Term {
		return ontology.Term{ID: id, Name: name, IsA: []int32{parent}}
	}
	c := &catalog.Catalog{
		Terms: ontology.Ontology{
			{ID: "HP:0000118", Name: "Phenotypic abnormality"}, under("HP:0000478", "Eye", 0), under("HP:0000518", "Cataract", eye),
			under("HP:0000545", "Myopia", eye), under("HP:0001324", "Weakness", 0), under("HP:0001337", "Tremor", 0),
			under("HP:0010461", "Male genitalia", 0), under("HP:0010462", "Cryptorchidism", maleGenitalia), {ID: "HP:0001419"},
		},
		Genes: []catalog.Gene{
			{Symbol: "A"}, {Symbol: "X", Loci: []catalog.Locus{{Chromosome: "X"}}}, {Symbol: "B"}, {Symbol: "C"}, {Symbol: "D"},
		},
		Diseases: []catalog.Disease{
			{ID: "OMIM:1", Features: always(weakness, tremor)},
			{ID: "OMIM:2", Features: always(weakness, tremor), Inheritance: []int32{xRecessive}},
			{ID: "OMIM:3", Features: []catalog.Feature{{Term: cataract, Percent: 100, Patients: 3}, {Term: weakness}}},
			{ID: "OMIM:4", Features: always(cataract, myopia, weakness, cryptorchidism), Twins: []int32{groupTwin}},
			{ID: "ORPHA:1", Features: always(cataract, weakness), Twins: []int32{ocular},
				Subtypes: []int32{thinlyCounted}, Alleles: 500},
		},
		Links:   []catalog.Link{{Gene: 0}, {Disease: 1, Gene: 1}, {Disease: 2, Gene: 2}, {Disease: 3, Gene: 3}, {Disease: 4, Gene: 4}},
		Support: map[catalog.Link]catalog.LinkSupport{{Disease: groupTwin, Gene: 4}: {Alleles: 500}},
	}
	network, err := phenotype.Network(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	return For(scoring.NewKnowledge(c, network))
}

func (t *Table) odds(f Findings) []float32 { return t.Patient(t.LogLikelihoods([]int32{weakness}), f) }

func TestSexMovesOnlyTheDiseasesOfOneSex(t *testing.T) {
	table := invented(t)
	unknown := table.odds(Findings{})
	for sex, ratio := range map[string]float64{api.Male: 1.9, api.Female: 0.1} {
		odds := table.odds(Findings{Sex: sex})
		if got := math.Exp(float64(odds[xLinked] - unknown[xLinked])); math.Abs(got-ratio) > 1e-4 ||
			odds[autosomal] != unknown[autosomal] {
			t.Errorf("%s: the X-linked disease's odds are %v times as high", sex, got)
		}
	}
}

func TestNoSignOfTheOtherSexIsSuggested(t *testing.T) {
	table := invented(t)
	for sex, want := range map[string]bool{"": true, api.Male: true, api.Female: false} {
		if slices.Contains(table.Unchecked([]int32{ocular}, Findings{Sex: sex}), cryptorchidism) != want {
			t.Errorf("for sex %q, asking about cryptorchidism should be %v", sex, want)
		}
	}
}

func TestASmallCountDoesNotMakeASignUsual(t *testing.T) {
	table := invented(t)
	before, after := table.odds(Findings{}), table.odds(Findings{Absent: []int32{cataract}})
	if table.Contradicts(thinlyCounted, cataract) || after[thinlyCounted] != before[thinlyCounted] {
		t.Error("3 of 3 counts as usual")
	}
	if got := math.Exp(float64(after[ocular] - before[ocular])); !table.Contradicts(ocular, cataract) || math.Abs(got-0.25) > 1e-4 {
		t.Errorf("a sign of 95%% leaves %v of the odds", got)
	}
}

func TestNoAbsentSignTakesBackAnother(t *testing.T) {
	table, random := invented(t), rand.New(rand.NewPCG(1, 1))
	signs := []int32{eye, cataract, myopia, tremor, maleGenitalia, cryptorchidism}
	for range 50 {
		random.Shuffle(len(signs), func(i, j int) { signs[i], signs[j] = signs[j], signs[i] })
		for count := range signs {
			before, after := table.odds(Findings{Absent: signs[:count]}), table.odds(Findings{Absent: signs[:count+1]})
			for d := range before {
				if after[d] > before[d] {
					t.Fatalf("disease %d gains from the last of %v", d, signs[:count+1])
				}
			}
		}
	}
	if one, two := table.odds(Findings{Absent: []int32{myopia}}), table.odds(Findings{Absent: []int32{eye}}); two[ocular] >= one[ocular] {
		t.Error("lacking two usual signs is no worse than lacking one")
	}
}

func TestATwinThatIsAGroupLendsNeitherGenesNorAlleles(t *testing.T) {
	table := invented(t)
	d := table.Diseases[ocular]
	if !slices.Equal(d.Entries, []int32{ocular, groupTwin}) || !slices.Equal(d.Genes, []int32{3}) ||
		table.allelesOf(groupTwin, d.Genes) != 0 {
		t.Errorf("got %+v", d)
	}
}

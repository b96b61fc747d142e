package genotype_test

import (
	"math"
	"slices"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/genotype"
)

func TestRatiosWorkedByHand(t *testing.T) {
	const (
		genes = 19_000
		// A person has 20 stops and 300 missense variants under 1%, and no population has a tenth of them.
		// A child has 0.1 and 0.7 new ones, and no population has 70% of those.
		newStops, newMissense = 0.07, 0.49
		stops, missenses      = 2 + newStops, 30 + newMissense
		// One inherited allele in a thousand looks new.
		seemNew = newStops + 0.001*stops
		// The shares of causes by class, times that of being in no population: 85% for one allele, 35% for two.
		truncating               = 0.15 + 0.35*0.25
		ofOneStop, ofOneMissense = truncating * 0.92 * 0.85, (1 - truncating) * 0.92 * 0.85
		ofTwoStop, ofTwoMissense = 0.42 * 0.35, 0.5 * 0.35
		lone                     = 0.1
	)
	for _, c := range []struct {
		mode     string
		exome    api.Exome
		variants []placed
		// dominance is the disease's. ofOne and ofTwo are the ratios if it needs one allele, and two.
		dominance, ofOne, ofTwo float64
	}{
		// With well parents, the weights of being new and of each parent are 0.8, 0.1 and 0.1.
		{genotype.DeNovo, api.Exome{}, []placed{stop(dominantGene, deNovo)}, 0.97,
			genes * ofOneStop * 0.8 / seemNew, genes * lone * ofTwoStop * 0.005 / seemNew},
		// An affected mother weighs 30, and by chance half of all alleles are hers.
		{genotype.Dominant, api.Exome{Family: family("mother")}, []placed{missense(dominantGene, fromMother)}, 0.97,
			genes * ofOneMissense * (30 / 30.9) / (missenses / 2), genes * lone * ofTwoMissense / missenses * 0.1},
		// Four rare alleles in a thousand are homozygous by chance, and four recessive causes in ten.
		{genotype.Homozygous, api.Exome{}, []placed{stop(recessiveGene, homozygous)}, 0.02,
			genes * ofOneStop * 0.0005 / (stops * 0.004), genes * 0.4 * ofTwoStop / (stops * 0.004)},
		// Half of the recessive causes are pairs, in either order. Half of the pairs that arise by chance are in trans,
		// and one variant doubles the rate of a second. Taken alone, each has the other for noise.
		{genotype.CompoundHeterozygous, api.Exome{}, []placed{stop(recessiveGene, fromFather), missense(recessiveGene, fromMother)}, 0.02,
			genes * 0.2 * (ofOneStop/(stops+2) + ofOneMissense/(missenses+30)),
			genes*genes*0.5*2*2*ofTwoStop*ofTwoMissense/(stops*missenses)/2 + genes*lone*(ofTwoStop/(stops+2)+ofTwoMissense/(missenses+30))},
		{genotype.SingleAllele, api.Exome{}, []placed{stop(recessiveGene, fromFather)}, 0.02,
			genes * ofOneStop * 0.2 / stops, genes * lone * ofTwoStop / stops},
		// A boy has half as many alleles on X, and two in three of the causes are his mother's.
		{genotype.XLinked, boy, []placed{stop(xGene, "1 0 0/1 0/0")}, 0.1,
			genes * ofOneStop * 2 / 3 / (stops / 2), genes * 0.42 * 0.85 * 2 / 3 / (stops / 2)},
		// A person has 0.05 rare variants in a mitochondrial gene, and 0.0005 new ones. Its disease's mode is left open here.
		{genotype.Mitochondrial, api.Exome{}, []placed{missense(mitochondrialGene, "1 0 1 1")}, 0.97,
			ofOneMissense * 2 / 3 / 0.0055, 0.5 * 0.85 * 2 / 3 / 0.0055},
	} {
		want := genotype.LeastRatio + c.dominance*c.ofOne + (1-c.dominance)*c.ofTwo
		if got := ratio(t, c.exome, c.variants...); math.Abs(got/want-1) > 1e-3 {
			t.Errorf("%s: got %g, want %g", c.mode, got, want)
		}
		if got := best(t, c.exome, c.variants...).Mode; got != c.mode {
			t.Errorf("%s is described as %s", c.mode, got)
		}
	}
}

func TestEvidenceIsInOrder(t *testing.T) {
	of := func(variants ...placed) float64 { return ratio(t, api.Exome{}, variants...) }
	among := func(first placed, rest []placed) float64 { return of(append([]placed{first}, rest...)...) }
	changed := func(change func(v *api.Variant)) float64 { return of(missense(dominantGene, alone).with(change)) }
	plain := changed(func(*api.Variant) {})
	frequent := func(f float64) float64 { return changed(func(v *api.Variant) { v.Frequency = &f }) }
	starred := func(n int) float64 { return changed(func(v *api.Variant) { v.ClinVar, v.Stars = "pathogenic", &n }) }
	scored := func(s float64) float64 {
		return changed(func(v *api.Variant) { v.Predictions = map[string]float64{"REVEL": s} })
	}
	disputed := func(s api.Submissions) float64 {
		return changed(func(v *api.Variant) { v.ClinVar, v.Submissions = "conflicting", &s })
	}
	carried := func(unaffected, patients int) float64 {
		return changed(func(v *api.Variant) {
			v.Carriers = &api.Carriers{Unaffected: unaffected, OfUnaffected: 20, Patients: patients, OfPatients: 10}
		})
	}
	sisters := api.Exome{Family: family("sister")}
	for name, ratios := range map[string][]float64{
		"origin":    {of(stop(dominantGene, deNovo)), of(stop(dominantGene, alone)), of(stop(dominantGene, fromMother)), of(stop(dominantGene, "0/1 0/1 0/1 0/0"))},
		"depth":     {of(stop(dominantGene, deNovo)), of(stop(dominantGene, "0/1 0/0:3 0/0 0/0")), of(stop(dominantGene, "0/1:4 0/0:30 0/0:30 0/0"))},
		"filter":    {plain, changed(func(v *api.Variant) { v.Filter = "LowQual" })},
		"LOFTEE":    {of(stop(dominantGene, alone)), of(stop(dominantGene, alone).with(func(v *api.Variant) { v.LowConfidence = true }))},
		"frequency": {plain, frequent(0.00005), frequent(0.0005), frequent(0.005)},
		"unknown":   {plain, changed(func(v *api.Variant) { v.RarerThan = 0.01 }), changed(func(v *api.Variant) { v.RarerThan = 0 })},
		"verdicts":  {starred(2), starred(1), starred(0), plain, changed(func(v *api.Variant) { v.ClinVar = "benign" })},
		"disputes":  {disputed(api.Submissions{Pathogenic: 9, Uncertain: 1}), plain, disputed(api.Submissions{Pathogenic: 1, Benign: 4})},
		"REVEL":     {scored(0.95), scored(0.7), scored(0.5), scored(0.1)},
		"unrelated": {carried(0, 2), carried(0, 1), carried(0, 0), carried(1, 2), carried(5, 0), 2 * genotype.LeastRatio},
		"recessive": {of(stop(recessiveGene, homozygous)), of(stop(recessiveGene, "1/1 0/0 0/1 0/0")), of(stop(recessiveGene, "1/1 1/1 0/1 0/0"))},
		"phase": {
			of(stop(recessiveGene, fromFather), missense(recessiveGene, fromMother)), of(stop(recessiveGene, alone), missense(recessiveGene, alone)),
			of(stop(recessiveGene, fromFather), missense(recessiveGene, fromFather)),
		},
		"sister": {
			ratio(t, sisters, stop(recessiveGene, "1/1 0/1 0/1 1/1")), of(stop(recessiveGene, homozygous)), ratio(t, sisters, stop(recessiveGene, homozygous)),
		},
		"known mode": {of(stop(dominantGene, deNovo)), of(stop(recessiveGene, deNovo))},
		"mechanism":  {of(missense(gainGene, deNovo)), of(missense(dominantGene, deNovo)), of(stop(gainGene, deNovo))},
		"imprinting": {of(stop(imprintedGene, fromMother)), of(stop(dominantGene, fromMother)), 100 * of(stop(imprintedGene, fromFather))},
		"false de novos": {
			of(missense(dominantGene, deNovo)), 10 * among(missense(dominantGene, deNovo), others(60, "missense_variant", deNovo)),
		},
	} {
		for i := 1; i < len(ratios); i++ {
			if ratios[i] >= ratios[i-1] {
				t.Errorf("by %s, the ratios are %v", name, ratios)
			}
		}
	}
}

func TestParentsVariantsCountAgainstANoisyGene(t *testing.T) {
	v := vcfOf(missense(dominantGene, fromFather))
	quiet := weigh(t, api.Exome{}, v).Ratio(dominantGene, nothing)
	v.Background = map[string][]api.Variant{"DOM": slices.Repeat([]api.Variant{stop(dominantGene, "0/0 0/1 0/0 0/0").Variant}, 3)}
	if noisy := weigh(t, api.Exome{}, v).Ratio(dominantGene, nothing); math.Abs(quiet/noisy-4) > 0.1 {
		t.Errorf("three more variants take the ratio from %g to %g", quiet, noisy)
	}
}

func TestWithGivesTheRatioOfTheWholeFile(t *testing.T) {
	exome, added := append(others(30, "missense_variant", deNovo), stop(recessiveGene, fromFather)), missense(recessiveGene, fromMother)
	want := weigh(t, api.Exome{}, vcfOf(append(exome, added)...)).Ratio(recessiveGene, nothing)
	if got := weigh(t, api.Exome{}, vcfOf(exome...)).With(recessiveGene, []api.Variant{added.Variant}).Ratio(recessiveGene, nothing); got != want {
		t.Errorf("got %g, want %g", got, want)
	}
}

func TestChancesAllowForNoCause(t *testing.T) {
	evidence := weigh(t, api.Exome{}, vcfOf(missense(dominantGene, fromFather), stop(recessiveGene, fromFather)))
	one, two := evidence.Ratio(dominantGene, nothing), evidence.Ratio(recessiveGene, nothing)
	// The priors are a thousandth and two thousandths of their sum.
	prior := []float32{2, 4, 1994, 0, 0, 0, 0}
	for _, c := range []struct {
		known      []int32
		rate, want float64
	}{
		{nil, 0.4, 0.001 * one / (1.5 + 0.001*one + 0.002*two)},
		{nil, 0.1, 0.001 * one / (9 + 0.001*one + 0.002*two)},
		{[]int32{dominantGene}, 0.5, 0.5 * one / (1 + 0.5*one + 0.5*4/1998*two)},
	} {
		if got := evidence.Chances(prior, c.known, nothing, c.rate)[dominantGene]; math.Abs(got-c.want) > 1e-9 {
			t.Errorf("at %g with %v: got %g, want %g", c.rate, c.known, got, c.want)
		}
	}
	for _, rate := range []float64{0, 1, 40, math.NaN()} {
		if _, err := genotype.SolvedRate(&rate); err == nil {
			t.Errorf("%g is taken for a rate", rate)
		}
	}
}

func TestAPairWeighsTheSameInEitherOrder(t *testing.T) {
	// At the fixture's 1, it would not show which allele's parents were counted.
	reference().WithParents = 2
	t.Cleanup(func() { reference().WithParents = 1 })
	first := stop(recessiveGene, fromFather)
	for name, second := range map[string]placed{
		"a parent is not called": missense(recessiveGene, "0/1 0/0 ./. 0/0"),
		"one is less rare":       missense(recessiveGene, fromMother).with(func(v *api.Variant) { v.Frequency = new(0.02) }),
	} {
		one, other := ratio(t, api.Exome{}, first, second), ratio(t, api.Exome{}, second, first)
		if math.Abs(one/other-1) > 1e-9 {
			t.Errorf("%s: got %g and %g", name, one, other)
		}
	}
}

package acmg_test

import (
	"slices"
	"testing"

	"phenoweave/core/acmg"
	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/genome"
	"phenoweave/core/genotype"
)

type change func(*acmg.Facts)

// facts are of a missense variant of which nothing else is known, in the gene of a dominant disease.
// The gene's exons have 100, 300, 200 and 60 coding bases.
func facts(changes ...change) acmg.Facts {
	f := acmg.Facts{
		Variant: &api.Variant{Chromosome: "1", Position: 1050, Ref: "C", Alt: "T", Consequence: "missense_variant"},
		Disease: &acmg.Disease{IsDominant: true, Fit: acmg.Consistent, Mechanism: catalog.Mechanism{Truncating: 3, Altering: 26}},
		Transcript: &genome.Transcript{
			Exons:  []genome.Span{{Start: 1001, End: 1100}, {Start: 2001, End: 2300}, {Start: 3001, End: 3200}, {Start: 4001, End: 4500}},
			Coding: genome.Span{Start: 1001, End: 4060},
		},
	}
	for _, c := range changes {
		c(&f)
	}
	return f
}

func is(consequence string, position int) change {
	return func(f *acmg.Facts) { f.Variant.Consequence, f.Variant.Position = consequence, position }
}
func frequency(share float64) change { return func(f *acmg.Facts) { f.Variant.Frequency = &share } }
func rarerThan(share float64) change { return func(f *acmg.Facts) { f.Variant.RarerThan = share } }
func clinVar(verdict string) change  { return func(f *acmg.Facts) { f.Variant.ClinVar = verdict } }
func fit(tier acmg.Fit) change       { return func(f *acmg.Facts) { f.Disease.Fit = tier } }
func family(s genotype.Segregation) change {
	return func(f *acmg.Facts) { f.Family = s }
}
func alleles(truncating, altering int32) change {
	return func(f *acmg.Facts) {
		f.Disease.Mechanism = catalog.Mechanism{Truncating: truncating, Altering: altering}
	}
}
func scores(predictions map[string]float64) change {
	return func(f *acmg.Facts) { f.Variant.Predictions = predictions }
}
func partner(verdict string, inTrans bool) change {
	return family(genotype.Segregation{Partners: []genotype.Partner{{Variant: &api.Variant{ClinVar: verdict}, InTrans: inTrans}}})
}
func recessive(f *acmg.Facts)       { f.Disease.IsDominant, f.Disease.IsRecessive = false, true }
func reverse(f *acmg.Facts)         { f.Transcript.Reverse = true }
func noTranscript(f *acmg.Facts)    { f.Transcript = nil }
func lowConfidence(f *acmg.Facts)   { f.Variant.LowConfidence = true }
func twoCodons(f *acmg.Facts)       { f.Variant.Ref = "CAAAGGG" }
func oneCodon(f *acmg.Facts)        { f.Variant.Ref = "CAAA" }
func doubtedParents(f *acmg.Facts)  { f.Family.AreParentsDoubted = true }
func affectedParent(f *acmg.Facts)  { f.Family.HasAffectedParent = true }
func throughLastExon(f *acmg.Facts) { f.Variant.End = 4100 }

func TestEachCriterionIsMetAndJustMissed(t *testing.T) {
	const no, unknown = "not met", "not assessed"
	stop := is("stop_gained", 1050)
	confirmed := family(genotype.Segregation{HasParents: true, IsDeNovo: true, AreParentsConfirmed: true})
	assumed := family(genotype.Segregation{HasParents: true, IsDeNovo: true})
	homozygous := family(genotype.Segregation{IsHomozygous: true})
	for i, test := range []struct {
		code, want string
		changes    []change
	}{
		{"PVS1", "PVS1", []change{stop}},
		{"PVS1", "PVS1", []change{is("stop_gained", 3150)}},
		{"PVS1", "PVS1_Strong", []change{is("stop_gained", 3151)}},
		{"PVS1", "PVS1_Moderate", []change{is("frameshift_variant", 4010)}},
		{"PVS1", "PVS1_Moderate", []change{stop, reverse}},
		{"PVS1", "PVS1", []change{is("stop_gained", 4010), reverse}},
		{"PVS1", "PVS1", []change{is("splice_donor_variant", 1101)}},
		{"PVS1", "PVS1_Strong", []change{is("splice_acceptor_variant", 1999)}},
		{"PVS1", "PVS1_Strong", []change{is("exon_loss_variant", 2900), throughLastExon}},
		{"PVS1", "PVS1", []change{is("transcript_ablation", 900), throughLastExon}},
		{"PVS1", "PVS1_Supporting", []change{is("start_lost", 1001)}},
		{"PVS1", no, []change{is("splice_donor_region_variant", 1104)}},
		{"PVS1", no, []change{stop, alleles(3, 27)}},
		{"PVS1", no, []change{stop, lowConfidence}},
		{"PVS1", unknown, []change{stop, alleles(2, 0)}},
		{"PVS1", unknown, []change{stop, noTranscript}},
		{"PVS1", unknown, []change{is("stop_gained", 1500)}},
		{"PVS1", unknown, []change{is("possible_frameshift", 1050)}},

		{"PS2", "PS2", []change{confirmed, fit(acmg.Specific)}},
		{"PS2", "PS2_Moderate", []change{confirmed}},
		{"PS2", "PS2_Supporting", []change{confirmed, fit(acmg.Heterogeneous)}},
		{"PS2", no, []change{confirmed, fit(acmg.Inconsistent)}},
		{"PS2", no, []change{confirmed, affectedParent}},
		{"PS2", no, []change{confirmed, recessive}},
		{"PS2", unknown, []change{assumed}},
		{"PM6", "PM6", []change{assumed, fit(acmg.Specific)}},
		{"PM6", "PM6_Supporting", []change{assumed}},
		{"PM6", no, []change{assumed, fit(acmg.Heterogeneous)}},
		{"PM6", no, []change{confirmed}},
		{"PM6", unknown, []change{assumed, doubtedParents}},
		{"PM6", unknown, []change{family(genotype.Segregation{HasParents: true, Doubt: "low depth in the father"})}},

		{"PM2", "PM2_Supporting", []change{rarerThan(1e-5)}},
		{"PM2", "PM2_Supporting", []change{frequency(1e-5)}},
		{"PM2", no, []change{frequency(1.1e-5)}},
		{"PM2", "PM2_Supporting", []change{frequency(1e-4), recessive}},
		{"PM2", no, []change{frequency(1.1e-4), recessive}},
		{"PM2", unknown, []change{rarerThan(0.01)}},

		{"PM3", "PM3", []change{recessive, frequency(0), partner("likely pathogenic", true)}},
		{"PM3", "PM3_Supporting", []change{recessive, frequency(0), partner("pathogenic", false)}},
		{"PM3", "PM3_Supporting", []change{recessive, frequency(0), homozygous}},
		{"PM3", no, []change{recessive, frequency(0), partner("likely pathogenic", false)}},
		{"PM3", no, []change{recessive, frequency(0), partner("uncertain", true)}},
		{"PM3", no, []change{recessive, frequency(0.005), homozygous}},
		{"PM3", no, []change{frequency(0), partner("pathogenic", true)}},
		{"PM3", unknown, []change{recessive, homozygous}},

		{"PM4", "PM4", []change{is("inframe_deletion", 1050), twoCodons}},
		{"PM4", "PM4_Supporting", []change{is("inframe_deletion", 1050), oneCodon}},
		{"PM4", "PM4", []change{is("stop_lost", 4060)}},
		{"PM4", no, []change{is("frameshift_variant", 1050)}},

		{"PP1", "PP1", []change{family(genotype.Segregation{With: 1})}},
		{"PP1", "PP1_Moderate", []change{family(genotype.Segregation{With: 3})}},
		{"PP1", "PP1_Strong", []change{recessive, family(genotype.Segregation{BothWith: 3})}},
		{"PP1", no, []change{family(genotype.Segregation{With: 3, Without: 1})}},
		{"PP1", no, []change{recessive, family(genotype.Segregation{With: 1, BothWithout: 1})}},

		{"PP3", "PP3", []change{scores(map[string]float64{"REVEL": 0.644})}},
		{"PP3", "PP3_Strong", []change{scores(map[string]float64{"REVEL": 0.932})}},
		{"PP3", no, []change{scores(map[string]float64{"REVEL": 0.643, "CADD": 35})}},
		{"PP3", "PP3", []change{is("intron_variant", 1500), scores(map[string]float64{"SpliceAI": 0.2})}},
		{"PP3", no, []change{is("intron_variant", 1500), scores(map[string]float64{"SpliceAI": 0.19})}},
		{"PP3", no, []change{is("splice_donor_variant", 1101), scores(map[string]float64{"SpliceAI": 1})}},
		{"BP4", "BP4", []change{scores(map[string]float64{"REVEL": 0.29})}},
		{"BP4", no, []change{scores(map[string]float64{"REVEL": 0.291})}},
		{"BP4", no, []change{scores(map[string]float64{"REVEL": 0.1, "SpliceAI": 0.5})}},
		{"BP4", "BP4", []change{is("intron_variant", 1500), scores(map[string]float64{"SpliceAI": 0.1})}},
		{"BP4", unknown, []change{scores(map[string]float64{"SpliceAI": 0})}},

		{"PP4", "PP4", []change{fit(acmg.Specific)}},
		{"PP4", no, nil},
		{"PP4", unknown, []change{fit(acmg.NoSigns)}},

		{"BA1", "BA1", []change{frequency(0.051)}},
		{"BA1", no, []change{frequency(0.05)}},
		{"BA1", no, []change{frequency(0.06), clinVar("pathogenic")}},
		{"BS1", "BS1", []change{frequency(0.0011)}},
		{"BS1", no, []change{frequency(0.001)}},
		{"BS1", "BS1", []change{frequency(0.011), recessive}},
		{"BS1", no, []change{frequency(0.01), recessive}},
		{"BS1", no, []change{frequency(0.06), clinVar("likely pathogenic")}},
	} {
		criteria := acmg.Assess(facts(test.changes...), nil).Criteria
		c := criteria[slices.IndexFunc(criteria, func(c api.Criterion) bool { return c.Code == test.code })]
		got := string(c.Outcome)
		if c.Outcome == api.Met {
			got = c.Label
		}
		if got != test.want || c.Reason == "" || (c.Points != 0) != (c.Outcome == api.Met) {
			t.Errorf("row %d: got %+v, want %s", i, c, test.want)
		}
	}
}

func TestMissingDataMeetsNothing(t *testing.T) {
	for _, c := range acmg.Assess(facts(is("coding_sequence_variant", 1050), fit(acmg.NoSigns), recessive), nil).Criteria {
		if c.Outcome == api.Met {
			t.Errorf("%+v", c)
		}
	}
}

func TestClassFollowsThePointsAndClinVarStandsBeside(t *testing.T) {
	stop := is("stop_gained", 1050)
	for _, test := range []struct {
		facts   acmg.Facts
		changed map[string]int
		want    string
	}{
		{facts(stop, frequency(0)), nil, "Suggested: likely pathogenic, by 9 points."},
		{facts(stop, frequency(0)), map[string]int{"PP1": 1}, "Suggested: pathogenic, by 10 points."},
		{facts(stop, frequency(0)), map[string]int{"PVS1": 4}, "Suggested: uncertain significance, by 5 points."},
		{facts(clinVar("pathogenic")), nil, "Suggested: uncertain significance, by 0 points. ClinVar: pathogenic."},
		{facts(frequency(0.002)), nil, "Suggested: likely benign, by -4 points."},
		{facts(stop, frequency(0.2)), nil, "Suggested: benign, by BA1 alone."},
		{facts(stop, func(f *acmg.Facts) { f.Disease = nil }), map[string]int{"PP1": 8}, "No class: the gene has no established disease."},
	} {
		if got := acmg.Assess(test.facts, test.changed); got.Summary != test.want {
			t.Errorf("got %q, want %q", got.Summary, test.want)
		}
	}
	for _, points := range []map[string]int{{"PX9": 1}, {"PP1": -1}, {"BA1": -4}} {
		if acmg.CheckPoints(points) == nil {
			t.Errorf("%v is allowed", points)
		}
	}
}

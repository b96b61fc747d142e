package main

import (
	"encoding/json"
	"math"
	"os"
	"slices"

	"phenoweave/core/genotype"
	"phenoweave/core/names"
	"phenoweave/tools/fit/bhhh"
)

// startingValues are round, and the fit is drawn towards them.
func startingValues() *genotype.Parameters {
	return &genotype.Parameters{
		EvenRare: 0.1, EvenExcess: 0.25, Clumping: 0.7, UsualWeight: 1, WeakCall: 0.2, Unphased: 0.5,
		PathogenicOfOne: 30, PathogenicOfTwo: 8, PathogenicLoss: 0.3, Scale: 1, WithParents: 1, NotNew: 1, UnknownFrequency: 1,
		Compound: 0.8, SingleAllele: 0.1, FollowsKnown: 1.5,
		Dominance: -1.7, ByIntolerance: 3, ByMissense: 0.2, BySigns: 1,
	}
}

// fit maximises the log chance of the truth: the patient's gene when their alleles are in the exome, and no
// gene when they are not, at the usual rate of solved cases.
func fit(x *names.Index, settings []*setting, out string) error {
	p := startingValues()
	reference := genotype.NewReference(x, p)
	var trials []*trial
	for _, s := range settings {
		t, err := newTrial(s, reference)
		if err != nil {
			return err
		}
		trials = append(trials, t)
	}
	const mostSteps = 5
	bhhh.Maximise(func() []float64 { return logChances(trials, reference) }, slices.Concat(
		bhhh.Positive(&p.EvenRare, &p.EvenExcess, &p.Clumping, &p.UsualWeight, &p.WeakCall, &p.Unphased),
		bhhh.Positive(&p.PathogenicOfOne, &p.PathogenicOfTwo, &p.PathogenicLoss),
		bhhh.Positive(&p.Scale, &p.WithParents, &p.NotNew, &p.UnknownFrequency),
		bhhh.Positive(&p.Compound, &p.SingleAllele, &p.FollowsKnown),
		bhhh.Free(&p.Dominance, &p.ByIntolerance, &p.ByMissense, &p.BySigns, &p.ExcessByIntolerance),
	), mostSteps)
	text, err := json.MarshalIndent(p, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(out, append(text, '\n'), 0o644)
}

// A trial is a setting with a sample of each case's rivals, which makes the fit a hundred times faster.
type trial struct {
	*setting
	samples [][]sampled
}

// sampled is a rival that stands for weight genes like it.
type sampled struct {
	gene   int32
	weight float64
}

func newTrial(s *setting, reference *genotype.Reference) (*trial, error) {
	evidence, err := s.weigh(reference)
	if err != nil {
		return nil, err
	}
	t := &trial{setting: s}
	for _, c := range s.cases {
		t.samples = append(t.samples, sample(c.rivals(evidence)))
	}
	return t, nil
}

// sample takes all the leaders, and of the rest a few at even steps of their summed scores.
func sample(rivals []rival) (picked []sampled) {
	const leaders, ofRest = 30, 20
	first, step := min(leaders, len(rivals)), 0.0
	for _, r := range rivals[:first] {
		picked = append(picked, sampled{r.gene, 1})
	}
	for _, r := range rivals[first:] {
		step += r.score / ofRest
	}
	passed := step / 2
	for _, r := range rivals[first:] {
		for passed += r.score; passed > step; passed -= step {
			picked = append(picked, sampled{r.gene, step / r.score})
		}
	}
	return picked
}

// logChances has a sum for each patient, since their settings are not independent.
func logChances(trials []*trial, reference *genotype.Reference) []float64 {
	// stray keeps a cause that the filters lost from deciding the fit.
	const stray = 1e-5
	logs := make([]float64, len(trials[0].cases))
	for _, t := range trials {
		evidence, _ := t.weigh(reference) // newTrial has weighed the same file.
		for i, c := range t.cases {
			cause := c.causeScore(evidence)
			without, with := oddsAgainst, oddsAgainst+cause
			for _, r := range t.samples[i] {
				score := r.weight * c.score(evidence, r.gene)
				if without += score; r.gene != c.gene {
					with += score
				}
			}
			solved, unsolved := math.Log(stray+cause/with), math.Log(oddsAgainst/without)
			logs[i] += genotype.UsualSolvedRate*solved + (1-genotype.UsualSolvedRate)*unsolved
		}
	}
	return logs
}

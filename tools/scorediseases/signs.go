package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/differential"
	"phenoweave/core/engine"
	"phenoweave/core/format/table"
	"phenoweave/core/rank"
)

const (
	questions = 3
	// randomAmong is how many of the leading diseases a random sign comes from.
	randomAmong = 10
)

// patient is a solved case, whose answers are simulated.
type patient struct {
	*differential.Table
	number    uint64
	diagnosis int32
	findings  differential.Findings
}

// has draws a sign by its frequency in the diagnosis. The same sign always gets the same answer.
func (p patient) has(term int32) bool {
	const unlisted = 0.02
	return rand.New(rand.NewPCG(p.number, uint64(term))).Float32() < max(unlisted, p.Listing(p.diagnosis, term).Frequency)
}

// A chooser picks the next sign, given the diseases in order and their shares.
type chooser func(p patient, ordered []int32, shares []float32) []int32

func suggested(p patient, ordered []int32, shares []float32) (terms []int32) {
	for _, q := range p.Next(ordered[:min(differential.Contenders, len(ordered))], shares, p.findings, 1) {
		terms = append(terms, q.Term)
	}
	return terms
}

func atRandom(p patient, ordered []int32, _ []float32) []int32 {
	terms := p.Unchecked(ordered[:min(randomAmong, len(ordered))], p.findings)
	rand.New(rand.NewPCG(p.number, uint64(len(terms)))).Shuffle(len(terms), func(i, j int) { terms[i], terms[j] = terms[j], terms[i] })
	return terms
}

// rankAfter gives the diagnosis's rank once so many signs have been asked about, one after another.
func (p patient) rankAfter(count int, choose chooser) float64 {
	all := make([]int32, len(p.Diseases))
	for d := range all {
		all[d] = int32(d)
	}
	for asked := 0; ; asked++ {
		shares := differential.Shares(p.Patient(p.LogLikelihoods(p.findings.Present), p.findings))
		if asked == count {
			return rank.MeanRank(shares, p.diagnosis, all)
		}
		ordered, _ := rank.Order(shares, all)
		switch terms := choose(p, ordered, shares); {
		case len(terms) == 0:
		case p.has(terms[0]):
			p.findings.Present = append(slices.Clip(p.findings.Present), terms[0])
		default:
			p.findings.Absent = append(slices.Clip(p.findings.Absent), terms[0])
		}
	}
}

func scoreSigns(ctx context.Context, e *engine.Engine, cases *table.Table) error {
	scorer, _, err := e.Scorer(ctx, api.Settings{})
	if err != nil {
		return err
	}
	names, err := e.Names(ctx)
	if err != nil {
		return err
	}
	t := differential.For(scorer.Knowledge)
	var before, best, random []float64
	for _, row := range cases.Rows {
		entry, diagnosis := names.Disease(row.Get("diagnosis"))
		q, err := e.Resolve(ctx, api.Query{Terms: table.SplitList(row.Get("hpo")), Excluded: table.SplitList(row.Get("excluded"))})
		if err != nil || diagnosis.Status != api.Found || len(t.Catalog.Diseases[entry].Features) == 0 {
			continue
		}
		p := patient{t, uint64(row.Line), t.ByEntry[entry], differential.Findings{Present: q.Terms, Absent: q.Excluded}}
		before, best, random = append(before, p.rankAfter(0, nil)), append(best, p.rankAfter(questions, suggested)), append(random, p.rankAfter(questions, atRandom))
	}
	fmt.Printf("%d patients\tfirst\ttop 10\n", len(before))
	for i, ranks := range [][]float64{before, random, best} {
		fmt.Printf("%s\t%.1f%%\t%.1f%%\n", []string{"as recorded", "three random signs", "three suggested signs"}[i], percentWithin(ranks, 1), percentWithin(ranks, 10))
	}
	differ := 0.0
	for i := range best {
		if (best[i] == 1) != (random[i] == 1) {
			differ++
		}
	}
	fmt.Printf("Suggested less random, in first places: %.1f points, with a standard error of %.1f.\n",
		percentWithin(best, 1)-percentWithin(random, 1), 100*math.Sqrt(differ)/float64(len(best)))
	return nil
}

func percentWithin(ranks []float64, cut float64) float64 {
	within := 0
	for _, r := range ranks {
		if r <= cut {
			within++
		}
	}
	return 100 * float64(within) / float64(len(ranks))
}

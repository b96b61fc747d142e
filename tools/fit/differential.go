package main

import (
	"math"
	"slices"

	"phenoweave/core/differential"
	"phenoweave/core/model"
	"phenoweave/tools/fit/bhhh"
)

// unseenShare is the part of the evidence that is kept for each kind of disease that no case has. Every case
// has an OMIM diagnosis with a gene, so the plain likelihood would rule out all other diseases.
const unseenShare = 0.02

func fitDifferential(p *model.Parameters, all *allCases) {
	p.Differential = startingValues().Differential
	d := &p.Differential
	bhhh.Maximise(diagnoses(all.diagnosed, p), slices.Concat(
		bhhh.Positive(&d.TwinWeight, &d.GroupWeight, &d.Sharpness),
		bhhh.Free(&d.AllelePower, &d.SizePower, &d.LinkPower, &d.Crowding, &d.NotInOMIM, &d.Unlinked, &d.RecurrentChromosomal),
	), cheapSteps)
}

// diagnoses is the objective of the differential: the log of the right disease's share, and a little of that of each unseen kind.
func diagnoses(set caseSet, p *model.Parameters) bhhh.Objective {
	cases := slices.DeleteFunc(slices.Clone(set.cases), func(c solved) bool { return c.diagnosis == undiagnosed })
	m, likelihoods := model.New(set.Knowledge, p), make([][]float32, len(cases))
	inParallel(len(cases), func(from, to int) {
		for i := from; i < to; i++ {
			likelihoods[i] = m.LogLikelihoods(cases[i].question.Terms)
		}
	})
	return func() []float64 {
		table, logs := differential.New(m), make([]float64, len(cases))
		var kinds [3][]int32
		for d := range int32(len(table.Diseases)) {
			kind := table.KindOf(d)
			for k, holds := range []bool{kind.NotInOMIM, kind.Unlinked, kind.RecurrentChromosomal} {
				if holds {
					kinds[k] = append(kinds[k], d)
				}
			}
		}
		inParallel(len(cases), func(from, to int) {
			for i := from; i < to; i++ {
				shares := differential.Shares(table.Patient(likelihoods[i], differential.Findings{Sex: cases[i].question.Sex}))
				logs[i] = logShare(shares, table.ByEntry[cases[i].diagnosis])
				for _, diseases := range kinds {
					logs[i] += unseenShare * logShare(shares, diseases...)
				}
			}
		})
		return logs
	}
}

func logShare(shares []float32, diseases ...int32) float64 {
	// least keeps a diagnosis that does not match at all from deciding the fit.
	const least = 1e-6
	total := least
	for _, d := range diseases {
		total += float64(shares[d])
	}
	return math.Log(total)
}

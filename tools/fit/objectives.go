package main

import (
	"context"
	"encoding/json"
	"log"
	"math"
	"slices"

	"phenoweave/core/model"
	"phenoweave/core/parallel"
	"phenoweave/core/phenotype"
	"phenoweave/core/rank"
	"phenoweave/core/scoring"
	"phenoweave/tools/fit/bhhh"
)

// inParallel calls work for groups of cases that can walk abreast.
func inParallel(count int, work func(from, to int)) {
	// No job fails, and nothing cancels a fit.
	_ = parallel.TryGroups(context.Background(), "", count, rank.Together(), func(from, to int) error {
		work(from, to)
		return nil
	})
}

// ranking is the objective of the whole model. It keeps each case's terms for as long as only weights move.
type ranking struct {
	caseSet
	parameters *model.Parameters
	shapes     string
	evidence   []*model.Evidence
}

func (r *ranking) eachCase(visit func(i int, chances []float32)) {
	m := model.New(r.Knowledge, r.parameters)
	shapes, _ := json.Marshal(r.parameters.Shapes) // Its numbers are finite.
	if string(shapes) != r.shapes {
		r.shapes, r.evidence = string(shapes), make([]*model.Evidence, len(r.cases))
		inParallel(len(r.cases), func(from, to int) {
			starts, trips := make([]*model.Start, to-from), make([]*rank.Trip, to-from)
			for i := range starts {
				starts[i] = m.Start(r.Scorer, r.cases[from+i].question)
				trips[i] = &rank.Trip{Walk: starts[i].Walk, Start: starts[i].Vector}
			}
			rank.SpreadEach(trips)
			for i, start := range starts {
				r.evidence[from+i] = m.Gather(start, trips[i].Scores)
			}
		})
	}
	inParallel(len(r.cases), func(from, to int) {
		for i := from; i < to; i++ {
			visit(i, m.Weigh(r.evidence[i]))
		}
	})
}

// logChances is the log of the right gene's chance among each case's candidates.
func (r *ranking) logChances() []float64 {
	logs, unlinked := make([]float64, len(r.cases)), r.Unseeded(scoring.Question{Novel: true})
	r.eachCase(func(i int, chances []float32) {
		c, total := r.cases[i], 0.0
		if c.question.Novel {
			for _, gene := range unlinked {
				total += float64(chances[gene])
			}
		} else {
			for _, chance := range chances {
				total += float64(chance)
			}
			for _, seed := range c.question.Genes {
				total -= float64(chances[seed])
			}
		}
		logs[i] = math.Log(float64(chances[c.gene]) / total)
	})
	return logs
}

func (r *ranking) report() {
	ranks := make([]float64, len(r.cases))
	r.eachCase(func(i int, chances []float32) {
		ranks[i] = rank.MeanRank(chances, r.cases[i].gene, r.Unseeded(r.cases[i].question))
	})
	slices.Sort(ranks)
	within := func(cut float64) float64 {
		count, _ := slices.BinarySearch(ranks, cut+0.25)
		return 100 * float64(count) / float64(len(ranks))
	}
	log.Printf("  first %.1f%%, top 10 %.1f%%, top 100 %.1f%%, median rank %.0f", within(1), within(10), within(100), ranks[len(ranks)/2])
}

// ownDiseases is the objective of patients whose gene has a known disease. It needs no walk.
func ownDiseases(set caseSet, p *model.Parameters) bhhh.Objective {
	// stray stands in for the walk: it is the chance of a gene whose diseases do not match at all.
	const stray = 1e-5
	var patients [][]int32
	var genes []int32
	for _, c := range set.cases {
		if len(set.DiseasesByGene[c.gene]) > 0 {
			patients, genes = append(patients, c.question.Terms), append(genes, c.gene)
		}
	}
	var likelihoods [][]float32
	var computedWith phenotype.PatientParameters
	return func() []float64 {
		m, logs := model.New(set.Knowledge, p), make([]float64, len(patients))
		if computedWith != p.Shapes.Patient {
			computedWith, likelihoods = p.Shapes.Patient, m.Patients().LogLikelihoodsOfEach(patients)
		}
		inParallel(len(patients), func(from, to int) {
			for i := from; i < to; i++ {
				logs[i] = math.Log(stray + float64(m.OwnChances(likelihoods[i])[genes[i]]))
			}
		})
		return logs
	}
}

// seedsAlone is the objective of a walk from known genes: those of the diseases most like each case's.
// Only the order of such scores matters, so sharpness is fitted beside the power of papers and then dropped.
func seedsAlone(set caseSet, p *model.Parameters, sharpness *float64) bhhh.Objective {
	const similarDiseases = 5
	m, unlinked := model.New(set.Knowledge, p), set.Unseeded(scoring.Question{Novel: true})
	var linked []int32
	for d, genes := range set.GenesByDisease {
		if len(genes) > 0 {
			linked = append(linked, int32(d))
		}
	}
	logWalks, logPapers := make([][]float64, len(set.cases)), make([]float64, len(unlinked))
	for k, gene := range unlinked {
		logPapers[k] = math.Log(float64(set.Catalog.Genes[gene].Papers + model.UncountedPapers))
	}
	for i, c := range set.cases {
		closest, _ := rank.Order(m.Similarity(c.question.Diseases[0]), linked)
		walk := set.Walk(scoring.Question{})
		spread, _ := walk.Spread(scoring.StartVector(walk, set.AddSeeds(nil, set.Ask(closest[:similarDiseases]...).Genes)))
		for _, gene := range unlinked {
			logWalks[i] = append(logWalks[i], math.Log(float64(spread[gene])+p.Shapes.WalkFloor))
		}
	}
	return func() []float64 {
		logs := make([]float64, len(set.cases))
		for i, c := range set.cases {
			logOdds := func(k int) float64 { return *sharpness * (logWalks[i][k] + p.Weights.PapersPower*logPapers[k]) }
			var total float64
			for k := range unlinked {
				total += math.Exp(logOdds(k))
			}
			answer, _ := slices.BinarySearch(unlinked, c.gene)
			logs[i] = logOdds(answer) - math.Log(total)
		}
		return logs
	}
}

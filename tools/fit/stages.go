package main

import (
	"maps"
	"slices"

	"phenoweave/core/model"
	"phenoweave/tools/fit/bhhh"
)

// stages run in order, and each keeps what the earlier ones fitted. What makes a new find is fitted on the
// bundle of 2016 alone, since today's data were written with the answers in view.
var stages = []stage{
	{"patients", "The patient model and the weights of known links, on patients with a known gene", fitPatientModel},
	{"discovery", "New finds for a disease, on the links found after 2016", fitDiscovery},
	{"patient-discovery", "New finds for a patient, on patients whose gene was found after 2016", fitPatientDiscovery},
	{"patient-odds", "Known diseases against new finds, on all patients", fitPatientOdds},
	{"disease-odds", "Known diseases against new finds, on hidden links", fitDiseaseOdds},
	{"seeds", "Known genes alone, on the links found after 2016", fitSeeds},
	{"differential", "The differential, on patients with a diagnosis", fitDifferential},
}

type stage struct {
	name, title string
	fit         func(*model.Parameters, *allCases)
}

// The most steps for variables that only weigh the kept terms, and for those that make them anew.
const cheapSteps, dearSteps = 15, 3

func named(weights model.Named) (all []bhhh.Variable) {
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		all = append(all, bhhh.Free(weights[name])...)
	}
	return all
}

func fitPatientModel(p *model.Parameters, all *allCases) {
	f, patient, matching := ownDiseases(all.patients, p), &p.Shapes.Patient, &p.Shapes.ByPatient
	links := slices.Concat(named(matching.Links), bhhh.Free(&matching.Size, &matching.Crowding),
		bhhh.Positive(&matching.OwnSharpness))
	bhhh.Maximise(f, links, dearSteps)
	bhhh.Maximise(f, slices.Concat(links, bhhh.Positive(
		&patient.SizePower, &patient.Unlisted, &patient.RarityPower, &patient.Broader, &patient.Narrower,
		&patient.Titled, &patient.Cooccurrence,
		&patient.Neighbours, &patient.Unrelated, &patient.RareDiscount, &patient.VotePower,
	)), dearSteps)
}

// fitRanking lists the weights before the shapes, so that their derivatives use the kept terms.
func fitRanking(set caseSet, p *model.Parameters, weights, shapes []bhhh.Variable) {
	r := &ranking{caseSet: set, parameters: p}
	bhhh.Maximise(r.logChances, weights, cheapSteps)
	bhhh.Maximise(r.logChances, slices.Concat(weights, shapes), dearSteps)
	bhhh.Maximise(r.logChances, weights, cheapSteps)
	r.report()
}

func fitDiscovery(p *model.Parameters, all *allCases) {
	s, w, matching := &p.Shapes, &p.Weights, &p.Shapes.ByDisease
	fitRanking(all.laterLinks, p, slices.Concat(bhhh.Free(&w.Walk, &w.Enrichment, &w.Regression), named(w.Genes)), slices.Concat(
		bhhh.Positive(&s.Similarity.Title, &s.Similarity.Inheritance, &s.WalkFloor,
			&s.EnrichmentFloor, &s.EnrichmentCut, &s.RegressionScale),
		bhhh.Positive(&matching.StartSharpness, &matching.TargetSharpness),
		bhhh.Free(&matching.Size, &matching.Crowding, &matching.GenesPower),
	))
}

func fitPatientDiscovery(p *model.Parameters, all *allCases) {
	matching := &p.Shapes.ByPatient
	matching.GenesPower = p.Shapes.ByDisease.GenesPower
	r := &ranking{caseSet: all.laterPatients.perGene(5), parameters: p}
	bhhh.Maximise(r.logChances, bhhh.Positive(&matching.StartSharpness, &matching.TargetSharpness), dearSteps)
	r.report()
}

func fitPatientOdds(p *model.Parameters, all *allCases) {
	matching := &p.Shapes.ByPatient
	fitRanking(all.patients.every(4), p, bhhh.Free(&p.Weights.LinkedByPatient),
		bhhh.Positive(&matching.OwnOdds, &matching.OwnSharpness))
}

func fitDiseaseOdds(p *model.Parameters, all *allCases) {
	matching := &p.Shapes.ByDisease
	fitRanking(all.hiddenLinks, p, bhhh.Free(&p.Weights.LinkedByDisease),
		slices.Concat(bhhh.Positive(&matching.OwnOdds, &matching.OwnSharpness), named(matching.Links)))
}

func fitSeeds(p *model.Parameters, all *allCases) {
	sharpness := p.Weights.Walk
	bhhh.Maximise(seedsAlone(all.laterLinks.every(2), p, &sharpness), bhhh.Free(&sharpness, &p.Weights.PapersPower), cheapSteps)
}

package main

import (
	"phenoweave/core/model"
	"phenoweave/core/phenotype"
)

// startingValues are where the fit sets out from, and where a number stays if the data say little about it.
func startingValues() *model.Parameters {
	p := &model.Parameters{
		Shapes: model.Shapes{
			Patient: phenotype.PatientParameters{
				SizePower: 0.8, Unlisted: 3, RarityPower: 0.8, Broader: 0.55, Narrower: 0.5, Titled: 0.1,
				Cooccurrence: 1.5, Neighbours: 0.35, Unrelated: 0.1, RareDiscount: 0.07, VotePower: 0.4,
			},
			Similarity: phenotype.RoundWeights,
			// A disease's links are weighed without ClinVar, which knows the link that leave-one-out hides.
			ByDisease: model.Matching{
				StartSharpness: 5, TargetSharpness: 2, OwnSharpness: 7, GenesPower: 0.5, OwnOdds: 0.1,
				Links: model.Named{"disease's genes": new(-0.5), "gene's diseases": new(0.0)},
			},
			ByPatient: model.Matching{StartSharpness: 1.5, TargetSharpness: 1, OwnSharpness: 1.85, GenesPower: 0.5, OwnOdds: 5, Links: model.Named{}},
			WalkFloor: 1e-5, EnrichmentFloor: 0.5, EnrichmentCut: 0.01, RegressionScale: 1,
		},
		Weights: model.Weights{
			Walk: 0.5, Enrichment: 0.5, Regression: 1, Genes: model.Named{}, PapersPower: 0.25,
		},
		Differential: model.Differential{
			TwinWeight: 0.7, GroupWeight: 0.4, Sharpness: 1, AllelePower: 0.5, NotInOMIM: -2, Unlinked: -1, RecurrentChromosomal: 1,
		},
	}
	for _, feature := range model.LinkFeatures {
		p.Shapes.ByPatient.Links[feature.Name] = new(0.0)
	}
	for _, feature := range model.GeneFeatures {
		p.Weights.Genes[feature.Name] = new(0.0)
	}
	return p
}

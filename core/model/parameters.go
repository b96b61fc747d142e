package model

import (
	_ "embed"
	"encoding/json"
	"sync"

	"phenoweave/core/phenotype"
)

// Parameters are all of the model's fitted numbers. `make fit` writes them to parameters.json.
type Parameters struct {
	// Version is a digest of the rest, which results name.
	Version      string       `json:"version"`
	Shapes       Shapes       `json:"shapes"`
	Weights      Weights      `json:"weights"`
	Differential Differential `json:"differential"`
}

// Differential has the numbers by which package differential ranks diseases.
type Differential struct {
	// A disease's log likelihood is the mean over its descriptions, which are incomplete in different ways.
	// OMIM's counts 1, and its twin's and that of the group it is a subtype of count these.
	TwinWeight  float64 `json:"twinWeight"`
	GroupWeight float64 `json:"groupWeight"`
	// Sharpness multiplies that mean.
	Sharpness float64 `json:"sharpness"`
	// A disease's prior grows as its pathogenic alleles in ClinVar, plus one, to the power AllelePower, and
	// as its number of features, plus three, to the power SizePower.
	AllelePower float64 `json:"allelePower"`
	SizePower   float64 `json:"sizePower"`
	// LinkPower is likewise for the summed weights of its links, and Crowding for its similarity to its neighbours.
	LinkPower float64 `json:"linkPower"`
	Crowding  float64 `json:"crowding"`
	// The rest are added to the log of the prior. An entry that OMIM lacks is mostly a group or a single report.
	NotInOMIM float64 `json:"notInOMIM"`
	// A disease with no linked gene is seldom diagnosed.
	Unlinked float64 `json:"unlinked"`
	// A chromosomal syndrome that both catalogues list is a recurrent one, with no alleles to show it.
	RecurrentChromosomal float64 `json:"recurrentChromosomal"`
}

// Shapes say how each term is computed.
type Shapes struct {
	Patient    phenotype.PatientParameters `json:"patient"`
	Similarity phenotype.SimilarityWeights `json:"similarity"`
	ByDisease  Matching                    `json:"byDisease"`
	ByPatient  Matching                    `json:"byPatient"`
	// The floors are added before a logarithm, so that a gene with nothing near it stays in the ranking.
	WalkFloor       float64 `json:"walkFloor"`
	EnrichmentFloor float64 `json:"enrichmentFloor"`
	// A gene's weight in the enrichment is the root of its start, less EnrichmentCut.
	EnrichmentCut float64 `json:"enrichmentCut"`
	// RegressionScale says how soon the regression's term, asinh(scale · prediction), levels off.
	RegressionScale float64 `json:"regressionScale"`
}

// Matching turns how well each disease matches a query, m, into weights. For a patient m is the log
// likelihood, and for a disease the log of the similarity.
type Matching struct {
	// A disease weighs exp(sharpness · m) in the walk's start, in the regression's targets, and for its
	// own genes. Many fair matches say which pathways to search, but only a close one accuses a gene.
	StartSharpness  float64 `json:"startSharpness"`
	TargetSharpness float64 `json:"targetSharpness"`
	OwnSharpness    float64 `json:"ownSharpness"`
	// Size and Crowding add to m the logs of the disease's number of features, and of its mean
	// similarity to its nearest neighbours: one that is like many others says less by being like the query.
	Size     float64 `json:"size"`
	Crowding float64 `json:"crowding"`
	// Each of a disease's n genes gets n^−GenesPower of its weight in the start.
	GenesPower float64 `json:"genesPower"`
	// OwnOdds are the odds that the cause is a gene of a known disease like the query, rather than a new find.
	OwnOdds float64 `json:"ownOdds"`
	// Links weighs LinkFeatures by name.
	Links Named `json:"links"`
}

// Weights say how much each term counts. Diseases and patients share nearly all, since the patients
// with a newly found gene have too few genes to fit their own.
type Weights struct {
	Walk       float64 `json:"walk"`
	Enrichment float64 `json:"enrichment"`
	Regression float64 `json:"regression"`
	// Genes weighs GeneFeatures by name.
	Genes Named `json:"genes"`
	// These are for a gene that already has a disease of any kind.
	LinkedByDisease float64 `json:"linkedByDisease"`
	LinkedByPatient float64 `json:"linkedByPatient"`
	// PapersPower is all that a query of known genes alone adds to the walk.
	PapersPower float64 `json:"papersPower"`
}

// Named has a weight for each feature that counts. They are pointers so that a fit can move them.
type Named map[string]*float64

//go:embed parameters.json
var parametersFile []byte

// Fitted returns the parameters in force, which the caller must not change.
var Fitted = sync.OnceValue(func() *Parameters {
	p := new(Parameters)
	if err := json.Unmarshal(parametersFile, p); err != nil {
		panic("model: parameters.json: " + err.Error())
	}
	return p
})

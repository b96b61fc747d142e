package loci

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"sync"

	"phenoweave/core/report"
)

// Evidence is what is known of a candidate, in natural logs.
type Evidence struct {
	// Distance is from the lead, and the same for all genes of a locus with none.
	Distance float64 `json:"distance"`
	// Network is the gene's score over the genome's mean: from the query, or the walk from the other loci.
	Network float64 `json:"network,omitempty"`
	Papers  float64 `json:"papers,omitempty"`
}

// Weights say how much each kind of evidence counts. A locus's chances are the softmax of the weighted sums.
type Weights Evidence

// LogOdds weighs a candidate's evidence.
func (w Weights) LogOdds(e Evidence) float64 {
	return w.Distance*e.Distance + w.Network*e.Network + w.Papers*e.Papers
}

// Parameters are the fitted weights, which tools/fitloci writes to parameters.json.
type Parameters struct {
	// Version is a digest of the rest, which results name.
	Version string `json:"version"`
	// Alone is for a lead that nothing informs.
	Alone     Weights `json:"alone"`
	FromLoci  Weights `json:"fromLoci"`
	FromQuery Weights `json:"fromQuery"`
}

//go:embed parameters.json
var parametersFile []byte

// Fitted returns the parameters in force.
var Fitted = sync.OnceValue(func() (p Parameters) {
	if err := json.Unmarshal(parametersFile, &p); err != nil {
		panic("loci: parameters.json: " + err.Error())
	}
	return p
})

const (
	// promoter is added to a distance, since a lead just outside a gene says as much as one inside it.
	promoter = 5000
	// leastScore, as a share of the mean, keeps a gene that the network hardly knows in the running.
	leastScore = 0.05
)

// gather takes the genome's scores and ranks. With a mean of 0, the network says nothing.
func (s *Study) gather(l *Locus, scores []float32, ranks []int32, mean float64) {
	for i := range l.Candidates {
		gene := &l.Candidates[i]
		gene.Evidence.Distance = math.Log(float64(gene.Distance + promoter))
		gene.Evidence.Papers = math.Log(float64(s.catalog.Genes[gene.Number].Papers + 1))
		if mean > 0 {
			gene.Evidence.Network = math.Log(float64(scores[gene.Number])/mean + leastScore)
			gene.GenomeRank = int(ranks[gene.Number])
		}
	}
}

func meanOf(scores []float32, genes []int32) float64 {
	var total float64
	for _, gene := range genes {
		total += float64(scores[gene])
	}
	return total / float64(max(len(genes), 1))
}

// Weigh gives each candidate its chance, and puts the best first.
func (l *Locus) Weigh(w Weights) {
	l.weights = w
	for i, gene := range l.Candidates {
		l.Candidates[i].Score = float32(math.Exp(w.LogOdds(gene.Evidence)))
	}
	l.settle(true)
}

// settle orders the candidates, and turns scores that are odds into chances.
func (l *Locus) settle(areOdds bool) {
	slices.SortStableFunc(l.Candidates, func(a, b Gene) int { return cmp.Compare(b.Score, a.Score) })
	var total float64
	for _, gene := range l.Candidates {
		total += float64(gene.Score)
	}
	if l.HasChances = areOdds && total > 0 && len(l.Known) == 0; l.HasChances {
		for i, gene := range l.Candidates {
			l.Candidates[i].Score = float32(float64(gene.Score) / total)
		}
	}
}

// Chance gives a chance with no more digits than it has, and as people read it.
func Chance(score float32) (float64, string) {
	chance, _ := strconv.ParseFloat(strconv.FormatFloat(float64(score), 'g', -1, 32), 64) // It parses its own output.
	return chance, report.ChanceText(chance)
}

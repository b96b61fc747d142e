package scoring

import (
	"phenoweave/core/api"
	"phenoweave/core/rank"
)

// walked is what an explanation needs of a walk.
type walked struct {
	walk  rank.Walk
	start []placement
	steps int
	// reweighing is nil where the walk's scores stand as they are.
	reweighing *reweighing
}

// placement is an entry of the start vector, made on behalf of a source node.
type placement struct {
	source, node int32
	// walks is the mass that sets out from the node, and stays is added to the node's own score.
	walks, stays float32
}

func (s *Scorer) walk(scores *Scores) {
	q := scores.question
	w := rank.Walk{Genes: s.Network.side(), Diseases: noDiseases, Restart: *s.Settings.Restart, Tolerance: rank.Tolerance}
	var start []placement
	if s.Settings.Method != api.PRP {
		w.Diseases, w.Links, w.Stay = s.diseases, s.linksWithout(q.Hidden), *s.Settings.Stay
		if len(q.Diseases)+len(q.Terms) > 0 {
			place := s.placeOnDiseases
			if IsTuned(s.Settings) {
				place = s.placeOnKin
			}
			start, scores.Resemblance = place(w, q)
		}
	}
	start = s.addSeeds(start, q.Genes)
	vector := make([]float32, w.Size())
	for _, p := range start {
		vector[p.node] += p.walks
	}
	steady, steps := w.Spread(vector)
	genes := len(s.Catalog.Genes)
	scores.Genes, scores.walked = steady[:genes], &walked{walk: w, start: start, steps: steps}
	// Known genes alone recover one another better without it.
	if IsTuned(s.Settings) && scores.Resemblance != nil {
		scores.walked.reweighing = s.reweigh(scores.Genes, vector[:genes])
	}
	for _, p := range start {
		steady[p.node] += p.stays
	}
	if IsTuned(s.Settings) {
		for gene, factor := range s.paperFactors() {
			scores.Genes[gene] *= factor
		}
	}
}

// addSeeds divides the start between phenotypes and genes. A side with none leaves its share to the other.
func (s *Scorer) addSeeds(start []placement, genes []int32) []placement {
	if len(genes) == 0 {
		return start
	}
	share := 1.0
	if len(start) > 0 {
		share = *s.Settings.GeneShare
	}
	for i := range start {
		start[i].walks *= float32(1 - share)
		start[i].stays *= float32(1 - share)
	}
	each := share / float64(len(genes))
	for _, gene := range genes {
		start = append(start, placement{gene, gene, float32(each), float32(each * *s.Settings.Restart)})
	}
	return start
}

// placeOnDiseases is the papers' start.
func (s *Scorer) placeOnDiseases(w rank.Walk, q Question) (start []placement, weights []float32) {
	weights = s.phenotypeSeeds(q)
	scaleTo(weights, 1)
	for d, weight := range weights {
		if node := w.DiseaseNode(int32(d)); weight > 0 {
			start = append(start, placement{node, node, weight, float32(w.Restart) * weight})
		}
	}
	return start, weights
}

package scoring

import (
	"phenoweave/core/api"
	"phenoweave/core/rank"
)

// walked is what an explanation needs of a walk.
type walked struct {
	walk  rank.Walk
	start start
	steps int
}

// start is a start vector that remembers where its mass came from.
type start []placement

// placement puts mass on a node, on behalf of a source node.
type placement struct {
	source, node int32
	mass         float32
}

func (s *Scorer) walk(scores *Scores) {
	q := scores.question
	w := rank.Walk{Genes: s.Network.side(), Diseases: noDiseases, Restart: *s.Settings.Restart, Tolerance: rank.Tolerance}
	geneShare := 1.0
	var fromDiseases start
	if s.Settings.Method != api.PRP {
		w.Diseases, w.Links, w.Stay = s.diseases, s.linksWithout(q.Hidden), *s.Settings.Stay
		scores.Resemblance = s.resemblance(q)
		for d, weight := range scores.Resemblance {
			if weight > 0 {
				node := w.DiseaseNode(int32(d))
				fromDiseases = append(fromDiseases, placement{node, node, weight})
			}
		}
		geneShare = *s.Settings.GeneShare
	}
	// A side with no seeds leaves its share to the other.
	if len(fromDiseases) == 0 {
		geneShare = 1
	} else if len(q.Genes) == 0 {
		geneShare = 0
	}
	all := fromDiseases.scaledTo(1 - geneShare)
	for _, gene := range q.Genes {
		all = append(all, placement{gene, gene, float32(geneShare / float64(len(q.Genes)))})
	}
	vector := make([]float32, w.Size())
	for _, p := range all {
		vector[p.node] += p.mass
	}
	steady, steps := w.Run(vector)
	scores.Genes, scores.walked = steady[:len(s.Catalog.Genes)], &walked{w, all, steps}
}

func (s start) scaledTo(total float64) start {
	var sum float64
	for _, p := range s {
		sum += float64(p.mass)
	}
	for i := range s {
		s[i].mass = float32(float64(s[i].mass) * total / sum)
	}
	return s
}

package scoring

import (
	"cmp"
	"slices"

	"phenoweave/core/api"
)

// Node is a gene or a disease.
type Node struct {
	Disease bool
	Number  int32
}

// Part is the score that one source gave a gene.
type Part struct {
	Source Node
	Score  float64
}

// Path is a chain of neighbours, with the score that travels along exactly that chain.
type Path struct {
	Nodes []Node
	Score float64
}

// Explain splits a gene's score among its sources, largest first, and finds the strongest path
// from each of the most important. A correlation does not split, so CIPHER gives neither.
func (s *Scores) Explain(gene int32, mostPaths int) ([]Part, []Path) {
	var parts []Part
	var paths []Path
	switch method := s.scorer.Settings.Method; {
	case s.walked != nil:
		parts, paths = s.explainWalk(gene)
	case method == api.VS:
		for _, seed := range s.question.Genes {
			if path, sim := s.scorer.Network.vs().Path(seed, gene); sim > 0 {
				parts = append(parts, Part{Node{Number: seed}, float64(sim)})
				paths = append(paths, Path{s.nodes(path), float64(sim)})
			}
		}
	case method == api.ICN:
		for _, seed := range s.question.Genes {
			if score := s.scorer.Network.icn().Scores([]int32{seed})[gene]; score > 0 {
				parts = append(parts, Part{Node{Number: seed}, float64(score)})
			}
		}
	}
	// This applies the factor for the gene's papers, and spreads single-precision rounding over the parts.
	var total float64
	for _, part := range parts {
		total += part.Score
	}
	for i := range parts {
		parts[i].Score *= float64(s.Genes[gene]) / total
	}
	slices.SortStableFunc(parts, func(a, b Part) int { return cmp.Compare(b.Score, a.Score) })
	slices.SortStableFunc(paths, func(a, b Path) int { return cmp.Compare(b.Score, a.Score) })
	return parts, paths[:min(mostPaths, len(paths))]
}

// explainWalk uses that the walk is linear in its start vector.
func (s *Scores) explainWalk(gene int32) (parts []Part, paths []Path) {
	w := s.walked.walk
	origins, routes := w.Origins(gene, s.walked.steps), w.RoutesTo(gene)
	given, carried, via := make([]float64, w.Size()), make([]float64, w.Size()), make([]int32, w.Size())
	var total float64
	factor := s.walked.reweighing.of(gene)
	for _, p := range s.walked.start {
		walks := factor * float64(p.walks)
		score, along := walks*float64(origins[p.node]), w.Restart*walks*float64(routes.Chance[p.node])
		if p.node == gene {
			score, along = score+float64(p.stays), float64(p.stays)
		}
		given[p.source] += score
		total += score
		if along > carried[p.source] {
			carried[p.source], via[p.source] = along, p.node
		}
	}
	for source, score := range given {
		if score == 0 {
			continue
		}
		parts = append(parts, Part{s.node(int32(source)), score})
		path := routes.From(via[source])
		if path[0] != int32(source) {
			path = slices.Insert(path, 0, int32(source))
		}
		if carried[source] > 0 && len(path) > 1 {
			paths = append(paths, Path{s.nodes(path), carried[source] / total * float64(s.Genes[gene])})
		}
	}
	return parts, paths
}

func (s *Scores) node(walkNode int32) Node {
	if genes := int32(len(s.Genes)); walkNode >= genes {
		return Node{Disease: true, Number: walkNode - genes}
	}
	return Node{Number: walkNode}
}

func (s *Scores) nodes(walkNodes []int32) []Node {
	nodes := make([]Node, len(walkNodes))
	for i, node := range walkNodes {
		nodes[i] = s.node(node)
	}
	return nodes
}

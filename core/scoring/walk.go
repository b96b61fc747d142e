package scoring

import (
	"phenoweave/core/rank"
	"phenoweave/core/sparse"
)

// Placement is an entry of a start vector, made on behalf of a source node.
type Placement struct {
	Source, Node int32
	// Mass sets out from the node, and Direct is added to the node's own score.
	Mass, Direct float32
}

var noNodes = rank.NewSide(sparse.Empty(0))

// OneLayer is a walk on one network.
func OneLayer(side *rank.Side, restart, tolerance float64) *rank.Operator {
	return rank.Walk{Genes: side, Diseases: noNodes, Restart: restart, Tolerance: tolerance}.Prepare()
}

// Walk is the settings' walk, without the question's hidden links. For a method that has no
// Stay setting, it is on genes alone.
func (s *Scorer) Walk(q Question) *rank.Operator {
	w := rank.Walk{Genes: s.Network.Side(), Diseases: noNodes, Restart: *s.Settings.Restart, Tolerance: s.Tolerance}
	if s.Settings.Stay != nil {
		w.Diseases, w.Links, w.Stay = s.DiseaseSide, s.LinksWithout(q.Hidden), *s.Settings.Stay
		if len(q.Hidden) > 0 {
			return w.Prepare()
		}
	}
	s.Network.mutex.Lock()
	defer s.Network.mutex.Unlock()
	if last := s.Network.latest; last == nil || last.Diseases != w.Diseases || last.Restart != w.Restart || last.Stay != w.Stay {
		s.Network.latest = w.Prepare()
	}
	return s.Network.latest.Until(s.Tolerance)
}

// AddSeeds divides the start between phenotypes and genes. A side with none leaves its share to the other.
func (s *Scorer) AddSeeds(start []Placement, genes []int32) []Placement {
	if len(genes) == 0 {
		return start
	}
	share := 1.0
	if len(start) > 0 {
		share = *s.Settings.GeneShare
	}
	for i := range start {
		start[i].Mass *= float32(1 - share)
		start[i].Direct *= float32(1 - share)
	}
	each := share / float64(len(genes))
	for _, gene := range genes {
		start = append(start, Placement{gene, gene, float32(each), float32(each * *s.Settings.Restart)})
	}
	return start
}

// StartVector sums the placements' mass by node.
func StartVector(w *rank.Operator, start []Placement) []float32 {
	vector := make([]float32, w.Size())
	for _, p := range start {
		vector[p.Node] += p.Mass
	}
	return vector
}

// Raise lifts each of floor's values to its match in to, where that is larger.
func Raise(floor, to []float32) {
	for i, v := range to {
		if v > floor[i] {
			floor[i] = v
		}
	}
}

// Normalise makes weights sum to 1, unless all are 0.
func Normalise(weights []float32) {
	var sum float64
	for _, w := range weights {
		sum += float64(w)
	}
	if sum == 0 {
		return
	}
	for i, w := range weights {
		weights[i] = float32(float64(w) / sum)
	}
}

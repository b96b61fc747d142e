package rank

// Operator is a walk with its transition worked out. It never changes, so keep one for as long as
// the settings and links hold. It is safe for concurrent use.
type Operator struct {
	Walk
	halves *[2]half
}

// half is the transition's part for one side.
type half struct {
	*Side
	// first is the place of the side's first node in the walk's vectors.
	first, size int
	// A unit of mass on node i sends within[i] · weight along each edge of its own side, and sent[k]
	// along link k, whose end on this side is ends[k]. Both include the chance of not restarting.
	within, sent []float32
	ends         []uint16
}

// Prepare works out the transition.
func (w Walk) Prepare() *Operator {
	geneEnds, diseaseEnds := make([]uint16, len(w.Links)), make([]uint16, len(w.Links))
	for k, link := range w.Links {
		geneEnds[k], diseaseEnds[k] = uint16(link.Gene), uint16(link.Disease)
	}
	return &Operator{w, &[2]half{w.newHalf(w.Genes, 0, geneEnds), w.newHalf(w.Diseases, int(w.DiseaseNode(0)), diseaseEnds)}}
}

// Until gives the same walk with another tolerance.
func (o *Operator) Until(tolerance float64) *Operator {
	other := *o
	other.Tolerance = tolerance
	return &other
}

// newHalf divides each node's mass among its edges. A node with one kind of edge uses only that kind.
func (w Walk) newHalf(side *Side, first int, ends []uint16) half {
	size, going := len(side.Strength), 1-w.Restart
	h := half{Side: side, first: first, size: size, within: make([]float32, size), sent: make([]float32, len(ends)), ends: ends}
	// Until its own turn comes, within counts each node's links.
	links := h.within
	for _, node := range ends {
		links[node]++
	}
	for k, node := range ends {
		if side.Strength[node] > 0 {
			h.sent[k] = float32(going * (1 - w.Stay) / float64(links[node]))
		} else {
			h.sent[k] = float32(going / float64(links[node]))
		}
	}
	for node, total := range side.Strength {
		switch {
		case total == 0:
			h.within[node] = 0
		case links[node] > 0:
			h.within[node] = float32(going * w.Stay / total)
		default:
			h.within[node] = float32(going / total)
		}
	}
	return h
}

// Spread returns the steady probabilities for a start vector, less the restart · start that never
// moved, and the number of steps taken.
//
// With q₀ the start and qₖ₊₁ = (1 − restart) Mᵀ qₖ, equation 13 gives pₜ = restart · (q₀ + … + qₜ₋₁) + qₜ.
// Summing that series keeps the relative precision of small scores in single floats.
func (o *Operator) Spread(start []float32) (scores []float32, steps int) {
	s := o.begin(start)
	defer s.release()
	scores = make([]float32, len(start))
	for settled := false; !settled; steps++ {
		s.forward()
		if settled = o.settled(s.absorb(scores)); steps == 0 {
			clear(scores)
		}
	}
	s.finish(scores)
	return scores, steps
}

// settled takes the L1 change of p on each side.
func (o *Operator) settled(genes, diseases float32) bool {
	return !(float64(genes)+float64(diseases) >= o.Tolerance)
}

// Origins returns, for each node, what one unit of start mass there gives to target's score in a
// Spread of as many steps. The score is therefore the dot product of this and the start vector.
func (o *Operator) Origins(target int32, steps int) []float32 {
	weights := make([]float32, o.Size())
	weights[target] = 1
	return o.OriginsOf(weights, steps)
}

// OriginsOf is Origins for a weighted sum of scores.
func (o *Operator) OriginsOf(weights []float32, steps int) []float32 {
	s := o.begin(weights)
	defer s.release()
	origins := make([]float32, o.Size())
	for step := range steps {
		s.backward()
		if s.absorb(origins); step == 0 {
			clear(origins)
		}
	}
	s.finish(origins)
	return origins
}

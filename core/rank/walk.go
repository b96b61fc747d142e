// Package rank scores genes on a network: by random walks, by vertex similarity, and by the
// methods that their papers compare them with.
package rank

import (
	"math"
	"sync"

	"phenoweave/core/catalog"
	"phenoweave/core/sparse"
)

// Tolerance is the L1 change at which a walk stops, as in Tian et al. 2017.
const Tolerance = 1e-6

// MinRestart bounds the steps that a walk takes.
const MinRestart = 0.01

// Side is one layer of the bilayer network, ready for walking.
type Side struct {
	// Matrix is symmetric.
	Matrix *sparse.Matrix
	// Strength has each node's summed edge weights.
	Strength []float64
	sliced   *sparse.Sliced
}

// NewSide prepares a symmetric matrix.
func NewSide(m *sparse.Matrix) *Side {
	return &Side{Matrix: m, Strength: m.RowSums(), sliced: sparse.Slice(m)}
}

// Walk is a random walk with restart on a bilayer network (Tian et al. 2017, equations 10 to 13).
// Its vectors have the genes first and then the diseases.
type Walk struct {
	Genes, Diseases *Side
	Links           []catalog.Link
	Restart         float64
	// Stay is the chance that a node with both kinds of edge keeps to its own side.
	Stay      float64
	Tolerance float64
}

// Size is the length of the walk's vectors.
func (w Walk) Size() int { return len(w.Genes.Strength) + len(w.Diseases.Strength) }

// DiseaseNode is a disease's place in the walk's vectors.
func (w Walk) DiseaseNode(disease int32) int32 { return int32(len(w.Genes.Strength)) + disease }

// Run returns the steady probabilities for a start vector, and the number of steps taken.
//
// With q₀ the start and qₖ₊₁ = (1 − restart) Mᵀ qₖ, equation 13 gives pₜ = restart · Σₖ₍ₖ<ₜ₎ qₖ + qₜ.
// Summing that series keeps the relative precision of small scores in single floats.
func (w Walk) Run(start []float32) (scores []float32, steps int) {
	s := w.newStepper()
	defer steppers.Put(s)
	scores = make([]float32, len(start))
	copy(s.term, start)
	for change := math.Inf(1); change >= w.Tolerance; steps++ {
		s.forward()
		change = s.absorb(scores)
	}
	s.finish(scores)
	return scores, steps
}

// Origins returns, for each node, what one unit of start mass there gives to target's score in a
// Run of as many steps. The score is therefore the dot product of this and the start vector.
func (w Walk) Origins(target int32, steps int) []float32 {
	s := w.newStepper()
	defer steppers.Put(s)
	origins := make([]float32, w.Size())
	clear(s.term)
	s.term[target] = 1
	for range steps {
		s.backward()
		s.absorb(origins)
	}
	s.finish(origins)
	return origins
}

// stepper holds a walk's transition and scratch space.
type stepper struct {
	Walk
	// A unit of mass on node i sends within[i] · weight along each edge of its own side and
	// across[i] along each link. Both include the chance of not restarting.
	within, across []float32
	term, next     []float32
	vector         sparse.Vector
}

var steppers = sync.Pool{New: func() any { return new(stepper) }}

func (w Walk) newStepper() *stepper {
	s, _ := steppers.Get().(*stepper)
	s.Walk = w
	if size := w.Size(); len(s.term) != size {
		s.within, s.across, s.term, s.next = make([]float32, size), make([]float32, size), make([]float32, size), make([]float32, size)
	}
	genes := len(w.Genes.Strength)
	clear(s.across)
	for _, link := range w.Links {
		s.across[link.Gene]++
		s.across[genes+int(link.Disease)]++
	}
	w.divide(s.within[:genes], s.across[:genes], w.Genes.Strength)
	w.divide(s.within[genes:], s.across[genes:], w.Diseases.Strength)
	return s
}

// divide turns the link counts in across into shares. A node with one kind of edge uses only that
// kind, unless the walk never takes it: with Stay at 1, nothing crosses.
func (w Walk) divide(within, across []float32, strength []float64) {
	for i, total := range strength {
		stay, cross := w.Stay, 1-w.Stay
		if total == 0 {
			stay = 0
		}
		if across[i] == 0 {
			cross = 0
		}
		within[i] = 0
		if stay > 0 {
			within[i] = float32((1 - w.Restart) * stay / ((stay + cross) * total))
		}
		if links := float64(across[i]); cross > 0 {
			across[i] = float32((1 - w.Restart) * cross / ((stay + cross) * links))
		} else {
			across[i] = 0
		}
	}
}

// forward sets next to (1 − restart) Mᵀ term.
func (s *stepper) forward() {
	genes := len(s.Genes.Strength)
	product(s.vector[:genes], s.term, s.within)
	s.Genes.sliced.Multiply(s.next, &s.vector)
	product(s.vector[:len(s.term)-genes], s.term[genes:], s.within[genes:])
	s.Diseases.sliced.Multiply(s.next[genes:], &s.vector)
	cross(s.next, s.term, s.across, s.Links, genes)
}

// backward sets next to (1 − restart) M term.
func (s *stepper) backward() {
	genes := len(s.Genes.Strength)
	copy(s.vector[:], s.term[:genes])
	s.Genes.sliced.Multiply(s.next, &s.vector)
	copy(s.vector[:], s.term[genes:])
	s.Diseases.sliced.Multiply(s.next[genes:], &s.vector)
	product(s.next, s.next, s.within)
	for _, link := range s.Links {
		g, d := link.Gene, genes+int(link.Disease)
		s.next[g] += s.across[g] * s.term[d]
		s.next[d] += s.across[d] * s.term[g]
	}
}

// absorb adds the present term to the sum, moves on to the next, and returns the L1 change of p.
func (s *stepper) absorb(sum []float32) float64 {
	change := absorb(sum, s.term, s.next, float32(s.Restart))
	s.term, s.next = s.next, s.term
	return float64(change)
}

func (s *stepper) finish(sum []float32) {
	for i, v := range s.term {
		sum[i] += v
	}
	s.Walk = Walk{} // The pool must not keep a replaced network alive.
}

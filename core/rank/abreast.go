package rank

import (
	"slices"
	"sync"

	"phenoweave/core/internal/kernel"
)

// Abreast is the most walks that share one pass over the network.
const Abreast = kernel.Abreast

// Together is how many trips it pays to give SpreadEach at a time.
func Together() int {
	if kernel.WidePays {
		return Abreast
	}
	return 1
}

// fewestAbreast is the number of walks from which one pass for all beats a pass for each.
const fewestAbreast = 3

// Trip is a walk from one start vector. SpreadEach fills in the rest.
type Trip struct {
	Walk          *Operator
	Start, Scores []float32
	Steps         int
}

// SpreadEach gives each trip what Spread would, bit for bit, on one core. With vector instructions,
// trips that share their networks and restart chance take a third of the time. Their links may differ.
func SpreadEach(trips []*Trip) {
	for waiting := slices.Clone(trips); len(waiting) > 0; {
		var together []*Trip
		lead := waiting[0].Walk
		waiting = slices.DeleteFunc(waiting, func(t *Trip) bool {
			joins := len(together) < Abreast && t.Walk.Genes == lead.Genes && t.Walk.Diseases == lead.Diseases && t.Walk.Restart == lead.Restart
			if joins {
				together = append(together, t)
			}
			return joins
		})
		if kernel.WidePays && len(together) >= fewestAbreast {
			spreadAbreast(together)
			continue
		}
		for _, t := range together {
			t.Scores, t.Steps = t.Walk.Spread(t.Start)
		}
	}
}

// wideStepper is a stepper whose every entry holds Abreast walks.
type wideStepper struct {
	sum, term, next []kernel.Wide
	scratch         kernel.WideVector
}

var wideSteppers = sync.Pool{New: func() any { return new(wideStepper) }}

func spreadAbreast(trips []*Trip) {
	s, _ := wideSteppers.Get().(*wideStepper)
	defer wideSteppers.Put(s)
	s.begin(trips)
	apart := findDifferences(trips)
	for step, walking := 1, len(trips); walking > 0; step++ {
		change := s.advance(trips, apart)
		if step == 1 {
			clear(s.sum)
		}
		for walk, t := range trips {
			if t.Steps == 0 && t.Walk.settled(change[0][walk], change[1][walk]) {
				t.Scores, t.Steps = s.finish(walk), step
				walking--
			}
		}
	}
}

// difference is a node on which a walk's within is not the first walk's.
type difference struct {
	node, walk int
	within     float32
}

// findDifferences returns them by side, or nil if all trips have one transition.
func findDifferences(trips []*Trip) (apart *[2][]difference) {
	lead := trips[0].Walk
	for walk, t := range trips {
		if t.Walk.halves == lead.halves {
			continue
		}
		if apart == nil {
			apart = new([2][]difference)
		}
		for side, h := range t.Walk.halves {
			for node, usual := range lead.halves[side].within {
				if h.within[node] != usual {
					apart[side] = append(apart[side], difference{node, walk, h.within[node]})
				}
			}
		}
	}
	return apart
}

func (s *wideStepper) begin(trips []*Trip) {
	if size := trips[0].Walk.Size(); len(s.sum) != size {
		s.sum, s.term, s.next = make([]kernel.Wide, size), make([]kernel.Wide, size), make([]kernel.Wide, size)
	}
	term := s.term
	clear(term)
	for walk, t := range trips {
		t.Steps = 0
		for node, mass := range t.Start[:len(term)] {
			term[node][uint(walk)%Abreast] = mass
		}
	}
}

// advance is stepper.forward and stepper.absorb.
func (s *wideStepper) advance(trips []*Trip, apart *[2][]difference) (change [2]kernel.Wide) {
	lead := trips[0].Walk
	for side := range lead.halves {
		h, other := &lead.halves[side], &lead.halves[1-side]
		term, next, from := s.term[h.first:][:h.size], s.next[h.first:][:h.size], s.term[other.first:]
		kernel.ProductWide(s.scratch[:h.size], term, h.within)
		if apart == nil {
			kernel.MultiplyWide(next, h.sliced, &s.scratch)
			kernel.TransferWide(next, from, h.ends, other.ends, other.sent)
		} else {
			for _, d := range apart[side] {
				s.scratch[d.node][d.walk] = term[d.node][d.walk] * d.within
			}
			kernel.MultiplyWide(next, h.sliced, &s.scratch)
			for walk, t := range trips {
				transferOne(next, from, uint(walk)%Abreast, t.Walk.halves[side].ends, &t.Walk.halves[1-side])
			}
		}
		change[side] = kernel.AbsorbWide(s.sum[h.first:][:h.size], term, next, float32(lead.Restart))
	}
	s.term, s.next = s.next, s.term
	return change
}

// transferOne is kernel.Transfer for a walk with links of its own.
func transferOne(to, from []kernel.Wide, walk uint, targets []uint16, other *half) {
	sources, sent := other.ends[:len(targets)], other.sent[:len(targets)]
	for k, target := range targets {
		to[target][walk%Abreast] += float32(sent[k] * from[sources[k]][walk%Abreast])
	}
}

// finish returns one walk's sum with the whole of its last term.
func (s *wideStepper) finish(walk int) []float32 {
	scores := make([]float32, len(s.sum))
	sum, term := s.sum[:len(scores)], s.term[:len(scores)]
	for node := range scores {
		scores[node] = sum[node][uint(walk)%Abreast] + term[node][uint(walk)%Abreast]
	}
	return scores
}

// Package bhhh maximises a penalised log likelihood.
package bhhh

import (
	"log"
	"math"

	"phenoweave/core/format/wording"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Variable is a parameter that a stage may move. A positive one moves on a logarithmic scale.
type Variable struct {
	value    *float64
	positive bool
	// origin is where the penalty pulls it to, on its own scale.
	origin float64
}

// Free makes variables that may take any value.
func Free(values ...*float64) (all []Variable) {
	for _, value := range values {
		all = append(all, Variable{value, false, *value})
	}
	return all
}

// Positive makes variables that stay above 0.
func Positive(values ...*float64) (all []Variable) {
	for _, value := range values {
		all = append(all, Variable{value, true, math.Log(*value)})
	}
	return all
}

func (v Variable) get() float64 {
	if v.positive {
		return math.Log(*v.value)
	}
	return *v.value
}

// set keeps four digits, which is more than the data can tell, so that the file reads easily.
func (v Variable) set(x float64) {
	if v.positive {
		x = math.Exp(x)
	}
	*v.value = wording.Round(x, 4)
}

// Objective gives each case's log likelihood at the variables' present values.
type Objective func() []float64

const (
	// penalty is the precision of a Gaussian prior around each origin.
	penalty = 2.0
	// difference is the step of a numerical derivative, well clear of single-precision rounding.
	difference = 0.02
	// A step that gains less than leastGain is the last.
	leastGain   = 0.3
	longestStep = 1.5
)

// Maximise is the method of Berndt, Hall, Hall and Hausman (1974): Newton steps with the outer product of
// the cases' gradients for a Hessian. It needs a handful of steps where L-BFGS needs dozens, and a
// step costs one ranking of every case for each variable.
func Maximise(f Objective, variables []Variable, mostSteps int) {
	penalised := func(values []float64) float64 {
		total := floats.Sum(values)
		for _, v := range variables {
			total -= penalty * (v.get() - v.origin) * (v.get() - v.origin) / 2
		}
		return total
	}
	values := f()
	first := penalised(values)
	for best := first; mostSteps > 0; mostSteps-- {
		step, kept := newtonStep(f, variables, values), make([]float64, len(variables))
		from := make([]float64, len(variables))
		for i, v := range variables {
			from[i], kept[i] = v.get(), *v.value
		}
		gain := 0.0
		for length := 1.0; length > 0.1 && !(gain > 0); length /= 2.5 {
			for i, v := range variables {
				v.set(from[i] + length*step[i])
			}
			tried := f()
			if gain = penalised(tried) - best; gain > 0 {
				values, best = tried, best+gain
			}
		}
		if !(gain > 0) {
			for i, v := range variables {
				*v.value = kept[i]
			}
		}
		if !(gain > leastGain) {
			break
		}
	}
	log.Printf("  %d numbers on %d cases: log likelihood %.1f to %.1f", len(variables), len(values), first, penalised(values))
}

func newtonStep(f Objective, variables []Variable, values []float64) []float64 {
	slopes, gradient := mat.NewDense(len(variables), len(values), nil), mat.NewVecDense(len(variables), nil)
	for i, v := range variables {
		kept, from, row := *v.value, v.get(), slopes.RawRowView(i)
		v.set(from + difference)
		floats.ScaleTo(row, 1/(v.get()-from), floats.SubTo(row, f(), values))
		*v.value = kept
		gradient.SetVec(i, floats.Sum(row)-penalty*(from-v.origin))
	}
	var hessian mat.SymDense
	hessian.SymOuterK(1, slopes)
	for i := range variables {
		hessian.SetSym(i, i, hessian.At(i, i)+penalty)
	}
	step := make([]float64, len(variables))
	if err := mat.NewVecDense(len(step), step).SolveVec(&hessian, gradient); err != nil {
		log.Print("  no step can be taken: ", err)
		return make([]float64, len(variables))
	}
	floats.Scale(min(1, longestStep/floats.Norm(step, math.Inf(1))), step)
	return step
}

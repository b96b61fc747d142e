package cohort

import (
	"math"
	"math/bits"
	"testing"
)

func isNear(got, want float64) bool { return math.Abs(got-want) <= 1e-9*math.Abs(want) }

// The figures are those of scipy.stats.poisson.sf and false_discovery_control.
func TestPAndQAgreeWithSciPy(t *testing.T) {
	for _, c := range []struct {
		observed       int
		expected, want float64
	}{
		{1, 1e-05, 9.999950000166668e-06},
		{2, 0.03, 0.0004411004450365776},
		{3, 0.5, 0.014387677966970684},
		{10, 12.5, 0.798568895054464},
		{42, 38.0, 0.2789073564806423},
		{69, 1.7, 8.710468455894537e-84},
		{150, 2.0, 3.4261560452059366e-219},
	} {
		if got := poissonTail(c.observed, c.expected); !isNear(got, c.want) {
			t.Errorf("%d where %v are expected: p is %v, want %v", c.observed, c.expected, got, c.want)
		}
	}
	tests := &deNovoTests{
		observed: map[int32]int{0: 3, 1: 1, 2: 1, 5: 9}, expected: []float64{0.01, 0.02, 0.021, 1, 1, math.NaN()},
		q: map[int32]float64{},
	}
	tests.adjust()
	for gene, want := range []float64{8.271082640374389e-07, 0.0346350590509007, 0.0346350590509007, 1.0, 1.0} {
		if got := tests.of(int32(gene)).Q; !isNear(got, want) {
			t.Errorf("gene %d: q is %v, want %v", gene, got, want)
		}
	}
	if got := tests.of(5); got != nil {
		t.Errorf("a gene with no rate was tested: %+v", got)
	}
}

func TestTheWeightOfSeveralSumsEverySet(t *testing.T) {
	odds, a, want := []float64{0.3, 12, 0.001, 4, 0.07}, 0.05, 0.0
	for set := range uint(1) << len(odds) {
		weight, size := 1.0, 0
		for family, own := range odds {
			if set>>family&1 == 1 {
				weight, size = weight*own*(1+float64(size)/a), size+1
			}
		}
		if bits.OnesCount(set) > 1 {
			want += weight
		}
	}
	if got := math.Exp(logWeightOfSeveral(odds, a)); !isNear(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRecurrenceNeedsASecondFamilyOfTheSameMode(t *testing.T) {
	of := func(chance float64, mode int) carrier {
		c := carrier{candidate: &candidate{before: [modes]float64{0.3, 0.3, 0.4}}, chance: chance}
		c.after[mode] = 1
		return c
	}
	logOdds := func(carriers ...carrier) float64 { return logOddsOfRecurrence(carriers, 1e-4, 20) }
	certain, alike, unlike := logOdds(of(0.9999, altered)), logOdds(of(0.5, altered), of(0.5, altered)),
		logOdds(of(0.5, altered), of(0.5, recessive))
	if certain > -2 || alike < 2 || unlike > -2 {
		t.Errorf("log odds are %.1f for one sure family, %.1f for two alike and %.1f for two of different modes", certain,
			alike, unlike)
	}
	var many []carrier
	for range 1000 {
		many = append(many, of(0.99, recessive))
	}
	if more, fewer := logOdds(many...), logOdds(many[1:]...); math.IsInf(more, 0) || !(more > fewer) {
		t.Errorf("a thousand families give %v, and one fewer %v", more, fewer)
	}
}

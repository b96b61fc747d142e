package bhhh

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestMaximiseRecoversALogisticModel(t *testing.T) {
	random, xs, outcomes := rand.New(rand.NewPCG(1, 1)), make([]float64, 4000), make([]float64, 4000)
	chance := func(x, slope, odds float64) float64 { return 1 - 1/(1+odds*math.Exp(slope*x)) }
	for i := range xs {
		if xs[i] = random.NormFloat64(); random.Float64() < chance(xs[i], -1.5, 3) {
			outcomes[i] = 1
		}
	}
	slope, odds := 0.0, 1.0
	Maximise(func() (logs []float64) {
		for i, x := range xs {
			logs = append(logs, math.Log(math.Abs(1-outcomes[i]-chance(x, slope, odds))))
		}
		return logs
	}, append(Free(&slope), Positive(&odds)...), 15)
	if math.Abs(slope+1.5) > 0.15 || math.Abs(odds-3) > 0.3 {
		t.Errorf("got a slope of %v and odds of %v", slope, odds)
	}
}

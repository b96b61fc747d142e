package topology

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/sparse"
)

func TestDegreesIgnoreLoopsAndLoneGenes(t *testing.T) {
	star := sparse.FromEdges(6, []sparse.Edge{
		{A: 0, B: 1, Weight: 1}, {A: 0, B: 2, Weight: 1}, {A: 0, B: 3, Weight: 1}, {A: 1, B: 1, Weight: 1}, {A: 4, B: 4, Weight: 1},
	})
	counts, fits := Degrees(star)
	if want := []api.DegreeCount{{Degree: 1, Genes: 3}, {Degree: 3, Genes: 1}}; !slices.Equal(counts, want) || fits != nil {
		t.Errorf("got %v and %v, want %v and no fits", counts, fits, want)
	}
}

func TestEachModelRecoversItsOwnCurve(t *testing.T) {
	for name, test := range map[string]struct {
		curve func(x float64) float64
		want  map[string]float64
	}{
		"power-law": {func(x float64) float64 { return 5000 / math.Pow(x, 1.7) }, map[string]float64{"scale": 5000, "exponent": 1.7}},
		"gaussian":  {func(x float64) float64 { return 80 * math.Exp(-(x-40)*(x-40)/(2*81)) }, map[string]float64{"scale": 80, "mean": 40, "sd": 9}},
		"lognormal": {
			func(x float64) float64 { return 900 / x * math.Exp(-math.Pow(math.Log(x)-3, 2)/(2*0.64)) },
			map[string]float64{"scale": 900, "mu": 3, "sigma": 0.8},
		},
	} {
		var xs, ys []float64
		for x := 1.0; x <= 120; x++ {
			xs, ys = append(xs, x), append(ys, test.curve(x))
		}
		for _, model := range models(xs, ys) {
			fit := model.fit(xs, ys)
			if model.name != name {
				continue
			}
			for parameter, want := range test.want {
				if got := fit.Parameters[parameter]; !(math.Abs(got/want-1) < 1e-3) || fit.RSquared < 0.99999 {
					t.Errorf("%s: %s is %v, want %v (R² %v)", name, parameter, got, want, fit.RSquared)
				}
			}
		}
	}
}

// JSON cannot carry NaN or infinity, so one would cost the page the whole view.
func TestFitsAreAlwaysFinite(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	fitted := 0
	for range 40 {
		size := 5 + random.IntN(200)
		_, fits := Degrees(randomNetwork(random, size, random.IntN(4*size), func() float32 { return 1 }))
		if _, err := json.Marshal(fits); err != nil {
			t.Fatalf("%v: %+v", err, fits)
		}
		fitted += len(fits)
	}
	if fitted == 0 {
		t.Error("nothing was fitted")
	}
}

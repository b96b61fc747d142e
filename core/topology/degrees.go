package topology

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat"

	"phenoweave/core/api"
	"phenoweave/core/sparse"
)

// leastDegreesToFit is one more than the parameters of the largest model.
const leastDegreesToFit = 4

// Degrees counts the genes at each degree from 1 up that occurs, and fits three curves to those
// counts by least squares. With fewer than four distinct degrees there are no fits.
func Degrees(m *sparse.Matrix) ([]api.DegreeCount, []api.DegreeFit) {
	genes := make([]int, m.Size()+1)
	for node := range m.Size() {
		genes[neighbours(m, node)]++
	}
	var counts []api.DegreeCount
	var xs, ys []float64
	for degree, count := range genes {
		if degree > 0 && count > 0 {
			counts = append(counts, api.DegreeCount{Degree: degree, Genes: count})
			xs, ys = append(xs, float64(degree)), append(ys, float64(count))
		}
	}
	// R² has no meaning when the counts do not vary.
	if len(counts) < leastDegreesToFit || floats.Min(ys) == floats.Max(ys) {
		return counts, nil
	}
	var fits []api.DegreeFit
	for _, model := range models(xs, ys) {
		fits = append(fits, model.fit(xs, ys))
	}
	return counts, fits
}

func neighbours(m *sparse.Matrix, node int) int {
	if _, hasLoop := m.Find(node, node); hasLoop {
		return m.Degree(node) - 1
	}
	return m.Degree(node)
}

// model is a curve of the form scale · shape(degree).
type model struct {
	name       string
	parameters []string
	shape      func(x float64, p []float64) float64
	// starts are several, because a sharp peak and a long tail can each be a local optimum.
	starts [][]float64
}

func models(xs, ys []float64) []model {
	logs := make([]float64, len(xs))
	for i, x := range xs {
		logs[i] = math.Log(x)
	}
	mean, sd := stat.PopMeanStdDev(xs, ys)
	logMean, logSD := stat.PopMeanStdDev(logs, ys)
	mode := xs[floats.MaxIdx(ys)]
	return []model{
		{
			name: "power-law", parameters: []string{"exponent"}, starts: [][]float64{{0}, {2}},
			shape: func(x float64, p []float64) float64 { return math.Pow(x, -p[0]) },
		},
		{
			name: "gaussian", parameters: []string{"mean", "sd"}, starts: [][]float64{{mean, sd}, {mode, sd / 4}},
			shape: func(x float64, p []float64) float64 { return bell(x, p[0], p[1]) },
		},
		{
			name: "lognormal", parameters: []string{"mu", "sigma"}, starts: [][]float64{{logMean, logSD}, {math.Log(mode), logSD / 4}},
			shape: func(x float64, p []float64) float64 { return bell(math.Log(x), p[0], p[1]) / x },
		},
	}
}

// bell is NaN for a width that is not positive, which keeps the search away from it.
func bell(x, centre, width float64) float64 {
	if width <= 0 {
		return math.NaN()
	}
	z := (x - centre) / width
	return math.Exp(-z * z / 2)
}

// maxEvaluations bounds a search that has no optimum, as for a bell fitted to a falling curve.
const maxEvaluations = 400

func (m model) fit(xs, ys []float64) api.DegreeFit {
	fitted := make([]float64, len(xs))
	// For a given shape the best scale has a closed form, so only the shape is searched for.
	draw := func(p []float64) (scale float64) {
		for i, x := range xs {
			fitted[i] = m.shape(x, p)
		}
		scale = floats.Dot(fitted, ys) / floats.Dot(fitted, fitted)
		floats.Scale(scale, fitted)
		return scale
	}
	best, least := m.starts[0], math.Inf(1)
	// The best point is noted as it is met, so a search that ends in an error still leaves an answer.
	misfit := func(p []float64) float64 {
		draw(p)
		distance := floats.Distance(fitted, ys, 2)
		if math.IsNaN(distance) || math.IsInf(distance, 0) {
			return math.MaxFloat64
		}
		if distance < least {
			best, least = append([]float64(nil), p...), distance
		}
		return distance
	}
	for _, start := range m.starts {
		_, _ = optimize.Minimize(optimize.Problem{Func: misfit}, start, &optimize.Settings{FuncEvaluations: maxEvaluations}, &optimize.NelderMead{})
	}
	parameters := map[string]float64{"scale": draw(best)}
	for i, name := range m.parameters {
		parameters[name] = best[i]
	}
	return api.DegreeFit{Model: m.name, Parameters: parameters, RSquared: stat.RSquaredFrom(fitted, ys, nil), Fitted: fitted}
}

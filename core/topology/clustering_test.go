package topology

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/sparse"
)

func randomNetwork(random *rand.Rand, size, edges int, weight func() float32) *sparse.Matrix {
	list := make([]sparse.Edge, edges)
	for i := range list {
		// Squaring makes hubs of the first nodes.
		hub := random.Float64()
		list[i] = sparse.Edge{A: uint16(hub * hub * float64(size)), B: uint16(random.IntN(size)), Weight: weight()}
	}
	return sparse.FromEdges(size, list)
}

// byDefinition follows equations 6, 7 and 9 to the letter.
func byDefinition(m *sparse.Matrix, threshold float64) api.ClusteringPoint {
	joined := func(i, j int) bool { return i != j && float64(m.At(i, j)) > threshold }
	point, n := api.ClusteringPoint{Threshold: threshold}, float64(m.Size())
	var mean, meanSquare float64
	for i := range m.Size() {
		degree, among := 0, 0
		for j := range m.Size() {
			if !joined(i, j) {
				continue
			}
			degree++
			for k := range j {
				if joined(i, k) && joined(j, k) {
					among++
				}
			}
		}
		if degree > 1 {
			point.Observed += 2 * float64(among) / float64(degree*(degree-1)) / n
		}
		point.Genes, point.Edges = point.Genes+min(degree, 1), point.Edges+degree
		mean, meanSquare = mean+float64(degree)/n, meanSquare+float64(degree*degree)/n
	}
	point.Edges /= 2
	point.Random = (meanSquare - mean) * (meanSquare - mean) / (mean * mean * mean * n)
	return point
}

func TestClusteringFollowsItsDefinition(t *testing.T) {
	const step = 0.125
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		// Half of the weights lie exactly on a threshold, and some edges are self-loops.
		m := randomNetwork(random, 2+random.IntN(25), random.IntN(150), func() float32 { return float32(1+random.IntN(16)) / 16 })
		points, err := Clustering(t.Context(), m, step)
		if err != nil {
			t.Fatal(err)
		}
		for i, got := range points {
			want := byDefinition(m, float64(i)*step)
			if got.Threshold != want.Threshold || got.Genes != want.Genes || got.Edges != want.Edges ||
				!(math.Abs(got.Observed-want.Observed)+math.Abs(got.Random-want.Random) < 1e-12) {
				t.Fatalf("got %+v, want %+v", got, want)
			}
		}
		if left := byDefinition(m, float64(len(points))*step).Edges; left != 0 {
			t.Fatalf("the curve ends with %d edges left", left)
		}
	}
}

func TestClusteringStopsAtMaxPoints(t *testing.T) {
	triangle := sparse.FromEdges(4, []sparse.Edge{{A: 0, B: 1, Weight: 9}, {A: 1, B: 2, Weight: 9}, {A: 0, B: 2, Weight: 9}})
	points, err := Clustering(t.Context(), triangle, 0.001)
	if err != nil || len(points) != MaxPoints {
		t.Fatalf("got %d points, %v", len(points), err)
	}
	if points[9].Threshold != 0.009 || points[MaxPoints-1].Observed != 0.75 {
		t.Errorf("got %+v and %+v", points[9], points[MaxPoints-1])
	}
}

func TestClusteringRefusesBadStepsAndHeedsCancelling(t *testing.T) {
	m := sparse.FromEdges(2, []sparse.Edge{{A: 0, B: 1, Weight: 1}})
	for _, step := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		if _, err := Clustering(t.Context(), m, step); err == nil {
			t.Errorf("step %v was accepted", step)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Clustering(ctx, m, 0.1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestFirstPeak(t *testing.T) {
	for _, test := range []struct {
		excess []float64
		want   float64
	}{
		{nil, 0},
		{[]float64{0.1, 0.3, 0.2, 0.9}, 2},
		{[]float64{0.1, 0.3, 0.3, 0.2}, 3},
		{[]float64{0.3, 0.2}, 1},
		{[]float64{0.1, 0.2, 0.2}, 2},
	} {
		var points []api.ClusteringPoint
		for i, excess := range test.excess {
			points = append(points, api.ClusteringPoint{Threshold: float64(i + 1), Observed: excess + 0.5, Random: 0.5})
		}
		if got := FirstPeak(points); got != test.want {
			t.Errorf("%v peaks at %v, want %v", test.excess, got, test.want)
		}
	}
}

func BenchmarkClustering(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	m := randomNetwork(random, 20_000, 1_000_000, func() float32 { return random.Float32() / 5 })
	for b.Loop() {
		if _, err := Clustering(b.Context(), m, 0.001); err != nil {
			b.Fatal(err)
		}
	}
}

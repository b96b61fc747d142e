package fusion_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/fusion"
	"phenoweave/core/sparse"
)

// layers is a set of full similarities named a, b, c and so on.
type layers struct {
	full   map[string]sparse.Rows
	inputs []fusion.Input
	keys   []uint32
}

func newLayers(t *testing.T, size int, edges ...[]sparse.Edge) layers {
	l := layers{full: map[string]sparse.Rows{}}
	for i := range size {
		l.keys = append(l.keys, uint32(i+1))
	}
	for i, list := range edges {
		name := string(rune('a' + i))
		l.full[name] = sparse.FromEdges(size, list).Rows()
		cut, err := fusion.Cut(t.Context(), l.full[name], l.keys)
		if err != nil {
			t.Fatal(err)
		}
		l.inputs = append(l.inputs, fusion.Input{Info: api.LayerInfo{Name: name, Depth: fusion.Depth}, Layer: cut})
	}
	return l
}

// both fuses by the sparse form and by the dense one.
func (l layers) both(t *testing.T, recipe api.Fusion) [2]*fusion.Network {
	t.Helper()
	quick, err := fusion.Fuse(t.Context(), recipe, l.inputs, l.keys)
	exact, exactErr := fusion.FuseExact(t.Context(), recipe, l.inputs, func(name string) sparse.Rows { return l.full[name] }, l.keys)
	if err != nil || exactErr != nil {
		t.Fatal(err, exactErr)
	}
	return [2]*fusion.Network{quick, exact}
}

func edges(triples ...float32) (list []sparse.Edge) {
	for e := range slices.Chunk(triples, 3) {
		list = append(list, sparse.Edge{A: uint16(e[0]), B: uint16(e[1]), Weight: e[2]})
	}
	return list
}

// Layer c lacks genes 3 and 5.
func small(t *testing.T) layers {
	return newLayers(t, 6,
		edges(0, 1, .9, 0, 2, .5, 0, 3, .2, 1, 2, .7, 2, 3, .4, 3, 4, .8, 4, 5, .3),
		edges(0, 2, .6, 1, 3, .35, 1, 4, .85, 1, 5, .1, 2, 4, .45, 3, 5, .75),
		edges(0, 1, .3, 0, 4, .65, 1, 2, .95, 2, 4, .15))
}

func recipe(weights ...float64) api.Fusion {
	r := api.Fusion{Weights: map[string]float64{}, K: 2, Rounds: 3, Rule: api.ByNeighbours, Neighbours: 30}
	for i, weight := range weights {
		r.Weights[string(rune('a'+i))] = weight
	}
	return r
}

func expectWeights(t *testing.T, got *sparse.Matrix, want []sparse.Edge) {
	t.Helper()
	if len(got.Edges()) != len(want) {
		t.Fatalf("got %v, want %v", got.Edges(), want)
	}
	for _, e := range want {
		if weight := got.At(int(e.B), int(e.A)); !(math.Abs(float64(weight/e.Weight)-1) <= 1.0/128) {
			t.Errorf("edge %v has weight %v", e, weight)
		}
	}
}

func TestBothFormsAgreeWithAnIndependentNumPySNF(t *testing.T) {
	want := edges(0, 1, .095303699, 0, 2, .168602722, 0, 3, .0609202986, 0, 4, .123283307, 0, 5, .0485354942,
		1, 2, .139786787, 1, 3, .0609443644, 1, 4, .135178244, 1, 5, .0800365139, 2, 3, .051853528,
		2, 4, .0881093513, 2, 5, .0503509794, 3, 4, .0671192209, 3, 5, .106520821, 4, 5, .0567880019)
	for _, network := range small(t).both(t, recipe(1, 1, 1)) {
		for i, e := range network.Matrix.Edges() {
			if e.Weight != sparse.Round(want[i].Weight) {
				t.Errorf("got %v, want %v", e, want[i])
			}
		}
		expectWeights(t, network.Matrix, want)
	}
}

func TestBothFormsAgreeOnWeightsDirectEdgesAndALoneLayer(t *testing.T) {
	for _, r := range []api.Fusion{recipe(3, 0.5, 1), recipe(1), recipe(0, 2, 1)} {
		for _, r.Direct = range []float64{0, 0.4, 1} {
			networks := small(t).both(t, r)
			expectWeights(t, networks[0].Matrix, networks[1].Matrix.Edges())
		}
	}
}

func TestDirectEdgesAloneAreTheWeightedKernels(t *testing.T) {
	r := recipe(3, 1)
	r.Direct = 1
	network := newLayers(t, 3, edges(0, 1, 1), edges(0, 1, 0.2, 1, 2, 0.6)).both(t, r)[0]
	expectWeights(t, network.Matrix, edges(0, 1, 0.75/2+0.25*(1+0.25)/4, 1, 2, 0.25*(1+0.75)/4))
	if want := []dataset.Support{0b11, 0b10 | 1<<dataset.MaxLayers}; !slices.Equal(network.Support, want) {
		t.Errorf("support %b, want %b", network.Support, want)
	}
}

// ring has genes on a circle, similar to those near them, with noise and a dense weak background.
func ring(size int, seed uint64) (list []sparse.Edge) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range size {
		for j := range i {
			distance := float64(min(i-j, size-(i-j)))
			list = append(list, sparse.Edge{A: uint16(i), B: uint16(j), Weight: float32(0.02 + random.Float64()*math.Exp(-distance/40))})
		}
	}
	return list
}

func TestPrunedFusionKeepsMostOfTheExactNeighbours(t *testing.T) {
	r := recipe(1, 1, 1)
	r.K, r.Rounds = 20, 2
	l := newLayers(t, 700, ring(700, 1), ring(700, 2), ring(700, 3))
	networks := l.both(t, r)
	if shared := fusion.SharedNeighbours(networks[0].Matrix, networks[1].Matrix, 30, l.keys); shared < 0.9 {
		t.Errorf("%.3f of the top 30 are shared", shared)
	}
}

func TestOrderOfGenesDoesNotMatterEvenWithTies(t *testing.T) {
	const size = 40
	var forward, backward []sparse.Edge
	for i := range uint16(size) {
		for j := range i {
			forward, backward = append(forward, sparse.Edge{A: i, B: j, Weight: 1}), append(backward, sparse.Edge{A: size - 1 - i, B: size - 1 - j, Weight: 1})
		}
	}
	r := recipe(1)
	r.Direct = 1
	reversed := newLayers(t, size, backward)
	slices.Reverse(reversed.keys)
	want := newLayers(t, size, forward).both(t, r)[0].Matrix.Edges()
	for i, e := range want {
		want[i].A, want[i].B = size-1-e.A, size-1-e.B
	}
	expectWeights(t, reversed.both(t, r)[0].Matrix, want)
}

func TestEdgeRules(t *testing.T) {
	r := recipe(1, 1, 1)
	r.Rule, r.Threshold = api.ByThreshold, 0.13
	expectWeights(t, small(t).both(t, r)[0].Matrix, edges(0, 2, .1686, 1, 2, .1398, 1, 4, .1352))
	r.Rule, r.Neighbours = api.ByNeighbours, 1
	expectWeights(t, small(t).both(t, r)[0].Matrix, edges(0, 2, .1686, 1, 2, .1398, 1, 4, .1352, 3, 5, .1065))
	r.Rule = api.ByClustering
	network := small(t).both(t, r)[0]
	if network.Info.Threshold < fusion.ThresholdStep || float64(slices.Min(network.Matrix.Values)) < network.Info.Threshold*0.99 || len(network.Curve) == 0 {
		t.Errorf("threshold %v left %v", network.Info.Threshold, network.Matrix.Edges())
	}
}

func TestKAboveTheGeneCountTakesEveryNeighbour(t *testing.T) {
	all, above := recipe(1, 1, 1), recipe(1, 1, 1)
	all.K, above.K = 5, 40
	if !reflect.DeepEqual(small(t).both(t, all)[0].Matrix, small(t).both(t, above)[0].Matrix) {
		t.Error("the networks differ")
	}
}

func TestBadRecipesAreRefusedWithTheCause(t *testing.T) {
	for cause, change := range map[string]func(*api.Fusion){
		"no layer is switched on": func(r *api.Fusion) { r.Weights = map[string]float64{"a": 0} },
		"give at least one":       func(r *api.Fusion) { r.Weights = nil },
		"weight of b is -1":       func(r *api.Fusion) { r.Weights["b"] = -1 },
		"weight of b is NaN":      func(r *api.Fusion) { r.Weights["b"] = math.NaN() },
		`no layer "z"`:            func(r *api.Fusion) { r.Weights["z"] = 1 },
		"only 50 neighbours":      func(r *api.Fusion) { r.K = 30_000 },
		"K is 0":                  func(r *api.Fusion) { r.K = 0 },
		"rounds is 0":             func(r *api.Fusion) { r.Rounds = 0 },
		"direct edges is 2":       func(r *api.Fusion) { r.Direct = 2 },
		"unknown edge rule":       func(r *api.Fusion) { r.Rule = "" },
		"leave no edge":           func(r *api.Fusion) { r.Rule, r.Threshold = api.ByThreshold, 0.4 },
	} {
		r, l := recipe(1, 1), small(t)
		change(&r)
		if _, err := fusion.Fuse(t.Context(), r, l.inputs, l.keys); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestCancellingStopsAFusion(t *testing.T) {
	l := small(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	ctx = api.WithProgress(ctx, func(p api.Progress) {
		if strings.Contains(p.Stage, "round 2") {
			cancel()
		}
	})
	if _, err := fusion.Fuse(ctx, recipe(1, 1), l.inputs, l.keys); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

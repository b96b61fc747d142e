package rank_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/stat"

	"phenoweave/core/catalog"
	"phenoweave/core/rank"
)

const a, b, c, d, e, f = 0, 1, 2, 3, 4, 5

func TestVSOnTheExampleOfZhuEtAl(t *testing.T) {
	vs := rank.NewVS(rank.Rescale(network(6, a, c, 1, c, d, 1, d, b, 1, c, e, 1, b, f, 1)))
	scores := vs.Scores([]int32{a})
	// F is four hops away.
	expectScores(t, scores, 1, 0.272166, 0.707107, 0.408248, 0.5, 0)
	if path, sim := vs.Path(a, b); !slices.Equal(path, []int32{a, c, d, b}) || sim != scores[b] {
		t.Errorf("path %v with similarity %v", path, sim)
	}
	expectScores(t, vs.Scores([]int32{a, f})[b:], 0.272166+2/math.Sqrt(6))
}

func TestVSTakesTheFewestHopsAndThenTheLargestProduct(t *testing.T) {
	weakEdge := rank.NewVS(network(4, a, b, 0.01, a, c, 1, c, d, 1, d, b, 1))
	expectScores(t, weakEdge.Scores([]int32{a})[b:], 0.02/2.0001)
	twoWays := rank.NewVS(network(4, a, c, 0.1, c, b, 0.1, a, d, 1, d, b, 1))
	if path, _ := twoWays.Path(a, b); !slices.Equal(path, []int32{a, d, b}) {
		t.Errorf("path %v", path)
	}
}

func TestRescaleIgnoresTheUnitOfWeights(t *testing.T) {
	m := rank.Rescale(network(3, a, b, 0.004, b, c, 0.001, c, c, 9))
	expectScores(t, []float32{m.At(a, b), m.At(c, b), m.At(c, c)}, 1, 0.5, 0)
}

func TestICN(t *testing.T) {
	icn := rank.NewICN(network(5, a, b, 1, a, c, 1, b, c, 1, c, d, 1, d, e, 1))
	expectScores(t, icn.Scores([]int32{a})[b:], 3.0/2, 3/math.Sqrt(6), 1.0/2, 0)
}

func TestCipherAgreesWithItsDefinition(t *testing.T) {
	const size = 9
	m := network(size, 0, 1, 1, 1, 2, 1, 2, 3, 1, 3, 4, 1, 4, 5, 1, 1, 6, 1, 6, 7, 1, 7, 2, 1)
	graph := simple.NewUndirectedGraph()
	for _, edge := range m.Edges() {
		graph.SetEdge(graph.NewEdge(simple.Node(edge.A), simple.Node(edge.B)))
	}
	distances := path.DijkstraAllPaths(graph)
	similarity := []float32{1, 0.6, 0.9, 0.1, 0}
	for _, reach := range []int{rank.DirectNeighbours, rank.ShortestPaths} {
		cipher, err := rank.NewCipher(t.Context(), m, [][]int32{{0, 3}, {1}, nil, {4, 5}, {7}}, reach)
		if err != nil {
			t.Fatal(err)
		}
		want := slices.Repeat([]float64{rank.Uncorrelated}, size)
		for gene := range size - 1 {
			closeness := make([]float64, 4)
			for i, genes := range [][]int64{{0}, {1}, {4, 5}, {7}} {
				for _, other := range genes {
					if hops := distances.Weight(int64(gene), other); hops <= float64(reach) {
						closeness[i] += math.Exp(-hops * hops)
					}
				}
			}
			want[gene] = stat.Correlation(closeness, []float64{1, 0.6, 0.1, 0}, nil)
		}
		expectScores(t, cipher.Scores(similarity, []catalog.Link{{Disease: 0, Gene: 3}}), want...)
	}
}

func TestOrderAndMeanRankTreatRoundingAsATie(t *testing.T) {
	scores, all := []float32{0.1, -1, math.Nextafter32(0.1, 1), 0, 0.5, -0.2, 0}, []int32{0, 1, 2, 3, 4, 5, 6}
	ordered, ranks := rank.Order(scores, all)
	if !slices.Equal(ordered, []int32{4, 2, 0, 3, 6, 5, 1}) || !slices.Equal(ranks, []int32{1, 2, 2, 4, 4, 6, 7}) {
		t.Errorf("order %v, ranks %v", ordered, ranks)
	}
	if mean := rank.MeanRank(scores, 0, all); mean != 2.5 {
		t.Errorf("mean rank %v", mean)
	}
}

package similarity_test

import (
	"math"
	"reflect"
	"testing"

	"phenoweave/core/ontology"
	"phenoweave/core/similarity"
	"phenoweave/core/sparse"
)

func expect(t *testing.T, rows sparse.Rows, a, b int, want float64) {
	t.Helper()
	dense := make([]float32, rows.Size())
	for _, pair := range [][2]int{{a, b}, {b, a}} {
		rows.Fill(pair[0], dense)
		if got := float64(dense[pair[1]]); !(math.Abs(got-want) <= want/256) {
			t.Errorf("similarity %v is %v, want %v", pair, got, want)
		}
	}
}

func TestWang(t *testing.T) {
	root := []int32{0}
	terms := ontology.Ontology{
		{Namespace: "p"},
		{Namespace: "p", IsA: root},
		{Namespace: "p", IsA: root},
		{Namespace: "p", PartOf: root},
		{Namespace: "p", PartOf: root},
		{Namespace: "other"},
		{Namespace: "other", IsA: []int32{5}},
	}
	rows := similarity.Wang(terms, "p", [][]int32{{1}, {2, 0, 6}, {3}, {4}, {2, 1, 1}, {0}, {6}})
	expect(t, rows, 0, 1, 0.4444)
	expect(t, rows, 2, 3, 0.375)
	expect(t, rows, 0, 4, (1+1+0.4444)/3)
	expect(t, rows, 0, 5, 0)
	expect(t, rows, 5, 6, 0)
}

func TestJaccard(t *testing.T) {
	rows := similarity.Jaccard([][]int32{{1, 2, 2}, {2, 3, 4}, {}})
	expect(t, rows, 0, 1, 0.25)
	expect(t, rows, 0, 2, 0)
}

func TestSequenceDividesByTheLargerSelfScore(t *testing.T) {
	rows := similarity.Sequence(3, []similarity.Hit{{A: 0, B: 0, Bits: 200}, {A: 1, B: 1, Bits: 400}, {A: 0, B: 1, Bits: 90}, {A: 1, B: 0, Bits: 100}})
	expect(t, rows, 0, 1, 0.25)
	expect(t, rows, 0, 2, 0)
}

func TestLiteratureCountsOnlyPapersOfAFewGenes(t *testing.T) {
	const screen, lone, pair, triple = 1, 2, 3, 4
	papers := make([][]int32, similarity.MaxPaperGenes+1)
	papers[0], papers[1], papers[2] = []int32{lone, pair, triple}, []int32{pair, triple}, []int32{triple}
	for gene := range papers {
		papers[gene] = append(papers[gene], screen)
	}
	counted := similarity.CountedPapers(papers)
	if want := [][]int32{{pair, triple}, {pair, triple}, {triple}, {}}; !reflect.DeepEqual(counted[:4], want) {
		t.Fatalf("counted %v", counted[:4])
	}
	rows := similarity.Literature(counted)
	expect(t, rows, 0, 1, 1.5/7)
	expect(t, rows, 0, 2, 0.5/math.Sqrt(7*6))
}

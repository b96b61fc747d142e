package topology

import (
	"reflect"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/sparse"
)

func TestOverlap(t *testing.T) {
	path := sparse.FromEdges(5, []sparse.Edge{{A: 0, B: 1, Weight: 1}, {A: 1, B: 2, Weight: 1}, {A: 2, B: 3, Weight: 1}})
	other := sparse.FromEdges(5, []sparse.Edge{{A: 2, B: 1, Weight: 0.5}, {A: 1, B: 4, Weight: 1}, {A: 0, B: 0, Weight: 1}})
	infos := []api.LayerInfo{{Name: "a"}, {Name: "b"}}
	want := api.LayerOverlap{Layers: infos, Genes: [][]int{{4, 2}, {2, 3}}, Edges: [][]int{{3, 1}, {1, 2}}, InAll: 2}
	if got := Overlap(infos, []*sparse.Matrix{path, other}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := Overlap(nil, nil); got.InAll != 0 || len(got.Genes) != 0 {
		t.Errorf("got %+v for no layers", got)
	}
}

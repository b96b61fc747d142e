package similarity

import "phenoweave/core/sparse"

// Hit is an alignment between two genes' proteins.
type Hit struct {
	A, B int32
	Bits float32
}

// Sequence is two genes' best bit score over the larger of their scores against themselves.
func Sequence(size int, hits []Hit) sparse.Rows {
	// A gene's best hit stands in for its self score where an aligner left that out.
	self := make([]float32, size)
	for _, hit := range hits {
		self[hit.A], self[hit.B] = max(self[hit.A], hit.Bits), max(self[hit.B], hit.Bits)
	}
	edges := make([]sparse.Edge, 0, len(hits))
	for _, hit := range hits {
		if hit.A != hit.B && hit.Bits > 0 {
			weight := sparse.Round(hit.Bits / max(self[hit.A], self[hit.B]))
			edges = append(edges, sparse.Edge{A: uint16(hit.A), B: uint16(hit.B), Weight: weight})
		}
	}
	return sparse.FromEdges(size, edges).Rows()
}

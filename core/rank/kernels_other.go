package rank

import "phenoweave/core/sparse"

func product(out, a, b []float32) { productPlain(out, a, b) }

func absorb(sum, term, next []float32, restart float32) float32 {
	return absorbPlain(sum, term, next, restart)
}

func raise(best *sparse.Vector, cols []uint16, values []float32, scale float32) {
	raisePlain(best, cols, values, scale)
}

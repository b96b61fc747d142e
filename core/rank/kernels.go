package rank

import (
	"math"

	"phenoweave/core/catalog"
)

// The float32 conversions here forbid fused multiply-adds, which would differ between platforms.

func productPlain(out, a, b []float32) {
	a, b = a[:len(out)], b[:len(out)]
	for i := range out {
		out[i] = a[i] * b[i]
	}
}

// absorbPlain adds restart · term to sum, and returns Σ |next − (1 − restart) · term|.
func absorbPlain(sum, term, next []float32, restart float32) float32 {
	term, next = term[:len(sum)], next[:len(sum)]
	var change float32
	for i, v := range term {
		kept := float32(restart * v)
		sum[i] += kept
		change += math.Float32frombits(math.Float32bits(next[i]-(v-kept)) &^ (1 << 31))
	}
	return change
}

// cross moves mass both ways along the links.
func cross(next, term, across []float32, links []catalog.Link, genes int) {
	for _, link := range links {
		g, d := int(link.Gene), genes+int(link.Disease)
		next[g] += float32(across[d] * term[d])
		next[d] += float32(across[g] * term[g])
	}
}

package genotype

import (
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/internal/lists"
	"phenoweave/core/variant"
)

type dose = variant.Dose

const uncalled, none, some, all = variant.Uncalled, variant.None, variant.Some, variant.All

// The least that a trustworthy call has, where the file gives the figure.
const (
	leastQuality = 20
	leastDepth   = 10
	leastBalance = 0.2
)

// thinness says why a call rests on too little, or nothing.
func thinness(call api.Call) string {
	switch {
	case variant.DoseOf(call.GT) == none && strings.Contains(call.GT, "."):
		return "a half call"
	case call.Depth != nil && *call.Depth < leastDepth:
		return "low depth"
	case call.Quality != nil && *call.Quality < leastQuality:
		return "low quality"
	}
	return ""
}

// weakness says what speaks against a call, or nothing.
func weakness(call api.Call, where variant.Compartment) string {
	if call.Filter != "" {
		return "a failed filter"
	}
	if call.AltReads == nil || call.Depth == nil {
		return ""
	}
	reads, depth := float64(*call.AltReads), float64(*call.Depth)
	switch dose := variant.DoseOf(call.GT); {
	case dose == some && where != variant.Mitochondrion && reads < leastBalance*depth:
		return "a low allele balance"
	// One read in a deep pile is noise. More suggests a missed call, or a mosaic parent.
	case dose == none && reads > 1 && reads > depth/50:
		return "reads of the allele"
	}
	return ""
}

func hasFigures(call api.Call) bool { return call.Depth != nil || call.Quality != nil }

// siteNorm is what QUAL is usual in a file, since no two callers have one scale.
type siteNorm struct{ quality, perRead float64 }

func qualityPerRead(v *api.Variant) (perRead float64, ok bool) {
	depth := lists.At(v.Calls, 0).Depth
	if v.Quality == nil || depth == nil || *depth <= 0 || v.End > 0 {
		return 0, false
	}
	return *v.Quality / float64(*depth), true
}

// newSiteNorm takes the medians of the patient's heterozygous calls. It is zero for a file with too few.
func newSiteNorm(v *api.VCF) siteNorm {
	var qualities, perReads []float64
	for _, variants := range v.Variants {
		for i := range variants {
			if perRead, ok := qualityPerRead(&variants[i]); ok && variant.DoseOf(variants[i].Calls[0].GT) == some {
				qualities, perReads = append(qualities, *variants[i].Quality), append(perReads, perRead)
			}
		}
	}
	const enough = 50
	if len(qualities) < enough {
		return siteNorm{}
	}
	slices.Sort(qualities)
	slices.Sort(perReads)
	return siteNorm{qualities[len(qualities)/2], perReads[len(perReads)/2]}
}

// isLow finds a site with much less QUAL for its depth than is usual, as when few of its reads have the allele.
func (n siteNorm) isLow(v *api.Variant) bool {
	// A joint file's QUAL grows with the carriers, so its median says little of a private allele.
	const enoughPerRead = 6
	perRead, ok := qualityPerRead(v)
	return ok && perRead < min(n.perRead/4, enoughPerRead) && *v.Quality < n.quality
}

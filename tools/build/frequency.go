package build

import (
	"math"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/tools/sources"
)

// observation is one report of a phenotype in a disease. HPO repeats a report for each onset or
// modifier, and those repeats are equal here.
type observation struct {
	cohort string
	sources.Frequency
}

// pool makes one feature of a term's reports. Counted patients are summed, and outrank frequency
// classes and percentages, which are averaged. A term that every report puts at zero is absent.
func pool(term int32, reports []observation) (feature catalog.Feature, present bool) {
	feature.Term = term
	var affected, examined int
	var estimates []float64
	for _, report := range reports {
		affected, examined = affected+report.Affected, examined+report.Examined
		present = present || !report.Stated || report.Percent > 0
		if report.Examined == 0 && report.Percent > 0 {
			estimates = append(estimates, report.Percent)
		}
	}
	switch {
	case affected > 0:
		feature.Percent = wholePercent(100 * float64(affected) / float64(examined))
		feature.Patients = uint8(min(examined, math.MaxUint8))
	case len(estimates) > 0:
		// Sorted, so that the sum does not depend on the order of rows.
		slices.Sort(estimates)
		sum := 0.0
		for _, estimate := range estimates {
			sum += estimate
		}
		feature.Percent = wholePercent(sum / float64(len(estimates)))
	}
	return feature, present
}

// wholePercent never gives 0, which means "not stated".
func wholePercent(percent float64) uint8 { return uint8(max(1, math.Round(percent))) }

package genotype

import (
	"math"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/variant"
)

type threshold struct {
	score  float64
	points int
}

// calibrations are ClinGen's for missense variants (Pejaver and others 2022, Bergquist and others
// 2025), with the strongest evidence first. The tools agree too much to be multiplied, so only the
// first that has a score counts.
var calibrations = []struct {
	tool            string
	atLeast, atMost []threshold
}{
	{variant.REVEL, []threshold{{0.932, 4}, {0.773, 2}, {0.644, 1}}, []threshold{{0.016, -4}, {0.183, -2}, {0.29, -1}}},
	{variant.AlphaMissense, []threshold{{0.99, 4}, {0.972, 3}, {0.906, 2}, {0.792, 1}},
		[]threshold{{0.07, -3}, {0.099, -2}, {0.169, -1}}},
	{variant.CADD, []threshold{{28.1, 2}, {25.3, 1}}, []threshold{{0.15, -4}, {17.3, -2}, {22.7, -1}}},
}

// oddsPerPoint is the worth of one supporting criterion of the ACMG guidelines.
const oddsPerPoint = 2.08

// predicted gives the tool that counts for an allele, if any does, and its likelihood ratio.
func predicted(a *allele) (tool string, ratio float64) {
	if len(a.Predictions) == 0 {
		return "", 1
	}
	if score := a.Predictions[variant.SpliceAI]; score >= variant.SplicingFrom && !isLoss(a.class) && a.class != variant.Expansion {
		if score >= 0.5 {
			return variant.SpliceAI, oddsPerPoint * oddsPerPoint * oddsPerPoint
		}
		return variant.SpliceAI, oddsPerPoint
	}
	if a.class != variant.Missense && a.class != variant.Coding && a.class != inframe {
		return "", 1
	}
	tool, points := MissensePoints(a.Variant)
	return tool, math.Pow(oddsPerPoint, float64(points))
}

// MissensePoints gives the predictor that counts for a missense variant, if any has a score, and its ACMG/AMP points.
func MissensePoints(v *api.Variant) (tool string, points int) {
	for _, calibration := range calibrations {
		score, ok := v.Predictions[calibration.tool]
		if !ok {
			continue
		}
		if i := slices.IndexFunc(calibration.atLeast, func(t threshold) bool { return score >= t.score }); i >= 0 {
			points = calibration.atLeast[i].points
		} else if i := slices.IndexFunc(calibration.atMost, func(t threshold) bool { return score <= t.score }); i >= 0 {
			points = calibration.atMost[i].points
		}
		return calibration.tool, points
	}
	return "", 0
}

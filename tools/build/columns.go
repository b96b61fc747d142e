package build

import (
	"math"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/core/format/wording"
)

// columnRecipe makes one gene column. Values are rounded to what matters, since each digit costs download.
type columnRecipe struct {
	name, label, source string
	value               func(j *joined, gene int) float64
	round               func(float64) float64
	late                bool
}

var unknown = math.NaN()

var columnRecipes = []columnRecipe{
	{catalog.Residues, "Protein length", uniProt, (*joined).proteinLength, math.Round, false},
	{catalog.Paralogues, "Paralogues", uniProt, (*joined).paralogueCount, math.Round, false},
	{catalog.PLI, "pLI", gnomAD, constraintMetric("pli"), toStep(0.01), false},
	{catalog.LOEUF, "LOEUF", gnomAD, constraintMetric("oe_lof_upper"), toStep(0.01), false},
	{catalog.MissenseZ, "Missense Z", gnomAD, constraintMetric("mis_z"), toStep(0.1), false},
	{catalog.Expression, "Mean expression", gtex, (*joined).meanExpression, toStep(0.25), false},
	{catalog.TissueSpecificity, "Tissue specificity", gtex, (*joined).tissueSpecificity, toStep(0.05), false},
	{catalog.MouseClasses, "Classes of mouse phenotype", mgi, (*joined).mouseClasses, math.Round, false},
	{catalog.PathogenicAlleles, "Pathogenic alleles", clinVar, (*joined).alleleCount, math.Round, false},
	{catalog.PRec, "pRec", gnomAD, constraintMetric("prec"), toStep(0.01), true},
	{catalog.ExpectedLoF, "Expected loss-of-function variants", gnomAD, constraintMetric("exp_lof"), toDigits(2), true},
	{catalog.ObservedLoF, "Observed loss-of-function variants", gnomAD, constraintMetric("obs_lof"), math.Round, true},
	{catalog.ExpectedMissense, "Expected missense variants", gnomAD, constraintMetric("exp_mis"), toDigits(2), true},
	{catalog.ObservedMissense, "Observed missense variants", gnomAD, constraintMetric("obs_mis"), math.Round, true},
	{catalog.SilentRate, "Rate of new silent mutations", exac, mutationRate("mu_syn"), toDigits(2), true},
	{catalog.MissenseRate, "Rate of new missense mutations", exac, mutationRate("mu_mis"), toDigits(2), true},
	{catalog.LoFRate, "Rate of new loss-of-function mutations", exac, mutationRate("mu_lof"), toDigits(2), true},
}

// columns leaves out a column that no gene has a value for.
func (j *joined) columns() []catalog.Column {
	var columns []catalog.Column
	for _, recipe := range columnRecipes {
		values := make([]float32, len(j.catalog.Genes))
		for gene := range values {
			values[gene] = float32(recipe.round(recipe.value(j, gene)))
		}
		if slices.ContainsFunc(values, func(value float32) bool { return !math.IsNaN(float64(value)) }) {
			columns = append(columns, catalog.Column{Name: recipe.name, Label: recipe.label, Source: recipe.source, Late: recipe.late, Values: values})
		}
	}
	return columns
}

func toStep(step float64) func(float64) float64 {
	// Adding 0 turns -0 into 0.
	return func(value float64) float64 { return math.Round(value/step)*step + 0 }
}

func toDigits(significant int) func(float64) float64 {
	return func(value float64) float64 { return wording.Round(value, significant) }
}

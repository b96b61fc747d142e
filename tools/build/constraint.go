package build

import (
	"context"
	"slices"

	"phenoweave/tools/sources"
)

// oneRowEach picks among a gene's equally sure rows by their values, so that their order does not matter.
func oneRowEach(best *surest[[]float32]) [][]float32 {
	rows := make([][]float32, len(best.rows))
	for gene, matched := range best.rows {
		if len(matched) > 0 {
			rows[gene] = slices.MaxFunc(matched, slices.Compare)
		}
	}
	return rows
}

func (j *joined) readConstraint(ctx context.Context) (err error) {
	if j.constraint, err = j.readMeasures(ctx, sources.ConstraintFile, sources.ReadConstraint); err == nil {
		j.rates, err = j.readMeasures(ctx, sources.RatesFile, sources.ReadRates)
	}
	return err
}

type measuresReader = func(sources.File, func(sources.Measures)) error

func (j *joined) readMeasures(ctx context.Context, file string, read measuresReader) ([][]float32, error) {
	best := newSurest[[]float32](len(j.catalog.Genes))
	err := stream(ctx, j.paths[file], read, func(row sources.Measures) {
		best.add(j.matchGenes(row.Ensembl, row.Symbol), row.Values)
	})
	return oneRowEach(best), err
}

// constraintMetric reads one of sources.ConstraintMetrics.
func constraintMetric(name string) func(*joined, int) float64 {
	at := slices.Index(sources.ConstraintMetrics, name)
	return func(j *joined, gene int) float64 { return valueAt(j.constraint[gene], at) }
}

// mutationRate reads one of sources.Rates.
func mutationRate(name string) func(*joined, int) float64 {
	at := slices.Index(sources.Rates, name)
	return func(j *joined, gene int) float64 { return valueAt(j.rates[gene], at) }
}

func valueAt(row []float32, at int) float64 {
	if row == nil {
		return unknown
	}
	return float64(row[at])
}

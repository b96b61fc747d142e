package build

import (
	"cmp"
	"context"
	"math"
	"slices"

	"phenoweave/core/dataset"
	"phenoweave/core/format/wording"
	"phenoweave/tools/sources"
)

// leastTPM is the level under which a gene is commonly taken as not expressed.
const leastTPM = 0.5

func (j *joined) readExpression(ctx context.Context) error {
	best := newSurest[[]float32](len(j.catalog.Genes))
	err := stream(ctx, j.paths[sources.ExpressionFile], sources.ReadExpression, func(row sources.Expression) {
		j.tissues = row.Tissues
		best.add(j.matchGenes(row.Ensembl, row.Symbol), row.Values)
	})
	if j.expression = oneRowEach(best); err != nil || j.tissues == nil {
		return err
	}
	described := &dataset.Expression{Tissues: j.tissues, Highest: make([][]dataset.Level, len(j.expression))}
	for gene, row := range j.expression {
		var levels []dataset.Level
		for tissue, tpm := range row {
			if tpm >= leastTPM {
				levels = append(levels, dataset.Level{Tissue: int32(tissue), TPM: tpm})
			}
		}
		slices.SortStableFunc(levels, func(a, b dataset.Level) int { return cmp.Compare(b.TPM, a.TPM) })
		for _, level := range levels[:min(len(levels), dataset.TopTissues)] {
			level.TPM = float32(wording.Round(float64(level.TPM), 2))
			described.Highest[gene] = append(described.Highest[gene], level)
		}
	}
	dataset.Tissues.Put(j.contents, described)
	return nil
}

// logLevels gives the mean and the largest of a gene's log2(1 + TPM).
func (j *joined) logLevels(gene int) (mean, largest float64) {
	for _, tpm := range j.expression[gene] {
		level := math.Log2(1 + float64(tpm))
		mean, largest = mean+level, max(largest, level)
	}
	if j.expression[gene] == nil {
		return unknown, unknown
	}
	return mean / float64(len(j.tissues)), largest
}

func (j *joined) meanExpression(gene int) float64 {
	mean, _ := j.logLevels(gene)
	return mean
}

// tissueSpecificity is tau (Yanai et al. 2005), which is unknown for a gene that no tissue expresses.
func (j *joined) tissueSpecificity(gene int) float64 {
	mean, largest := j.logLevels(gene)
	tissues := float64(len(j.tissues))
	return (1 - mean/largest) * tissues / (tissues - 1)
}

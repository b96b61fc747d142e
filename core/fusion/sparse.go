package fusion

import (
	"context"
	"fmt"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/sparse"
)

// floors are the smallest entries that each product keeps, in rows that sum to about 1. What is
// dropped still counts towards the row's sum, so the entries that stay have the right size.
type floors struct{ others, spread, status, fused float32 }

// Chosen by agreement with dense SNF against time; see docs/performance.md.
var genomeFloors = floors{others: 2e-3, spread: 2e-3, status: 2e-3, fused: 3e-4}

// exactSize is the size up to which nothing needs to be dropped.
const exactSize = 300

// status is P of equation 1, without its diagonal of ½.
type status struct {
	large *sparse.Matrix
	// mass is the whole row's sum: ½, or 0 for a gene that the layer lacks.
	mass []float32
}

// sparseFusion holds what the rounds share.
type sparseFusion struct {
	*group
	layers   []weighted
	identity *sparse.Matrix
	floors   floors
	genes    int
}

func diffuseSparse(ctx context.Context, g *group, recipe api.Fusion, layers []weighted, keys []uint32) (func() sparse.RowFunc, error) {
	f := sparseFusion{group: g, layers: layers, identity: sparse.Identity(len(keys)), genes: len(keys)}
	if f.genes > exactSize {
		f.floors = genomeFloors
	}
	var steps []*step
	if recipe.Direct < 1 {
		var err error
		if steps, err = f.upToLastRound(ctx, recipe.Rounds); err != nil {
			return nil, err
		}
	}
	// The last round goes straight into the sum of equation 5, so that it is pruned only once.
	fused, err := f.rows(ctx, roundName(recipe.Rounds, recipe.Rounds), byNeighbourhood(layers[0].kernel), func() rowFunc {
		spread, total, picker := newAccumulator(f.genes), newAccumulator(f.genes), sparse.NewPicker(keys)
		return func(i int) ([]uint16, []float32, float32) {
			total.begin(f.floors.fused * coverage(layers, i))
			addDirect(total, layers, i, recipe.Direct)
			for m, s := range steps {
				s.addRow(total, spread, i, float32(layers[m].weight*(1-recipe.Direct)))
			}
			cols, values := total.end(i)
			cols, values = keepForRule(picker, recipe, i, cols, values)
			return cols, values, 0
		}
	})
	if err != nil {
		return nil, err
	}
	return symmetrised(f.genes, fused), nil
}

// symmetrised gives the rows of (m + mᵀ) / 2, unsorted.
func symmetrised(size int, m []records) func() sparse.RowFunc {
	// Whole, m and its transpose each need 18 MB in one block. A used heap often has no such gap, and WebAssembly's
	// memory then grows for good.
	const bands = 8
	var parts, transposes []*sparse.Matrix
	for band := range bands {
		part, _ := assemble(size, m, band*size/bands, (band+1)*size/bands)
		parts = append(parts, part)
	}
	for _, part := range parts {
		transposes = append(transposes, part.Transpose())
	}
	terms := slices.Concat(parts, transposes)
	return func() sparse.RowFunc {
		mean := newAccumulator(size)
		return func(i int) ([]uint16, []float32) {
			mean.begin(0)
			for _, term := range terms {
				mean.addRow(term, i, 0.5)
			}
			return mean.end(-1)
		}
	}
}

func roundName(round, rounds int) string { return fmt.Sprintf("Fusing, round %d of %d", round, rounds) }

// coverage is the weight of the layers that have the gene. Its fused row is smaller by that much.
func coverage(layers []weighted, gene int) float32 {
	var weight float64
	for _, layer := range layers {
		if layer.kernel.Degree(gene) > 0 {
			weight += layer.weight
		}
	}
	return float32(weight)
}

func addDirect(total *accumulator, layers []weighted, gene int, direct float64) {
	for _, layer := range layers {
		total.addRow(layer.kernel, gene, float32(direct*layer.weight/2))
	}
}

// keepForRule bounds a fused row by what the edge rule can use: a few times the neighbours wanted,
// since symmetrising reorders them, and every entry that could pass a threshold.
func keepForRule(picker *sparse.Picker, recipe api.Fusion, i int, cols []uint16, values []float32) ([]uint16, []float32) {
	if len(cols) <= exactSize {
		return cols, values
	}
	wanted := 0
	for _, v := range values {
		wanted += one(v >= MinThreshold)
	}
	return picker.Top(i, max(wanted, 4*recipe.Neighbours, exactSize), cols, values)
}

// upToLastRound runs all rounds but the last, and returns the steps of that one.
func (f *sparseFusion) upToLastRound(ctx context.Context, rounds int) (steps []*step, err error) {
	count := len(f.layers)
	statuses := make([]status, count)
	for m, layer := range f.layers {
		steps = append(steps, newStep(layer.kernel, f.floors))
		if statuses[m], err = f.firstStatus(partOf(ctx, m, count), layer); err != nil {
			return nil, err
		}
	}
	for round := 1; ; round++ {
		for m, s := range steps {
			if err := f.meanOfOthers(partOf(ctx, m, count), round, s, otherWeights(f.layers, m), statuses); err != nil {
				return nil, err
			}
		}
		if round == rounds {
			return steps, nil
		}
		clear(statuses)
		for m, s := range steps {
			if statuses[m], err = f.nextStatus(partOf(ctx, m, count), roundName(round, rounds), s); err != nil {
				return nil, err
			}
			s.others = nil
		}
	}
}

// partOf reports a job's progress as that of one part among equal ones.
func partOf(ctx context.Context, part, parts int) context.Context {
	return api.WithProgress(ctx, func(p api.Progress) {
		_ = api.Report(ctx, p.Stage, part*p.Total+p.Done, parts*p.Total) // The job sees a cancel itself.
	})
}

func (f *sparseFusion) firstStatus(ctx context.Context, layer weighted) (first status, err error) {
	first.large, first.mass, err = f.build(ctx, "Preparing the layers", inOrder(f.genes), func() rowFunc {
		var large entries
		return func(i int) ([]uint16, []float32, float32) {
			cols, values := layer.Layer.Nearest.Row(i)
			// A whole layer's own sums are more precise than the rounded ones.
			total := sum(values)
			if layer.Info.Depth > 0 && len(cols) >= layer.Info.Depth {
				total = max(total, float64(layer.Layer.Sums[i]))
			}
			large.reset()
			for k, value := range values {
				if p := float32(float64(value) / (2 * total)); p >= f.floors.status && p > 0 {
					large.add(cols[k], p)
				}
			}
			return large.cols, large.values, float32(one(total > 0)) / 2
		}
	})
	return first, err
}

// otherWeights are the weights of equation 3's mean for layer m. A lone layer diffuses against itself.
func otherWeights(layers []weighted, m int) []float32 {
	if len(layers) == 1 {
		return []float32{1}
	}
	var total float64
	for n, layer := range layers {
		if n != m {
			total += layer.weight
		}
	}
	weights := make([]float32, len(layers))
	for n, layer := range layers {
		if n != m && total > 0 {
			weights[n] = float32(layer.weight / total)
		}
	}
	return weights
}

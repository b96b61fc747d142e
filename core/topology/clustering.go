// Package topology measures the shape of a network, as Tian et al. 2017 do: clustering against
// threshold, the degree distribution, and what layers share. Self-loops count for nothing here.
package topology

import (
	"cmp"
	"context"
	"math"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/sparse"
)

// MaxPoints is the most thresholds on a clustering curve. An edge's level then fits in a byte.
const MaxPoints = 200

// Clustering returns, for the thresholds 0, step, 2·step and so on, the clustering coefficient of
// the edges heavier than the threshold (equations 6 and 7: the mean over all nodes) and that of a
// random network with the same degrees (equation 9). The curve ends when no edge is left, or at
// MaxPoints. The matrix must be symmetric.
func Clustering(ctx context.Context, m *sparse.Matrix, step float64) ([]api.ClusteringPoint, error) {
	if !(step > 0) || math.IsInf(step, 1) {
		return nil, api.Errorf(api.BadInput, "the step between thresholds must be above 0, not %v", step)
	}
	graph := orient(m, step)
	triangles, err := graph.countTriangles(ctx)
	if err != nil {
		return nil, err
	}
	sums := make([]thresholdSums, graph.levels)
	for node := range m.Size() {
		addNode(sums, triangles[node*graph.levels:][:graph.levels], graph.degreesByLevel(m, node))
	}
	points := make([]api.ClusteringPoint, len(sums))
	for i, sum := range sums {
		// Equation 9 is (⟨k²⟩ − ⟨k⟩)² / (⟨k⟩³ N), in which N cancels.
		pairs := sum.squares - sum.degrees
		points[i] = api.ClusteringPoint{
			Threshold: threshold(i, step),
			Observed:  sum.coefficients / float64(m.Size()),
			Random:    pairs * pairs / (sum.degrees * sum.degrees * sum.degrees),
			Genes:     sum.connected,
			Edges:     int(sum.degrees) / 2,
		}
	}
	return points, nil
}

// FirstPeak returns the threshold at which Observed − Random first falls (equation 8). If it never
// does, that is the first threshold to reach its highest value.
func FirstPeak(points []api.ClusteringPoint) float64 {
	peak, highest := 0.0, math.Inf(-1)
	for i, point := range points {
		excess := point.Observed - point.Random
		if excess < highest {
			return points[i-1].Threshold
		}
		if excess > highest {
			peak, highest = point.Threshold, excess
		}
	}
	return peak
}

// threshold is i·step as a person would write it: 0.009, not 0.009000000000000001.
func threshold(i int, step float64) float64 { return float64(i) / (1 / step) }

// thresholdSums are sums over the nodes at one threshold.
type thresholdSums struct {
	coefficients, degrees, squares float64
	connected                      int
}

// addNode goes down from the highest threshold, gathering the edges and triangles that come back.
func addNode(sums []thresholdSums, triangles []uint32, degrees []int32) {
	var closed, degree float64
	for level := len(sums) - 1; level >= 0; level-- {
		closed, degree = closed+float64(triangles[level]), degree+float64(degrees[level])
		sum := &sums[level]
		sum.degrees += degree
		sum.squares += degree * degree
		if degree > 0 {
			sum.connected++
		}
		if degree > 1 {
			sum.coefficients += 2 * closed / (degree * (degree - 1))
		}
	}
}

// oriented has each edge once, leading to the end with more neighbours. No node then has more than
// √(2·edges) edges out, however large a hub it is.
type oriented struct {
	start []int32
	heads []uint16
	// An edge's level is the number of the last threshold that it survives.
	headLevels []uint8
	levels     int
	// entryLevels has the level of each entry of the matrix.
	entryLevels []uint8
	scratch     []int32
}

func orient(m *sparse.Matrix, step float64) *oriented {
	thresholds := make([]float64, MaxPoints)
	for i := range thresholds {
		thresholds[i] = threshold(i, step)
	}
	g := &oriented{
		start: make([]int32, 1, m.Size()+1), heads: make([]uint16, 0, len(m.Cols)/2),
		headLevels: make([]uint8, 0, len(m.Cols)/2), entryLevels: make([]uint8, len(m.Cols)),
	}
	for node := range m.Size() {
		cols, weights := m.Row(node)
		for k, other := range cols {
			below, _ := slices.BinarySearch(thresholds, float64(weights[k]))
			level := uint8(below - 1)
			g.entryLevels[int(m.Start[node])+k] = level
			if cmp.Or(m.Degree(int(other))-m.Degree(node), int(other)-node) > 0 {
				g.heads, g.headLevels = append(g.heads, other), append(g.headLevels, level)
				g.levels = max(g.levels, below)
			}
		}
		g.start = append(g.start, int32(len(g.heads)))
	}
	g.scratch = make([]int32, g.levels)
	return g
}

// degreesByLevel counts a node's edges at each level. The result is valid until the next call.
func (g *oriented) degreesByLevel(m *sparse.Matrix, node int) []int32 {
	clear(g.scratch)
	for at := m.Start[node]; at < m.Start[node+1]; at++ {
		if int(m.Cols[at]) != node {
			g.scratch[g.entryLevels[at]]++
		}
	}
	return g.scratch
}

func (g *oriented) out(node int) ([]uint16, []uint8) {
	from, to := g.start[node], g.start[node+1]
	return g.heads[from:to], g.headLevels[from:to]
}

// stepsPerReport is a few milliseconds of work.
const stepsPerReport = 1 << 21

// countTriangles returns, at node·levels + level, the node's triangles whose lightest edge has that
// level. One pass thus serves every threshold.
func (g *oriented) countTriangles(ctx context.Context) ([]uint32, error) {
	const stage = "Counting triangles"
	size := len(g.start) - 1
	counts := make([]uint32, size*g.levels)
	// marks has level + 1 for each neighbour of the current node.
	marks := new([sparse.MaxSize + 1]uint8)
	steps := stepsPerReport
	for node := range size {
		if steps >= stepsPerReport {
			if err := api.Report(ctx, stage, node, size); err != nil {
				return nil, err
			}
			steps = 0
		}
		heads, levels := g.out(node)
		for k, head := range heads {
			marks[head] = levels[k] + 1
		}
		for k, head := range heads {
			steps += g.closeTriangles(counts, marks, node, int(head), levels[k])
		}
		for _, head := range heads {
			marks[head] = 0
		}
	}
	return counts, api.Report(ctx, stage, size, size)
}

// closeTriangles counts the triangles on the edge from a to b, and returns how many nodes it tried.
func (g *oriented) closeTriangles(counts []uint32, marks *[sparse.MaxSize + 1]uint8, a, b int, level uint8) int {
	heads, levels := g.out(b)
	levels = levels[:len(heads)]
	ofA, ofB := counts[a*g.levels:], counts[b*g.levels:]
	for k, c := range heads {
		if mark := marks[c]; mark != 0 {
			lightest := int(min(level, levels[k], mark-1))
			ofA[lightest]++
			ofB[lightest]++
			counts[int(c)*g.levels+lightest]++
		}
	}
	return len(heads)
}

package geneset

import (
	"math"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/core/sparse"
)

// leastStratum is the fewest genes that a cut leaves on either side. Fewer would match more closely,
// but a pathway's genes would then be drawn as their own controls.
const leastStratum = 50

// Strata divide the genes into groups that are alike in fame: in their number of papers and of
// edges, and in having a disease or not. Famous genes lie close to any query, so a gene is only
// ever set against its own stratum.
type Strata struct {
	groups [][]int32
	// group is by gene.
	group []int32
}

// Stratify cuts the genes in two again and again, across whichever of papers and edges varies more.
func Stratify(c *catalog.Catalog, network *sparse.Matrix) *Strata {
	linked := make([]bool, len(c.Genes))
	for _, link := range c.Links {
		linked[link.Gene] = true
	}
	papers, edges := make([]int, len(c.Genes)), make([]int, len(c.Genes))
	var classes [3][]int32
	for gene := range c.Genes {
		papers[gene], edges[gene] = c.Genes[gene].Papers, network.Degree(gene)
		class := 0
		if edges[gene] == 0 {
			class = 1
		} else if linked[gene] {
			class = 2
		}
		classes[class] = append(classes[class], int32(gene))
	}
	s := &Strata{group: make([]int32, len(c.Genes))}
	axes := [2]axis{newAxis(papers), newAxis(edges)}
	for _, genes := range classes {
		s.divide(genes, axes)
	}
	return s
}

// Matches lists a gene's stratum, itself included. The caller must not change it.
func (s *Strata) Matches(gene int32) []int32 { return s.groups[s.group[gene]] }

// axis has each gene's log count as an integer, so that every platform cuts in the same places.
type axis []int64

func newAxis(counts []int) axis {
	const resolution = 1000
	a, all := make(axis, len(counts)), make([]int32, len(counts))
	// Most genes share a small count, whose logarithm is then taken once.
	var counted [256]int
	var logs [len(counted)]int64
	for gene, count := range counts {
		slot := uint8(count)
		if counted[slot] != count {
			counted[slot], logs[slot] = count, int64(resolution*math.Log(float64(count+1)))
		}
		a[gene], all[gene] = logs[slot], int32(gene)
	}
	if _, variance := a.moments(all); variance > 0 {
		deviation := int64(math.Sqrt(float64(variance)))
		for gene := range a {
			a[gene] = a[gene] * resolution / deviation
		}
	}
	return a
}

func (a axis) moments(genes []int32) (mean, variance int64) {
	n := int64(max(len(genes), 1))
	for _, gene := range genes {
		mean += a[gene]
	}
	mean /= n
	for _, gene := range genes {
		variance += (a[gene] - mean) * (a[gene] - mean)
	}
	return mean, variance / n
}

func (s *Strata) divide(genes []int32, axes [2]axis) {
	if len(genes) >= 2*leastStratum {
		var means, variances [2]int64
		for i, a := range axes {
			means[i], variances[i] = a.moments(genes)
		}
		widestFirst := [2]int{0, 1}
		if variances[1] > variances[0] {
			widestFirst = [2]int{1, 0}
		}
		for _, i := range widestFirst {
			if low, high := axes[i].cut(genes, means[i]); len(low) >= leastStratum && len(high) >= leastStratum {
				s.divide(low, axes)
				s.divide(high, axes)
				return
			}
		}
	}
	for _, gene := range genes {
		s.group[gene] = int32(len(s.groups))
	}
	s.groups = append(s.groups, genes)
}

// cut parts genes at their mean, which divides a long tail more finely than the median would. Where
// that leaves too few on one side, it moves inwards. Genes with equal counts stay together.
func (a axis) cut(genes []int32, mean int64) (low, high []int32) {
	low, high = a.part(genes, mean)
	if len(low) >= leastStratum && len(high) >= leastStratum {
		return low, high
	}
	values := make([]int64, len(genes))
	for i, gene := range genes {
		values[i] = a[gene]
	}
	slices.Sort(values)
	if len(low) < leastStratum {
		return a.part(genes, values[leastStratum-1])
	}
	return a.part(genes, values[len(values)-leastStratum]-1)
}

// part keeps the genes' order.
func (a axis) part(genes []int32, lastLow int64) (low, high []int32) {
	parted, lows, highs := make([]int32, len(genes)), 0, len(genes)
	for _, gene := range genes {
		if a[gene] <= lastLow {
			parted[lows] = gene
			lows++
		} else {
			highs--
			parted[highs] = gene
		}
	}
	slices.Reverse(parted[lows:])
	return parted[:lows:lows], parted[lows:]
}

// sampler draws sets that have as many genes from each stratum as a given set has.
type sampler struct {
	pools  [][]int32
	counts []int
	drawn  []int32
}

func (s *Strata) newSampler(genes []int32) *sampler {
	counts := make([]int, len(s.groups))
	for _, gene := range genes {
		counts[s.group[gene]]++
	}
	m := new(sampler)
	for group, count := range counts {
		if count > 0 {
			m.pools, m.counts = append(m.pools, slices.Clone(s.groups[group])), append(m.counts, count)
		}
	}
	return m
}

// draw returns a set that holds until the next draw. below(n) is uniform on 0 to n−1.
func (m *sampler) draw(below func(int) int) []int32 {
	m.drawn = m.drawn[:0]
	for k, pool := range m.pools {
		for i := range m.counts[k] {
			j := i + below(len(pool)-i)
			pool[i], pool[j] = pool[j], pool[i]
		}
		m.drawn = append(m.drawn, pool[:m.counts[k]]...)
	}
	return m.drawn
}

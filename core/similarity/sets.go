package similarity

import (
	"math"
	"slices"

	"phenoweave/core/sparse"
)

// MaxPaperGenes is the most genes that a counted paper names. Larger ones are screens.
const MaxPaperGenes = 100

// unseenPapers is added to each gene's count, so that one paper does not make a close neighbour of
// a gene that has no other.
const unseenPapers = 5

// memberships says which sets (domains or papers) each gene is in, and the other way round.
type memberships struct {
	byGene [][]int32
	genes  map[int32][]int32
}

func newMemberships(byGene [][]int32) memberships {
	m := memberships{byGene: make([][]int32, len(byGene)), genes: map[int32][]int32{}}
	for gene, sets := range byGene {
		m.byGene[gene] = sortedSet(slices.Clone(sets))
		for _, set := range m.byGene[gene] {
			m.genes[set] = append(m.genes[set], int32(gene))
		}
	}
	return m
}

func (m memberships) Size() int { return len(m.byGene) }

func sortedSet(list []int32) []int32 {
	slices.Sort(list)
	return slices.Compact(list)
}

// Jaccard is the share of two genes' domains that both have.
func Jaccard(byGene [][]int32) sparse.Rows { return jaccard{newMemberships(byGene)} }

type jaccard struct{ memberships }

func (m jaccard) Fill(gene int, dense []float32) {
	clear(dense)
	for _, domain := range m.byGene[gene] {
		for _, other := range m.genes[domain] {
			dense[other]++
		}
	}
	for other, shared := range dense {
		if shared > 0 {
			dense[other] = sparse.Round(shared / (float32(len(m.byGene[gene])+len(m.byGene[other])) - shared))
		}
	}
}

// CountedPapers keeps the papers that name from 2 to MaxPaperGenes genes.
func CountedPapers(papersByGene [][]int32) [][]int32 {
	return PapersNaming(papersByGene, 2, MaxPaperGenes)
}

// PapersNaming keeps each gene's papers that name from fewest to most genes.
func PapersNaming(papersByGene [][]int32, fewest, most int) [][]int32 {
	m := newMemberships(papersByGene)
	for gene, papers := range m.byGene {
		m.byGene[gene] = slices.DeleteFunc(papers, func(paper int32) bool {
			return len(m.genes[paper]) < fewest || len(m.genes[paper]) > most
		})
	}
	return m.byGene
}

// Literature sums 1/(genes − 1) over two genes' shared papers, and divides by the geometric mean
// of their paper counts so that fame alone makes no neighbours.
func Literature(papersByGene [][]int32) sparse.Rows { return literature{newMemberships(papersByGene)} }

type literature struct{ memberships }

func (m literature) Fill(gene int, dense []float32) {
	clear(dense)
	for _, paper := range m.byGene[gene] {
		named := m.genes[paper]
		for _, other := range named {
			dense[other] += 1 / float32(max(len(named)-1, 1))
		}
	}
	for other, shared := range dense {
		if shared > 0 {
			fame := math.Sqrt(float64((len(m.byGene[gene]) + unseenPapers) * (len(m.byGene[other]) + unseenPapers)))
			dense[other] = sparse.Round(shared / float32(fame))
		}
	}
}

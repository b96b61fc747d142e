package geneset

import (
	"cmp"
	"math"
	"slices"

	"phenoweave/core/catalog"
)

const (
	// mostGrouped bounds the table of ties, to 16 MB.
	mostGrouped = 2000
	// leastGroup genes make a group. Beside one, a stray pair is more often two strangers than a mechanism.
	leastGroup = 3

	// A gene's bar is barScale · √(a member's usual tie · a random gene's) · (1 + fame/doublingFame), since a famous
	// gene has some tie to any set. Fame is its papers over the mean gene's, which holds as the literature grows.
	// These were chosen on every second pathway of Reactome, with strangers added; tools/calibration tests the others.
	barScale     = 0.3
	doublingFame = 2
	mostFame     = 10
	// groupLeniency lowers a group's bar, so that the arms of one pathway are seldom parted.
	groupLeniency = 0.5
)

// partition has a set's groups, largest first, and the genes that are in none, in ascending order.
type partition struct {
	groups [][]int32
	strays []int32
}

// cluster is a group in the making. Its ties are to each other cluster, summed over both sides' genes.
type cluster struct {
	genes []int32
	ties  []float32
	bar   float32
	// isApart says that it has failed its test, and not grown since.
	isApart bool
}

// partition starts with each gene by itself. Again and again the smallest cluster is tested: if its tie to
// all other genes clears its bar, it joins the cluster that is closest on average. So two related strangers
// first join each other, and then fail together.
func (n *Null) partition(c *catalog.Catalog, genes []int32) partition {
	if len(genes) < leastGroup {
		return partition{}
	}
	ties := n.ties(genes)
	// Each of the three steps spreads about one unit from each gene over the genome.
	randomTie := 3 * float64(len(genes)) / float64(len(n.scales))
	scale := barScale * math.Sqrt(usualTie(ties)*randomTie)
	clusters, usualPapers := make([]cluster, len(genes)), meanPapers(c)
	for i, gene := range genes {
		fame := min(float64(c.Genes[gene].Papers)/usualPapers, mostFame)
		clusters[i] = cluster{genes: []int32{gene}, ties: ties[i], bar: float32(scale * (1 + fame/doublingFame))}
	}
	for i := smallestUntested(clusters); i >= 0; i = smallestUntested(clusters) {
		if clusters[i].isApart = !clusters[i].clearsBar(); !clusters[i].isApart {
			merge(clusters, i, closest(clusters, i))
		}
	}
	return sortOut(clusters)
}

// meanPapers is positive even for a catalog with no papers, in which no gene is famous.
func meanPapers(c *catalog.Catalog) float64 {
	total := 0
	for i := range c.Genes {
		total += c.Genes[i].Papers
	}
	return float64(max(total, 1)) / float64(len(c.Genes))
}

func sortOut(clusters []cluster) (p partition) {
	least := leastGroup
	if !slices.ContainsFunc(clusters, func(c cluster) bool { return len(c.genes) >= leastGroup }) {
		least--
	}
	for _, c := range clusters {
		if len(c.genes) >= least {
			p.groups = append(p.groups, c.genes)
		} else {
			p.strays = append(p.strays, c.genes...)
		}
	}
	slices.SortStableFunc(p.groups, func(a, b []int32) int { return cmp.Compare(len(b), len(a)) })
	slices.Sort(p.strays)
	return p
}

// ties gives (Ŵ + Ŵ² + Ŵ³) for each pair of different genes. The third step tells a remote member from a stranger.
func (n *Null) ties(genes []int32) [][]float32 {
	ties, near := make([][]float32, len(genes)), make([]float32, len(n.scales))
	for i, gene := range genes {
		// near is the gene's row of I + Ŵ + Ŵ², times D^−½.
		clear(near)
		near[gene] = n.scales[gene]
		neighbours, weights := n.network.Row(int(gene))
		for k, u := range neighbours {
			first := n.scales[gene] * weights[k] * n.shares[u]
			near[u] += first
			further, furtherWeights := n.network.Row(int(u))
			for l, v := range further {
				near[v] += float32(first * furtherWeights[l] * n.shares[v])
			}
		}
		ties[i] = make([]float32, len(genes))
		for j, other := range genes[:i] {
			var tie float32
			neighbours, weights := n.network.Row(int(other))
			for k, u := range neighbours {
				tie += float32(weights[k] * near[u])
			}
			ties[i][j], ties[j][i] = tie*n.scales[other], tie*n.scales[other]
		}
	}
	return ties
}

// usualTie is the lower quartile of the genes' ties to the rest, each without its closest partner.
// In a small set two strangers would be that quartile, and leave a member no other partner.
func usualTie(ties [][]float32) float64 {
	const strangers = leastGroup - 1
	totals := make([]float32, len(ties))
	for i, row := range ties {
		if totals[i] = sum(row); len(ties) >= leastGroup+strangers {
			totals[i] -= slices.Max(row)
		}
	}
	slices.Sort(totals)
	return float64(totals[max((len(totals)-1)/4, strangers)])
}

func sum(values []float32) (total float32) {
	for _, value := range values {
		total += value
	}
	return total
}

func (c cluster) clearsBar() bool {
	if len(c.genes) >= leastGroup {
		return sum(c.ties) > groupLeniency*c.bar
	}
	return sum(c.ties) > c.bar
}

// smallestUntested is −1 when there is none.
func smallestUntested(clusters []cluster) int {
	smallest := -1
	for i, c := range clusters {
		if c.isApart || len(c.genes) == 0 {
			continue
		}
		if smallest < 0 || len(c.genes) < len(clusters[smallest].genes) {
			smallest = i
		}
	}
	return smallest
}

func closest(clusters []cluster, to int) (best int) {
	var most float32
	for i, tie := range clusters[to].ties {
		if mean := tie / float32(max(len(clusters[i].genes), 1)); mean > most {
			best, most = i, mean
		}
	}
	return best
}

// merge leaves the cluster that it empties in place, so that the others keep their numbers.
func merge(clusters []cluster, from, into int) {
	source, target := &clusters[from], &clusters[into]
	for i, tie := range source.ties {
		target.ties[i] += tie
		clusters[i].ties[into], clusters[i].ties[from] = target.ties[i], 0
	}
	target.ties[into], target.ties[from] = 0, 0
	target.genes, target.bar, target.isApart = append(target.genes, source.genes...), target.bar+source.bar, false
	source.genes = nil
	clear(source.ties)
}

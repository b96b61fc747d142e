package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"phenoweave/core/api"
	"phenoweave/core/format/table"
)

// Everyone is given developmental delay and intellectual disability.
var sharedSigns = []string{"HP:0001263", "HP:0001249"}

// trios are the real ones that cohorts are drawn from.
type trios struct {
	*lab
	probands  []table.Record
	mutations string
	// isFound marks, by Entrez id, the genes that were proved later. prior is by the same.
	isFound map[string]bool
	prior   map[int]float64
}

func (l *lab) deNovos(dir string) (err error) {
	t := &trios{lab: l, isFound: map[string]bool{}, prior: map[int]float64{}}
	if t.probands, err = readTable(filepath.Join(dir, "probands.tsv"), "id", "sex"); err != nil {
		return err
	}
	mutations, err := os.ReadFile(filepath.Join(dir, "de-novos.tsv.gz"))
	if t.mutations = string(mutations); err != nil {
		return err
	}
	found, err := readTable(filepath.Join(dir, "found-later.tsv"), "entrez")
	if err != nil {
		return err
	}
	for _, row := range found {
		t.isFound[row.Get("entrez")] = true
	}
	ranking, err := l.engine.Rank(l.ctx, api.RankRequest{Query: api.Query{Terms: sharedSigns, Novel: true}})
	if err != nil {
		return err
	}
	for _, row := range ranking.Rows {
		t.prior[row.Entrez] = row.Score
	}
	fmt.Println("trios\tchance\tof them with odd ids\texpected by the chances\tpoisson\tprior\tdraws with a silent q under 0.05")
	return cmp.Or(t.measure(500, 8), t.measure(2000, 8), t.measure(2000, 20), t.measure(len(t.probands), 1))
}

const best = 50

// measure counts the genes proved later among the best of each order, as a mean over draws.
func (t *trios) measure(size, draws int) error {
	var byChance, odd, expected, byP, byPrior float64
	falseFinds := 0
	for range draws {
		probands := "id\tsex\n"
		for _, at := range t.random.Perm(len(t.probands))[:size] {
			probands += t.probands[at].Get("id") + "\t" + t.probands[at].Get("sex") + "\n"
		}
		c, err := t.weigh(map[string]string{"probands.tsv": probands, "de-novos.tsv.gz": t.mutations}, sharedSigns...)
		if err != nil {
			return err
		}
		result, err := c.View(t.ctx, api.CohortView{Novel: true, Limit: 1})
		if err != nil {
			return err
		}
		byChance += t.found(result.Genes, func(g api.CohortGene) float64 { return float64(g.Rank) })
		for _, gene := range result.Genes[:min(best, len(result.Genes))] {
			if expected += gene.Chance; gene.Entrez%2 == 1 && t.isFound[strconv.Itoa(gene.Entrez)] {
				odd++
			}
		}
		byP += t.found(result.Genes, func(g api.CohortGene) float64 { return cmp.Or(g.DeNovo, &api.DeNovoTest{P: 1}).P })
		byPrior += t.found(result.Genes, func(g api.CohortGene) float64 { return -t.prior[g.Entrez] })
		control, err := c.View(t.ctx, api.CohortView{Silent: true, Top: 1, Limit: 1})
		if err != nil {
			return err
		}
		if control.Genes[0].DeNovo.Q < 0.05 {
			falseFinds++
		}
	}
	n := float64(draws)
	fmt.Printf("%d\t%.1f\t%.1f\t%.1f\t%.1f\t%.1f\t%d of %d\n", size, byChance/n, odd/n, expected/n, byP/n, byPrior/n, falseFinds, draws)
	return nil
}

func (t *trios) found(genes []api.CohortGene, key func(api.CohortGene) float64) (count float64) {
	// Ties must not inherit the order by chance.
	genes = slices.SortedFunc(slices.Values(genes), func(a, b api.CohortGene) int {
		return cmp.Or(cmp.Compare(key(a), key(b)), cmp.Compare(a.Entrez, b.Entrez))
	})
	for _, gene := range genes[:min(best, len(genes))] {
		if t.isFound[strconv.Itoa(gene.Entrez)] {
			count++
		}
	}
	return count
}

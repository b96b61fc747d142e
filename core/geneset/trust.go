package geneset

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/format/wording"
	"phenoweave/core/scoring"
)

const (
	// significance is the p under which a set passes, and the q under which a term is enriched.
	significance = 0.05
	// missedP is the share of its matched genes that must rank as high as a hidden gene for it to be missed.
	missedP = 0.1
)

// Trust tests a question's known genes against matched random genes, finds the groups among them, and
// hides each to see where the rest ranks it. The scorer must be on the null's network.
func (n *Null) Trust(ctx context.Context, scorer *scoring.Scorer, q scoring.Question) (api.Trust, error) {
	h := newHiding(scorer, q, n.Strata)
	if len(q.Genes) == 0 || len(q.Genes) == 1 && !h.canHideAll() {
		return api.Trust{}, api.Errorf(api.BadInput,
			"this check hides one known gene and looks for it with the rest of the query, "+
				"so it needs more known genes than this query has")
	}
	trust, err := n.testSet(ctx, h)
	if err != nil {
		return api.Trust{}, err
	}
	var parts partition
	if trust.P < significance && len(q.Genes) <= mostGrouped {
		parts = n.partition(scorer.Catalog, q.Genes)
	}
	// Outliers need a rest that they could fail to fit.
	isLoose := 2*len(parts.strays) > len(q.Genes)
	if isLoose {
		parts.strays = nil
	}
	if trust.Seeds, trust.Folds, err = h.hideInTurn(ctx, parts.strays); err != nil {
		return api.Trust{}, err
	}
	summarise(&trust)
	if mostAreMissed(trust) {
		isLoose, parts.strays = true, nil
	}
	parts.describe(&trust, scorer.Catalog, q.HasPhenotypes())
	trust.Verdict, trust.Grouping, trust.Notes = verdict(trust, isLoose), grouping(trust, isLoose), trustNotes(trust)
	return trust, nil
}

// testSet gives the p of the set as a whole.
func (n *Null) testSet(ctx context.Context, h *hiding) (api.Trust, error) {
	trust := api.Trust{Among: len(h.others) + 1}
	var ps []float64
	if len(h.question.Genes) > 1 {
		c, err := n.Test(ctx, h.question.Genes)
		if err != nil {
			return trust, err
		}
		trust.Cohesion = &api.Cohesion{Observed: c.Observed, Expected: c.Expected, Draws: c.Draws, AsClose: c.AsClose, P: c.P()}
		ps = append(ps, c.P())
	}
	if h.canHideAll() {
		p, err := h.testPhenotypes(ctx)
		if err != nil {
			return trust, err
		}
		trust.PhenotypeP, ps = &p, append(ps, p)
	}
	trust.P = min(1, float64(len(ps))*slices.Min(ps))
	return trust, nil
}

func summarise(trust *api.Trust) {
	slices.SortFunc(trust.Seeds, func(a, b api.HeldOutSeed) int {
		return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Symbol, b.Symbol))
	})
	var ranks, matched []float64
	for _, seed := range trust.Seeds {
		ranks, matched = append(ranks, seed.Rank), append(matched, seed.MatchedRank)
		if inTopPercent(seed, trust.Among) {
			trust.TopPercent++
		}
	}
	slices.Sort(matched)
	trust.MedianRank, trust.MatchedRank = quantile(ranks, 0.5), quantile(matched, 0.5)
}

func inTopPercent(seed api.HeldOutSeed, among int) bool {
	return seed.Rank <= max(float64(among)/100, 1)
}

// isMissed says that the rest of the query finds a gene no sooner than its matches.
func isMissed(seed api.HeldOutSeed, among int) bool {
	return seed.P > missedP && !inTopPercent(seed, among)
}

func mostAreMissed(trust api.Trust) bool {
	missed := 0
	for _, seed := range trust.Seeds {
		if isMissed(seed, trust.Among) {
			missed++
		}
	}
	return 2*missed > len(trust.Seeds)
}

// describe spares a stray that ranks in the best 1% with phenotypes, which know more than the network does.
func (p partition) describe(trust *api.Trust, c *catalog.Catalog, hasPhenotypes bool) {
	groupOf := map[string]int{}
	for i, genes := range p.groups {
		trust.Groups = append(trust.Groups, Symbols(c, genes))
		for _, symbol := range trust.Groups[i] {
			groupOf[symbol] = i + 1
		}
	}
	strays := Symbols(c, p.strays)
	for i, seed := range trust.Seeds {
		trust.Seeds[i].Group = groupOf[seed.Symbol]
		isSpared := hasPhenotypes && inTopPercent(seed, trust.Among)
		if _, isStray := slices.BinarySearch(strays, seed.Symbol); isStray && !isSpared {
			trust.Seeds[i].Outlier, trust.Outliers = true, append(trust.Outliers, seed.Symbol)
		}
	}
}

// Symbols names genes, in alphabetical order.
func Symbols(c *catalog.Catalog, genes []int32) []string {
	symbols := make([]string, len(genes))
	for i, gene := range genes {
		symbols[i] = c.Genes[gene].Symbol
	}
	slices.Sort(symbols)
	return symbols
}

// quantile interpolates between sorted values.
func quantile(sorted []float64, share float64) float64 {
	at := share * float64(len(sorted)-1)
	below, above := sorted[int(at)], sorted[min(int(at)+1, len(sorted)-1)]
	return below + (at-float64(int(at)))*(above-below)
}

func verdict(trust api.Trust, isLoose bool) string {
	single := len(trust.Seeds) == 1
	switch {
	case trust.P >= significance && single:
		return "No better than chance: with its known gene hidden, the query finds it no sooner than other genes that " +
			"are as well studied. One gene is a weak test."
	case trust.P >= significance:
		return "No better than chance: random genes that are as well studied point to each other as much as these do, so " +
			"treat the ranking with doubt."
	case single:
		return "Better than chance: with its known gene hidden, the query finds it again. One gene is a weak test."
	case isLoose:
		return "Barely better than chance: some of these genes point to each other, but most are no closer to the rest " +
			"than unrelated genes are, so treat the ranking with doubt."
	case 2*trust.TopPercent >= len(trust.Seeds):
		return "Far better than chance: the query finds its own known genes, so genes like them should rank high too."
	}
	return "Better than chance, but most known genes come back outside the best 1%: use the ranking to order a short " +
		"list, not to search the genome."
}

func grouping(trust api.Trust, isLoose bool) string {
	switch {
	case isLoose && len(trust.Groups) > 0:
		return fmt.Sprintf("Of these genes, %d form %s.", len(slices.Concat(trust.Groups...)), wording.Count(len(trust.Groups), "group"))
	case len(trust.Groups) > 1:
		return fmt.Sprintf("These genes form %d separate groups, and the ranking mixes genes like each.", len(trust.Groups))
	}
	return ""
}

func trustNotes(trust api.Trust) (notes []string) {
	if len(trust.Outliers) > 1 {
		notes = append(notes, "The genes that do not fit were hidden together, so that none could find another.")
	}
	if len(trust.Seeds)-len(trust.Outliers) > mostSingly {
		notes = append(notes, fmt.Sprintf("The %d known genes were hidden in %d turns, not one by one.", len(trust.Seeds), trust.Folds))
	}
	if len(trust.Seeds) > mostGrouped {
		notes = append(notes, "Groups and outliers are sought only in sets of up to "+wording.Count(mostGrouped, "gene")+".")
	}
	return append(notes, "Each gene was hidden with all of its disease links. Annotations and papers written after it was found "+
		"still help it, so a gene that nobody has found yet will usually rank lower.")
}

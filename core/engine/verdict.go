package engine

import (
	"cmp"
	"fmt"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/report"
)

// exomeScale gives chances that allow for the VCF holding no cause.
func (e *Engine) exomeScale(a *answer) scale {
	g := a.genotypes
	chances := g.evidence.Chances(g.prior, a.question.Genes, &g.expectation, a.solvedRate)
	const meaning = "The chance is that this gene is the cause. The chances sum to less than 100%, since the VCF may hold none. "
	fill := func(row *api.Row, gene int32) {
		if chance, isKept := chances[gene]; isKept {
			setChance(row, chance)
		}
	}
	return scale{name: api.ByChance, meaning: meaning + a.method.Meaning, fill: fill, verdict: e.exomeVerdict(a, chances)}
}

// isCandidate says that a known gene of the query has a variant, and is within the query's list and regions.
func (a *answer) isCandidate(seed int32) bool {
	return (a.listed != nil || a.genotypes != nil) && (a.listed == nil || a.listed[seed]) && a.genotypes.Keeps(seed)
}

const (
	// A gene stands out from standsOutFrom, and a few genes together do from fewFrom.
	standsOutFrom, fewFrom = 0.5, 0.75
	few                    = 3
	// outsideFrom is the least chance worth a mention for the genes that a query leaves out.
	outsideFrom = 0.5
)

func (e *Engine) exomeVerdict(a *answer, chances map[int32]float64) *api.Verdict {
	shown := slices.DeleteFunc(slices.Clone(a.question.Genes), func(seed int32) bool { return !a.isCandidate(seed) })
	among := "the ranked genes"
	if len(shown) > 0 {
		among = "the known and ranked genes"
	}
	shown = append(shown, a.standings.All()...)
	slices.SortStableFunc(shown, func(x, y int32) int { return cmp.Compare(chances[y], chances[x]) })
	sum := func(genes []int32) (total float64) {
		for _, gene := range genes {
			total += chances[gene]
		}
		return total
	}
	verdict := &api.Verdict{
		Chance: widen(float32(sum(shown))), SolvedRate: a.solvedRate, Headline: "Nothing convincing",
		Assumption: fmt.Sprintf("This assumes that the VCF holds the cause in %.3g%% of such cases.", 100*a.solvedRate),
	}
	verdict.Text = fmt.Sprintf("The chance that the cause is among %s is %s.", among, report.ChanceText(verdict.Chance))
	if len(shown) > 0 {
		best, leaders := shown[:1], shown[:min(few, len(shown))]
		verdict.Text += fmt.Sprintf(" The likeliest, %s, has %s.", e.symbols(best), report.ChanceText(sum(best)))
		if sum(best) >= standsOutFrom {
			verdict.Convincing, verdict.Headline = true, e.symbols(best)+" stands out"
		} else if sum(leaders) >= fewFrom {
			verdict.Convincing, verdict.Headline = true, "A few genes stand out"
		}
	}
	outside := -sum(shown)
	for gene := range int32(len(a.scores.Genes)) {
		outside += chances[gene]
	}
	if outside >= outsideFrom {
		verdict.Text += " The genes that the query leaves out have " + report.ChanceText(outside) + "."
	}
	return verdict
}

package cohort

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/report"
)

// leadingGenes is how many have their edges listed.
const leadingGenes = 30

// A standing is the cohort under one view's marks and choice of genes, before it is cut to a page.
type standing struct {
	*Cohort
	view *api.CohortView
	// open has each family's candidates that are neither dismissed nor left out, and chances its chance of a cause.
	open    map[*family][]carrier
	chances map[*family]float64
	// carriers has each gene's qualifying genotypes, one for a pedigree, the likeliest first.
	carriers map[int32][]carrier
	logOdds  map[int32]float64
}

func (c *Cohort) stand(view *api.CohortView) *standing {
	s := &standing{
		Cohort: c, view: view, open: map[*family][]carrier{}, chances: map[*family]float64{},
		carriers: map[int32][]carrier{}, logOdds: map[int32]float64{},
	}
	for _, f := range c.families {
		s.addFamily(f)
	}
	for gene, carriers := range s.carriers {
		s.carriers[gene] = oncePerPedigree(carriers)
		pedigrees := float64(max(c.pedigrees, 1))
		s.logOdds[gene] = logOddsOfRecurrence(s.carriers[gene], c.priors[gene]/pedigrees, c.solvedRate*pedigrees)
	}
	return s
}

// addFamily shares the chance of a dismissed gene out among the others, and there being none.
func (s *standing) addFamily(f *family) {
	marks, total, left := f.marks(s.view), f.chance, 1.0
	if s.view.Novel {
		total = f.novelChance
	}
	var open []carrier
	for i := range f.candidates {
		own := &f.candidates[i]
		isShown := !s.view.Novel || s.isNovel(own.gene)
		if s.decision(marks, own) == api.Dismissed {
			if left -= own.chance; isShown {
				total -= own.chance
			}
		} else if isShown {
			open = append(open, carrier{family: f, candidate: own})
		}
	}
	for i := range open {
		if open[i].chance = open[i].candidate.chance / left; open[i].qualifies {
			s.carriers[open[i].gene] = append(s.carriers[open[i].gene], open[i])
		}
	}
	s.open[f], s.chances[f] = open, max(0, total/left)
}

// decision is that of a variant of the genotype, or else of the gene.
func (c *Cohort) decision(marks []api.Mark, own *candidate) (decision api.Decision) {
	for _, mark := range marks {
		if mark.Gene != c.symbol(own.gene) || mark.Decision == "" {
			continue
		}
		if slices.ContainsFunc(own.variants, func(v api.CandidateVariant) bool { return v.Key == mark.Variant }) {
			return mark.Decision
		}
		if mark.Variant == "" {
			decision = mark.Decision
		}
	}
	return decision
}

func (c *Cohort) symbol(gene int32) string { return c.scorer.Catalog.Genes[gene].Symbol }

func oncePerPedigree(carriers []carrier) (once []carrier) {
	places := map[*family]int{}
	for _, i := range falling(len(carriers), func(i int) float64 { return carriers[i].chance }) {
		if at, isKnown := places[carriers[i].first]; isKnown {
			once[at].relatives = append(once[at].relatives, carriers[i].id)
		} else {
			places[carriers[i].first], once = len(once), append(once, carriers[i])
		}
	}
	return once
}

// falling orders the numbers below count by a key, the largest first. Equal ones keep their order.
func falling(count int, key func(int) float64) []int32 {
	order, keys := make([]int32, count), make([]float64, count)
	for i := range order {
		order[i], keys[i] = int32(i), key(i)
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(keys[b], keys[a]) })
	return order
}

func (s *standing) chanceOf(gene int32) float64 { return 1 / (1 + math.Exp(-s.logOdds[gene])) }

// rounded drops the digits that differ between processors.
func rounded(chance float64) float64 { return wording.Round(chance, 6) }

// View answers with the families and the genes.
func (c *Cohort) View(ctx context.Context, view api.CohortView) (api.Cohort, error) {
	return c.stand(&view).show(ctx)
}

func (s *standing) show(ctx context.Context) (result api.Cohort, err error) {
	if s.view.Top < 0 || s.view.Offset < 0 || s.view.Limit < 0 {
		return result, api.Errorf(api.BadInput, "a number of rows cannot be negative")
	}
	result = api.Cohort{Summary: s.summary(), IsSince: s.earlier != nil, Problems: s.problems, Notes: slices.Clip(s.notes)}
	tests := s.testDeNovos(s.view.Silent)
	switch {
	case tests != nil:
		result.Notes = append(result.Notes, tests.notes...)
	case s.view.Silent:
		return result, api.Errorf(api.BadInput,
			"the test of silent mutations needs a table of de novo mutations, and data with mutation rates")
	case slices.ContainsFunc(s.families, func(f *family) bool { return f.isTrio }):
		result.Notes = append(result.Notes, "These data have no mutation rates, so there is no p or q.")
	}
	s.listFamilies(&result)
	if s.view.Silent {
		s.listSilent(&result, tests)
		return result, nil
	}
	genes := s.listGenes(&result, tests)
	result.Edges, err = s.engine.EdgesAmong(ctx, s.scorer.Settings, genes[:min(len(genes), leadingGenes)])
	return result, err
}

func (s *standing) summary() string {
	pedigrees, trios := map[*family]bool{}, 0
	for _, f := range s.families {
		if pedigrees[f.first] = true; f.isTrio {
			trios++
		}
	}
	text := wording.Count(len(s.families), "patient")
	if len(pedigrees) < len(s.families) {
		text += " of " + wording.Count(len(pedigrees), "pedigree")
	}
	return text + ", " + wording.Thousands(trios) + " with both parents sequenced."
}

func (s *standing) listFamilies(result *api.Cohort) {
	search, rank := strings.ToLower(strings.TrimSpace(s.view.Search)), 0
	for _, i := range falling(len(s.families), func(i int) float64 { return rounded(s.chances[s.families[i]]) }) {
		f := s.families[i]
		row, lead := api.CohortFamily{ID: f.id, Chance: rounded(s.chances[f])}, 0
		if s.earlier != nil {
			if lead, row.Why = s.whyFamily(f); row.Why == "" {
				continue
			}
		}
		rank++
		text := f.id
		if lead < len(s.open[f]) {
			text += "\n" + s.symbol(s.open[f][lead].gene)
		}
		if !strings.Contains(strings.ToLower(text), search) {
			continue
		}
		isFull := s.view.Limit > 0 && len(result.Families) == s.view.Limit
		if result.AllFamilies++; result.AllFamilies <= s.view.Offset || isFull {
			continue
		}
		if row.Rank = rank; f.hasVariants() {
			row.ChanceText = report.ChanceText(row.Chance)
		}
		if lead < len(s.open[f]) {
			row.Lead = new(s.describe(s.open[f][lead]))
		}
		row.Shortlisted, row.Dismissed = marked(f.marks(s.view), api.Shortlisted), marked(f.marks(s.view), api.Dismissed)
		result.Families = append(result.Families, row)
	}
}

func marked(marks []api.Mark, decision api.Decision) (genes []string) {
	for _, mark := range marks {
		if mark.Decision == decision && !slices.Contains(genes, mark.Gene) {
			genes = append(genes, mark.Gene)
		}
	}
	return genes
}

func (s *standing) describe(c carrier) api.Candidate {
	return api.Candidate{
		Family: c.id, Symbol: s.symbol(c.gene), Chance: rounded(c.chance), ChanceText: report.ChanceText(c.chance),
		Mode: c.mode, Label: c.label, Variants: c.variants, Decision: s.decision(c.marks(s.view), c.candidate),
		Relatives: c.relatives,
	}
}

func (s *standing) listGenes(result *api.Cohort, tests *deNovoTests) (shown []int32) {
	genes, inCohort := slices.Sorted(maps.Keys(s.carriers)), s.countSigns(s.families)
	for _, i := range falling(len(genes), func(i int) float64 { return s.logOdds[genes[i]] }) {
		gene, why := genes[i], ""
		if s.earlier != nil {
			if why = s.whyGene(gene); why == "" {
				continue
			}
		}
		if result.AllGenes++; s.view.Top > 0 && len(shown) == s.view.Top {
			continue
		}
		row := api.CohortGene{
			Gene: s.engine.DescribeGene(gene), Rank: result.AllGenes, Families: len(s.carriers[gene]),
			Chance: rounded(s.chanceOf(gene)), ChanceText: report.ChanceText(s.chanceOf(gene)),
			DeNovo: tests.of(gene), Signs: s.sharedSigns(s.carriers[gene], inCohort), Why: why,
		}
		for _, c := range s.carriers[gene] {
			row.Candidates = append(row.Candidates, s.describe(c))
		}
		result.Genes, shown = append(result.Genes, row), append(shown, gene)
	}
	return shown
}

func (s *standing) listSilent(result *api.Cohort, tests *deNovoTests) {
	genes := slices.DeleteFunc(slices.Sorted(maps.Keys(tests.q)), func(gene int32) bool {
		return s.view.Novel && !s.isNovel(gene)
	})
	for _, i := range falling(len(genes), func(i int) float64 { return -tests.of(genes[i]).P }) {
		if result.AllGenes++; s.view.Top == 0 || result.AllGenes <= s.view.Top {
			test := tests.of(genes[i])
			result.Genes = append(result.Genes, api.CohortGene{
				Gene: s.engine.DescribeGene(genes[i]), Rank: result.AllGenes, Families: test.Observed, DeNovo: test,
			})
		}
	}
	observed, expected := tests.totals()
	result.Notes = append(result.Notes,
		fmt.Sprintf("There are %s silent mutations, where %.0f are expected.", wording.Thousands(observed), expected))
}

package cohort

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/engine"
	"phenoweave/core/format/wording"
	"phenoweave/core/genotype"
	"phenoweave/core/parallel"
	"phenoweave/core/variant"
)

// weights are what is kept of a family's ranking.
type weights struct {
	// signs are the patient's terms.
	signs []int32
	// candidates are the genes worth keeping, the likeliest first.
	candidates []candidate
	// chance sums all ranked genes, kept or not, and novelChance those with no disease.
	chance, novelChance float64
	// isTrio says that new mutations could be seen, and isRaw that silent ones cannot be told from the others.
	isTrio, isRaw bool
	// deNovos are the genes with a new mutation that changes the protein.
	deNovos []int32
	// widespread counts the genotypes that were set aside, and unread says what of its signs was not understood.
	widespread int
	unread     []string
}

// A candidate is a gene's best genotype in a family.
type candidate struct {
	gene   int32
	chance float64
	// before and after are each mode's share of the gene's chance, without the genotypes and with them.
	before, after [modes]float64
	// qualifies says that it fits a mode of inheritance in full, and is unusual.
	qualifies   bool
	mode, label string
	variants    []api.CandidateVariant
}

const (
	// A genotype qualifies from a ratio of leastRatio. A family also keeps its few best genes, and any of leastChance.
	leastRatio, leastChance, leastKept = 5, 0.001, 3
	// priorsAtOnce bounds memory, and fills the walks that go abreast.
	priorsAtOnce = 64
)

// weighAll walks once for all families with the same signs.
func (c *Cohort) weighAll(ctx context.Context, all *census) error {
	var queries []api.Query
	var alike [][]*family
	numbers := map[string]int{}
	for _, f := range c.families {
		query := f.Query
		query.Exome, query.Unread, query.SolvedRate = nil, nil, nil
		key, err := json.Marshal(query)
		if err != nil {
			return err
		}
		if _, isKnown := numbers[string(key)]; !isKnown {
			numbers[string(key)], queries, alike = len(queries), append(queries, query), append(alike, nil)
		}
		alike[numbers[string(key)]] = append(alike[numbers[string(key)]], f)
	}
	reference := genotype.NewReference(c.names, genotype.Fitted())
	c.priors = make([]float64, len(c.scorer.Catalog.Genes))
	for from, done := 0, 0; from < len(queries); from += priorsAtOnce {
		priors, problems := c.engine.Priors(ctx, queries[from:min(from+priorsAtOnce, len(queries))])
		var jobs []func()
		for i, prior := range priors {
			for _, f := range alike[from+i] {
				jobs = append(jobs, func() {
					if f.err = problems[i]; f.err == nil {
						f.err = c.weigh(ctx, f, prior, all)
					}
				})
			}
		}
		whole := api.WithProgress(ctx, func(p api.Progress) {
			_ = api.Report(ctx, p.Stage, done+p.Done, len(c.families)) // For sees a cancel itself.
		})
		run := func(i int) { jobs[i]() }
		if err := parallel.For(whole, "Ranking the families", len(jobs), func() func(int) { return run }); err != nil {
			return err
		}
		for i, prior := range priors {
			c.addPrior(reference, prior, alike[from+i])
		}
		done += len(jobs)
	}
	c.noteWeights()
	return nil
}

func (c *Cohort) addPrior(reference *genotype.Reference, prior *engine.Prior, families []*family) {
	count := 0
	for _, f := range families {
		if f.err == nil && f.first == f && f.hasVariants() {
			count++
		}
	}
	if c.pedigrees += count; count > 0 {
		reference.AddPriors(c.priors, count, prior.Genes, prior.Question.Genes, &prior.Expectation)
	}
}

func (c *Cohort) weigh(ctx context.Context, f *family, prior *engine.Prior, all *census) error {
	f.signs = prior.Question.Terms
	for _, unread := range f.Query.Unread {
		f.unread = append(f.unread, unread.Note)
	}
	if !f.hasVariants() {
		return nil
	}
	v, exome, err := c.variantsOf(ctx, f)
	if err != nil {
		return err
	}
	evidence, err := c.engine.WeighVariants(ctx, all.withCarriers(cmp.Or(f.first.census, &census{}), v), exome)
	if err != nil {
		return err
	}
	solvedRate, err := genotype.SolvedRate(cmp.Or(f.Query.SolvedRate, &c.solvedRate))
	if err != nil {
		return err
	}
	roles := map[string]bool{}
	for _, member := range evidence.Members() {
		roles[member.Role] = true
	}
	f.isTrio, f.isRaw = roles[api.FatherRole] && roles[api.MotherRole], v.Annotation == ""
	for _, m := range f.mutations {
		if changesProtein(m.class()) && !slices.Contains(f.deNovos, m.gene) {
			f.deNovos = append(f.deNovos, m.gene)
		}
	}
	chances := evidence.Chances(prior.Genes, prior.Question.Genes, &prior.Expectation, solvedRate)
	genes := slices.DeleteFunc(evidence.Genes(), func(gene int32) bool { return !prior.IsRanked[gene] })
	slices.SortStableFunc(genes, func(a, b int32) int { return cmp.Compare(chances[b], chances[a]) })
	for _, gene := range genes {
		c.consider(f, evidence, &prior.Expectation, candidate{gene: gene, chance: chances[gene]})
	}
	return nil
}

func (c *Cohort) variantsOf(ctx context.Context, f *family) (*api.VCF, *api.Exome, error) {
	if f.isTrioInTable {
		v, exome := c.variantsOfTable(f)
		return v, exome, nil
	} else if f.filtered != nil {
		return f.filtered, f.Query.Exome, nil
	}
	v, err := c.engine.Variants(ctx, f.Query.Exome)
	return v, f.Query.Exome, err
}

func changesProtein(class variant.Class) bool {
	return slices.Contains([]variant.Class{variant.Coding, variant.Missense, variant.PossibleFrameshift,
		variant.LossOfFunction}, class)
}

// consider adds a gene to the family's chance, and keeps it if it may be shown.
func (c *Cohort) consider(f *family, evidence *genotype.Evidence, x *genotype.Expectation, next candidate) {
	isUnusual := f.isTrioInTable || evidence.Ratio(next.gene, x) >= leastRatio
	isLikely := next.chance >= leastChance || len(f.candidates) < leastKept
	if isUnusual || isLikely {
		best, _ := evidence.Describe(next.gene, genotype.NoDisease, x)
		if slices.ContainsFunc(best.Variants, func(v api.Variant) bool { return isWidespread(&v) }) {
			f.widespread++
			return
		}
		if !f.isTrioInTable && slices.ContainsFunc(slices.Concat(best.Variants, best.Others), isCountedDeNovo) {
			f.deNovos = append(f.deNovos, next.gene)
		}
		fits := len(best.Variants) > 0 && len(best.Variants[0].Modes) > 0 && best.Mode != genotype.SingleAllele
		if next.qualifies = f.isTrioInTable || isUnusual && fits; len(best.Variants) > 0 && (next.qualifies || isLikely) {
			next.mode, next.label, next.variants = best.Mode, best.Label, inBrief(best.Variants)
			next.before, next.after = sharesOfModes(evidence.Mechanisms(next.gene, x))
			f.candidates = append(f.candidates, next)
		}
	}
	if f.chance += next.chance; c.isNovel(next.gene) {
		f.novelChance += next.chance
	}
}

func isCountedDeNovo(v api.Variant) bool {
	return slices.Contains(v.Modes, genotype.DeNovo) && v.End == 0 && changesProtein(variant.ClassOf(&v)) && !isWidespread(&v)
}

func (c *Cohort) isNovel(gene int32) bool { return len(c.scorer.DiseasesByGene[gene]) == 0 }

func inBrief(variants []api.Variant) (brief []api.CandidateVariant) {
	for _, v := range variants {
		brief = append(brief,
			api.CandidateVariant{Key: v.Key, Text: v.Words.Name + ", " + v.Words.Consequence, ClinVar: v.ClinVar})
	}
	return brief
}

func (c *Cohort) noteWeights() {
	const mostUnread = 20
	var unread, signless, bare []string
	widespread := 0
	for _, f := range c.families {
		if f.err != nil {
			continue
		}
		for _, note := range f.unread {
			unread = append(unread, f.id+": "+note)
		}
		if len(f.signs)+len(f.Query.Diseases)+len(f.Query.Genes) == 0 {
			signless = append(signless, f.id)
		}
		if widespread += f.widespread; !f.hasVariants() {
			bare = append(bare, f.id)
		}
	}
	c.notes = append(c.notes, unread[:min(len(unread), mostUnread)]...)
	c.notes = wording.NoteCount(c.notes, max(0, len(unread)-mostUnread), "more text",
		"Did not understand %s. A family's own case names them.")
	c.notes = notePatients(c.notes, signless, "no signs, so only genotypes and what is known of each gene count")
	c.notes = notePatients(c.notes, bare, "no variants, and so no chance")
	c.notes = wording.NoteCount(c.notes, widespread, "genotype",
		"Set aside %s with an allele that is too widespread in this cohort to be a cause.")
}

func notePatients(notes, ids []string, lack string) []string {
	if len(ids) == 0 {
		return notes
	}
	return append(notes, "For "+wording.Count(len(ids), "patient")+" there are "+lack+": "+wording.Examples(ids)+".")
}

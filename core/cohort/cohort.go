// Package cohort ranks many families together: which to open, which genes recur among them, and what has changed
// since an earlier result. Each family is an ordinary case. docs/cohorts.md has the method.
package cohort

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"phenoweave/core/api"
	"phenoweave/core/batch"
	"phenoweave/core/cases"
	"phenoweave/core/engine"
	"phenoweave/core/format/wording"
	"phenoweave/core/genotype"
	"phenoweave/core/names"
	"phenoweave/core/parallel"
	"phenoweave/core/scoring"
)

// Cohort is some families, read and perhaps weighed. Once weighed it does not change, and is safe for concurrent use.
type Cohort struct {
	engine *engine.Engine
	names  *names.Index
	scorer *scoring.Scorer
	// families are in the order of their ids, so that no result depends on that of the files.
	families   []*family
	solvedRate float64
	// isListed says that the probands with no mutation are known too.
	isListed bool
	earlier  *record

	// priors sums, by gene, those of the pedigrees with variants. There are so many.
	priors    []float64
	pedigrees int

	problems []api.CohortProblem
	notes    []string
}

// A family is one patient's case. Two affected siblings may be two of them.
type family struct {
	api.Case
	id string
	// line is that of its row in the table of patients, and stem the name of its files.
	line int
	stem string
	err  error

	// isTrioInTable says that its variants are the mutations of a table, even if it has none there.
	isTrioInTable bool
	mutations     []mutation
	sex           string
	// isCounted says that it counts among the exomes.
	isCounted bool

	// familyIDs become ties, unless the whole cohort has the same.
	familyIDs []string
	// ties name what makes it another family's relative. first is the first family of its pedigree, perhaps itself.
	ties  []string
	first *family
	// sketches are by sample, and last until the relatives are found.
	sketches map[string]sketch
	census   *census
	// filtered is kept from counting until weighing, if there is room.
	filtered *api.VCF
	weights
}

func (f *family) hasVariants() bool { return f.isTrioInTable || f.Query.Exome != nil }

// Read makes the families' cases. A family that cannot be read is reported, and spoils no other.
func Read(ctx context.Context, e *engine.Engine, input Input) (*Cohort, error) {
	c, query := &Cohort{engine: e}, input.Shared.Case.Query
	g := &gatherer{
		Input: input, ctx: ctx, engine: e,
		owners: map[*File][]*draft{}, byStem: map[string][]*File{}, readings: map[source]func() (api.Reading, error){},
	}
	if g.OnTopOf == nil {
		g.OnTopOf = func(saved api.Case) api.Case { return saved }
	}
	var err error
	if c.scorer, _, err = e.Scorer(ctx, query.Settings); err != nil {
		return nil, err
	}
	if settings := c.scorer.Settings; settings.Method != api.RWRB || settings.Preset != "" {
		return nil, api.Errorf(api.BadInput,
			"a cohort joins chances, which only the default method gives: choose no other method or preset")
	}
	if c.solvedRate, err = genotype.SolvedRate(query.SolvedRate); err != nil {
		return nil, err
	}
	if g.intake, err = e.Intake(ctx); err != nil {
		return nil, err
	}
	if err := g.gather(); err != nil {
		return nil, err
	}
	for _, d := range g.drafts {
		c.families = append(c.families, d.family)
	}
	slices.SortStableFunc(c.families, func(a, b *family) int { return strings.Compare(a.id, b.id) })
	c.names, c.isListed, c.earlier, c.notes = g.intake.Names, g.isListed, g.earlier, g.notes
	return c, c.dropFailed()
}

// dropFailed turns failures into problems, and fails itself when no family is left.
func (c *Cohort) dropFailed() error {
	c.families = slices.DeleteFunc(c.families, func(f *family) bool {
		if f.err != nil {
			c.problems = append(c.problems, api.CohortProblem{ID: f.id, Text: batch.Failure(f.id, f.line, f.err)})
		}
		return f.err != nil
	})
	switch {
	case len(c.families) > 0:
		return nil
	case len(c.problems) > 0:
		return api.Errorf(api.BadInput, "no family could be ranked. %s", c.problems[0].Text)
	}
	return api.Errorf(api.BadInput, "found no family: give a joint VCF with its pedigree, each family's VCF, "+
		"phenopacket or saved case, or a table of de novo mutations%s", strings.Join(append([]string{"."}, c.notes...), " "))
}

// Weigh ranks each family's genes. It comes once, before any View.
func (c *Cohort) Weigh(ctx context.Context) error {
	var held atomic.Int64
	err := parallel.For(ctx, "Counting carriers", len(c.families), func() func(int) {
		return func(i int) { c.families[i].err = c.count(ctx, c.families[i], &held) }
	})
	if err != nil {
		return err
	}
	if err := c.dropFailed(); err != nil {
		return err
	}
	c.findRelatives()
	all := &census{alleles: map[allele]carriers{}}
	for _, f := range c.families {
		if f.first == f && f.census != nil {
			all.add(f.census)
		}
	}
	if err := c.weighAll(ctx, all); err != nil {
		return err
	}
	for _, f := range c.families {
		f.census, f.filtered = nil, nil
	}
	return c.dropFailed()
}

// mostHeld is the genes with variants, in all families, that are kept between the two passes: about 130 MB. Filtering the
// other families again takes a tenth longer.
const mostHeld = 100_000

func (c *Cohort) count(ctx context.Context, f *family, held *atomic.Int64) error {
	v, exome, err := c.variantsOf(ctx, f)
	if v == nil {
		return err
	}
	f.census = newCensus(v, exome.Family)
	f.takeSketches(v, exome)
	if !f.isTrioInTable && held.Add(int64(len(v.Variants)+len(v.Background))) <= mostHeld {
		f.filtered = v
	}
	return err
}

func (c *Cohort) find(id string) (*family, error) {
	at := slices.IndexFunc(c.families, func(f *family) bool { return f.id == id })
	if at < 0 {
		return nil, api.Errorf(api.BadInput, "the cohort has no family %s", wording.Quote(id))
	}
	return c.families[at], nil
}

// Case gives a family as an ordinary case, with its callsets and the view's marks.
func (c *Cohort) Case(ctx context.Context, request api.CohortFamilyRequest) (api.Case, error) {
	f, err := c.find(request.ID)
	if err != nil {
		return api.Case{}, err
	}
	opened := f.Case
	if len(f.mutations) > 0 {
		if opened, err = c.caseOfTable(ctx, f); err != nil {
			return opened, err
		}
	}
	if marks, isMarked := request.View.Marks[f.id]; isMarked {
		opened.Marks = marks
	}
	// A table's cell is no less private than a file.
	opened.Withheld = []api.Field{api.DiseasesField, api.GenesField, api.WithoutField, api.RegionsField, api.UnreadField}
	return opened, nil
}

func (f *family) marks(view *api.CohortView) []api.Mark {
	if marks, isMarked := view.Marks[f.id]; isMarked {
		return marks
	}
	return cases.MarksOf(f.Case)
}

package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/differential"
	"phenoweave/core/format/wording"
	"phenoweave/core/names"
	"phenoweave/core/scoring"
)

// resolved is a query in catalog numbers, with an account of how it was read.
type resolved struct {
	question scoring.Question
	// given are the genes that the user named, and off the seeds that are switched off.
	given, off []int32
	// listed says which genes pass the candidate list and the regions; nil when there is neither.
	listed []bool
	inputs []api.InputReport
	notes  []string
	// problem is the first reason that the query cannot be answered.
	problem *api.Error
	// unusable is a list of ids of which none is current. It is a problem if there is nothing else to start from.
	unusable error
	unread   []api.Unread
}

func (r *resolved) fail(err error) {
	if r.problem == nil {
		r.problem = api.AsError(err)
	}
}

func (r *resolved) note(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

// refuse returns an error that also says what was understood.
func (r *resolved) refuse(err error) error {
	r.fail(err)
	r.problem.Inputs = r.inputs
	return r.problem
}

// list is one of a query's lists of names.
type list struct {
	field api.Field
	noun  string
	limit int
	// optional lists may have no usable entry.
	optional bool
	lookUp   func(text string) (int32, api.Resolution)
}

// Resolve reads a query's diseases, terms and genes.
func (e *Engine) Resolve(ctx context.Context, query api.Query) (scoring.Question, error) {
	r, err := e.resolve(ctx, query)
	if err != nil {
		return scoring.Question{}, err
	}
	return r.question, nil
}

func (e *Engine) resolve(ctx context.Context, query api.Query) (*resolved, error) {
	x, err := e.namesFor(ctx, query)
	if err != nil {
		return nil, err
	}
	r := &resolved{unread: query.Unread}
	q := e.knowledge.Ask(r.read(list{api.DiseasesField, "diseases", api.MaxDiseases, areIDs(query.Diseases), x.Disease}, query.Diseases)...)
	q.Terms = r.read(list{api.TermsField, "phenotype terms", api.MaxTerms, areIDs(query.Terms), x.Term}, query.Terms)
	q.Excluded = r.read(list{api.ExcludedField, "excluded terms", api.MaxTerms, true, x.Term}, query.Excluded)
	r.given = r.read(list{api.GenesField, "known genes", api.MaxListedGenes, false, x.Gene}, query.Genes)
	q.Genes = sortedSet(append(q.Genes, r.given...))
	q.Novel = query.Novel
	if len(q.Diseases)+len(q.Terms)+len(q.Genes) == 0 && r.unusable != nil {
		r.fail(r.unusable)
	}
	r.question = q
	r.switchOff(e, r.read(list{api.WithoutField, "switched-off genes", api.MaxListedGenes, true, x.Gene}, query.Without))
	r.noteUndescribed(x)
	r.checkPhenotypes(x)
	r.checkExcluded(e, x)
	r.checkLinks(e, query.Links)
	r.readSex(e, query.Sex)
	r.readCandidates(x, query)
	r.readRegions(e, x, query)
	r.report(api.InputReport{Field: "unread"}, "")
	if upload := e.upload.Load(); query.Upload != "" && slices.Contains(query.Neighbours, api.UploadLayer) && upload != nil && upload.Info.Digest != query.Upload {
		r.fail(api.Errorf(api.NeedsUpload, "these neighbours are those of another network file than the one that is loaded: add that file again"))
	}
	if r.problem != nil {
		return nil, r.refuse(r.problem)
	}
	return r, nil
}

// areIDs reports a list such as a link has. A later release may have retired its ids, and that
// must not fail the rest of the query.
func areIDs(texts []string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return !names.IsPrefixedID(text) })
}

// namesFor spares a query of current disease ids the rest of the catalog. Either index reads such a query alike.
func (e *Engine) namesFor(ctx context.Context, query api.Query) (*names.Index, error) {
	others := len(query.Terms) + len(query.Excluded) + len(query.Genes) + len(query.Without) + len(query.Candidates) + len(query.Regions)
	if others += len(query.RegionGenes); others == 0 && !slices.ContainsFunc(query.Diseases, func(text string) bool { return !e.names.IsDiseaseID(text) }) {
		return e.names, nil
	}
	return e.Names(ctx)
}

func sortedSet(numbers []int32) []int32 {
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// read resolves a list. Two names for the same thing both count as used, and give one number.
func (r *resolved) read(l list, texts []string) []int32 {
	if len(texts) > l.limit {
		r.fail(api.Errorf(api.TooLarge, "%d %s are too many; the limit is %d", len(texts), l.noun, l.limit))
		return nil
	}
	var numbers []int32
	report := api.InputReport{Field: string(l.field)}
	for _, text := range texts {
		if strings.TrimSpace(text) == "" {
			continue
		}
		number, resolution := l.lookUp(text)
		if report.Given++; resolution.Status == api.Found {
			numbers = append(numbers, number)
			report.Used++
		}
		report.Items = append(report.Items, resolution)
	}
	switch err := unusable(report, l.noun); {
	case err != nil && !l.optional:
		r.fail(err)
	case err != nil && r.unusable == nil && l.field != api.ExcludedField:
		r.unusable = err
	}
	r.report(report, l.field)
	return sortedSet(numbers)
}

// unusable says why none of a list could be used, or is nil.
func unusable(report api.InputReport, noun string) error {
	if report.Given == 0 || report.Used > 0 {
		return nil
	}
	var reasons []string
	for _, item := range report.Items[:min(len(report.Items), 3)] {
		reasons = append(reasons, item.Note)
	}
	return api.Errorf(api.BadInput, "none of the %s could be used. %s", noun, strings.Join(reasons, " "))
}

// report keeps the account of a list, with what was given for its field and not understood.
func (r *resolved) report(report api.InputReport, field api.Field) {
	for _, unread := range r.unread {
		if unread.Field != field {
			continue
		}
		item := api.Resolution{Input: unread.Text, Status: api.Unknown, Note: unread.Note}
		for _, offer := range unread.Offers {
			if offer.Field == field {
				item.Choices = append(item.Choices, api.Choice{ID: offer.ID, Label: offer.Label})
			}
		}
		if unread.IsAmbiguous {
			item.Status = api.Ambiguous
		}
		report.Given, report.Items = report.Given+1, append(report.Items, item)
	}
	if report.Given > 0 {
		r.inputs = append(r.inputs, report)
	}
}

func (r *resolved) readCandidates(x *names.Index, query api.Query) {
	if query.Candidates == nil {
		return
	}
	if len(query.Candidates) > api.MaxListedGenes {
		r.fail(api.Errorf(api.TooLarge, "%d candidates are too many; the limit is %d", len(query.Candidates), api.MaxListedGenes))
		return
	}
	listed, err := x.Candidates(query.Candidates, query.Assembly, query.Window)
	if err != nil {
		r.fail(err)
		return
	}
	r.listed = listed.Has
	r.report(listed.Report, api.CandidatesField)
	if err := unusable(listed.Report, "candidates"); err != nil {
		r.fail(err)
	} else if !slices.Contains(r.listed, true) {
		r.fail(api.Errorf(api.BadInput, "the candidate list is empty, so there is nothing to rank"))
	}
}

func (r *resolved) readRegions(e *Engine, x *names.Index, query api.Query) {
	var genes []int32
	r.read(list{api.RegionsField, "regions", api.MaxRegions, false, func(text string) (int32, api.Resolution) {
		region, resolution, err := x.Locate(text, query.Assembly, query.Window)
		if err != nil {
			r.fail(err)
			return 0, api.Resolution{Input: text, Status: api.Unknown, Note: err.Error()}
		}
		genes = append(genes, region.Genes...)
		return 0, resolution
	}}, query.Regions)
	for _, name := range query.RegionGenes {
		genes = append(genes, x.GenesNamed(name)...)
	}
	if len(query.Regions)+len(query.RegionGenes) == 0 {
		return
	}
	listed := r.countListed()
	if r.narrow(e, genes); listed > r.countListed() {
		r.note("The regions leave out %s of the %s.", wording.Thousands(listed-r.countListed()), wording.Count(listed, "listed gene"))
	}
}

func (r *resolved) countListed() (count int) {
	for _, isListed := range r.listed {
		if isListed {
			count++
		}
	}
	return count
}

// noteUndescribed says when a disease has no features by which others could resemble it.
func (r *resolved) noteUndescribed(x *names.Index) {
	c := x.Catalog()
	for _, d := range r.question.Diseases {
		if disease := c.Diseases[d]; len(disease.Features) == 0 && len(c.Terms) > 0 && len(r.question.Diseases) <= mostNoted {
			r.note("%s has no description in this release of HPO, so only its genes are used.", disease.ID)
		}
	}
}

// mostNoted is how many diseases a query may have and still get a note for each.
const mostNoted = 20

// checkPhenotypes drops a mode of inheritance, and terms such as Mild when there is no sign for them to describe.
func (r *resolved) checkPhenotypes(x *names.Index) {
	q := &r.question
	hasSign, dropped := slices.ContainsFunc(q.Terms, x.IsPhenotype), ""
	q.Terms = slices.DeleteFunc(q.Terms, func(term int32) bool {
		if hasSign && !x.IsInheritance(term) {
			return false
		}
		dropped = x.Catalog().Terms[term].Name
		r.note("%s is no phenotype, and is not used.", dropped)
		return true
	})
	if dropped != "" && len(q.Terms)+len(q.Diseases)+len(q.Genes) == 0 {
		r.fail(api.Errorf(api.BadInput, "%s is no phenotype: add at least one sign that the patient has", dropped))
	}
}

func (r *resolved) narrow(e *Engine, genes []int32) {
	kept := make([]bool, len(e.Catalog().Genes))
	for _, gene := range genes {
		kept[gene] = r.listed == nil || r.listed[gene]
	}
	r.listed = kept
}

func (r *resolved) switchOff(e *Engine, genes []int32) {
	q := &r.question
	for _, gene := range genes {
		if !contains(q.Genes, gene) {
			continue
		}
		r.off = append(r.off, gene)
		for _, d := range e.knowledge.DiseasesByGene[gene] {
			if contains(q.Diseases, d) {
				q.Hidden = append(q.Hidden, catalog.Link{Disease: d, Gene: gene})
			}
		}
	}
	q.Genes = slices.DeleteFunc(q.Genes, func(gene int32) bool { return contains(r.off, gene) })
}

func contains(sorted []int32, number int32) bool {
	_, found := slices.BinarySearch(sorted, number)
	return found
}

// checkExcluded drops an excluded term that an observed one contradicts.
func (r *resolved) checkExcluded(e *Engine, x *names.Index) {
	q, terms := &r.question, x.Catalog().Terms
	if len(q.Excluded) > 0 && len(q.Terms) == 0 {
		if len(q.Diseases)+len(q.Genes) == 0 {
			r.fail(api.Errorf(api.BadInput, "there are only excluded terms: add at least one phenotype that the patient has"))
		}
		r.note("Excluded terms have no effect without an observed one.")
		q.Excluded = nil
	}
	q.Excluded = slices.DeleteFunc(q.Excluded, func(excluded int32) bool {
		at := slices.IndexFunc(q.Terms, func(observed int32) bool { return e.knowledge.Profiles().Implies(observed, excluded) })
		if at >= 0 {
			r.note("%s is excluded, but %s is observed; the exclusion is not used.", terms[excluded].Name, terms[q.Terms[at]].Name)
		}
		return at >= 0
	})
}

// readSex leaves the sex out where a sign puts it in doubt. That a patient lacks the other sex's signs says nothing.
func (r *resolved) readSex(e *Engine, sex string) {
	if sex == "" {
		return
	}
	if sex != api.Male && sex != api.Female {
		r.fail(api.Errorf(api.BadInput, "the patient's sex is %s or %s, and cannot be %s", api.Male, api.Female, names.Quote(sex)))
		return
	}
	q, profiles := &r.question, e.knowledge.Profiles()
	if at := slices.IndexFunc(q.Terms, func(term int32) bool { return profiles.PutsSexInDoubt(term, sex) }); at >= 0 {
		r.note("The patient is %s and has %s, so sex does not change which diseases are likely.", sex, e.Catalog().Terms[q.Terms[at]].Name)
		return
	}
	q.Sex = sex
	q.Excluded = slices.DeleteFunc(q.Excluded, func(term int32) bool { return profiles.IsOfOtherSex(term, sex) })
}

func (r *resolved) findings() differential.Findings {
	return differential.Findings{Present: r.question.Terms, Absent: r.question.Excluded, Sex: r.question.Sex}
}

// candidates applies the filters to the genes that are no seeds.
func (e *Engine) candidates(ctx context.Context, r *resolved, layers []string) ([]int32, error) {
	genes := e.knowledge.Unseeded(r.question)
	if r.listed != nil {
		genes = slices.DeleteFunc(genes, func(gene int32) bool { return !r.listed[gene] })
	}
	if len(layers) == 0 {
		return genes, nil
	}
	if len(r.question.Genes) == 0 {
		return nil, api.Errorf(api.BadInput, "ranking the known genes' neighbours needs at least one known gene")
	}
	adjacent := make([]bool, len(e.Catalog().Genes))
	for _, name := range layers {
		layer, err := e.Layer(ctx, name)
		if err != nil {
			return nil, err
		}
		for _, seed := range r.question.Genes {
			neighbours, _ := layer.Nearest.Row(int(seed))
			for _, gene := range neighbours {
				adjacent[gene] = true
			}
		}
	}
	return slices.DeleteFunc(genes, func(gene int32) bool { return !adjacent[gene] }), nil
}

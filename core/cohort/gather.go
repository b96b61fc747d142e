package cohort

import (
	"cmp"
	"context"
	"io"
	"path"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/batch"
	"phenoweave/core/cases"
	"phenoweave/core/engine"
	"phenoweave/core/format/wording"
	"phenoweave/core/intake"
	"phenoweave/core/pedigree"
)

// Input is all that the user gives.
type Input struct {
	Files []*File
	// Find gives the file that another one names, as a table's cell does, or nil.
	Find func(from *File, name string) *File
	// Shared is the change that every family's own is added to.
	Shared api.ApplyRequest
	// OnTopOf gives a saved case the shared settings. Without it the case keeps its own.
	OnTopOf func(saved api.Case) api.Case
	// Only keeps the family of this id, and reads no other's VCF.
	Only   string
	Limits Limits
}

// A draft is a family while its files are read.
type draft struct {
	*family
	change api.ApplyRequest
	// sample is the patient's name in a joint VCF.
	sample string
	// ownsFiles says that it has VCFs of its own, and so takes nothing from the others.
	ownsFiles bool
	// namesFiles says that the user named them, and isByFamilyID that the pedigree's family id named the patient.
	namesFiles, isByFamilyID bool
	// kin are the patient's family in the shared pedigree.
	kin []string
	// fileID is its id if another patient's file is in the same folder.
	fileID string
}

// choose says which sample is the patient.
func (d *draft) choose(sample string) {
	d.sample, d.change.Edits = sample, append(d.change.Edits, api.Edit{Kind: api.PatientEdit, Value: sample})
}

func (d *draft) add(reading api.Reading, err error) {
	d.change.Readings, d.err = append(d.change.Readings, reading), cmp.Or(d.err, err)
}

// gatherer turns files into cases.
type gatherer struct {
	Input
	ctx    context.Context
	engine *engine.Engine
	intake intake.Reader
	layout

	drafts []*draft
	// isListed says that a table or documents name the patients. Otherwise the variants' files do.
	isListed bool
	vcfs     []*File
	owners   map[*File][]*draft
	// byStem has the files that may be one family's own.
	byStem map[string][]*File
	// allSamples are those of the VCFs that were read.
	allSamples  []string
	pedFamilies []*pedFamily
	// people are those of the pedigrees that no family owns.
	people   []api.Person
	pedigree *pedigree.Pedigree
	// spelt has their ids by lower case.
	spelt map[string]string
	// isPattern says that the pedigree's names stand for other people in each VCF.
	isPattern bool
	readings  map[source]func() (api.Reading, error)
	// exomes counts the families with a VCF, and bytes their callsets.
	exomes, bytes int

	patients  *batch.Table
	tableFile *File
	mutations []*mutationTable
	earlier   *record
	notes     []string
}

func (g *gatherer) gather() error {
	if err := g.sortFiles(); err != nil {
		return err
	}
	if g.patients != nil {
		if err := g.listRows(); err != nil {
			return err
		}
	}
	if err := g.listDocuments(); err != nil {
		return err
	}
	g.isListed = len(g.drafts) > 0
	if err := g.readPedigrees(); err != nil {
		return err
	}
	if err := g.readVCFs(); err != nil {
		return err
	}
	if err := g.addMutations(); err != nil {
		return err
	}
	if err := g.finish(); err != nil {
		return err
	}
	return g.addFrequencies()
}

// addFrequencies reads each table of them once, for all families. One that no family can take is refused.
func (g *gatherer) addFrequencies() error {
	for _, file := range g.Files {
		if file.Kind != Frequencies {
			continue
		}
		good := slices.DeleteFunc(slices.Clone(g.drafts), func(d *draft) bool { return d.err != nil || len(d.Files) == 0 })
		var own []*api.Case
		for _, d := range good {
			own = append(own, &d.Case)
		}
		err := file.Use(func(text io.Reader) error {
			notes, problems := g.engine.AddFrequenciesToEach(g.ctx, own, path.Base(file.Name), text)
			first := slices.Index(problems, nil)
			if first < 0 {
				return cmp.Or(problems...)
			}
			for i, d := range good {
				d.err = problems[i]
			}
			g.notes = append(g.notes, "For "+good[first].id+", as an example: "+strings.Join(notes[first], " "))
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// rowOf finds the family that a file is named after, or nil.
func (g *gatherer) rowOf(file *File, byID map[string]*draft) *draft {
	for _, label := range g.labels(file) {
		if d := byID[label]; d != nil {
			return d
		}
	}
	return nil
}

func (g *gatherer) draftsByID() map[string]*draft {
	byID := map[string]*draft{}
	for _, d := range g.drafts {
		byID[d.id] = d
	}
	return byID
}

func (g *gatherer) vcfsOfStem(file *File) []*File {
	return slices.DeleteFunc(slices.Clone(g.byStem[g.stem(file)]), func(other *File) bool { return other.Kind != VCF })
}

func (g *gatherer) noteOf(file *File, notes []string) {
	for _, note := range notes {
		g.notes = append(g.notes, path.Base(file.Name)+": "+note)
	}
}

func (g *gatherer) newDraft(id string) *draft {
	d := &draft{family: &family{id: id}, change: g.Shared, sample: id}
	d.change.Edits, d.change.Readings = slices.Clip(d.change.Edits), slices.Clip(d.change.Readings)
	d.change.Answers = map[string]string{string(api.NeedsPatient): "same"}
	g.drafts = append(g.drafts, d)
	return d
}

func (g *gatherer) own(d *draft, vcf *File) {
	if slices.Contains(g.owners[vcf], d) {
		return
	}
	if !slices.Contains(g.vcfs, vcf) {
		g.vcfs = append(g.vcfs, vcf)
	}
	d.ownsFiles, d.stem, g.owners[vcf] = true, g.stem(vcf), append(g.owners[vcf], d)
}

// finish makes each draft a case. A family that lacks variants is a fault only where others have them.
func (g *gatherer) finish() error {
	g.failFaultyFamilies()
	counts := g.countIDs()
	for _, d := range g.drafts {
		if counts[d.id] > 1 {
			d.id = cmp.Or(d.fileID, d.id)
		}
	}
	if counts = g.countIDs(); g.Only != "" {
		g.drafts = slices.DeleteFunc(g.drafts, func(d *draft) bool { return d.id != g.Only })
	}
	for i, d := range g.drafts {
		if err := api.Report(g.ctx, "Making the families' cases", i, len(g.drafts)); err != nil {
			return err
		}
		if counts[d.id] > 1 {
			d.err = cmp.Or(d.err, error(api.Errorf(api.BadInput, "another patient has the same id")))
		}
		if d.err == nil {
			d.err = g.apply(d)
		}
	}
	if g.tieByPedigrees(); g.Only == "" {
		g.noteUnplaced()
	}
	return nil
}

func (g *gatherer) countIDs() map[string]int {
	counts := map[string]int{}
	for _, d := range g.drafts {
		counts[d.id]++
	}
	return counts
}

func (g *gatherer) apply(d *draft) error {
	applied, err := cases.Apply(d.change)
	if err != nil {
		return err
	}
	d.Case = applied.Case
	if d.Query.Settings = g.Shared.Case.Query.Settings; d.Query.Exome != nil {
		d.isTrioInTable, d.mutations = false, nil
	} else if len(g.vcfs) > 0 && !d.isTrioInTable {
		return api.Errorf(api.BadInput, "no VCF has a sample %s", wording.Quote(d.sample))
	}
	if len(d.Query.Links) > 0 && len(g.Shared.Case.Query.Links) == 0 {
		return api.Errorf(api.NeedsUpload, "it was saved with a table of your own links: give the cohort that file too")
	}
	d.Query.Links = g.Shared.Case.Query.Links
	if d.Query.Sex == "" && d.Query.Exome == nil {
		d.Query.Sex = cmp.Or(d.sex, g.pedigree.Person(d.sample).Sex)
	}
	return cases.CheckComplete(d.Case)
}

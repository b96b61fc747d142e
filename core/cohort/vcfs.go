package cohort

import (
	"cmp"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/cases"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/wording"
	"phenoweave/core/internal/lists"
	"phenoweave/core/pedigree"
	"phenoweave/core/variant"
)

// errNobody ends the reading of a VCF that holds none of the cohort's families.
var errNobody = errors.New("no family is in the file")

func (g *gatherer) readVCFs() error {
	if err := g.checkRoom(g.leastExomes()); err != nil {
		return err
	}
	if !g.isListed && len(g.vcfs) > 1 {
		// A pedigree of one family is the pattern of each VCF (child, father and mother), unless they are named after its people.
		patients := probands(g.pedigree, idsOf(g.people))
		isOfPerson := func(file *File) bool { return g.pedigree.Has(g.stem(file)) }
		if g.isPattern = len(patients) == 1 && !slices.ContainsFunc(g.vcfs, isOfPerson); !g.isPattern {
			for _, patient := range patients {
				g.draftOf(patient, patient)
			}
		}
	}
	for _, d := range g.drafts {
		g.findKin(d)
	}
	// The files that have an owner go first, and show which relatives it still lacks.
	slices.SortStableFunc(g.vcfs, func(a, b *File) int { return min(len(g.owners[b]), 1) - min(len(g.owners[a]), 1) })
	var unread []string
	for i, file := range g.vcfs {
		if err := api.Report(g.ctx, "Reading the VCFs", i, len(g.vcfs)); err != nil {
			return err
		}
		switch takers, err := g.readVCF(file); {
		case g.checkRoom(0) != nil:
			return g.checkRoom(0)
		case err == nil:
		case errors.Is(err, errNobody):
			unread = append(unread, path.Base(file.Name))
		case len(g.vcfs) == 1 || g.ctx.Err() != nil:
			return err
		case len(takers) == 0:
			g.newDraft(g.stem(file)).err = err
		default:
			for _, d := range takers {
				d.err = cmp.Or(d.err, err)
			}
		}
	}
	if g.Only == "" {
		g.notes = wording.NoteNames(g.notes, unread, "No family of the cohort is in %s: %s.")
		g.noteUnlisted()
	}
	return nil
}

// leastExomes counts the families that are sure to have a VCF, so that too many are refused before any is read.
func (g *gatherer) leastExomes() int {
	if g.Only != "" {
		return 0
	}
	stems := map[string]bool{}
	for _, file := range g.vcfs {
		if !g.isListed && len(g.people) == 0 {
			stems[g.stem(file)] = true
		}
		for _, d := range g.owners[file] {
			stems[d.id] = true
		}
	}
	return len(stems)
}

func (g *gatherer) draftOf(id, sample string) *draft {
	d := g.newDraft(id)
	d.choose(sample)
	return d
}

// A joint is one pass over a VCF, for all the families in it.
type joint struct {
	*gatherer
	file *File
	// own is the pedigree that goes with this file alone.
	own []api.Person
	// tree is of that pedigree, or else of the shared one.
	tree   *pedigree.Pedigree
	takers []*draft

	samples  []string
	isSample map[string]bool
	// byLetters has the samples by their names in lower case, and byFamilyID the patients among them.
	byLetters, byFamilyID map[string]string
}

// readVCF returns the families that its failure concerns.
func (g *gatherer) readVCF(file *File) ([]*draft, error) {
	j := &joint{gatherer: g, file: file, takers: g.owners[file]}
	if g.Only != "" && len(j.takers) > 0 && !slices.ContainsFunc(j.takers, g.isWanted) {
		return nil, errNobody
	}
	for _, other := range g.byStem[g.stem(file)] {
		if other.Kind == PED && len(g.vcfs) > 1 {
			reading, err := g.read(source{file: other, column: "ped"})
			if j.own = append(j.own, reading.Family...); err != nil {
				return j.takers, err
			}
		}
	}
	var err error
	if j.tree = g.pedigree; len(j.own) > 0 {
		j.own, j.tree, err = joinPeople(j.own)
	}
	if err == nil {
		err = file.Use(j.read)
	}
	return j.takers, err
}

func (g *gatherer) isWanted(d *draft) bool {
	return d.err == nil && slices.Contains([]string{"", d.id, d.fileID}, g.Only)
}

func (j *joint) read(file io.Reader) error {
	name, shared := path.Base(j.file.Name), j.Shared.Case
	text, err := lines.Unpack(j.ctx, name, file)
	if err != nil {
		return err
	}
	source := variant.Source{
		Name: name, Assembly: shared.Query.Assembly, Pedigree: j.census(), Filter: shared.Filter,
		InBrief: !slices.Contains(shared.Filter.Skip, "impact"),
	}
	callsets, notes, err := j.engine.ReadFamilies(j.ctx, source, j.choose, text)
	if err != nil {
		return err
	}
	for i, d := range j.takers {
		kept := api.VariantFile{Name: name, Digest: callsets[i].Digest, Samples: j.samples, Called: callsets[i].Samples,
			Callset: callsets[i]}
		d.add(api.Reading{Name: name, Files: []api.VariantFile{kept}}, d.checkOnePerson(kept))
		j.bytes += len(kept.Callset.Packed)
	}
	j.noteOf(j.file, notes)
	return nil
}

// census is the pedigree by which the file's carriers are counted.
func (j *joint) census() []api.Person {
	if len(j.own) > 0 {
		return j.own
	}
	return j.people
}

func (j *joint) index(samples []string) {
	j.samples, j.isSample, j.allSamples = samples, lists.Set(samples), append(j.allSamples, samples...)
	j.byLetters, j.byFamilyID = map[string]string{}, map[string]string{}
	for _, sample := range samples {
		j.byLetters[strings.ToLower(sample)] = sample
	}
	for _, f := range j.pedFamilies {
		if f.patient != "" && j.isSample[f.patient] {
			j.byFamilyID[f.id] = f.patient
		}
	}
}

// choose finds the file's families from its header, and the samples of each.
func (j *joint) choose(samples []string) (families [][]string, err error) {
	j.index(samples)
	for _, d := range j.takers {
		j.findSample(d)
	}
	if len(j.takers) == 0 {
		if err := j.findTakers(); err != nil {
			return nil, err
		}
	}
	var takers []*draft
	for _, d := range j.takers {
		if !j.isWanted(d) {
			continue
		}
		if len(j.own) > 0 {
			d.add(api.Reading{Family: j.own}, nil)
		}
		var called []string
		if called, d.err = j.toCall(d); d.err == nil {
			takers, families = append(takers, d), append(families, called)
		}
		if !d.isCounted {
			d.isCounted, j.exomes = true, j.exomes+1
		}
	}
	switch j.takers = takers; {
	case len(takers) > j.Limits.InOneVCF:
		return nil, j.Limits.refuse(j.Limits.InOneVCF, "families in one VCF")
	case len(takers) == 0:
		return nil, errNobody
	}
	return families, j.checkRoom(0)
}

// toCall keeps a family's own small file whole, and of any other only the patient's kin, so that the rest are counted.
func (j *joint) toCall(d *draft) ([]string, error) {
	name := path.Base(j.file.Name)
	if len(j.takers) > 1 && d.ownsFiles && !j.isSample[d.sample] {
		return nil, api.Errorf(api.BadInput, "%s, which several rows name, has no sample %s", name, wording.Quote(d.sample))
	}
	if len(j.samples) <= variant.MostSamples && variant.OtherFamilies(j.samples, []string{d.sample}, j.census()) == nil {
		return j.samples, nil
	}
	return cases.ToCall(d.change, name, j.samples, min(len(j.samples)-1, variant.MostSamples))
}

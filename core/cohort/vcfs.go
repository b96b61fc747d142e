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
	own     []api.Person
	samples []string
	takers  []*draft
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
	err := file.Use(j.read)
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
		d.add(api.Reading{Name: name, Files: []api.VariantFile{kept}}, nil)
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

// choose finds the file's families from its header, and the samples of each.
func (j *joint) choose(samples []string) (families [][]string, err error) {
	j.samples, j.gatherer.samples = samples, append(j.gatherer.samples, samples...)
	isSample := lists.Set(samples)
	if len(j.takers) == 0 {
		if err := j.findTakers(isSample); err != nil {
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
		if called, d.err = j.toCall(d, isSample); d.err == nil {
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

// findTakers looks for families that have a sample in a file that nobody owns, or else makes them.
func (j *joint) findTakers(isSample map[string]bool) error {
	byLetters := map[string]string{}
	for _, sample := range j.samples {
		byLetters[strings.ToLower(sample)] = sample
	}
	for _, d := range j.drafts {
		if sample := byLetters[strings.ToLower(d.sample)]; !d.ownsFiles && !isSample[d.sample] && sample != "" {
			d.sample = sample
			j.findKin(d)
		}
		if j.isFor(d, isSample) {
			j.takers = append(j.takers, d)
		}
	}
	if j.isListed || len(j.takers) > 0 {
		return nil
	}
	people, err := pedigree.New(j.census())
	if err != nil {
		return err
	}
	patients := probands(people, j.samples)
	if len(j.samples) == 1 && people.Person(j.samples[0]).Status == "" {
		patients = j.samples
	}
	// Where a folder has a VCF for each person, the patient's may come later.
	if all := probands(people, idsOf(j.census())); len(patients) == 0 && len(all) == 1 && len(j.vcfsOfStem(j.file)) > 1 {
		patients = all
	}
	if len(patients) == 0 && (len(j.vcfs) == 1 || !slices.ContainsFunc(j.samples, people.Has)) {
		return api.Errorf(api.BadInput,
			"nothing says who is a patient in %s: give a pedigree that marks them affected (2), or a table whose ids are samples",
			path.Base(j.file.Name))
	}
	for _, patient := range patients {
		d := j.draftOf(patient, patient)
		if len(patients) == 1 && len(j.vcfs) > 1 {
			d.id, d.stem, d.fileID, d.ownsFiles = j.stem(j.file), j.stem(j.file), stemOf(j.file.Name, false), true
		}
		if len(j.own) == 0 {
			j.findKin(d)
		}
		if j.isPattern {
			d.kin = nil
		}
		d.relatives = people.Family(patient)
		j.takers = append(j.takers, d)
	}
	return nil
}

// isFor says that a file which nobody owns has some of a family.
func (j *joint) isFor(d *draft, isSample map[string]bool) bool {
	hasAny := func(ids []string) bool { return slices.ContainsFunc(ids, func(id string) bool { return isSample[id] }) }
	switch {
	case !d.ownsFiles:
		return isSample[d.sample] || hasAny(d.kin)
	case d.stem == j.stem(j.file):
		return hasAny(d.relatives)
	}
	// Under another name, only a relative's file is its own. One with a sample that it has already is another family's.
	return len(d.change.Case.Files) == 0 && hasAny(d.kin) && !isSample[d.sample] && !hasAny(d.samples())
}

func (d *draft) samples() (samples []string) {
	for _, reading := range d.change.Readings {
		for _, file := range reading.Files {
			samples = append(samples, file.Called...)
		}
	}
	return samples
}

// toCall keeps a family's own small file whole, and of any other only the patient's kin.
func (j *joint) toCall(d *draft, isSample map[string]bool) ([]string, error) {
	name := path.Base(j.file.Name)
	if len(j.takers) > 1 && d.ownsFiles && !isSample[d.sample] {
		return nil, api.Errorf(api.BadInput, "%s, which several rows name, has no sample %s", name, wording.Quote(d.sample))
	}
	if len(j.samples) <= variant.MostSamples {
		return j.samples, nil
	}
	return cases.ToCall(d.change, name, j.samples, variant.MostSamples)
}

package cohort

import (
	"cmp"
	"io"
	"maps"
	"path"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/cases"
	"phenoweave/core/format/ped"
	"phenoweave/core/format/wording"
	"phenoweave/core/intake"
	"phenoweave/core/internal/lists"
	"phenoweave/core/pedigree"
)

// A pedFamily is the people of one PED file who have one family id.
type pedFamily struct {
	file   *File
	id     string
	people []api.Person
	// fault is what cannot be true of them.
	fault error
}

// readPED leaves out a faulty family, whose patients then fail alone. It fails itself if no family is sound.
func (g *gatherer) readPED(file *File, contents io.Reader) (sound []api.Person, err error) {
	name := path.Base(file.Name)
	lines, _, err := intake.FromSheet(name, contents, func(name string, text io.Reader) ([]ped.Line, error) {
		return ped.ReadLines(g.ctx, name, text)
	})
	if err != nil {
		return nil, err
	}
	byFamily := map[string][]ped.Line{}
	var families []*pedFamily
	for _, line := range lines {
		if byFamily[line.Family] = append(byFamily[line.Family], line); len(byFamily[line.Family]) == 1 {
			families = append(families, &pedFamily{file: file, id: line.Family})
		}
	}
	for _, f := range families {
		if f.people, f.fault = ped.People(name, byFamily[f.id]); f.fault == nil {
			sound = append(sound, f.people...)
		}
	}
	if len(sound) == 0 {
		return nil, families[0].fault
	}
	g.pedFamilies = append(g.pedFamilies, families...)
	return sound, nil
}

// readPedigrees gives each family its own files, and joins the pedigrees that are left.
func (g *gatherer) readPedigrees() error {
	for _, d := range g.drafts {
		for _, file := range slices.Concat(g.byStem[d.id], g.byStem[d.stem]) {
			if file.Kind == VCF && len(d.change.Case.Files) == 0 {
				g.own(d, file)
			}
		}
	}
	for _, file := range g.Files {
		if file.Kind != PED {
			continue
		}
		if isOwn := len(g.vcfsOfStem(file)) > 0 && len(g.vcfs) > 1; isOwn || g.readings[source{file: file, column: "ped"}] != nil {
			continue
		}
		reading, err := g.read(source{file: file, column: "ped"})
		if err != nil {
			return err
		}
		g.people = append(g.people, reading.Family...)
	}
	joined, err := cases.Apply(api.ApplyRequest{Readings: []api.Reading{{Family: g.people}}})
	if g.people = joined.Case.People; err == nil {
		g.pedigree, err = pedigree.New(g.people)
	}
	if err == nil {
		g.findRowsByFamilyID()
	}
	return err
}

// findRowsByFamilyID lets a row name its patient by the pedigree's family id.
func (g *gatherer) findRowsByFamilyID() {
	byID := map[string]*pedFamily{}
	for _, f := range g.pedFamilies {
		byID[f.id] = f
	}
	for _, d := range g.drafts {
		f := byID[d.id]
		if f == nil || d.ownsFiles || d.sample != d.id || g.pedigree.Has(d.id) {
			continue
		}
		if patients := probands(g.pedigree, idsOf(f.people)); len(patients) == 1 {
			d.choose(patients[0])
		}
	}
}

// failFaultyFamilies gives each fault of a pedigree to the patients that it concerns.
func (g *gatherer) failFaultyFamilies() {
	faults := map[string]error{}
	for _, f := range g.pedFamilies {
		if f.fault == nil {
			continue
		}
		for _, id := range append(idsOf(f.people), f.id) {
			faults[id] = f.fault
		}
		if !g.isListed {
			g.newDraft(f.id)
		}
	}
	for _, d := range g.drafts {
		d.err = cmp.Or(faults[d.sample], d.err)
	}
}

func idsOf(people []api.Person) (ids []string) {
	for _, person := range people {
		ids = append(ids, person.ID)
	}
	return ids
}

// probands gives one patient of each family among some people: the youngest who is affected.
func probands(p *pedigree.Pedigree, ids []string) (patients []string) {
	isGiven, isDone := lists.Set(ids), map[string]bool{}
	for _, id := range ids {
		if isDone[id] || p.Person(id).Status != api.Affected {
			continue
		}
		for _, relative := range p.Family(id) {
			if isDone[relative] = true; isGiven[relative] && p.Person(relative).Status == api.Affected &&
				p.Depth(relative) > p.Depth(id) {
				id = relative
			}
		}
		patients = append(patients, id)
	}
	return patients
}

// findKin gives a draft its part of the shared pedigree. A family with its own VCF may be there under other names.
func (g *gatherer) findKin(d *draft) {
	if !g.pedigree.Has(d.sample) {
		if d.ownsFiles && len(d.change.Case.Files) == 0 && len(g.people) > 0 {
			d.add(api.Reading{Family: g.people}, nil)
		}
		return
	}
	var people []api.Person
	d.kin = g.pedigree.Family(d.sample)
	for _, id := range d.kin {
		if g.pedigree.Has(id) {
			people = append(people, g.pedigree.Person(id))
		}
	}
	d.add(api.Reading{Family: people}, nil)
}

// noteUnlisted names the shared pedigree's families that have no patient in the cohort.
func (g *gatherer) noteUnlisted() {
	isTaken := map[string]bool{}
	for _, d := range g.drafts {
		if d.ownsFiles && d.kin == nil {
			// It may be any of them, under another name.
			return
		}
		for _, id := range d.kin {
			isTaken[id] = true
		}
	}
	left := slices.DeleteFunc(probands(g.pedigree, idsOf(g.people)), func(id string) bool { return isTaken[id] })
	if len(left) > 0 && len(g.vcfs) > 0 {
		g.notes = append(g.notes, "The pedigree has "+wording.Count(len(left), "more patient")+
			" with no row or no sample, and so no rank: "+wording.Examples(left)+".")
	}
}

// noteUnplaced names the samples that are in no patient's family and no pedigree, since a misspelt parent looks like that.
func (g *gatherer) noteUnplaced() {
	isPlaced, samples := map[string]bool{}, map[string]bool{}
	for _, f := range g.pedFamilies {
		for _, person := range f.people {
			isPlaced[person.ID] = true
		}
	}
	for _, d := range g.drafts {
		if isPlaced[d.sample] = true; d.Query.Exome != nil {
			for _, id := range append(idsOf(d.Query.Exome.Family), d.Query.Exome.Sample) {
				isPlaced[id] = true
			}
		}
	}
	for _, sample := range g.samples {
		if !isPlaced[sample] {
			samples[sample] = true
		}
	}
	g.notes = wording.NoteNames(g.notes, slices.Sorted(maps.Keys(samples)),
		"Left out the samples under %s of no patient and no pedigree: %s.")
}

package cohort

import (
	"cmp"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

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
	// patient is empty unless it is clear who that is.
	patient string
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
			if tree, err := pedigree.New(f.people); err == nil {
				f.patient = tree.Proband(idsOf(f.people))
			}
		}
	}
	if len(sound) == 0 {
		return nil, families[0].fault
	}
	g.pedFamilies = append(g.pedFamilies, families...)
	return sound, nil
}

// readPedigrees gives each family its own files, and joins the pedigrees that are left.
func (g *gatherer) readPedigrees() (err error) {
	byID := g.draftsByID()
	for _, file := range g.vcfs {
		if d := g.rowOf(file, byID); d != nil && len(d.change.Case.Files) == 0 && len(g.owners[file]) == 0 {
			g.own(d, file)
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
	g.spelt = map[string]string{}
	for _, person := range g.people {
		g.spelt[strings.ToLower(person.ID)] = person.ID
	}
	g.people, g.pedigree, err = joinPeople(g.people)
	return err
}

// joinPeople merges those whom several pedigrees list.
func joinPeople(listed []api.Person) ([]api.Person, *pedigree.Pedigree, error) {
	joined, err := cases.Apply(api.ApplyRequest{Readings: []api.Reading{{Family: listed}}})
	if err != nil {
		return nil, nil, err
	}
	tree, err := pedigree.New(joined.Case.People)
	return joined.Case.People, tree, err
}

// failFaultyFamilies gives each fault of a pedigree to the patients that it concerns.
func (g *gatherer) failFaultyFamilies() {
	byPerson, byFamily := map[string]error{}, map[string]error{}
	for _, f := range g.pedFamilies {
		for _, person := range f.people {
			byPerson[person.ID] = f.fault
		}
		if byFamily[f.id] = f.fault; f.fault != nil && !g.isListed {
			g.newDraft(f.id).err = f.fault
		}
	}
	for _, d := range g.drafts {
		fault, isPerson := byPerson[d.sample]
		if !isPerson {
			fault = byFamily[d.sample]
		}
		d.err = cmp.Or(fault, d.err)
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
	patient := d.sample
	if !g.pedigree.Has(patient) {
		patient = g.spelt[strings.ToLower(patient)]
	}
	if patient == "" {
		if d.ownsFiles && len(d.change.Case.Files) == 0 && len(g.people) > 0 {
			d.add(api.Reading{Family: g.people}, nil)
		}
		return
	}
	var people []api.Person
	d.kin = g.pedigree.Family(patient)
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

// noteUnplaced names the samples of no patient's family, since a misspelt parent or a missing status looks like that. A table
// may list only some of a pedigree's families.
func (g *gatherer) noteUnplaced() {
	isPlaced, samples := map[string]bool{}, map[string]bool{}
	for _, f := range g.pedFamilies {
		for _, person := range f.people {
			isPlaced[person.ID] = g.isListed || f.fault != nil
		}
	}
	for _, d := range g.drafts {
		if isPlaced[d.sample] = true; d.Query.Exome != nil {
			for _, id := range append(idsOf(d.Query.Exome.Family), d.Query.Exome.Sample) {
				isPlaced[id] = true
			}
		}
	}
	for _, sample := range g.allSamples {
		if !isPlaced[sample] {
			samples[sample] = true
		}
	}
	g.notes = wording.NoteNames(g.notes, slices.Sorted(maps.Keys(samples)),
		"Left out the samples under %s of no patient's family: %s.")
}

package cases

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/pedigree"
)

func byID(a, b api.Person) int { return strings.Compare(a.ID, b.ID) }

func (c *change) editPerson(id string, edit func(*api.Person)) {
	people := slices.Clone(c.Case.People)
	at := slices.IndexFunc(people, func(person api.Person) bool { return person.ID == id })
	if at < 0 {
		at, people = len(people), append(people, api.Person{ID: id})
	}
	edit(&people[at])
	slices.SortFunc(people, byID)
	c.Case.People = people
}

// joinPeople adds a pedigree, which may fill in what another left unknown. Where the two disagree, it asks.
func (c *change) joinPeople(added []api.Person) error {
	if len(added) == 0 {
		return nil
	}
	people := map[string]api.Person{}
	for _, person := range c.Case.People {
		people[person.ID] = person
	}
	for _, later := range added {
		earlier := people[later.ID]
		// Two files may call one family differently.
		later.FamilyID = cmp.Or(earlier.FamilyID, later.FamilyID)
		joined := fillIn(later, earlier)
		if fillIn(earlier, later) != joined {
			message := "two pedigrees disagree on the parents, sex or status of " + wording.Quote(later.ID)
			choice := api.Choice{ID: "later", Label: "Use the new pedigree"}
			if _, err := ask(c.answers, "pedigrees", api.NeedsPedigree, message, choice); err != nil {
				return err
			}
			joined = later
		}
		people[later.ID] = joined
	}
	c.Case.People = slices.SortedFunc(maps.Values(people), byID)
	return nil
}

func fillIn(person, from api.Person) api.Person {
	return api.Person{
		ID: cmp.Or(person.ID, from.ID), Father: cmp.Or(person.Father, from.Father), Mother: cmp.Or(person.Mother, from.Mother),
		Sex: cmp.Or(person.Sex, from.Sex), Status: cmp.Or(person.Status, from.Status), SharedID: cmp.Or(person.SharedID, from.SharedID),
		FamilyID: cmp.Or(person.FamilyID, from.FamilyID),
	}
}

// Siblings need parents, so one who was not sequenced gets a name that no sample has.
const (
	unseenFather = "(father)"
	unseenMother = "(mother)"
)

// rename gives a person another id, as a child's parent too.
func (c *change) rename(from, to string) {
	people := slices.Clone(c.Case.People)
	for i := range people {
		for _, id := range []*string{&people[i].ID, &people[i].Father, &people[i].Mother} {
			if *id == from {
				*id = to
			}
		}
	}
	slices.SortFunc(people, byID)
	c.Case.People = people
}

// spellAsSamples renames a person whose id differs from a sample's only in letter case, unless that is in doubt.
func (c *change) spellAsSamples() {
	type spellings struct{ people, samples []string }
	alike := map[string]spellings{}
	for _, sample := range samplesOf(c.Case.Files) {
		key := strings.ToLower(sample)
		alike[key] = spellings{samples: append(alike[key].samples, sample)}
	}
	for _, person := range c.Case.People {
		if key := strings.ToLower(person.ID); alike[key].samples != nil {
			alike[key] = spellings{append(alike[key].people, person.ID), alike[key].samples}
		}
	}
	for _, s := range alike {
		if len(s.people) == 1 && len(s.samples) == 1 && s.people[0] != s.samples[0] {
			c.rename(s.people[0], s.samples[0])
		}
	}
}

// replaceParent gives a person's children another parent.
func (c *change) replaceParent(from, father, mother string) {
	c.Case.People = slices.Clone(c.Case.People)
	for i := range c.Case.People {
		switch child := &c.Case.People[i]; from {
		case child.Father:
			child.Father = father
		case child.Mother:
			child.Mother = mother
		}
	}
}

// setRole gives a sample its place beside the patient, and takes from it any that it had.
// A new relative is unaffected until the user says otherwise.
func (c *change) setRole(id, role string) error {
	exome := c.Case.Query.Exome
	if exome == nil || exome.Sample == id || !slices.Contains(samplesOf(c.Case.Files), id) {
		return api.Errorf(api.BadInput, "%s is not one of the samples beside the patient", wording.Quote(id))
	}
	if !slices.Contains([]string{"", api.FatherRole, api.MotherRole, api.SiblingRole}, role) {
		return api.Errorf(api.BadInput, "there is no role %s", wording.Quote(role))
	}
	// Otherwise an affected relative could become the proband.
	c.Case.Patient = exome.Sample
	c.replaceParent(id, unseenFather, unseenMother)
	var patient api.Person
	c.editPerson(exome.Sample, func(p *api.Person) {
		p.Father, p.Mother = cmp.Or(p.Father, unseenFather), cmp.Or(p.Mother, unseenMother)
		patient = *p
	})
	relative := api.Person{ID: id}
	switch role {
	case api.FatherRole:
		relative.Sex = api.Male
		c.replaceParent(patient.Father, id, id)
	case api.MotherRole:
		relative.Sex = api.Female
		c.replaceParent(patient.Mother, id, id)
	case api.SiblingRole:
		relative.Father, relative.Mother = patient.Father, patient.Mother
	}
	c.editPerson(id, func(p *api.Person) {
		relative.Status = cmp.Or(p.Status, api.Unaffected)
		*p = relative
	})
	return nil
}

// HouseholdOf lists the samples that the user can make the patient, or give a role.
func HouseholdOf(c api.Case) (api.Household, error) {
	household := api.Household{Samples: samplesOf(c.Files)}
	people, err := pedigree.New(c.People)
	if err != nil || c.Query.Exome == nil {
		return household, err
	}
	patient := c.Query.Exome.Sample
	for _, id := range without(calledOf(c.Files), []string{patient}) {
		household.Others = append(household.Others, api.Member{Person: people.Person(id), Role: people.Role(patient, id)})
	}
	return household, nil
}

// Package pedigree answers how people are related.
package pedigree

import (
	"cmp"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/format/ped"
	"phenoweave/core/format/wording"
)

// Pedigree may hold several families. It is not safe for concurrent use.
type Pedigree struct {
	people   map[string]api.Person
	children map[string][]string
	depths   map[string]int
	kinships map[[2]string]float64
}

// New refuses people who cannot be so related.
func New(people []api.Person) (*Pedigree, error) {
	if len(people) > ped.MaxPeople {
		return nil, api.Errorf(api.TooLarge, "a pedigree may have %s people at most", wording.Thousands(ped.MaxPeople))
	}
	if _, problem := ped.Check(people); problem != "" {
		return nil, api.Errorf(api.BadInput, "in the pedigree, %s", problem)
	}
	p := &Pedigree{
		people: map[string]api.Person{}, children: map[string][]string{},
		depths: map[string]int{"": 0}, kinships: map[[2]string]float64{},
	}
	for _, person := range people {
		if err := cmp.Or(CheckSex(person.Sex), checkStatus(person.Status)); err != nil {
			return nil, err
		}
		p.people[person.ID] = person
		for _, parent := range []string{person.Father, person.Mother} {
			p.children[parent] = append(p.children[parent], person.ID)
		}
	}
	return p, nil
}

// CheckSex allows api.Male, api.Female and none.
func CheckSex(sex string) error {
	if !slices.Contains([]string{"", api.Male, api.Female}, sex) {
		return api.Errorf(api.BadInput, "the sex %s is not male or female", wording.Quote(sex))
	}
	return nil
}

func checkStatus(status string) error {
	if !slices.Contains([]string{"", api.Affected, api.Unaffected}, status) {
		return api.Errorf(api.BadInput, "the status %s is not affected or unaffected", wording.Quote(status))
	}
	return nil
}

// Has reports a person with a line of their own.
func (p *Pedigree) Has(id string) bool { return p.people[id].ID != "" }

// Person has only an id for someone who is not listed.
func (p *Pedigree) Person(id string) api.Person {
	person := p.people[id]
	person.ID = id
	return person
}

// Depth counts the generations down to a person, from 1 for a founder.
func (p *Pedigree) Depth(id string) int {
	depth, known := p.depths[id]
	if !known {
		depth = 1 + max(p.Depth(p.people[id].Father), p.Depth(p.people[id].Mother))
		p.depths[id] = depth
	}
	return depth
}

// Kinship is the chance that an allele drawn from each is the same by descent: 1/4 for a parent or a sibling.
func (p *Pedigree) Kinship(a, b string) float64 {
	if a == "" || b == "" {
		return 0
	}
	if p.Depth(a) < p.Depth(b) {
		a, b = b, a
	}
	kinship, known := p.kinships[[2]string{a, b}]
	if !known {
		if younger := p.people[a]; a == b {
			kinship = (1 + p.Kinship(younger.Father, younger.Mother)) / 2
		} else {
			kinship = (p.Kinship(younger.Father, b) + p.Kinship(younger.Mother, b)) / 2
		}
		p.kinships[[2]string{a, b}] = kinship
	}
	return kinship
}

// Family lists, in order, the ids of a person and of all who are joined to them through parents and children.
func (p *Pedigree) Family(id string) []string {
	var family []string
	seen := map[string]bool{"": true}
	for waiting := []string{id}; len(waiting) > 0; waiting = waiting[1:] {
		if next := waiting[0]; !seen[next] {
			seen[next], family = true, append(family, next)
			waiting = append(append(waiting, p.people[next].Father, p.people[next].Mother), p.children[next]...)
		}
	}
	slices.Sort(family)
	return family
}

// Role says what someone is to the patient. It is empty for one who shares no ancestor.
func (p *Pedigree) Role(patientID, id string) string {
	patient, person := p.people[patientID], p.people[id]
	switch {
	case id == patientID:
		return api.PatientRole
	case id == patient.Father:
		return api.FatherRole
	case id == patient.Mother:
		return api.MotherRole
	case patient.Father != "" && person.Father == patient.Father, patient.Mother != "" && person.Mother == patient.Mother:
		return api.SiblingRole
	case p.Kinship(patientID, id) > 0:
		return api.RelativeRole
	}
	return ""
}

// Proband returns the one of some people who is affected or, of several, the one who is younger kin of all the others.
// Otherwise it returns nothing.
func (p *Pedigree) Proband(ids []string) string {
	affected := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return p.people[id].Status != api.Affected })
	if len(affected) == 0 {
		return ""
	}
	youngest := slices.MaxFunc(affected, func(a, b string) int { return cmp.Compare(p.Depth(a), p.Depth(b)) })
	for _, other := range affected {
		if other != youngest && (p.Depth(other) == p.Depth(youngest) || p.Kinship(youngest, other) == 0) {
			return ""
		}
	}
	return youngest
}

package variant

import (
	"cmp"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/format/ped"
	"phenoweave/core/format/wording"
)

// pedigree answers how people are related.
type lineage struct {
	people   map[string]api.Person
	depths   map[string]int
	kinships map[[2]string]float64
}

func newPedigree(people []api.Person) (*lineage, error) {
	if len(people) > ped.MaxPeople {
		return nil, api.Errorf(api.TooLarge, "a pedigree may have %s people at most", wording.Thousands(ped.MaxPeople))
	}
	if _, problem := ped.Check(people); problem != "" {
		return nil, api.Errorf(api.BadInput, "in the pedigree, %s", problem)
	}
	p := &lineage{people: map[string]api.Person{}, depths: map[string]int{"": 0}, kinships: map[[2]string]float64{}}
	for _, person := range people {
		if err := checkSex(person.Sex); err != nil {
			return nil, err
		}
		if !slices.Contains([]string{"", api.Affected, api.Unaffected}, person.Status) {
			return nil, api.Errorf(api.BadInput, "the status %s is not affected or unaffected", wording.Quote(person.Status))
		}
		p.people[person.ID] = person
	}
	return p, nil
}

func checkSex(sex string) error {
	if sex != "" && sex != api.Male && sex != api.Female {
		return api.Errorf(api.BadInput, "the sex %s is not male or female", wording.Quote(sex))
	}
	return nil
}

func (p *lineage) has(id string) bool { return p.people[id].ID != "" }

// depth counts the generations down to a person, from 1 for a founder.
func (p *lineage) depth(id string) int {
	depth, known := p.depths[id]
	if !known {
		depth = 1 + max(p.depth(p.people[id].Father), p.depth(p.people[id].Mother))
		p.depths[id] = depth
	}
	return depth
}

// kinship is the chance that an allele drawn from each is the same by descent: 1/4 for a parent or a sibling.
func (p *lineage) kinship(a, b string) float64 {
	if a == "" || b == "" {
		return 0
	}
	if p.depth(a) < p.depth(b) {
		a, b = b, a
	}
	kinship, known := p.kinships[[2]string{a, b}]
	if !known {
		if younger := p.people[a]; a == b {
			kinship = (1 + p.kinship(younger.Father, younger.Mother)) / 2
		} else {
			kinship = (p.kinship(younger.Father, b) + p.kinship(younger.Mother, b)) / 2
		}
		p.kinships[[2]string{a, b}] = kinship
	}
	return kinship
}

// proband returns the one affected sample, or of several the one who is younger kin of all the
// others. Otherwise it returns nothing, and the user is asked.
func (p *lineage) proband(samples []string) string {
	affected := slices.DeleteFunc(slices.Clone(samples), func(id string) bool { return p.people[id].Status != api.Affected })
	if len(affected) == 0 {
		return ""
	}
	youngest := slices.MaxFunc(affected, func(a, b string) int { return cmp.Compare(p.depth(a), p.depth(b)) })
	for _, other := range affected {
		if other != youngest && (p.depth(other) == p.depth(youngest) || p.kinship(youngest, other) == 0) {
			return ""
		}
	}
	return youngest
}

// The roles of api.Member.
const (
	patientRole  = "patient"
	fatherRole   = "father"
	motherRole   = "mother"
	siblingRole  = "sibling"
	relativeRole = "relative"
)

// family is a pedigree as seen from the patient.
type family struct {
	// members follow a variant's calls.
	members        []member
	father, mother parent
	// sex is the patient's, as given or else as the genotypes show it.
	sex string
}

type member struct {
	api.Member
	// sharesAllele is the chance of having one of the patient's rare alleles, and sharesBoth that of
	// having the same two.
	sharesAllele, sharesBoth float64
}

// parent is the patient's, who may be known without having been sequenced.
type parent struct {
	role, status string
	// sample is -1 when there are no calls.
	sample int
}

func newFamily(v *api.VCF, exome *api.Exome) (*family, error) {
	p, err := newPedigree(exome.Family)
	if err := cmp.Or(err, checkSex(exome.Sex)); err != nil {
		return nil, err
	}
	if len(exome.Family) > 0 && v.Sample != "" && !p.has(v.Sample) {
		return nil, api.Errorf(api.BadInput, "the pedigree does not list the patient, whose sample is %s", wording.Quote(v.Sample))
	}
	patient := p.people[v.Sample]
	patient.ID, patient.Sex, patient.Status = v.Sample, cmp.Or(exome.Sex, patient.Sex), cmp.Or(patient.Status, api.Affected)
	f := &family{members: []member{{Member: api.Member{Person: patient, Role: patientRole}}}}
	for _, id := range v.Called[min(1, len(v.Called)):] {
		f.members = append(f.members, p.memberOf(patient, id))
	}
	f.father = parent{fatherRole, p.people[patient.Father].Status, f.place(patient.Father)}
	f.mother = parent{motherRole, p.people[patient.Mother].Status, f.place(patient.Mother)}
	inferred, _, _ := sexByGenotype(checksOf(v), 0)
	f.sex = cmp.Or(patient.Sex, inferred)
	return f, nil
}

func (p *lineage) memberOf(patient api.Person, id string) member {
	person := p.people[id]
	person.ID = id
	m := member{Member: api.Member{Person: person}, sharesAllele: min(2*p.kinship(patient.ID, id), 0.9)}
	m.sharesBoth = min(p.kinship(patient.Father, person.Father)*p.kinship(patient.Mother, person.Mother)+
		p.kinship(patient.Father, person.Mother)*p.kinship(patient.Mother, person.Father), 0.9)
	switch {
	case id == patient.Father:
		m.Role, m.Sex = fatherRole, api.Male
	case id == patient.Mother:
		m.Role, m.Sex = motherRole, api.Female
	case patient.Father != "" && person.Father == patient.Father, patient.Mother != "" && person.Mother == patient.Mother:
		m.Role = siblingRole
	case m.sharesAllele > 0:
		m.Role = relativeRole
	}
	return m
}

// place finds a person among the members, or gives -1.
func (f *family) place(id string) int {
	return slices.IndexFunc(f.members, func(m member) bool { return id != "" && m.ID == id })
}

func (f *family) described() []api.Member {
	members := make([]api.Member, len(f.members))
	for i, m := range f.members {
		members[i] = m.Member
	}
	return members
}

// name calls a member by their role, as in "the affected mother".
func (m *member) name() string {
	role := m.Role
	if role != fatherRole && role != motherRole {
		role += " " + m.ID
	}
	return parent{role: role, status: m.Status}.name()
}

func (p parent) name() string {
	if p.status == "" {
		return "the " + p.role
	}
	return "the " + p.status + " " + p.role
}

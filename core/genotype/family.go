package genotype

import (
	"cmp"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/pedigree"
	"phenoweave/core/variant"
)

// family is a pedigree as seen from the patient.
type family struct {
	// members follow a variant's calls.
	members        []member
	father, mother parent
	// parents are the father and the mother.
	parents []parent
	// uncalled are the ids of the parents whom the pedigree lists and the VCF does not.
	uncalled []string
	checks   *api.SampleChecks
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
	p, err := pedigree.New(exome.Family)
	if err := cmp.Or(err, pedigree.CheckSex(exome.Sex)); err != nil {
		return nil, err
	}
	if len(exome.Family) > 0 && v.Sample != "" && !p.Has(v.Sample) {
		return nil, api.Errorf(api.BadInput, "the pedigree does not list the patient, whose sample is %s", wording.Quote(v.Sample))
	}
	patient := p.Person(v.Sample)
	patient.Sex, patient.Status = cmp.Or(exome.Sex, patient.Sex), cmp.Or(patient.Status, api.Affected)
	f := &family{members: []member{{Member: api.Member{Person: patient, Role: api.PatientRole, Name: api.PatientRole}}}}
	for _, id := range v.Called[min(1, len(v.Called)):] {
		f.members = append(f.members, newMember(p, patient, id))
	}
	f.father = parent{api.FatherRole, p.Person(patient.Father).Status, f.place(patient.Father)}
	f.mother = parent{api.MotherRole, p.Person(patient.Mother).Status, f.place(patient.Mother)}
	f.parents = []parent{f.father, f.mother}
	for _, id := range []string{patient.Father, patient.Mother} {
		if p.Has(id) && f.place(id) < 0 {
			f.uncalled = append(f.uncalled, id)
		}
	}
	f.checks = checksOf(v)
	f.sex = cmp.Or(patient.Sex, callsOnX(f.checks, 0).sex())
	return f, nil
}

func newMember(p *pedigree.Pedigree, patient api.Person, id string) member {
	const mostShared = 0.9
	person := p.Person(id)
	m := member{Member: api.Member{Person: person, Role: p.Role(patient.ID, id), Name: id}}
	m.sharesAllele = min(2*p.Kinship(patient.ID, id), mostShared)
	m.sharesBoth = min(p.Kinship(patient.Father, person.Father)*p.Kinship(patient.Mother, person.Mother)+
		p.Kinship(patient.Father, person.Mother)*p.Kinship(patient.Mother, person.Father), mostShared)
	switch m.Role {
	case api.FatherRole:
		m.Name, m.Sex = m.Role, api.Male
	case api.MotherRole:
		m.Name, m.Sex = m.Role, api.Female
	}
	return m
}

// place finds a person among the members, or gives -1.
func (f *family) place(id string) int {
	return slices.IndexFunc(f.members, func(m member) bool { return id != "" && m.ID == id })
}

// sourcesOf takes a patient of unknown sex with no other allele on X for male.
func (f *family) sourcesOf(a *allele) []parent {
	isHemizygous := a.where == variant.OnX && (f.sex == api.Male || f.sex == "" && a.doses[0] == all)
	switch {
	case a.where == variant.OnY:
		return f.parents[:1]
	case a.where == variant.Mitochondrion || isHemizygous:
		return f.parents[1:]
	}
	return f.parents
}

// title calls a member by their role, as in "the affected mother".
func (m *member) title() string {
	role := m.Role
	if role != m.Name {
		role += " " + m.ID
	}
	return parent{role: role, status: m.Status}.title()
}

func (p parent) title() string {
	if p.status == "" {
		return "the " + p.role
	}
	return "the " + p.status + " " + p.role
}

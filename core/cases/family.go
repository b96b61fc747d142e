package cases

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/internal/lists"
	"phenoweave/core/pedigree"
	"phenoweave/core/variant"
)

// settleFamily works out the query's exome and sex. The exome holds nobody outside the patient's family.
func (c *change) settleFamily() error {
	q := &c.Case.Query
	if c.sex == nil && c.before.Query.Exome == nil && q.Sex != "" {
		// It was said before the patient had an id.
		c.sex = new(q.Sex)
	}
	if c.sex != nil {
		q.Sex = *c.sex
	}
	c.spellAsSamples()
	people, err := pedigree.New(c.Case.People)
	if q.Exome = nil; err != nil || len(c.Case.Files) == 0 {
		c.askForNamedFiles()
		return err
	}
	if err := checkSamples(c.Case.Files); err != nil {
		return err
	}
	patient, err := c.choosePatient(people)
	if err != nil {
		return err
	}
	q.Exome = &api.Exome{Sample: patient, Sex: q.Sex, Inheritance: c.Case.Inheritance, Filter: c.Case.Filter}
	for _, file := range c.Case.Files {
		if q.Exome.Files = append(q.Exome.Files, file.Digest); file.Callset != nil {
			q.Exome.Callsets = append(q.Exome.Callsets, file.Callset)
		}
	}
	if patient == "" {
		return nil
	}
	if !slices.Contains(calledOf(c.Case.Files), patient) {
		return api.Errorf(api.NeedsVariants, "the calls of %s were not kept: open %s again", wording.Quote(patient), namesOf(c.Case.Files))
	}
	if err := c.fitPedigree(people, patient); err != nil {
		return err
	}
	if c.sex != nil {
		c.editPerson(patient, func(person *api.Person) { person.Sex = *c.sex })
	}
	return c.takeFamily(patient)
}

// checkSamples refuses a sites VCF beside a family's.
func checkSamples(files []api.VariantFile) error {
	at := slices.IndexFunc(files, func(file api.VariantFile) bool { return len(file.Samples) == 0 })
	if at < 0 || len(samplesOf(files)) == 0 {
		return nil
	}
	return api.Errorf(api.BadInput, "%s has no samples, so its variants are nobody's. If it lists allele frequencies, "+
		"open the family's files without it, and then use Add frequencies, or --frequencies in the command", files[at].Name)
}

func (c *change) askForNamedFiles() {
	for _, address := range c.named {
		name := wording.Quote(path.Base(address))
		c.Notes = append(c.Notes, "The phenopacket names the VCF "+name+". Give that file too, to rank its variants.")
	}
}

// fitPedigree asks about a pedigree that does not list the patient, since it may be another family's.
func (c *change) fitPedigree(people *pedigree.Pedigree, patient string) error {
	if people.Has(patient) || len(c.Case.People) == 0 || !c.bringsPeople {
		return c.useSharedIDs(people, patient)
	}
	const noPedigree, mostOffered = "(none)", 5
	isSample := lists.Set(samplesOf(c.Case.Files))
	var choices []api.Choice
	for _, person := range c.Case.People {
		if person.Status == api.Affected && !isSample[person.ID] && len(choices) < mostOffered {
			choices = append(choices, api.Choice{ID: person.ID, Label: patient + " is its " + person.ID})
		}
	}
	message := fmt.Sprintf("the pedigree does not list the patient, whose sample is %s: its ids must be the VCF's", wording.Quote(patient))
	answer, err := ask(c.answers, string(api.NeedsPedigree), api.NeedsPedigree, message,
		append(choices, api.Choice{ID: noPedigree, Label: "Use no pedigree"})...)
	switch {
	case err != nil:
		return err
	case answer == noPedigree:
		c.Case.People = nil
		return nil
	}
	c.rename(answer, patient)
	return c.useSharedIDs(people, answer)
}

// useSharedIDs finds the relatives whose id another family has too. A sample of that name is theirs if the files
// hold no other family, and is otherwise anyone's.
func (c *change) useSharedIDs(people *pedigree.Pedigree, patient string) error {
	samples, family := samplesOf(c.Case.Files), people.Family(patient)
	var found []api.Person
	strangers := without(samples, append(family, c.Case.Query.Exome.Sample))
	for _, id := range without(family, samples) {
		if person := people.Person(id); slices.Contains(strangers, person.SharedID) {
			found = append(found, person)
		}
	}
	if len(found) > 0 && len(found) < len(strangers) {
		return api.Errorf(api.BadInput, "several families of the pedigree have a %s, so the sample of that name may be any of them: "+
			"name it %s, or give this family's lines alone", wording.Quote(found[0].SharedID), wording.Quote(found[0].ID))
	}
	for _, person := range found {
		c.rename(person.ID, person.SharedID)
	}
	return nil
}

func (c *change) takeFamily(patient string) error {
	people, err := pedigree.New(c.Case.People)
	if err != nil {
		return err
	}
	q, family := &c.Case.Query, people.Family(patient)
	q.Sex = people.Person(patient).Sex
	q.Exome.Sex, q.Exome.Family = q.Sex, listed(people, family)
	c.findOtherFamilies(family)
	uncalled := without(samplesOf(c.Case.Files), calledOf(c.Case.Files))
	missed := slices.DeleteFunc(uncalled, func(id string) bool { return people.Kinship(patient, id) == 0 })
	if c.bringsPeople && len(missed) > 0 {
		c.Notes = append(c.Notes, "The calls of these relatives were not kept, and are not used: "+wording.Examples(missed)+
			". A VCF of many samples keeps the closest relatives in the pedigree that it is read with.")
	}
	return nil
}

// findOtherFamilies is for a small joint VCF, which keeps everyone's calls. A large one counted the others as it was read.
// Only a PED's family id makes someone unrelated: a sample whose role was taken away is merely unused.
func (c *change) findOtherFamilies(family []string) {
	isOwn, exome := lists.Set(family), c.Case.Query.Exome
	for _, file := range c.Case.Files {
		if len(without(file.Called, family)) == 0 {
			continue
		}
		people := slices.DeleteFunc(slices.Clone(c.Case.People), func(p api.Person) bool { return p.FamilyID == "" && !isOwn[p.ID] })
		if others := variant.OtherFamilies(file.Called, family, people); others != nil {
			if exome.Others == nil {
				exome.Others = map[string][]api.OtherFamily{}
			}
			exome.Others[file.Digest] = others
		}
	}
}

// listed gives those of some people who have a line.
func listed(people *pedigree.Pedigree, ids []string) (lines []api.Person) {
	for _, id := range ids {
		if people.Has(id) {
			lines = append(lines, people.Person(id))
		}
	}
	return lines
}

// ToCall chooses, of a VCF's samples, at most so many whose calls to keep. Of a small file it keeps all, so that any can
// become the patient. Of a large one it keeps the patient and the closest relatives, as they are after the request.
func ToCall(request api.ApplyRequest, name string, samples []string, most int) ([]string, error) {
	if len(samples) <= most {
		return samples, nil
	}
	// Until the file is read it has no digest.
	file := api.Reading{Name: name, Files: []api.VariantFile{{Name: name, Samples: samples, Called: samples}}}
	file.Again = slices.ContainsFunc(request.Readings, func(r api.Reading) bool { return r.Again })
	request.Readings = append(slices.Clip(request.Readings), file)
	applied, err := Apply(request)
	if err != nil {
		return nil, err
	}
	people, err := pedigree.New(applied.Case.Query.Exome.Family)
	if err != nil {
		return nil, err
	}
	patient := applied.Case.Query.Exome.Sample
	kin := slices.DeleteFunc(slices.Clone(samples), func(id string) bool { return people.Kinship(patient, id) == 0 })
	if len(kin) == 0 {
		return nil, api.Errorf(api.BadInput, "%s has no sample of the patient or of a relative", name)
	}
	slices.SortStableFunc(kin, func(a, b string) int { return cmp.Compare(people.Kinship(patient, b), people.Kinship(patient, a)) })
	return kin[:min(len(kin), most)], nil
}

package cases

import (
	"cmp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/internal/lists"
)

func (c *change) read(r api.Reading) error {
	for field, entries := range map[api.Field][]string{
		api.DiseasesField: r.Diseases, api.TermsField: r.Terms, api.ExcludedField: r.Excluded, api.GenesField: r.Genes,
		api.WithoutField: r.Without, api.RegionsField: r.Regions, api.RegionGenesField: r.RegionGenes,
	} {
		if c.add(field, entries); len(entries) > 0 && r.Name != "" {
			c.withhold(field)
		}
	}
	c.readPanel(r)
	c.readUnread(r)
	c.Case.Query.Window = cmp.Or(c.Case.Query.Window, r.Set.Window)
	if r.Subject != "" {
		c.Case.Subjects = slices.Sorted(slices.Values(without(append([]string{r.Subject}, c.Case.Subjects...), nil)))
	}
	if r.Format == phenopacketFormat {
		if c.hasPacket {
			return api.Errorf(api.BadInput, "there are two phenopackets, each of one patient: give one at a time")
		}
		c.hasPacket = true
	}
	if c.sex == nil && r.Set.Sex != "" {
		c.sex = &r.Set.Sex
	}
	for _, file := range r.Files {
		c.addFile(file, r.Again)
	}
	c.named = append(c.named, r.NamedFiles...)
	c.bringsPeople = c.bringsPeople || len(r.Family)+len(r.Files) > 0 || r.Subject != ""
	return c.joinPeople(r.Family)
}

// readPanel puts a change's candidates in place of any earlier ones. Those of one change are joined.
func (c *change) readPanel(r api.Reading) {
	if r.Candidates == nil && r.Text == "" {
		return
	}
	source := api.PanelSource{Text: r.Text, Name: r.Name, Column: r.Column, Columns: r.Columns, Notes: r.Notes}
	if c.hasPanel {
		earlier := c.Case.Source
		source = api.PanelSource{Name: strings.Trim(earlier.Name+", "+r.Name, ", "), Notes: slices.Concat(earlier.Notes, r.Notes)}
		r.Candidates = slices.Concat(c.Case.Query.Candidates, r.Candidates)
	} else {
		c.clearPanel()
	}
	c.Case.Query.Candidates, c.Case.Source, c.hasPanel = r.Candidates, &source, true
}

func (c *change) readUnread(r api.Reading) {
	if len(r.Unread) == 0 {
		return
	}
	type place struct {
		text  string
		field api.Field
	}
	isRepeat := map[place]bool{}
	for _, unread := range r.Unread {
		isRepeat[place{unread.Text, unread.Field}] = true
	}
	c.keepUnread(func(unread api.Unread) bool { return !isRepeat[place{unread.Text, unread.Field}] })
	c.Case.Query.Unread = append(c.Case.Query.Unread, r.Unread...)
	if r.Name != "" {
		c.withhold(api.UnreadField)
	}
}

func (c *change) addFile(file api.VariantFile, again bool) {
	c.Case.Files = slices.DeleteFunc(slices.Clone(c.Case.Files), func(held api.VariantFile) bool {
		return held.Digest == file.Digest || again && held.Name == file.Name
	})
	c.Case.Files = append(c.Case.Files, file)
	slices.SortFunc(c.Case.Files, func(a, b api.VariantFile) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.Digest, b.Digest))
	})
}

// The answers to api.NeedsPatient.
const (
	newPatient  = "new"
	samePatient = "same"
)

// isNewPatient asks, once for a change, about whatever may be another patient's.
func isNewPatient(request api.ApplyRequest) (bool, error) {
	at := slices.IndexFunc(request.Readings, func(r api.Reading) bool { return mayBeAnothers(request.Case, r) })
	if at < 0 {
		return false, nil
	}
	message := "the query already holds a patient: is " + wording.Quote(cmp.Or(request.Readings[at].Name, "this")) + " of a new one?"
	answer, err := ask(request.Answers, string(api.NeedsPatient), api.NeedsPatient, message,
		api.Choice{ID: newPatient, Label: "New patient: start clean"}, api.Choice{ID: samePatient, Label: "Same patient: keep the rest"})
	return answer == newPatient, err
}

// mayBeAnothers trusts no match of names between two VCFs or phenopackets, since many call their patient "proband".
func mayBeAnothers(c api.Case, r api.Reading) bool {
	if r.Again {
		return false
	}
	hasSigns := len(c.Query.Terms)+len(c.Query.Excluded) > 0
	isOfOnePerson := r.Format == phenopacketFormat || r.Subject != ""
	if len(c.Files) == 0 || isOfOnePerson && hasSigns {
		return isOfOnePerson && hasSigns
	}
	samples := samplesOf(c.Files)
	isHeld := func(file api.VariantFile) bool {
		return slices.ContainsFunc(c.Files, func(held api.VariantFile) bool { return held.Digest == file.Digest })
	}
	isSampled := lists.Set(samples)
	isSample := func(person api.Person) bool { return isSampled[person.ID] || isSampled[person.SharedID] }
	switch {
	case slices.ContainsFunc(r.Files, func(file api.VariantFile) bool { return !isHeld(file) }):
		return true
	case isOfOnePerson:
		return sampleNamed(samples, r.Subject) == ""
	}
	return len(r.Family) > 0 && !slices.ContainsFunc(r.Family, isSample)
}

const phenopacketFormat = "phenopacket"

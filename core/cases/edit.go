package cases

import (
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/pedigree"
)

func (c *change) edit(e api.Edit) error {
	switch e.Kind {
	case api.AddEdit, api.RemoveEdit, api.FollowEdit, api.AcceptEdit:
		return c.editList(e)
	case api.PatientEdit:
		c.Case.Patient, c.Case.Subjects = e.Value, nil
	case api.SexEdit:
		c.sex = &e.Value
		return pedigree.CheckSex(e.Value)
	case api.RoleEdit:
		return c.setRole(e.Person, e.Value)
	case api.StatusEdit:
		c.editPerson(e.Person, func(person *api.Person) { person.Status = e.Value })
	case api.InheritanceEdit:
		c.Case.Inheritance = e.Value
	case api.ThresholdsEdit:
		e.Filter.Skip = c.Case.Filter.Skip
		c.Case.Filter = e.Filter
	case api.MarkEdit:
		c.marks = append(c.marks, e.Mark)
	case api.ReplaceFileEdit:
		c.replaceFile(e.Value, e.Values)
	case api.RemoveFileEdit:
		c.removeFile(e.Value)
	case api.ClearPanelEdit:
		c.clearPanel()
	case api.ClearFamilyEdit:
		c.Case.People, c.sex = nil, new(c.Case.Query.Sex)
	case api.NewPatientEdit:
		c.startClean()
	default:
		return api.Errorf(api.BadInput, "there is no edit %s", wording.Quote(string(e.Kind)))
	}
	return nil
}

func (c *change) editList(e api.Edit) error {
	dismisses := e.Kind == api.RemoveEdit && e.Field == api.UnreadField
	if listOf(&c.Case, e.Field) == nil && !dismisses {
		return api.Errorf(api.BadInput, "there is no list %s", wording.Quote(string(e.Field)))
	}
	switch e.Kind {
	case api.RemoveEdit:
		c.remove(e.Field, e.Values)
		return nil
	case api.FollowEdit:
		if IsPrivate(c.Case) {
			c.withhold(e.Field)
		}
	case api.AcceptEdit:
		c.forget(e.Value, e.Field)
	}
	c.add(e.Field, e.Values)
	if source := c.Case.Source; e.Field == api.CandidatesField && source != nil && source.Text != "" {
		c.Case.Source = &api.PanelSource{Text: strings.Join(c.Case.Query.Candidates, "\n")}
	}
	return nil
}

// forget drops a text that was not understood, which a link may hold in any list. What it meant goes into a field,
// and is as private as the place that it came from.
func (c *change) forget(text string, into api.Field) {
	from := into
	if slices.ContainsFunc(c.Case.Query.Unread, func(unread api.Unread) bool { return unread.Text == text }) {
		from = api.UnreadField
	}
	if slices.Contains(c.Case.Withheld, from) {
		c.withhold(into)
	}
	c.remove(from, []string{text})
}

func (c *change) clearPanel() {
	c.Case.Query.Candidates, c.Case.Source = nil, nil
	c.keepUnread(func(unread api.Unread) bool { return unread.Field != api.CandidatesField })
}

func (c *change) replaceFile(digest string, with []string) {
	c.Case.Files = slices.Clone(c.Case.Files)
	for i := range c.Case.Files {
		if file := &c.Case.Files[i]; file.Digest == digest && len(with) > 0 {
			file.Digest, file.Callset = with[0], nil
		}
	}
}

// removeFile takes the family and the filters along with the last file, so that they cannot stick to the next.
func (c *change) removeFile(digest string) {
	kept := slices.DeleteFunc(slices.Clone(c.Case.Files), func(file api.VariantFile) bool { return file.Digest == digest })
	if c.Case.Files = kept; len(kept) == 0 {
		c.Case.Files, c.Case.People, c.Case.Patient = nil, nil, ""
		c.Case.Filter, c.Case.Inheritance = api.VariantFilter{}, ""
		// The patient's marks stay for the same file, annotated anew.
		c.Case.Marks = MarksOf(c.Case)
		for i := range c.Case.Marks {
			c.Case.Marks[i].Patient = ""
		}
	}
}

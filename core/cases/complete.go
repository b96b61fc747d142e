package cases

import (
	"slices"
	"strings"

	"phenoweave/core/api"
)

// CheckComplete refuses a case in which something that was given goes unused. The page shows such a case and lets
// the user go on, but a command has no next step.
func CheckComplete(c api.Case) error {
	q := c.Query
	for _, list := range []struct {
		field api.Field
		noun  string
		used  int
	}{
		{api.DiseasesField, "diseases", len(q.Diseases)},
		{api.TermsField, "phenotype terms", len(q.Terms) + len(q.Excluded)},
		{api.GenesField, "known genes", len(q.Genes)},
		{api.RegionsField, "regions", len(q.Regions) + len(q.RegionGenes)},
	} {
		const mostReasons = 3
		var reasons []string
		for _, unread := range q.Unread {
			if unread.Field == list.field && len(reasons) < mostReasons {
				reasons = append(reasons, unread.Note)
			}
		}
		if list.used == 0 && len(reasons) > 0 {
			return api.Errorf(api.BadInput, "none of the %s could be used. %s", list.noun, strings.Join(reasons, " "))
		}
	}
	if q.Exome == nil {
		return nil
	}
	family := familyOf(c)
	for _, file := range c.Files {
		if len(file.Samples) > 0 && !slices.ContainsFunc(file.Samples, func(id string) bool { return family[id] }) {
			return api.Errorf(api.BadInput,
				"%s has no sample of the patient or of a relative: a person must have one name in all files", file.Name)
		}
	}
	return nil
}

// familyOf has the ids of the patient's family, in a case with an exome.
func familyOf(c api.Case) map[string]bool {
	family := map[string]bool{c.Query.Exome.Sample: true}
	for _, person := range c.Query.Exome.Family {
		family[person.ID], family[person.Father], family[person.Mother] = true, true, true
	}
	return family
}

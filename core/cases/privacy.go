package cases

import (
	"slices"

	"phenoweave/core/api"
)

// openLists hold no secret of their own, so they may enter the address unless they are withheld.
var openLists = []api.Field{api.DiseasesField, api.GenesField, api.WithoutField, api.RegionsField}

// HasPatient reports a case that says anything of a person.
func HasPatient(c api.Case) bool {
	q := c.Query
	return len(q.Terms)+len(q.Excluded)+len(c.Files)+len(c.People)+len(c.Marks) > 0 || q.Sex != "" || q.Exome != nil
}

// IsPrivate reports a case whose ranking would give something private away.
func IsPrivate(c api.Case) bool {
	isOpenList := func(field api.Field) bool { return slices.Contains(openLists, field) }
	hasPanel := c.Query.Candidates != nil || c.Query.RegionGenes != nil
	return HasPatient(c) || hasPanel || slices.ContainsFunc(c.Withheld, isOpenList)
}

func (c *change) withhold(field api.Field) {
	c.Case.Withheld = append(slices.Clip(c.Case.Withheld), field)
}

// settlePrivacy withholds whatever was added beside a patient. A list stays withheld until it is empty.
func (c *change) settlePrivacy() {
	marked := c.Case.Withheld
	if HasPatient(c.Case) {
		marked = slices.Concat(marked, c.grown)
		if len(c.Case.Query.Unread) > 0 {
			marked = append(marked, api.UnreadField)
		}
	}
	if slices.Contains(marked, api.GenesField) || slices.Contains(marked, api.DiseasesField) {
		// A gene that is switched off gives away the list that it came from.
		marked = append(slices.Clip(marked), api.WithoutField)
	}
	c.Case.Withheld = nil
	for _, field := range openLists {
		if slices.Contains(marked, field) && len(*listOf(&c.Case, field)) > 0 {
			c.Case.Withheld = append(c.Case.Withheld, field)
		}
	}
	if slices.Contains(marked, api.UnreadField) && len(c.Case.Query.Unread) > 0 {
		c.Case.Withheld = append(c.Case.Withheld, api.UnreadField)
	}
}

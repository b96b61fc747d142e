package cases

import (
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/internal/lists"
)

// listOf returns nil for a field that is no list of names.
func listOf(c *api.Case, field api.Field) *[]string {
	q := &c.Query
	return map[api.Field]*[]string{
		api.DiseasesField: &q.Diseases, api.TermsField: &q.Terms, api.ExcludedField: &q.Excluded,
		api.GenesField: &q.Genes, api.WithoutField: &q.Without, api.CandidatesField: &q.Candidates,
		api.RegionsField: &q.Regions, api.RegionGenesField: &q.RegionGenes, api.NeighboursField: &q.Neighbours,
		api.LinksField: &q.Links, api.SkippedField: &c.Skipped, api.SkipFilterField: &c.Filter.Skip,
	}[field]
}

// opposites has the list that an entry leaves when it joins another.
var opposites = map[api.Field]api.Field{
	api.TermsField: api.ExcludedField, api.ExcludedField: api.TermsField, api.GenesField: api.WithoutField,
}

func (c *change) add(field api.Field, entries []string) {
	if len(entries) == 0 {
		return
	}
	list := listOf(&c.Case, field)
	if added := without(entries, *list); len(added) > 0 {
		*list, c.grown = slices.Concat(*list, added), append(c.grown, field)
	}
	// Only an earlier change is overruled. Where one change says both, the ranking names the conflict.
	if opposite, has := opposites[field]; has {
		earlier := *listOf(&c.before, opposite)
		c.remove(opposite, without(entries, without(entries, earlier)))
	}
}

func (c *change) remove(field api.Field, entries []string) {
	if field == api.UnreadField {
		gone := lists.Set(entries)
		c.keepUnread(func(unread api.Unread) bool { return !gone[unread.Text] })
	} else if len(entries) > 0 {
		list := listOf(&c.Case, field)
		*list = without(*list, entries)
	}
}

func (c *change) keepUnread(keeps func(api.Unread) bool) {
	var kept []api.Unread
	for _, unread := range c.Case.Query.Unread {
		if keeps(unread) {
			kept = append(kept, unread)
		}
	}
	c.Case.Query.Unread = kept
}

// without returns, once each, the entries that are not among the others. It is nil when there are none.
func without(entries, others []string) (rest []string) {
	seen := lists.Set(others)
	for _, entry := range entries {
		if !seen[entry] {
			seen[entry], rest = true, append(rest, entry)
		}
	}
	return rest
}

package links

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/format/linktable"
	"phenoweave/core/format/wording"
)

// The most rows that a note names, and that a table lists, as unused.
const rowsNamed, rowsListed = 10, 2000

// account gathers what a reader must say of a table.
type account struct {
	unsupported int
	// problems are in the order in which they came, and unused counts the rows of each.
	problems []string
	unused   map[string]*distinct
	// described has the new diseases that some row has given terms.
	described                                              map[*subject]bool
	unreadTerms, unreadModes, unreadMechanisms, panelGenes distinct
}

// distinct is a set that keeps its order.
type distinct struct {
	list []string
	has  map[string]bool
}

func (d *distinct) add(text string) {
	if d.has == nil {
		d.has = map[string]bool{}
	}
	if !d.has[text] {
		d.list, d.has[text] = append(d.list, text), true
	}
}

func (a *account) describe(s *subject, hasTerms bool) {
	if a.described == nil {
		a.described = map[*subject]bool{}
	}
	if hasTerms {
		a.described[s] = true
	}
}

func (r *reader) leaveOut(row *linktable.Row, problem string) {
	if r.unused == nil {
		r.unused = map[string]*distinct{}
	}
	if r.unused[problem] == nil {
		r.problems, r.unused[problem] = append(r.problems, problem), new(distinct)
	}
	text := wording.Quote(strings.TrimSpace(cmp.Or(row.Gene, row.GeneID) + " " + row.Disease))
	r.unused[problem].add(fmt.Sprintf("%s (line %d)", text, row.Line))
	if r.Unused++; len(r.UnusedRows) < rowsListed {
		r.UnusedRows = append(r.UnusedRows, api.UnusedRow{Line: row.Line, Text: text, Problem: problem})
	}
}

// sumUp fills in the table's counts and notes.
func (r *reader) sumUp() {
	c := r.names.Catalog()
	type pair struct {
		gene    int32
		disease string
	}
	seen, hasTerms := make(map[pair]bool, len(r.claims)), map[string]bool{}
	var added distinct
	for _, claim := range r.claims {
		if s := claim.disease; s.number == absent {
			added.add(s.id)
			hasTerms[s.id] = hasTerms[s.id] || len(claim.terms) > 0
		}
		if key := (pair{claim.gene, claim.disease.id}); !seen[key] {
			seen[key] = true
			if _, has := c.FindLink(catalog.Link{Disease: claim.disease.number, Gene: claim.gene}); !has {
				r.NewLinks++
			}
		}
	}
	r.Links, r.NewDiseases = len(seen), len(added.list)
	r.Summary = fmt.Sprintf("%s, of which the data lacked %s", wording.Count(r.Links, "link"), wording.Thousands(r.NewLinks))
	notes := []string{fmt.Sprintf("Read %s (%s): %s.", wording.Count(r.Rows, "row"), r.Layout, r.Summary)}
	notes = wording.NoteCount(notes, r.unsupported, "row",
		"Left out %s graded red, disputed, refuted or with no evidence in people.")
	for _, problem := range r.problems {
		rows := r.unused[problem].list
		named := strings.Join(rows[:min(len(rows), rowsNamed)], ", ")
		if len(rows) > rowsNamed {
			named += " and " + wording.Thousands(len(rows)-rowsNamed) + " more"
		}
		notes = append(notes, fmt.Sprintf("Left out %s with %s: %s.", wording.Count(len(rows), "row"), problem, named))
	}
	note := func(list []string, thing, format string) {
		if len(list) > 0 {
			notes = append(notes, fmt.Sprintf(format, wording.Count(len(list), thing), wording.Examples(list)))
		}
	}
	note(r.panelGenes.list, "gene", "Found no disease's id for %s, so linked each to its panel: %s.")
	note(slices.DeleteFunc(added.list, func(id string) bool { return hasTerms[id] }), "new disease",
		"Found no HPO terms for %s, which no patient can match: %s.")
	note(r.unreadTerms.list, "HPO term", "Left out %s that these data lack: %s.")
	note(r.unreadModes.list, "mode", "Did not understand %s of inheritance: %s.")
	note(r.unreadMechanisms.list, "mechanism", "Did not understand %s: %s.")
	r.Notes = notes
}

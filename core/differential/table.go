// Package differential ranks diseases: against a patient's signs, or as what a gene may cause. It
// also sets the signs against the leading diseases, and finds the sign that best separates them.
package differential

import (
	"slices"
	"strings"
	"sync"

	"phenoweave/core/catalog"
	"phenoweave/core/model"
	"phenoweave/core/scoring"
)

// Disease is one disease, however many catalogues have an entry for it.
type Disease struct {
	// Entries are catalog numbers. OMIM's comes first, and there is at most one.
	Entries []int32
	// Genes are in ascending order.
	Genes []int32
	Cause catalog.Cause
	// IsImprinted marks an imprinting disorder.
	IsImprinted bool
}

// Table lists the diseases of one body of knowledge. It is safe for concurrent use.
type Table struct {
	*model.Model
	Diseases []Disease
	// ByEntry numbers the disease of each entry of the catalog.
	ByEntry       []int32
	priors, usual func() []float32
	// groups has, for each disease, the described Orphanet entry that it is a subtype of, or none.
	groups     func() []int32
	named      func() []int32
	maleShares func() []float64
}

const none = -1

// For returns the knowledge's table.
func For(k *scoring.Knowledge) *Table {
	return scoring.Table(&k.Tables, func() *Table { return New(model.For(k)) })
}

// New returns a table with the model's parameters.
func New(m *model.Model) *Table {
	entries := len(m.Catalog.Diseases)
	t := &Table{Model: m, Diseases: make([]Disease, 0, entries), ByEntry: slices.Repeat([]int32{none}, entries)}
	for _, omim := range []bool{true, false} {
		for entry := range int32(entries) {
			if t.isOMIM(entry) == omim && t.ByEntry[entry] == none {
				t.add(entry)
			}
		}
	}
	t.priors, t.usual, t.groups = sync.OnceValue(t.logPriors), sync.OnceValue(t.usualShares), sync.OnceValue(t.listGroups)
	t.named, t.maleShares = sync.OnceValue(t.countNamed), sync.OnceValue(t.listMaleShares)
	return t
}

func (t *Table) isOMIM(entry int32) bool {
	return strings.HasPrefix(t.Catalog.Diseases[entry].ID, "OMIM:")
}

// add makes a disease of an entry and its twins. Two OMIM entries are two diseases, even where one
// Orphanet entry is mapped to both; that entry then stays apart too.
func (t *Table) add(entry int32) {
	entries := t.Catalog.Diseases
	d := Disease{Entries: []int32{entry}, Genes: t.GenesByDisease[entry], Cause: entries[entry].Cause}
	for _, twin := range entries[entry].Twins {
		isShared := slices.ContainsFunc(entries[twin].Twins, func(other int32) bool { return other != entry && t.isOMIM(other) })
		if t.ByEntry[twin] == none && !t.isOMIM(twin) && !isShared {
			// A twin that is also a group has the genes of the other subtypes too.
			if len(d.Genes) == 0 || len(entries[twin].Subtypes) == 0 {
				d.Genes = slices.Compact(slices.Sorted(slices.Values(slices.Concat(d.Genes, t.GenesByDisease[twin]))))
			}
			if d.Entries = append(d.Entries, twin); d.Cause == catalog.UnstatedCause {
				d.Cause = entries[twin].Cause
			}
		}
	}
	for _, member := range d.Entries {
		t.ByEntry[member] = int32(len(t.Diseases))
		d.IsImprinted = d.IsImprinted || entries[member].IsImprintingDisorder()
	}
	t.Diseases = append(t.Diseases, d)
}

// listGroups takes the narrowest group where there are several.
func (t *Table) listGroups() []int32 {
	groups, entries := slices.Repeat([]int32{none}, len(t.Diseases)), t.Catalog.Diseases
	for group := range entries {
		for _, subtype := range entries[group].Subtypes {
			d := t.ByEntry[subtype]
			if len(entries[group].Features) > 0 && d != t.ByEntry[group] && (groups[d] == none || len(entries[group].Subtypes) < len(entries[groups[d]].Subtypes)) {
				groups[d] = int32(group)
			}
		}
	}
	return groups
}

// Linked lists the entries whose genes cause a disease: its own or, for a group with no gene, its subtypes.
func (t *Table) Linked(disease int32) (entries []int32) {
	d := t.Diseases[disease]
	for _, entry := range d.Entries {
		if len(d.Genes) == 0 {
			entries = append(entries, t.Catalog.Diseases[entry].Subtypes...)
		} else if !slices.ContainsFunc(t.GenesByDisease[entry], func(gene int32) bool { return !slices.Contains(d.Genes, gene) }) {
			entries = append(entries, entry)
		}
	}
	return slices.DeleteFunc(entries, func(entry int32) bool { return len(t.GenesByDisease[entry]) == 0 })
}

// Largest gives each disease the largest of its entries' values.
func (t *Table) Largest(byEntry []float32) []float32 {
	values := make([]float32, len(t.Diseases))
	for d, disease := range t.Diseases {
		values[d] = byEntry[disease.Entries[0]]
		for _, twin := range disease.Entries[1:] {
			values[d] = max(values[d], byEntry[twin])
		}
	}
	return values
}

// JoinTwins moves each entry's weight to the first entry of its disease.
func (t *Table) JoinTwins(byEntry []float32) []float32 {
	joined := make([]float32, len(byEntry))
	for entry, weight := range byEntry {
		joined[t.Diseases[t.ByEntry[entry]].Entries[0]] += weight
	}
	return joined
}

package engine

import (
	"fmt"
	"math"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/differential"
)

// bestMatch warns when the query's disease, or the one that fits its patient best, is one that a
// ranking of genes cannot show.
func (e *Engine) bestMatch(a *answer) *api.BestMatch {
	q, entries := a.question, e.Catalog().Diseases
	isSpecial := func(entry int32) bool {
		return entries[entry].Cause != catalog.UnstatedCause || entries[entry].IsImprintingDisorder()
	}
	if at := slices.IndexFunc(q.Diseases, isSpecial); at >= 0 {
		table := differential.For(e.knowledge)
		return e.warnOf(table, table.ByEntry[q.Diseases[at]], "%s")
	}
	if a.diagnoses == nil {
		return nil
	}
	top := slices.Max(a.diagnoses)
	if math.IsInf(float64(top), -1) {
		return nil
	}
	return e.warnOf(differential.For(e.knowledge), int32(slices.Index(a.diagnoses, top)), "The best match, %s,")
}

func (e *Engine) warnOf(table *differential.Table, disease int32, subject string) *api.BestMatch {
	d, entries := table.Diseases[disease], e.Catalog().Diseases
	match := &api.BestMatch{Name: entries[d.Entries[0]].Name}
	for _, entry := range d.Entries {
		match.IDs = append(match.IDs, entries[entry].ID)
	}
	subject = fmt.Sprintf(subject, match.Name)
	switch {
	case d.IsImprinted:
		match.Text = subject + " is often caused by a deletion, by uniparental disomy or by a fault of methylation. " +
			"An exome may miss these; a methylation test finds them."
	case d.Cause == catalog.Chromosomal && len(table.GenesByDisease[d.Entries[0]]) == 1:
		match.Text = subject + " is often caused by a deletion or duplication that takes in " +
			e.symbols(table.GenesByDisease[d.Entries[0]]) +
			". An exome may miss that; a microarray finds it."
	case d.Cause == catalog.Chromosomal:
		match.Text = subject + " is chromosomal. A karyotype or a microarray tests for it; a ranking of single genes cannot."
	case d.Cause == catalog.NonGenetic:
		match.Text = subject + " is acquired, so the ranked genes are at most those of inherited diseases that resemble it."
	case len(table.Linked(disease)) == 0:
		match.Text = subject + " is not in this release of the links between diseases and genes, so the table cannot show its gene. Its own entry may name one."
	default:
		return nil
	}
	return match
}

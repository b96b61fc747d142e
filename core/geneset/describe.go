package geneset

import (
	"phenoweave/core/api"
	"phenoweave/core/catalog"
)

// Describe tests genes as Enrich does. It lists the enriched terms, folded, or with all every term that a gene has.
func (s Source) Describe(c *catalog.Catalog, genes []int32, allowed []bool, all bool) (api.TermSource, []api.EnrichedTerm) {
	found := s.Enrich(genes, allowed)
	summary := api.TermSource{ID: s.ID, Label: s.Label, Background: found.Background, Listed: found.Listed, Tested: found.Tested}
	for summary.Enriched < len(found.Findings) && found.Findings[summary.Enriched].Q < significance {
		summary.Enriched++
	}
	if !all {
		found.Findings = found.Findings[:summary.Enriched]
	}
	terms := make([]api.EnrichedTerm, len(found.Findings))
	for i, f := range found.Findings {
		terms[i] = api.EnrichedTerm{
			ID: f.ID, Name: f.Name, Source: s.ID, Genes: Symbols(c, f.Hits), Size: f.Size, P: f.P, Q: f.Q,
			Times: float64(len(f.Hits)) * float64(found.Background) / (float64(found.Listed) * float64(f.Size)),
		}
	}
	if all {
		return summary, terms
	}
	return summary, foldTerms(terms, s.Fold(found.Findings))
}

func foldTerms(terms []api.EnrichedTerm, leaders []int) (folded []api.EnrichedTerm) {
	for i, leader := range leaders {
		if leader != i {
			terms[leader].Folded = append(terms[leader].Folded, terms[i])
		}
	}
	for i, leader := range leaders {
		if leader == i {
			folded = append(folded, terms[i])
		}
	}
	return folded
}

package names

import (
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract"
	"phenoweave/core/search"
)

const (
	defaultHits = 12
	mostHits    = 200
	mostGuesses = 3
)

// Search completes what a user is typing: an id, or words as package search reads them.
func (x *Index) Search(request api.SearchRequest) []api.Suggestion {
	text, kinds, limit := Clean(request.Text), request.Kinds, defaultHits
	if len(kinds) == 0 {
		kinds = []string{KindDisease, KindTerm, KindGene}
	}
	if request.Limit > 0 {
		limit = min(request.Limit, mostHits)
	}
	var hits []search.Hit
	var isSure bool
	if byID := x.searchIDs(text, kinds); request.Box {
		hits, isSure = x.words.Offer(text, request.Patient, limit, byID)
	} else {
		hits = x.words.Complete(text, kinds, limit, byID)
	}
	suggestions := make([]api.Suggestion, len(hits))
	for i, h := range hits {
		suggestions[i] = x.suggest(h)
		suggestions[i].Sure = isSure && i == 0
	}
	return suggestions
}

// Matcher finds signs in prose.
func (x *Index) Matcher() *extract.Matcher { return x.words.Matcher() }

// Suggester finds the signs that other words may mean.
func (x *Index) Suggester() *extract.Suggester { return x.words.Suggester() }

// guesses lists what a name that matched nothing exactly may have been meant for.
func (x *Index) guesses(name, kind string) []api.Choice {
	var choices []api.Choice
	for _, s := range x.Search(api.SearchRequest{Text: name, Kinds: []string{kind}, Limit: mostGuesses}) {
		// A choice takes the name's place in its list, where a denied sign would count as present.
		if s.Kind != KindFamily && !s.Absent {
			choices = append(choices, api.Choice{ID: s.ID, Label: s.Label})
		}
		for _, member := range s.Members {
			choices = append(choices, api.Choice{ID: member.ID, Label: member.Label})
		}
	}
	return choices
}

// Ids come before any match of words, whose costs start at 0.
const (
	wholeIDCost = search.WholeIDCost
	relatedCost = -2
	partIDCost  = -1
)

func (x *Index) searchIDs(text string, kinds []string) (hits []search.Hit) {
	// Every id and date has a digit, and the tables of ids are not worth building for a first letter.
	if slices.Contains(kinds, KindGene) && len(text) > 1 && strings.ContainsAny(text, digits) {
		genes, byAlias := x.genesNamed(text)
		if len(genes) == 0 {
			genes, _ = x.genesBehindDate(text)
		} else if byAlias {
			genes = nil
		}
		for _, gene := range genes {
			hits = append(hits, search.Hit{Kind: KindGene, Entry: gene, Cost: wholeIDCost, Matched: text})
		}
	}
	if slices.Contains(kinds, KindDisease) {
		hits = append(hits, x.searchDiseaseIDs(text)...)
	}
	if slices.Contains(kinds, KindTerm) && termID(text) != "" {
		hits = append(hits, x.searchTermIDs(text)...)
	}
	return hits
}

func (x *Index) searchDiseaseIDs(text string) (hits []search.Hit) {
	if !strings.ContainsAny(text, digits+":_") {
		return nil
	}
	if disease, ok := x.diseaseWithID(text); ok {
		hits = append(hits, search.Hit{Kind: KindDisease, Entry: disease, Cost: wholeIDCost})
		if family, ok := x.words.FamilyOf(disease); ok {
			hits = append(hits, search.Hit{Kind: KindFamily, Entry: family, Cost: relatedCost})
		}
	} else if start := DiseaseID(text); start != "" {
		for i := range x.catalog.Diseases {
			if strings.HasPrefix(x.catalog.Diseases[i].ID, start) {
				hits = append(hits, search.Hit{Kind: KindDisease, Entry: int32(i), Cost: partIDCost})
			}
		}
	}
	return hits
}

func (x *Index) searchTermIDs(text string) (hits []search.Hit) {
	_, number, _ := splitID(text)
	if unfinished := len(number) < termDigits && number[0] == '0'; unfinished {
		for i := range x.catalog.Terms {
			if term := &x.catalog.Terms[i]; !term.Obsolete && strings.HasPrefix(term.ID, "HP:"+number) {
				hits = append(hits, search.Hit{Kind: KindTerm, Entry: int32(i), Cost: partIDCost})
			}
		}
		return hits
	}
	term, resolution := x.Term(text)
	if resolution.Status == api.Found {
		hits = append(hits, search.Hit{Kind: KindTerm, Entry: term, Cost: wholeIDCost, Matched: termID(text)})
	}
	for _, successor := range resolution.Choices {
		hits = append(hits, search.Hit{Kind: KindTerm, Entry: x.termIDs()[successor.ID], Cost: relatedCost, Matched: termID(text)})
	}
	return hits
}

func (x *Index) suggest(h search.Hit) api.Suggestion {
	s := api.Suggestion{Kind: h.Kind, Absent: h.Absent}
	var choice api.Choice
	switch h.Kind {
	case KindFamily:
		family := x.words.Family(h.Entry)
		choice.Label, s.Genes = family.Name, x.words.CountGenes(family.Members)
		for _, member := range family.Members {
			s.Members = append(s.Members, x.suggest(search.Hit{Kind: KindDisease, Entry: member}))
		}
	case KindDisease:
		choice, s.Genes = x.diseaseChoice(h.Entry), x.words.CountGenes([]int32{h.Entry})
	case KindTerm:
		choice = x.termChoice(h.Entry)
	default:
		choice = x.distinctGeneChoice(h.Entry)
	}
	s.ID, s.Label = choice.ID, choice.Label
	if h.IsLike {
		s.Detail = "may be what you mean"
	}
	if !strings.EqualFold(h.Matched, s.ID) && !strings.EqualFold(h.Matched, s.Label) {
		s.Matched = h.Matched
	}
	return s
}

package names

import (
	"cmp"
	"slices"
	"strings"

	"phenoweave/core/api"
)

const (
	defaultHits = 12
	mostHits    = 200
	// mostWords bounds the work when a whole paragraph is pasted.
	mostWords = 24
	// fewHits is the count below which typos are forgiven.
	fewHits = 3
)

// Search completes what a user is typing: an id, or the starts of the words of a name, synonym or
// alias, in any order. When little matches, it forgives typos. A family stands in for its members.
func (x *Index) Search(request api.SearchRequest) []api.Suggestion {
	text, kinds := Clean(request.Text), request.Kinds
	if len(kinds) == 0 {
		kinds = []string{KindDisease, KindTerm, KindGene}
	}
	best := &bestHits{limit: defaultHits}
	if request.Limit > 0 {
		best.limit = min(request.Limit, mostHits)
	}
	x.searchIDs(text, kinds, best)
	if typed := words(text); len(typed) > 0 && len(typed) <= mostWords {
		foundID := len(best.hits) > 0
		x.searchWords(typed, kinds, false, best)
		if !foundID && len(best.hits) < min(fewHits, best.limit) {
			x.searchWords(typed, kinds, true, best)
		}
	}
	suggestions := make([]api.Suggestion, len(best.hits))
	for i, h := range best.hits {
		suggestions[i] = x.suggest(h)
	}
	return suggestions
}

// guesses lists what a name that matched nothing exactly may have been meant for.
func (x *Index) guesses(name, kind string) []api.Choice {
	var choices []api.Choice
	for _, s := range x.Search(api.SearchRequest{Text: name, Kinds: []string{kind}, Limit: fewHits}) {
		if s.Kind != KindFamily {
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
	wholeIDCost = -3
	relatedCost = -2
	partIDCost  = -1
)

func (x *Index) searchIDs(text string, kinds []string, best *bestHits) {
	if slices.Contains(kinds, KindGene) {
		genes, byAlias := x.genesNamed(text)
		if len(genes) == 0 {
			genes, _ = x.genesBehindDate(text)
		} else if byAlias {
			genes = nil
		}
		for _, gene := range genes {
			best.add(hit{KindGene, gene, wholeIDCost, text})
		}
	}
	if slices.Contains(kinds, KindDisease) {
		x.searchDiseaseIDs(text, best)
	}
	if slices.Contains(kinds, KindTerm) && termID(text) != "" {
		x.searchTermIDs(text, best)
	}
}

func (x *Index) searchDiseaseIDs(text string, best *bestHits) {
	if disease, ok := x.diseaseWithID(text); ok {
		best.add(hit{kind: KindDisease, entry: disease, cost: wholeIDCost})
		if family := x.families().byDisease[disease]; family != none {
			best.add(hit{kind: KindFamily, entry: family, cost: relatedCost})
		}
	} else if start := DiseaseID(text); start != "" {
		for i := range x.catalog.Diseases {
			if strings.HasPrefix(x.catalog.Diseases[i].ID, start) {
				best.add(hit{kind: KindDisease, entry: int32(i), cost: partIDCost})
			}
		}
	}
}

func (x *Index) searchTermIDs(text string, best *bestHits) {
	_, number, _ := splitID(text)
	if unfinished := len(number) < termDigits && number[0] == '0'; unfinished {
		for i := range x.catalog.Terms {
			if term := &x.catalog.Terms[i]; !term.Obsolete && strings.HasPrefix(term.ID, "HP:"+number) {
				best.add(hit{kind: KindTerm, entry: int32(i), cost: partIDCost})
			}
		}
		return
	}
	term, resolution := x.Term(text)
	if resolution.Status == api.Found {
		best.add(hit{KindTerm, term, wholeIDCost, termID(text)})
	}
	for _, successor := range resolution.Choices {
		best.add(hit{KindTerm, x.termIDs()[successor.ID], relatedCost, termID(text)})
	}
}

func (x *Index) searchWords(typed, kinds []string, forgiveTypos bool, best *bestHits) {
	if slices.Contains(kinds, KindDisease) {
		x.searchDiseaseWords(typed, forgiveTypos, best)
	}
	for kind, index := range map[string]func() *wordIndex{KindTerm: x.termWords, KindGene: x.geneWords} {
		if slices.Contains(kinds, kind) {
			index().search(typed, forgiveTypos, func(l *label, cost float32) { best.add(hit{kind, l.entry, cost, l.text}) })
		}
	}
}

func (x *Index) searchDiseaseWords(typed []string, forgiveTypos bool, best *bestHits) {
	families, firstFamily := x.families(), int32(len(x.catalog.Diseases))
	familyMatched := make([]bool, len(families.list))
	var members []hit
	x.diseaseWords().search(typed, forgiveTypos, func(l *label, cost float32) {
		switch {
		case l.entry >= firstFamily:
			familyMatched[l.entry-firstFamily] = true
			best.add(hit{kind: KindFamily, entry: l.entry - firstFamily, cost: cost})
		case families.byDisease[l.entry] == none:
			best.add(hit{kind: KindDisease, entry: l.entry, cost: cost})
		default:
			members = append(members, hit{kind: KindDisease, entry: l.entry, cost: cost})
		}
	})
	for _, member := range members {
		if !familyMatched[families.byDisease[member.entry]] {
			best.add(member)
		}
	}
}

func (x *Index) suggest(h hit) api.Suggestion {
	var choice api.Choice
	switch h.kind {
	case KindFamily:
		family := x.families().list[h.entry]
		s := api.Suggestion{Kind: KindFamily, Label: family.name, Genes: x.countGenes(family.members)}
		for _, member := range family.members {
			s.Members = append(s.Members, x.suggest(hit{kind: KindDisease, entry: member}))
		}
		return s
	case KindDisease:
		choice = x.diseaseChoice(h.entry)
		return api.Suggestion{Kind: KindDisease, ID: choice.ID, Label: choice.Label, Genes: len(x.genesByDisease()[h.entry])}
	case KindTerm:
		choice = x.termChoice(h.entry)
	default:
		choice = x.distinctGeneChoice(h.entry)
	}
	s := api.Suggestion{Kind: h.kind, ID: choice.ID, Label: choice.Label}
	if !strings.EqualFold(h.matched, s.ID) && h.matched != s.Label {
		s.Matched = h.matched
	}
	return s
}

func (x *Index) countGenes(diseases []int32) int {
	var genes []int32
	for _, disease := range diseases {
		genes = append(genes, x.genesByDisease()[disease]...)
	}
	slices.Sort(genes)
	return len(slices.Compact(genes))
}

type hit struct {
	kind    string
	entry   int32
	cost    float32
	matched string
}

func compareHits(a, b hit) int {
	if a.cost != b.cost {
		return cmp.Compare(a.cost, b.cost)
	}
	return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.entry, b.entry), cmp.Compare(a.matched, b.matched))
}

// bestHits keeps the cheapest hits in order, one for each entry.
type bestHits struct {
	hits  []hit
	limit int
}

func (b *bestHits) add(h hit) {
	if len(b.hits) == b.limit && compareHits(h, b.hits[b.limit-1]) >= 0 {
		return
	}
	if same := slices.IndexFunc(b.hits, func(o hit) bool { return o.entry == h.entry && o.kind == h.kind }); same >= 0 {
		if compareHits(h, b.hits[same]) >= 0 {
			return
		}
		b.hits = slices.Delete(b.hits, same, same+1)
	}
	at, _ := slices.BinarySearchFunc(b.hits, h, compareHits)
	b.hits = slices.Insert(b.hits, at, h)
	b.hits = b.hits[:min(len(b.hits), b.limit)]
}

package search

import (
	"cmp"
	"slices"
)

// Hit is an entry of the catalog that a text may mean.
type Hit struct {
	// Kind is disease, family, term or gene. A family's Entry is for Index.Family.
	Kind  string
	Entry int32
	// Cost orders hits, the lowest first. That of an id or a symbol is below 0.
	Cost float32
	// Matched is the name or id that the text matched.
	Matched string
	// Absent marks a term that the text denies.
	Absent bool
	// IsLike marks a term whose name is only like the text.
	IsLike bool
}

func compareHits(a, b Hit) int {
	if a.Cost != b.Cost {
		return cmp.Compare(a.Cost, b.Cost)
	}
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Entry, b.Entry), cmp.Compare(a.Matched, b.Matched))
}

// bestHits keeps the cheapest hits in order, one for each entry.
type bestHits struct {
	hits  []Hit
	limit int
}

func (b *bestHits) admits(cost float32) bool {
	return len(b.hits) < b.limit || cost <= b.hits[b.limit-1].Cost
}

func (b *bestHits) add(h Hit) {
	if len(b.hits) == b.limit && compareHits(h, b.hits[b.limit-1]) >= 0 {
		return
	}
	if same := slices.IndexFunc(b.hits, func(o Hit) bool { return o.Entry == h.Entry && o.Kind == h.Kind }); same >= 0 {
		if compareHits(h, b.hits[same]) >= 0 {
			return
		}
		b.hits = slices.Delete(b.hits, same, same+1)
	}
	at, _ := slices.BinarySearchFunc(b.hits, h, compareHits)
	b.hits = slices.Insert(b.hits, at, h)
	b.hits = b.hits[:min(len(b.hits), b.limit)]
}

package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
)

// The kinds of suggestion that are the typed text itself.
const (
	kindText   = "text"
	kindLetter = "letter"
)

// Search completes what a user is typing.
func (e *Engine) Search(ctx context.Context, request api.SearchRequest) ([]api.Suggestion, error) {
	x, err := e.Names(ctx)
	if err != nil {
		return nil, err
	}
	hits, text := x.Search(request), strings.TrimSpace(request.Text)
	// The first key does not wait for the reader's tables.
	if !request.Box || len(text) < 2 && len(hits) > 0 {
		return hits, nil
	}
	reading, err := e.Read(ctx, api.ReadRequest{Text: text})
	typed := asTyped(text, reading)
	// Reading coordinates will ask for their assembly. Any other error is shown if the text is chosen.
	asks := err != nil && api.AsError(err).Code == api.NeedsAssembly
	if len(hits) > 0 && !asks && !isMoreThanAName(text, reading, hits) {
		return append(hits, typed), nil
	}
	for i := range hits {
		hits[i].Sure = false
	}
	typed.Sure = true
	return slices.Insert(hits, 0, typed), ctx.Err()
}

func asTyped(text string, r api.Reading) api.Suggestion {
	if r.Prose != "" {
		return api.Suggestion{Kind: kindLetter, Label: "Look for phenotypes in this text"}
	}
	var parts []string
	for _, list := range []struct {
		noun    string
		entries []string
	}{
		{"disease", r.Diseases}, {"phenotype", r.Terms}, {"absent phenotype", r.Excluded},
		{"known gene", r.Genes}, {"region", r.Regions},
	} {
		if len(list.entries) > 0 {
			parts = append(parts, wording.Count(len(list.entries), list.noun))
		}
	}
	if len(r.Unread) > 0 {
		parts = append(parts, fmt.Sprintf("%d not understood", len(r.Unread)))
	}
	return api.Suggestion{Kind: kindText, Label: text, Detail: strings.Join(parts, ", ")}
}

// isMoreThanAName says whether a completion would lose something: a region, a second entry, or the doubt of "?seizures".
func isMoreThanAName(text string, r api.Reading, hits []api.Suggestion) bool {
	if r.Prose != "" || len(r.Regions) > 0 && len(r.Unread) == 0 {
		return true
	}
	if beginsAName(text, hits) {
		return false
	}
	understood := len(r.Diseases) + len(r.Terms) + len(r.Excluded) + len(r.Genes) + len(r.Regions)
	isInDoubt := func(u api.Unread) bool {
		return slices.ContainsFunc(u.Offers, func(o api.Offer) bool { return o.Field == api.ExcludedField })
	}
	return understood > 0 && understood+len(r.Unread) > 1 || slices.ContainsFunc(r.Unread, isInDoubt)
}

// beginsAName reports "Fanconi anemia, compl" and "22q11.2 deletion", which are on their way to being one name.
func beginsAName(text string, hits []api.Suggestion) bool {
	return slices.ContainsFunc(hits, func(s api.Suggestion) bool {
		return strings.HasPrefix(strings.ToLower(cmp.Or(s.Matched, s.Label)), strings.ToLower(text)) || beginsAName(text, s.Members)
	})
}

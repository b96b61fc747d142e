package engine

import (
	"context"
	"unicode/utf8"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract"
	"phenoweave/core/phenotype/extract/scope"
)

// Extract finds the signs in a letter. Nothing of the text is kept.
func (e *Engine) Extract(ctx context.Context, request api.ExtractRequest) (api.Extraction, error) {
	text := request.Text
	if utf8.RuneCountInString(text) > api.MaxLetter {
		return api.Extraction{}, api.Errorf(api.TooLarge,
			"the text is too long: the limit is %d characters. Give the parts that describe the patient", api.MaxLetter)
	}
	x, err := e.Names(ctx)
	if err != nil {
		return api.Extraction{}, err
	}
	terms := x.Catalog().Terms
	if len(terms) == 0 {
		return api.Extraction{}, api.Errorf(api.NotIncluded, "this bundle has no phenotype terms to look for")
	}
	describe := func(m extract.Mention) api.Sign {
		return api.Sign{ID: terms[m.Term].ID, Name: terms[m.Term].Name, Status: m.Status}
	}
	var extraction api.Extraction
	mentions, place := x.Matcher().Find(text), placesIn(text)
	for _, m := range mentions {
		mention := api.Mention{Sign: describe(m), Text: text[m.Start:m.End]}
		mention.Start, mention.End = place(m.Start, m.End)
		extraction.Mentions = append(extraction.Mentions, mention)
	}
	for _, m := range x.Matcher().Summarise(mentions) {
		extraction.Signs = append(extraction.Signs, describe(m))
	}
	if scope.IsForeign(text) {
		extraction.Notes = []string{"This text does not seem to be English. Only English is read, so check each sign."}
	} else if request.Suggest {
		place = placesIn(text)
		for _, s := range x.Suggester().Suggest(text, mentions) {
			phrase := api.Phrase{Text: text[s.Start:s.End]}
			phrase.Start, phrase.End = place(s.Start, s.End)
			for _, term := range s.Terms {
				phrase.Terms = append(phrase.Terms, api.Choice{ID: terms[term].ID, Label: terms[term].Name})
			}
			extraction.Phrases = append(extraction.Phrases, phrase)
		}
	}
	return extraction, nil
}

// placesIn turns bytes into characters, for spans that come in the order of their starts.
func placesIn(text string) func(from, to int) (start, end int) {
	bytes, characters := 0, 0
	return func(from, to int) (start, end int) {
		characters, bytes = characters+utf8.RuneCountInString(text[bytes:from]), from
		return characters, characters + utf8.RuneCountInString(text[from:to])
	}
}

package report

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"phenoweave/core/api"
)

type document struct {
	ID string `json:"id,omitempty"`
	// Verdict is the Ranking's, moved to the top.
	Verdict *api.Verdict `json:"verdict,omitempty"`
	Query   api.Query    `json:"query"`
	View    api.View     `json:"view,omitzero"`
	api.Ranking
	VCF    *api.VCF       `json:"vcf,omitempty"`
	Bundle bundleIdentity `json:"bundle"`
}

type bundleIdentity struct {
	Name     string       `json:"name"`
	Digest   string       `json:"digest"`
	Assembly string       `json:"assembly"`
	Sources  []api.Source `json:"sources"`
}

func jsonDocument(info api.Info, r Result) (string, error) {
	ranking := r.Ranking
	ranking.Notes = append(append([]string{}, r.FileNotes...), ranking.Notes...)
	bundle := bundleIdentity{info.Name, info.Digest, info.Assembly, info.Sources}
	return IndentedJSON(document{r.ID, ranking.Verdict, r.Query, r.View, ranking, r.VCF, bundle})
}

// IndentedJSON writes a value of package api. An empty list is [], and no character of it can
// control a terminal.
func IndentedJSON(value any) (string, error) {
	var encoded, text strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return "", err
	}
	// Package api omits absent pointers, so a null that ends a line is a nil list.
	for _, r := range strings.NewReplacer(": null,\n", ": [],\n", ": null\n", ": []\n").Replace(encoded.String()) {
		if r == '\n' || unicode.IsGraphic(r) {
			text.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&text, `\u%04x`, unit)
		}
	}
	return text.String(), nil
}

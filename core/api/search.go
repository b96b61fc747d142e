package api

// SearchRequest asks for completions of what a user is typing.
type SearchRequest struct {
	Text string `json:"text"`
	// Kinds keeps some of disease, term and gene; absent, all are searched.
	Kinds []string `json:"kinds,omitempty"`
	Limit int      `json:"limit,omitempty"`
}

// Suggestion is a search hit.
type Suggestion struct {
	// Kind is disease, family (twins and numbered subtypes of one disease), term or gene.
	Kind string `json:"kind"`
	// ID goes into a Query. A family has none: use its members'.
	ID    string `json:"id"`
	Label string `json:"label"`
	// Matched is the synonym or alias that the text matched, when that is not the label.
	Matched string `json:"matched,omitempty"`
	// Absent marks a term that the text denies, as in "no seizures".
	Absent bool `json:"absent,omitempty"`
	// Genes counts the known genes of a disease or family.
	Genes   int          `json:"genes"`
	Members []Suggestion `json:"members,omitempty"`
}

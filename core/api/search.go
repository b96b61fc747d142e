package api

// SearchRequest asks for completions of what a user is typing.
type SearchRequest struct {
	Text string `json:"text"`
	// Kinds keeps some of disease, term and gene; absent, all are searched.
	Kinds []string `json:"kinds,omitempty"`
	Limit int      `json:"limit,omitempty"`
	// Box asks for all that a search box offers: every kind, signs of a like meaning, and the text as it was typed.
	Box bool `json:"box,omitempty"`
	// Patient says that the box adds to a patient, whose signs then come first.
	Patient bool `json:"patient,omitempty"`
}

// Suggestion is a search hit.
type Suggestion struct {
	// Kind is disease, family (twins and numbered subtypes of one disease), term or gene.
	// A box also offers text and letter, which are for Read.
	Kind string `json:"kind"`
	// ID goes into a Query. A family has none: use its members'.
	ID    string `json:"id"`
	Label string `json:"label"`
	// Matched is the synonym or alias that the text matched, when that is not the label.
	Matched string `json:"matched,omitempty"`
	// Absent marks a term that the text denies, as in "no seizures".
	Absent bool `json:"absent,omitempty"`
	// Sure marks a box's first suggestion when Enter may take it. Any other is the user's to choose.
	Sure bool `json:"sure,omitempty"`
	// Detail says what a text would add, or that a term is only like the text.
	Detail string `json:"detail,omitempty"`
	// Genes counts the known genes of a disease or family.
	Genes   int          `json:"genes"`
	Members []Suggestion `json:"members,omitempty"`
}

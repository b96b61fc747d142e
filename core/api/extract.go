package api

// MaxLetter is the most characters of prose that are read at once: about 30 pages.
const MaxLetter = 100_000

// SignStatus is what a text says of a sign.
type SignStatus string

// Only a present or an absent sign goes into a query.
const (
	SignPresent   SignStatus = "present"
	SignAbsent    SignStatus = "absent"
	SignUncertain SignStatus = "uncertain"
	SignRelative  SignStatus = "relative"
)

// ExtractRequest asks for the signs in a letter or other prose.
type ExtractRequest struct {
	Text string `json:"text"`
	// Suggest asks for the Extraction's Phrases too.
	Suggest bool `json:"suggest,omitempty"`
}

// Extraction answers an ExtractRequest.
type Extraction struct {
	// Mentions are in the order of the text. They overlap where signs share words, as in "cleft lip and palate".
	Mentions []Mention `json:"mentions"`
	// Signs has each term once, with the status that all its mentions add up to.
	Signs []Sign `json:"signs"`
	// Phrases are the likeliest of those that named no sign, in the order of the text.
	Phrases []Phrase `json:"phrases,omitempty"`
	Notes   []string `json:"notes,omitempty"`
}

// Phrase is a place where a text may describe a sign in other words than HPO's.
type Phrase struct {
	// Start and End count as a Mention's do.
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
	// Terms are what it may mean, the likeliest first. None is used unless the user accepts it.
	Terms []Choice `json:"terms"`
}

// Sign is a phenotype term, and whether the patient has it.
type Sign struct {
	ID     string     `json:"id"`
	Name   string     `json:"name"`
	Status SignStatus `json:"status"`
}

// Mention is one place where a text names a sign.
type Mention struct {
	Sign
	// Start and End count characters (code points) from 0, and End is not included.
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}

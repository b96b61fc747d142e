package api

// Person is a line of a pedigree. IDs are the VCF's sample names.
type Person struct {
	ID     string `json:"id"`
	Father string `json:"father,omitempty"`
	Mother string `json:"mother,omitempty"`
	// Sex is Male, Female or absent.
	Sex string `json:"sex,omitempty"`
	// Status is Affected, Unaffected or absent.
	Status string `json:"status,omitempty"`
}

// What a pedigree says of a person.
const (
	Male       = "male"
	Female     = "female"
	Affected   = "affected"
	Unaffected = "unaffected"
)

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
	// Genes counts the known genes of a disease or family.
	Genes   int          `json:"genes"`
	Members []Suggestion `json:"members,omitempty"`
}

// ReadRequest asks what a pasted text or a file holds. A file's bytes travel beside the request.
type ReadRequest struct {
	// Name is the file's name, for messages.
	Name string `json:"name,omitempty"`
	Text string `json:"text,omitempty"`
	// Sheets are a workbook's cells, as text.
	Sheets []Sheet `json:"sheets,omitempty"`
	// Column names a table's gene column, when the user chooses it.
	Column   string        `json:"column,omitempty"`
	Assembly string        `json:"assembly,omitempty"`
	Variants VariantFilter `json:"variants,omitzero"`
}

// Sheet is one sheet of a workbook.
type Sheet struct {
	Name string     `json:"name"`
	Rows [][]string `json:"rows"`
}

// VariantFilter chooses a VCF's sample and switches its filter steps off.
type VariantFilter struct {
	Sample string `json:"sample,omitempty"`
	// Skip has the IDs of the steps to leave out: pass, genotype, impact, frequency.
	Skip []string `json:"skip,omitempty"`
}

// Reading is what a text or file holds. Its lists go into a Query as they are.
type Reading struct {
	// Format is list, table, bed, vcf or phenopacket.
	Format   string   `json:"format"`
	Genes    []string `json:"genes"`
	Terms    []string `json:"terms"`
	Excluded []string `json:"excluded"`
	Diseases []string `json:"diseases"`
	Regions  []string `json:"regions"`
	// Column is the table column that was read, and Columns are all that could be.
	Column  string   `json:"column,omitempty"`
	Columns []string `json:"columns,omitempty"`
	Notes   []string `json:"notes"`
	VCF     *VCF     `json:"vcf,omitempty"`
}

// VCF is what the filters left of a variant file.
type VCF struct {
	Samples []string     `json:"samples"`
	Sample  string       `json:"sample"`
	Total   int          `json:"total"`
	Steps   []FilterStep `json:"steps"`
	// Variants are by the gene's entry in Reading.Genes, which is its approved symbol when known.
	Variants map[string][]Variant `json:"variants"`
}

// FilterStep counts the variants left after one filter.
type FilterStep struct {
	ID      string `json:"id"`
	Label   string `json:"label"`
	Left    int    `json:"left"`
	Skipped bool   `json:"skipped,omitempty"`
	// Note says why the step could not apply to this file.
	Note string `json:"note,omitempty"`
}

// Variant is one allele in one gene.
type Variant struct {
	Chromosome  string   `json:"chromosome"`
	Position    int      `json:"position"`
	Ref         string   `json:"ref"`
	Alt         string   `json:"alt"`
	Zygosity    string   `json:"zygosity,omitempty"`
	Consequence string   `json:"consequence,omitempty"`
	Impact      string   `json:"impact,omitempty"`
	Change      string   `json:"change,omitempty"`
	Frequency   *float64 `json:"frequency,omitempty"`
}

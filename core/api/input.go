package api

// Field says what a text or file is for. Most fields are a list of the Query, by its JSON key.
type Field string

// The fields. Each takes only its own kind, and reports the rest as Unread.
const (
	DiseasesField Field = "diseases"
	// TermsField takes a patient's phenotypes, present and absent.
	TermsField    Field = "terms"
	ExcludedField Field = "excluded"
	GenesField    Field = "genes"
	WithoutField  Field = "without"
	// CandidatesField takes genes and regions, whose union is ranked, or a VCF and its PED file.
	CandidatesField Field = "candidates"
	RegionsField    Field = "regions"
	// StartField takes every kind, as a search box does, and its genes are known genes.
	StartField Field = "start"
	// OpenField takes every kind too, and asks whether genes are known ones or candidates.
	OpenField Field = "open"

	// These are for edits, and no text is read for them.
	UnreadField      Field = "unread"
	RegionGenesField Field = "regionGenes"
	NeighboursField  Field = "neighbours"
	LinksField       Field = "links"
	SkippedField     Field = "skipped"
	// SkipFilterField has the steps of a VCF's filter that are switched off.
	SkipFilterField Field = "skipFilter"
)

// ReadRequest asks what a text or some files add to a query. The files travel beside the request.
type ReadRequest struct {
	// Field is StartField when absent.
	Field Field  `json:"field,omitempty"`
	Text  string `json:"text,omitempty"`
	// Names are those of the files, in order. Name will do for one file.
	Names []string `json:"names,omitempty"`
	Name  string   `json:"name,omitempty"`
	// Change is what the reading will be applied with. It says whose calls to keep of a VCF with many samples.
	Change ApplyRequest `json:"change,omitzero"`
	// Again marks files that the case already has, to be read in another way.
	Again bool `json:"again,omitempty"`
	// Answers has, for each Error.Question that an earlier try asked, the ID of the user's choice.
	Answers map[string]string `json:"answers,omitempty"`
	// Column names a table's column or a workbook's sheet, when the user chooses it.
	Column string `json:"column,omitempty"`
	// Sample chooses the patient in a table or phenopacket of several.
	Sample   string `json:"sample,omitempty"`
	Assembly string `json:"assembly,omitempty"`
}

// Reading is what a text or some files add to a case, once it is applied. Each list joins the Query's list of that name.
type Reading struct {
	// Format is list, table, bed, vcf, ped, phenopacket or case. Of several files it is a phenopacket's, or else the first one's.
	// A text that is prose, or a file that is a network, has that format and adds nothing: it is for Extract or AddLayer.
	Format   string   `json:"format"`
	Diseases []string `json:"diseases"`
	Terms    []string `json:"terms"`
	Excluded []string `json:"excluded"`
	Genes    []string `json:"genes"`
	Without  []string `json:"without,omitempty"`
	Regions  []string `json:"regions"`
	Unread   []Unread `json:"unread"`
	// Candidates, when present, take the place of the query's.
	Candidates []string `json:"candidates,omitzero"`
	// RegionGenes are those of a file of regions that has too many to list.
	RegionGenes []string `json:"regionGenes,omitempty"`
	// Name is that of the files, and is absent for a text. Text is a text of candidates.
	Name string `json:"name,omitempty"`
	Text string `json:"text,omitempty"`
	// Again marks files that the case already has, read in another way.
	Again bool `json:"again,omitempty"`
	// Subject is the id of the person whose signs these are.
	Subject string        `json:"subject,omitempty"`
	Files   []VariantFile `json:"files,omitempty"`
	// NamedFiles are the addresses of the VCFs that a phenopacket names.
	NamedFiles []string `json:"namedFiles,omitempty"`
	// Saved is a saved analysis. The rest of the reading adds to its case.
	Saved *Analysis `json:"saved,omitempty"`
	// Set has the query's other fields that the reading gives: the sex, and the window of lead positions.
	Set Query `json:"set"`
	// Column is the table column that was read, and Columns are all that could be.
	Column  string   `json:"column,omitempty"`
	Columns []string `json:"columns,omitempty"`
	Notes   []string `json:"notes"`
	// Prose is the text, when the format is prose.
	Prose string `json:"prose,omitempty"`
	// Family is a pedigree that was read.
	Family []Person `json:"family,omitempty"`
}

// Unread is text that was not understood. It is shown, never used, and as private as a patient's phenotypes.
type Unread struct {
	Text string `json:"text"`
	// Field is the list that it was given for, when the user said so.
	Field Field `json:"field,omitempty"`
	// Note is a sentence that names the text and says why it is not used.
	Note string `json:"note"`
	// IsAmbiguous says that the text stands for each of the Offers, which are otherwise guesses.
	IsAmbiguous bool    `json:"isAmbiguous,omitempty"`
	Offers      []Offer `json:"offers,omitempty"`
}

// Offer is something that a text may have meant, and the list that it would go into.
type Offer struct {
	Field Field  `json:"field"`
	ID    string `json:"id"`
	Label string `json:"label"`
}

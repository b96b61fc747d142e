package api

// Case is one family with the question that is asked of it. Only Apply changes one.
type Case struct {
	// Query is what the engine answers. Apply works out its Exome, and the patient's Sex once the patient has an id.
	Query Query `json:"query"`
	// Patient is the sample that the user chose. Subjects are the ids that came with the signs, as a phenopacket's does.
	Patient  string   `json:"patient,omitempty"`
	Subjects []string `json:"subjects,omitempty"`
	// People has only what a pedigree or the user said of each person. It may hold other families, which Save leaves out.
	People []Person      `json:"people,omitempty"`
	Files  []VariantFile `json:"files,omitempty"`
	// Filter and Inheritance choose among the files' variants.
	Filter      VariantFilter `json:"filter,omitzero"`
	Inheritance string        `json:"inheritance,omitempty"`
	// Source says where the query's candidates came from.
	Source *PanelSource `json:"source,omitempty"`
	// Skipped are signs that cannot be checked, and so are not suggested.
	Skipped []string `json:"skipped,omitempty"`
	// Marks are the user's triage. They outlast any change of filters, signs or data.
	Marks []Mark `json:"marks,omitempty"`
	// Withheld are the query's lists that a file filled, or that grew beside a patient. They stay out of the address.
	Withheld []Field `json:"withheld,omitempty"`
}

// Person is a line of a pedigree. IDs are the VCF's sample names.
type Person struct {
	ID     string `json:"id"`
	Father string `json:"father,omitempty"`
	Mother string `json:"mother,omitempty"`
	// Sex is Male, Female or absent.
	Sex string `json:"sex,omitempty"`
	// Status is Affected, Unaffected or absent.
	Status string `json:"status,omitempty"`
	// FamilyID is a PED file's. Those who share one are never counted as unrelated, though no parent may join them.
	FamilyID string `json:"familyId,omitempty"`
	// SharedID is the pedigree's id for a person when another family uses it too. ID is then FAMILY_ID, as in PLINK's VCFs.
	SharedID string `json:"sharedId,omitempty"`
}

// What a pedigree says of a person.
const (
	Male       = "male"
	Female     = "female"
	Affected   = "affected"
	Unaffected = "unaffected"
)

// The roles that a sample can have beside the patient.
const (
	PatientRole  = "patient"
	FatherRole   = "father"
	MotherRole   = "mother"
	SiblingRole  = "sibling"
	RelativeRole = "relative"
)

// VariantFile is one of a case's VCFs.
type VariantFile struct {
	Name   string `json:"name"`
	Digest string `json:"digest"`
	// Samples are all that the file has, and Called those whose calls were kept.
	Samples []string `json:"samples"`
	Called  []string `json:"called"`
	Notes   []string `json:"notes,omitempty"`
	// Callset is absent where the engine holds it, as in the page.
	Callset *Callset `json:"callset,omitempty"`
}

// PanelSource is the pasted text or the file that gave the candidates.
type PanelSource struct {
	Text string `json:"text,omitempty"`
	Name string `json:"name,omitempty"`
	// Column is the table column that was read, and Columns are all that could be.
	Column  string   `json:"column,omitempty"`
	Columns []string `json:"columns,omitempty"`
	Notes   []string `json:"notes,omitempty"`
}

// ApplyRequest is one change to a case: first its edits, and then its readings.
type ApplyRequest struct {
	Case     Case      `json:"case"`
	Edits    []Edit    `json:"edits,omitempty"`
	Readings []Reading `json:"readings,omitempty"`
	// Answers has, for each Error.Question that an earlier try asked, the ID of the user's choice.
	Answers map[string]string `json:"answers,omitempty"`
}

// Applied is the case after a change.
type Applied struct {
	Case Case `json:"case"`
	// IsNewPatient says that nothing but the settings was kept.
	IsNewPatient bool     `json:"isNewPatient,omitempty"`
	Notes        []string `json:"notes,omitempty"`
}

// EditKind says what an Edit does.
type EditKind string

// The kinds of edit.
const (
	// AddEdit and RemoveEdit put Values into the list of Field, and take them out.
	AddEdit    EditKind = "add"
	RemoveEdit EditKind = "remove"
	// FollowEdit adds a result of the ranking, which is as private as that ranking.
	FollowEdit EditKind = "follow"
	// AcceptEdit adds Values to Field in place of Value, a text that was not understood.
	AcceptEdit EditKind = "accept"
	// PatientEdit, SexEdit and InheritanceEdit set Value.
	PatientEdit     EditKind = "patient"
	SexEdit         EditKind = "sex"
	InheritanceEdit EditKind = "inheritance"
	// RoleEdit and StatusEdit say Value of Person.
	RoleEdit   EditKind = "role"
	StatusEdit EditKind = "status"
	// ThresholdsEdit takes the frequency and quality limits of Filter.
	ThresholdsEdit EditKind = "thresholds"
	// MarkEdit puts Mark in place of any other of its gene and variant. One that says nothing is removed.
	MarkEdit EditKind = "mark"
	// ReplaceFileEdit gives the VCF whose digest is Value the first of Values, as when frequencies were added to it.
	ReplaceFileEdit EditKind = "replace-file"
	// RemoveFileEdit takes out the VCF whose digest is Value.
	RemoveFileEdit  EditKind = "remove-file"
	ClearPanelEdit  EditKind = "clear-panel"
	ClearFamilyEdit EditKind = "clear-family"
	NewPatientEdit  EditKind = "new-patient"
)

// Edit is something that the user says of a case.
type Edit struct {
	Kind   EditKind      `json:"kind"`
	Field  Field         `json:"field,omitempty"`
	Values []string      `json:"values,omitempty"`
	Value  string        `json:"value,omitempty"`
	Person string        `json:"person,omitempty"`
	Filter VariantFilter `json:"filter,omitzero"`
	Mark   Mark          `json:"mark,omitzero"`
}

// Analysis is what Save writes: a case, and how the page showed it.
type Analysis struct {
	Case
	View View   `json:"view,omitzero"`
	Tab  string `json:"tab,omitempty"`
	// Gene is the one that was being explained.
	Gene string `json:"gene,omitempty"`
	// Before has the network or preset that genes' moves are measured from.
	Before *Settings `json:"before,omitempty"`
	// Kept has the layout and choices of the page's views, by their names.
	Kept map[string]any `json:"kept,omitempty"`
	// Bundle is the digest of the data that it was made with.
	Bundle string `json:"bundle,omitempty"`
}

// Saved is an analysis as a file.
type Saved struct {
	Text string `json:"text"`
	// Notes say what the file leaves out.
	Notes []string `json:"notes,omitempty"`
}

// Household lists a case's samples as the patient's relatives.
type Household struct {
	// Samples are all that could be the patient.
	Samples []string `json:"samples"`
	// Others are the other samples whose calls were kept. One with no role is not used.
	Others []Member `json:"others"`
}

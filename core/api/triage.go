package api

// Decision is what the user made of a gene or variant.
type Decision string

// A mark with no decision only holds a note or criteria.
const (
	Shortlisted Decision = "shortlisted"
	Dismissed   Decision = "dismissed"
)

// Limits on marks.
const (
	MaxMarks = 5000
	MaxNote  = 10_000
)

// Mark is what the user said of a gene, or of one of its variants.
type Mark struct {
	Gene string `json:"gene"`
	// Variant is a Variant.Key, and absent for the whole gene.
	Variant string `json:"variant,omitempty"`
	// Patient is the sample that was the patient, if there was one. Apply fills it in.
	Patient  string   `json:"patient,omitempty"`
	Decision Decision `json:"decision,omitempty"`
	Reason   string   `json:"reason,omitempty"`
	Note     string   `json:"note,omitempty"`
	// Points has, by code, the ACMG/AMP criteria that the user set in place of the suggestion. 0 is not met.
	Points map[string]int `json:"points,omitempty"`
}

// ShortlistRequest asks for a case's marked genes or, with Gene, for that one with all its variants.
type ShortlistRequest struct {
	Case Case   `json:"case"`
	Gene string `json:"gene,omitempty"`
}

// Shortlist answers a ShortlistRequest. Shortlisted genes come first, and then they go by rank.
type Shortlist struct {
	Genes []TriagedGene `json:"genes"`
	// Members follow Variant.Calls.
	Members  []Member `json:"members"`
	Assembly string   `json:"assembly,omitempty"`
}

// TriagedGene is a gene with what the user said of it.
type TriagedGene struct {
	// Row has rank 0 for a gene that is not ranked.
	Row  Row  `json:"row"`
	Mark Mark `json:"mark"`
	// Decision is Shortlisted if that of any of its variants is, and otherwise its own mark's.
	Decision Decision `json:"decision,omitempty"`
	HGNC     int      `json:"hgnc,omitempty"`
	Ensembl  string   `json:"ensembl,omitempty"`
	// Disease is its established disease that fits best, and Signs are the patient's that this disease is known for.
	Disease *Disease `json:"disease,omitempty"`
	Signs   []Choice `json:"signs,omitempty"`
	// IsUnrelated says that the disease does not fit the patient's signs, and so may be an incidental finding.
	IsUnrelated bool             `json:"isUnrelated,omitempty"`
	Variants    []TriagedVariant `json:"variants"`
}

// TriagedVariant is a variant with its mark and its suggested criteria.
type TriagedVariant struct {
	// Variant has only a Key when the case's files no longer hold it.
	Variant Variant `json:"variant"`
	Mark    Mark    `json:"mark"`
	// Decision is its own mark's or else, for a variant of the best genotype, its gene's.
	Decision Decision `json:"decision,omitempty"`
	// Removed says why it is not among the variants that are ranked.
	Removed string `json:"removed,omitempty"`
	ACMG    ACMG   `json:"acmg"`
}

// ACMG is a partial count of the ACMG/AMP criteria, in ClinGen's points.
type ACMG struct {
	Criteria []Criterion `json:"criteria"`
	Points   int         `json:"points"`
	// Class is pathogenic, likely pathogenic, uncertain significance, likely benign or benign. It is absent where the guidelines do not apply.
	Class string `json:"class,omitempty"`
	// Summary gives the class and points, or why there are none, and ClinVar's verdict.
	Summary string `json:"summary"`
	// Unassessed names the criteria that the data can never judge, and says why.
	Unassessed string `json:"unassessed,omitempty"`
}

// Outcome says what became of a criterion.
type Outcome string

// Missing data leaves a criterion NotAssessed.
const (
	Met         Outcome = "met"
	NotMet      Outcome = "not met"
	NotAssessed Outcome = "not assessed"
)

// Criterion is one of the ACMG/AMP guidelines'.
type Criterion struct {
	Code string `json:"code"`
	// Label adds the strength where that is not the code's own, as in PM2_Supporting.
	Label   string  `json:"label"`
	Outcome Outcome `json:"outcome"`
	// Points are negative for benign evidence.
	Points int    `json:"points"`
	Reason string `json:"reason"`
	// IsChanged says that the points are the user's. Reason is still that of the suggestion.
	IsChanged bool `json:"isChanged,omitempty"`
	// Strengths are the points that the user may give it.
	Strengths []Strength `json:"strengths"`
}

// Strength is a weight of evidence.
type Strength struct {
	Points int    `json:"points"`
	Name   string `json:"name"`
}

// HandoverRequest asks for a case as a file for a colleague or another tool.
type HandoverRequest struct {
	Case Case `json:"case"`
	// Format is html, variants, phenopacket, matchmaker or pheval.
	Format string `json:"format"`
	// View chooses the rows of variants and pheval.
	View View `json:"view,omitzero"`
	// Findings adds ExomeReport.Findings to the report.
	Findings bool `json:"findings,omitempty"`
	// Gene is the one to match. Absent, all that are shortlisted are. Contact is like "A Name <name@lab.example>".
	Gene    string `json:"gene,omitempty"`
	Contact string `json:"contact,omitempty"`
}

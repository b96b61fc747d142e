package api

// DiseasesRequest asks for rows of the ranking of every disease: against a query or, with Gene and
// an empty Query, as what that gene may cause.
type DiseasesRequest struct {
	Query Query  `json:"query"`
	Gene  string `json:"gene,omitempty"`
	// Search keeps rows whose ids, names or genes hold each word of the text. It never changes a rank.
	Search string `json:"search,omitempty"`
	Offset int    `json:"offset,omitempty"`
	// Limit 0 returns every row.
	Limit int `json:"limit,omitempty"`
}

// Differential answers a DiseasesRequest.
type Differential struct {
	// Gene is the approved symbol of the request's gene.
	Gene         string        `json:"gene,omitempty"`
	ScoreMeaning string        `json:"scoreMeaning"`
	Inputs       []InputReport `json:"inputs"`
	Notes        []string      `json:"notes"`
	// Ranked counts the diseases, and Matching those that the search keeps before paging.
	Ranked   int `json:"ranked"`
	Matching int `json:"matching"`
	// Basis is what the diseases are ranked by: signs, when scores are shares that sum to 1, disease or genes.
	Basis string `json:"basis"`
	// TopScore is the highest of all the diseases' scores.
	TopScore float64      `json:"topScore"`
	Rows     []DiseaseRow `json:"rows"`
	// Phenotypes are those that the request's gene most likely causes.
	Phenotypes []LikelyPhenotype `json:"phenotypes,omitempty"`
}

// DiseaseRow is a ranked disease. Twins in OMIM and Orphanet are one row.
type DiseaseRow struct {
	// Rank counts from 1, and tied diseases share the best rank of their group.
	Rank int `json:"rank"`
	// IDs has OMIM's first.
	IDs         []string `json:"ids"`
	Name        string   `json:"name"`
	Score       float64  `json:"score"`
	Genes       []string `json:"genes"`
	Inheritance []string `json:"inheritance"`
	// InSubtypes marks a group with no gene of its own, whose subtypes have some.
	InSubtypes bool `json:"inSubtypes,omitempty"`
	// Cause is chromosomal, imprinting or non-genetic, where the sources say so.
	Cause string `json:"cause,omitempty"`
	// Genotype says in words how the case's variants fit the disease. It is empty without variants in its genes.
	Genotype string `json:"genotype,omitempty"`
	// Curation says which of its genes come from the user's own links.
	Curation string `json:"curation,omitempty"`
	// Conflicts names the patient's absent signs that most patients with the disease have.
	Conflicts []string `json:"conflicts,omitempty"`
	// Known marks a disease that is already linked to the request's gene, and Reason says why another ranks here.
	Known  bool   `json:"known,omitempty"`
	Reason string `json:"reason,omitempty"`
}

// LikelyPhenotype is a sign that a gene's diseases are likely to have.
type LikelyPhenotype struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Share is how often the gene's likely diseases have it, by their weight, and Usual how often all diseases do.
	Share float64 `json:"share"`
	Usual float64 `json:"usual"`
	// Diseases names those that speak most for it.
	Diseases []string `json:"diseases"`
}

// DiseasesExportRequest asks for a ranking of diseases as text.
type DiseasesExportRequest struct {
	DiseasesRequest
	// Format is tsv, csv or json.
	Format string `json:"format"`
}

// BestMatch warns that the disease which fits a patient best cannot show among the ranked genes.
type BestMatch struct {
	IDs  []string `json:"ids"`
	Name string   `json:"name"`
	// Text is also among the ranking's notes.
	Text string `json:"text"`
}

// SignsRequest asks how a patient's signs fit the leading diseases, and which to check next.
type SignsRequest struct {
	Query Query `json:"query"`
	// Skipped has the ids of signs that cannot be checked, which are not suggested again.
	Skipped []string `json:"skipped,omitempty"`
}

// SignGrid answers a SignsRequest.
type SignGrid struct {
	// Diseases are the columns.
	Diseases []DiseaseRow `json:"diseases"`
	// Signs are the patient's, the present ones first.
	Signs []SignRow `json:"signs"`
	// Next are the unchecked signs that best separate the leading diseases, the best first.
	Next []SignRow `json:"next"`
}

// SignRow is one sign against each disease of a grid. A suggested sign's status is uncertain.
type SignRow struct {
	Sign
	Cells []SignCell `json:"cells"`
	// Bits is how far a suggested sign's answer is expected to lower the differential's entropy.
	Bits float64 `json:"bits,omitempty"`
}

// SignFit says how a disease's description bears on a sign.
type SignFit string

// The ways in which a description can bear on a sign.
const (
	// SignListed is the sign itself, or a particular form of it.
	SignListed SignFit = "listed"
	// SignRelated is a broader or a neighbouring term.
	SignRelated  SignFit = "related"
	SignUnlisted SignFit = "unlisted"
	// SignConflict is a sign that the patient lacks, and most patients with the disease have.
	SignConflict SignFit = "conflict"
)

// SignCell is one sign against one disease.
type SignCell struct {
	Fit SignFit `json:"fit"`
	// Percent of the disease's patients have it; 0 when that is not stated.
	Percent int `json:"percent,omitempty"`
	// Patients is how many were counted for Percent; 0 when it came with no count.
	Patients int `json:"patients,omitempty"`
	// Via names the disease's own term, when that is another.
	Via string `json:"via,omitempty"`
}

package api

// ExplainRequest asks why a gene has its score.
type ExplainRequest struct {
	Query Query  `json:"query"`
	Gene  string `json:"gene"`
}

// Explanation splits a gene's score among its sources.
type Explanation struct {
	// Gene has rank 0 when it is a seed or no candidate.
	Gene   Row   `json:"gene"`
	Ranked int   `json:"ranked"`
	Scale  Scale `json:"scale"`
	// Terms sum to the log of the gene's score over a typical gene's. Only the default method has any.
	Terms []Term `json:"terms"`
	// Parts sum to the gene's score, largest first, if a path leads to it. The last may pool many small ones.
	Parts []Part `json:"parts"`
	// Links go with Gene.Diseases.
	Links []KnownLink `json:"links"`
	// Matches set the patient's terms against the diseases that gave the most.
	Matches []DiseaseMatch `json:"matches"`
	Paths   []Path         `json:"paths"`
	Notes   []string       `json:"notes"`
}

// Part is the score that came from one source.
type Part struct {
	// Kind is gene (a seed), disease (one of the query's), similar (a disease that resembles the
	// query) or rest.
	Kind  string  `json:"kind"`
	ID    string  `json:"id"`
	Label string  `json:"label"`
	Score float64 `json:"score"`
	Share float64 `json:"share"`
}

// Term is one kind of evidence about a gene.
type Term struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// Detail says in words what was seen.
	Detail string `json:"detail"`
	// LogOdds is a natural logarithm, and 0 for a typical gene.
	LogOdds float64 `json:"logOdds"`
}

// KnownLink is one of a gene's diseases, with what stands behind the link.
type KnownLink struct {
	Disease Disease `json:"disease"`
	LinkEvidence
	// Curation says what the user's own tables say of it, and Mechanism which alleles cause it.
	Curation  string `json:"curation,omitempty"`
	Mechanism string `json:"mechanism,omitempty"`
}

// FactsRequest asks what is known of a gene, whatever the query. It loads tissues and mouse phenotypes.
type FactsRequest struct {
	Gene string `json:"gene"`
}

// Facts leave out what the bundle has no source for.
type Facts struct {
	Facts []Fact `json:"facts"`
}

// Fact is something about a gene, in words.
type Fact struct {
	Label  string `json:"label"`
	Text   string `json:"text"`
	Source string `json:"source"`
}

// DiseaseMatch sets a patient's terms against one disease.
type DiseaseMatch struct {
	Disease Disease     `json:"disease"`
	Terms   []TermMatch `json:"terms"`
}

// TermMatch is how one of the patient's terms fares in a disease.
type TermMatch struct {
	Term Choice `json:"term"`
	// Kind is exact (the disease has the term or a more specific one), related (they share the
	// ancestor Via), none, or conflict (the patient lacks a term that the disease has).
	Kind string  `json:"kind"`
	Via  *Choice `json:"via,omitempty"`
}

// Path leads from a source to the gene.
type Path struct {
	Nodes []Node `json:"nodes"`
	// Share is the part of the gene's score that travels along exactly this path.
	Share float64 `json:"share"`
}

// Node is a gene or a disease on a path.
type Node struct {
	// Kind is gene or disease.
	Kind  string `json:"kind"`
	ID    string `json:"id"`
	Label string `json:"label"`
}

// CompareRequest asks for several methods' top 20 on one query.
type CompareRequest struct {
	Query   Query    `json:"query"`
	Methods []Method `json:"methods"`
}

// Comparison sets methods side by side.
type Comparison struct {
	Columns []MethodTop `json:"columns"`
	// Overlap[i][j] counts the genes that columns i and j share.
	Overlap [][]int `json:"overlap"`
}

// MethodTop is one method's best genes, or the reason that it cannot answer.
type MethodTop struct {
	Method  Method `json:"method"`
	Rows    []Row  `json:"rows"`
	Problem string `json:"problem,omitempty"`
}

package api

// MaxFamilies bounds a cohort's patients.
const MaxFamilies = 50_000

// ReadCohortRequest names a cohort's files, which travel beside it.
type ReadCohortRequest struct {
	// Names may begin with folders.
	Names []string `json:"names"`
	// Frequencies are those of the names that are files of allele frequencies.
	Frequencies []string `json:"frequencies,omitempty"`
	// Query has the settings and links, and Signs a list of those that every patient has.
	Query Query  `json:"query"`
	Signs string `json:"signs,omitempty"`
}

// CohortView chooses what is shown of a cohort. Asking for another is cheap.
type CohortView struct {
	// Novel keeps genes with no disease link.
	Novel bool `json:"novel,omitempty"`
	// Top bounds the genes, and Limit the families from Offset on. 0 is all.
	Top    int `json:"top,omitempty"`
	Offset int `json:"offset,omitempty"`
	Limit  int `json:"limit,omitempty"`
	// Search keeps the families whose id or leading gene holds the text.
	Search string `json:"search,omitempty"`
	// Silent lists the genes of a table's silent mutations, tested against their own rates, as a control.
	Silent bool `json:"silent,omitempty"`
	// Marks, by a family's id, take the place of those that it was read with.
	Marks map[string][]Mark `json:"marks,omitempty"`
}

// Cohort answers a CohortView.
type Cohort struct {
	// Summary counts the families and their trios.
	Summary string `json:"summary"`
	// IsSince says that only what has changed since an earlier result is listed.
	IsSince  bool           `json:"isSince,omitempty"`
	Families []CohortFamily `json:"families"`
	Genes    []CohortGene   `json:"genes"`
	// AllFamilies and AllGenes count the rows before they were cut to the view.
	AllFamilies int `json:"allFamilies"`
	AllGenes    int `json:"allGenes"`
	// Edges join the leading genes. They count in no chance.
	Edges    []Edge          `json:"edges"`
	Problems []CohortProblem `json:"problems"`
	Notes    []string        `json:"notes"`
}

// CohortProblem says why a family was left out.
type CohortProblem struct {
	ID string `json:"id"`
	// Text is a sentence that names the family.
	Text string `json:"text"`
}

// CohortFamily is a patient with the gene that leads their ranking.
type CohortFamily struct {
	Rank int    `json:"rank"`
	ID   string `json:"id"`
	// Chance is that the cause is among the ranked genes. ChanceText is absent for a family with no variants.
	Chance     float64    `json:"chance"`
	ChanceText string     `json:"chanceText,omitempty"`
	Lead       *Candidate `json:"lead,omitempty"`
	// Shortlisted and Dismissed are the genes that the user marked so, whole or by a variant.
	Shortlisted []string `json:"shortlisted,omitempty"`
	Dismissed   []string `json:"dismissed,omitempty"`
	// Why says what has changed since an earlier result.
	Why string `json:"why,omitempty"`
}

// Candidate is one family's genotype in one gene.
type Candidate struct {
	Family string `json:"family"`
	Symbol string `json:"symbol"`
	// Chance is that it is this family's cause, with no regard to the gene's recurrence.
	Chance     float64 `json:"chance"`
	ChanceText string  `json:"chanceText"`
	// Mode and Label are those of Genotype.
	Mode     string             `json:"mode"`
	Label    string             `json:"label"`
	Variants []CandidateVariant `json:"variants"`
	Decision Decision           `json:"decision,omitempty"`
	// Relatives are other patients of the same pedigree with a genotype in the gene. They count as one.
	Relatives []string `json:"relatives,omitempty"`
}

// CandidateVariant is a variant in brief.
type CandidateVariant struct {
	Key string `json:"key"`
	// Text is like "p.Gln874Ter, stop gained".
	Text    string `json:"text"`
	ClinVar string `json:"clinvar,omitempty"`
}

// CohortGene is a gene with a qualifying genotype in some family.
type CohortGene struct {
	Gene
	Rank int `json:"rank"`
	// Chance is that it explains one of these families and a second, here or in another cohort of this size.
	Chance     float64 `json:"chance"`
	ChanceText string  `json:"chanceText,omitempty"`
	// Families counts the unrelated ones, and Candidates has their genotypes, the likeliest first.
	Families   int         `json:"families"`
	Candidates []Candidate `json:"candidates"`
	// DeNovo is absent without trios, or without the gene's mutation rate.
	DeNovo *DeNovoTest  `json:"deNovo,omitempty"`
	Signs  []SharedSign `json:"signs,omitempty"`
	Why    string       `json:"why,omitempty"`
}

// DeNovoTest sets the families with a new mutation against a Poisson count. Q is over all genes with a rate.
type DeNovoTest struct {
	Observed int     `json:"observed"`
	Expected float64 `json:"expected"`
	P        float64 `json:"p"`
	Q        float64 `json:"q"`
}

// SharedSign is a sign that several of a gene's families have, themselves or in a narrower form.
type SharedSign struct {
	ID       string   `json:"id"`
	Label    string   `json:"label"`
	Families []string `json:"families"`
	// InCohort is the share of all patients who have it.
	InCohort float64 `json:"inCohort"`
}

// CohortFamilyRequest names a family of the cohort.
type CohortFamilyRequest struct {
	ID   string     `json:"id"`
	View CohortView `json:"view"`
}

// SimilarPatient is one whose signs are like another's.
type SimilarPatient struct {
	ID string `json:"id"`
	// Similarity, from 0 to 1, is the information in the signs that both have over that in those which either has.
	Similarity float64  `json:"similarity"`
	Signs      []string `json:"signs"`
	// Genes have a qualifying genotype in both, the likeliest first.
	Genes      []string `json:"genes"`
	IsRelative bool     `json:"isRelative,omitempty"`
}

// SimilarPatients answers a CohortFamilyRequest, the most alike first.
type SimilarPatients struct {
	Patients []SimilarPatient `json:"patients"`
}

// CohortExportRequest asks for a cohort as text.
type CohortExportRequest struct {
	View CohortView `json:"view"`
	// Format is table, tsv, csv or json. Show is families or genes, and JSON has both.
	Format string `json:"format"`
	Show   string `json:"show,omitempty"`
}

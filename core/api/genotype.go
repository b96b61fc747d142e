package api

// Genotype is the best account of a gene's variants as the cause of the disease.
type Genotype struct {
	// Mode is de-novo, dominant, homozygous, compound-heterozygous, x-linked, y-linked, mitochondrial or
	// single-allele (one allele where the disease needs two).
	Mode string `json:"mode"`
	// Label says it in a few words, such as "De novo" or "Heterozygous, from the unaffected father".
	Label string `json:"label"`
	// Variants are the one or two that the mode rests on, and Others the gene's other kept variants.
	Variants []Variant `json:"variants"`
	Others   []Variant `json:"others,omitempty"`
	// Fits lists every mode with which the family's calls agree in full.
	Fits []string `json:"fits,omitempty"`
	// Disease is the gene's disease that best matches the query and the mode.
	Disease *Disease `json:"disease,omitempty"`
	// GeneStart and GeneEnd are the gene's span on the variants' assembly, when that is known.
	GeneStart int `json:"geneStart,omitempty"`
	GeneEnd   int `json:"geneEnd,omitempty"`
	// Ratio is how many times likelier the family's genotypes are if this gene is the cause.
	Ratio float64 `json:"ratio"`
	// Reasons explain the ratio, a sentence each.
	Reasons []string `json:"reasons,omitempty"`
}

// VariantWords are a variant's facts as people read them.
type VariantWords struct {
	// Place is like "10:123,256,215 T>G", with the size of a long allele in place of its bases.
	Place string `json:"place"`
	// Name is the protein's change where there is one, else the transcript's, else the place.
	Name        string `json:"name"`
	Consequence string `json:"consequence,omitempty"`
	// Frequency is absent when nothing is known of it.
	Frequency string `json:"frequency,omitempty"`
	ClinVar   string `json:"clinvar,omitempty"`
	// Pathogenic says that ClinVar calls it pathogenic or likely so.
	Pathogenic bool `json:"pathogenic,omitempty"`
	// Remarks say what else counts for or against it, such as a filter that it failed.
	Remarks []string `json:"remarks,omitempty"`
	// Reads follow Variant.Calls, and are like "15 of 30 reads, quality 99".
	Reads []string `json:"reads,omitempty"`
}

// Verdict says whether a family's variants hold the cause at all.
type Verdict struct {
	// Chance, from 0 to 1, is that the cause is one of the ranked genes or of the query's known genes.
	Chance float64 `json:"chance"`
	// SolvedRate is the share of cases that were assumed to have their cause in the VCF.
	SolvedRate float64 `json:"solvedRate"`
	// Convincing says that a gene, or a few together, are more likely than not to hold the cause.
	Convincing bool `json:"convincing"`
	// Headline is a few words, such as "Nothing convincing". Text goes on from it with the chances, and Assumption with the rate.
	Headline   string `json:"headline"`
	Text       string `json:"text"`
	Assumption string `json:"assumption"`
}

// Finding is what a family's calls show beyond one gene. It can reveal how the parents are related to each
// other or to the patient, so it is for the analyst, and enters no export unless that is asked for.
type Finding struct {
	Kind FindingKind `json:"kind"`
	Text string      `json:"text"`
	// Regions are the runs of homozygosity, as a query takes them.
	Regions []string `json:"regions,omitempty"`
}

// FindingKind says what a Finding is about.
type FindingKind string

// The kinds of Finding.
const (
	Parentage    FindingKind = "parentage"
	Disomy       FindingKind = "disomy"
	Homozygosity FindingKind = "homozygosity"
)

// ExomeReport says how a ranking used a VCF.
type ExomeReport struct {
	Name       string `json:"name,omitempty"`
	Assembly   string `json:"assembly,omitempty"`
	Annotation string `json:"annotation,omitempty"`
	// HasFrequencies is that of the VCF.
	HasFrequencies bool         `json:"hasFrequencies,omitempty"`
	Sample         string       `json:"sample"`
	Total          int          `json:"total"`
	Steps          []FilterStep `json:"steps"`
	// Filter, Frequencies and Notes are those of the VCF.
	Filter      VariantFilter `json:"filter,omitzero"`
	Frequencies []string      `json:"frequencies,omitempty"`
	Notes       []string      `json:"notes,omitempty"`
	// Members follow Variant.Calls.
	Members     []Member `json:"members"`
	Inheritance string   `json:"inheritance,omitempty"`
	// Scored says that the genotypes counted in the score, as they do only in the default method.
	Scored bool `json:"scored"`
	// Warnings say where the genotypes contradict a stated sex, or cannot show a variant to be de novo.
	Warnings   []string         `json:"warnings,omitempty"`
	Findings   []Finding        `json:"findings,omitempty"`
	Pathogenic []RemovedVariant `json:"pathogenic,omitempty"`
}

// Member is a sample's place in the family.
type Member struct {
	Person
	// Role is patient, father, mother, sibling or relative, and absent for a sample outside the family.
	Role string `json:"role,omitempty"`
	// Name is what a table calls them: the role of the patient or a parent, and the id of anyone else.
	Name string `json:"name,omitempty"`
}

// SampleChecks count well-called genotypes throughout a file. Lists follow VCF.Called.
type SampleChecks struct {
	// XHeterozygous and XHomozygous count alternate calls on X, outside the parts that Y shares.
	XHeterozygous []int `json:"xHeterozygous"`
	XHomozygous   []int `json:"xHomozygous"`
	// Compared[i][j] counts the autosomal sites where both are called and i has an alternate allele.
	// At Unshared[i][j] of them j lacks it, and at Opposite[i][j] of those i has two copies.
	Compared [][]int `json:"compared"`
	Unshared [][]int `json:"unshared"`
	Opposite [][]int `json:"opposite"`
}

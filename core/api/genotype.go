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
	// Ratio is how many times likelier the family's genotypes are if this gene is the cause.
	Ratio float64 `json:"ratio"`
	// Reasons explain the ratio, a sentence each.
	Reasons []string `json:"reasons,omitempty"`
}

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
	// Members follow Variant.Calls.
	Members     []Member `json:"members"`
	Inheritance string   `json:"inheritance,omitempty"`
	// Scored says that the genotypes counted in the score, as they do only in the default method.
	Scored bool `json:"scored"`
	// Warnings say where sex or parentage contradicts the genotypes.
	Warnings   []string         `json:"warnings,omitempty"`
	Pathogenic []RemovedVariant `json:"pathogenic,omitempty"`
}

// Member is a sample's place in the family.
type Member struct {
	Person
	// Role is patient, father, mother, sibling or relative, and absent for a sample outside the family.
	Role string `json:"role,omitempty"`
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

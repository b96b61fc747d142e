package api

// Callset is one VCF, read and annotated but not filtered. A case keeps it in place of the file.
type Callset struct {
	// Digest identifies the contents.
	Digest string `json:"digest"`
	Name   string `json:"name,omitempty"`
	// Assembly is that of the positions, when the file or the user says it.
	Assembly string `json:"assembly,omitempty"`
	// Samples are those whose calls it keeps.
	Samples []string `json:"samples"`
	// Total counts its alleles.
	Total int `json:"total"`
	// Frequencies names the tables of frequencies that were added to it.
	Frequencies []string `json:"frequencies,omitempty"`
	// Packed has the alleles with their annotation and calls. It can be megabytes long.
	Packed []byte `json:"packed"`
}

// VariantFilter says which variants are ranked. Its zero value is the default.
type VariantFilter struct {
	// Skip has the IDs of the steps to leave out: pass, genotype, impact, frequency.
	Skip []string `json:"skip,omitempty"`
	// MaxFrequency is the population frequency from which an allele is too common. Absent, it is 0.01.
	MaxFrequency float64 `json:"maxFrequency,omitempty"`
	// MinQuality and MinDepth are the least GQ and depth of the patient's call. Absent, a poor call stays and counts for less.
	MinQuality int `json:"minQuality,omitempty"`
	MinDepth   int `json:"minDepth,omitempty"`
}

// Exome is a query's variants, and what is known of the family. It never enters a link.
type Exome struct {
	// Files are the digests of callsets: small variants, structural ones, repeats, or relatives' own files.
	// If the engine does not hold one, the error is NeedsVariants.
	Files []string `json:"files,omitempty"`
	// Callsets lets a Go caller bring the files along, so that the engine need not hold them.
	Callsets []*Callset `json:"-"`
	// Sample is the patient. It is absent only for files with no samples.
	Sample string   `json:"sample,omitempty"`
	Family []Person `json:"family,omitempty"`
	// Others has, by a file's digest, the other families whose calls it still holds. Their carriers count.
	Others map[string][]OtherFamily `json:"others,omitempty"`
	// Sex is the patient's, and overrides Family.
	Sex string `json:"sex,omitempty"`
	// Inheritance keeps the genes whose genotypes fit a mode: dominant, de-novo, recessive,
	// homozygous, compound-heterozygous, x-linked or mitochondrial.
	Inheritance string        `json:"inheritance,omitempty"`
	Filter      VariantFilter `json:"filter,omitzero"`
}

// VCF is what the filters left of a variant file. It is all that a ranking needs of the file.
type VCF struct {
	Name string `json:"name,omitempty"`
	// Assembly is that of the positions, when the file or the user says it.
	Assembly string `json:"assembly,omitempty"`
	// Annotation names the tool that wrote the consequences, and is absent for a raw file.
	Annotation string `json:"annotation,omitempty"`
	// HasFrequencies says that a variant with no Frequency is absent from the file's populations.
	HasFrequencies bool     `json:"hasFrequencies,omitempty"`
	Samples        []string `json:"samples"`
	Sample         string   `json:"sample"`
	// Called are the samples that Variant.Calls follows, the patient first.
	Called []string     `json:"called,omitempty"`
	Total  int          `json:"total"`
	Steps  []FilterStep `json:"steps"`
	// Genes counts the keys of Variants.
	Genes int `json:"genes,omitempty"`
	// Variants are by the gene's approved symbol, and Unranked by the file's name for a gene that the bundle lacks.
	Variants map[string][]Variant `json:"variants"`
	Unranked map[string][]Variant `json:"unranked,omitempty"`
	// Background has, by gene, the variants that only relatives carry, and that pass every other step.
	Background map[string][]Variant `json:"-"`
	// Sites are substitutions throughout the genome: all of an exome's, and about 150,000 of a genome's. They are
	// by chromosome, as genome.Chromosomes lists them, and then in order.
	Sites [][]Site `json:"-"`
	// Doses has the family's different calls. Each follows Called: -1 for no call or a poor one, 0 for no copy, 1 for some and 2 for all.
	Doses [][]int8 `json:"-"`
	// Filter is the one that was applied.
	Filter VariantFilter `json:"filter,omitzero"`
	// Frequencies names the tables of frequencies that were used.
	Frequencies []string `json:"frequencies,omitempty"`
	// Notes say what was kept, and what could not be ranked.
	Notes []string `json:"notes,omitempty"`
	// Pathogenic has the patient's known pathogenic alleles that a step removed.
	Pathogenic []RemovedVariant `json:"pathogenic,omitempty"`
	// Checks stand in for Sites in variants that an earlier release saved.
	Checks *SampleChecks `json:"checks,omitempty"`
}

// Site is a substitution, with the place of its calls in VCF.Doses.
type Site struct {
	Position int32 `json:"position"`
	Doses    int32 `json:"doses"`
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
	// Key is the allele's stable id, such as 10-123256215-T-G. It depends on no filter, annotation or bundle.
	Key        string `json:"key,omitempty"`
	Chromosome string `json:"chromosome"`
	Position   int    `json:"position"`
	// End is the last base of a structural variant.
	End int    `json:"end,omitempty"`
	Ref string `json:"ref"`
	Alt string `json:"alt"`
	// ID is dbSNP's.
	ID string `json:"id,omitempty"`
	// Zygosity is the patient's.
	Zygosity    string `json:"zygosity,omitempty"`
	Consequence string `json:"consequence,omitempty"`
	Impact      string `json:"impact,omitempty"`
	// Change is like "NM_000138.5:c.335del p.Tyr114fs", with whichever parts the file has. Transcript is its first part.
	Change     string   `json:"change,omitempty"`
	Transcript string   `json:"transcript,omitempty"`
	Frequency  *float64 `json:"frequency,omitempty"`
	// RarerThan stands in for Frequency where a source that covers such alleles lacks this one: it is the least
	// frequency that the source could have shown. With neither, the frequency is unknown.
	RarerThan float64 `json:"rarerThan,omitempty"`
	// Carriers is absent unless the file has other families.
	Carriers *Carriers `json:"carriers,omitempty"`
	// Quality is the record's QUAL, and Filter the FILTER that it failed.
	Quality *float64 `json:"quality,omitempty"`
	Filter  string   `json:"filter,omitempty"`
	// LowConfidence is LOFTEE's doubt of a loss of function.
	LowConfidence bool `json:"lowConfidence,omitempty"`
	// ClinVar is pathogenic, likely pathogenic, conflicting, uncertain, likely benign or benign.
	ClinVar string `json:"clinvar,omitempty"`
	// Stars is ClinVar's review status, from 0 to 4. Submissions splits a conflicting verdict.
	Stars       *int         `json:"stars,omitempty"`
	Submissions *Submissions `json:"submissions,omitempty"`
	// Predictions are by REVEL, CADD, AlphaMissense and SpliceAI.
	Predictions map[string]float64 `json:"predictions,omitempty"`
	Calls       []Call             `json:"calls,omitempty"`
	// Modes, in a result, are those of Genotype.Fits that this variant takes part in.
	Modes []string `json:"modes,omitempty"`
	// Words, in a result, say it for a reader.
	Words *VariantWords `json:"words,omitempty"`
}

// LastBase is the last position of the reference that the variant covers.
func (v *Variant) LastBase() int { return max(v.End, v.Position+len(v.Ref)-1) }

// OtherFamily gives places among a callset's samples, and no names, since a query holds nobody outside the patient's family.
type OtherFamily struct {
	// Unaffected are founders alone, since relatives share alleles.
	Unaffected []int `json:"unaffected,omitempty"`
	Affected   []int `json:"affected,omitempty"`
}

// Carriers counts an allele's carriers among the called people of a file's other families.
type Carriers struct {
	// Unaffected of OfUnaffected founders carry it, and Homozygous of them have no other allele.
	Unaffected   int `json:"unaffected"`
	Homozygous   int `json:"homozygous"`
	OfUnaffected int `json:"ofUnaffected"`
	// In Patients of OfPatients families, someone affected carries it.
	Patients   int `json:"patients"`
	OfPatients int `json:"ofPatients"`
}

// Submissions counts what ClinVar's submitters say, the likely verdicts included. Where the file lists
// verdicts and no counts, each is one.
type Submissions struct {
	Pathogenic int `json:"pathogenic"`
	Uncertain  int `json:"uncertain"`
	Benign     int `json:"benign"`
}

// Call is one sample's genotype for one allele.
type Call struct {
	// GT has 1 for this allele and 0 for any other: 0/1, 1|0, 1 or ./.
	GT string `json:"gt"`
	// Quality, Depth and AltReads are absent when the file lacks them.
	Quality  *int `json:"quality,omitempty"`
	Depth    *int `json:"depth,omitempty"`
	AltReads *int `json:"altReads,omitempty"`
	// Filter is the FT that it failed.
	Filter string `json:"filter,omitempty"`
	// PhaseSet is shared by the calls that were phased together.
	PhaseSet string `json:"phaseSet,omitempty"`
}

// RemovedVariant is a variant that a filter step removed.
type RemovedVariant struct {
	Variant
	Gene string `json:"gene,omitempty"`
	// Step is a FilterStep's ID, and Reason says in a few words why it applied.
	Step   string `json:"step"`
	Reason string `json:"reason"`
}

// TraceRequest asks what became of a gene's variants.
type TraceRequest struct {
	Query Query  `json:"query"`
	Gene  string `json:"gene"`
	// IsSearch says that Gene is a text that may be only the start of a symbol, so that an alias is not enough.
	IsSearch bool `json:"isSearch,omitempty"`
}

// Trace follows a gene's variants through the filters.
type Trace struct {
	Gene string `json:"gene"`
	// IsUnknown marks a gene that the file names and the data lack.
	IsUnknown bool `json:"isUnknown,omitempty"`
	// Summary counts them in a sentence.
	Summary string    `json:"summary"`
	Kept    []Variant `json:"kept"`
	// Removed has those that came furthest first.
	Removed []RemovedVariant `json:"removed"`
	// Members and Assembly are those of ExomeReport.
	Members  []Member `json:"members"`
	Assembly string   `json:"assembly,omitempty"`
}

// FrequencyRequest adds a file of allele frequencies to callsets. The file travels beside it.
type FrequencyRequest struct {
	Name string `json:"name"`
	// Files and Callsets are as in Exome.
	Files    []string   `json:"files"`
	Callsets []*Callset `json:"-"`
}

// AddedFrequencies has a new callset for each of the request's Files.
type AddedFrequencies struct {
	Callsets []*Callset `json:"callsets"`
	Notes    []string   `json:"notes"`
}

// AddedVariants names variants that the engine now holds.
type AddedVariants struct {
	Digest string `json:"digest"`
}

package api

// Trust sets a query's known genes against random genes that are matched to them in papers, in
// edges and in having a disease.
type Trust struct {
	// P is the chance that matched random genes do as well. It is Cohesion.P or PhenotypeP or, when
	// both tests apply, twice the smaller.
	P float64 `json:"p"`
	// Verdict says it in plain words.
	Verdict string `json:"verdict"`
	// Outliers are single genes and pairs that do not belong with the rest. Only a set that passes has any, and at most half.
	Outliers []string `json:"outliers"`
	// Groups are the parts of a passing set that hold together, largest first.
	Groups [][]string `json:"groups"`
	// Grouping says in words that the set is not one group, and is absent when it is.
	Grouping string `json:"grouping,omitempty"`
	// Cohesion is absent for a single gene.
	Cohesion *Cohesion `json:"cohesion,omitempty"`
	// PhenotypeP tests whether the query's diseases and phenotypes find the genes with all of them hidden.
	PhenotypeP *float64 `json:"phenotypeP,omitempty"`
	// Seeds has every known gene, best first. They were hidden in Folds turns.
	Seeds []HeldOutSeed `json:"seeds"`
	Folds int           `json:"folds"`
	// Among counts the genes that each seed was ranked against.
	Among int `json:"among"`
	// MedianRank is the seeds', and MatchedRank their matched genes'.
	MedianRank  float64 `json:"medianRank"`
	MatchedRank float64 `json:"matchedRank"`
	// TopPercent counts the seeds that came back in the best 1%.
	TopPercent int           `json:"topPercent"`
	Inputs     []InputReport `json:"inputs"`
	Notes      []string      `json:"notes"`
}

// Cohesion tests whether genes lie closer in the network than matched random sets do.
type Cohesion struct {
	// Observed is the set's closeness, and Expected the mean of the random sets'.
	Observed float64 `json:"observed"`
	Expected float64 `json:"expected"`
	// AsClose of the Draws random sets were at least as close.
	Draws   int     `json:"draws"`
	AsClose int     `json:"asClose"`
	P       float64 `json:"p"`
}

// HeldOutSeed is where a known gene ranks when the rest of the query looks for it.
type HeldOutSeed struct {
	Symbol string  `json:"symbol"`
	Rank   float64 `json:"rank"`
	// MatchedRank is the median rank of its matched genes, and four fifths of them lie from MatchedBest to MatchedWorst.
	MatchedRank  float64 `json:"matchedRank"`
	MatchedBest  float64 `json:"matchedBest"`
	MatchedWorst float64 `json:"matchedWorst"`
	// P is the share of its matched genes, itself included, that rank at least as high.
	P       float64 `json:"p"`
	Outlier bool    `json:"outlier,omitempty"`
	// Group counts from 1 among Trust.Groups, and is 0 for a gene in none.
	Group int `json:"group,omitempty"`
}

// EnrichRequest asks which terms a query's genes share.
type EnrichRequest struct {
	Query Query `json:"query"`
	// Top tests that many of the best candidates against all that were ranked. 0 tests the known genes.
	Top int `json:"top,omitempty"`
	// Background narrows the background to these genes, and DiseaseGenes to those with a disease link.
	// The tested genes are always part of it.
	Background   []string `json:"background,omitempty"`
	DiseaseGenes bool     `json:"diseaseGenes,omitempty"`
	// Sources are any of bp, mf, cc (or go for all three), reactome and hpo. Absent, they are all that the bundle has.
	Sources []string `json:"sources,omitempty"`
	// All lists every term that a tested gene has, whatever its q, and folds none.
	All bool `json:"all,omitempty"`
}

// Enrichment answers an EnrichRequest.
type Enrichment struct {
	// Genes are those tested, and Background says in words what they were set against.
	Genes      []string     `json:"genes"`
	Background string       `json:"background"`
	Sources    []TermSource `json:"sources"`
	// Terms are sorted by p.
	Terms  []EnrichedTerm `json:"terms"`
	Inputs []InputReport  `json:"inputs"`
	Notes  []string       `json:"notes"`
}

// TermSource is one collection of terms. Each has its own background and false discovery rate.
type TermSource struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// Release names the data that its terms come from.
	Release string `json:"release"`
	// Background counts the background's genes that it describes, and Listed the tested ones among them.
	Background int `json:"background"`
	Listed     int `json:"listed"`
	// Tested and Enriched count terms, before any are folded.
	Tested   int `json:"tested"`
	Enriched int `json:"enriched"`
}

// EnrichedTerm is a term with the tested genes that have it.
type EnrichedTerm struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Source string   `json:"source"`
	Genes  []string `json:"genes"`
	// Size counts the background's genes that have it.
	Size int `json:"size"`
	// Times is the number of Genes over the number that chance would give.
	Times float64 `json:"times"`
	P     float64 `json:"p"`
	Q     float64 `json:"q"`
	// Folded are weaker terms that say much the same.
	Folded []EnrichedTerm `json:"folded,omitempty"`
}

// EnrichExportRequest asks for an enrichment as tsv, csv or json.
type EnrichExportRequest struct {
	EnrichRequest
	Format string `json:"format"`
}

// LociRequest asks for the best genes of each of the query's regions.
type LociRequest struct {
	Query Query `json:"query"`
	// Only picks one of the regions, as the query gives it.
	Only string `json:"only,omitempty"`
	// Top is the most candidates to list for each; 0 lists all.
	Top int `json:"top,omitempty"`
}

// Loci answers a LociRequest, in the order of the query's regions.
type Loci struct {
	Loci []Locus `json:"loci"`
	// Among counts the genes that a genome rank is among.
	Among int `json:"among"`
	// Meaning says in words how to read the ranks and chances.
	Meaning string `json:"meaning"`
	// Parameters is the version of the weights that distance and the other loci have under the default method.
	Parameters string        `json:"parameters,omitempty"`
	Settings   Settings      `json:"settings"`
	Network    NetworkInfo   `json:"network"`
	Inputs     []InputReport `json:"inputs"`
	Notes      []string      `json:"notes"`
}

// Locus is one region with its genes.
type Locus struct {
	// Input is the region as it was given, and ID as it was understood.
	Input string `json:"input"`
	ID    string `json:"id"`
	// Name is the user's for it, such as an rs number.
	Name string `json:"name,omitempty"`
	// Label is the name, or else a short one from its place.
	Label string `json:"label"`
	// Band is that of the lead position, or else those of the whole region.
	Band       string `json:"band"`
	Assembly   string `json:"assembly"`
	Chromosome string `json:"chromosome"`
	Start      int    `json:"start"`
	End        int    `json:"end"`
	// Lead is the position that a window was put around, and Nearest the gene closest to it.
	Lead    int    `json:"lead,omitempty"`
	Nearest string `json:"nearest,omitempty"`
	// Ranked counts its candidates.
	Ranked int `json:"ranked"`
	// HasChances says that each candidate has its chance of being the locus's gene. That takes a method
	// that gives chances, and a locus with no known gene, which would be likelier than any candidate.
	HasChances bool `json:"hasChances"`
	// Genes are the query's known genes that lie in it, and then its best candidates.
	Genes []LocusGene `json:"genes"`
	// Others are the genome ranks of the candidates that Genes leaves out.
	Others []int `json:"others"`
}

// LocusGene is a row whose rank and chance are within its locus, and whose position is on the locus's assembly.
type LocusGene struct {
	Row
	// GenomeRank is by the query, or else by the walk from the other loci. It is 0 with neither.
	GenomeRank int `json:"genomeRank"`
	// Distance is in bases from the lead position, and 0 for a gene that spans it.
	Distance int `json:"distance"`
	// Support is given for the best gene of a locus that was ranked from the others, strongest first.
	Support     []LocusSupport `json:"support,omitempty"`
	SupportText string         `json:"supportText,omitempty"`
}

// LocusSupport is a gene of another locus that speaks for a candidate.
type LocusSupport struct {
	Gene string `json:"gene"`
	// Locus is its locus's label.
	Locus string `json:"locus"`
	// Share is its part of the walk that reaches the candidate.
	Share float64 `json:"share"`
}

// LociExportRequest asks for loci as tsv, csv or json.
type LociExportRequest struct {
	LociRequest
	Format string `json:"format"`
}

package api

// Ranking answers a RankRequest.
type Ranking struct {
	// Verdict is present when a VCF's genotypes counted in the score.
	Verdict *Verdict `json:"verdict,omitempty"`
	// Settings are those in force, with defaults filled in.
	Settings Settings    `json:"settings"`
	Network  NetworkInfo `json:"network"`
	// Method is the one in force, as its preset has it.
	Method MethodInfo `json:"method"`
	// Scale names the field of a row to show in place of its raw score.
	Scale Scale `json:"scale"`
	// ScoreMeaning says in plain words what the score is.
	ScoreMeaning string `json:"scoreMeaning"`
	// Inputs has an entry for each list that the query gave.
	Inputs []InputReport `json:"inputs"`
	Notes  []string      `json:"notes"`
	Seeds  []Seed        `json:"seeds"`
	// Ranked counts the candidates, and Matching those that the view keeps before paging.
	Ranked    int              `json:"ranked"`
	Matching  int              `json:"matching"`
	Rows      []Row            `json:"rows"`
	Similar   []SimilarDisease `json:"similar"`
	BestMatch *BestMatch       `json:"bestMatch,omitempty"`
	// Exome is present when the query has variants.
	Exome *ExomeReport `json:"exome,omitempty"`
}

// Scale is a way to show scores that people can read.
type Scale string

// A ranking's rows have either a chance or a percentile.
const (
	ByChance     Scale = "chance"
	ByPercentile Scale = "percentile"
)

// Gene describes a gene for display.
type Gene struct {
	Symbol string `json:"symbol"`
	// Entrez is 0 for a gene that only a user's bundle knows.
	Entrez int    `json:"entrez"`
	Name   string `json:"name"`
	Band   string `json:"band"`
	// Chromosome is empty when the gene has no position. Start and End count from 1.
	Chromosome string    `json:"chromosome"`
	Start      int       `json:"start"`
	End        int       `json:"end"`
	Diseases   []Disease `json:"diseases"`
}

// Disease describes a disease for display.
type Disease struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Inheritance []string `json:"inheritance,omitempty"`
	// Modes, of a genotype's disease, are its Mendelian ones as a clinic writes them: "AD, AR".
	Modes string `json:"modes,omitempty"`
	// Curation is what the user's own tables say of the link.
	Curation string `json:"curation,omitempty"`
}

// Row is a ranked gene.
type Row struct {
	Gene
	// Rank counts from 1, and tied genes share the best rank of their group. A seed's is 0.
	Rank  int     `json:"rank"`
	Score float64 `json:"score"`
	// Chance, from 0 to 1, is that this is the gene if one of the ranked genes is. With a VCF it has no such
	// condition, since there may be no cause to find, and a known gene of the query has one too.
	Chance float64 `json:"chance,omitempty"`
	// ChanceText is the chance as people read it.
	ChanceText string `json:"chanceText,omitempty"`
	// Percentile, from 0 to 100, is the share of the genome that scores lower.
	Percentile float64 `json:"percentile,omitempty"`
	// Unconnected marks a gene that nothing in the query reaches.
	Unconnected bool `json:"unconnected,omitempty"`
	Before      int  `json:"before,omitempty"`
	// Genotype is present when the query has variants in the gene.
	Genotype *Genotype `json:"genotype,omitempty"`
}

// Seed is a known gene of the query, shown above the candidates.
type Seed struct {
	Row
	// From lists the query's diseases that the gene is linked to; Given says that the user named it.
	From  []string `json:"from"`
	Given bool     `json:"given,omitempty"`
	// Off marks a seed that Query.Without switched off.
	Off bool `json:"off,omitempty"`
	// Candidate marks a seed that is also in the candidate list or region.
	Candidate bool `json:"candidate,omitempty"`
}

// SimilarDisease is a disease that resembles the query.
type SimilarDisease struct {
	Disease
	// Share is its part of the weight that all similar diseases get.
	Share float64  `json:"share"`
	Genes []string `json:"genes"`
}

// InputReport says what was understood of one list.
type InputReport struct {
	// Field is the Query's JSON key: diseases, terms, excluded, genes, without, candidates or regions.
	Field string `json:"field"`
	Given int    `json:"given"`
	Used  int    `json:"used"`
	// Items has every entry, but for candidates only those with a Note.
	Items []Resolution `json:"items"`
}

// Status says what became of a name.
type Status string

// A name is used only when it is Found.
const (
	Found     Status = "found"
	Ambiguous Status = "ambiguous"
	Unknown   Status = "unknown"
)

// Resolution is what one name was taken to mean.
type Resolution struct {
	Input  string `json:"input"`
	Status Status `json:"status"`
	// ID is the approved symbol, disease id, HPO id or region; Label is its name.
	ID    string `json:"id,omitempty"`
	Label string `json:"label,omitempty"`
	// Note is a sentence that names the input and says why it was changed or not used.
	Note    string   `json:"note,omitempty"`
	Choices []Choice `json:"choices,omitempty"`
}

// Choice is something that a name may have meant.
type Choice struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// ExportRequest asks for a ranking as text.
type ExportRequest struct {
	RankRequest
	// Format is tsv, csv, json or methods (a paragraph for a paper).
	Format string `json:"format"`
	// Findings adds ExomeReport.Findings, which an export otherwise leaves out.
	Findings bool `json:"findings,omitempty"`
}

// Export is a ranking as text.
type Export struct {
	Text string `json:"text"`
}

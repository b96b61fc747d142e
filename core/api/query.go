// Package api holds the engine's requests and results. The command passes them as Go values and
// the page as JSON; tools/apitypes writes the page's TypeScript types from them.
package api

// Method names a ranking algorithm.
type Method string

// The ranking methods. They are untyped so that the page takes any name that package method lists.
const (
	RWRB     = "rwrb"
	VS       = "vs"
	RWRH     = "rwrh"
	PRP      = "prp"
	ICN      = "icn"
	CipherSP = "cipher-sp"
	CipherDN = "cipher-dn"
)

// PaperPreset selects the network, seeding and settings of Tian et al. 2017.
const PaperPreset = "paper"

// Limits on what a user may give.
const (
	MaxListedGenes = 50_000
	MaxTerms       = 500
	MaxDiseases    = 500
	MaxRegions     = 500
	MaxEdges       = 5_000_000
)

// LeadWindow is the usual Query.Window for the lead positions of an association study.
const LeadWindow = 500_000

// Query is one question. Each list holds one name per entry, as the user gave it.
type Query struct {
	Diseases []string `json:"diseases,omitempty"`
	// Terms are a patient's observed HPO terms; Excluded were looked for and are absent.
	Terms    []string `json:"terms,omitempty"`
	Excluded []string `json:"excluded,omitempty"`
	// Genes are known genes. They seed the ranking, as do the diseases' own genes.
	Genes []string `json:"genes,omitempty"`
	// Without switches seeds off: their links to the query's diseases are ignored, and they are ranked.
	Without []string `json:"without,omitempty"`
	// Unread is what was given and not understood. Results report it.
	Unread []Unread `json:"unread,omitempty"`

	// Sex is the patient's: Male, Female or absent.
	Sex string `json:"sex,omitempty"`

	// Candidates, Regions, Neighbours and Novel only choose what is ranked; a gene must pass all
	// that are given. An absent Candidates means every gene, and an empty one is an error.
	// Candidates may list regions beside genes, and is the union of them all.
	Candidates []string `json:"candidates,omitzero"`
	Regions    []string `json:"regions,omitempty"`
	// RegionGenes join the genes of Regions. They stand for a file with more intervals than MaxRegions.
	RegionGenes []string `json:"regionGenes,omitempty"`
	// Assembly is that of coordinates that do not state their own.
	Assembly string `json:"assembly,omitempty"`
	// Window widens each region that is a single position by so many bases on either side.
	Window int `json:"window,omitempty"`
	// Neighbours keeps the seeds' direct neighbours in these layers.
	Neighbours []string `json:"neighbours,omitempty"`
	// Upload is the Digest of the uploaded layer, when Neighbours names that.
	Upload string `json:"upload,omitempty"`
	// Novel keeps genes with no disease link in the bundle.
	Novel bool `json:"novel,omitempty"`

	// Exome brings a VCF's variants. They choose what is ranked too, and count in the default score.
	Exome *Exome `json:"exome,omitempty"`
	// SolvedRate is the share of such cases whose cause is in the VCF. Absent, it is the usual one.
	SolvedRate *float64 `json:"solvedRate,omitempty"`

	// Links are the digests of the user's tables of gene-disease links, which join the bundle's.
	Links []string `json:"links,omitempty"`

	Settings
}

// Settings choose how genes are scored. What is absent takes the method's default.
type Settings struct {
	Method Method `json:"method,omitempty"`
	Preset string `json:"preset,omitempty"`
	// Restart is the chance per step to go back to the seeds (the paper's γ).
	Restart *float64 `json:"restart,omitempty"`
	// Stay is the chance to stay on the same side of the bilayer network (the paper's λ).
	Stay *float64 `json:"stay,omitempty"`
	// GeneShare is the seed genes' share of the start vector (the paper's η).
	GeneShare *float64 `json:"geneShare,omitempty"`
	// Network is fused on first use and then kept. Absent, it is the bundle's or the preset's.
	Network *Fusion `json:"network,omitempty"`
}

// EdgeRule names the way a fused matrix is cut down to a network.
type EdgeRule string

// The edge rules.
const (
	ByNeighbours EdgeRule = "neighbours"
	ByThreshold  EdgeRule = "threshold"
	ByClustering EdgeRule = "clustering"
)

// UploadLayer names the user's own network among the layers.
const UploadLayer = "upload"

// Fusion is a recipe for a gene network.
type Fusion struct {
	// Weights are by layer name and need not sum to 1. A layer that is absent or 0 is off.
	Weights map[string]float64 `json:"weights"`
	// Direct is the share of the layers' own nearest-neighbour edges beside the diffused ones.
	Direct     float64  `json:"direct"`
	K          int      `json:"k"`
	Rounds     int      `json:"rounds"`
	Rule       EdgeRule `json:"rule"`
	Neighbours int      `json:"neighbours"`
	Threshold  float64  `json:"threshold"`
	// Alone names one layer to use as it is, with no fusion; the other fields are then ignored.
	Alone string `json:"alone,omitempty"`
	// Upload is the Digest of the uploaded layer that the recipe needs.
	Upload string `json:"upload,omitempty"`
}

// View chooses and orders the rows of a ranking. It never changes a rank.
type View struct {
	// Search keeps rows whose symbol, alias, name, band or diseases hold the text.
	Search string `json:"search,omitempty"`
	// Known keeps genes that have a disease link.
	Known bool `json:"known,omitempty"`
	// Sort is rank (the default), symbol, name, position, diseases or moved.
	Sort       string `json:"sort,omitempty"`
	Descending bool   `json:"descending,omitempty"`
	Offset     int    `json:"offset,omitempty"`
	// Limit 0 returns every row.
	Limit int `json:"limit,omitempty"`
}

// RankRequest asks for rows of a ranking. Asking for other rows of the same query is cheap.
type RankRequest struct {
	Query Query `json:"query"`
	View  View  `json:"view"`
	// Before fills Row.Before with each gene's rank under these other settings.
	Before *Settings `json:"before,omitempty"`
}

package api

// EdgeRequest asks what stands behind the edge between two genes. It loads the evidence.
type EdgeRequest struct {
	Settings Settings `json:"settings"`
	A        string   `json:"a"`
	B        string   `json:"b"`
}

// Edge joins two genes, by symbol.
type Edge struct {
	A      string  `json:"a"`
	B      string  `json:"b"`
	Weight float64 `json:"weight"`
	// Strength is the weight over the geometric mean of the two genes' heaviest edges. It is 1 when
	// each is the other's closest gene, and means the same in any network.
	Strength float64 `json:"strength"`
	// Layers are those in which the genes are near neighbours, the strongest first. An edge with
	// none came from diffusion alone.
	Layers []string `json:"layers"`
}

// EdgeEvidence is an edge with what the two genes share.
type EdgeEvidence struct {
	Edge
	Evidence []LayerEvidence `json:"evidence"`
}

// LayerEvidence is what two genes share in one layer.
type LayerEvidence struct {
	Layer   string `json:"layer"`
	Summary string `json:"summary"`
	// Source names the data set and release behind the layer, where the bundle says.
	Source string `json:"source,omitempty"`
	// Items are all Count shared things, the most specific first, for a layer that has any to list.
	Count int          `json:"count"`
	Items []SharedItem `json:"items"`
}

// SharedItem is a GO term, a Pfam domain or a paper.
type SharedItem struct {
	// ID starts with GO:, PF or PMID:. A paper has no Label.
	ID    string `json:"id"`
	Label string `json:"label"`
	// Genes counts all that have it.
	Genes int `json:"genes"`
}

// LinkRequest asks what stands behind the link between a disease and a gene.
type LinkRequest struct {
	Disease string `json:"disease"`
	Gene    string `json:"gene"`
	// Links are the query's.
	Links []string `json:"links,omitempty"`
}

// LinkEvidence says where a link comes from.
type LinkEvidence struct {
	// Catalogue is the disease's, such as OMIM, and empty for a link that the user added.
	// Source names the data set and release that the link was read from.
	Catalogue string `json:"catalogue"`
	Source    string `json:"source"`
	// Type is mendelian, polygenic or unknown.
	Type string `json:"type"`
	// Alleles counts ClinVar's pathogenic alleles of the gene for the disease.
	Alleles int `json:"alleles"`
}

// GraphRequest asks for the network among the seeds and the view's rows (200 at most).
type GraphRequest struct {
	RankRequest
	// KnownOnly leaves the rows out.
	KnownOnly bool `json:"knownOnly,omitempty"`
	// Terms are GO, Reactome or HPO ids whose genes to mark.
	Terms []string `json:"terms,omitempty"`
}

// Graph is a small network for drawing. A node with rank 0 is a seed.
type Graph struct {
	Nodes []Row `json:"nodes"`
	// Edges are sorted by falling strength, and equal ones by the share of their genes' neighbours that both have.
	Edges []Edge      `json:"edges"`
	Terms []GraphTerm `json:"terms"`
	Notes []string    `json:"notes"`
}

// GraphTerm is a term with the nodes that have it.
type GraphTerm struct {
	ID    string   `json:"id"`
	Name  string   `json:"name"`
	Genes []string `json:"genes"`
}

// GraphExportRequest asks for all of a graph's edges as tsv, csv or json.
type GraphExportRequest struct {
	GraphRequest
	Format string `json:"format"`
}

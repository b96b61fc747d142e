package api

import (
	"regexp"
	"strings"
)

// Info describes the open bundle.
type Info struct {
	BundleInfo
	// Recipe is where a rebuild starts: the bundle's own or, for a packed network, the default.
	Recipe       Fusion       `json:"recipe"`
	RecipeLimits RecipeLimits `json:"recipeLimits"`
	// Paper is the paper preset's recipe, absent when the bundle lacks its layers.
	Paper *Fusion `json:"paper,omitempty"`
	// Upload is the user's own layer, once added.
	Upload *LayerInfo `json:"upload,omitempty"`
	// LinksDate is that of the newest source of disease-gene links, as 2026-03-18. It is empty when none gives one.
	LinksDate string `json:"linksDate,omitempty"`
	// Methods has every ranking method, the default first.
	Methods []MethodInfo `json:"methods"`
}

// RecipeLimits are the largest values of a Fusion. A layer's Depth may lower K.
type RecipeLimits struct {
	K          int `json:"k"`
	Rounds     int `json:"rounds"`
	Neighbours int `json:"neighbours"`
	// A threshold is at least MinThreshold, and under MaxThreshold.
	MinThreshold float64 `json:"minThreshold"`
	MaxThreshold float64 `json:"maxThreshold"`
}

// BundleInfo is what a bundle's manifest says of its contents.
type BundleInfo struct {
	Name string `json:"name"`
	// Digest identifies the bundle's contents.
	Digest   string      `json:"digest"`
	Assembly string      `json:"assembly"`
	Genes    int         `json:"genes"`
	Diseases int         `json:"diseases"`
	Terms    int         `json:"terms"`
	Links    int         `json:"links"`
	Network  NetworkInfo `json:"network"`
	// PaperNetwork describes the stored network of the paper preset, if there is one.
	PaperNetwork *NetworkInfo `json:"paperNetwork,omitempty"`
	Layers       []LayerInfo  `json:"layers"`
	// Columns are the numbers that it holds for each gene.
	Columns []ColumnInfo `json:"columns,omitempty"`
	Sources []Source     `json:"sources"`
	// Build has the settings that the bundle was built with, beyond the network's recipe.
	Build map[string]string `json:"build,omitempty"`
}

// Source credits a data set.
type Source struct {
	Name    string `json:"name"`
	Holds   string `json:"holds"`
	Release string `json:"release"`
	Licence string `json:"licence"`
	URL     string `json:"url"`
}

// HoldsLinks says that disease-gene links were taken from the source.
func (s Source) HoldsLinks() bool { return strings.Contains(s.Holds, "disease-gene links") }

var releaseDate = regexp.MustCompile(`\d{4}-\d\d-\d\d`)

// NewestLinks gives Info.LinksDate.
func (b BundleInfo) NewestLinks() (date string) {
	for _, source := range b.Sources {
		if source.HoldsLinks() {
			date = max(date, releaseDate.FindString(source.Release))
		}
	}
	return date
}

// ColumnInfo describes a number that genes have.
type ColumnInfo struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// Source is the Name of the Source that it comes from.
	Source string `json:"source"`
	// Late marks one that a first ranking does not load.
	Late bool `json:"late,omitempty"`
}

// LayerInfo describes one gene similarity layer.
type LayerInfo struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// Source is the Name of the Source that it comes from.
	Source string `json:"source,omitempty"`
	// Genes counts those with an edge.
	Genes int `json:"genes"`
	Edges int `json:"edges"`
	// Depth is how many neighbours were kept for each gene, and so the largest K. 0 means all.
	Depth  int    `json:"depth"`
	Digest string `json:"digest,omitempty"`
	// Coarse says that the default fusion of this bundle's layers has its weights rounded to fusion.CoarseBits.
	Coarse bool `json:"coarse,omitempty"`
}

// NetworkInfo describes a gene network.
type NetworkInfo struct {
	// Name is a short phrase for results and captions.
	Name string `json:"name"`
	// Fusion is absent for a network that was packed as it is.
	Fusion *Fusion `json:"fusion,omitempty"`
	// Genes counts those with an edge.
	Genes int `json:"genes"`
	Edges int `json:"edges"`
	// Threshold is the cut that the threshold or clustering rule made.
	Threshold float64 `json:"threshold,omitempty"`
}

// LayerRequest names an edge file, whose bytes travel beside the request.
type LayerRequest struct {
	Name string `json:"name"`
}

// AddedLayer reports on an uploaded network.
type AddedLayer struct {
	Layer LayerInfo `json:"layer"`
	// Notes say which format was found, and count what was merged or left out.
	Notes []string `json:"notes"`
}

// DiagnosticsRequest asks about one layer or, with no Layer, the settings' network.
type DiagnosticsRequest struct {
	Settings Settings `json:"settings"`
	Layer    string   `json:"layer,omitempty"`
}

// Diagnostics are the checks that Tian et al. 2017 make of a network.
type Diagnostics struct {
	Network NetworkInfo `json:"network"`
	// Unweighted marks a network whose edges all weigh the same. No threshold divides them, so it has no Clustering or Peak.
	Unweighted bool              `json:"unweighted,omitempty"`
	Clustering []ClusteringPoint `json:"clustering"`
	// Peak is the threshold at the first peak of Observed − Random.
	Peak    float64       `json:"peak"`
	Degrees []DegreeCount `json:"degrees"`
	Fits    []DegreeFit   `json:"fits"`
}

// ClusteringPoint is the network that one threshold leaves.
type ClusteringPoint struct {
	Threshold float64 `json:"threshold"`
	Observed  float64 `json:"observed"`
	Random    float64 `json:"random"`
	Genes     int     `json:"genes"`
	Edges     int     `json:"edges"`
}

// DegreeCount is the number of genes that have a degree.
type DegreeCount struct {
	Degree int `json:"degree"`
	Genes  int `json:"genes"`
}

// DegreeFit is a curve fitted to the degree distribution.
type DegreeFit struct {
	// Model is power-law, gaussian or lognormal.
	Model      string             `json:"model"`
	Parameters map[string]float64 `json:"parameters"`
	RSquared   float64            `json:"rSquared"`
	// Fitted has the curve's value at each of Diagnostics.Degrees.
	Fitted []float64 `json:"fitted"`
}

// LayerOverlap sets the layers against each other.
type LayerOverlap struct {
	Layers []LayerInfo `json:"layers"`
	// Genes[i][j] and Edges[i][j] count what layers i and j share.
	Genes [][]int `json:"genes"`
	Edges [][]int `json:"edges"`
	// InAll counts the genes that every layer covers.
	InAll int `json:"inAll"`
}

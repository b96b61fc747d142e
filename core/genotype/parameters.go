package genotype

import (
	_ "embed"
	"encoding/json"
	"sync"
)

// Parameters are the ratio's fitted numbers. `make fit` writes them to parameters.json.
type Parameters struct {
	// Scale multiplies every gene's odds, and changes no rank.
	Scale float64 `json:"scale"`

	// These take up what the round figures get wrong on average: for a genotype whose parents were called, for a lone
	// heterozygous allele that does not look de novo, and for an allele that is likely to be common.
	WithParents      float64 `json:"withParents"`
	NotNew           float64 `json:"notNew"`
	UnknownFrequency float64 `json:"unknownFrequency"`

	// EvenRare and EvenExcess are the odds that a variant falls on any gene alike, and not by gnomAD's
	// counts: for the rare variants that everyone has, and for those that a file has beyond them.
	EvenRare   float64 `json:"evenRare"`
	EvenExcess float64 `json:"evenExcess"`
	// ExcessByIntolerance times a gene's pLI is the log of a factor on its share of that excess.
	ExcessByIntolerance float64 `json:"excessByIntolerance"`
	// Clumping is the shape of the gamma distribution of a gene's rate in one family. The smaller it is,
	// the more each variant in a gene counts against the others.
	Clumping float64 `json:"clumping"`
	// UsualWeight is how many alleles of a pattern its usual share is worth, against the file's own count.
	UsualWeight float64 `json:"usualWeight"`

	// WeakCall is the factor of a call whose reads speak against it, and Unphased that of a pair of unknown phase.
	WeakCall float64 `json:"weakCall"`
	Unphased float64 `json:"unphased"`
	// A recessive cause is a pair at the odds of Compound against being homozygous, and a single allele at those
	// of SingleAllele. Its partner was then missed: it is deep in an intron, or a deletion.
	Compound     float64 `json:"compound"`
	SingleAllele float64 `json:"singleAllele"`

	// These are the factors of a well-reviewed pathogenic verdict, for a disease of one allele and of two. Healthy
	// people carry many more of the latter. A verdict on a loss of function is worth PathogenicLoss as much.
	PathogenicOfOne float64 `json:"pathogenicOfOne"`
	PathogenicOfTwo float64 `json:"pathogenicOfTwo"`
	PathogenicLoss  float64 `json:"pathogenicLoss"`

	// FollowsKnown is the odds that a new disease of a disease gene works as the gene's others do.
	FollowsKnown float64 `json:"followsKnown"`
	// The log odds that an unknown disease of a gene is dominant are Dominance, plus ByIntolerance times its
	// pLI, ByMissense times its missense Z, and BySigns times the log odds among diseases like the query.
	Dominance     float64 `json:"dominance"`
	ByIntolerance float64 `json:"byIntolerance"`
	ByMissense    float64 `json:"byMissense"`
	BySigns       float64 `json:"bySigns"`
}

// recessiveShare turns odds against a homozygous cause into a share of recessive causes.
func (p *Parameters) recessiveShare(odds float64) float64 {
	return odds / (1 + p.Compound + p.SingleAllele)
}

//go:embed parameters.json
var parametersFile []byte

// Fitted returns the parameters in force, which the caller must not change.
var Fitted = sync.OnceValue(func() *Parameters {
	p := new(Parameters)
	if err := json.Unmarshal(parametersFile, p); err != nil {
		panic("genotype: parameters.json: " + err.Error())
	}
	return p
})

package sources

import (
	"regexp"
	"strings"

	"phenoweave/core/dataset"
	"phenoweave/core/genome"
)

// ClinVarAllele is an allele whose diseases are still Mondo ids.
type ClinVarAllele struct {
	dataset.Allele
	Mondo       []string
	Consequence Consequence
}

// Consequence is what an allele does to its protein.
type Consequence int

// Consequences counts the kinds.
const (
	OtherConsequence Consequence = iota
	Truncating
	Altering
	Consequences
)

var (
	truncating = regexp.MustCompile(`nonsense|frameshift|splice_(donor|acceptor)`)
	altering   = regexp.MustCompile(`missense|inframe`)
)

// consequenceOf reads MC, which has every transcript's. One that truncates only some of them counts as altering.
func consequenceOf(terms string) Consequence {
	switch {
	case altering.MatchString(terms):
		return Altering
	case truncating.MatchString(terms):
		return Truncating
	}
	return OtherConsequence
}

// reviewStars leaves out what fewer than two submitters agree on.
var reviewStars = map[string]uint8{
	"criteria_provided,_multiple_submitters,_no_conflicts": 2, "reviewed_by_expert_panel": 3, "practice_guideline": 4,
}

var mondoID = regexp.MustCompile(`MONDO:[0-9]+`)

// ReadClinVar visits the pathogenic and likely pathogenic alleles of ClinVar's VCF that have two stars or more.
func ReadClinVar(f File, visit func(ClinVarAllele)) error {
	const contig, position, id, ref, alt, info = 0, 1, 2, 3, 4, 7
	return f.rows(info+1, func(cells []string) error {
		field := func(name string) string {
			_, value, _ := strings.Cut(";"+cells[info], ";"+name+"=")
			value, _, _ = strings.Cut(value, ";")
			return value
		}
		significance, stars := field("CLNSIG"), reviewStars[field("CLNREVSTAT")]
		likely := strings.HasPrefix(significance, "Likely_pathogenic")
		chromosome, primary := genome.Chromosome(cells[contig])
		if !primary || stars == 0 || cells[alt] == "." || !likely && !strings.HasPrefix(significance, "Pathogenic") {
			return nil
		}
		at, err := number(cells[position], "a position", 1)
		if err != nil {
			return err
		}
		variation, err := number(cells[id], "a ClinVar variation id", 1)
		if err == nil {
			visit(ClinVarAllele{dataset.Allele{
				Chromosome: chromosome, Position: int32(at), Ref: cells[ref], Alt: cells[alt], ID: int32(variation), Likely: likely, Stars: stars,
			}, mondoID.FindAllString(field("CLNDISDB"), -1), consequenceOf(field("MC"))})
		}
		return err
	})
}

package cohort

import (
	"phenoweave/core/api"
	"phenoweave/core/format/wording"
)

// Limits bound the variants that a cohort holds. A trio's exomes take 1 MB, and twice that while they are read.
type Limits struct {
	// Exomes counts the families with a VCF, InOneVCF those of one file, and Megabytes their callsets.
	Exomes, InOneVCF, Megabytes int
	// Advice says what to do past them.
	Advice string
}

// The page must stay within a gigabyte.
var (
	CommandLimits = Limits{Exomes: 5000, InOneVCF: 5000, Megabytes: 10_000, Advice: "split the cohort"}
	PageLimits    = Limits{Exomes: 1000, InOneVCF: 120, Megabytes: 200, Advice: "use the command, which takes more"}
)

func (l Limits) refuse(limit int, what string) error {
	return api.Errorf(api.TooLarge, "a cohort may have %s %s at most: %s", wording.Thousands(limit), what, l.Advice)
}

// checkRoom fails if the families so far, and some more, are too many.
func (g *gatherer) checkRoom(more int) error {
	switch l := g.Limits; {
	case len(g.drafts) > api.MaxFamilies:
		return errTooManyPatients
	case g.exomes+more > l.Exomes:
		return l.refuse(l.Exomes, "families with a VCF")
	case g.bytes>>20 > l.Megabytes:
		return l.refuse(l.Megabytes, "MB of variants")
	}
	return nil
}

var errTooManyPatients = CommandLimits.refuse(api.MaxFamilies, "patients")

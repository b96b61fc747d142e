package variant

import (
	"fmt"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
)

func checksOf(v *api.VCF) *api.SampleChecks {
	samples := len(v.Called)
	if v.Checks != nil || samples == 0 {
		return v.Checks
	}
	square := func() [][]int {
		rows := make([][]int, samples)
		for i := range rows {
			rows[i] = make([]int, samples)
		}
		return rows
	}
	c := &api.SampleChecks{XHeterozygous: make([]int, samples), XHomozygous: make([]int, samples), Compared: square(), Unshared: square(), Opposite: square()}
	for _, site := range v.Sites {
		where := compartmentOf(site.Chromosome, site.Position, v.Assembly)
		for i, own := range site.Doses {
			switch {
			case own < 1 || where > onX:
			case where == onX && own == 1:
				c.XHeterozygous[i]++
			case where == onX:
				c.XHomozygous[i]++
			default:
				for j, other := range site.Doses {
					if other >= 0 {
						c.Compared[i][j]++
					}
					if other == 0 {
						c.Unshared[i][j]++
						c.Opposite[i][j] += int(own - 1)
					}
				}
			}
		}
	}
	return c
}

// sexByGenotype is empty when the calls on X are too few or too mixed to tell. About six in ten of
// a woman's are heterozygous, and only errors among a man's.
func sexByGenotype(checks *api.SampleChecks, sample int) (sex string, heterozygous, total int) {
	if checks == nil {
		return "", 0, 0
	}
	heterozygous = at(checks.XHeterozygous, sample)
	total = heterozygous + at(checks.XHomozygous, sample)
	const few, enough = 8, 20
	switch {
	case total >= few && heterozygous == 0, total >= enough && 100*heterozygous <= 25*total:
		sex = api.Male
	case total >= few && heterozygous == total, total >= enough && 100*heterozygous >= 45*total:
		sex = api.Female
	}
	return sex, heterozygous, total
}

// enoughSites is how many calls that two samples both have can say how they are related.
const enoughSites = 50

// lacksNothing says that a parent is never called without an allele of the child's.
func lacksNothing(checks *api.SampleChecks, child, parent int) bool {
	return checks != nil && at(at(checks.Compared, child), parent) >= enoughSites && at(at(checks.Unshared, child), parent) == 0
}

// contradictsParentage holds two figures against a parent. A child shares at least half of its
// alleles with one, and almost never has two copies of an allele that the parent lacks.
func contradictsParentage(checks *api.SampleChecks, child, parent int) string {
	if checks == nil {
		return ""
	}
	count := func(table [][]int) int { return at(at(table, child), parent) }
	compared, unshared, opposite := count(checks.Compared), count(checks.Unshared), count(checks.Opposite)
	const leastOpposite = 10
	switch {
	case compared < enoughSites:
		return ""
	case opposite >= leastOpposite && 100*opposite > 2*compared:
		return fmt.Sprintf("at %s of %s they have no allele in common", wording.Thousands(opposite), wording.Count(compared, "site"))
	case 100*unshared > 80*compared:
		return fmt.Sprintf("they share only %s of the child's %s", wording.Thousands(compared-unshared), wording.Count(compared, "variant"))
	}
	return ""
}

// warnings say where the genotypes contradict the pedigree.
func (f *family) warnings(checks *api.SampleChecks) []string {
	var warnings []string
	for i, m := range f.members {
		if sex, heterozygous, total := sexByGenotype(checks, i); sex != "" && m.Sex != "" && sex != m.Sex {
			warnings = append(warnings, fmt.Sprintf("%s is given as %s, but looks %s: %s of %s on X are heterozygous. Check for swapped samples.",
				wording.Quote(m.ID), m.Sex, sex, wording.Thousands(heterozygous), wording.Count(total, "variant")))
		}
		for _, parent := range [][2]string{{m.Father, fatherRole}, {m.Mother, motherRole}} {
			if why := contradictsParentage(checks, i, f.place(parent[0])); why != "" {
				warnings = append(warnings, fmt.Sprintf("%s does not look like the %s of %s: %s. Until that is settled, do not trust de novo calls.",
					wording.Quote(parent[0]), parent[1], wording.Quote(m.ID), why))
			} else if i == 0 && lacksNothing(checks, i, f.place(parent[0])) {
				warnings = append(warnings, fmt.Sprintf("%s is never called without an allele of %s, so no variant can be shown to be de novo. "+
					"Either they are one person, or the file was merged from separate ones and the family should be called jointly.", wording.Quote(parent[0]), wording.Quote(m.ID)))
			}
		}
	}
	if f.members[0].Status == api.Unaffected {
		warnings = append(warnings, wording.Quote(f.members[0].ID)+" is taken as the patient, but the pedigree says unaffected.")
	}
	return warnings
}

// The least that a trustworthy call has, where the file gives the figure.
const (
	leastDepth   = 10
	leastBalance = 0.2
)

// doubtOf says what is wrong with a call, or nothing.
func doubtOf(call api.Call, where compartment) string {
	dose := doseOf(call.GT)
	hasReads := call.AltReads != nil && call.Depth != nil && *call.Depth > 0
	switch {
	case dose == none && strings.Contains(call.GT, "."):
		return "a half call"
	case call.Depth != nil && *call.Depth < leastDepth:
		return "low depth"
	case call.Quality != nil && *call.Quality < leastQuality:
		return "low quality"
	case hasReads && dose == some && where != mitochondrion && float64(*call.AltReads) < leastBalance*float64(*call.Depth):
		return "a low allele balance"
	// One read in a deep pile is noise. More suggests a missed call, or a mosaic parent.
	case hasReads && dose == none && *call.AltReads > 1 && *call.AltReads*50 > *call.Depth:
		return "reads of the allele"
	}
	return ""
}

package genotype

import (
	"fmt"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/genome"
	"phenoweave/core/internal/lists"
	"phenoweave/core/variant"
)

// checksOf counts the sites, unless an older saved analysis has the counts in their place.
func checksOf(v *api.VCF) *api.SampleChecks {
	if v.Checks != nil {
		return v.Checks
	}
	samples := len(v.Called)
	square := func() (rows [][]int) {
		for range samples {
			rows = append(rows, make([]int, samples))
		}
		return rows
	}
	c := &api.SampleChecks{
		XHeterozygous: make([]int, samples), XHomozygous: make([]int, samples),
		Compared: square(), Unshared: square(), Opposite: square(),
	}
	for i, count := range countSites(v) {
		for sample, dose := range v.Doses[i] {
			switch dose {
			case oneCopy:
				c.XHeterozygous[sample] += count[variant.OnX]
			case twoCopies:
				c.XHomozygous[sample] += count[variant.OnX]
			default:
				continue
			}
			compare(c, sample, v.Doses[i], count[variant.Autosome])
		}
	}
	return c
}

// countSites follows api.VCF.Doses.
func countSites(v *api.VCF) [][variant.Mitochondrion + 1]int {
	counts := make([][variant.Mitochondrion + 1]int, len(v.Doses))
	for chromosome, sites := range v.Sites {
		for _, site := range sites {
			counts[site.Doses][variant.CompartmentAt(genome.Chromosomes[chromosome], int(site.Position), v.Assembly)]++
		}
	}
	return counts
}

func compare(c *api.SampleChecks, carrier int, doses []int8, sites int) {
	for other, dose := range doses {
		if dose >= noCopy {
			c.Compared[carrier][other] += sites
		}
		if dose == noCopy {
			c.Unshared[carrier][other] += sites
			c.Opposite[carrier][other] += sites * int(doses[carrier]-oneCopy)
		}
	}
}

// xCalls counts a sample's alternate calls on X.
type xCalls struct{ heterozygous, total int }

func callsOnX(checks *api.SampleChecks, sample int) xCalls {
	heterozygous := lists.At(checks.XHeterozygous, sample)
	return xCalls{heterozygous, heterozygous + lists.At(checks.XHomozygous, sample)}
}

// sex is empty when the calls are too few or too mixed to tell. About six in ten of a woman's are
// heterozygous, and only errors among a man's.
func (x xCalls) sex() string {
	const few, enough = 8, 20
	share := float64(x.heterozygous) / float64(x.total)
	switch {
	case x.total >= few && share == 0, x.total >= enough && share <= 0.25:
		return api.Male
	case x.total >= few && share == 1, x.total >= enough && share >= 0.45:
		return api.Female
	}
	return ""
}

// sharing counts the autosomal sites where a child has an allele and a parent was called: those where the
// parent lacks it, and of those the ones where the child has two copies.
type sharing struct{ compared, unshared, opposite int }

func sharingOf(checks *api.SampleChecks, child, parent int) sharing {
	count := func(table [][]int) int { return lists.At(lists.At(table, child), parent) }
	return sharing{count(checks.Compared), count(checks.Unshared), count(checks.Opposite)}
}

// isTelling says that there are enough sites to say how the two are related.
func (s sharing) isTelling() bool { return s.compared >= 50 }

// contradiction holds two figures against a parent. A child shares at least half of its alleles with one,
// and almost never has two copies of an allele that the parent lacks.
func (s sharing) contradiction() string {
	const leastOpposite = 10
	switch {
	case !s.isTelling():
		return ""
	case s.opposite >= leastOpposite && 100*s.opposite > 2*s.compared:
		return fmt.Sprintf("at %s of %s they have no allele in common",
			wording.Thousands(s.opposite), wording.Count(s.compared, "site"))
	case 100*s.unshared > 80*s.compared:
		return fmt.Sprintf("they share only %s of the child's %s",
			wording.Thousands(s.compared-s.unshared), wording.Count(s.compared, "variant"))
	}
	return ""
}

// areSwapped says that the father's calls on X are a woman's, and the mother's a man's.
func (e *Evidence) areSwapped() bool {
	sexOf := func(p parent) string { return callsOnX(e.family.checks, p.sample).sex() }
	return sexOf(e.family.father) == api.Female && sexOf(e.family.mother) == api.Male
}

// warnings say where the genotypes contradict a stated sex, or cannot show a variant to be new.
func (e *Evidence) warnings() (warnings []string) {
	patient := e.family.members[0]
	for i, m := range e.family.members {
		x := callsOnX(e.family.checks, i)
		if m.Role != "" && x.sex() != "" && m.Sex != "" && x.sex() != m.Sex {
			warnings = append(warnings, fmt.Sprintf("%s is given as %s, but looks %s: "+
				"%s of %s on X are heterozygous. Check for swapped samples.",
				wording.Quote(m.ID), m.Sex, x.sex(), wording.Thousands(x.heterozygous), wording.Count(x.total, "variant")))
		}
	}
	for _, p := range e.family.parents {
		if s := sharingOf(e.family.checks, 0, p.sample); s.isTelling() && s.unshared == 0 {
			warnings = append(warnings, fmt.Sprintf("%s is never called without an allele of %s, "+
				"so no variant can be shown to be de novo. "+
				"Either they are one person, or the file was merged from separate ones and the family should be called jointly.",
				wording.Quote(e.family.members[p.sample].ID), wording.Quote(patient.ID)))
		}
	}
	if patient.Status == api.Unaffected {
		warnings = append(warnings, wording.Quote(patient.ID)+" is taken as the patient, but the pedigree says unaffected.")
	}
	return warnings
}

// parentage says which parents are swapped, or are not the parents.
func (e *Evidence) parentage() (texts []string) {
	f := e.family
	if e.areSwapped() {
		texts = append(texts, fmt.Sprintf("The parents' samples look swapped: "+
			"by their calls on X, %s is the mother and %s the father. "+
			"Until that is mended, each inherited variant is given to the wrong one.",
			wording.Quote(f.members[f.father.sample].ID), wording.Quote(f.members[f.mother.sample].ID)))
	}
	for i, m := range f.members {
		ids := [...]string{m.Father, m.Mother}
		for k, id := range ids {
			if why := sharingOf(e.family.checks, i, f.place(id)).contradiction(); why != "" && m.Role != "" {
				texts = append(texts, fmt.Sprintf("%s does not look like the %s of %s: %s. %s",
					wording.Quote(id), f.parents[k].role, wording.Quote(m.ID), why, e.parentageAdvice(id, ids[1-k], m.ID)))
			}
		}
	}
	return texts
}

// parentageAdvice looks for a child whose sample was swapped with the other parent's.
func (e *Evidence) parentageAdvice(doubted, other, child string) string {
	if s := sharingOf(e.family.checks, e.family.place(other), e.family.place(doubted)); s.isTelling() && s.contradiction() == "" {
		return fmt.Sprintf("The samples of %s and %s may be swapped.", wording.Quote(child), wording.Quote(other))
	}
	return "Until that is settled, do not trust de novo calls."
}

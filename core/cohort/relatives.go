package cohort

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/ped"
	"phenoweave/core/format/wording"
	"phenoweave/core/internal/lists"
)

// tieTo takes the name of a patient's family.
func (f *family) tieTo(name string) {
	if !ped.IsUnknown(name) {
		f.familyIDs = append(f.familyIDs, "family "+strings.ToLower(name))
	}
}

// tieByPedigrees joins the patients of one pedigree, of one family id in a PED file, or of one id and unsequenced parents in two.
// A name that several patients have, such as "child", finds nobody's own line.
func (g *gatherer) tieByPedigrees() {
	bySample := map[string][]*draft{}
	for _, d := range g.drafts {
		if d.Query.Exome != nil {
			d.sample = d.Query.Exome.Sample
		}
		bySample[d.sample] = append(bySample[d.sample], d)
	}
	for _, d := range g.drafts {
		if len(d.kin) > 0 && len(bySample[d.sample]) == 1 {
			d.ties = append(d.ties, "pedigree "+d.kin[0])
		}
	}
	for _, f := range g.pedFamilies {
		for _, person := range f.people {
			if len(bySample[person.ID]) != 1 || ped.IsUnknown(f.id) {
				continue
			}
			d := bySample[person.ID][0]
			d.familyIDs = append(d.familyIDs, fmt.Sprintf("file %q %q", f.file.Name, f.id))
			if person.Father+person.Mother != "" && !d.hasCallsOf(person.Father, person.Mother) {
				d.familyIDs = append(d.familyIDs, fmt.Sprintf("parents %q %q %q", f.id, person.Father, person.Mother))
			}
		}
	}
}

func (f *family) hasCallsOf(samples ...string) bool {
	return slices.ContainsFunc(f.Files, func(file api.VariantFile) bool {
		return slices.ContainsFunc(file.Called, func(called string) bool { return slices.Contains(samples, called) })
	})
}

// tieByFamilyIDs passes over an id that a whole cohort has, as PLINK's --const-fid gives it.
func (c *Cohort) tieByFamilyIDs() {
	counts := map[string]int{}
	for _, f := range c.families {
		for name := range lists.Set(f.familyIDs) {
			counts[name]++
		}
	}
	for _, f := range c.families {
		for _, name := range f.familyIDs {
			if counts[name] < max(len(c.families), 3) {
				f.ties = append(f.ties, name)
			}
		}
	}
}

// A sketch is a sample's alleles with the lowest hashes, in order. Two sketches overlap as the whole samples do.
type sketch []allele

// fewestTelling is how many alleles cannot match by chance.
const sketchSize, fewestTelling = 256, 10

// takeSketches ties a sample with too few alleles to its very files.
func (f *family) takeSketches(v *api.VCF, exome *api.Exome) {
	f.sketches = map[string]sketch{}
	for sample, id := range v.Called {
		carried := map[allele]bool{}
		for _, byGene := range []map[string][]api.Variant{v.Background, v.Variants} {
			for _, variants := range byGene {
				for i := range variants {
					if has, _ := copies(&variants[i], sample); has {
						carried[alleleOf(&variants[i])] = true
					}
				}
			}
		}
		if all := slices.Sorted(maps.Keys(carried)); len(all) >= fewestTelling {
			f.sketches[id] = slices.Clone(all[:min(len(all), sketchSize)])
		} else {
			f.ties = append(f.ties, fmt.Sprint("person ", id, all, exome.Files))
		}
	}
}

// isOfOnePerson allows for two callings that differ a little. In real raw exomes, strangers share
// about half of their alleles, and a parent and child two thirds.
func isOfOnePerson(a, b sketch) bool {
	// On a small panel, strangers can come that close by chance.
	const leastShared, fewestForNear = 0.8, 100
	shared, either := 0, 0
	for ; either < sketchSize && len(a)+len(b) > 0; either++ {
		switch {
		case len(b) == 0 || len(a) > 0 && a[0] < b[0]:
			a = a[1:]
		case len(a) == 0 || b[0] < a[0]:
			b = b[1:]
		default:
			a, b, shared = a[1:], b[1:], shared+1
		}
	}
	return shared == either || either >= fewestForNear && float64(shared) >= leastShared*float64(either)
}

// tieBySamples joins the families that have a sample of one name and nearly the same alleles.
// Many unrelated ones have a "father".
func (c *Cohort) tieBySamples() {
	people := map[string][]sketch{}
	for _, f := range c.families {
		for id, own := range f.sketches {
			at := slices.IndexFunc(people[id], func(other sketch) bool { return isOfOnePerson(own, other) })
			if at < 0 {
				at, people[id] = len(people[id]), append(people[id], own)
			}
			f.ties = append(f.ties, fmt.Sprint("sample ", at, " ", id))
		}
		f.sketches = nil
	}
}

// findRelatives joins the families that have a tie in common, and names them, since a wrong tie hides a recurrence.
func (c *Cohort) findRelatives() {
	c.tieByFamilyIDs()
	c.tieBySamples()
	byTie := map[string][]*family{}
	for _, f := range c.families {
		for _, tie := range f.ties {
			byTie[tie] = append(byTie[tie], f)
		}
	}
	var pairs []string
	for _, first := range c.families {
		for waiting := []*family{first}; len(waiting) > 0; waiting = waiting[1:] {
			if f := waiting[0]; f.first == nil {
				if f.first = first; f != first {
					pairs = append(pairs, first.id+" and "+f.id)
				}
				for _, tie := range f.ties {
					waiting = append(waiting, byTie[tie]...)
					delete(byTie, tie)
				}
			}
		}
	}
	if len(pairs) > 0 {
		const note = "By their pedigree, family id or a shared sample, these patients are relatives, and count once for a gene: "
		c.notes = append(c.notes, note+wording.Examples(pairs)+".")
	}
}

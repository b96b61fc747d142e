package cohort

import (
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/variant"
)

// An allele is a hash of its place and bases, in a tenth of the room.
type allele uint64

func alleleOf(v *api.Variant) allele {
	h := fnv.New64a()
	_, _ = h.Write([]byte(strings.TrimPrefix(v.Chromosome, "chr") + " " + strconv.Itoa(v.Position) + " " + v.Ref + " " + v.Alt))
	return allele(h.Sum64())
}

// carriers counts who has an allele. A patient with two alleles of a gene needs carrier parents, so those are
// obligate, and do not show that healthy people share the allele.
type carriers struct{ unaffected, homozygous, obligate, patients uint16 }

func (c carriers) plus(o carriers) carriers {
	return carriers{c.unaffected + o.unaffected, c.homozygous + o.homozygous, c.obligate + o.obligate, c.patients + o.patients}
}

func (c carriers) minus(o carriers) carriers {
	return carriers{c.unaffected - o.unaffected, c.homozygous - o.homozygous, c.obligate - o.obligate, c.patients - o.patients}
}

// A census counts the carriers of the alleles that passed the filters, in one family or in all.
type census struct {
	alleles            map[allele]carriers
	founders, patients int
}

// copies gives those of an allele in a call, and says whether the sample has no other.
func copies(v *api.Variant, sample int) (has, hasOnly bool) {
	if sample >= len(v.Calls) {
		return false, false
	}
	dose := variant.DoseOf(v.Calls[sample].GT)
	return dose >= variant.Some, dose == variant.All
}

// newCensus counts a family's patient and unaffected founders.
func newCensus(v *api.VCF, people []api.Person) *census {
	var founders []int
	for _, person := range people {
		isFounder := !slices.Contains(v.Called, person.Father) && !slices.Contains(v.Called, person.Mother)
		if at := slices.Index(v.Called, person.ID); at > 0 && isFounder && person.Status == api.Unaffected {
			founders = append(founders, at)
		}
	}
	c := &census{alleles: map[allele]carriers{}, founders: len(founders), patients: 1}
	for _, byGene := range []map[string][]api.Variant{v.Background, v.Variants} {
		for _, variants := range byGene {
			for i := range variants {
				// An allele of two genes is obligate if it is so in either.
				key, found := alleleOf(&variants[i]), countCarriers(variants, i, founders)
				if earlier, isCounted := c.alleles[key]; !isCounted || found.obligate > earlier.obligate {
					c.alleles[key] = found
				}
			}
		}
	}
	return c
}

func countCarriers(ofGene []api.Variant, at int, founders []int) (c carriers) {
	v := &ofGene[at]
	inPatient, isOnlyInPatient := copies(v, 0)
	if inPatient {
		c.patients = 1
	}
	for _, founder := range founders {
		hasSecond := slices.ContainsFunc(ofGene, func(other api.Variant) bool {
			has, _ := copies(&other, founder)
			return !has
		})
		switch has, hasOnly := copies(v, founder); {
		case hasOnly:
			c.unaffected, c.homozygous = c.unaffected+1, c.homozygous+1
		case has && inPatient && (isOnlyInPatient || hasSecond):
			c.obligate++
		case has:
			c.unaffected++
		}
	}
	return c
}

func (c *census) add(family *census) {
	c.founders, c.patients = c.founders+family.founders, c.patients+family.patients
	for key, own := range family.alleles {
		c.alleles[key] = c.alleles[key].plus(own)
	}
}

// outside gives a variant's carriers in the other families. A joint VCF's own count holds where it saw as many people.
func (c *census) outside(own *census, v *api.Variant) *api.Carriers {
	key := alleleOf(v)
	others := c.alleles[key].minus(own.alleles[key])
	if v.Carriers != nil && 2*v.Carriers.OfUnaffected >= c.founders-own.founders {
		inFile := *v.Carriers
		inFile.Unaffected = max(inFile.Homozygous, inFile.Unaffected-int(others.obligate))
		return &inFile
	}
	if c.patients == own.patients {
		return nil
	}
	return &api.Carriers{
		Unaffected: int(others.unaffected), Homozygous: int(others.homozygous), OfUnaffected: c.founders - own.founders,
		Patients: int(others.patients), OfPatients: c.patients - own.patients,
	}
}

// withCarriers copies a family's variants, since the engine shares them.
func (c *census) withCarriers(own *census, v *api.VCF) *api.VCF {
	counted := *v
	counted.Variants = maps.Clone(v.Variants)
	for gene, variants := range v.Variants {
		variants = slices.Clone(variants)
		for i := range variants {
			variants[i].Carriers = c.outside(own, &variants[i])
		}
		counted.Variants[gene] = variants
	}
	return &counted
}

// isWidespread reports an artefact, or an allele that is common in the cohort's population: one in more healthy people
// than an allele of 1% could be. With few of those to ask, one copy of it in a fifth of the patients tells the same.
func isWidespread(v *api.Variant) bool {
	const leastHealthy, healthyShare, fewHealthy, leastPatients, patientShare = 3, 0.04, 10, 5, 0.2
	c := v.Carriers
	if c == nil || variant.IsPathogenic(v) {
		return false
	}
	if float64(c.Unaffected) >= leastHealthy+healthyShare*float64(c.OfUnaffected) {
		return true
	}
	_, hasOnly := copies(v, 0)
	return c.OfUnaffected < fewHealthy && !hasOnly &&
		float64(c.Patients) >= max(leastPatients, patientShare*float64(c.OfPatients))
}

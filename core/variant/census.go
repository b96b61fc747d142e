package variant

import (
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/internal/lists"
	"phenoweave/core/pedigree"
)

// A census counts an allele's carriers in the families of a joint VCF. Relatives share alleles, so only
// founders count among the unaffected, and a family counts once among the patients.
type census struct {
	// familyOf is by sample, and -1 for one that the pedigree lacks.
	familyOf []int
	families []censusFamily
	// plain is the total where every call is 0/0, and departing are the families for which the last allele is otherwise.
	total, plain api.Carriers
	departing    []int
}

type censusFamily struct {
	api.OtherFamily
	carriers, plain api.Carriers
	departs         bool
}

// newCensus counts nobody if the pedigree is faulty, which is for its reader to say.
func newCensus(samples []string, people []api.Person) *census {
	c := &census{familyOf: slices.Repeat([]int{-1}, len(samples))}
	p, err := pedigree.New(people)
	if err != nil {
		return c
	}
	isSample, numbers, byFamilyID := lists.Set(samples), map[string]int{}, map[string]int{}
	for i, sample := range samples {
		if !p.Has(sample) {
			continue
		}
		if _, known := numbers[sample]; !known {
			id := p.Person(sample).FamilyID
			number, isListed := byFamilyID[id]
			if !isListed || id == "" {
				number, c.families = len(c.families), append(c.families, censusFamily{})
			}
			for _, relative := range p.Family(sample) {
				numbers[relative], byFamilyID[p.Person(relative).FamilyID] = number, number
			}
		}
		c.familyOf[i] = numbers[sample]
		switch family, person := &c.families[numbers[sample]], p.Person(sample); {
		case person.Status == api.Affected:
			family.Affected = append(family.Affected, i)
		case person.Status == api.Unaffected && !isSample[person.Father] && !isSample[person.Mother]:
			family.Unaffected = append(family.Unaffected, i)
		}
	}
	for i := range c.families {
		family := &c.families[i]
		family.plain = carriersIn(family.OtherFamily, func(int) Dose { return None })
		family.carriers, c.plain = family.plain, addCarriers(c.plain, family.plain, 1)
	}
	c.total = c.plain
	return c
}

// familiesOf lists those of some samples. It is nil, so that nobody is counted, unless the pedigree has one of them.
func (c *census) familiesOf(samples []int) []int {
	families := slices.DeleteFunc(pick(c.familyOf, samples), func(family int) bool { return family < 0 })
	if slices.Sort(families); len(families) == 0 {
		return nil
	}
	return slices.Compact(families)
}

// OtherFamilies lists those among a callset's samples that count beside some samples' own.
func OtherFamilies(samples, own []string, people []api.Person) (others []api.OtherFamily) {
	c := newCensus(samples, people)
	owners := c.familiesOf(placesOf(samples, own))
	for number, family := range c.families {
		if owners != nil && !slices.Contains(owners, number) && len(family.Unaffected)+len(family.Affected) > 0 {
			others = append(others, family.OtherFamily)
		}
	}
	return others
}

// count takes up an allele, which all but the departing samples lack.
func (c *census) count(departing []int, doseOf func(sample int) Dose) {
	for _, number := range c.departing {
		family := &c.families[number]
		family.carriers, family.departs = family.plain, false
	}
	c.total, c.departing = c.plain, c.departing[:0]
	for _, sample := range departing {
		if number := c.familyOf[sample]; number >= 0 && !c.families[number].departs {
			family := &c.families[number]
			family.carriers, family.departs, c.departing = carriersIn(family.OtherFamily, doseOf), true, append(c.departing, number)
			c.total = addCarriers(addCarriers(c.total, family.plain, -1), family.carriers, 1)
		}
	}
}

func carriersIn(f api.OtherFamily, doseOf func(sample int) Dose) (n api.Carriers) {
	for _, sample := range f.Unaffected {
		switch doseOf(sample) {
		case All:
			n.Homozygous++
			fallthrough
		case Some:
			n.Unaffected++
			fallthrough
		case None:
			n.OfUnaffected++
		}
	}
	for _, sample := range f.Affected {
		if dose := doseOf(sample); dose >= Some {
			n.Patients, n.OfPatients = 1, 1
		} else if dose == None {
			n.OfPatients = 1
		}
	}
	return n
}

// without gives the last allele's carriers outside some families.
func (c *census) without(families []int) api.Carriers {
	if families == nil {
		return api.Carriers{}
	}
	others := c.total
	for _, family := range families {
		others = addCarriers(others, c.families[family].carriers, -1)
	}
	return others
}

func addCarriers(a, b api.Carriers, times int) api.Carriers {
	return api.Carriers{
		Unaffected: a.Unaffected + times*b.Unaffected, Homozygous: a.Homozygous + times*b.Homozygous,
		OfUnaffected: a.OfUnaffected + times*b.OfUnaffected,
		Patients:     a.Patients + times*b.Patients, OfPatients: a.OfPatients + times*b.OfPatients,
	}
}

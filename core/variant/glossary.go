package variant

import "slices"

// A glossary numbers the names of contigs, genes and consequences. The families of a joint VCF share one, so that an
// allele's names are looked up once, which saves a seventh of the reading.
type glossary struct {
	names   []string
	numbers map[string]int32
	// place is that of the last allele.
	place []int32
}

// effectNumbers is how many an effect has in a place.
const effectNumbers = 4

func newGlossary() *glossary { return &glossary{numbers: map[string]int32{}} }

func (g *glossary) numberOf(name string) int32 {
	number, isKnown := g.numbers[name]
	if !isKnown {
		number, g.names = int32(len(g.names)), append(g.names, name)
		g.numbers[name] = number
	}
	return number
}

// placeOf gives an allele's contig, and then each effect's gene, terms, impact and standing, in a buffer that it reuses.
func (g *glossary) placeOf(a *allele) []int32 {
	size := 1 + effectNumbers*len(a.effects)
	g.place = slices.Grow(g.place[:0], size)[:size]
	g.set(&g.place[0], a.contig.name)
	for i := range a.effects {
		e, numbers := &a.effects[i], g.place[1+effectNumbers*i:]
		g.set(&numbers[0], e.gene)
		g.set(&numbers[1], e.terms)
		g.set(&numbers[2], e.impact)
		numbers[3] = int32(e.standing)
	}
	return g.place
}

// set looks a name up, unless the last allele left its number there.
func (g *glossary) set(number *int32, name string) {
	if int(*number) >= len(g.names) || g.names[*number] != name {
		*number = g.numberOf(name)
	}
}

package variant

import "slices"

// A glossary numbers the names of contigs, genes and consequences. The families of a joint VCF share one, so that an
// allele's names are looked up once, which saves a seventh of the reading.
type glossary struct {
	names   []string
	numbers map[string]int32
	// These are of the last allele.
	effects []effect
	place   []int32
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
	if len(g.place) == 0 || a.contig.name != g.names[g.place[0]] || !slices.Equal(a.effects, g.effects) {
		if len(g.place) == 0 || a.contig.name != g.names[g.place[0]] {
			g.place = append(g.place[:0], g.numberOf(a.contig.name))
		}
		g.effects, g.place = append(g.effects[:0], a.effects...), g.place[:1]
		for _, e := range a.effects {
			g.place = append(g.place, g.numberOf(e.gene), g.numberOf(e.terms), g.numberOf(e.impact), int32(e.standing))
		}
	}
	return g.place
}

package names

import (
	"cmp"
	"slices"
	"sort"

	"phenoweave/core/catalog"
)

// genome has the genes' places, by chromosome.
type genome struct {
	// loci are sorted by start.
	loci                      map[string][]place
	bands                     map[string][]bandedGene
	withoutLocus, withoutBand int
}

type place struct {
	gene       int32
	start, end int
	// reach is the furthest end of this place and all before it.
	reach int
}

type bandedGene struct {
	gene int32
	bandSpan
}

func mapGenome(genes []catalog.Gene) *genome {
	g := &genome{loci: map[string][]place{}, bands: map[string][]bandedGene{}}
	for i := range genes {
		for _, locus := range genes[i].Loci {
			g.loci[locus.Chromosome] = append(g.loci[locus.Chromosome], place{gene: int32(i), start: locus.Start, end: locus.End})
		}
		if len(genes[i].Loci) == 0 {
			g.withoutLocus++
		}
		banded := false
		for _, label := range genes[i].Bands {
			if band, ok := parseBands(label); ok {
				g.bands[band.chromosome] = append(g.bands[band.chromosome], bandedGene{int32(i), band})
				banded = banded || !band.isVague()
			}
		}
		if !banded {
			g.withoutBand++
		}
	}
	for _, places := range g.loci {
		slices.SortFunc(places, func(a, b place) int { return cmp.Compare(a.start, b.start) })
		reach := 0
		for i := range places {
			reach = max(reach, places[i].end)
			places[i].reach = reach
		}
	}
	return g
}

// GenesAt lists, in ascending order, the genes that overlap a locus on the bundle's assembly.
func (x *Index) GenesAt(locus catalog.Locus) []int32 {
	places := x.genome().loci[locus.Chromosome]
	var genes []int32
	after := sort.Search(len(places), func(i int) bool { return places[i].start > locus.End })
	for i := after - 1; i >= 0 && places[i].reach >= locus.Start; i-- {
		if places[i].end >= locus.Start {
			genes = append(genes, places[i].gene)
		}
	}
	slices.Sort(genes)
	return slices.Compact(genes)
}

func (g *genome) inBands(span bandSpan) []int32 {
	var genes []int32
	for _, b := range g.bands[span.chromosome] {
		within := span.from <= b.from && b.to <= span.to
		if within || !b.isVague() && b.from < span.to && span.from < b.to {
			genes = append(genes, b.gene)
		}
	}
	if wholeChromosome := span.to-span.from == 2*armLength; wholeChromosome {
		for _, place := range g.loci[span.chromosome] {
			genes = append(genes, place.gene)
		}
	}
	slices.Sort(genes)
	return slices.Compact(genes)
}

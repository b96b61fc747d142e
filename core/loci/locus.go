// Package loci ranks the genes of each locus of an association study: by their distance from its lead,
// and by a query or else by the study's other loci. docs/gene-sets.md has the method.
package loci

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/format/wording"
	"phenoweave/core/genome"
	"phenoweave/core/names"
	"phenoweave/core/rank"
)

// mostGenes bounds the genes of all loci together, counting one in several loci each time.
const mostGenes = 200_000

// Study is the loci of a query, in its order.
type Study struct {
	Loci []*Locus
	// Among counts the genes that a genome rank is among.
	Among   int
	catalog *catalog.Catalog

	// The rest is for loci that are ranked from each other.

	walk  *rank.Operator
	seeds []seed
	// holders has the places in Loci of those that hold each gene.
	holders map[int32][]int
}

// Locus is a region with its genes.
type Locus struct {
	// Locus has no rows until Describe gives them.
	api.Locus
	// Known are the query's known genes, and Candidates are best first once they have been ranked.
	Known, Candidates []Gene
	// genes ascend, and include those that the query's filters leave out.
	genes []int32
	// starts stand for the locus when it informs others: the genes nearest its lead, or with no lead all.
	starts  []int32
	weights Weights
	// steps is the length of the walk from the other loci, and 0 when none informs it.
	steps int
}

// Gene is a gene in one locus.
type Gene struct {
	Number int32
	Place  catalog.Locus
	// Distance is in bases from the lead.
	Distance   int
	GenomeRank int
	Evidence   Evidence
	// Score orders the locus's candidates. It is their chance if the locus has chances.
	Score   float32
	support []api.LocusSupport
}

// Locate finds the query's regions, and the known and ranked genes in each. It skips a repeat, and a
// region that cannot be read, which the query's account of its inputs names.
func Locate(x *names.Index, query api.Query, known, ranked []int32) (*Study, error) {
	s := &Study{catalog: x.Catalog()}
	isKnown, isRanked := s.mark(known), s.mark(ranked)
	seen, genes := map[string]bool{}, 0
	for _, text := range query.Regions {
		region, resolution, err := x.Locate(text, query.Assembly, query.Window)
		if err != nil {
			return nil, err
		}
		key := resolution.ID + region.Assembly
		if resolution.Status != api.Found || seen[key] {
			continue
		}
		seen[key] = true
		if genes += len(region.Genes); genes > mostGenes {
			const message = "the loci hold over %s genes between them, which is the limit: give fewer or smaller ones"
			return nil, api.Errorf(api.TooLarge, message, wording.Thousands(mostGenes))
		}
		places, err := x.Genome(cmp.Or(region.Assembly, s.catalog.Assembly))
		if err != nil {
			return nil, err
		}
		l, all := s.newLocus(region, places)
		l.Input, l.ID = strings.TrimSpace(text), resolution.ID
		l.Label = l.label()
		for _, gene := range all {
			if isKnown[gene.Number] {
				l.Known = append(l.Known, gene)
			} else if isRanked[gene.Number] {
				l.Candidates = append(l.Candidates, gene)
			}
		}
		s.Loci = append(s.Loci, l)
	}
	return s, nil
}

func (s *Study) mark(genes []int32) []bool {
	marked := make([]bool, len(s.catalog.Genes))
	for _, gene := range genes {
		marked[gene] = true
	}
	return marked
}

func (s *Study) newLocus(region names.Region, places *genome.Map) (*Locus, []Gene) {
	span := region.Locus
	l := &Locus{genes: region.Genes, Locus: api.Locus{
		Name: region.Name, Assembly: places.Assembly,
		Chromosome: span.Chromosome, Start: span.Start, End: span.End, Lead: region.Lead,
	}}
	if l.Lead > 0 {
		span.Start, span.End = l.Lead, l.Lead
	}
	l.Band = places.Bands.Label(span)
	genes := make([]Gene, len(region.Genes))
	if len(genes) == 0 {
		return l, nil
	}
	for i, number := range region.Genes {
		genes[i] = Gene{Number: number, Place: placeOn(places, number, span.Chromosome)}
		if l.Lead > 0 {
			genes[i].Distance = max(0, genes[i].Place.Start-l.Lead, l.Lead-genes[i].Place.End)
		}
	}
	nearest := slices.MinFunc(genes, func(a, b Gene) int { return cmp.Compare(a.Distance, b.Distance) })
	for _, gene := range genes {
		if gene.Distance == nearest.Distance {
			l.starts = append(l.starts, gene.Number)
		}
	}
	if l.Lead > 0 {
		l.Nearest = s.catalog.Genes[nearest.Number].Symbol
	}
	return l, genes
}

// placeOn is the gene's place on a chromosome. A gene that only a band's label selects has none.
func placeOn(places *genome.Map, gene int32, chromosome string) catalog.Locus {
	for _, place := range places.Loci(gene) {
		if place.Chromosome == chromosome {
			return place
		}
	}
	return catalog.Locus{}
}

// label gives a lead with no name its band and its megabase, as papers do.
func (l *Locus) label() string {
	megabases := func(bases int) float64 { return float64(bases) / 1e6 }
	switch {
	case l.Name != "":
		return l.Name
	case !strings.Contains(l.ID, ":"):
		return l.ID
	case l.Lead > 0:
		return fmt.Sprintf("%s (%.1f Mb)", l.Band, megabases(l.Lead))
	}
	return fmt.Sprintf("chr%s:%.1f–%.1f Mb", l.Chromosome, megabases(l.Start), megabases(l.End))
}

// Describe lists the known genes and then the top candidates, or with 0 all. row describes a gene in the genome.
func (s *Study) Describe(l *Locus, top int, row func(gene int32) api.Row) api.Locus {
	described := l.Locus
	described.Ranked = len(l.Candidates)
	add := func(gene Gene, place int) {
		g := api.LocusGene{Row: row(gene.Number), GenomeRank: gene.GenomeRank, Distance: gene.Distance}
		g.Support, g.SupportText = gene.support, supportText(gene.support)
		g.Rank, g.Chromosome, g.Start, g.End = place, gene.Place.Chromosome, gene.Place.Start, gene.Place.End
		g.Chance, g.ChanceText = 0, ""
		if l.HasChances {
			g.Chance, g.ChanceText = Chance(gene.Score)
		}
		if s.walk != nil {
			// The row has its best chance in any locus.
			g.Score = g.Chance
		}
		described.Genes = append(described.Genes, g)
	}
	for _, gene := range l.Known {
		add(gene, 0)
	}
	for i, place := range l.ranks() {
		if gene := l.Candidates[i]; top == 0 || i < top {
			add(gene, place)
		} else {
			described.Others = append(described.Others, gene.GenomeRank)
		}
	}
	return described
}

// ranks go with the candidates. Tied ones share the best.
func (l *Locus) ranks() []int {
	ranks := make([]int, len(l.Candidates))
	for i, gene := range l.Candidates {
		if ranks[i] = i + 1; i > 0 && rank.Tied(l.Candidates[i-1].Score, gene.Score) {
			ranks[i] = ranks[i-1]
		}
	}
	return ranks
}

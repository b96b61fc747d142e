package build

import (
	"math"
	"slices"

	"phenoweave/core/catalog"
	"phenoweave/tools/sources"
)

// Many laboratories file an allele under every disease of its gene, or under a class such as cardiomyopathy.
// So each allele counts once, and is shared among the diseases that it may be for. Each round shares it in
// proportion to what they got in the last, which lets the alleles that name one disease decide.
const (
	sharingRounds = 4
	// evenAlleles keeps some for a disease that is never named alone.
	evenAlleles = 0.5
)

// filedAllele is an allele of one gene, with a vote for each of the gene's diseases.
type filedAllele struct {
	votes       []float64
	consequence sources.Consequence
}

// file gives each Mondo term of an allele one vote. It goes to the disease of that name or, for a class, to those under it.
func (j *joined) file(row sources.ClinVarAllele, diseases []int32) filedAllele {
	filed := filedAllele{make([]float64, len(diseases)), row.Consequence}
	for _, id := range sources.SortedSet(slices.Clone(row.Mondo)) {
		named := j.placesOf(diseases, func(entry int32) bool { return j.catalog.Diseases[entry].MONDO == id })
		if len(named) == 0 {
			named = j.placesOf(diseases, func(entry int32) bool { return slices.Contains(j.mondoClasses[entry], id) })
		}
		for _, i := range named {
			filed.votes[i] += 1 / float64(len(named))
		}
	}
	return filed
}

// placesOf finds the diseases of which something holds, or of whose twin or one of whose subtypes it does.
func (j *joined) placesOf(diseases []int32, holds func(entry int32) bool) (places []int) {
	for i, number := range diseases {
		d := &j.catalog.Diseases[number]
		if holds(number) || slices.ContainsFunc(d.Twins, holds) || slices.ContainsFunc(d.Subtypes, holds) {
			places = append(places, i)
		}
	}
	return places
}

// countAlleles adds a gene's alleles to its links with the diseases of one catalogue.
func (j *joined) countAlleles(gene int32, diseases []int32, rows []sources.ClinVarAllele) {
	var alleles []filedAllele
	for _, row := range rows {
		alleles = append(alleles, j.file(row, diseases))
	}
	type tally struct {
		all           float64
		byConsequence [sources.Consequences]float64
	}
	counts := make([]tally, len(diseases))
	for range sharingRounds {
		next := make([]tally, len(diseases))
		for _, allele := range alleles {
			var total float64
			for i, vote := range allele.votes {
				total += float64(vote * (counts[i].all + evenAlleles))
			}
			for i, vote := range allele.votes {
				if vote > 0 {
					share := vote * (counts[i].all + evenAlleles) / total
					next[i].all += share
					next[i].byConsequence[allele.consequence] += share
				}
			}
		}
		counts = next
	}
	for i, count := range counts {
		if whole(count.all) == 0 {
			continue
		}
		link := catalog.Link{Disease: diseases[i], Gene: gene}
		support := j.catalog.Support[link]
		support.Alleles = whole(count.all)
		support.Truncating = whole(count.byConsequence[sources.Truncating])
		support.Altering = whole(count.byConsequence[sources.Altering])
		j.catalog.Support[link] = support
		j.catalog.Diseases[link.Disease].Alleles += support.Alleles
	}
}

func whole(count float64) int32 { return int32(math.Round(count)) }

package genotype

import (
	"phenoweave/core/api"
	"phenoweave/core/genome"
	"phenoweave/core/internal/lists"
)

// A segment is a stretch of one chromosome in which some kind of site abounds.
type segment struct {
	chromosome string
	start, end int
	// sites counts those of that kind.
	sites int
}

func (s segment) bases() int { return s.end - s.start + 1 }

func (s segment) holds(chromosome string, position int) bool {
	return s.chromosome == chromosome && s.start <= position && position <= s.end
}

// A segmenter finds the segments whose sites' log likelihood ratios sum to enough.
type segmenter struct {
	// score is positive for a site that speaks for a segment, and negative for one that speaks against it.
	score      func(doses []int8) float64
	leastScore float64
	leastBases int
}

const (
	// linkedBases is how close sites are when they mostly repeat each other, by haplotype or by one error.
	linkedBases = 10_000
	// longestGap parts a segment where there is nothing to go by, as across a centromere.
	longestGap = 10_000_000
	// mostLoss is how far a sum may fall from its peak before the segment is taken to have ended there.
	mostLoss = 15
)

// find gives each autosome's segments.
func (s segmenter) find(v *api.VCF) (found [autosomes][]segment) {
	scores := make([]float64, len(v.Doses))
	for i, doses := range v.Doses {
		scores[i] = s.score(doses)
	}
	for i := range found {
		found[i] = s.findOn(genome.Chromosomes[i], lists.At(v.Sites, i), scores)
	}
	return found
}

func (s segmenter) findOn(chromosome string, sites []api.Site, scores []float64) (found []segment) {
	var open, best segment
	var sum, peak float64
	finish := func() {
		if peak >= s.leastScore && best.bases() >= s.leastBases {
			found = append(found, best)
		}
		open, sum, peak = segment{}, 0, 0
	}
	for _, site := range sites {
		position := int(site.Position)
		if open.sites > 0 && (sum <= 0 || sum < peak-mostLoss || position-open.end > longestGap) {
			finish()
		}
		score := scores[site.Doses]
		switch {
		case score < 0 && open.sites > 0:
			sum += score
		case score > 0 && (open.sites == 0 || position-open.end >= linkedBases):
			if open.sites == 0 {
				open = segment{chromosome: chromosome, start: position}
			}
			open.end, open.sites = position, open.sites+1
			if sum += score; sum > peak {
				best, peak = open, sum
			}
		}
	}
	finish()
	return found
}

package vcf

import "slices"

// Reads gives a sample's GQ, and counts all its reads and those of one alternate allele, as any common caller gives them.
func (r *Record) Reads(sample, allele int) (quality, depth, ofAllele int) {
	depth, ofAllele = Unknown, Unknown
	c, f := r.countsOf(sample), &r.format
	switch {
	case f.alleleDepths != Unknown:
		// A record that was split may have kept the counts of all its former alleles.
		if list := c.at(f.alleleDepths); len(list) <= len(r.Alts)+1 {
			depth, ofAllele = sum(list), nthCount(list, allele+1)
		}
	case f.localDepths != Unknown && f.localAlleles != Unknown:
		depth, ofAllele = localReads(c.at(f.localDepths), c.at(f.localAlleles), allele)
	case f.altObservations != Unknown:
		if list, ofReference := c.at(f.altObservations), only(c.at(f.refObservations)); ofReference != Unknown {
			depth, ofAllele = ofReference+sum(list), nthCount(list, r.placeAmong(len(list), allele))
		}
	case f.variantReads != Unknown:
		// Platypus has both counts for each allele, or one for all.
		own := func(list []int) int { return max(only(list), nthCount(list, r.placeAmong(len(list), allele))) }
		depth, ofAllele = own(c.at(f.allReads)), own(c.at(f.variantReads))
	}
	if quality = only(c.at(f.quality)); depth > 0 && ofAllele != Unknown {
		return quality, depth, ofAllele
	}
	// GATK writes 0,0 beside the depth of a reference block.
	if stated := only(c.at(f.depth)); stated != Unknown || ofAllele == Unknown {
		return quality, stated, Unknown
	}
	return quality, depth, ofAllele
}

// localReads reads LAD, which has the reference and then the alleles that LAA lists. Any other had too few reads to list.
func localReads(depths, listed []int, allele int) (depth, ofAllele int) {
	if len(depths) <= 1 && only(depths) == Unknown {
		return Unknown, Unknown
	}
	if place := slices.Index(listed, allele+1); place >= 0 {
		return sum(depths), nthCount(depths, place+1)
	}
	return sum(depths), 0
}

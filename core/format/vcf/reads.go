package vcf

import "bytes"

// Reads counts all of a sample's reads, and those of one alternate allele, as any common caller gives them.
func (r *Record) Reads(sample, allele int) (depth, ofAllele int) {
	depth, ofAllele = Unknown, Unknown
	switch f := &r.format; {
	case f.alleleDepths != Unknown:
		// A record that was split may have kept the counts of all its former alleles.
		if counts, total, own := addUp(r.sampleField(sample, f.alleleDepths), allele+1); counts <= len(r.Alts)+1 {
			depth, ofAllele = total, own
		}
	case f.localDepths != Unknown:
		depth, ofAllele = r.localReads(sample, allele)
	case f.altObservations != Unknown:
		list, ofReference := r.sampleField(sample, f.altObservations), rounded(r.sampleField(sample, f.refObservations))
		if own, ok := r.ofAllele(list, allele); ok && ofReference != Unknown {
			depth, ofAllele = ofReference+sum(list), rounded(own)
		}
	case f.variantReads != Unknown:
		// Platypus has both counts for each allele.
		all, _ := r.ofAllele(r.sampleField(sample, f.allReads), allele)
		own, _ := r.ofAllele(r.sampleField(sample, f.variantReads), allele)
		depth, ofAllele = rounded(all), rounded(own)
	}
	if depth > 0 && ofAllele != Unknown {
		return depth, ofAllele
	}
	// GATK writes 0,0 beside the depth of a reference block.
	if stated := rounded(r.sampleField(sample, r.format.depth)); stated != Unknown || ofAllele == Unknown {
		return stated, Unknown
	}
	return depth, ofAllele
}

// localReads reads LAD, which has the reference and then the alleles that LAA lists. Any other had too few reads to list.
func (r *Record) localReads(sample, allele int) (depth, ofAllele int) {
	depths := r.sampleField(sample, r.format.localDepths)
	if isMissing(depths) || r.format.localAlleles == Unknown {
		return Unknown, Unknown
	}
	place := 0
	for listed := range bytes.SplitSeq(r.sampleField(sample, r.format.localAlleles), []byte(",")) {
		if place++; rounded(listed) == allele+1 {
			return sum(depths), rounded(nth(depths, ',', place))
		}
	}
	return sum(depths), 0
}

func sum(list []byte) int {
	_, total, _ := addUp(list, 0)
	return total
}

// addUp also gives the number of counts, and the nth of them.
func addUp(list []byte, n int) (counts, total, own int) {
	own = Unknown
	for more := true; more; counts++ {
		var text []byte
		text, list, more = cut(list, ',')
		count := rounded(text)
		if total += max(0, count); counts == n {
			own = count
		}
	}
	return counts, total, own
}

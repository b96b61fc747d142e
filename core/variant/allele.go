package variant

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"

	"phenoweave/core/format/vcf"
)

// An allele is one entry of a callset. Its slices may point into a buffer that is reused.
type allele struct {
	contig   contig
	position int
	// ref and alt are trimmed.
	ref, alt []byte
	effects  []effect
	pattern  *pattern
	// isSite marks a plain substitution, whose calls can show sex, parentage and runs of homozygosity.
	isSite bool
	// details are packed. A genome's mild variants have none.
	details []byte
}

// An effect is an allele's consequence in one gene.
type effect struct {
	// gene is the approved symbol, or the file's name for a gene that the bundle lacked.
	gene, terms, impact string
	standing            standing
}

// standing says what the impact step makes of an effect.
type standing uint8

const (
	isMild standing = iota
	// isVouched is mild, but the file's ClinVar or SpliceAI speaks for it.
	isVouched
	isHarmful
)

func (a *allele) has(s standing) bool {
	return slices.ContainsFunc(a.effects, func(e effect) bool { return e.standing == s })
}

// key is api.Variant.Key. A long allele's has a checksum in place of its bases. The end may be vcf.Unknown.
func (a *allele) key(end int) string {
	var room [64]byte
	key := append(room[:0], cmp.Or(a.contig.chromosome, a.contig.name)...)
	key = append(strconv.AppendInt(append(key, '-'), int64(a.position), 10), '-')
	if len(a.ref)+len(a.alt) > longestText {
		sum := sha256.Sum256(slices.Concat(a.ref, []byte("-"), a.alt))
		return string(hex.AppendEncode(key, sum[:8]))
	}
	if key = append(append(append(key, a.ref...), '-'), a.alt...); end != vcf.Unknown {
		key = strconv.AppendInt(append(key, '-'), int64(end), 10)
	}
	return string(key)
}

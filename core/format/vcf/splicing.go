package vcf

import "bytes"

// Splicing is a SpliceAI score. Symbol is nil when the file does not say which gene it is for.
type Splicing struct {
	Symbol []byte
	Score  float64
}

// AppendSplicing adds an allele's scores. It reads one effect of each gene, since they do not vary by transcript.
func (r *Record) AppendSplicing(scores []Splicing, allele int, effects []*Effect) []Splicing {
	for i := range r.fields {
		switch field := &r.fields[i]; {
		case field.role != spliceAIRole || field.allele != Unknown && field.allele != allele:
		case bytes.IndexByte(field.value, '|') >= 0:
			// SpliceAI's own field has an item for each allele and gene, which starts with the allele.
			for item := range bytes.SplitSeq(field.value, []byte(",")) {
				if spelled, rest, _ := cut(item, '|'); bytes.Equal(spelled, r.Alts[allele]) {
					scores = appendScore(scores, nil, rest)
				}
			}
		default:
			if value, ok := r.ofAllele(field.value, allele); ok || len(r.Alts) == 1 || field.allele == allele {
				scores = appendScore(scores, nil, value)
			}
		}
	}
	if r.layout == nil || len(r.layout.splicing) == 0 {
		return scores
	}
	for i, e := range effects {
		if i > 0 && bytes.Equal(e.Symbol, effects[i-1].Symbol) {
			continue
		}
		// VEP's plugin may copy a score to every gene, and says whose it is.
		symbol := nth(e.text, '|', r.layout.splicedGene)
		if len(symbol) == 0 {
			symbol = e.Symbol
		}
		for _, at := range r.layout.splicing {
			scores = appendScore(scores, symbol, nth(e.text, '|', at))
		}
	}
	return scores
}

// appendScore takes a list of scores, or GENE|gain|loss|gain|loss|position..., which VEP joins with "&".
func appendScore(scores []Splicing, symbol, value []byte) []Splicing {
	const joinedFields = 9
	score := float64(Unknown)
	separator := byte('|')
	if bytes.Count(value, []byte("&")) == joinedFields-1 && value[0] > '9' {
		separator = '&'
	}
	if gene, joined, isJoined := cut(value, separator); isJoined {
		for i := range 4 {
			symbol, score = gene, max(score, highest(nth(joined, separator, i), 1))
		}
	} else {
		score = highestOfList(value, 1)
	}
	if score == Unknown {
		return scores
	}
	return append(scores, Splicing{symbol, score})
}

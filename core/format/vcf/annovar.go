package vcf

import (
	"bytes"
	"strings"
)

// annovarTerms turns ANNOVAR's regions and effects into Sequence Ontology terms, by their starts.
var annovarTerms = []struct {
	start string
	term  []byte
}{
	{"intronic", []byte("intron_variant")},
	{"intergenic", []byte("intergenic_variant")},
	{"stopgain", []byte("stop_gained")},
	{"stoploss", []byte("stop_lost")},
	{"startloss", []byte("start_lost")},
	{"frameshift", []byte("frameshift_variant")},
	{"nonframeshift", []byte("inframe_indel")},
	{"nonsynonymous", []byte("missense_variant")},
	{"synonymous", []byte("synonymous_variant")},
	{"splicing", []byte("splice_site_variant")},
	{"exonic", []byte("coding_sequence_variant")},
	{"ncRNA_exonic", []byte("non_coding_transcript_exon_variant")},
	{"ncRNA", []byte("non_coding_transcript_intron_variant")},
	{"UTR5", []byte("5_prime_UTR_variant")},
	{"UTR3", []byte("3_prime_UTR_variant")},
	{"upstream", []byte("upstream_gene_variant")},
	{"downstream", []byte("downstream_gene_variant")},
}

// annovarSeparator is an escaped semicolon.
var annovarSeparator = []byte(`\x3b`)

func annovarTerm(word []byte) []byte {
	for _, known := range annovarTerms {
		if len(word) >= len(known.start) && string(word[:len(known.start)]) == known.start {
			return known.term
		}
	}
	return nil
}

// readANNOVAR reads the first gene table of each allele's block of fields.
func (r *Record) readANNOVAR() {
	for rest := r.fields; len(rest) > 0; {
		var values [annovarEnd][]byte
		allele := rest[0].allele
		for ; len(rest) > 0 && rest[0].allele == allele; rest = rest[1:] {
			if values[rest[0].role] == nil {
				values[rest[0].role] = rest[0].value
			}
		}
		if values[annovarRegion] == nil {
			continue
		}
		term := annovarTerm(values[annovarEffect])
		if term == nil {
			term = annovarTerm(values[annovarRegion])
		} else if bytes.HasSuffix(values[annovarRegion], []byte("splicing")) && string(term) == "synonymous_variant" {
			term = []byte("splice_region_variant&synonymous_variant")
		}
		// Older releases part genes with commas.
		for genes := values[annovarGene]; len(genes) > 0; {
			var group, gene []byte
			for group, genes, _ = bytes.Cut(genes, annovarSeparator); len(group) > 0; {
				gene, group, _ = cut(group, ',')
				r.effects = append(r.effects, Effect{Allele: allele, Consequence: term, Symbol: gene, text: values[annovarChange]})
			}
		}
	}
}

// annovarChangeOf reads a list of items such as FBN1:NM_000138:exon2:c.G1A:p.M1I.
func annovarChangeOf(e *Effect) string {
	for item := range strings.SplitSeq(string(e.text), ",") {
		if at := strings.Index(item, ":c."); at > len(e.Symbol) && strings.HasPrefix(item, string(e.Symbol)+":") {
			transcript, _, _ := strings.Cut(item[len(e.Symbol)+1:], ":")
			return transcript + ":" + strings.ReplaceAll(item[at+1:], ":", " ")
		}
	}
	return ""
}

package vcf

import (
	"bytes"
	"slices"
)

// Standing orders a gene's effects by how well their transcripts stand for it.
type Standing uint8

// The standings, from the lowest.
const (
	// OnFeature is SnpEff's remark on a domain, a contact or a binding site, which is no transcript.
	OnFeature Standing = iota
	OnOtherTranscript
	OnCodingTranscript
	OnCanonical
	// OnMANE is MANE Select or MANE Plus Clinical.
	OnMANE
)

var featureTerms = []string{
	"sequence_feature", "structural_interaction_variant", "protein_protein_contact", "TF_binding_site_variant", "TFBS_ablation",
}

// Standing judges an effect's transcript by what the annotator wrote of it.
func (r *Record) Standing(e *Effect) Standing {
	switch {
	case r.layout == nil:
		return OnOtherTranscript
	case slices.Contains(featureTerms, string(e.Consequence)):
		return OnFeature
	case r.maneOf(e) != nil:
		return OnMANE
	case isYes(nth(e.text, '|', r.layout.canonical)):
		return OnCanonical
	case string(r.Biotype(e)) == "protein_coding":
		return OnCodingTranscript
	}
	return OnOtherTranscript
}

func isYes(flag []byte) bool { return string(flag) == "YES" || string(flag) == "1" }

// maneOf is the transcript's id in the other catalog, or the name of its MANE set, or nil.
func (r *Record) maneOf(e *Effect) []byte {
	for _, at := range r.layout.mane {
		if field := nth(e.text, '|', at); !isMissing(field) {
			return field
		}
	}
	return nil
}

// Biotype is that of the effect's transcript, or nil.
func (r *Record) Biotype(e *Effect) []byte {
	if r.layout == nil {
		return nil
	}
	return nth(e.text, '|', r.layout.biotype)
}

// IsLowConfidence reports LOFTEE's doubt of a loss of function.
func (r *Record) IsLowConfidence(e *Effect) bool {
	return r.layout != nil && bytes.Equal(nth(e.text, '|', r.layout.loftee), []byte("LC"))
}

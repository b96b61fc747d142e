package extract

import "phenoweave/core/phenotype/extract/prose"

// A shorter word that no name has is more often another word than a slip.
const shortestMisspelt, shortestLoneSlip = 7, 9

// respell takes an unknown word for the one meaning that is a slip away from it, if its first two letters are right.
func (s *sentence) respell(w *word) {
	if len(w.text) < shortestMisspelt {
		return
	}
	var right string
	for _, known := range s.byOpening[[2]byte{w.text[0], w.text[1]}] {
		// Another last letter is mostly another word's ending.
		if known[len(known)-1] != w.text[len(w.text)-1] || !prose.WithinSlips(w.text, known, 1, false) {
			continue
		}
		if right != "" && s.byWord[right] != s.byWord[known] {
			return
		}
		right = known
	}
	if right != "" {
		w.text, w.concept, w.isRespelt = right, s.byWord[right], true
	}
}

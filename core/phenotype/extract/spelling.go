package extract

import (
	"iter"

	"phenoweave/core/phenotype/extract/prose"
)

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

// spellings finds words by their runs of three letters.
type spellings struct {
	words []string
	byRun map[[3]byte][]int32
}

// runs yields a word's runs of three, of which the first and the last have a space.
func runs(word string) iter.Seq[[3]byte] {
	return func(yield func([3]byte) bool) {
		padded := " " + word + " "
		for at := 0; at < len(word) && yield([3]byte{padded[at], padded[at+1], padded[at+2]}); {
			at++
		}
	}
}

func newSpellings(words []string) *spellings {
	s := &spellings{words, make(map[[3]byte][]int32, len(words))}
	for i, word := range words {
		for run := range runs(word) {
			s.byRun[run] = append(s.byRun[run], int32(i))
		}
	}
	return s
}

// like yields the words that share enough runs with one, and the share.
func (s *spellings) like(word string) iter.Seq2[string, float64] {
	const leastShared = 0.4
	return func(yield func(string, float64) bool) {
		counts := make([]uint8, len(s.words))
		for run := range runs(word) {
			for _, other := range s.byRun[run] {
				counts[other]++
			}
		}
		for other, count := range counts {
			if count < 2 {
				continue
			}
			share := 2 * float64(count) / float64(len(word)+len(s.words[other]))
			if share >= leastShared && !yield(s.words[other], min(share, 1)) {
				return
			}
		}
	}
}

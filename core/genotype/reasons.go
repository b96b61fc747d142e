package genotype

import (
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/format/wording"
)

// why gathers the reasons for a ratio. times may be called on a nil one, which costs nothing.
type why struct{ sentences []string }

func (w *why) say(format string, args ...any) {
	w.sentences = append(w.sentences, fmt.Sprintf(format, args...))
}

// times notes a factor, unless it is close to 1, and returns it.
func (w *why) times(factor float64, reason ...string) float64 {
	if w != nil && (factor < 0.8 || factor > 1.25) {
		w.say("%s (×%s).", strings.Join(reason, ""), wording.TwoDigits(factor))
	}
	return factor
}

// byChance leads with how many files like this one have such a genotype.
func (w *why) byChance(rate float64, genotype string) {
	files := "Many files like this one have"
	if rate < 0.3 {
		files = "About 1 file like this in " + wording.Thousands(int(wording.Round(min(1/rate, 1e9), 1))) + " has"
	}
	w.sentences = slices.Insert(w.sentences, 0, files+" such a "+genotype+" in this gene by chance.")
}

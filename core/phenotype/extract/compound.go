package extract

import (
	"strings"

	"phenoweave/core/phenotype/extract/prose"
)

var (
	// prefixes are written apart from their word as often as on it: "pre-axial", "post natal".
	prefixes = prose.Set(`anti pre post sub supra infra intra extra inter peri hyper hypo poly hemi over under bi uni
		multi sensori mid meta epi dys`)
	// signPrefixes join a second sign, or a detail, to the sign that follows: "microretrognathia".
	signPrefixes = prose.Set("micro macro retro dolicho brachy oligo poly campto clino hemi pan fibro angio osteo myelo kerato")
)

// compoundStarts are written on their word, apart from it, or after it: "toenail", "up slanting", "nail of the toe".
var compoundStarts = []string{"eye", "ear", "toe", "finger", "hair", "up", "down", "over", "under", "wide"}

func cutCompound(word string) (first, rest string) {
	const shortestRest = 3
	for _, start := range compoundStarts {
		if rest, ok := strings.CutPrefix(word, start); ok && len(rest) >= shortestRest && rest != "ing" && rest != "per" {
			return start, rest
		}
	}
	return "", ""
}

// plainNames spells out a name such as "Hyperphenylalaninemia" or "Glycosuria". A stem needs no ending to match.
func plainNames(name string) []string {
	const shortestSubstance = 4
	change, rest := "increased ", strings.TrimPrefix(strings.ToLower(name), "hyper")
	if less, ok := strings.CutPrefix(rest, "hypo"); ok {
		change, rest = "decreased ", less
	}
	if strings.Contains(name, " ") || len(rest) < shortestSubstance+len("emia") {
		return nil
	}
	if substance, ok := strings.CutSuffix(rest, "emia"); ok && len(rest) < len(name) {
		return []string{change + substance}
	}
	if substance, ok := strings.CutSuffix(rest, "uria"); ok {
		return []string{change + substance + " urine", change + substance + " urine excretion"}
	}
	return nil
}

// isPrefix reports a word that a hyphen can part from the rest of its compound.
func isPrefix(word string) bool {
	return len(word) == 1 && word[0] > '9' || prose.EndsIn(word, "o") || prefixes[word]
}

// split takes apart a compound that no name has, such as "cervicofacial". Its first part is unknown if it only qualifies the second.
func (v *vocabulary) split(word string) (first, second concept, at int) {
	const shortestFirst, shortestSecond = 3, 5
	if start, rest := cutCompound(word); start != "" && v.find(rest) != unknown {
		return v.find(start), v.find(rest), len(start)
	}
	isSign := looksLikeSign(word)
	if !isSign && !isAdjective(word) {
		return unknown, unknown, 0
	}
	for at = shortestFirst; at <= len(word)-shortestSecond; at++ {
		if isSign && signPrefixes[word[:at]] && looksLikeSign(word[at:]) {
			if second = v.find(word[at:]); second != unknown {
				return unknown, second, at
			}
		}
		if word[at-1] != 'o' || isSign || strings.HasPrefix(word[at:], "logic") || strings.HasPrefix(word[at:], "graphic") {
			continue
		}
		if second = v.find(word[at:]); second != unknown {
			if first = v.find(word[:at-1] + "al"); first != unknown {
				return first, second, at
			}
		}
	}
	return unknown, unknown, 0
}

// completePrefixes gives a prefix the ending that it shares with the next item: "pre- and postnatal", "hypo/aplastic".
func (s *sentence) completePrefixes() {
	for at := range len(s.words) - 2 {
		w := &s.words[at]
		if !s.words[at+1].isCoordinator || !prefixes[w.text] && !signPrefixes[w.text] {
			continue
		}
		next := at + 2
		for next+1 < len(s.words) && s.words[next].isCoordinator {
			next++
		}
		other := s.words[next].text
		for cut := 1; cut < min(len(other), len("sensori")); cut++ {
			if start := other[:cut]; prefixes[start] || signPrefixes[start] || start == "a" || start == "an" {
				if c := s.find(w.text + other[cut:]); c != unknown {
					w.text, w.concept = w.text+other[cut:], c
					break
				}
			}
		}
	}
}

package extract

import (
	"slices"
	"strings"

	"phenoweave/core/phenotype/extract/prose"
)

// lookUp finds the term that the used words name, as they stand or with a fallback for one of them.
func (s *sentence) lookUp(used []int, sum key, w way) (match, bool) {
	first, isWider := s.labelWith(sum), false
	if first == 0 && len(used) > 1 && w != parted {
		first, isWider = s.fallBack(used, sum)
		w = broadened
	}
	if first == 0 {
		return match{}, false
	}
	words := make([]string, len(used))
	for i, at := range used {
		words[i] = s.words[at].text
	}
	chosen := s.choose(first, words)
	l := &s.labels[chosen]
	if s.misreads(l, used, words, w) || len(used) == 1 && !s.isFormOfAny(words[0], first, l.term) {
		return match{}, false
	}
	if name := s.anatomy[sum]; name != "" && strings.HasPrefix(name, words[0]+" ") {
		return match{}, false
	}
	if isWider {
		if !s.isOrgan(l.term) {
			return match{}, false
		}
		w = widened
	}
	m := s.newMatch(l.term, used, w)
	m.label, m.isAmbiguous = chosen, l.standing == guessed || len(used) == 1 && s.describesThing(used[0], l)
	// That something is a lesion, a feature or a difficulty of a part seldom makes a sign of the part.
	isVague := slices.Contains(s.conceptsOf(l), s.abnormal) && s.isAbnormality(l.term)
	if w == broadened && isVague && !slices.ContainsFunc(used, s.isAbnormal) {
		m.isAmbiguous = true
	}
	if len(used) == 1 && s.words[used[0]].isRespelt {
		// With no other word to confirm it, only a long word is surely a slip.
		if len(words[0]) < shortestLoneSlip {
			return match{}, false
		}
		m.isAmbiguous = m.isAmbiguous || !looksLikeSign(words[0]) && !prose.EndsIn(words[0], "cephaly")
	}
	m.isDenied = slices.ContainsFunc(s.words[m.first():m.last()], func(w word) bool { return w.isDenial }) &&
		!strings.Contains(" "+strings.ToLower(l.text), " not ")
	return m, true
}

// fallBack finds the label that the surest fallback gives. It is wider than the words when a lesion
// had to become a mere abnormality of its site.
func (s *sentence) fallBack(used []int, sum key) (first int32, isWider bool) {
	var best fallback
	for i, at := range used {
		w := &s.words[at]
		isTooEarly := s.has(w.concept, closing) && i < len(used)-1 && s.words[used[i+1]].follows != "in"
		if !s.has(w.concept, replaceable) || plainWords[w.text] || isTooEarly {
			continue
		}
		for _, f := range s.fallbacks[w.concept] {
			if first != 0 && f.rank >= best.rank || f.isWider && plainAdjectives[w.text] {
				continue
			}
			if found := s.labelWith(sum - s.keys[w.concept] + f.key); found != 0 {
				first, best = found, f
			}
		}
	}
	return first, best.isWider
}

func (d *dictionary) isAbnormality(term int32) bool {
	return strings.HasPrefix(d.terms[term].Name, "Abnormal")
}

// isOrgan is false for a site with no lesions of its own in HPO, which is mostly a cell or a tissue under study.
func (d *dictionary) isOrgan(term int32) bool {
	name := d.terms[term].Name
	isCell := strings.Contains(name, "cyte ") || strings.Contains(name, " cell ")
	return d.hasChildren[term] && !isCell && (prose.EndsIn(name, " morphology") || strings.HasPrefix(name, "Abnormality of"))
}

func (s *sentence) isAbnormal(at int) bool { return s.words[at].concept == s.abnormal }

package extract

import (
	"slices"
	"strings"

	"phenoweave/core/phenotype/extract/prose"
)

// misreads reports words that have a label's concepts, and yet mostly mean something else.
func (s *sentence) misreads(l *label, used []int, words []string, w way) bool {
	// A substance's "changes" or "disorders" are not its level in the blood.
	if w == broadened && l.standing >= shortened && strings.HasPrefix(l.text, "Abnormal circulating") {
		return true
	}
	if len(used) == 1 && s.misreadsWord(l, used[0]) {
		return true
	}
	after := used[len(used)-1] + 1
	namesLanguage := strings.HasSuffix(l.text, " speak") && !s.isBreak(after) && s.words[after].isCapitalised
	if words[0] == "no" && s.deniesMore(after) || namesLanguage {
		return true
	}
	// "Anti-epileptic" and "pre-diabetes" are not the sign, and "non-febrile seizures" denies only its adjective.
	if prefix := s.prefixOf(used[0]); prefix == "anti" || prefix == "pre" || prefix == "non" && len(used) > 1 {
		return true
	}
	// "Ataxia/tremor" is two signs, and not an ataxic tremor.
	if w == inRow && len(used) > 1 && s.words[used[1]-1].text == "/" && !strings.Contains(l.text, "/") {
		return true
	}
	weighty, traits := 0, trait(0)
	for _, at := range used {
		if c := s.words[at].concept; !s.has(c, empty) {
			weighty, traits = weighty+1, traits|s.traits[c]
		}
	}
	// Other words and a passed one are too loose together: a stenosis of the ear's canal is no "meatal stenosis".
	if w == broadened && traits&grade != 0 || w == parted && distance(l, words) >= otherWord {
		return true
	}
	isVague := weighty == 2 && traits&vague != 0
	if isVague && (l.standing >= shortened || w == broadened || distance(l, words) >= otherWord) ||
		l.standing == guessed && distance(l, words) > leftOut {
		return true
	}
	// The last of several people's names is no part of the body: "Charcot-Marie-Tooth disease".
	if first := s.words[used[0]]; first.isHyphenated && first.isCapitalised && used[0] > 0 &&
		s.words[used[0]-1].isCapitalised && len(used) > 1 && distance(l, words) > 0 {
		return true
	}
	if len(used) > 1 && !slices.Contains(s.conceptsOf(l), s.abnormal) && s.isOfAnotherSite(used) {
		return true
	}
	// "Broad nasal" is no sign in "broad nasal tip", nor "absence of the finger" in "absence of the finger pads".
	last := used[len(used)-1]
	if len(used) == 1 || s.endsPhrase(last) || strings.HasSuffix(strings.ToLower(l.text), words[len(words)-1]) && w != broadened {
		return false
	}
	return w == broadened || !slices.Contains(s.conceptsOf(l), s.abnormal) && s.words[last].isAdjective
}

// misreadsWord is the part of misreads that is for a name of one word.
func (s *sentence) misreadsWord(l *label, at int) bool {
	w := &s.words[at]
	isEveryday := everydayWords[w.text] || s.has(w.concept, exact) && distance(l, []string{w.text}) > 0
	isReflex := at > 0 && strings.HasPrefix(w.text, "jerk") && reflexSites[s.words[at-1].text]
	isMeasure := at+1 < len(s.words) && measureWords[s.words[at+1].text] && s.words[at+1].follows == ""
	return isEveryday || isReflex || isMeasure
}

// isOfAnotherSite reports words that leave out what says whose part they mean: "large femoral head",
// "small head of the pancreas" and "narrow skull base" are not about the size or shape of the skull.
func (s *sentence) isOfAnotherSite(used []int) bool {
	last := used[len(used)-1]
	isPart, next := partWords[s.words[last].text], last+1
	before := &s.words[last-1]
	isShape := prose.EndsIn(before.text, "angular", "metric", "ical", "oid")
	switch {
	case isPart && !slices.Contains(used, last-1) && before.isAdjective && !isShape && !s.isPassing(last-1):
		return true
	case !s.isKnown(next):
		return false
	case isPart:
		return s.words[next].follows == "of" && !people[s.words[next].text] && s.words[next].text[0] > '9'
	}
	return s.words[next].follows == "" && partWords[s.words[next].text] && s.isBreak(next+1)
}

// deniesMore says whether a name that starts with "no" runs on into what is denied, as "no speech" does in
// "no speech problems", "no speech or language delay" and "no words of concern".
func (s *sentence) deniesMore(next int) bool {
	isComplaint := func(at int) bool {
		return !s.isBreak(at) && (s.isLesion(s.words[at].concept) || prose.EndsIn(s.words[at].text, "concern", "concerns"))
	}
	if isComplaint(next) {
		return true
	}
	if next+2 >= len(s.words) || !s.words[next].isCoordinator || s.words[next].text == "," {
		return false
	}
	// After "and", a second sign is likelier, but for the fixed pair of speech and language.
	sharesComplaint := s.words[next].text != "and" || s.words[next+1].text == "language"
	return sharesComplaint && !s.isBreak(next+1) && !isComplaint(next+1) && !s.isQuality(next+1) && isComplaint(next+2)
}

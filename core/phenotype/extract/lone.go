package extract

import (
	"slices"
	"strings"

	"phenoweave/core/phenotype/extract/prose"
)

const none int32 = -1

var (
	signEndings = []string{"oma", "omas", "osis", "ism", "ia", "itis", "pathy", "cyst", "cysts", "cele", "dactyly"}
)

// looksLikeSign reports a word that is built as the names of diseases are.
func looksLikeSign(word string) bool {
	const shortest = 8
	return len(word) >= shortest && (prose.EndsIn(word, signEndings...) ||
		(strings.HasPrefix(word, "hypo") || strings.HasPrefix(word, "hyper")) && prose.EndsIn(word, "y", "ion", "ed"))
}

// partialNames guesses at the phrases that nothing has matched, and that lack one word of a name.
func (s *sentence) partialNames(found []match, covered []bool) []match {
	const longest = 4
	for from := 0; from < len(s.words); from++ {
		if !s.isKnown(from) || covered[from] || s.isPassing(from) {
			continue
		}
		var places [longest]int
		var concepts [longest]concept
		n := 0
		for at := from; n < longest && s.isKnown(at) && !covered[at] &&
			(n == 0 || s.words[at].follows == "" || s.words[at].follows == "of"); at++ {
			places[n], concepts[n] = at, s.words[at].concept
			n++
		}
		for ; n > 1; n-- {
			if !s.endsPhrase(places[n-1]) {
				continue
			}
			if term := s.impliedBy(concepts[:n]...); term != none {
				found, from = s.guess(found, term, places[:n]...), places[n-1]
				for _, at := range places[:n] {
					covered[at] = true
				}
				break
			}
		}
	}
	return found
}

// impliedBy finds the term that some words stand for when they are no name by themselves: one that
// has them and just one more in a name, and lies above most other terms that have them.
func (d *dictionary) impliedBy(words ...concept) int32 {
	const mostLabels, mostUsers, leastShare = 300, 40, 0.6
	labels := d.labelsUsing(words[0])
	var signature uint64
	for _, c := range words {
		signature |= 1 << (c & 63)
		if others := d.labelsUsing(c); len(others) < len(labels) {
			labels = others
		}
	}
	if len(labels) > mostLabels {
		return none
	}
	var users, candidates []int32
	for _, at := range labels {
		if d.signatures[at]&signature != signature {
			continue
		}
		l := &d.labels[at]
		all := d.conceptsOf(l)
		if slices.ContainsFunc(words, func(c concept) bool { return !slices.Contains(all, c) }) {
			continue
		}
		if users = append(users, l.term); len(all) <= len(words)+1 && l.standing < shortened && d.lacksOnlyDetail(l, words) {
			candidates = append(candidates, l.term)
		}
	}
	if users = slices.Compact(users); len(users) > mostUsers {
		return none
	}
	for _, term := range slices.Compact(candidates) {
		below := 0
		for _, user := range users {
			if d.isBelow(user, term) {
				below++
			}
		}
		if float64(below) >= leastShare*float64(len(users)) {
			return term
		}
	}
	return none
}

// lacksOnlyDetail says whether the word of a name that the others lack is hollow, or only qualifies them.
func (d *dictionary) lacksOnlyDetail(l *label, words []concept) bool {
	all := d.conceptsOf(l)
	at := slices.IndexFunc(all, func(c concept) bool { return !slices.Contains(words, c) })
	if at < 0 {
		return len(words) == 1
	}
	first, _, _ := strings.Cut(strings.ToLower(l.text), " ")
	// A lone word may lack any but an adjective that makes it one kind of many.
	if len(words) == 1 {
		return at > 0 || !isAdjective(first) || d.has(all[at], course) || all[at] == d.abnormal
	}
	// So telling a pair as "subcapsular hematoma" needs no site after it.
	if last := words[len(words)-1]; d.has(last, telling) && !d.has(last, replaceable) && at == len(all)-1 && !d.isLesion(all[at]) {
		return true
	}
	if d.has(all[at], hollow) {
		return d.anyHas(words, lesion|telling) && !d.anyHas(words, vague)
	}
	isQualifier := at == 0 && (prose.EndsIn(first, "ly") && !d.isLesion(all[at]) || d.has(all[at], course))
	return isQualifier && !slices.Contains(words, d.abnormal) && !d.anyHas(words, vague|closing|hollow)
}

func (d *dictionary) isBelow(term, ancestor int32) bool {
	return term == ancestor || slices.ContainsFunc(d.terms[term].IsA, func(parent int32) bool { return d.isBelow(parent, ancestor) })
}

package search

import (
	"cmp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract"
	"phenoweave/core/phenotype/extract/prose"
	"phenoweave/core/phenotype/extract/scope"
)

// A fit says how fully a text names a hit. The higher is the surer.
type fit uint8

const (
	// loose has other words besides those typed, or other words for them.
	loose fit = iota
	// nearly lacks only the end of its last word, has one slip in a long word, or lacks "syndrome".
	nearly
	otherName
	ownName
	wholeID
)

const (
	// longestAbbreviation letters may stand for anything.
	longestAbbreviation = 3
	// Shorter words than these are often other words, and no beginning or misspelling.
	shortestBeginning, shortestSlip = 6, 8
	// patientHandicap puts a patient's likely signs before the diseases and genes that match as loosely.
	patientHandicap = 3
	// likeCost comes after the names that have all the typed words and few others.
	likeCost = 7
)

type judged struct {
	Hit
	fit fit
}

// Offer lists the hits for a search box, and says whether the first is surely what the text means.
// A sign comes before a disease of the same name. With no patient yet and a better known disease, the user chooses.
func (x *Index) Offer(text string, hasPatient bool, limit int, byID []Hit) (hits []Hit, isSure bool) {
	// Signs are searched apart, so that many diseases of one name cannot crowd them out.
	signs, others := x.Complete(text, []string{KindTerm}, limit, nil), x.Complete(text, []string{KindDisease, KindGene}, limit, nil)
	found := slices.Concat(byID, signs, others)
	found = append(found, x.likeHits(text, found)...)
	slices.SortStableFunc(found, compareHits)
	list := make([]judged, 0, len(found))
	for _, h := range found {
		if slices.ContainsFunc(list, func(j judged) bool { return j.Kind == h.Kind && j.Entry == h.Entry }) {
			continue
		}
		j := judged{h, x.fit(text, h)}
		if hasPatient && h.Kind != KindTerm && h.Cost >= 0 {
			j.Cost += patientHandicap
		}
		list = append(list, j)
	}
	slices.SortStableFunc(list, func(a, b judged) int {
		return cmp.Or(cmp.Compare(b.precedence(), a.precedence()), compareHits(a.Hit, b.Hit))
	})
	for _, j := range list[:min(len(list), limit)] {
		hits = append(hits, j.Hit)
	}
	if len(list) == 0 || list[0].fit == loose {
		return hits, false
	}
	return hits, !slices.ContainsFunc(list[1:], func(j judged) bool { return j.rivals(list[0], text, hasPatient) })
}

// likeHits gives the signs that the text's words may mean, unless a name has those very words or starts with them.
func (x *Index) likeHits(text string, found []Hit) (hits []Hit) {
	isNamed := func(h Hit) bool {
		return h.Cost < 0 || x.fit(text, h) > loose || strings.HasPrefix(strings.ToLower(h.Matched), strings.ToLower(text))
	}
	_, status := scope.Item(text)
	if status != api.SignPresent || len(text) <= longestAbbreviation || slices.ContainsFunc(found, isNamed) {
		return nil
	}
	var terms []int32
	// "Short fingers and toes" is two signs, but "bendy fingers" is more than its one.
	if mentions := x.Matcher().Find(text); len(mentions) > 1 {
		for _, m := range mentions {
			if m.Status == api.SignPresent {
				terms = append(terms, m.Term)
			}
		}
	}
	for rank, term := range append(terms, x.Suggester().Like(text)...) {
		hits = append(hits, Hit{Kind: KindTerm, Entry: term, Cost: likeCost + float32(rank)/10, IsLike: true})
	}
	return hits
}

// precedence puts a sign that the text names before all else that it names.
func (j judged) precedence() int {
	switch {
	case j.fit == wholeID:
		return 2*int(wholeID) + 1
	case j.Kind == KindTerm && j.fit >= otherName:
		return int(j.fit + ownName)
	case j.Kind == KindGene && j.fit == ownName:
		// A disease's abbreviation is often its gene's symbol.
		return int(ownName) + 1
	}
	return int(j.fit)
}

// rivals says whether the text may as well mean this hit as the first.
func (j judged) rivals(first judged, text string, hasPatient bool) bool {
	switch {
	case first.fit == nearly && first.isDisease() && j.Kind == KindTerm:
		// "Short" is a syndrome, and a word of many signs.
		return j.fit == nearly || hasWords(words(j.Matched), words(text))
	case j.fit == loose:
		return false
	case first.fit == wholeID:
		return j.fit == wholeID && j.Kind == first.Kind
	case first.Kind == KindTerm && j.isDisease():
		return !hasPatient && j.fit >= min(first.fit, otherName) && j.Cost < first.Cost
	case first.Kind == KindTerm && j.Kind == KindGene:
		return j.fit == ownName
	}
	return j.fit == first.fit && first.fit != ownName
}

func (h Hit) isDisease() bool { return h.Kind == KindDisease || h.Kind == KindFamily }

func (x *Index) fit(text string, h Hit) fit {
	// A small number is more often an age than a gene's id.
	if len(text) <= longestAbbreviation && strings.Trim(text, digits) == "" {
		return loose
	}
	if h.Cost <= WholeIDCost {
		return wholeID
	}
	if h.Cost == rewordedCost && h.Matched == "" {
		if x.saysOnly(text, h.Entry) {
			return otherName
		}
		h.Matched = x.name(h)
	}
	if h.Absent {
		text, _ = scope.Item(text)
	}
	typed, matched := words(text), words(h.Matched)
	isSame := sameWords(typed, matched)
	switch {
	case h.Matched == x.name(h) && slices.Equal(spelled(typed), spelled(matched)):
		return ownName
	case isSame && h.Kind == KindTerm:
		return otherName
	case !isSame && h.Kind == KindGene, isSame && isWordOrInitials(text, h.Matched):
		return loose
	case isSame:
		return otherName
	case isNearly(typed, matched), h.isDisease() && isEponym(typed, matched):
		return nearly
	}
	return loose
}

// saysOnly trusts another wording of a sign as far as a letter's reader does.
func (x *Index) saysOnly(text string, term int32) bool {
	mentions := x.Matcher().Find(text)
	isSure := func(m extract.Mention) bool {
		return m.Term == term && (m.Status == api.SignPresent || m.Status == api.SignAbsent)
	}
	return len(mentions) == 1 && isSure(mentions[0])
}

func (x *Index) name(h Hit) string {
	switch h.Kind {
	case KindTerm:
		return x.catalog.Terms[h.Entry].Name
	case KindGene:
		return x.catalog.Genes[h.Entry].Symbol
	case KindFamily:
		return x.Family(h.Entry).Name
	}
	return x.catalog.Diseases[h.Entry].Name
}

// isWordOrInitials reports a text that matches an alias only by chance: "ID", or "tall" for TALL.
func isWordOrInitials(text, alias string) bool {
	if strings.ContainsAny(text, digits+" ") {
		return false
	}
	return len(text) <= longestAbbreviation || alias == strings.ToUpper(alias) && text != alias
}

// spelled writes British and American words alike, and Roman and Arabic numerals.
func spelled(words []string) []string {
	list := make([]string, len(words))
	for i, word := range words {
		if list[i] = prose.American(word); numerals[word] != "" {
			list[i] = min(word, numerals[word])
		}
	}
	return list
}

func hasWords(name, typed []string) bool {
	name = spelled(name)
	return !slices.ContainsFunc(spelled(typed), func(word string) bool { return !slices.Contains(name, word) })
}

func sameWords(typed, name []string) bool {
	return len(typed) > 0 && len(typed) == len(name) && hasWords(name, typed) && hasWords(typed, name)
}

func isNearly(typed, name []string) bool {
	if len(typed) != len(name) {
		return false
	}
	for i := range typed {
		word, whole := prose.American(typed[i]), prose.American(name[i])
		isBegun := i == len(typed)-1 && strings.HasPrefix(whole, word) && (i > 0 || len(word) >= shortestBeginning)
		isSlip := len(word) >= shortestSlip && prose.WithinSlips(word, whole, 1, false)
		if word != whole && (!isBegun && !isSlip || strings.ContainsAny(word, digits)) {
			return false
		}
	}
	return true
}

// isEponym reports "marfan" for Marfan syndrome, and "noonan 3" for its third type.
func isEponym(typed, name []string) bool {
	isGeneric := func(word string) bool { return word == "syndrome" || word == "disease" || word == "type" }
	typed, name = slices.DeleteFunc(slices.Clone(typed), isGeneric), slices.DeleteFunc(slices.Clone(name), isGeneric)
	return len(strings.Join(typed, "")) > longestAbbreviation && sameWords(typed, name)
}

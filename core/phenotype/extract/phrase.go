package extract

import (
	"iter"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/prose"
	"phenoweave/core/phenotype/extract/scope"
)

// longestPhrase bounds a phrase's words.
const longestPhrase = 10

// A phrase is a piece of a sentence that is no sign's own name.
type phrase struct {
	// start and end are bytes.
	start, end int
	// near are the words around it in its sentence, and sites are its heading's.
	words, near []word
	sites       []concept
	// isInProse is false under a heading, and in a search box.
	isInProse bool
	// isNamed says that a sign accounts for its main words, though not by its own name: a neighbouring term may fit better.
	isNamed bool
}

// unmatched lists the phrases that a text's mentions leave, less those that it denies or says of a relative.
func (m *Matcher) unmatched(text string, mentions []Mention) (kept []phrase) {
	tokens, isTaken := prose.Tokens(nil, text), make([]bool, len(text))
	isOwnName := map[[2]int]bool{}
	for _, mention := range mentions {
		if singular(prose.Fold(text[mention.Start:mention.End])) == singular(prose.Fold(m.terms[mention.Term].Name)) {
			isOwnName[[2]int{mention.Start, mention.End}] = true
		}
		// A doubtful "abnormality" of a part leaves its words for a better term.
		isVague := mention.Status == api.SignUncertain && m.isAbnormality(mention.Term)
		for at := mention.Start; at < mention.End && !isVague; at++ {
			isTaken[at] = true
		}
	}
	var phrases []phrase
	var heads []scope.Span
	for s := range m.sentences(text, tokens) {
		for at := range s.words {
			s.words[at].isTaken = isTaken[tokens[s.words[at].from].Start]
		}
		for from, to := range s.pieces() {
			p := phrase{
				start: tokens[s.words[from].from].Start, end: tokens[s.words[to-1].to-1].End,
				words: s.words[from:to], near: s.around(from, to), sites: s.sites, isInProse: s.sites == nil,
			}
			head := s.headOf(from, to)
			if taken := slices.IndexFunc(p.words, func(w word) bool { return w.isTaken }); head == nil && taken >= 0 {
				head, p.isNamed = &p.words[taken], true
			}
			// The "age" of "tall for his age" only ends a sign that was found.
			isFragment := to-from == 1 && p.start > 0 && isTaken[p.start-1] && isTaken[p.start] && s.isNeutral(from)
			if head != nil && !isFragment && !isOwnName[[2]int{p.start, p.end}] && (p.isNamed || s.mayDescribe(from, to)) {
				phrases = append(phrases, p)
				heads = append(heads, scope.Span{From: head.from, To: head.to})
			}
		}
	}
	for i, status := range scope.Statuses(text, tokens, heads) {
		if status == api.SignPresent {
			kept = append(kept, phrases[i])
		}
	}
	return kept
}

// pieces yields the bounds of the runs of words between breaks. A long run is cut at a joining word.
func (s *sentence) pieces() iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for from := 0; from < len(s.words); {
			to := from
			for !s.isBreak(to) && to-from < longestPhrase && (to-from < longestPhrase/2 || s.words[to].follows == "") {
				to++
			}
			if to > from && !yield(from, to) {
				return
			}
			from = max(to, from+1)
		}
	}
}

// around gives a piece with its neighbours, as far as a comma. A piece that ends in a quality waits for a noun past it.
func (s *sentence) around(from, to int) []word {
	const reach = 8
	first, last := from, to
	for first > max(0, from-reach) && s.words[first-1].text != "," {
		first--
	}
	for last < min(len(s.words), to+reach) && (s.words[last].text != "," || s.isQuality(last-1)) {
		last++
	}
	return s.words[first:last]
}

// headOf gives a piece's longest word that is no sign's and no mere qualifier, or nil. Its status is the piece's.
func (s *sentence) headOf(from, to int) (head *word) {
	const shortest = 3
	for at := from; at < to; at++ {
		w := &s.words[at]
		isFree := !w.isTaken && !s.isPassing(at) && !s.isDigit(w.from) && len(w.text) >= shortest
		if isFree && (head == nil || len(w.text) > len(head.text)) && !isCue(w.text) {
			head = w
		}
	}
	return head
}

// isNormal leaves out the "fine" of hair and tremor.
func isNormal(w word) bool { return normalWords[w.text] && w.text != "fine" }

// isCue reports "nil" or "denies", which would say nothing of the piece if it stood for it.
func isCue(word string) bool {
	status, _ := scope.Label(word)
	return status == api.SignAbsent || status == api.SignRelative
}

// mayDescribe is false for a label, a normal finding, a bare part of the body and a plain word by itself.
func (s *sentence) mayDescribe(from, to int) bool {
	const longWord = 10
	words := s.words[from:to]
	saysMore := func(w word) bool {
		return !s.has(w.concept, passing|empty) && (s.site(s.keys[w.concept]) == none || s.isLesion(w.concept))
	}
	first := &words[0]
	isTelling := looksLikeSign(first.text) || first.isRespelt || len(first.text) >= longWord
	isPlain := len(words) == 1 && s.sites == nil && !isTelling
	isLabel := to < len(s.words) && s.words[to].text == ":"
	return !isLabel && !isPlain && !slices.ContainsFunc(words, isNormal) && slices.ContainsFunc(words, saysMore)
}

// isNeutral is true of a word that names neither a part of the body nor anything wrong with one.
func (s *sentence) isNeutral(at int) bool {
	w := s.words[at]
	return s.site(s.keys[w.concept]) == none && !s.saysWrong(w) && !s.isQuality(at)
}

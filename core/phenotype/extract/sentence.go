package extract

import (
	"iter"
	"slices"

	"phenoweave/core/phenotype/extract/prose"
)

// mark is the concept of punctuation.
const mark concept = -1

// word is a token that bears on matching: joining words are left out.
type word struct {
	text    string
	concept concept
	// from and to bound its tokens: two where a hyphen splits what HPO writes as one word.
	from, to int
	// follows is the joining word before it, if any.
	follows string
	// isDefinition says that "is a" comes before it.
	isDefinition bool
	// isHyphenated says that a hyphen joins it to the word before.
	isHyphenated bool
	// inCapitals is how an acronym is written.
	inCapitals bool
	// isTaken says that a sign accounts for it. Only phrases have it set.
	isTaken bool
	// isRespelt says that its text is a correction.
	isRespelt     bool
	isCapitalised bool
	// isBreak says that it is no part of a noun phrase.
	isBreak bool
	// isCoordinator marks what joins the items of a list, and isDenial a "not" that can stand inside a name.
	isCoordinator, isDenial bool
	// isAdjective says that its ending is an adjective's, and isParticiple that it is "ed" or "ing".
	isAdjective, isParticiple bool
}

func (w *word) classify() {
	switch w.text {
	case ",", "/", "&", "and", "or", "nor":
		w.isCoordinator = true
	case "not":
		w.isDenial = w.follows == "" || w.follows == "is" || w.follows == "are" || w.follows == "was" || w.follows == "were"
	}
	w.isBreak = w.concept == mark || w.isCoordinator || functionWords[w.text]
	w.isAdjective, w.isParticiple = isAdjective(w.text), prose.EndsIn(w.text, "ed", "ing")
}

type sentence struct {
	*dictionary
	words []word
	// tokens are the text's, up to the sentence's end, and first is where it starts.
	tokens []prose.Token
	first  int
	// sites are the parts of the body that its line's heading names.
	sites []concept
}

// sentences yields a text's sentences. A heading holds to the end of its line, or of its paragraph if it stands alone.
func (d *dictionary) sentences(text string, tokens []prose.Token) iter.Seq[*sentence] {
	return func(yield func(*sentence) bool) {
		var sites []concept
		isOverLines := false
		for from, to := range prose.Sentences(text, tokens) {
			s := d.readSentence(text, tokens, from, to)
			startsLine := from == 0 || tokens[from-1].Text == "\n"
			if slices.ContainsFunc(s.words, func(w word) bool { return w.text == ":" }) {
				if next := s.readHeading(); next != nil || startsLine || s.isHeaded() {
					sites, isOverLines = next, len(s.words) == 1
				}
			} else if startsLine && (!isOverLines || len(s.words) == 0) {
				sites = nil
			}
			if s.sites = sites; !yield(s) {
				return
			}
		}
	}
}

// isHeaded reports a sentence that starts with a word or two and a colon.
func (s *sentence) isHeaded() bool {
	return slices.ContainsFunc(s.words[:min(len(s.words), 3)], func(w word) bool { return w.text == ":" })
}

func (d *dictionary) readSentence(text string, tokens []prose.Token, from, to int) *sentence {
	s := &sentence{dictionary: d, words: make([]word, 0, to-from), tokens: tokens[:to], first: from}
	follows := ""
	for i := from; i < to; i++ {
		token := tokens[i]
		w := word{text: token.Text, concept: mark, from: i, to: i + 1, follows: follows}
		w.isDefinition = (follows == "is" || follows == "was") && slices.Contains([]string{"a", "an", "the"}, tokens[i-1].Text)
		w.isHyphenated = i > from && tokens[i-1].Text == "-" && tokens[i-1].End == token.Start
		isHyphen := token.Text == "-" && i > from && tokens[i-1].End == token.Start
		switch {
		case token.Text == "\n" || isHyphen:
			continue
		case token.IsWord && isJoining(text, tokens, i):
			if follows == "" {
				follows = token.Text
			}
			continue
		case token.Text == "↑":
			w.text, w.concept = "increased", d.increased
		case token.Text == "↓":
			w.text, w.concept = "decreased", d.decreased
		case token.IsWord:
			w.concept, w.inCapitals = d.find(w.text), isAcronym(text[token.Start:token.End])
			w.isCapitalised = text[token.Start] < 'a'
			s.joinPrefix(&w, tokens[:to])
			if i = w.to - 1; w.concept == unknown {
				s.splitCompound(&w)
			}
			if w.concept == unknown && !w.inCapitals {
				s.respell(&w)
			}
			if i = skipRange(tokens[:to], i); i >= w.to {
				w.classify()
				s.words = append(s.words, w)
				w = word{text: tokens[i].Text, concept: d.find(tokens[i].Text), from: i, to: i + 1, isHyphenated: true}
			}
		}
		w.classify()
		s.words, follows = append(s.words, w), ""
	}
	s.completePrefixes()
	return s
}

// skipRange finds the last digit of a run such as "2,3" or "2-3-4", which HPO writes by its ends: "2-4 toe syndactyly".
func skipRange(tokens []prose.Token, at int) int {
	for ; at+2 < len(tokens) && slices.Contains([]string{",", "/", "-"}, tokens[at+1].Text); at += 2 {
		digit, next := tokens[at], tokens[at+2]
		isFinger := len(digit.Text) == 1 && "1" <= digit.Text && digit.Text <= "4"
		if !isFinger || next.Text != string(digit.Text[0]+1) || next.Start > digit.End+1 {
			break
		}
	}
	return at
}

// joinPrefix makes one word of "pre-axial" or "post natal", if a name has it.
func (s *sentence) joinPrefix(w *word, tokens []prose.Token) {
	next := w.to
	hasHyphen := next < len(tokens) && tokens[next].Text == "-" && tokens[next].Start == tokens[w.from].End
	if hasHyphen {
		next++
	}
	if next == len(tokens) || !tokens[next].IsWord || functionWords[tokens[next].Text] || tokens[next].Text == "or" {
		return
	}
	if hasHyphen && (!isPrefix(w.text) || !s.touches(next)) || !hasHyphen && (!prefixes[w.text] || w.text == "extra") {
		return
	}
	joined := w.text + tokens[next].Text
	if c := s.find(joined); c != unknown {
		w.text, w.concept, w.to = joined, c, next+1
	}
}

// splitCompound adds the first part of a compound as a word of its own, and leaves the second.
func (s *sentence) splitCompound(w *word) {
	first, second, at := s.split(w.text)
	if first != unknown {
		part := *w
		if part.text, part.concept = w.text[:at], first; w.text[at-1] == 'o' {
			part.text = w.text[:at-1] + "al"
		}
		part.classify()
		s.words, w.follows = append(s.words, part), ""
	}
	if second != unknown {
		w.text, w.concept = w.text[at:], second
	}
}

// prefixOf gives the word that a hyphen joins to the front of one, or "".
func (s *sentence) prefixOf(at int) string {
	if at == 0 || !s.words[at].isHyphenated {
		return ""
	}
	return s.words[at-1].text
}

func (s *sentence) isPassing(at int) bool { return s.has(s.words[at].concept, passing) }

func (s *sentence) onlyPassing(from, to int) bool {
	for at := from; at < to; at++ {
		if !s.isPassing(at) {
			return false
		}
	}
	return true
}

// functionWords end a noun phrase.
var functionWords = prose.Set(`with without but which who that this these those for from by as since during after
		before due because when where while than not no he she they it we there may can could will would also however
		including such include includes included show shows showed showing reveal reveals revealed causes caused causing leads
		leading resulting occur occurs occurred occurring present presents presented presenting suggest suggests suggesting
		require requires requiring followed accompanied characterized characterised`)

// isBreak says whether a noun phrase can end before the word, or start after it.
func (s *sentence) isBreak(at int) bool {
	return at < 0 || at >= len(s.words) || s.words[at].isBreak
}

// modifiesNext says whether a word stands before another of its noun phrase.
func (s *sentence) modifiesNext(at int) bool {
	if !s.isKnown(at+1) || s.words[at+1].follows != "" {
		return false
	}
	next := &s.words[at+1]
	// A participle that ends the phrase describes what came before it: "the thumbs are affected".
	isVerb := next.isParticiple && !s.words[at].isAdjective && (!s.isKnown(at+2) || s.words[at+2].follows != "")
	return !isVerb && (!prose.EndsIn(next.text, "ly") || s.has(next.concept, telling))
}

// endsPhrase says whether a name can end with a word.
func (s *sentence) endsPhrase(at int) bool {
	return !s.modifiesNext(at) || s.has(s.words[at+1].concept, hollow)
}

var adjectiveEndings = []string{"al", "ar", "ic", "ous", "ary", "oid"}

// isAdverb leaves out the signs that end as adverbs do, and the adverbs that undo what follows them.
func isAdverb(word string) bool {
	return prose.EndsIn(word, "ally", "sly", "edly", "ely", "tly", "gly", "rly") &&
		!prose.EndsIn(word, "normally", "rarely", "barely", "curly")
}

// isAdjective knows the adjectives that say where a lesion is or what it is made of.
func isAdjective(word string) bool {
	return len(word) > len("oral") && !prose.EndsIn(word, "normal") && prose.EndsIn(word, adjectiveEndings...)
}

package input

import (
	"slices"
	"strings"
	"unicode"

	"phenoweave/core/names"
)

// Entries parts a short list of names, such as a flag's value, as a pasted list is parted, but
// leaves it to the caller to say what they name. Absent are the phenotypes with a "no" or "not".
func Entries(x *names.Index, text string) (present, absent []string) {
	s := splitter{x: x, emit: func(e entry) {
		if e.kind == kindExcluded {
			absent = append(absent, e.text)
		} else {
			present = append(present, e.text)
		}
	}}
	s.split(text)
	return present, absent
}

// A splitter parts text at ever weaker separators, and stops at each piece that is a known name.
// So "Deafness, autosomal recessive 1A" stays whole, and "FBN1, TP53 BRCA1" does not.
type splitter struct {
	x    *names.Index
	emit func(entry)
}

func (s splitter) split(text string) {
	for field := range strings.FieldsFuncSeq(strings.ReplaceAll(text, "///", ";"), func(r rune) bool { return strings.ContainsRune("\t\n\r;|；、", r) }) {
		if field = trimEntry(field); s.take(field) {
			continue
		}
		for _, phrase := range splitAtCommas(field) {
			if phrase = trimEntry(phrase); !s.take(phrase) {
				s.splitPhrase(phrase)
			}
		}
	}
}

// trimEntry drops the bullet or number of a list item, and the brackets of a list in code.
func trimEntry(text string) string {
	text = strings.TrimPrefix(names.Clean(text), "c(")
	if number, rest, ok := strings.Cut(text, " "); ok && len(number) > 1 && isInteger(number[:len(number)-1]) && strings.ContainsAny(number[len(number)-1:], ".)") && !names.IsDate(text) {
		text = rest
	}
	text = strings.TrimRight(strings.TrimLeft(text, "-*•·[{ "), ".,]}*†‡ ")
	if !strings.Contains(text, "(") {
		text = strings.TrimSuffix(text, ")")
	}
	return names.Clean(text)
}

// take emits text if it is one known name, and reports whether that used it up.
func (s splitter) take(text string) bool {
	if isBlank(text) {
		return true
	}
	if len(text) > maxNameBytes {
		return false
	}
	kind := s.x.Kind(text)
	if kind == "" && names.IsDate(text) {
		kind = names.KindGene
	}
	if rest, isNegated := withoutNegation(text); kind == "" && isNegated && s.x.Kind(rest) == names.KindTerm {
		kind, text = kindExcluded, rest
	}
	if kind != "" {
		s.emit(entry{kind, text})
	}
	return kind != ""
}

var negations = []string{"no", "not", "non", "absent", "excluded", "without", "negative"}

// withoutNegation takes the "no" off "no seizures", and the "absent" off "Seizure (absent)".
func withoutNegation(text string) (rest string, isNegated bool) {
	if rest, ok := strings.CutPrefix(text, "!"); ok {
		return rest, true
	}
	first, last := strings.IndexByte(text, ' '), strings.LastIndexByte(text, ' ')
	switch {
	case first > 0 && slices.Contains(negations, headingKey(text[:first])):
		return strings.TrimSpace(text[first:]), true
	case last > 0 && slices.Contains(negations, headingKey(text[last:])):
		return strings.TrimRight(text[:last], " :-,"), true
	}
	return text, slices.Contains(negations, headingKey(text))
}

// splitAtCommas spares those in brackets and in chr15:48,000,000.
func splitAtCommas(text string) []string {
	var parts []string
	start, depth, inCoordinates := 0, 0, false
	lastBracket := strings.LastIndexByte(text, ')')
	for i := range len(text) {
		switch text[i] {
		case '(':
			depth++
		case ')':
			depth = max(0, depth-1)
		case ':':
			before := text[max(start, i-len("NC_000015.10")):i]
			_, inCoordinates = names.Chromosome(before[strings.LastIndexByte(before, ' ')+1:])
		case ',':
			group := len(text[i+1:]) - len(strings.TrimLeft(text[i+1:], digits))
			if (depth == 0 || i > lastBracket) && (!inCoordinates || group != 3) {
				parts, start, inCoordinates = append(parts, text[start:i]), i+1, false
			}
		}
	}
	return append(parts, text[start:])
}

// splitPhrase handles what is not one name: ids with their labels, a name with a remark, names
// parted by spaces, or words that mean nothing here.
func (s splitter) splitPhrase(phrase string) {
	if s.takeLabelledIDs(phrase) {
		return
	}
	bare := withoutRemarks(phrase)
	if bare != phrase && bare != "" && s.take(bare) {
		return
	}
	if words := strings.Fields(bare); s.isDescribedGene(words) {
		s.take(strings.TrimSuffix(words[0], ":"))
	} else if s.areNames(words) {
		s.takeWords(words)
	} else {
		s.emit(entry{text: phrase})
	}
}

// isDescribedGene reports "FBN1 - fibrillin 1" and "FBN1: Marfan syndrome".
func (s splitter) isDescribedGene(words []string) bool {
	if len(words) < 2 {
		return false
	}
	symbol, hasColon := strings.CutSuffix(words[0], ":")
	return (hasColon || words[1] == "-") && !isNumeric(symbol) && s.x.IsGeneID(symbol) &&
		slices.ContainsFunc(words[1:], s.isProse) && !slices.ContainsFunc(words[1:], func(word string) bool {
		return !isNumeric(word) && !isPlainWord(word) && s.isApproved(word)
	})
}

// takeWords reads each word as a name, except that the number in "fibrillin 1" is no Entrez id.
func (s splitter) takeWords(words []string) {
	for i := 0; i < len(words); i++ {
		switch word := trimEntry(words[i]); {
		case word == "and":
		case i+1 < len(words) && isInteger(trimEntry(words[i+1])) && s.isProse(word):
			i++
			s.emit(entry{text: word + " " + trimEntry(words[i])})
		case !s.take(word) && !s.takePair(word):
			s.emit(entry{text: word})
		}
	}
}

func (s splitter) isProse(word string) bool { return isPlainWord(word) && !s.isApproved(word) }

// takePair reads CRYL1/GJB6, and leaves BRCA1/2 alone.
func (s splitter) takePair(word string) bool {
	parts := strings.Split(word, "/")
	if slices.ContainsFunc(parts, func(part string) bool { return isInteger(part) || !s.isApproved(part) }) {
		return false
	}
	for _, part := range parts {
		s.take(part)
	}
	return true
}

// withoutRemarks drops what stands in brackets, as in "FBN1 (fibrillin 1)" or "NOD2(dist=12)".
func withoutRemarks(text string) string {
	var kept strings.Builder
	for {
		before, inside, _ := strings.Cut(text, "(")
		_, after, closed := strings.Cut(inside, ")")
		if !closed {
			return strings.TrimSpace(kept.String() + text)
		}
		kept.WriteString(before + " ")
		text = after
	}
}

// takeLabelledIDs reads "Tall stature (HP:0000098)" as its id alone.
func (s splitter) takeLabelledIDs(phrase string) bool {
	var ids, others []string
	for word := range strings.FieldsFuncSeq(phrase, func(r rune) bool { return strings.ContainsRune(" ,()[]", r) }) {
		if id := strings.Trim(word, ":.\"'"); names.IsPrefixedID(id) {
			ids = append(ids, id)
		} else {
			others = append(others, word)
		}
	}
	if len(ids) == 0 {
		return false
	}
	label := strings.Join(others, " ")
	// "Absent speech" is a phenotype that the patient has.
	_, isNegated := withoutNegation(label)
	isNegated = isNegated && s.x.Kind(label) != names.KindTerm
	for _, id := range ids {
		kind := s.x.Kind(id)
		if isNegated && kind == names.KindTerm {
			kind = kindExcluded
		}
		s.emit(entry{kind, id})
	}
	if kind := s.x.Kind(label); !isNegated && kind != names.KindTerm && kind != names.KindDisease && s.areNames(others) {
		s.takeWords(others)
	}
	return true
}

// areNames tells a row of symbols from prose, in which "for" and "3" are not WWOX and a gene id.
func (s splitter) areNames(words []string) bool {
	approved, symbols, prose := 0, 0, 0
	for _, word := range words {
		switch word = trimEntry(word); {
		case isNumeric(word) || word == "" || word == "and":
		case s.isApproved(word) && !isPlainWord(word):
			approved++
		case !isPlainWord(word) || len(words) == 1:
			symbols++
		case s.isApproved(word):
			// Set, max and kit are words and genes.
		default:
			prose++
		}
	}
	return len(words) > 0 && (prose == 0 || approved >= prose || approved+symbols > prose)
}

// isApproved reports a gene's own symbol or id, or a region. An alias may be an ordinary word.
func (s splitter) isApproved(word string) bool {
	return s.x.IsGeneID(word) || s.x.Kind(word) == names.KindRegion
}

func isPlainWord(word string) bool {
	return !strings.ContainsFunc(word, unicode.IsDigit) && strings.ContainsFunc(word, unicode.IsLower)
}

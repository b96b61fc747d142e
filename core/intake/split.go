package intake

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"phenoweave/core/format/wording"
	"phenoweave/core/names"
)

var (
	// Affymetrix parts genes by ///.
	otherSeparators = strings.NewReplacer("///", ";", "；", ";", "、", ";")
	numbering       = regexp.MustCompile(`^\s*\d+[.)] `)
	termIDPattern   = regexp.MustCompile(`\bHP[:_]\d+`)
)

// tidy is wording.Clean for a whole line, whose indent and empty cells may matter.
func tidy(line string) string {
	guarded := wording.Clean("." + otherSeparators.Replace(line) + ".")
	return guarded[1 : len(guarded)-1]
}

// items parts a line at ever weaker separators, and stops at a piece that is a known name.
// So "Deafness, autosomal recessive 1A" stays whole, and "FBN1, TP53" does not.
func (p *parser) items(line string) (items []string) {
	// OMIM's titles have a semicolon.
	if p.want == names.KindDisease && p.kindOf(line) == p.want {
		return []string{strings.TrimSpace(line)}
	}
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune("\t\n\r;|", r) }) {
		if !names.IsDate(field) {
			field = field[len(numbering.FindString(field)):]
		}
		if !strings.ContainsAny(field, ",.") || p.isName(field) {
			items = append(items, trimItem(field))
			continue
		}
		for sentence := range strings.SplitSeq(field, ". ") {
			items = append(items, p.rejoin(piecePattern.FindAllString(sentence, -1))...)
		}
	}
	return items
}

// piecePattern finds what lies between commas. It spares those of chr15:48,000,000, and of the remark in "CFTR [CF, AR]".
// The bracket of a list in code follows no name.
var piecePattern = regexp.MustCompile(`(?:\bc\(|(?i:\b(?:chr)?(?:\d\d?|[XY]|MT?)): ?(?:\d+(?:,\d{3}\b)*[-._ to]*)+|` +
	`[\pL\d] ?(?:\([^()]*\)|\[[^\[\]]*\])|[^,])+`)

// rejoin puts together the pieces of a name with commas, such as "Intellectual disability, mild".
func (p *parser) rejoin(pieces []string) (whole []string) {
	const mostParts = 4
	kind := cmp.Or(p.want, names.KindTerm)
	hasWords := func(piece string) bool {
		return !p.isSymbol(trimItem(piece)) && strings.ContainsFunc(piece, unicode.IsLetter)
	}
	for len(pieces) > 0 {
		parts := 1
		for n := 2; n <= min(len(pieces), mostParts) && hasWords(pieces[0]) && hasWords(pieces[n-1]); n++ {
			if text := strings.Join(pieces[:n], ","); p.kindOf(trimItem(text)) == kind || p.idOfLabelled(text) != "" {
				parts = n
			}
		}
		whole, pieces = append(whole, trimItem(strings.Join(pieces[:parts], ","))), pieces[parts:]
	}
	return whole
}

// footnoteMarks follow a name, and point to what is said of it elsewhere.
const footnoteMarks = "*†‡§¶#^¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈ"

// trimItem drops a bullet, a footnote mark, and the brackets and quotes of a list in code.
func trimItem(text string) string {
	text = strings.TrimLeft(strings.TrimPrefix(wording.Clean(text), "c("), "-*•·[{ ")
	closing := ".,} \"'" + footnoteMarks
	if !strings.Contains(text, ")") {
		text = strings.TrimPrefix(text, "(")
	}
	if !strings.ContainsAny(text, "([") {
		closing += ")]"
	}
	return wording.Clean(strings.TrimRight(text, closing))
}

// hasTooManyWords is asked before a line is parted, which would take memory for each.
func hasTooManyWords(line string) bool {
	words := 0
	for range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \t,;|", r) }) {
		words++
	}
	return words > mostNames
}

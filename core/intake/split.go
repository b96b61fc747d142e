package intake

import (
	"cmp"
	"iter"
	"regexp"
	"strings"
	"unicode"

	"phenoweave/core/format/wording"
	"phenoweave/core/genome"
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
func (p *parser) items(line string) iter.Seq[string] {
	return func(yield func(string) bool) {
		// OMIM's titles have a semicolon.
		if p.want == names.KindDisease && p.kindOf(line) == p.want {
			yield(strings.TrimSpace(line))
			return
		}
		for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune("\t\n\r;|", r) }) {
			if !names.IsDate(field) {
				field = field[len(numbering.FindString(field)):]
			}
			pieces := []string{field}
			if strings.ContainsAny(field, ",.") && !p.isName(field) {
				pieces = nil
				for sentence := range strings.SplitSeq(field, ". ") {
					pieces = append(pieces, p.rejoin(splitAtCommas(sentence))...)
				}
			}
			for _, piece := range pieces {
				if !yield(trimItem(piece)) {
					return
				}
			}
		}
	}
}

// splitAtCommas spares those in brackets, in "CFTR [CF, AR]" and in chr15:48,000,000.
func splitAtCommas(text string) []string {
	var parts []string
	start, depth, inCoordinates := 0, 0, false
	lastBracket := strings.LastIndexAny(text, ")]")
	for i := range len(text) {
		switch text[i] {
		case '(', '[':
			// The bracket of a list in code follows no name.
			before := strings.TrimRight(text[start:i], " ")
			if depth > 0 || before != "" && before != "c" && !strings.ContainsAny(before[len(before)-1:], ":=") {
				depth++
			}
		case ')', ']':
			depth = max(0, depth-1)
		case ':':
			before := text[max(start, i-len("NC_000015.10")):i]
			_, inCoordinates = genome.Chromosome(before[strings.LastIndexAny(before, " :")+1:])
		case ',':
			digits := len(text[i+1:]) - len(strings.TrimLeft(text[i+1:], "0123456789"))
			if (depth == 0 || i > lastBracket) && (!inCoordinates || digits != 3) {
				parts, start, inCoordinates = append(parts, text[start:i]), i+1, false
			}
		}
	}
	return append(parts, text[start:])
}

// rejoin puts together the pieces of a name with commas, such as "Intellectual disability, mild".
func (p *parser) rejoin(pieces []string) (whole []string) {
	const mostParts = 4
	kind := cmp.Or(p.want, names.KindTerm)
	if kind == names.KindGene || kind == names.KindRegion {
		return pieces
	}
	hasWords := func(piece string) bool {
		return !p.isSymbol(piece) && strings.ContainsFunc(withoutTermIDs(piece), unicode.IsLetter)
	}
	for len(pieces) > 0 {
		parts := 1
		for n := 2; n <= min(len(pieces), mostParts) && hasWords(pieces[0]) && hasWords(pieces[n-1]); n++ {
			if text := strings.Join(pieces[:n], ","); p.kindOf(trimItem(text)) == kind || p.isLabelledID(text) {
				parts = n
			}
		}
		whole, pieces = append(whole, strings.Join(pieces[:parts], ",")), pieces[parts:]
	}
	return whole
}

func withoutTermIDs(text string) string { return termIDPattern.ReplaceAllString(text, "") }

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

// cutRemark parts "FBN1 (fibrillin 1)", "CFTR [AR]" or "NOD2(dist=12)" at its first bracket.
func cutRemark(text string) (name, remark string) {
	if at := strings.IndexAny(text, "(["); at > 0 && strings.ContainsAny(text[len(text)-1:], ")]") {
		return trimItem(text[:at]), text[at:]
	}
	return text, ""
}

package intake

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/table"
	"phenoweave/core/names"
	"phenoweave/core/phenotype/extract/scope"
)

// A parser finds the names in the lines of a list, or in a cell, by this grammar:
//
//	line = item {separator item}
//	item = [bullet] [label ":"] (name [remark] | gene ":" description | words around signs | name {" " name})
//
// Any other item is an entry of no kind. What the words around a sign say of it is for package scope.
type parser struct {
	x *names.Index
	// want is the kind that a name of several kinds is taken for, if the field has one.
	want    string
	section section
	// item is being read, and starts at the byte at of line.
	line, item string
	at         int
	entries    []entry
}

// A section is what a heading says of the numbers, genes, diseases and regions after it.
type section struct {
	prefix string
	// isInline marks a heading that shares its line with its names, and ends with it.
	isExcluded, isInline bool
}

func sectionUnder(heading string) section {
	prefix, _ := numberPrefix(heading)
	// "No. of genes" denies nothing.
	return section{prefix: prefix, isExcluded: denies(strings.TrimPrefix(strings.ToLower(heading), "no."))}
}

func (s *source) newParser() *parser { return &parser{x: s.x, want: s.want} }

// parse returns the entries of a tidy line, which are valid until the next call.
func (p *parser) parse(line string) []entry {
	p.line, p.item, p.at, p.entries = line, line, 0, p.entries[:0]
	if findings := names.SplitISCN(line); findings != nil {
		for _, finding := range findings {
			p.emit(named(names.KindRegion, finding))
		}
		return p.entries
	}
	if p.want == names.KindDisease && p.kindOf(line) == p.want {
		p.takeName(strings.TrimSpace(line))
		return p.entries
	}
	for item := range p.items(line) {
		p.at += max(0, strings.Index(line[p.at:], item))
		p.item = item
		p.readItem(p.withoutLabel(item))
		p.at += len(item)
	}
	if p.section.isInline && !strings.HasSuffix(line, ",") {
		p.section = section{}
	}
	return p.entries
}

func (p *parser) readItem(item string) {
	isTaken := table.IsBlank(item) || p.isStatus(item) || p.takeGeneOf(item) || p.takeName(item) ||
		p.takeRemarked(item) || p.takeSigns(item) || p.takeSpacedRegion(item) || p.takeWords(item)
	if !isTaken {
		p.emit(named("", item))
	}
}

// emit puts an entry under the current heading.
func (p *parser) emit(e entry) {
	if id := withPrefix(p.section.prefix, e.text); id != e.text {
		e.text, e.kind = id, cmp.Or(p.x.Kind(id), names.KindGene)
	}
	if p.section.isExcluded && !e.isTerm() {
		e.status = api.SignAbsent
	}
	// A short symbol may also be a cue, as FH is, and scope has to know which was meant.
	if at := strings.Index(p.item[:min(len(p.item), table.MaxNameBytes)], e.said); at >= 0 && e.kind != "" {
		e.place = scope.Range{Start: p.at + at, End: p.at + at + len(e.said)}
	}
	p.entries = append(p.entries, e)
}

func (p *parser) kindOf(text string) string {
	if len(text) > table.MaxNameBytes {
		return ""
	}
	switch kind := p.x.Kind(text); {
	case kind == p.want && kind != "":
		return kind
	case p.want == names.KindTerm && p.x.IsTermName(text), p.want == names.KindDisease && p.x.IsDiseaseName(text):
		return p.want
	case kind == "" && names.IsDate(text):
		return names.KindGene
	default:
		return kind
	}
}

// isName reports one name, with or without its HPO id.
func (p *parser) isName(text string) bool { return p.kindOf(trimItem(withoutTermIDs(text))) != "" }

// isSymbol reports a gene's own name or id as it is written, such as SON. An alias may be an ordinary word.
func (p *parser) isSymbol(text string) bool {
	return !isPlainWord(text) && !table.IsNumeric(text) && p.x.IsGeneID(text)
}

// withoutLabel takes "Genes:" or "Negative for:" off an item. The colon of an id or of coordinates has a digit after it.
func (p *parser) withoutLabel(item string) string {
	label, rest, found := strings.Cut(item, ":")
	if !found || rest != "" && hasDigit(rest[:1]) || len(label) > table.MaxNameBytes {
		return item
	}
	label, rest = trimItem(label), trimItem(rest)
	_, isCue := scope.Label(label)
	isWhole := p.isSymbol(label) && !(isCue && p.takesSigns()) || variantPattern.MatchString(item) || p.isName(item)
	if isWhole || len(p.findSigns(label)) > 0 {
		return item
	}
	p.section = sectionUnder(label)
	p.section.isInline = rest != ""
	_, hasIDs := numberPrefix(label)
	switch {
	case hasIDs || isHeading(label):
	case table.IsInteger(rest):
		// "Total: 230" names no gene.
		p.emit(named("", item))
		return ""
	case !p.section.isExcluded && !scope.IsQualifier(label) && !isTitle(label):
		p.emit(named(p.kindOf(label), label))
	}
	return rest
}

func (p *parser) takeName(text string) bool {
	kind := p.kindOf(text)
	if kind == names.KindTerm && p.takesSigns() {
		p.emitSign(withoutMarks(text))
	} else if kind != "" {
		p.emit(named(kind, text))
	}
	return kind != ""
}

var (
	variantPattern   = regexp.MustCompile(`^(?:[\w.]+\()?([\w-]+)\)?:[cpnmr]\.`)
	describedPattern = regexp.MustCompile(`^([\w-]+)(?::| -) (.*\p{Ll}.*)`)
)

// takeGeneOf reads the gene of FBN1:c.123A>G, NM_000138.5(FBN1):c.123A>G, "FBN1 - fibrillin 1" and "FBN1: Marfan syndrome".
func (p *parser) takeGeneOf(item string) bool {
	if !strings.ContainsAny(item, ": ") || p.want == names.KindTerm || p.want == names.KindDisease {
		return false
	}
	if found := variantPattern.FindStringSubmatch(item); found != nil {
		return p.isSymbol(found[1]) && p.takeWith(found[1], "")
	}
	found := describedPattern.FindStringSubmatch(item)
	if found == nil || !p.isSymbol(found[1]) || slices.ContainsFunc(strings.Fields(found[2]), p.isSymbol) {
		return false
	}
	return p.takeWith(found[1], found[2])
}

// takeRemarked reads a name with a remark in brackets. A disease's id counts before its name, wherever it stands.
func (p *parser) takeRemarked(item string) bool {
	name, remark := cutRemark(strings.Trim(item, "?"))
	kind, words := p.kindOf(name), strings.FieldsFunc(item, func(r rune) bool { return strings.ContainsRune(" ,()[]", r) })
	ids := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !names.IsPrefixedID(strings.TrimRight(word, ":")) })
	switch {
	case kind == names.KindGene, kind == names.KindRegion, kind == names.KindDisease && len(ids) == 0:
		return p.takeWith(name, remark)
	case len(ids) == 1 && p.kindOf(ids[0]) != names.KindTerm && !p.isSymbol(words[0]) && !slices.ContainsFunc(words, p.isLongSymbol):
		return p.takeWith(strings.TrimRight(ids[0], ":"), item)
	}
	return false
}

// takeWith takes a name that is no sign. A remark can only deny it, and a question mark doubt it.
func (p *parser) takeWith(name, remark string) bool {
	e := named(p.kindOf(name), name)
	if e.isTerm() {
		return false
	}
	p.emit(e)
	last := &p.entries[len(p.entries)-1]
	if _, isAnswer := scope.Label(strings.Trim(remark, "()[]")); denies(remark) && (isAnswer || p.kindOf(remark) == "") {
		last.said, last.status = p.item, api.SignAbsent
	} else if strings.Trim(p.item, "?") != p.item {
		last.said, last.status = p.item, cmp.Or(last.status, api.SignUncertain)
	}
	return true
}

// takeSpacedRegion reads "chr15 48400000-48650000" and "15q21.1 48400000 48650000" as their interval.
func (p *parser) takeSpacedRegion(item string) bool {
	place, rest, _ := strings.Cut(item, " ")
	span := strings.Join(strings.Fields(strings.ReplaceAll(rest, "-", " ")), "-")
	isPlace := p.want == names.KindRegion || p.kindOf(place) == names.KindRegion
	return isPlace && isCoordinate(span) && (p.takeName(place+":"+span) || p.takeName(place+"("+span+")"))
}

// takeWords reads names that spaces or slashes part, unless ordinary words outnumber them: "for" is an alias of WWOX.
func (p *parser) takeWords(item string) bool {
	words := slices.DeleteFunc(strings.Fields(item), func(word string) bool { return word == "and" })
	isProse := func(word string) bool { return isPlainWord(word) && !p.x.IsGeneID(word) }
	prose := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !isProse(word) })
	isOfGenes := p.want != names.KindTerm && p.want != names.KindDisease
	symbols := count(words, func(word string) bool { return !isPlainWord(word) && !table.IsNumeric(word) })
	if len(prose) > symbols || len(prose) > 0 && (!isOfGenes || hasSentence(item)) || isTitle(item) || denies(strings.Join(prose, " ")) {
		return len(words) == 2 && len(prose) == 1 && p.takeDenied(words)
	}
	for i, word := range words {
		e := named(p.kindOf(trimItem(word)), trimItem(word))
		switch parts := strings.Split(e.text, "/"); {
		case e.text == "" || p.isBandOfInterval(e, words):
		case len(parts) > 1 && count(parts, p.isSymbol) == len(parts):
			for _, part := range parts {
				p.takeName(part)
			}
		case isProse(e.text), e.isTerm() && p.takesSigns(), i+1 < len(words) && table.IsInteger(words[i+1]) && !p.precedesID(word):
			if e.kind != "" {
				e.doubt = "may be a word, and no name"
			}
			p.emit(e)
		default:
			if i > 0 {
				e.doubt = p.doubtAfter(words[i-1], e.text, len(words))
			}
			p.emit(e)
		}
	}
	return true
}

// takeDenied reads "not TGFBR2" and "TGFBR2 negative".
func (p *parser) takeDenied(words []string) bool {
	at := slices.IndexFunc(words, p.isSymbol)
	return at >= 0 && denies(words[1-at]) && p.takeWith(words[at], words[1-at])
}

// precedesID is false of the words in "fibrillin 1" and "MIM 134797", though MIM is an alias.
func (p *parser) precedesID(word string) bool {
	return table.IsInteger(word) || p.x.IsGeneID(word) || hasDigit(word) && p.kindOf(word) != ""
}

// doubtAfter is for a number after a word, and for the AR of "CFTR AR".
func (p *parser) doubtAfter(previous, word string, words int) string {
	switch {
	case table.IsInteger(word) && !p.precedesID(previous):
		return bareNumber
	case isMode(word) && words == 2:
		return "may be a mode of inheritance"
	}
	return ""
}

// isBandOfInterval reports the band of "22q11.21 chr22:18916842-21465659", which only says where that lies.
func (p *parser) isBandOfInterval(e entry, words []string) bool {
	const mostWords = 8
	isInterval := func(word string) bool { return names.IsBandOf(e.text, trimItem(word)) }
	return e.kind == names.KindRegion && len(words) <= mostWords && slices.ContainsFunc(words, isInterval)
}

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
//	item = [bullet] [label ":"] (name [remark] | gene ":" description | signs among words | name {" " name})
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
	return section{prefix: prefix, isExcluded: denies(heading)}
}

func (s *source) newParser() *parser { return &parser{x: s.x, want: s.want} }

// parse returns the entries of a tidy line, which are valid until the next call.
func (p *parser) parse(line string) []entry {
	p.line, p.item, p.at, p.entries = line, "", 0, p.entries[:0]
	for _, finding := range names.SplitISCN(line) {
		p.emit(named(names.KindRegion, finding))
	}
	if len(p.entries) > 0 {
		return p.entries
	}
	for item := range p.items(line) {
		p.moveTo(item)
		p.takeLabel()
		isTaken := table.IsBlank(p.item) || p.isStatus() || p.takeGeneOf() || p.takeName(p.item) ||
			p.takeRemarked() || p.takeSigns() || p.takeSpacedRegion() || p.takeWords()
		if !isTaken {
			p.emit(named("", p.item))
		}
		p.at += len(p.item)
	}
	if p.section.isInline && !strings.HasSuffix(line, ",") {
		p.section = section{}
	}
	return p.entries
}

func (p *parser) moveTo(item string) {
	p.item, p.at = item, p.at+max(0, strings.Index(p.line[p.at:], item))
}

// emit puts an entry that is no sign under the current heading.
func (p *parser) emit(e entry) {
	if id := withPrefix(p.section.prefix, e.text); id != e.text {
		e.text, e.kind = id, cmp.Or(p.x.Kind(id), names.KindGene)
	}
	if p.section.isExcluded && !e.isTerm() {
		e.status = api.SignAbsent
	}
	// What has no place is left for scope to read, since it may be a word about a sign.
	mayBeWord := e.kind == "" || e.doubt != "" || e.isNumber() || e.kind == names.KindGene && isPlainWord(e.text)
	if !mayBeWord {
		e.place = scope.Range{Start: p.at, End: p.at + len(p.item)}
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

// isName reports one name, or a sign's with its id.
func (p *parser) isName(text string) bool {
	return p.kindOf(trimItem(text)) != "" || p.isLabelledID(text)
}

// isSymbol reports a gene's own name or id as it is written, such as SON. An alias may be an ordinary word.
func (p *parser) isSymbol(text string) bool {
	return !isPlainWord(text) && !table.IsNumeric(text) && p.x.IsGeneID(text)
}

// takeLabel takes "Genes:" or "Negative for:" off the item. The colon of an id or of coordinates has a digit after it.
func (p *parser) takeLabel() {
	label, rest, found := strings.Cut(p.item, ":")
	if !found || rest != "" && hasDigit(rest[:1]) || len(label) > table.MaxNameBytes || variantPattern.MatchString(p.item) {
		return
	}
	label, rest = trimItem(label), trimItem(rest)
	_, isCue := scope.Label(label)
	_, hasIDs := numberPrefix(label)
	isGene := p.isSymbol(label) && (!isCue || !p.takesSigns())
	// "Total: 230" names no gene.
	isCount := table.IsNumeric(rest) && !hasIDs && !isHeading(label)
	if isGene || isCount || p.isName(p.item) || len(p.findSigns(label)) > 0 {
		return
	}
	p.section = sectionUnder(label)
	p.section.isInline = rest != ""
	if e := named(p.kindOf(label), label); e.kind != "" && !e.isTerm() && !isCue && !hasIDs && !scope.IsQualifier(label) {
		if e.kind == names.KindGene {
			e.doubt = "may be a label"
		}
		p.entries = append(p.entries, e)
	}
	p.at += strings.IndexByte(p.item, ':')
	p.moveTo(rest)
}

func (p *parser) takeName(text string) bool {
	kind := p.kindOf(text)
	if kind == names.KindTerm && p.takesSigns() {
		p.emitSign(withoutMarks(text), withoutMarks(text))
	} else if kind != "" {
		p.emit(named(kind, text))
	}
	return kind != ""
}

var (
	variantPattern   = regexp.MustCompile(`^(?:[\w.]+\()?([\w-]+)\)?:[cpnmr]\.`)
	describedPattern = regexp.MustCompile(`^([\w-]+)(?::| -) (.*[a-z].*)`)
)

// takeGeneOf reads the gene of FBN1:c.123A>G, NM_000138.5(FBN1):c.123A>G, "FBN1 - fibrillin 1" and "FBN1: Marfan syndrome".
func (p *parser) takeGeneOf() bool {
	if !strings.ContainsAny(p.item, ": ") || !p.takesGenes() {
		return false
	}
	if found := variantPattern.FindStringSubmatch(p.item); found != nil {
		return p.isSymbol(found[1]) && p.takeWith(found[1], "")
	}
	found := describedPattern.FindStringSubmatch(p.item)
	isDescribed := found != nil && p.isSymbol(found[1]) && !slices.ContainsFunc(strings.Fields(found[2]), p.isSymbol)
	return isDescribed && p.takeWith(found[1], found[2])
}

func (p *parser) takesGenes() bool { return p.want != names.KindTerm && p.want != names.KindDisease }

// takeRemarked reads a name that is no sign, with a remark in brackets. A disease's id counts before its name.
func (p *parser) takeRemarked() bool {
	name, remark := cutRemark(strings.Trim(p.item, "?"))
	words := strings.FieldsFunc(p.item, func(r rune) bool { return strings.ContainsRune(" ,()[]", r) })
	id := slices.IndexFunc(words, names.IsPrefixedID)
	switch kind := p.kindOf(name); {
	case kind == names.KindGene, kind == names.KindRegion, kind == names.KindDisease && id < 0:
		return p.takeWith(name, remark)
	case count(words, names.IsPrefixedID) == 1 && !p.isSymbol(words[0]):
		return p.kindOf(words[id]) == names.KindDisease && p.takeWith(words[id], strings.Replace(p.item, words[id], "", 1))
	}
	return false
}

// takeWith takes a name that is no sign. A remark such as "excluded" denies it, and any other is passed over.
func (p *parser) takeWith(name, remark string) bool {
	e := named(p.kindOf(name), name)
	if status, _ := scope.Label(remark); status == api.SignAbsent {
		e.said, e.status = p.item, status
	}
	p.emit(e)
	return true
}

// takeSpacedRegion reads "chr15 48400000-48650000" and "15q21.1 48400000 48650000" as their interval.
func (p *parser) takeSpacedRegion() bool {
	place, rest, _ := strings.Cut(p.item, " ")
	span := strings.Join(strings.Fields(strings.ReplaceAll(rest, "-", " ")), "-")
	isPlace := p.want == names.KindRegion || p.kindOf(place) == names.KindRegion
	return isPlace && isCoordinate(span) && (p.takeName(place+":"+span) || p.takeName(place+"("+span+")"))
}

// takeWords reads names that spaces part, unless ordinary words outnumber them: "for" is an alias of WWOX.
func (p *parser) takeWords() bool {
	words := slices.DeleteFunc(strings.Fields(p.item), func(word string) bool { return word == "and" })
	prose := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !p.isProse(word) })
	symbols := count(words, func(word string) bool { return !isPlainWord(word) && !table.IsNumeric(word) })
	switch {
	case len(words) == 2 && len(prose) == 1 && (denies(prose[0]) || strings.EqualFold(prose[0], "no")):
		// "Not TGFBR2", or "TGFBR2 negative".
		gene := slices.IndexFunc(words, p.isSymbol)
		return gene >= 0 && p.takeWith(words[gene], "excluded")
	case len(prose) > symbols, isTitle(p.item):
		return false
	case len(prose) > 0 && (!p.takesGenes() || hasSentence(p.item) || denies(strings.Join(prose, " "))):
		return false
	}
	for i := range words {
		p.takeWord(words, i)
	}
	return true
}

func (p *parser) isProse(word string) bool { return isPlainWord(word) && !p.x.IsGeneID(word) }

func (p *parser) takeWord(words []string, at int) {
	const fewWords = 8
	word := trimItem(words[at])
	// The band of "22q11.21 chr22:18916842-21465659" only says where that lies.
	isInterval := func(other string) bool { return names.IsBandOf(word, trimItem(other)) }
	if word == "" || len(words) <= fewWords && slices.ContainsFunc(words, isInterval) {
		return
	}
	if pair := strings.Split(word, "/"); count(pair, p.isSymbol) == len(pair) && (len(words) != 2 || at == 0 || !isMode(word)) {
		for _, symbol := range pair {
			p.takeName(symbol)
		}
		return
	}
	e := named(p.kindOf(word), word)
	switch {
	case table.IsInteger(word) && at > 0 && p.labelsNumber(words[at-1]):
		e.doubt = bareNumber
	case e.kind == "":
	case p.isProse(word), isMode(word), e.isTerm(), at+1 < len(words) && table.IsInteger(words[at+1]) && p.labelsNumber(word):
		e.doubt = "may be a word or an abbreviation"
	}
	p.emit(e)
}

// labelsNumber reports the words of "fibrillin 1" and "MIM 134797", though MIM is an alias.
func (p *parser) labelsNumber(word string) bool {
	return !table.IsInteger(word) && !p.x.IsGeneID(word) && (!hasDigit(word) || p.kindOf(word) == "")
}

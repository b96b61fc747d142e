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
//	item = [bullet] [label ":"] (name [remark] | signs among words | name {" " name})
//
// Any other item is an entry of no kind. What the words around a sign say of it is for package scope.
type parser struct {
	x *names.Index
	// want is the kind that a name of several kinds is taken for, if the field has one.
	want    string
	section section
	// item is being read, and starts at the byte at of its line.
	item    string
	at      int
	entries []entry
}

// A section is what a heading says of the numbers, genes, diseases and regions after it.
type section struct {
	prefix string
	// isInline marks a heading that shares its line with its names, and ends with it.
	isExcluded, isInline bool
}

func sectionUnder(heading string, isInline bool) section {
	prefix, _ := numberPrefix(heading)
	return section{prefix, denies(heading), isInline}
}

func (s *source) newParser() *parser { return &parser{x: s.x, want: s.want} }

// parse returns the entries of a tidy line, which are valid until the next call.
func (p *parser) parse(line string) []entry {
	p.item, p.at, p.entries = "", 0, p.entries[:0]
	for _, finding := range names.SplitISCN(line) {
		p.emit(named(names.KindRegion, finding))
	}
	if len(p.entries) > 0 {
		return p.entries
	}
	for _, item := range p.items(line) {
		p.item, p.at = item, p.at+max(0, strings.Index(line[p.at:], item))
		p.takeLabel()
		isTaken := table.IsBlank(p.item) || p.isStatus() || p.takeName() || p.takeRemarked() || p.takeSigns() || p.takeWords()
		if !isTaken {
			p.emit(named("", p.item))
		}
		p.at = min(len(line), p.at+len(p.item))
	}
	if p.section.isInline && !strings.HasSuffix(line, ",") {
		p.section = section{}
	}
	return p.entries
}

// emit puts an entry that is all of its item under the current heading.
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
	switch {
	case len(text) > table.MaxNameBytes:
		return ""
	case p.want == names.KindTerm && p.x.IsTermName(text), p.want == names.KindDisease && p.x.IsDiseaseName(text):
		return p.want
	case p.x.Kind(text) == "" && names.IsDate(text):
		return names.KindGene
	}
	return p.x.Kind(text)
}

// isName reports one name, or a sign's with its id.
func (p *parser) isName(text string) bool {
	return p.kindOf(trimItem(text)) != "" || p.idOfLabelled(text) != ""
}

// isSymbol reports a gene's own name or id as it is written, such as SON. An alias may be an ordinary word.
func (p *parser) isSymbol(text string) bool {
	return !isPlainWord(text) && !table.IsNumeric(text) && p.x.IsGeneID(text)
}

// The colon of an id, a variant or coordinates has a digit, or the c. of HGVS, right after it.
var labelPattern = regexp.MustCompile(`^([^:]{1,200}):( .*|[A-Z\["'].*|[a-z]{2}.*|)$`)

// takeLabel takes "Genes:" or "Negative for:" off the item.
func (p *parser) takeLabel() {
	if !strings.Contains(p.item, ":") || !labelPattern.MatchString(p.item) {
		return
	}
	label, rest, _ := strings.Cut(p.item, ":")
	label, rest = trimItem(label), trimItem(rest)
	isGene := p.isSymbol(label) && (!p.takesSigns() || !p.isLabel(label))
	// "Total: 230" names no gene.
	isCount := table.IsNumeric(rest) && !namesDatabase(label) && !isHeading(label)
	if isGene || isCount || p.isName(p.item) || len(p.findSigns(label)) > 0 {
		return
	}
	if e := named(p.kindOf(label), label); e.kind != "" && !namesDatabase(label) && !scope.IsQualifier(label) {
		e.doubt = "may be a label"
		p.entries = append(p.entries, e)
	}
	p.section = sectionUnder(label, rest != "")
	p.item, p.at = rest, p.at+max(0, strings.LastIndex(p.item, rest))
}

// A name's lookup ignores the marks of "?ataxia" and "seizures (-)", which scope must see.
var isBare = regexp.MustCompile(`^[\pL\d].*[\pL\d]\)?$`).MatchString

var describedPattern = regexp.MustCompile(`^[A-Z\d]+(:| -) `)

func (p *parser) takeName() bool {
	e := named(p.kindOf(p.item), p.item)
	// "TP53: Li-Fraumeni syndrome" is also a disease's synonym.
	isGeneFirst := e.kind == names.KindDisease && p.want != e.kind && describedPattern.MatchString(p.item)
	if e.kind == "" || isGeneFirst || e.isTerm() && !isBare(p.item) {
		return false
	}
	p.emit(e)
	return true
}

// remarkPattern parts "FBN1 (fibrillin 1)", "FBN1 - fibrillin 1", "TP53: Li-Fraumeni syndrome" and FBN1:c.123A>G.
var remarkPattern = regexp.MustCompile(`^(?:N[MR]_[\d.]+\()?(.+?)\)?( ?[(\[].*[)\]]|(?::| -) .*[a-z].*|:[cpnmr]\..*|\?)$`)

// takeRemarked reads a name that is no sign, with a remark. A disease's id counts before its name.
func (p *parser) takeRemarked() bool {
	words := strings.FieldsFunc(p.item, func(r rune) bool { return strings.ContainsRune(" ,()[]", r) })
	id := slices.IndexFunc(words, names.IsPrefixedID)
	if count(words, names.IsPrefixedID) == 1 && !p.isSymbol(words[0]) && p.kindOf(words[id]) == names.KindDisease {
		return p.takeWith(words[id], strings.Replace(p.item, words[id], "", 1))
	}
	found := remarkPattern.FindStringSubmatch(p.item)
	if found == nil {
		return false
	}
	name, remark := trimItem(found[1]), strings.TrimSpace(found[2])
	if !strings.ContainsAny(remark[:1], "([") {
		// "FBN1 - TP53" is no gene with its description, nor "FH: seizures" among signs.
		isDescribed := p.isSymbol(name) && !slices.ContainsFunc(strings.Fields(remark)[1:], p.isSymbol)
		return isDescribed && p.want != names.KindTerm && p.takeWith(name, remark)
	}
	kind := p.kindOf(name)
	return kind != "" && kind != names.KindTerm && p.takeWith(name, remark)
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

// takeWords reads names that spaces or slashes part, unless ordinary words outnumber them: "for" is an alias of WWOX.
func (p *parser) takeWords() bool {
	words := slices.DeleteFunc(strings.Fields(p.item), func(word string) bool { return word == "and" })
	prose := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !isPlainWord(word) || p.x.IsGeneID(word) })
	symbols := count(words, func(word string) bool { return !isPlainWord(word) && !table.IsNumeric(word) })
	isDenied := denies(strings.Join(prose, " ")) || slices.Contains(prose, "no")
	if gene := slices.IndexFunc(words, p.isSymbol); isDenied && len(words) == 2 && gene >= 0 {
		// "Not TGFBR2", or "TGFBR2 negative".
		return p.takeWith(words[gene], "excluded")
	}
	if isDenied || len(prose) > symbols || isTitle(p.item) || hasSentence(p.item) && len(prose) > 0 {
		return false
	}
	for i := range words {
		p.takeWord(words, i)
	}
	return true
}

// takeWord doubts what may only describe its neighbour, as in "CFTR AR", "MIM 602421" and "22q11.21 chr22:18916842-21465659".
func (p *parser) takeWord(words []string, at int) {
	word, last, next := trimItem(words[at]), words[max(0, at-1)], words[min(len(words)-1, at+1)]
	if pair := strings.Split(word, "/"); len(pair) > 1 && count(pair, p.isSymbol) == len(pair) {
		for _, symbol := range pair {
			p.emit(named(names.KindGene, symbol))
		}
		return
	}
	e := named(p.kindOf(word), word)
	labelsNumber := table.IsInteger(next) && !hasDigit(word)
	mayBeWord := !p.x.IsGeneID(word) && (isPlainWord(word) || labelsNumber || isMode(word))
	isBand := names.IsBandOf(word, trimItem(last)) || names.IsBandOf(word, trimItem(next))
	switch {
	case table.IsInteger(word) && !table.IsInteger(last) && !p.x.IsGeneID(last):
		e.doubt = bareNumber
	case e.kind != "" && mayBeWord, e.isTerm(), e.kind != "" && isMode(word) && len(words) == 2:
		e.doubt = "may be a word or an abbreviation"
	}
	if word != "" && !isBand {
		p.emit(e)
	}
}

package intake

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/names"
	"phenoweave/core/phenotype/extract/scope"
)

// listReader gathers a list of genes, phenotypes, diseases and regions.
type listReader struct {
	*source
	parser *parser
	// original is the text as a letter would be shown, and tidied as the places of signs count it.
	original, tidied strings.Builder
	// placed has the signs, which wait for the whole text to give them a status, and the names among them.
	placed []entry
	// patients has the first labels such as "Patient 1:".
	patients                              []string
	isOneLine, isSettings, isOtherSetting bool
	lastLine, skipped, total              int
}

func (s *source) readList(text *lines.Reader) error {
	if err := text.Limit(lines.WholeLimits); err != nil {
		return err
	}
	s.Format = FormatList
	r := &listReader{source: s, parser: s.newParser(), isOneLine: len(text.Head()) == 1, isSettings: areSettings(text.Head())}
	for line := range text.All {
		if hasTooManyWords(line.Text) {
			return lines.TooMany(text.Name, mostNames, "words in a line")
		}
		if err := checkUngrouped(s.x, text, line.Number, line.Text); err != nil {
			return err
		}
		if err := r.readLine(line); err != nil {
			return err
		}
	}
	return r.finish()
}

func (r *listReader) readLine(line lines.Line) error {
	breaks, text := "", tidy(line.Text)
	if r.lastLine > 0 {
		breaks = strings.Repeat("\n", min(line.Number-r.lastLine, 2))
	}
	r.lastLine = line.Number
	if r.skips(text) {
		r.skipped++
		return nil
	}
	start := r.tidied.Len() + len(breaks)
	if r.parser.takesSigns() {
		r.original.WriteString(breaks + line.Text)
		r.tidied.WriteString(breaks + text)
	}
	if label := patientLabel.FindString(text); label != "" && len(r.patients) < 2 && !slices.Contains(r.patients, label) {
		r.patients = append(r.patients, label)
	}
	var entries []entry
	switch label := trimItem(strings.Trim(text, " \t,;|:#=_\"")); {
	case r.isHeadingLine(label, strings.ContainsAny(text, "#:")):
		r.parser.section = sectionUnder(label, false)
	case table.IsComment(text):
		r.skipped++
	default:
		entries = r.parser.parse(text)
	}
	return r.keep(r.takeAssembly(text, entries), line.Number, start)
}

func (r *listReader) keep(entries []entry, line, start int) error {
	if r.total += len(entries); r.total > lines.WholeLimits.Lines {
		return lines.TooMany(r.name, lines.WholeLimits.Lines, "entries")
	}
	for _, e := range entries {
		e.line = line
		isPlaced := e.place.End > 0 && r.parser.takesSigns()
		if isPlaced && (e.isTerm() || len(r.placed) < api.MaxListedGenes) {
			e.place.Start, e.place.End = start+e.place.Start, start+e.place.End
			r.placed = append(r.placed, e)
		}
		if len(r.placed) > mostNames {
			return lines.TooMany(r.name, mostNames, "names")
		}
		if isPlaced && e.isTerm() {
			continue
		}
		if err := r.add(e); err != nil {
			return err
		}
	}
	return nil
}

// isHeadingLine reports a line such as "Genes", "# Excluded" or "HGNC ids".
func (r *listReader) isHeadingLine(label string, isMarked bool) bool {
	isLine := len(label) > table.MaxNameBytes || strings.ContainsAny(label, "\t,;:")
	if r.isOneLine || isLine || table.IsBlank(label) || table.IsNumeric(label) || r.x.IsGeneID(label) {
		return false
	}
	kind := r.parser.kindOf(label)
	isDatabase := namesDatabase(label) && !hasDigit(label) && kind != names.KindTerm && kind != names.KindDisease
	headsColumn := r.total == 0 && (isDatabase || plainHeading.MatchString(table.Key(label)))
	// Among signs, a bare "heart" may be meant as one.
	headsPart := kind == "" && (isMarked || r.total == 0) && scope.IsQualifier(label)
	return r.parser.isLabel(label) || headsColumn || headsPart || isHeading(label)
}

var (
	patientLabel = regexp.MustCompile(`(?i)^(patient|pt|proband|case|subject|individual) ?\d+\b`)
	settingsKey  = regexp.MustCompile(`^[\s-]*([^\s:,]+):($|[\s\[])`)
	legendLabel  = regexp.MustCompile(`(?i)^"?(abbreviations?|abbr|notes?|nb|legend|key|footnote|source):`)
	// A star with a space after it is a bullet.
	markedNote = regexp.MustCompile(`^"?[*†‡§]+[^\s*][^*]* [a-z]+ [^*]*$`)
	definition = regexp.MustCompile(`^"?(\w{2,6}) ?[,:=] ?([^;]+)`)
)

// areSettings reports the YAML of Exomiser or LIRICAL.
func areSettings(head []lines.Line) bool {
	isKey := func(line lines.Line) bool { return strings.HasPrefix(strings.TrimSpace(line.Text), "hpoIds:") }
	return slices.ContainsFunc(head, isKey)
}

// skips passes over the footnotes of a list of genes, and over other settings than HPO ids: MVP among the
// sources of scores is no mitral valve prolapse.
func (r *listReader) skips(line string) bool {
	if !r.isSettings {
		return len(r.entries) > 0 && r.entries[len(r.entries)-1].kind == names.KindGene && r.isFootnote(line)
	}
	if key := settingsKey.FindStringSubmatch(line); key != nil {
		r.isOtherSetting = scope.Heading(key[1]) == "" && !strings.Contains(table.Key(key[1]), "hpo")
	}
	return r.isOtherSetting && !strings.Contains(line, "HP:")
}

// isFootnote reports "*TTN: low coverage", "Note: ..." and "AR, autosomal recessive".
func (s *source) isFootnote(line string) bool {
	if !strings.Contains(line, " ") {
		return false
	}
	found := definition.FindStringSubmatch(line)
	if found == nil || legendLabel.MatchString(line) {
		return legendLabel.MatchString(line) || markedNote.MatchString(line)
	}
	// DMD and AR are also genes that a line may name and describe.
	abbreviation, words := found[1], strings.Trim(found[2], " \t,.\"")
	isOfGene := s.x.IsGeneID(abbreviation) && (!s.x.IsTermName(words) || s.x.IsDiseaseName(words))
	for _, word := range strings.FieldsFunc(strings.ToUpper(words), isNoLetter) {
		abbreviation = strings.TrimPrefix(abbreviation, word[:1])
	}
	return abbreviation == "" && isPlainWord(words) && !isOfGene
}

var sentenceWord = regexp.MustCompile(
	`\b([Hh](e|is|er|as|ad|ave)|[Ss]he|[Tt]he(y|re)|[Ww](e|as|ere)|is|are|boy|girl|present(s|ed)|show(s|ed)|referred)\b`)

func hasSentence(text string) bool {
	return strings.Count(text, " ") >= 2 && sentenceWord.MatchString(text[:min(len(text), table.MaxNameBytes)])
}

// isSentence reports an item with a sentence's words outside its name.
func (e entry) isSentence() bool {
	return hasSentence(e.said) && (e.kind == "" || !hasSentence(e.text) && !e.isID())
}

func (e entry) isID() bool { return names.IsPrefixedID(e.text) }

var aboutPerson = regexp.MustCompile(`\b([Hh]e|[Ss]he) (has|had|is|was) `)

// isProse reports a text for the reader of letters: sentences or, where any text may come, notes of which
// much is outside the grammar.
func (r *listReader) isProse(signs []entry) bool {
	const mostBytes, fewPhrases = 1 << 20, 5
	if !r.parser.takesSigns() || r.original.Len() > mostBytes {
		return false
	}
	isListed := func(e entry) bool { return e.kind != "" && !isPlainWord(e.text) && !e.isNumber() }
	listed := count(signs, entry.isID) + count(r.entries, isListed)
	outside := count(r.entries, entry.isWords) + count(signs, func(e entry) bool { return e.status == api.SignUncertain })
	areNotes := r.want == "" && len(signs) > 0 && outside >= fewPhrases && outside > len(signs)/2+listed
	isLetter := aboutPerson.MatchString(r.original.String()) && !slices.ContainsFunc(signs, entry.isID)
	return isLetter || areNotes || count(r.entries, entry.isSentence)+count(signs, entry.isSentence) > listed
}

// finish decides what only the whole list can show.
func (r *listReader) finish() error {
	const manyWords = 200
	var signs []entry
	if slices.ContainsFunc(r.placed, entry.isTerm) {
		setStatuses(r.tidied.String(), r.placed)
		signs = slices.DeleteFunc(r.placed, func(e entry) bool { return !e.isTerm() })
		r.shareStatuses(signs)
	}
	words := count(r.entries, entry.isWords)
	switch {
	case r.isProse(signs):
		r.Format, r.Prose, r.entries = FormatProse, r.original.String(), nil
		return nil
	case len(r.patients) > 1 && len(signs) > 0:
		return api.Errorf(api.BadInput,
			"%s holds several patients, %s among them: give one at a time", r.name, wording.Examples(r.patients))
	case words >= manyWords && words > len(signs)+count(r.entries, entry.isSymbol):
		return api.Errorf(api.BadInput, "%s is no list: most of its words name no gene, phenotype, disease or region", r.name)
	}
	for _, sign := range signs {
		if err := r.add(sign); err != nil {
			return err
		}
	}
	slices.SortStableFunc(r.entries, func(a, b entry) int { return a.line - b.line })
	r.noteCount(r.skipped, "line", "Skipped %s of comments, footnotes or other settings.")
	r.skipTitle()
	return cmp.Or(r.checkPlaces(), r.settleNumbers())
}

// skipTitle drops a line of words above a list of genes, or the disease that they are for.
func (r *listReader) skipTitle() {
	first := slices.IndexFunc(r.entries, func(e entry) bool { return e.line > r.entries[0].line })
	if first != 1 || r.entries[1].kind != names.KindGene || r.want != names.KindGene && r.has(names.KindTerm) {
		return
	}
	title := r.entries[0]
	isAbout := r.want == names.KindGene && (title.isTerm() || title.kind == names.KindDisease)
	if isAbout || title.isWords() && strings.Contains(title.text, " ") {
		r.entries, r.Notes = r.entries[1:], append(r.Notes, table.TitleNote(title.text))
	}
}

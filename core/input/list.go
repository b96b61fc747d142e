package input

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/names"
)

// listReader gathers a free-form list of genes, phenotypes, diseases and regions.
type listReader struct {
	x *names.Index
	// known has the entries whose kind is clear. The kinds of numbers and unknown names depend
	// on the rest of the list, so they wait in unclear.
	known   *collector
	unclear *collector
	order   []entry
	// titles are the lines of prose above the first name.
	titles    []string
	excluding bool
	entries   int
	err       error
}

func readList(x *names.Index, text *lines) (api.Reading, error) {
	r := &listReader{x: x, known: newCollector(text.name, FormatList), unclear: newCollector(text.name, FormatList)}
	if err := text.limit(MaxWholeBytes, MaxRows); err != nil {
		return api.Reading{}, err
	}
	comments := 0
	for next := range text.all {
		if hasTooManyWords(next.text) {
			return api.Reading{}, tooMany(text.name, maxLineWords, "words in a line")
		}
		if isComment(next.text) {
			comments++
			continue
		}
		r.readLine(next.text)
		if err := cmp.Or(r.err, checkUngrouped(x, text, next.number, next.text)); err != nil {
			return api.Reading{}, err
		}
	}
	if r.isMostlyProse() {
		return api.Reading{}, api.Errorf(api.BadInput, "%s is no list: most of its words name no gene, phenotype, disease or region", text.name)
	}
	list := newCollector(text.name, FormatList)
	list.repeats = r.known.repeats + r.unclear.repeats
	list.Notes = noteCount(list.Notes, comments, "comment line", "Skipped %s.")
	return r.settle(list)
}

func hasTooManyWords(text string) bool {
	words := 0
	for range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" \t,;|", r) }) {
		if words++; words > maxLineWords {
			return true
		}
	}
	return false
}

// isMostlyProse reports a long text in which the few words that are also genes are there by chance.
func (r *listReader) isMostlyProse() bool {
	const long = 200
	prose := 0
	for _, text := range r.unclear.Genes {
		if isPlainWord(text) || strings.Contains(text, " ") {
			prose++
		}
	}
	return prose >= long && prose > len(r.known.seen)
}

func (r *listReader) readLine(text string) {
	if text = r.withoutHeading(text); r.readTermWithStatus(text) {
		return
	}
	before := len(r.order)
	splitter{r.x, r.add}.split(text)
	isProse := func(e entry) bool { return e.kind == "" && strings.Contains(e.text, " ") }
	if added := r.order[before:]; before == len(r.titles) && len(added) > 0 && isProse(added[0]) &&
		!slices.ContainsFunc(added, func(e entry) bool { return e.kind != "" && !names.IsDate(e.text) }) {
		for _, e := range added {
			r.titles = append(r.titles, e.text)
		}
	}
}

// isObserved has the words that end a row of a table of phenotypes.
var isObserved = map[string]bool{
	"observed": true, "present": true, "yes": true,
	"excluded": false, "absent": false, "no": false, "notobserved": false, "notpresent": false,
}

// readTermWithStatus reads "HP:0000098, Tall stature, absent": a phenotype's id, label or both, and a status.
func (r *listReader) readTermWithStatus(text string) bool {
	text = strings.TrimRight(text, " \t,;|")
	at := strings.LastIndexAny(text, "\t,;|:")
	observed, hasStatus := isObserved[headingKey(text[at+1:])]
	if at < 0 || at > maxNameBytes || !hasStatus {
		return false
	}
	var terms []entry
	splitter{r.x, func(e entry) { terms = append(terms, e) }}.split(text[:at])
	isLabelled := len(terms) == 2 && names.IsPrefixedID(terms[0].text) != names.IsPrefixedID(terms[1].text)
	if len(terms) != 1 && !isLabelled || slices.ContainsFunc(terms, func(e entry) bool { return e.kind != names.KindTerm }) {
		return false
	}
	for _, term := range terms {
		if !observed {
			term.kind = kindExcluded
		}
		r.add(term)
	}
	return true
}

// withoutHeading takes "Genes" or "Excluded:" off a line. The latter holds until the next heading.
func (r *listReader) withoutHeading(text string) string {
	label, rest, _ := strings.Cut(text, ":")
	key := headingKey(label)
	isExcluding := slices.ContainsFunc([]string{"excluded", "absent", "notobserved", "notpresent", "negative"},
		func(word string) bool {
			return key == word || strings.HasPrefix(key, word) && isHeading(key[len(word):])
		})
	isOther := isHeading(label) && strings.Count(strings.Trim(label, " \t,;"), " ") < 3 ||
		slices.Contains(plainHeadings, key) && rest == "" && len(r.order) == len(r.titles) || key == "observed" || key == "present"
	// HPO has a term named Excluded.
	isName := !isExcluding && len(text) <= maxNameBytes && r.x.Kind(trimEntry(text)) != ""
	if isName || !isExcluding && !isOther || rest != "" && isInteger(rest[:1]) {
		return text
	}
	r.excluding = isExcluding
	return rest
}

func (r *listReader) add(e entry) {
	if r.entries++; r.entries > MaxRows && r.err == nil {
		r.err = tooMany(r.known.name, MaxRows, "entries")
	}
	if r.excluding && (e.kind == names.KindTerm || e.kind == "") {
		e.kind = kindExcluded
	}
	to := r.known
	if e.kind == "" || isInteger(e.text) && e.kind != names.KindTerm && e.kind != kindExcluded {
		e.kind, to = "", r.unclear
	}
	before := len(to.seen)
	if r.err == nil {
		r.err = to.add(e)
	}
	if len(to.seen) > before {
		r.order = append(r.order, entry{e.kind, strings.Clone(e.text[:min(len(e.text), maxNameBytes+1)])})
	}
}

// settle gives numbers and unknown names the kind of their company.
func (r *listReader) settle(list *collector) (api.Reading, error) {
	numbers := slices.DeleteFunc(slices.Clone(r.unclear.Genes), func(text string) bool { return !isInteger(text) })
	// Read as a list, the row "MYC chr8 127735433 127742951" would select a whole chromosome.
	if at := slices.IndexFunc(r.known.Regions, isWholeChromosome); at >= 0 && len(numbers) > 0 {
		return api.Reading{}, api.Errorf(api.BadInput,
			"%s has %s beside bare numbers: write a region as chr15:48000000-49000000, or give the table a header", list.name, names.Quote(r.known.Regions[at]))
	}
	numberKind, unknownKind := r.kindOfNumbers(numbers), names.KindGene
	switch hasGenes := len(r.known.Genes) > 0 || len(numbers) > 0 && numberKind == names.KindGene; {
	case hasGenes && len(r.known.Terms) == 0 && len(r.titles) > 0:
		r.order = r.order[len(r.titles):]
		list.Notes = append(list.Notes, titleNote(strings.Join(r.titles, ", ")))
	case hasGenes:
	case len(r.known.Terms) > 0:
		unknownKind = names.KindTerm
	case len(r.known.Diseases) > 0 || len(numbers) > 0:
		unknownKind = names.KindDisease
	case len(r.known.Regions) > 0:
		unknownKind = names.KindRegion
	}
	for _, e := range r.order {
		switch {
		case e.kind == names.KindGene && len(r.known.Terms) > 0 && !r.x.IsGeneID(e.text) && r.x.IsTermName(e.text):
			// Among phenotypes, ASD is not an alias of ARSD.
			e.kind = names.KindTerm
		case e.kind != "":
		case isInteger(e.text):
			e.kind = numberKind
		case len(r.known.Terms) > 0 && isPlainWord(e.text):
			e.kind = names.KindTerm
		default:
			e.kind = unknownKind
		}
		if err := list.add(e); err != nil {
			return api.Reading{}, err
		}
	}
	if numberKind == names.KindDisease {
		list.Notes = noteCount(list.Notes, len(numbers), "bare number", "Read %s by OMIM id.")
	} else {
		list.Notes = noteCount(list.Notes, len(numbers), "bare number", "Read %s by Entrez gene id.")
	}
	return list.finish()
}

func isWholeChromosome(region string) bool {
	_, ok := names.Chromosome(region)
	return ok
}

var groupedDigits = regexp.MustCompile(`^[1-9][0-9]{0,2}([,. ][0-9]{3})+$`)

// HasThousandsMarks reports a cell such as 2,200, which may be one Entrez id or two.
func HasThousandsMarks(cell string) bool { return groupedDigits.MatchString(cell) }

// checkUngrouped refuses a cell with thousands marks that would be a gene without them.
func checkUngrouped(x *names.Index, text *lines, number int, cell string) error {
	if len(cell) > maxNameBytes {
		return nil
	}
	cell = names.Clean(cell)
	if !HasThousandsMarks(cell) || !x.IsGeneID(headingKey(cell)) {
		return nil
	}
	return text.errorAt(number, "%s may be the Entrez id %s or several ids: write ids with no thousands mark, and part them with semicolons",
		names.Quote(cell), headingKey(cell))
}

// kindOfNumbers takes bare numbers for OMIM's when more of them are diseases than genes.
func (r *listReader) kindOfNumbers(numbers []string) string {
	lead := 0
	for _, number := range numbers {
		if r.x.IsDiseaseID(number) {
			lead++
		}
		if r.x.IsGeneID(number) {
			lead--
		}
	}
	if lead > 0 {
		return names.KindDisease
	}
	return names.KindGene
}

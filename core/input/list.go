package input

import (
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
	comments := 0
	for next := range text.all {
		if isComment(next.text) {
			comments++
		} else if r.readLine(next.text); r.err != nil {
			return api.Reading{}, r.err
		}
	}
	list := newCollector(text.name, FormatList)
	list.repeats = r.known.repeats + r.unclear.repeats
	list.Notes = noteCount(list.Notes, comments, "comment line", "Skipped %s.")
	return r.settle(list)
}

func (r *listReader) readLine(text string) {
	text = r.withoutHeading(text)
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
	if len(text) <= maxNameBytes && r.x.Kind(trimEntry(text)) != "" || !isExcluding && !isOther || rest != "" && isInteger(rest[:1]) {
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
		list.Notes = noteCount(list.Notes, len(numbers), "bare number", "Read %s as OMIM ids.")
	} else {
		list.Notes = noteCount(list.Notes, len(numbers), "bare number", "Read %s as Entrez gene ids.")
	}
	return list.finish()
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

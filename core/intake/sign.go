package intake

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"phenoweave/core/api"
	"phenoweave/core/format/table"
	"phenoweave/core/names"
	"phenoweave/core/phenotype/extract/scope"
)

// This file finds where a list names signs. Package scope says whether each is present.

func (p *parser) takesSigns() bool { return p.want == "" || p.want == names.KindTerm }

func (p *parser) followsSign() bool {
	return len(p.entries) > 0 && p.entries[len(p.entries)-1].isTerm()
}

// isStatus reports an item such as "absent". Only after a sign are 0 and "son" one, and no gene.
func (p *parser) isStatus() bool {
	first, _, _ := strings.Cut(p.item, " ")
	mayBeGene := table.IsNumeric(first) || p.x.IsGeneID(first)
	if !p.takesSigns() || p.isSymbol(first) || mayBeGene && !p.followsSign() {
		return false
	}
	return p.isLabel(p.item)
}

// isLabel reports a text that states a status, and unlike "normal hearing" no sign.
func (p *parser) isLabel(text string) bool {
	if _, isLabel := scope.Label(text); !isLabel || !p.takesSigns() {
		return isLabel
	}
	id, _ := p.wholeSign(text)
	return id == ""
}

// takeSigns takes the names in an item that has a sign among other words, such as "no seizures or ataxia".
func (p *parser) takeSigns() bool {
	// Only ids run on for so long with no separator, and the search would be slow for a line of genes.
	if !p.takesSigns() || len(p.item) > table.MaxNameBytes && !termIDPattern.MatchString(p.item) {
		return false
	}
	if id, status := p.wholeSign(p.item); id != "" {
		p.emitSign(id, withoutMarks(p.item))
		p.entries[len(p.entries)-1].status = status
		return true
	}
	found := p.findSigns(p.item)
	for _, place := range found {
		name := p.item[place.Start:place.End]
		p.addPlaced(named(p.kindOf(name), name), place)
	}
	return len(found) > 0
}

// lackOrNormal matches the items in which a letter may find a sign that no run of their words names.
var lackOrNormal = regexp.MustCompile(`(?i)^not? \D*$|\b(normal|fine|intact)\b`)

// wholeSign is the sign that all of the item stands for: an id with an outdated label or, as in a letter,
// the lack in "no speech" and what "normal hearing" rules out.
func (p *parser) wholeSign(item string) (id string, status api.SignStatus) {
	if len(item) > table.MaxNameBytes {
		return "", ""
	}
	if ids := termIDPattern.FindAllString(item, 2); len(ids) == 1 && p.isOldLabel(ids[0], withoutTermIDs(item)) {
		return ids[0], ""
	}
	if !lackOrNormal.MatchString(item) {
		return "", ""
	}
	found := p.x.Matcher().Find(item)
	if len(found) != 1 || found[0].Start > 0 || found[0].End < len(item) {
		return "", ""
	}
	if found[0].Status != api.SignPresent {
		status = found[0].Status
	}
	return p.x.Catalog().Terms[found[0].Term].ID, status
}

// isOldLabel reports a label that shares a stem with one of the term's names. One that holds a whole name, as
// "Seizure, outgrown" does, or a cue, is for scope to read.
func (p *parser) isOldLabel(id, label string) bool {
	const stem = 5
	number, found := p.x.Term(id)
	if found.Status != api.Found || scope.Heading(strings.ReplaceAll(label, "(", " ")) != "" {
		return false
	}
	term := p.x.Catalog().Terms[number]
	known := strings.ToLower(term.Name + "\n" + strings.Join(term.Synonyms, "\n"))
	isHeld := func(name string) bool {
		return len(name) >= stem && strings.Contains(table.Key(label), table.Key(name))
	}
	isShared := func(word string) bool { return len(word) >= stem && strings.Contains(known, word[:stem]) }
	return !slices.ContainsFunc(strings.Split(known, "\n"), isHeld) &&
		slices.ContainsFunc(strings.FieldsFunc(strings.ToLower(label), isNoLetter), isShared)
}

// findSigns returns the places of a text's names, if one is a sign.
func (p *parser) findSigns(text string) []scope.Range {
	hasSign := false
	isName := func(name string) bool {
		isID := names.IsPrefixedID(name)
		isSign := (isID || p.x.IsTermName(name) && p.isPhenotype(name)) && p.kindOf(name) == names.KindTerm
		hasSign = hasSign || isSign
		// Beside a sign, FH and SON are more often a family history and a son.
		return isSign || isID || (hasDigit(name) || len(name) > len("SON")) && p.isSymbol(name)
	}
	if p.takesSigns() {
		if found := scope.Names(text, isName); hasSign {
			return found
		}
	}
	return nil
}

// isPhenotype is false of the words that HPO has besides, such as Onset and Mild.
func (p *parser) isPhenotype(name string) bool {
	term, found := p.x.Term(name)
	return found.Status != api.Found || p.x.IsPhenotype(term)
}

// withoutMarks leaves the ? of "?ataxia" outside the name, whose lookup ignores it.
func withoutMarks(text string) string {
	name := strings.TrimFunc(text, func(r rune) bool { return isNoLetter(r) && !unicode.IsDigit(r) })
	if strings.Count(name, "(") > strings.Count(name, ")") && strings.Contains(text, name+")") {
		name += ")"
	}
	return name
}

// emitSign takes the part of the item that stands for the sign.
func (p *parser) emitSign(sign, part string) {
	start := strings.Index(p.item, part)
	p.addPlaced(named(names.KindTerm, sign), scope.Range{Start: start, End: start + len(part)})
}

// addPlaced makes one entry of an id and its own label, so that a status after both holds for both.
func (p *parser) addPlaced(e entry, inItem scope.Range) {
	if e.place = (scope.Range{Start: p.at + inItem.Start, End: p.at + inItem.End}); e.isTerm() {
		e.said = p.item
	}
	if !e.isTerm() || !p.followsSign() || !p.isPair(p.entries[len(p.entries)-1], e) {
		p.entries = append(p.entries, e)
		return
	}
	last := &p.entries[len(p.entries)-1]
	if strings.ContainsAny(p.line[last.place.End:e.place.Start], "([") && strings.IndexAny(p.line[e.place.End:], ")]") == 0 {
		e.place.End++
	}
	if last.place.End = e.place.End; e.isID() {
		last.text = e.text
	}
}

// isPair reports an id next to its own label.
func (p *parser) isPair(first, second entry) bool {
	between := p.line[first.place.End:max(first.place.End, second.place.Start)]
	if first.isID() == second.isID() || first.place.End > second.place.Start || strings.Trim(between, " \t,;:|=#-([\"") != "" {
		return false
	}
	return p.isNameOf(first.text, second.text) || p.isNameOf(second.text, first.text)
}

func (p *parser) isLabelledID(text string) bool {
	return len(text) <= table.MaxNameBytes && p.isNameOf(termIDPattern.FindString(text), trimItem(withoutTermIDs(text)))
}

// isNameOf reports a name of an id's term, which other terms may have too.
func (p *parser) isNameOf(id, name string) bool {
	if id == "" || !p.x.IsTermName(name) {
		return false
	}
	_, byID := p.x.Term(id)
	_, byName := p.x.Term(name)
	return slices.ContainsFunc(append(byName.Choices, api.Choice{ID: byName.ID}), func(c api.Choice) bool {
		return byID.Status == api.Found && c.ID == byID.ID
	})
}

// setStatuses gives the signs among a text's entries their status. Where none is absent, the present ones get
// none, since the text may have been given as a list of excluded signs.
func setStatuses(text string, entries []entry) {
	var places []scope.Range
	var placed []*entry
	for i := range entries {
		if e := &entries[i]; e.place.End > 0 && (len(places) == 0 || e.place.Start >= places[len(places)-1].End) {
			places, placed = append(places, e.place), append(placed, e)
		}
	}
	statuses := scope.List(text, places)
	hasAbsent := slices.Contains(statuses, api.SignAbsent)
	for i, status := range statuses {
		switch e := placed[i]; {
		case !e.isTerm(), status == api.SignPresent && (e.status != "" || !hasAbsent):
		case e.status != "":
			// "Normal hearing" under a heading or a denial may mean either.
			e.status = api.SignUncertain
		default:
			e.status = status
		}
	}
}

package intake

import (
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

// isStatus reports an item such as "absent", or the 0 of "HP:0001250,0".
func (p *parser) isStatus(item string) bool {
	if first, _, _ := strings.Cut(item, " "); !p.takesSigns() || p.isSymbol(first) || table.IsNumeric(item) && !p.followsSign() {
		return false
	}
	_, isStatus := scope.Label(item)
	return isStatus
}

func (p *parser) followsSign() bool {
	return len(p.entries) > 0 && p.entries[len(p.entries)-1].isTerm()
}

// takeSigns takes the names in an item that has a sign among other words, such as "no seizures or ataxia".
func (p *parser) takeSigns(item string) bool {
	if p.takeLack(item) {
		return true
	}
	found := p.findSigns(item)
	p.at += strings.Index(p.item, item)
	whole := p.item
	for _, place := range found {
		name := item[place.Start:place.End]
		e := named(p.kindOf(name), name)
		if e.place = (scope.Range{Start: p.at + place.Start, End: p.at + place.End}); e.isTerm() {
			e.said = whole
		}
		p.addPlaced(e)
	}
	p.at -= strings.Index(p.item, item)
	return len(found) > 0
}

// findSigns returns the places of a text's names, if one is a sign.
func (p *parser) findSigns(text string) []scope.Range {
	if !p.takesSigns() {
		return nil
	}
	hasSign := false
	found := scope.Names(text, func(name string) bool {
		isID := names.IsPrefixedID(name)
		isSign := (isID || p.x.IsTermName(name) && p.isPhenotype(name)) && p.kindOf(name) == names.KindTerm
		hasSign = hasSign || isSign
		return isSign || isID || p.isLongSymbol(name)
	})
	if !hasSign {
		return nil
	}
	return found
}

// isLongSymbol is false of FH and SON, which beside a sign are more often a family history and a son.
func (p *parser) isLongSymbol(text string) bool {
	return p.isSymbol(text) && (hasDigit(text) || len(text) > len("SON"))
}

// isPhenotype is false of the words that HPO has besides, such as Onset and Mild.
func (p *parser) isPhenotype(name string) bool {
	term, found := p.x.Term(name)
	return found.Status != api.Found || p.x.IsPhenotype(term)
}

// takeLack reads "no speech" as the sign that it is, Absent speech.
func (p *parser) takeLack(item string) bool {
	first, rest, _ := strings.Cut(strings.ToLower(item), " ")
	if first != "no" && first != "not" || !p.takesSigns() || hasDigit(rest) || len(item) > table.MaxNameBytes {
		return false
	}
	terms := p.x.Matcher().Named(item)
	if len(terms) != 1 || slices.Contains(p.x.Matcher().Named(rest), terms[0]) {
		return false
	}
	p.emitSign(item)
	p.entries[len(p.entries)-1].text = p.x.Catalog().Terms[terms[0]].ID
	return true
}

// withoutMarks leaves the ? of "?ataxia" outside the name, whose lookup ignores it.
func withoutMarks(text string) string {
	isMark := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	name := strings.TrimFunc(text, isMark)
	if strings.Count(name, "(") > strings.Count(name, ")") && strings.Contains(text, name+")") {
		name += ")"
	}
	return name
}

func (p *parser) emitSign(name string) {
	e, start := named(names.KindTerm, name), p.at+strings.LastIndex(p.item, name)
	e.said, e.place = p.item, scope.Range{Start: start, End: start + len(name)}
	p.addPlaced(e)
}

// addPlaced makes one entry of an id and its own label, so that a status after both holds for both.
func (p *parser) addPlaced(e entry) {
	if !e.isTerm() || !p.followsSign() {
		p.entries = append(p.entries, e)
		return
	}
	last := &p.entries[len(p.entries)-1]
	between := p.line[last.place.End:max(last.place.End, e.place.Start)]
	if strings.Trim(between, " \t,;:|=-([\"") != "" || names.IsPrefixedID(e.text) == names.IsPrefixedID(last.text) || !p.areSame(*last, e) {
		p.entries = append(p.entries, e)
		return
	}
	if last.place.End = e.place.End; strings.ContainsAny(between, "([") && strings.IndexAny(p.line[e.place.End:], ")]") == 0 {
		last.place.End++
	}
	if names.IsPrefixedID(e.text) {
		last.text = e.text
	}
}

// areSame also reports a name of several terms, of which the id is one.
func (p *parser) areSame(a, b entry) bool {
	_, first := p.x.Term(a.text)
	_, second := p.x.Term(b.text)
	isOneOf := func(id string, r api.Resolution) bool {
		return r.Status == api.Ambiguous && slices.ContainsFunc(r.Choices, func(c api.Choice) bool { return c.ID == id })
	}
	return first.Status == api.Found && first.ID == second.ID || isOneOf(first.ID, second) || isOneOf(second.ID, first)
}

// setStatuses gives the signs among a text's entries their status. One of which nothing is said keeps none, since
// it may have been given as an excluded one.
func setStatuses(text string, entries []entry) {
	var places []scope.Range
	var placed []*entry
	for i := range entries {
		if e := &entries[i]; e.place.End > 0 && (len(places) == 0 || e.place.Start >= places[len(places)-1].End) {
			places, placed = append(places, e.place), append(placed, e)
		}
	}
	for i, status := range scope.List(text, places) {
		if placed[i].isTerm() && status != api.SignPresent {
			placed[i].status = status
		}
	}
}

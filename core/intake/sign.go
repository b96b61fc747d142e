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

// This file finds where a list names signs. Package scope says whether each is present.

func (p *parser) takesSigns() bool { return p.want == "" || p.want == names.KindTerm }

// isStatus reports an item such as "absent". Only after a sign are 0 and "son" one, and no gene.
func (p *parser) isStatus() bool {
	first, _, _ := strings.Cut(p.item, " ")
	followsSign := len(p.entries) > 0 && p.entries[len(p.entries)-1].isTerm()
	mayBeGene := p.isSymbol(first) || !followsSign && (table.IsNumeric(first) || p.x.IsGeneID(first))
	return p.takesSigns() && !mayBeGene && p.isLabel(p.item)
}

// isLabel reports a text that states a status, and unlike "normal hearing" no sign.
func (p *parser) isLabel(text string) bool {
	_, isLabel := scope.Label(text)
	return isLabel && p.signInLetter(text).kind == ""
}

// takeSigns takes the names in an item that has a sign among other words, such as "no seizures or ataxia".
func (p *parser) takeSigns() bool {
	if e := p.signInLetter(p.item); e.isTerm() {
		p.emit(e)
		return true
	}
	if id := termIDPattern.FindString(p.item); id != "" && p.isOldLabel(id, strings.Replace(p.item, id, "", 1)) {
		p.emit(named(names.KindTerm, id))
		return true
	}
	found := p.findSigns(p.item)
	for _, place := range found {
		name := cmp.Or(p.idOfLabelled(p.item[place.Start:place.End]), p.item[place.Start:place.End])
		e := named(p.kindOf(name), name)
		if e.place = (scope.Range{Start: p.at + place.Start, End: p.at + place.End}); e.isTerm() {
			e.said = p.item
		}
		p.entries = append(p.entries, e)
	}
	return len(found) > 0
}

var mayStateSign = regexp.MustCompile(`(?i)^not? \D*$|\b(normal|fine|intact|(per)?centile|SD)\b`).MatchString

// signInLetter is the sign that a whole item is in a letter: "no speech", "normal hearing", "OFC <0.4th centile".
func (p *parser) signInLetter(item string) (e entry) {
	if !p.takesSigns() || len(item) > table.MaxNameBytes || !mayStateSign(item) {
		return e
	}
	if found, isSure := p.x.Matcher().Stated(item); isSure {
		e = named(names.KindTerm, p.x.Catalog().Terms[found.Term].ID)
		if e.said = item; found.Status != api.SignPresent {
			e.status = found.Status
		}
	}
	return e
}

// findSigns returns the places of a text's names, if one is a sign.
func (p *parser) findSigns(text string) []scope.Range {
	// Only ids run on for so long with no separator, and the search would be slow for a line of genes.
	if !p.takesSigns() || len(text) > table.MaxNameBytes && !termIDPattern.MatchString(text) {
		return nil
	}
	hasSign := false
	found := scope.Names(text, func(name string) bool {
		isID := names.IsPrefixedID(name)
		isSign := isBare(name) && (p.isPhenotype(name) && p.kindOf(name) == names.KindTerm || p.idOfLabelled(name) != "")
		hasSign = hasSign || isSign
		// Beside a sign, FH and SON are more often a family history and a son.
		return isSign || isID || (hasDigit(name) || len(name) > len("SON")) && p.isSymbol(name)
	})
	if !hasSign {
		return nil
	}
	return found
}

// isPhenotype is false of the words that HPO has besides, such as Onset, Mild and Excluded.
func (p *parser) isPhenotype(name string) bool {
	if !p.x.IsTermName(name) && !names.IsPrefixedID(name) {
		return false
	}
	term, found := p.x.Term(name)
	return found.Status != api.Found || p.x.IsPhenotype(term)
}

// idOfLabelled is the id in "HP:0001250 Seizure" or "Seizure (HP:0001250)", if the rest is a name of its term.
func (p *parser) idOfLabelled(text string) string {
	id := termIDPattern.FindString(text)
	label := strings.Trim(strings.Replace(text, id, "", 1), ` ,:#=-[]"`)
	if id == "" || len(text) > table.MaxNameBytes || !p.x.IsTermName(label) {
		return ""
	}
	_, byID := p.x.Term(id)
	_, byName := p.x.Term(label)
	if byID.ID != byName.ID && !slices.ContainsFunc(byName.Choices, func(c api.Choice) bool { return c.ID == byID.ID }) {
		return ""
	}
	return id
}

// isOldLabel reports plain words that share a stem with one of the term's names. Those that hold a whole name, as
// "Seizure, outgrown" does, or a cue, are for scope to read.
func (p *parser) isOldLabel(id, label string) bool {
	const stem = 5
	number, found := p.x.Term(id)
	if found.Status != api.Found || hasDigit(label) || scope.Heading(strings.ReplaceAll(label, "(", " ")) != "" {
		return false
	}
	term := p.x.Catalog().Terms[number]
	known := strings.ToLower(term.Name + "\n" + strings.Join(term.Synonyms, "\n"))
	isHeld := func(name string) bool {
		return len(name) >= stem && strings.Contains(table.Key(label), table.Key(name))
	}
	isShared := func(word string) bool { return len(word) >= stem && strings.Contains(known, word[:stem]) }
	words := strings.FieldsFunc(strings.ToLower(label), isNoLetter)
	return slices.ContainsFunc(words, isShared) && !slices.ContainsFunc(strings.Split(known, "\n"), isHeld)
}

// setStatuses gives the signs among a text's entries their status. One of which nothing is said gets none, since
// the text may have been given as a list of excluded signs, unless another is denied.
func setStatuses(text string, entries []entry) {
	var places []scope.Range
	var placed []*entry
	for i := range entries {
		if e := &entries[i]; e.place.End > e.place.Start {
			places, placed = append(places, e.place), append(placed, e)
		}
	}
	statuses := scope.List(text, places)
	hasAbsent := slices.Contains(statuses, api.SignAbsent)
	for i, status := range statuses {
		switch e := placed[i]; {
		case e.status != "" && scope.Join(status, api.SignPresent) != api.SignPresent:
			// "Normal hearing" under a heading or a denial may mean either.
			e.status = api.SignUncertain
		case hasAbsent:
			e.status = scope.Join(e.status, status, api.SignPresent)
		default:
			e.status = scope.Join(e.status, status)
		}
	}
}

// shareStatuses lets what is said of an id hold for its label beside it, as in "HP:0001250; Seizure; no".
func (s *source) shareStatuses(signs []entry) {
	for i := 1; i < len(signs); i++ {
		a, b := &signs[i-1], &signs[i]
		if a.line == b.line && a.isID() != b.isID() && s.idOf(names.KindTerm, a.text) == s.idOf(names.KindTerm, b.text) {
			a.status = scope.Join(a.status, b.status)
			b.status = a.status
		}
	}
}

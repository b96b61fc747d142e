package scope

import (
	"slices"

	"phenoweave/core/api"
)

// A section is what a heading says of the signs under it.
type section struct {
	status api.SignStatus
	indent int
	// isInline marks a heading that shares its line with what it covers, and isUsed one that has had any text.
	isInline, isUsed bool
	// isFading marks the doubt that follows a section whose end is unclear.
	isFading bool
}

var fading = section{status: uncertain, isUsed: true, isFading: true}

func (s section) withholds() bool { return s.status != "" && s.status != present }

// sections follows a text's headings.
type sections struct {
	section
	isList bool
}

// readHeading takes a sentence's heading off it, and says whether it had one.
func (c *sections) readHeading(above, s, below *sentence) bool {
	c.fade(s)
	title := s.upTo(":")
	namesInformant := title.has(relative) && (title.hasText("from") || isInformant(title[title.index(relative)+1:]))
	if title.has(sign) || namesInformant {
		return false
	}
	status, isUnderstood := readLabel(title)
	if !isUnderstood {
		status = c.unclearStatus(title)
	}
	switch {
	case len(title) < len(s.units):
		s.units = s.units[len(title)+1:]
		// "excluded: true" may be about the sign above it.
		if s.isAnswer() && !s.hasText("none", "nil") && (title.has(yes|no) || title.hasText("status")) {
			above.say(uncertain)
		}
	case !s.startsLine || !s.endsLine || title.has(relative) && title.has(denial|no):
		return false
	case title.isAnswer() && isClosedRemark(title) && !above.last().is(sign) && !s.startsParagraph:
		// "None" is all of an empty section.
		c.section = section{}
		return false
	case title.isAnswer() && !c.expectsHeading(s):
		// "Absent" between two lines may answer the first or head the second.
		above.tail(1).say(uncertain)
		c.section = fading
		return false
	case isUnderstood && !isRemark(title):
		s.units = nil
	case looksLikeHeading(above, s, below):
		status = c.unclearStatus(title)
		s.units = nil
	default:
		return false
	}
	c.open(section{status: status, indent: s.indent, isInline: len(s.units) > 0 || !s.endsLine}, title, s)
	return true
}

// expectsHeading reports a place where a lone "Present" or "Absent" is a heading.
func (c *sections) expectsHeading(s *sentence) bool {
	followsItsLike := c.isUsed && (c.status == present || c.status == absent)
	return (s.startsParagraph || followsItsLike) && !s.hasText("no", "n")
}

// isRemark tells "No cardiac problems" and "Imaging negative" from "No evidence of" and "Negative findings".
func isRemark(line units) bool {
	isVerdict := line.hasText("no", "nil", "not", "never", "without", "denies") || line.last().reads("negative", "normal")
	namesPart := slices.ContainsFunc(line, func(u unit) bool { return partWords[u.text] }) && line.has(withholds)
	return len(line) > 1 && (isVerdict || namesPart) && !line.last().reads("of", "for", "no") && !line.hasText("following")
}

func (c *sections) open(next section, title units, s *sentence) {
	if s.isAnswer() || next.status == relatives && isClosedRemark(s.units) {
		// "Family history: none" covers nothing.
		next.status = ""
	}
	startsList := s.startsParagraph || title.startsList()
	switch {
	case !c.withholds() || c.isFading || c.isInline:
		c.section = next
	case s.indent > c.indent && next.status == "":
	case c.status == relatives && (s.indent > c.indent || title.has(relative)):
	case next.status == "" && (!c.isUsed || !startsList):
		// "Excluded:" may be divided by "Eyes:" and "Heart:".
		c.status = uncertain
	default:
		c.section = next
	}
}

// unclearStatus is that of a heading which is not understood.
func (c *sections) unclearStatus(title units) api.SignStatus {
	switch {
	case title.has(relative), len(title) == 1 && title.hasText("m", "f"):
		return relatives
	case title.has(denial|doubts) || c.isList:
		return uncertain
	}
	return ""
}

// looksLikeHeading judges a line with no colon and no sign by its first word and its layout.
func looksLikeHeading(above, s, below *sentence) bool {
	const mostWords = 5
	isSetOff := s.at(0).text == "#" || below.indent > s.indent || below.at(0).reads("-", "*") && !s.at(0).reads("-", "*")
	switch {
	case s.has(withholds) && (isSetOff || s.hasText("following")):
		return true
	case len(s.units) > mostWords || s.isStatement():
		return false
	case s.hasText("family") || s.at(0).reads("excluded", "ruled out", "not seen"):
		return true
	}
	return above.endsLine && (isSetOff || s.startsParagraph && !below.startsParagraph)
}

// fade ends a section with its line, or in a letter with its paragraph. What follows may or may not be covered.
func (c *sections) fade(s *sentence) {
	hasEnded := c.isInline && (s.startsLine || s.followsStop && c.status == absent) || s.startsParagraph && !c.isList
	opening := s.head(3)
	switch {
	case !c.isUsed || !c.withholds():
	case s.startsParagraph && (c.isFading || c.isInline):
		c.section = section{}
	case c.status != relatives && (opening.isStatement() || opening.head(2).has(patient)):
		c.section = section{}
	case (hasEnded || c.isInline) && opening.hasText("he", "she"):
		c.section = section{}
	case hasEnded:
		c.section = fading
	}
}

func (c *sections) mark(s *sentence) {
	c.isUsed = c.isUsed || len(s.units) > 0
	// A second colon may start another heading.
	covered := s.upTo(":").last().End
	for u := range s.signs {
		if c.status == absent && (u.status == present || u.Start > covered) {
			u.say(uncertain)
		} else if c.withholds() {
			u.say(c.status)
		}
	}
	// "No signs of" above "seizures" may head the next line too.
	if !c.withholds() && s.at(len(s.units)-2).End < s.wrap && Join(s.last().status) != present {
		c.section = fading
	}
}

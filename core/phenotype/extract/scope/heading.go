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

func (s section) withholds() bool { return s.status != "" && s.status != present }

// sections follows a text's headings.
type sections struct {
	section
	isList, isSigned bool
}

// readHeading takes a sentence's heading off it, and says whether it had one.
func (c *sections) readHeading(sentences []sentence, i int) bool {
	s := &sentences[i]
	c.isSigned = c.isSigned && !s.at(0).reads("ps", "p", "dear") || s.has(closesLetter)
	c.fade(s)
	colon := len(s.upTo(":"))
	title, isLine := s.units[:colon], s.startsLine && s.endsLine
	if title.has(sign) {
		return false
	}
	status, isUnderstood := readLabel(title)
	switch hasColon := colon < len(s.units); {
	case hasColon && isInformant(title[title.index(relative)+1:]):
		status = ""
	case hasColon:
		if !isUnderstood {
			status = c.unclearStatus(title)
		}
		s.units = s.units[colon+1:]
	case isAnswer(title) && c.readLoneAnswer(sentences, i):
		return false
	case !isLine || title.has(relative) && title.has(denial|no):
		return false
	case isUnderstood:
		s.units = nil
	case c.looksLikeHeading(sentences, i):
		status, s.units = c.unclearStatus(title), nil
	default:
		return false
	}
	c.open(section{status: status, indent: s.indent, isInline: len(s.units) > 0 || !s.endsLine}, title, s)
	return true
}

func (c *sections) open(next section, title units, s *sentence) {
	isInside := c.withholds() && !c.isFading && !c.isInline
	startsList := slices.ContainsFunc(title, func(u unit) bool { return listWords[u.text] || u.is(patient) })
	switch {
	case isAnswer(s.units) || next.status == relatives && len(s.units) > 0 && isClosedRemark(s.units):
		// "Family history: none" covers nothing.
		if !isInside {
			c.section = section{}
		}
	case !isInside:
		c.section = next
	case c.status == relatives && (next.withholds() && next.isInline || s.indent > c.indent):
	case s.indent > c.indent && next.status == "":
	case next.status == "" && (!c.isUsed || !startsList && !s.startsParagraph):
		// "Excluded:" may be divided by "Eyes:" and "Heart:".
		c.status = uncertain
	default:
		c.section = next
	}
}

// unclearStatus is that of a heading which is not understood.
func (c *sections) unclearStatus(title units) api.SignStatus {
	switch {
	case title.has(relative):
		return relatives
	case title.has(denial|doubts) || c.isList:
		return uncertain
	}
	return ""
}

// looksLikeHeading judges a line with no colon and no sign by its first word and its layout.
func (c *sections) looksLikeHeading(sentences []sentence, i int) bool {
	const mostWords = 5
	s := sentences[i]
	if i+1 == len(sentences) || s.hasText("is", "was", "has", "are", "were") && !s.hasText("following") {
		return false
	}
	below := sentences[i+1]
	isSetOff := s.at(0).text == "#" || below.indent > s.indent || isBullet(below.at(0)) && !isBullet(s.at(0))
	switch {
	case s.has(withholds) && (isSetOff || s.hasText("following")):
		return true
	case len(s.units) > mostWords:
		return false
	case s.at(0).is(no) && !s.at(0).reads("no", "nil", "absent"), s.at(0).text == "family":
		return true
	}
	return i > 0 && (isSetOff || s.startsParagraph && !below.startsParagraph)
}

func isBullet(u unit) bool { return u.reads("-", "*", "·") }

// isAnswer reports units that are one answer and nothing else.
func isAnswer(us units) bool {
	return len(us) == 1 && us[0].is(answer) || len(us) == 2 && us.hasText("[", "]") && !us.has(sign)
}

// readLoneAnswer gives an answer that stands apart to the sign before it, and says whether it is no heading.
func (c *sections) readLoneAnswer(sentences []sentence, i int) bool {
	s := sentences[i]
	if i == 0 {
		return false
	}
	above := sentences[i-1].units
	isAsked := above.at(len(above)-1).reads(":", "?")
	if isAsked {
		above = above[:len(above)-1]
	}
	switch last := len(above) - 1; {
	case !above.at(last).is(sign):
		if !c.isUsed && s.at(0).reads("none", "nil") {
			c.section = section{}
		}
		return s.at(0).reads("none", "nil", "no", "yes", "normal", "nad", "unremarkable") || s.at(0).is(number)
	case isAsked && len(above) == 1 && !c.withholds():
		above[last].status = statusOf(s.units[0])
	case !s.startsLine:
		above[last].say(statusOf(s.units[0]))
	case s.at(0).is(number):
	case !s.at(0).reads("yes", "no", "y", "n") && (s.startsParagraph || c.status == present || c.status == absent):
		return false
	default:
		// "Absent" between two signs may answer the first or head the second.
		above[last].say(uncertain)
		c.section = section{status: uncertain, isFading: true, isUsed: true}
	}
	return true
}

// fade ends a section with its line, or in a letter with its paragraph. What follows may or may not be covered.
func (c *sections) fade(s *sentence) {
	isStatement := slices.ContainsFunc(s.units, func(u unit) bool { return pronouns[u.text] || verbs[u.text] })
	switch {
	case !c.isUsed || !c.withholds():
	case isStatement && (c.isFading || c.status != relatives), s.startsParagraph && (c.isFading || c.isInline):
		c.section = section{}
	case c.isInline && s.startsLine, s.startsParagraph && !c.isList:
		if c.section = (section{status: uncertain, isFading: true, isUsed: true}); isStatement {
			c.section = section{}
		}
	}
}

func (c *sections) returnToPatient() {
	if c.status == relatives || c.isFading {
		c.section = section{}
	}
}

func (c *sections) mark(s *sentence) {
	c.isUsed = c.isUsed || len(s.units) > 0
	for u := range s.signs {
		if c.isSigned || c.status == absent && u.status == present {
			u.say(uncertain)
		} else if c.withholds() && !(c.isFading && u.status != "") {
			u.say(c.status)
		}
	}
}

package scope

import "phenoweave/core/api"

// A section is what a heading says of the signs under it.
type section struct {
	status api.SignStatus
	indent int
	// isInline marks a heading that shares its line with what it covers, and isUsed one that has had any text.
	isInline, isUsed bool
	// isPerson marks one relative's section, which may have headings of its own, such as "History:".
	isPerson bool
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
	if title.has(sign) || title.has(relative) && (title.hasText("from") || title.hasAny(reporting)) {
		return false
	}
	status, isUnderstood := readLabel(title)
	expectsHeading := s.startsParagraph || c.status == present || c.status == absent
	switch {
	case len(title) < len(s.units):
		s.units = s.units[len(title)+1:]
		// "excluded: true" may be about the sign above it.
		if s.isAnswer() && !s.hasText("none", "nil") && (title.has(yes|no) || title.hasText("status")) {
			above.say(uncertain)
		}
	case !s.startsLine || !s.endsLine || title.has(relative) && title.has(denial|no):
		return false
	case title.isAnswer() && title.hasAny(wellWords) && !above.last().is(sign) && !s.startsParagraph:
		// "None" is all of an empty section.
		c.section = section{}
		return false
	case title.isAnswer() && (title.hasText("no", "n") || !expectsHeading):
		// "Absent" between two lines may answer the first or head the second.
		above.tail(1).say(uncertain)
		c.section = fading
		return false
	case isUnderstood && !isRemark(title):
		s.units = nil
	case looksLikeHeading(above, s, below):
		s.units, isUnderstood = nil, false
	default:
		return false
	}
	if !isUnderstood {
		status = c.unclearStatus(title)
	}
	c.open(status, title, s)
	return true
}

// isRemark tells "No cardiac problems" and "Imaging negative" from "No evidence of" and "Negative findings".
func isRemark(line units) bool {
	isVerdict := line.hasText("no", "nil", "not", "never", "without", "denies") || line.last().reads("negative", "normal")
	isOpen := line.last().reads("of", "for", "no") || line.hasText("following")
	return len(line) > 1 && !isOpen && (isVerdict || line.hasAny(partWords) && line.has(withholds))
}

func (c *sections) open(status api.SignStatus, title units, s *sentence) {
	if s.isAnswer() || status == relatives && isClosedRemark(s.units) {
		// "Family history: none" covers nothing.
		status = ""
	}
	isCovered := c.withholds() && !c.isInline && (!c.isFading || c.isPerson)
	isFresh := s.startsParagraph || title.hasAny(listWords)
	startsList := c.isUsed && (title.has(patient) || isFresh && !c.isPerson)
	switch {
	case isCovered && s.indent > c.indent && (status == "" || c.status == relatives):
	case isCovered && c.status == relatives && title.has(relative):
	case isCovered && (status == "" || c.isPerson) && !startsList:
		// "Excluded:" may be divided by "Eyes:" and "Heart:".
		c.status = uncertain
	default:
		isPerson := title.hasAny(females) || title.hasAny(males)
		c.section = section{status: status, indent: s.indent, isInline: len(s.units) > 0 || !s.endsLine}
		c.isPerson = isPerson && status == relatives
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

// looksLikeHeading judges a line with no colon and no sign by its words and its layout.
func looksLikeHeading(above, s, below *sentence) bool {
	const mostWords = 5
	isSetOff := s.at(0).text == "#" || below.indent > s.indent || below.at(0).reads("-", "*") && !s.at(0).reads("-", "*")
	if len(s.units) > mostWords || s.isStatement() {
		return s.has(withholds) && (isSetOff || s.hasText("following"))
	}
	startsBlock := above.endsLine && (isSetOff || s.startsParagraph && !below.startsParagraph)
	return startsBlock || isSetOff && s.has(withholds) || s.hasText("family", "excluded", "ruled out", "following")
}

// fade ends a section with its line, or in a letter with its paragraph. What follows may or may not be covered.
func (c *sections) fade(s *sentence) {
	isPastLine := s.startsLine || s.followsStop && c.status == absent
	hasEnded := c.isInline && isPastLine || s.startsParagraph && !c.isList
	opening, isPerson := s.head(3), c.isPerson && !c.isInline
	namesPatient := opening.head(2).has(patient) && !s.has(relative)
	switch {
	case !c.isUsed || !c.withholds():
	case namesPatient, s.startsParagraph && (c.isFading || c.isInline), c.status != relatives && opening.isStatement():
		c.section = section{}
	case (hasEnded || c.isInline) && opening.hasText("he", "she"):
		c.section = section{}
	case hasEnded:
		c.section, c.isPerson = fading, isPerson
	}
}

func (c *sections) mark(s *sentence) {
	c.isUsed = c.isUsed || len(s.units) > 0
	// A second colon may start another heading.
	covered := s.upTo(":").last().End
	for u := range s.signs {
		if c.status == absent && (u.status == present || u.Start > covered) {
			u.say(uncertain)
		}
		u.say(c.status)
	}
	// "No signs of" above "seizures" may head the next line too.
	if !c.withholds() && s.at(len(s.units)-2).End < s.wrap && Join(s.last().status, present) != present {
		c.section = fading
	}
}

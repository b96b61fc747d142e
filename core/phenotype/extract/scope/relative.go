package scope

import (
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/prose"
)

var (
	// reporting words make the relative before them an informant.
	reporting = prose.Set(`report reports reported say says said state states stated notice notices noticed note notes noted
		describe describes described feel feels felt think thinks thought believe believes mention mentions mentioned
		recall recalls recalled tell tells told observed witnessed deny denies denied wonders asks concerns concerned worried
		brought brings attended explained explains sought requested`)
	// determiners may stand before a relative.
	determiners = prose.Set(`his her their the a an your one two three both other older younger elder eldest youngest maternal
		paternal mat pat half first second healthy unaffected affected unrelated consanguineous non nonconsanguineous
		identical twin great biological patient proband several wider extended`)
	// wellWords close a remark such as "parents well", after which notes go on about the patient.
	wellWords = prose.Set(`well healthy unaffected unremarkable unrelated consanguineous nonconsanguineous consanguinity
		noncontributory contributory nil none negative nad normal cousins note`)
	females = prose.Set("mother mum mom sister daughter aunt niece wife grandmother grandma nan she her girl woman female")
	males   = prose.Set("father dad brother son uncle nephew husband grandfather grandpa he his boy man male")
)

// people follows whom a text is about.
type people struct {
	// patient is the first word that gives the patient's sex, and relative the last relative who was a subject.
	patient  unit
	relative string
	// about is "" while the signs are the patient's.
	about api.SignStatus
	// since counts the sentences after the one that named the relative.
	since int
}

func (p *people) forget() { p.relative, p.about = "", "" }

func areOfOneSex(a, b string) bool { return females[a] && females[b] || males[a] && males[b] }

// mark marks the signs that are or may be a relative's, had or denied.
func (p *people) mark(s *sentence) {
	// "Her father died at 45. The cause was aortic dissection."
	const mostSentences = 2
	if p.since++; p.since > mostSentences || s.startsParagraph {
		p.forget()
	} else if p.about != "" && !s.startsLine {
		p.about = uncertain
	} else {
		p.about = ""
	}
	informant, isAside := "", false
	for i, u := range s.units {
		before, after := s.around(i)
		if p.patient.text == "" && u.roles == 0 && (females[u.text] || males[u.text]) {
			p.patient = u
		}
		// The second of "with mum and dad" is as the first.
		isPaired := informant != "" && before.last().text == "and" && before.tail(2).has(relative)
		switch {
		case u.is(sign) && isMaternal(before):
			s.units[i].say(relatives)
		case u.is(sign):
			s.units[i].say(p.about)
		case u.is(relative) && (isInformant(after) || isCompanion(before, u, after) || isPaired):
			informant = u.text
		case u.is(relative) && !ownsEarlierSigns(withoutLead(before), after):
			p.relative, p.about, p.since = u.text, relatives, 0
			isAside = withoutLead(before).last().reads("whose", "(")
		case u.is(patient) && !after.head(2).has(relative):
			p.forget()
		case u.reads("he", "she"):
			p.readPronoun(u, informant)
		case u.text == "and" && s.head(2).has(relative) && after.at(0).reads("has", "had") && !before.hasText("he", "she"):
			// "Mum feels dizzy and has migraine."
			after.head(2).say(uncertain)
		case isAside && endsAside(u, after.at(0)), u.text == "," && p.isClosed(before):
			p.forget()
		}
	}
	if p.isClosed(s.units) || s.at(0).is(denial) {
		p.about = ""
	}
}

// isClosed reports a remark on the whole family that is over. After "mother is well", notes may go on about her.
func (p *people) isClosed(us units) bool {
	return !females[p.relative] && !males[p.relative] && isClosedRemark(us)
}

// isClosedRemark reports the end of "FHx nil", "parents are healthy" or "no family history".
func isClosedRemark(us units) bool {
	isOver := us.tail(2).hasAny(wellWords) || us.tail(3).has(denies)
	return isOver && !us[max(0, us.index(relative)):].has(sign)
}

// isMaternal reports the words before the sign of "maternal severe hypertension".
func isMaternal(before units) bool {
	return before.tail(2).hasText("maternal", "paternal", "mat", "gestational") && !before.last().is(separates|sign)
}

func endsAside(u, next unit) bool {
	return u.text == ")" || u.text == "," && (verbs[next.text] || next.is(stops))
}

func (p *people) readPronoun(pronoun unit, informant string) {
	// A cousin or a twin may be of either sex.
	mayBeRelative := areOfOneSex(pronoun.text, p.relative) || slices.Contains([]string{"cousin", "twin", "sibling"}, p.relative)
	mayBeInformant := areOfOneSex(pronoun.text, informant)
	switch mayBePatient := areOfOneSex(pronoun.text, p.patient.text); {
	case mayBeRelative && mayBePatient, mayBeInformant && pronoun == p.patient:
		p.about, p.since = uncertain, 0
	case !mayBePatient && (p.relative != "" || mayBeInformant):
		p.about, p.since = relatives, 0
	default:
		p.forget()
	}
}

// withoutLead drops the words that lead up to a relative, as in "two of her older half-brothers".
func withoutLead(us units) units {
	leads := func(u unit) bool { return determiners[u.text] || u.is(number) }
	for leads(us.last()) || us.last().reads("of", "-") && leads(us.at(len(us)-2)) {
		us = us[:len(us)-1]
	}
	return us
}

// isInformant tells "Mum says" from "Mum was noted to have" and "Mum reports migraine herself".
func isInformant(after units) bool {
	for after.at(0).reads("has", "have", "had", "also", "first", "and", "not") || after.at(0).is(relative) {
		after = after[1:]
	}
	isReporting := reporting[after.at(0).text] && !after.at(1).reads("to", "having")
	isWorried := after.at(1).reads("that", "concerned", "worried") || verbs[after.at(0).text] && after.at(1).is(doubts)
	return (isReporting || isWorried) && !after.hasText("herself", "himself", "own")
}

// isCompanion reports a relative who is named in passing: "came with her mother", "son of healthy parents",
// "he and his sister". One who has a clause of their own, as in "born to a mother with epilepsy", is not.
func isCompanion(before units, who unit, after units) bool {
	next, before := after.at(0), withoutLead(before)
	hasClause := next.reads("with", "who", "whose", "having", "(") || after.at(1).reads("who", "both", "also")
	switch last := before.last(); {
	case who.reads("son", "daughter") && next.text == "of":
		return true
	case last.reads("and", "nor"):
		return before.tail(2).hasText("he", "she") || before.tail(2).has(patient)
	case who.reads("parents", "cousins") && before.hasText("born", "son", "daughter", "child"):
		return true
	case next.is(sign), hasClause, verbs[next.text], who.text == "family":
		return false
	default:
		return last.reads("with", "by", "to", "per", "like", "from") || before.hasText("born")
	}
}

// ownsEarlierSigns marks the signs before "in her mother" or "(mother)", and says whether there were any.
func ownsEarlierSigns(before, after units) (found bool) {
	last, remark := before.last(), after.upTo(")").upTo(",")
	isTrailing := len(remark) == 0 && (last.text == "," || last.is(sign))
	isTag := isTrailing || last.reads("(", "-", ":", "[") && !remark.has(sign)
	if !isTag && !last.reads("in", "on", "affects", "affecting") {
		return false
	}
	for at, u := range slices.Backward(before) {
		switch {
		case u.is(sign) && (found || remark.has(patient) || isClosedRemark(remark)):
			before[at].say(uncertain)
		case u.is(sign):
			before[at].say(relatives)
		case found && (isTag || verbs[u.text]), u.is(relative | patient), u.is(stops) && u.text != "which":
			return found
		}
		found = found || u.is(sign)
	}
	return found
}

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

func newPeople(sentences []sentence) *people {
	for _, s := range sentences {
		for _, u := range s.units {
			if u.roles == 0 && (females[u.text] || males[u.text]) {
				return &people{patient: u}
			}
		}
	}
	return &people{}
}

func (p *people) forget() { p.relative, p.about = "", "" }

func areOfOneSex(a, b string) bool { return females[a] && females[b] || males[a] && males[b] }

// mark marks the signs that are or may be a relative's, had or denied, and says whether the patient was named.
func (p *people) mark(s *sentence) (namesPatient bool) {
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
		switch {
		case u.is(sign) && isMaternal(before):
			s.units[i].say(relatives)
		case u.is(sign) && p.about != "":
			s.units[i].say(p.about)
		case u.is(relative):
			lead := leadOf(before)
			// The second of "with mum and dad" is as the first.
			isPaired := informant != "" && before.last().text == "and" && before.tail(2).has(relative)
			if isPaired || isInformant(after) || isCompanion(before[:lead], before[lead:], u, after) {
				informant = u.text
			} else if !ownsEarlierSigns(before[:lead], after) {
				p.relative, p.about, p.since = u.text, relatives, 0
				isAside = before.at(lead-1).reads("whose", "(")
			}
		case u.is(patient) && !after.head(2).has(relative):
			// "Examination of the father" is not the patient's.
			namesPatient = namesPatient || after.at(0).text != "of"
			p.forget()
		case u.reads("he", "she"):
			p.readPronoun(u, informant)
		case u.text == "and" && s.head(2).has(relative) && after.at(0).reads("has", "had") && !before.hasText("he", "she"):
			// "Mum feels dizzy and has migraine."
			after.head(2).say(uncertain)
		case isAside && (u.text == ")" || u.text == "," && resumes(after.at(0))), u.text == "," && p.isClosed(before):
			p.forget()
		}
	}
	if p.isClosed(s.units) || s.at(0).is(denial) {
		p.about = ""
	}
	return namesPatient
}

// isClosed reports a remark on the whole family that is over. After "mother is well", notes may go on about her.
func (p *people) isClosed(us units) bool {
	return !females[p.relative] && !males[p.relative] && isClosedRemark(us)
}

// isMaternal reports the words before the sign of "maternal severe hypertension".
func isMaternal(before units) bool {
	return before.tail(2).hasText("maternal", "paternal", "mat", "gestational") && !before.last().is(separates|sign)
}

func resumes(u unit) bool { return verbs[u.text] || u.text == "with" || u.is(stops) }

func (p *people) readPronoun(pronoun unit, informant string) {
	mayBePatient, mayBeInformant := areOfOneSex(pronoun.text, p.patient.text), areOfOneSex(pronoun.text, informant)
	// A cousin or a twin may be of either sex.
	mayBeRelative := areOfOneSex(pronoun.text, p.relative) || slices.Contains([]string{"cousin", "twin", "sibling"}, p.relative)
	switch {
	case mayBeRelative && mayBePatient, mayBeInformant && pronoun == p.patient:
		p.about, p.since = uncertain, 0
	case mayBeRelative, !mayBePatient && (p.relative != "" || mayBeInformant):
		p.about, p.since = relatives, 0
	default:
		p.forget()
	}
}

// leadOf finds the start of the words, such as "her older", that lead up to a relative.
func leadOf(before units) int {
	lead := len(before)
	for ; lead > 0; lead-- {
		u, last := before[lead-1], before.at(lead-2)
		// "Two of her brothers", "half-brother".
		isJoint := u.reads("of", "-") && (determiners[last.text] || last.is(number))
		if !determiners[u.text] && !u.is(number) && !isJoint {
			break
		}
	}
	return lead
}

// isInformant tells "Mum says" from "Mum was noted to have" and "Mum reports migraine herself".
func isInformant(after units) bool {
	at := 0
	for after.at(at).reads("has", "have", "had", "also", "first", "and", "not") || after.at(at).is(relative) {
		at++
	}
	isWorried := verbs[after.at(0).text] && (after.at(1).reads("concerned", "worried") || after.at(1).is(doubts))
	isReporting := reporting[after.at(at).text] && !after.at(at+1).reads("to", "having") || after.at(at+1).text == "that"
	return (isReporting || isWorried) && !after.hasText("herself", "himself", "own")
}

// isCompanion reports a relative who is named in passing: "came with her mother", "son of healthy parents",
// "he and his sister". One who has a clause of their own, as in "born to a mother with epilepsy", is not.
func isCompanion(before, lead units, who unit, after units) bool {
	last, next := before.last(), after.at(0)
	hasClause := next.reads("with", "who", "whose", "having", "(") && who.text != "parents" ||
		after.at(1).reads("who", "both", "also")
	switch {
	case who.reads("son", "daughter") && (next.text == "of" || lead.hasText("their", "your")):
		return true
	case last.reads("and", "nor"):
		return before.at(len(before)-2).reads("he", "she") || before.at(len(before)-2).is(patient)
	case next.is(sign), hasClause:
		return false
	case before.hasText("born") && who.reads("mother", "parents") && !before.has(relative):
		return true
	case last.text == "of":
		return who.reads("parents", "cousins") && !before.has(relative) || before.hasText("son", "daughter", "child")
	}
	return last.reads("with", "by", "to", "per", "like", "from") && who.text != "family" && !verbs[next.text]
}

// ownsEarlierSigns marks the signs before "in her mother" or "(mother)", and says whether there were any.
func ownsEarlierSigns(before, after units) bool {
	last := before.last()
	remark := after.upTo(")").upTo(",")
	isTag := last.reads("(", "-", ":", "[") && !remark.has(sign) || (last.text == "," || last.is(sign)) && len(remark) == 0
	if isTag && isClosedRemark(remark) || !isTag && !last.reads("in", "on", "affects", "affecting") {
		return false
	}
	status := relatives
	if remark.has(patient) {
		status = uncertain
	}
	found := false
	for at, u := range slices.Backward(before) {
		switch {
		case u.is(sign):
			before[at].say(status)
			status, found = uncertain, true
		case found && (isTag || verbs[u.text] || u.text == "with"), u.is(relative | patient), u.is(stops) && u.text != "which":
			return found
		}
	}
	return found
}

// isClosedRemark reports the end of "FHx nil", "parents are healthy" or "no family history of note".
func isClosedRemark(us units) bool {
	last := us.last()
	isDenied := us.tail(3).has(denies) && (last.is(relative) || having[last.text])
	isWell := wellWords[last.text] || last.text == "parents" && wellWords[us.at(len(us)-2).text]
	return (isDenied || isWell) && !us[max(0, us.index(relative)):].has(sign)
}

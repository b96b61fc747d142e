package scope

import (
	"slices"

	"phenoweave/core/api"
)

// A form says on which side of its signs a sentence has its answers.
type form struct {
	// ticksLead is for "(-) tremor (+) ataxia", and answersFollow for "Seizures No Ataxia Yes".
	ticksLead, answersFollow bool
}

func formOf(us units) form {
	first := us.index(sign)
	next := first + 1
	for isLink(us.at(next)) {
		next++
	}
	isFilledIn := us.hasText("yes") || us.last().is(tick) || us.last().reads("no", "nil", "absent")
	return form{ticksLead: us.at(first - 1).is(tick), answersFollow: us.at(next).is(answer) && isFilledIn}
}

// isLink reports what may stand between a sign and its answer, as the sign's id may.
func isLink(u unit) bool { return links[u.text] || u.is(number) && len(u.text) == len("0001250") }

func statusOf(cue unit) api.SignStatus {
	switch {
	case cue.is(no):
		return absent
	case cue.is(yes):
		return present
	}
	return uncertain
}

// readAnswer marks the sign that a cue answers for, and says whether that is all that the cue does.
func (f form) readAnswer(before units, cue unit, after units) bool {
	subject := before
	for isLink(subject.last()) {
		subject = subject[:len(subject)-1]
	}
	next, isBeside, isLinked := after.at(0), subject.last().is(sign), len(subject) < len(before)
	isHedge := cue.is(doubts) && cue.is(maybe)
	switch {
	case cue.is(tick) && next.is(sign) && (f.ticksLead || !isBeside):
		after[0].say(statusOf(cue))
	case cue.text == "?" && (next.is(yes|no) || next.isWord && before.last().End != cue.Start):
		return next.is(yes | no)
	case cue.is(number) && (!isLinked || next.reads("-", "%")):
	case cue.is(answer) && (isClosed(cue, next) || isBeside && f.answersFollow):
		answerBack(subject, before[len(subject):], cue, after)
		return isBeside || !cue.is(doubts|denial) || next.text == ","
	case !isBeside || !cue.is(deniesVerb|no) && !isHedge:
		return false
	case !reachOf(after).upTo(",").has(sign) && (isLinked || !cue.reads("no", "nil")):
		// "Seizures have not been a problem", "Seizures: no concerns".
		subject.tail(1).say(uncertain)
	case next.is(sign) && (before.last().text == ":" || cue.is(deniesNext|tick|foreign) && !isLinked):
		// "Ataxia negative Romberg" can be read either way.
		subject.tail(1).say(uncertain)
		after[0].say(uncertain)
	default:
		return false
	}
	return true
}

// isClosed tells "ataxia absent, ..." from "ataxia, absent reflexes".
func isClosed(cue, next unit) bool {
	switch {
	case !cue.is(denial|doubts|number|tick) && !cue.reads("normal", "free", "na"), cue.is(tick) && !cue.is(no):
		return true
	case next.reads("-", ":", "of", "to"):
		return false
	}
	return !next.isWord || next.is(stops|answer) || next.reads("and", "today") || prepositions[next.text]
}

// answerBack marks the signs that end the subject of an answer.
func answerBack(subject, link units, cue unit, after units) {
	status := statusOf(cue)
	isCell := subject.last().text == "," && !after.at(0).isWord
	if isCell {
		subject = subject[:len(subject)-1]
	}
	switch {
	case !subject.last().is(sign) && status == present:
		return
	case !subject.last().is(sign):
		// "Hearing loss, any type: no" is one field.
		if doubtNearest(subject, cue); link.hasText(":") && cue.is(no) {
			subject.head(1).say(uncertain)
		}
		return
	case status == present && (subject.last().status != absent || !link.hasText(":")):
		subject.tail(1).say(present)
		return
	case hasLimit(after), after.upTo(",").head(2).has(answer) && !after.at(0).is(sign), subject.last().status == absent:
		// "Yes / No" has not been filled in, and "excluded: false" denies twice.
		status = uncertain
	}
	first := len(subject) - 1
	for subject.at(first-1).text == "/" && subject.at(first-2).is(sign) {
		first -= 2
	}
	// In "testing for ataxia was negative", the sign is not the subject. "Her ataxia" takes it for granted.
	opener := subject.at(first - 1)
	if possessives[opener.text] && cue.reads("negative", "normal") {
		return
	}
	if (prepositions[opener.text] || possessives[opener.text]) && cue.isWord && !link.hasText(":", "-", "?") {
		status = uncertain
	}
	subject[first:].say(status)
	// "Ataxia, seizures ruled out" may deny both. Brackets and marks bind to one sign.
	isLoose := cue.isWord && !isCell && !link.hasText("(") && status == absent
	if isLoose || link.hasText("are", "were", "both", "all") {
		bareList(subject[:first]).say(uncertain)
	}
}

// bareList gives the list of signs, with nothing said of them, that ends the units.
func bareList(us units) units {
	start := len(us)
	for start > 0 && us[start-1].status == "" && !us[start-1].is(answer|stops) && !verbs[us[start-1].text] {
		start--
	}
	// In "She has ataxia, and tremor was not seen", the first sign belongs to an earlier verb.
	if verbs[us.at(start-1).text] && us[start:].hasText(",") {
		return nil
	}
	return us[start:]
}

// doubtNearest is for an answer that other words part from a sign, as in "ptosis, but this was excluded".
// An answer with a subject of its own, as in "fever, and cultures were negative", is not about the sign.
func doubtNearest(before units, cue unit) {
	hasSubject := false
	for at, u := range slices.Backward(before) {
		switch {
		case u.is(sign):
			// "Ultrasound for hydronephrosis today was normal", but not "ataxia - MRI normal".
			if !cue.reads("normal", "unremarkable") || before.at(at-1).text == "for" {
				before[at].say(uncertain)
			}
			return
		case hasSubject && (u.is(separates|stops) || u.text == "with"):
			return
		case u.isWord && u.roles == 0 && !isLink(u):
			hasSubject = hasSubject || !u.reads("this", "these", "that", "it", "they", "later", "since", "subsequently")
		}
	}
}

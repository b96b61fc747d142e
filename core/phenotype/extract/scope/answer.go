package scope

import "slices"

// readAnswer marks the sign that a cue answers for, and says whether that is all that the cue does.
func readAnswer(us units, i int) bool {
	before, after := us.around(i)
	cue, next, subject := us[i], after.at(0), before.withoutLinks()
	isBeside, link := subject.last().is(sign), before[len(subject):]
	isHedge := cue.is(doubts) && cue.is(maybe)
	switch {
	case cue.is(tick) && next.is(sign) && (us.ticksLead() || !isBeside):
		after[0].say(cue.answer())
	case cue.text == "?" && next.is(yes|no), cue.is(number) && (len(link) == 0 || next.reads("-", "%")):
	case cue.is(answer) && isClosed(cue, next), cue.is(answer) && isBeside && us.answersFollow():
		answerBack(subject, link, cue, after)
		return isBeside || !cue.is(doubts|denial) || next.text == ","
	case !isBeside, !cue.is(deniesVerb|no) && !isHedge, cue.reads("no", "nil") && len(link) == 0:
		return false
	case cue.text == "?" && before.last().End < cue.Start:
		// "Ataxia ?genetic" doubts only what follows.
		return false
	case next.is(sign) && (link.hasText(":") || len(link) == 0 && cue.is(deniesNext|tick|foreign)):
		// "Ataxia negative Romberg" can be read either way.
		us[i-len(link)-1 : i+2].say(uncertain)
	case !reachOf(after).upTo(",").has(sign), cue.is(no) && link.isStatement():
		// "Seizures have not been a problem", "Seizures: no concerns".
		subject.tail(1).say(uncertain)
		return false
	default:
		return false
	}
	return true
}

// ticksLead reports a form such as "(-) tremor (+) ataxia".
func (us units) ticksLead() bool { return us.at(us.head(longestReach).index(sign) - 1).is(tick) }

// answersFollow reports a form such as "Seizures No Ataxia Yes".
func (us units) answersFollow() bool {
	isFilledIn := us.last().is(tick) || us.last().reads("yes", "no", "nil", "absent")
	rest := us[us.head(longestReach).index(sign)+1:]
	return isFilledIn && (rest.at(0).is(answer) || rest.at(0).text == ":" && rest.at(1).is(answer))
}

// withoutLinks drops what may stand between a sign and its answer, as the sign's id may.
func (us units) withoutLinks() units {
	for links[us.last().text] || us.last().is(number) && len(us.last().text) == len("0001250") {
		us = us[:len(us)-1]
	}
	return us
}

// isClosed tells "ataxia absent, ..." from "ataxia, absent reflexes".
func isClosed(cue, next unit) bool {
	mayGoOn := cue.is(denial|doubts|number) || cue.reads("normal", "free", "na", "n", "- ve")
	isBreak := !next.isWord || next.is(stops|answer) || next.reads("and", "today") || prepositions[next.text]
	return !mayGoOn || isBreak && !next.reads("-", ":", "of", "to")
}

// answerBack marks the signs that end the subject of an answer.
func answerBack(subject, link units, cue unit, after units) {
	isCell := subject.last().text == "," && !after.at(0).isWord
	if isCell {
		subject = subject[:len(subject)-1]
	}
	first := len(subject) - 1
	for subject.at(first-1).text == "/" && subject.at(first-2).is(sign) {
		first -= 2
	}
	opener := subject.at(first - 1).text
	// "Yes / No" has not been filled in, and "excluded: false" denies twice.
	isTwofold := after.upTo(",").head(2).has(answer) && !after.at(0).is(sign) || subject.last().status == absent
	switch {
	case cue.is(yes) && (!isTwofold || !link.hasText(":")):
		subject.tail(1).say(present)
	case !subject.last().is(sign):
		doubtNearest(subject, link, cue)
	case possessives[opener] && cue.reads("negative", "normal"):
		// "Testing for her ataxia was negative" takes the sign for granted.
	case isTwofold, hasLimit(after), prepositions[opener] && link.isStatement(), possessives[opener]:
		subject[first:].say(uncertain)
	default:
		subject[first:].say(cue.answer())
	}
	// "Ataxia, seizures ruled out" may deny both. Brackets and marks bind to one sign.
	isLoose := cue.isWord && cue.is(no) && !isCell && !link.hasText("(")
	if subject.last().is(sign) && !cue.is(yes) && (isLoose || link.hasText("are", "were", "both", "all")) {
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
func doubtNearest(subject, link units, cue unit) {
	at := len(subject) - 1
	for at >= 0 && !subject[at].is(sign) {
		at--
	}
	between := subject[at+1:]
	// "Fever, and cultures were negative" has a subject of its own. "Hearing loss, any type: no" is one field.
	hasSubject := between.has(separates|stops) && slices.ContainsFunc(between, isNoun) && !link.hasText(":")
	// "Ultrasound for hydronephrosis today was normal" is about the sign, and "ataxia - MRI normal" is not.
	isResult := cue.reads("normal", "unremarkable") && subject.at(at-1).text != "for"
	if at >= 0 && !hasSubject && !isResult {
		subject[at].say(uncertain)
	}
}

func isNoun(u unit) bool { return u.isPlain() && !links[u.text] && !referring[u.text] }

package scope

import "slices"

// readCues marks the signs that a sentence denies, doubts or answers for.
func readCues(us units) {
	for i, u := range us {
		before, after := us.around(i)
		switch {
		case u.is(lack):
			// The "no" of "no speech or seizures" may serve both.
			if or := lastOr(reachOf(after)); or >= 0 {
				after.head(or + 2).say(uncertain)
			}
		case u.reads("vs", "versus"), u.text == "or" && areAlternatives(before.last(), after.at(0)):
			before.tail(1).say(uncertain)
			reachOf(after).upTo(",").say(uncertain)
		case u.reads("include", "includes") && isGeneral(before), u.is(deniesVerb) && after.at(0).text == ",":
			// "She has not, so far, had seizures."
			after.say(uncertain)
			readAnswer(us, i)
		case u.text == ":" && isUnanswered(after):
			before.tail(1).say(uncertain)
		case i == 0 && u.reads("0", "x", "or", "without"):
			// "0 seizures" may deny, and "Without glasses strabismus is obvious" does not.
			reachOf(after).say(uncertain)
		case !u.is(denial | doubts | answer), readAnswer(us, i):
		case u.is(deniesNext):
			denyNext(before.last(), u, after)
		case u.is(doubts) && (!u.isWord || isItemised(before)):
			reachOf(after).upTo(",").say(uncertain)
		case u.is(doubts):
			reachOf(after).say(uncertain)
		case u.is(denial):
			deny(before, u, after)
		}
	}
}

func areAlternatives(a, b unit) bool { return a.is(sign) && b.is(sign) && a.status != absent }

// isUnanswered reports a field that is blank, or has a word or two that are not understood: "Seizures: declined".
func isUnanswered(field units) bool {
	isKnown := func(u unit) bool { return (u.isWord || u.roles != 0) && !isUnknown(u) && !u.isFraction() }
	return !slices.ContainsFunc(field, isKnown) && !slices.ContainsFunc(field[len(field.head(2)):], unit.isPlain)
}

// isGeneral reports the start of "Features of NF1 include", which is about a disease and not the patient.
func isGeneral(before units) bool {
	return before.hasText("of", "typical", "common", "classic", "usual") && !before.hasText("his", "her") && !before.has(patient)
}

// denyNext reads "absent", "non" and their like, which are adjectives of one word.
func denyNext(last, cue unit, after units) {
	switch next := after.at(0); {
	case last.text == "-" && last.End == cue.Start:
		// "Coombs-negative anaemia".
	case next.text == ":", listWords[next.text]:
		// "Absent features - seizures".
		after.say(uncertain)
	case next.text == "-":
		denyNext(last, cue, after[1:])
	case cue.is(no) && last.isPlain():
		// "Array negative microcephaly".
		after.head(1).say(uncertain)
	case after.at(1).reads("/", "or"):
		after.head(3).say(uncertain)
	default:
		after.head(1).say(absent)
	}
}

// deny marks the list that follows a denial. It is sure of the first item, and of those that "or" or "/" ties to it.
func deny(before units, cue unit, after units) {
	list, status := reachOf(after), absent
	or := lastOr(list)
	// In "hypotonia, no seizures, ataxia" and "no seizures, ataxia, no scoliosis", each item speaks for itself.
	isRepeated := after.at(len(list)).is(denial) && list.last().text == ","
	endsAtComma := or >= 0 || !cue.is(deniesList) && (isItemised(before) || isRepeated)
	// "Does not walk" denies no sign, and "does not" something else might.
	if cue.is(deniesVerb) && !list.at(0).is(sign) && !leadsToSign(list, 0) {
		status, endsAtComma = uncertain, endsAtComma || !cue.is(no)
	}
	for i, u := range list {
		isLoose := i > or && !cue.is(deniesList)
		switch next := list.at(i + 1); {
		case u.text == "," && i > or && endsAtComma && next.text != "of":
			return
		case u.is(separates) && u.text != "/" && isLoose, u.is(separates) && describing[next.text]:
			status = uncertain
		case u.is(sign) && (hasLimit(after[i+1:]) || list.at(i-1).is(sign) && i > or):
			status = uncertain
		case !u.is(sign|separates) && !leadsToSign(list, i) && !isAdjective(list[i:]):
			status = uncertain
		}
		list[i : i+1].say(status)
	}
}

// leadsToSign reports the words of "not known to have" and "no evidence of".
func leadsToSign(list units, i int) bool {
	isJoint := list.at(i).reads("of", "to", "for", "from", "with", "by") && having[list.at(i-1).text]
	return isJoint || having[list.at(i).text] || pronouns[list.at(i).text]
}

// isAdjective reports a plain word near the end of an item: "no subjective hypertelorism", "no pits or tags".
func isAdjective(rest units) bool {
	return rest[0].text == "-" || rest[0].isPlain() && (rest.at(1).is(sign) || rest.head(4).has(separates))
}

// hasLimit reports a denial with a start or an end: "no seizures since March" says that there were some.
func hasLimit(after units) bool {
	return after.at(0).reads("since", "until", "after", "for", "while", "when")
}

// isItemised reports a cue that starts an item in a list of signs.
func isItemised(before units) bool { return before.last().text == "," && before.has(sign) }

// lastOr finds the "or" that closes a plain list, or gives -1.
func lastOr(list units) int {
	or := -1
	for i, u := range list {
		isPast := u.text == "," && or >= 0 && !list.at(i+1).reads("or", "nor")
		if isPast || u.reads("and", "with", "(") && !leadsToSign(list, i) {
			break
		} else if u.reads("or", "nor", "and / or") {
			or = i
		}
	}
	return or
}

// reachOf cuts the units after a cue where a new statement starts.
func reachOf(after units) units {
	depth, hasSign := 0, false
	for i, u := range after {
		last := after.at(i - 1)
		isObject := i == 0 || having[last.text] || verbs[last.text] || last.reads("that", "if", "whether")
		switch depth += u.nesting(); {
		case depth < 0, u.is(lack), i > 0 && u.is(stops|denies|deniesList|deniesVerb) && !u.is(separates):
		case last.reads(",", "and") && startsStatement(after[i:]):
		case hasSign && verbs[u.text], pronouns[u.text] && !isObject:
		case possessives[u.text] && after.at(i+1).is(sign) && !having[last.text]:
			// "A cause of her epilepsy" takes the sign for granted.
		default:
			hasSign = hasSign || u.is(sign)
			continue
		}
		return after[:i]
	}
	return after
}

// startsStatement judges what follows a comma or an "and". "Mild" affirms a sign, unless an "or" is to come.
func startsStatement(rest units) bool {
	affirms := rest[0].is(patient|yes) || rest[0].reads("with", "normal") || describing[rest[0].text] && !rest.hasText("or")
	return affirms || rest[:1].isStatement()
}

package scope

import (
	"slices"
	"strings"
)

// readCues marks the signs that a sentence denies, doubts or answers for.
func readCues(us units) {
	form := formOf(us)
	for i, u := range us {
		before, after := us.around(i)
		switch {
		case u.is(lack):
			// The "no" of "no speech or seizures" may serve both.
			if or := lastOr(reachOf(after)); or >= 0 {
				after.head(or + 2).say(uncertain)
			}
		case u.reads("vs", "versus", "or") && us.at(i-1).is(sign) && us.at(i+1).is(sign) && us[i-1].status != absent:
			us[i-1 : i+2].say(uncertain)
		case u.reads("include", "includes") && isGeneral(before):
			after.say(uncertain)
		case u.text == "as" && verbs[after.at(0).text] && before.has(denial|no):
			// "Scoliosis was absent, as was weakness."
			after.say(uncertain)
		case u.reads("not", "never") && after.at(0).text == "," && verbs[before.last().text]:
			// "She has not, so far, had seizures."
			after.say(uncertain)
		case u.text == ":" && isUnanswered(after):
			before.tail(1).say(uncertain)
		case i == 0 && (u.reads("0", "x", "or") || u.text == "without" && !after.at(0).is(sign)):
			// "0 seizures" may deny, and "Without glasses strabismus is obvious" does not.
			reachOf(after).say(uncertain)
		case !u.is(denial | doubts | answer):
		case form.readAnswer(before, u, after):
		case u.is(deniesNext):
			denyNext(before.last(), u, after)
		case u.is(doubts):
			doubt(before, u, after)
		case u.is(denial):
			deny(before, u, after)
		}
	}
}

// isUnanswered reports a field that is blank, or has a word or two that are not understood: "Seizures: declined".
func isUnanswered(field units) bool {
	words := slices.DeleteFunc(slices.Clone(field), func(u unit) bool { return !u.isWord && u.roles == 0 })
	isKnown := func(u unit) bool { return !isUnknown(u) && !strings.HasPrefix(u.text, "0.") }
	return len(words) <= 2 && !slices.ContainsFunc(words, isKnown)
}

// isGeneral reports the start of "Features of NF1 include", which is about a disease and not the patient.
func isGeneral(before units) bool {
	return before.hasText("of", "typical", "common", "classic", "usual") && !before.hasText("his", "her") && !before.has(patient)
}

// denyNext reads "absent", "non" and their like, which are adjectives of one word.
func denyNext(last, cue unit, after units) {
	if after.at(0).text == "-" {
		after = after[1:]
	}
	switch {
	case after.at(0).text == ":" || listWords[after.at(0).text]:
		// "Absent features - seizures".
		after.say(uncertain)
	case !after.at(0).is(sign), last.text == "-" && last.End == cue.Start:
		// "Coombs-negative anaemia".
	case cue.is(no) && last.isWord && last.roles == 0 && !verbs[last.text] && !prepositions[last.text]:
		after[0].say(uncertain)
	default:
		after[0].say(absent)
		if after.at(1).reads("/", "or") {
			after[1:].head(2).say(uncertain)
		}
	}
}

func doubt(before units, cue unit, after units) {
	list := reachOf(after)
	if !cue.isWord || isItemised(before) {
		list = list.upTo(",")
	}
	list.say(uncertain)
}

// deny marks the list that follows a denial. It is sure of the first item, and of those that "or" or "/" ties to it.
func deny(before units, cue unit, after units) {
	list := reachOf(after)
	or := lastOr(list)
	// In "hypotonia, no seizures, ataxia" and "no seizures, ataxia, no scoliosis", each item speaks for itself.
	isRepeated := after.at(len(list)).is(denial) && list.last().text == ","
	endsAtComma := or >= 0 || !cue.is(deniesList) && (isItemised(before) || isRepeated)
	status := absent
	// "Does not walk" denies no sign, and "does not" something else might.
	if cue.is(deniesVerb) && !list.at(0).is(sign) && !leadsToSign(list, 0) {
		status, endsAtComma = uncertain, endsAtComma || !cue.is(no)
	}
	for i, u := range list {
		switch {
		case u.is(sign):
			if hasLimit(after[i+1:]) || list.at(i-1).is(sign) && i > or {
				status = uncertain
			}
			list[i].say(status)
		case u.text == "," && i > or && endsAtComma && list.at(i+1).text != "of":
			return
		case u.is(separates):
			if i > or && u.text != "/" && !cue.is(deniesList) || describing[list.at(i+1).text] {
				status = uncertain
			}
		case !leadsToSign(list, i) && !isAdjective(list, i):
			status = uncertain
		}
	}
}

// leadsToSign reports the words of "not known to have", "no evidence of" and "none of".
func leadsToSign(list units, i int) bool {
	if list.at(i).reads("of", "to", "for", "from", "with", "by") {
		return i == 0 && list[i].reads("of", "to") || having[list.at(i-1).text]
	}
	return having[list.at(i).text] || pronouns[list.at(i).text]
}

// isAdjective reports a plain word near the end of an item: "no subjective hypertelorism", "no pits or tags".
func isAdjective(list units, i int) bool {
	isPlain := list[i].isWord && !list[i].is(doubts|number) && !prepositions[list[i].text] && !verbs[list[i].text]
	return list[i].text == "-" || isPlain && (list.at(i+1).is(sign) || list[i+1:].head(3).has(separates))
}

// hasLimit reports a denial with a start or an end: "no seizures since March" says that there were some.
func hasLimit(after units) bool {
	return after.at(0).reads("since", "until", "after", "for", "while", "when") && !after.at(1).reads("birth", "now")
}

// isItemised reports a cue that starts an item in a list of signs.
func isItemised(before units) bool { return before.last().text == "," && before.has(sign) }

// lastOr finds the "or" that closes a plain list, or gives -1.
func lastOr(list units) int {
	or := -1
	for i, u := range list {
		switch {
		case u.reads("or", "nor"):
			or = i
		case u.text == "," && or >= 0 && !list.at(i+1).reads("or", "nor"), u.text == "and" && list.at(i+1).text != "/":
			return or
		case u.reads("with", "(") && !leadsToSign(list, i):
			return or
		}
	}
	return or
}

// reachOf cuts the units after a cue where a new statement starts.
func reachOf(after units) units {
	depth, hasSign := 0, false
	for i, u := range after {
		last := after.at(i - 1)
		depth += u.nesting()
		switch {
		case depth < 0, u.is(lack), u.is(stops) && i > 0, u.is(denies|deniesList|deniesVerb) && i > 0 && !u.is(separates):
		case last.reads(",", "and") && (startsStatement(u) || describing[u.text] && !after[i:].hasText("or")):
		case hasSign && verbs[u.text]:
		case pronouns[u.text] && i > 0 && !having[last.text] && !verbs[last.text] && !last.reads("that", "if", "whether"):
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

// startsStatement judges the word after a comma or an "and".
func startsStatement(u unit) bool {
	return verbs[u.text] || pronouns[u.text] || u.reads("with", "normal") || u.is(patient|yes)
}

package scope

import (
	"slices"
	"strings"

	"phenoweave/core/api"
)

// readCues marks the signs that a sentence denies, doubts or answers for.
func readCues(us units) {
	form := formOf(us)
	for i, u := range us {
		before, after := us.around(i)
		switch {
		case u.is(lack):
			// The "no" of "no speech or seizures" may serve both.
			list := reachOf(after)
			list[:min(len(list), lastOr(list)+2)].sayIf(lastOr(list) >= 0, uncertain)
		case u.reads("vs", "versus", "or") && us.at(i-1).is(sign) && us.at(i+1).is(sign) && us[i-1].status != absent:
			us[i-1 : i+2].say(uncertain)
		case u.reads("include", "includes") && isGeneral(before):
			after.say(uncertain)
		case u.text == "as" && verbs[after.at(0).text] && before.has(denial|no):
			// "Scoliosis was absent, as was weakness."
			after.say(uncertain)
		case u.text == ":" && len(after) == 0:
			before[max(0, len(before)-1):].say(uncertain)
		case !u.is(denial | doubts | answer):
		case form.readAnswer(before, u, after):
		case u.is(deniesNext):
			denyNext(before, u, after)
		case u.is(doubts):
			doubt(before, u, after)
		case u.is(denial):
			deny(before, u, after)
		}
	}
}

func (us units) sayIf(condition bool, status api.SignStatus) {
	if condition {
		us.say(status)
	}
}

// isGeneral reports the start of "Features of NF1 include", which is about a disease and not the patient.
func isGeneral(before units) bool {
	return before.hasText("of", "typical", "common", "classic", "usual") && !before.hasText("his", "her") && !before.has(patient)
}

// denyNext reads "absent", "non" and their like, which are adjectives of one word.
func denyNext(before units, cue unit, after units) {
	last := before.at(len(before) - 1)
	if after.at(0).text == "-" {
		after = after[1:]
	}
	switch {
	case !after.at(0).is(sign):
	case last.End == cue.Start && (last.text == "-" || last.is(number)) && len(before) > 1:
		// "Coombs-negative anaemia", "40° scoliosis".
	case last.is(number):
	case cue.is(no) && last.isWord && last.roles == 0 && !verbs[last.text] && !prepositions[last.text]:
		after[0].say(uncertain)
	default:
		after[0].say(absent)
		after[1:min(3, len(after))].sayIf(after.at(1).reads("/", "or"), uncertain)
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
	isRepeated := after.at(len(list)).is(denial) && list.at(len(list)-1).text == ","
	endsAtComma := or >= 0 || !cue.is(deniesList) && (isItemised(before) || isRepeated)
	status, others := absent, 0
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
			if others = 0; i > or && u.text != "/" && !cue.is(deniesList) {
				status = uncertain
			}
		case leadsToSign(list, i):
		case u.text == "(" || prepositions[u.text] || verbs[u.text] || u.is(doubts) || cue.is(deniesVerb) && i == 0:
			status = uncertain
		case u.isWord:
			const mostAdjectives = 2
			if others++; others > mostAdjectives {
				status = uncertain
			}
		}
	}
}

// leadsToSign reports the words of "not known to have", "no evidence of" and "none of".
func leadsToSign(list units, i int) bool {
	if list[i].reads("of", "to", "for", "from", "with", "by", "/") {
		return i == 0 && list[i].reads("of", "to") || having[list.at(i-1).text]
	}
	return having[list[i].text]
}

// hasLimit reports a denial with a start or an end: "no seizures since March" says that there were some.
func hasLimit(after units) bool {
	return after.at(0).reads("since", "until", "after", "for", "while", "when") && !after.at(1).reads("birth", "now")
}

// isItemised reports a cue that starts an item in a list of signs.
func isItemised(before units) bool { return before.at(len(before)-1).text == "," && before.has(sign) }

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

func (us units) upTo(text string) units {
	if end := slices.IndexFunc(us, func(u unit) bool { return u.text == text }); end >= 0 {
		return us[:end]
	}
	return us
}

// reachOf cuts the units after a cue where a new statement starts.
func reachOf(after units) units {
	depth, hasSign := 0, false
	for i, u := range after {
		last := after.at(i - 1)
		switch u.text {
		case "(":
			depth++
		case ")":
			depth--
		}
		switch {
		case depth < 0, u.is(lack), u.is(stops) && i > 0, u.is(denies|deniesList|deniesVerb) && i > 0 && !u.is(separates):
		case last.reads(",", "and") && startsStatement(u):
		case hasSign && (verbs[u.text] || u.reads(":", "-") && last.is(sign)):
		case pronouns[u.text] && i > 0 && !having[last.text] && !last.reads("that", "if", "whether"):
		case possessives[u.text] && after.at(i+1).is(sign) && !having[last.text] && i > 0:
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
	isPastTense := strings.HasSuffix(u.text, "ed") && u.is(yes)
	return verbs[u.text] || pronouns[u.text] || describing[u.text] || isPastTense || u.reads("with", "normal") || u.is(patient)
}

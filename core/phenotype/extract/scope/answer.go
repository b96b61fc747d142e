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

func formOf(us units) (f form) {
	first := us.index(sign)
	f.ticksLead = us.at(first - 1).is(tick)
	for i := first + 1; i < len(us); i++ {
		isPlain := us[i].reads("yes", "y") || us[i].reads("no", "n", "nil", "absent", "present") && i == len(us)-1
		f.answersFollow = f.answersFollow || isPlain && us[i-1].is(sign) && us.at(first+1).is(answer)
	}
	return f
}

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
	last, next := before.at(len(before)-1), after.at(0)
	switch {
	case cue.is(tick) && next.is(sign) && (f.ticksLead || !last.is(sign) && !links[last.text]):
		after[0].say(statusOf(cue))
		return true
	case cue.is(answer) && len(before) == 0 && next.text == "," && after.at(1).is(sign):
		// "no,Seizure" is a row of a table, and "No, seizures began later" is not. A digit may number the row.
		after[1].say(Join(statusOf(cue)))
		after[1:2].sayIf(cue.is(no) && next.End != after[1].Start, uncertain)
		return true
	case cue.text == "?" && (next.is(answer) && !next.is(doubts) || next.is(sign) && last.End != cue.Start):
		return next.is(answer)
	case cue.is(number) && (last.isWord || next.isWord && !next.is(sign) || next.reads("-", "%", ",") && after.at(1).is(number)):
		return true
	}
	at := len(before) - 1
	for links[before.at(at).text] {
		at--
	}
	isBeside := before.at(at).is(sign)
	switch {
	case cue.is(answer) && (isClosed(cue, after) || isBeside && f.answersFollow):
		answerBack(before, at, cue, after)
		return isBeside || !cue.is(doubts|denial)
	case isBeside && cue.is(deniesVerb|no) && at < len(before)-1 && !before[at+1:].hasText("-", "(", "?") && next.is(sign):
		// "Seizures: no ataxia" may have lost a line end.
		before[at].say(uncertain)
		after[0].say(uncertain)
	case isBeside && cue.is(deniesVerb|no|maybe) && !reachOf(after).upTo(",").has(sign):
		// "Seizures have not been a problem", "Seizures: no concerns".
		before[at:at+1].sayIf(cue.is(deniesVerb|maybe) || at < len(before)-1, uncertain)
	}
	return false
}

// isClosed tells "ataxia absent, ..." from "ataxia, absent reflexes".
func isClosed(cue unit, after units) bool {
	next := after.at(0)
	switch {
	case cue.reads("normal", "n", "y", "na") && (next.isWord || next.text == "-"):
		return next.is(stops|separates|answer) || prepositions[next.text]
	case !cue.is(denial | doubts):
		return true
	case next.reads("-", ":"):
		return !after.at(1).is(sign)
	}
	return !next.isWord || next.is(stops|answer) || next.text == "and" || prepositions[next.text] && !next.reads("of", "to")
}

// answerBack marks what stands before an answer. The unit at the index is the last that is no link.
func answerBack(before units, at int, cue unit, after units) {
	status := statusOf(cue)
	// "Seizure, absent" is a row of a table.
	if before.at(at).text == "," && before.at(at-1).is(sign) && !after.at(0).isWord {
		at--
	}
	switch {
	case !before.at(at).is(sign):
		if status != present {
			doubtNearest(before[:at+1], cue)
		}
		return
	case status == present:
		before[at].say(present)
		return
	case cue.reads("normal", "unremarkable") && before[at+1:].hasText(",", "-", "("):
		return
	case hasLimit(after), after.at(0).is(answer), after.at(0).text == "/" && after.at(1).is(answer), before[at].status == absent:
		// "Yes / No" has not been filled in, and "excluded: false" denies twice.
		status = uncertain
	case after.at(0).text == ":" && after.at(1).is(answer):
		status = uncertain
	}
	first := at
	for before.at(first-1).text == "/" && before.at(first-2).is(sign) {
		first -= 2
	}
	start := listStart(before[:first])
	isPlural := before[at:].hasText("are", "were", "have", "both", "all")
	switch opener := before.at(start - 1); {
	case possessives[opener.text] && prepositions[before.at(start-2).text] && cue.reads("negative", "normal"):
		// "Testing for her ataxia was negative."
	case prepositions[opener.text] && cue.isWord && !before[at:].hasText(":"):
		before[start : at+1].say(uncertain)
	case isPlural && start < first && !opener.isWord && before[start:first].hasText("and", "or"):
		before[start : at+1].say(status)
	default:
		before[first : at+1].say(status)
		// "Ataxia, seizures ruled out" may deny both. Brackets and marks bind to one sign.
		isLoose := cue.isWord && (isPlural || !before[at:].hasText("(", ","))
		before[start:first].sayIf(isLoose && (status == absent || isPlural), uncertain)
	}
}

// listStart finds where the run of bare signs at the end of the units starts.
func listStart(before units) int {
	start := len(before)
	for at := start - 1; at >= 0 && (before[at].is(separates) || before[at].is(sign) && before[at].status == ""); at-- {
		if before[at].is(sign) {
			start = at
		}
	}
	// In "She has ataxia, and tremor was not seen", the first sign belongs to an earlier verb.
	if verbs[before.at(start-1).text] && before[start:].hasText(",") {
		return len(before)
	}
	return start
}

// doubtNearest is for an answer that other words part from a sign, as in "ptosis, but this was excluded".
// An answer with a subject of its own, as in "fever, and cultures were negative", is not about the sign.
func doubtNearest(before units, cue unit) {
	hasSubject := false
	for at, u := range slices.Backward(before) {
		switch {
		case u.is(sign):
			// "Ultrasound for hydronephrosis today was normal", but not "ptosis with pupils normal".
			if !cue.reads("normal", "unremarkable") || before.at(at-1).text == "for" {
				before[at].say(uncertain)
			}
			return
		case hasSubject && (u.is(separates|stops) || u.text == "with"):
			return
		case u.isWord && !u.is(separates|stops|number|answer|denial) && !links[u.text]:
			hasSubject = hasSubject || !u.reads("this", "these", "that", "it", "they", "later", "since", "subsequently")
		}
	}
}

// readDashes tells a minus from a bullet. A dash is a minus among pluses, and a bullet where every entry has one.
func readDashes(sentences []sentence) {
	var leads, trails []*unit
	var plusLeads, plusTrails, hasBareLine, hasProse bool
	for _, s := range sentences {
		hasBareLine = hasBareLine || s.startsLine && s.endsLine && len(s.units) == 1 && s.has(sign)
		for i, u := range s.units {
			hasProse = hasProse || verbs[u.text] || u.text == ":"
			last, next := s.at(i-1), s.at(i+1)
			isLeading := next.is(sign) && (i == 0 || last.text == "," || last.is(sign) && last.End < u.Start && u.End == next.Start)
			followsSign := last.is(sign) || last.reads(":", ",", "=") && s.at(i-2).is(sign)
			isTrailing := followsSign && (next.reads(",") || i+1 == len(s.units) || next.is(sign) && last.End == u.Start && u.End < next.Start)
			switch {
			case u.text == "+":
				plusLeads, plusTrails = plusLeads || isLeading, plusTrails || isTrailing
			case u.text == "-" && isLeading:
				leads = append(leads, &s.units[i+1])
				s.units[i+1:i+2].sayIf(i > 0 && !s.hasText("+"), uncertain)
			case u.text == "-" && isTrailing:
				trails = append(trails, &s.units[i])
			}
		}
	}
	for _, dash := range trails {
		if dash.text, dash.roles = "( - )", maybe; plusTrails {
			dash.roles = no
		}
	}
	for _, u := range leads {
		switch {
		case plusLeads && !hasProse:
			u.say(absent)
		case plusLeads, !hasProse && (hasBareLine || len(sentences) == 1):
			u.say(uncertain)
		}
	}
}

package scope

import (
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/prose"
)

// detailWords give a severity, a side, an age or a measurement, which leave a sign present.
var detailWords = prose.Set(`borderline progressive congenital chronic recurrent episodic unilateral l r side sides sided
	since from at on x age aged old onset birth neonatal infancy infantile childhood juvenile adult early late grade stage
	yo yr yrs year years m mo mos month months w wk wks week weeks d day days per episode episodes
	z score sd sds centile percentile p cm mm kg g db deg degrees mmhg u iu ml dl mg mmol umol ofc hc iq bmi height weight`)

func isUnknown(u unit) bool {
	if !u.isWord {
		// A footnote mark or a tilde may qualify a sign.
		return u.reads("*", "†", "‡", "§", "~", "^", "¬", "¹", "²", "³")
	}
	return u.roles == 0 && !isNeutral(u) && !having[u.text] && !describing[u.text] && !detailWords[u.text]
}

// doubtUnknownWords doubts each sign of a list whose entry has words that are not understood.
func doubtUnknownWords(us units) {
	// Stars in front are a bullet, and on both sides bold type.
	isDoubtful := func(u unit) bool { return isUnknown(u) && (u.text != "*" || us[0].text != "*") }
	start, depth := 0, 0
	for i := range len(us) + 1 {
		depth += us.at(i).nesting()
		if i == len(us) || depth <= 0 && us[i].is(separates|stops) {
			if slices.ContainsFunc(us[start:i], isDoubtful) {
				us[start:i].say(uncertain)
			}
			// "Seizures, awaiting EEG".
			if entry := us[start:i]; !entry.has(sign) && entry.has(maybe|deniesVerb) && !entry.hasText("normal") {
				us[:start].tail(1).say(uncertain)
			}
			start = i
		}
	}
}

// IsQualifier reports a piece of a list that names nothing and is understood, such as "Excluded:", "Neuro" or "mild".
func IsQualifier(piece string) bool {
	if len(piece) > longestLabel {
		return false
	}
	// "Normal hearing" is a finding, which must not be dropped unseen.
	us := labelUnits(piece)
	return !slices.ContainsFunc(us, isUnknown) && (us.hasText(":") || !isRemark(us))
}

// Names finds the longest runs of a piece's words that are names, from the left.
func Names(piece string, isName func(string) bool) (names []Range) {
	const mostTokens = 16
	tokens := prose.Tokens(nil, piece)
	for from := 0; from < len(tokens); from++ {
		for to := min(len(tokens), from+mostTokens) - 1; to >= from && tokens[from].IsWord; to-- {
			name := Range{tokens[from].Start, tokens[to].End}
			text := piece[name.Start:name.End]
			endsWell := tokens[to].IsWord || tokens[to].Text == ")"
			if endsWell && strings.Count(text, "(") == strings.Count(text, ")") && isName(text) {
				names, from = append(names, name), to
				break
			}
		}
	}
	return names
}

// endsName reports the 1 of "Diabetes type 1", and the end of "Seizure (HP:0001250)".
func endsName(us units) bool {
	last, before := us.last(), us.at(len(us)-2)
	isJoined := before.isWord || before.End == last.Start && before.text != "("
	return last.is(number) && isJoined || last.text == ")" && (before.isPlain() || before.roles == number)
}

// Item parts one entry, such as "no seizures" or "ataxia (mother)", into the words that may name a sign, and its
// status. Try the whole entry as a name first: "absent speech" is a sign that is present.
func Item(text string) (name string, status api.SignStatus) {
	us := plainUnits(text)
	// "Non" starts many names.
	isName := func(u unit) bool { return u.isPlain() && !fillers[u.text] && !having[u.text] || u.text == "non" }
	first, last := slices.IndexFunc(us, isName), len(us)-1
	for first >= 0 && !isName(us[last]) && !endsName(us[:last+1]) {
		last--
	}
	if first >= 0 {
		found := Range{us[first].Start, us[last].End}
		if status = List(text, []Range{found})[0]; status != "" {
			return text[found.Start:found.End], status
		}
	}
	return strings.TrimSpace(text), present
}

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
			// HPO has terms named Excluded and Mild.
			if endsWell && strings.Count(text, "(") == strings.Count(text, ")") && isName(text) && !isCueOrDetail(text) {
				names, from = append(names, name), to
				break
			}
		}
	}
	return names
}

func isCueOrDetail(text string) bool {
	us := plainUnits(text)
	return len(us) == 1 && !isUnknown(us[0])
}

// Item parts one entry, such as "no seizures" or "ataxia (mother)", into the words that may name a sign, and its
// status. Try the whole entry as a name first: "absent speech" is a sign that is present.
func Item(text string) (name string, status api.SignStatus) {
	us := plainUnits(text)
	// "Non" starts many names, and a digit ends some.
	isName := func(u unit) bool {
		return u.isWord && (u.roles == 0 && !fillers[u.text] && !having[u.text] || u.text == "non")
	}
	first := slices.IndexFunc(us, isName)
	if first < 0 {
		return strings.TrimSpace(text), present
	}
	last := first
	for i := first; i < len(us); i++ {
		isClosing := us[i].text == ")" && last == i-1 && us[first:i].hasText("(")
		isNumbered := us[i].is(number) && (us[i-1].isWord || us[i-1].End == us[i].Start && us[i-1].text != "(")
		if isName(us[i]) || isClosing || isNumbered {
			last = i
		}
	}
	found := Range{us[first].Start, us[last].End}
	if status = List(text, []Range{found})[0]; status == present && !us.has(yes&^number) {
		return strings.TrimSpace(text), present
	}
	return text[found.Start:found.End], status
}

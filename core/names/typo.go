package names

// misspellingCost says whether typed is a misspelling of the word or of its start. Short words
// get no slack, and only long ones that start right get two slips.
func misspellingCost(typed, word string) (float32, bool) {
	const shortest, long = 4, 8
	if len(typed) < shortest || len(word) < len(typed)-2 || len(word) < shortest-1 {
		return 0, false
	}
	// One slip leaves one of the first two letters within a place of where it was.
	if typed[0] != word[0] && typed[1] != word[1] && typed[0] != word[1] && typed[1] != word[0] {
		return 0, false
	}
	slips := 1
	if !withinSlips(typed, word, slips, true) {
		if slips++; len(typed) < long || typed[0] != word[0] || !withinSlips(typed, word, slips, true) {
			return 0, false
		}
	}
	if withinSlips(typed, word, slips, false) {
		return float32(slips) * typoCost, true
	}
	return float32(slips)*typoCost + prefixCost, true
}

// withinSlips reports whether so many wrong, extra, missing or swapped letters turn typed into
// the word or, if it may be unfinished, into the word's start.
func withinSlips(typed, word string, slips int, unfinished bool) bool {
	for typed != "" && word != "" && typed[0] == word[0] {
		typed, word = typed[1:], word[1:]
	}
	switch {
	case typed == "":
		return unfinished || len(word) <= slips
	case word == "":
		return len(typed) <= slips
	case slips == 0:
		return false
	}
	swapped := len(typed) > 1 && len(word) > 1 && typed[0] == word[1] && typed[1] == word[0]
	return withinSlips(typed[1:], word[1:], slips-1, unfinished) ||
		withinSlips(typed[1:], word, slips-1, unfinished) ||
		withinSlips(typed, word[1:], slips-1, unfinished) ||
		swapped && withinSlips(typed[2:], word[2:], slips-1, unfinished)
}

package links

import (
	"regexp"
	"strings"

	"phenoweave/core/names"
)

var hpoIDs = regexp.MustCompile(`(?i)HP[:_]\d{7}`)

// mention is a disease's id in free text, with the words before it.
type mention struct {
	id, name string
	isBare   bool
}

var mentionPrefixes = []string{"OMIM", "MIM", "ORPHANET", "ORPHA", "MONDO", "PMID", "HP"}

// mentions finds the ids in text such as "Triple-A syndrome, OMIM:231550;Temtamy syndrome, 218340".
func mentions(text string) (found []mention) {
	const digits, omimDigits = "0123456789", 6
	for phrase := range strings.SplitSeq(text, ";") {
		for start, from := 0, 0; strings.ContainsAny(phrase[from:], digits); {
			at := from + strings.IndexAny(phrase[from:], digits)
			from = len(phrase) - len(strings.TrimLeft(phrase[at:], digits))
			name, prefix := cutPrefix(phrase[start:at])
			if prefix == "" && from-at != omimDigits {
				continue
			}
			id := phrase[at:from]
			if prefix != "" {
				id = prefix + ":" + id
			}
			if id = names.DiseaseID(id); id != "" {
				found = append(found, mention{id, strings.Trim(name, " ,(){}\t"), prefix == ""})
			}
			start = from
		}
	}
	return found
}

// cutPrefix parts the words before a number into a name and the prefix of an id.
func cutPrefix(words string) (name, prefix string) {
	words = strings.TrimRight(words, " :#_")
	for _, prefix := range mentionPrefixes {
		if at := len(words) - len(prefix); at >= 0 && strings.EqualFold(words[at:], prefix) {
			return words[:at], prefix
		}
	}
	return words, ""
}

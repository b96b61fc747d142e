package input

import (
	"fmt"
	"strings"

	"phenoweave/core/names"
)

// noteCount adds a note about n things, unless there are none.
func noteCount(notes []string, n int, thing, format string) []string {
	if n == 0 {
		return notes
	}
	return append(notes, fmt.Sprintf(format, count(n, thing)))
}

// noteNames adds a note with the count of some names and a few of them, unless there are none.
func noteNames(notes, list []string, format string) []string {
	if len(list) == 0 {
		return notes
	}
	return append(notes, fmt.Sprintf(format, count(len(list), "name"), examples(list)))
}

func examples(list []string) string {
	const mostShown = 5
	var quoted []string
	for _, name := range list[:min(len(list), mostShown)] {
		quoted = append(quoted, names.Quote(name))
	}
	if len(list) > mostShown {
		return fmt.Sprintf("%s and %s more", strings.Join(quoted, ", "), thousands(len(list)-mostShown))
	}
	return strings.Join(quoted, ", ")
}

func titleNote(text string) string {
	return "Skipped the title " + names.Quote(strings.Trim(text, " \t,;|\"")) + "."
}

// Package wording tidies users' text, and sets it and counts in messages.
package wording

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"phenoweave/core/api"
)

// Thousands writes 1200 as "1,200".
func Thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Thousands(n/1000), n%1000)
}

// Count writes "1 row" or "1,200 rows".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return Thousands(n) + " " + thing + "s"
}

// Quote sets a user's text in a message: shortened, in quotes and free of control characters.
func Quote(text string) string {
	const longest = 60
	var quoted strings.Builder
	quoted.Grow(min(len(text), longest))
	count := 0
	for _, r := range text {
		if count++; count > longest {
			quoted.WriteRune('…')
			break
		}
		if !unicode.IsGraphic(r) {
			r = ' '
		}
		quoted.WriteRune(r)
	}
	return `"` + quoted.String() + `"`
}

// Examples quotes the first few of a list, and counts the rest.
func Examples(list []string) string {
	const mostShown = 5
	var quoted []string
	for _, name := range list[:min(len(list), mostShown)] {
		quoted = append(quoted, Quote(name))
	}
	if len(list) > mostShown {
		return fmt.Sprintf("%s and %s more", strings.Join(quoted, ", "), Thousands(len(list)-mostShown))
	}
	return strings.Join(quoted, ", ")
}

// NoteCount adds a note about n things, unless there are none. The format takes their Count.
func NoteCount(notes []string, n int, thing, format string) []string {
	if n == 0 {
		return notes
	}
	return append(notes, fmt.Sprintf(format, Count(n, thing)))
}

// NoteNames adds a note about some names, unless there are none. The format takes their Count and Examples.
func NoteNames(notes, list []string, format string) []string {
	if len(list) == 0 {
		return notes
	}
	return append(notes, fmt.Sprintf(format, Count(len(list), "name"), Examples(list)))
}

// Ask returns an error that offers the user some choices.
func Ask(code api.Code, cause string, choices []string) *api.Error {
	err := api.Errorf(code, "%s: choose one of %s", cause, Examples(choices))
	for _, choice := range choices {
		err.Choices = append(err.Choices, api.Choice{ID: choice, Label: choice})
	}
	return err
}

// Clean undoes what word processors and web pages do to a name: other dashes and spaces,
// invisible characters and surrounding quotes.
func Clean(text string) string {
	if isASCII(text) {
		if text != "" && text[0] > '\'' && text[len(text)-1] > '\'' {
			// Most names have nothing to trim, and each is cleaned several times.
			return text
		}
		return strings.Trim(text, " \t\r\n\"'")
	}
	plain := strings.Map(func(r rune) rune {
		switch {
		case r < utf8.RuneSelf:
			return r
		case r == '−' || unicode.Is(unicode.Pd, r):
			return '-'
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, text)
	return strings.Trim(plain, " \t\r\n\"'‘’“”")
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Round keeps so many significant digits.
func Round(value float64, digits int) float64 {
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', digits, 64), 64) // It parses its own output.
	return value
}

// TwoDigits writes a figure to two significant digits, with no exponent.
func TwoDigits(value float64) string { return strconv.FormatFloat(Round(value, 2), 'f', -1, 64) }

// Percent writes 0.000123 as "0.012%".
func Percent(share float64) string { return TwoDigits(100*share) + "%" }

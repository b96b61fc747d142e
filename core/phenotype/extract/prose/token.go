// Package prose cuts clinical English into words and marks, and reduces each word to a form that
// its inflections and spellings share.
package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Token is a word, a number, a punctuation mark or a line end.
type Token struct {
	// Text is in lower case, without accents or a possessive ending. All dashes are "-", and a line end is "\n".
	Text string
	// Start and End are bytes of the original.
	Start, End int
	IsWord     bool
}

// Tokens appends the tokens of a text to a list.
func Tokens(list []Token, text string) []Token {
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case isWordRune(r):
			// A stray accent or soft hyphen is no word.
			token := readWord(text, at)
			if size = token.End - at; token.Text != "" {
				list = append(list, token)
			}
		case r == '\r' && strings.HasPrefix(text[at+1:], "\n"):
		case r == '\n' || r == '\r' || r == '\v' || r == '\f' || r == '\u2028' || r == '\u2029':
			list = append(list, Token{Text: "\n", Start: at, End: at + size})
		case r == ' ' || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune("\"'‘’“”", r):
		case r == '−' || unicode.Is(unicode.Pd, r):
			list = append(list, Token{Text: "-", Start: at, End: at + size})
		default:
			list = append(list, Token{Text: text[at : at+size], Start: at, End: at + size})
		}
		at += size
	}
	return list
}

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9'
	}
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.Mn, r) || r == '\u00ad'
}

func readWord(text string, start int) Token {
	end := len(text) - len(strings.TrimLeftFunc(text[start:], isWordRune))
	token := Token{Text: Fold(text[start:end]), Start: start, End: end, IsWord: true}
	rest := text[end:]
	if rest == "" || rest[0] != '\'' && !strings.HasPrefix(rest, "’") {
		return token
	}
	_, size := utf8.DecodeRuneInString(rest)
	ending := rest[size : len(rest)-len(strings.TrimLeftFunc(rest[size:], isWordRune))]
	if isNot := strings.EqualFold(ending, "t"); isNot || strings.EqualFold(ending, "s") {
		token.End += size + 1
		if isNot {
			token.Text += "t"
		}
	}
	return token
}

// Fold puts text in lower case, without accents, ligatures or soft hyphens.
func Fold(text string) string {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return strings.Map(func(r rune) rune {
				if unicode.Is(unicode.Mn, r) || r == '\u00ad' {
					return -1
				}
				return unicode.ToLower(r)
			}, norm.NFKD.String(text))
		}
	}
	return strings.ToLower(text)
}

// Set makes a set of the words in a list that spaces separate.
func Set(words string) map[string]bool {
	set := map[string]bool{}
	for _, word := range strings.Fields(words) {
		set[word] = true
	}
	return set
}

// EndsIn says whether a word has any of the endings.
func EndsIn(word string, endings ...string) bool {
	for _, ending := range endings {
		if n := len(word) - len(ending); n >= 0 && word[n] == ending[0] && word[n:] == ending {
			return true
		}
	}
	return false
}

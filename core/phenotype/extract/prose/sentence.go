package prose

import (
	"iter"
	"unicode"
	"unicode/utf8"
)

var (
	// abbreviations end in a full stop that ends no sentence.
	abbreviations = Set("dr mr mrs ms prof vs approx incl esp st al cf bilat mat pat poss prob susp")
	// answers go on from a question mark in the same sentence.
	answers = Set(", ) yes no none")
	// continuing words cannot start a sentence.
	continuing = Set("or nor and of")
	// unfinished words cannot end a sentence, so a line that ends in one was wrapped.
	unfinished = Set(`, / & and or nor of without with the a an any for in has had have is was are were her his denies
		significant obvious`)
)

// wrappedLine is the least length, in bytes, of a line that may have been broken only to fit a page.
const wrappedLine = 50

// Sentences yields the bounds, among the text's tokens, of each sentence with its closing mark. A
// semicolon closes one too, as does a line end, unless the line was only wrapped.
func Sentences(text string, tokens []Token) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		from, lineStart := 0, 0
		for i, token := range tokens {
			ends := i == len(tokens)-1
			switch token.Text {
			case ";", "•", "|":
				ends = true
			case "!":
				// "!HP:0001250" denies.
				ends = ends || i > 0 && tokens[i-1].IsWord && tokens[i-1].End == token.Start
			case ".":
				ends = ends || isFullStop(tokens, i)
			case "?":
				ends = ends || i > 0 && tokens[i-1].IsWord && tokens[i-1].End == token.Start && !answers[tokens[i+1].Text]
			case "\n":
				ends = ends || i == from || !isWrapped(text, tokens[from:i], tokens[i+1], token.Start-lineStart)
				lineStart = token.End
			}
			if ends {
				if !yield(from, i+1) {
					return
				}
				from = i + 1
			}
		}
	}
}

func isFullStop(tokens []Token, i int) bool {
	if i == 0 {
		return true
	}
	before, after := tokens[i-1], tokens[i+1]
	joined := after.IsWord && after.Start == tokens[i].End
	isDecimal := joined && unicode.IsDigit(rune(after.Text[0]))
	// The stops of "e.g." and "i.e." stand by single letters.
	followsInitial := i > 1 && tokens[i-2].Text == "." && tokens[i-2].End == before.Start
	isInitial := before.IsWord && len(before.Text) == 1 && (joined && len(after.Text) == 1 || followsInitial)
	// A row of dots leads to an answer.
	isLeader := after.Text == "." || before.Text == "." && answers[after.Text]
	// A sentence does not start with the "of" of "no hx. of seizures".
	isShortened := after.Text == "of" && before.IsWord && len(before.Text) <= len("hist")
	return !isLeader && !isShortened && !isDecimal && !isInitial && !abbreviations[before.Text]
}

func isWrapped(text string, line []Token, next Token, length int) bool {
	last := line[len(line)-1].Text
	first, _ := utf8.DecodeRuneInString(text[next.Start:])
	switch {
	case !next.IsWord || last == ":":
		return false
	case last == "no" || last == "not" || last == "never":
		// "There were no" goes on, and "Seizures: no" does not.
		before := line[max(0, len(line)-2)]
		return before.IsWord && (unfinished[before.Text] || length >= wrappedLine && unicode.IsLower(first))
	}
	return unfinished[last] || unicode.IsLower(first) && (length >= wrappedLine || continuing[next.Text])
}

package scope

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/prose"
)

// A unit is a sign, a cue, a number, or any other word or mark.
type unit struct {
	Range
	// text is folded, with a space between tokens. A sign has none.
	text   string
	roles  role
	isWord bool
	// status is what has been said of a sign so far.
	status api.SignStatus
}

func (u unit) is(r role) bool { return u.roles&r != 0 }

func (u unit) reads(texts ...string) bool { return slices.Contains(texts, u.text) }

// isPlain reports a word that is no cue, and does not hold a sentence together.
func (u unit) isPlain() bool {
	return u.isWord && u.roles == 0 && !prepositions[u.text] && !verbs[u.text]
}

func (u unit) isFraction() bool { return strings.HasPrefix(u.text, "0.") }

// answer is what a cue says of the sign that it answers for.
func (u unit) answer() api.SignStatus {
	return cmp.Or(map[role]api.SignStatus{yes: present, no: absent}[u.roles&(yes|no)], uncertain)
}

// nesting is how a unit changes the depth of brackets.
func (u unit) nesting() int { return strings.Count(u.text, "(") - strings.Count(u.text, ")") }

// say adds a status to a sign.
func (u *unit) say(status api.SignStatus) { u.status = Join(u.status, status) }

// units are some of a sentence's, in order.
type units []unit

// at gives a blank unit beyond either end.
func (us units) at(i int) unit {
	if i < 0 || i >= len(us) {
		return unit{}
	}
	return us[i]
}

func (us units) last() unit { return us.at(len(us) - 1) }

func (us units) head(n int) units { return us[:min(n, len(us))] }

func (us units) tail(n int) units { return us[max(0, len(us)-n):] }

func (us units) upTo(text string) units {
	if end := slices.IndexFunc(us, func(u unit) bool { return u.text == text }); end >= 0 {
		return us[:end]
	}
	return us
}

func (us units) isAnswer() bool { return len(us) == 1 && us[0].is(answer) }

func (us units) isStatement() bool { return us.hasAny(pronouns) || us.hasAny(verbs) }

func (us units) index(r role) int {
	return slices.IndexFunc(us, func(u unit) bool { return u.is(r) })
}

func (us units) has(r role) bool { return us.index(r) >= 0 }

func (us units) hasText(texts ...string) bool {
	return slices.ContainsFunc(us, func(u unit) bool { return u.reads(texts...) })
}

func (us units) hasAny(words map[string]bool) bool {
	return slices.ContainsFunc(us, func(u unit) bool { return words[u.text] })
}

func (us units) signs(yield func(*unit) bool) {
	for i := range us {
		if us[i].is(sign) && !yield(&us[i]) {
			return
		}
	}
}

func (us units) say(status api.SignStatus) {
	for u := range us.signs {
		u.say(status)
	}
}

// longestReach bounds the units that one cue governs, and so the work on a text with no full stops.
const longestReach = 80

// around gives the units that a cue can reach.
func (us units) around(i int) (before, after units) {
	return us[:i].tail(longestReach), us[i+1:].head(longestReach)
}

// A sentence lacks its closing mark, unless that is a question mark.
type sentence struct {
	units
	startsLine, endsLine, startsParagraph, followsStop bool
	// indent is that of its line, and wrap the byte at which it last goes on to another line.
	indent, wrap int
}

// readSentences takes signs that are sorted and do not overlap. It puts an empty sentence at either end.
func readSentences(text string, tokens []prose.Token, signs []Range) []sentence {
	sentences, next, at := []sentence{{}}, sentence{startsLine: true, startsParagraph: true}, 0
	for _, to := range prose.Sentences(text, tokens) {
		for at < to {
			var u unit
			if u, at = readUnit(text, tokens, at, signs); !u.reads("\n", ".", ";", "|", "•") {
				next.units = append(next.units, u)
			} else if u.text == "\n" && at < to {
				next.wrap = u.End
			}
		}
		last := &sentences[len(sentences)-1]
		isAsked := last.last().reads(":", "?") && last.has(sign) || last.last().is(sign) && !next.startsLine
		if isAsked && next.isAnswer() {
			last.units, next = append(last.units, next.units...), sentence{}
		} else if len(next.units) > 0 {
			if start := next.units[0].Start; next.startsLine {
				next.indent = start - len(strings.TrimRight(text[:start], " \t"))
			}
			last.endsLine = next.startsLine && len(sentences) > 1
			sentences = append(sentences, next)
			next = sentence{indent: next.indent, followsStop: tokens[to-1].Text == "."}
		}
		if tokens[to-1].Text == "\n" {
			next = sentence{startsLine: true, startsParagraph: next.startsLine}
		}
	}
	sentences[len(sentences)-1].endsLine = true
	return append(sentences, sentence{})
}

// plainUnits reads a text that has no signs.
func plainUnits(text string) (all units) {
	for _, s := range readSentences(text, prose.Tokens(nil, text), nil) {
		all = append(all, s.units...)
	}
	return all
}

var (
	numberPattern    = regexp.MustCompile(`^\d+([./]\d+)*(\pL+|°)?`)
	answeringNumbers = map[string]role{"0": no, "0.0": no, "1": yes, "1.0": yes}
	// lackWords start a sign that is itself a lack, such as "no speech" or "normal hearing".
	lackWords = prose.Set("normal no nil not never without cannot cant does doesnt isnt")
)

// readUnit also gives the index of the token after the unit.
func readUnit(text string, tokens []prose.Token, at int, signs []Range) (unit, int) {
	first := tokens[at]
	u := unit{Range: Range{first.Start, first.End}, text: first.Text, isWord: first.IsWord}
	nextSign := Range{len(text), len(text)}
	if i := firstAfter(signs, first.Start); i < len(signs) {
		nextSign = signs[i]
	}
	if nextSign.Start < first.End {
		u = unit{Range: nextSign, roles: sign, isWord: true}
		if lackWords[first.Text] {
			u.roles |= lack
		}
	} else if c, end := longestCue(tokens, at, nextSign.Start); isDigit(first.Text[0]) {
		u.text = numberPattern.FindString(text[first.Start:nextSign.Start])
		// "0/5" counts patients, or grades a muscle.
		start, _, isShare := strings.Cut(u.text, "/")
		if u.End, u.roles = max(first.End, first.Start+len(u.text)), number|answeringNumbers[u.text]; isShare && start == "0" {
			u.roles = maybe
		}
	} else if c.roles != 0 {
		u.text, u.roles, u.End = c.text, c.roles, end
	}
	for at++; at < len(tokens) && tokens[at].Start < u.End; {
		at++
	}
	return u, at
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

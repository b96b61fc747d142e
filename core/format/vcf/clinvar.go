package vcf

import (
	"bytes"
	"math/bits"

	"phenoweave/core/api"
)

// ClinVar is what a file says of an allele's entry there.
type ClinVar struct {
	Significance Significance
	// Stars is the review status, from 0 to 4, or Unknown.
	Stars int
	// counted is from CLNSIGCONF.
	counted api.Submissions
}

// Submissions splits a conflicting verdict, and is zero for any other. Without counts, each kind of statement is one.
func (c ClinVar) Submissions() api.Submissions {
	if c.Significance.String() != "conflicting" {
		return api.Submissions{}
	} else if c.counted != (api.Submissions{}) {
		return c.counted
	}
	return c.Significance.counted(1)
}

func (s Significance) counted(times int) api.Submissions {
	count := func(kinds Significance) int { return times * bits.OnesCount8(uint8(s&kinds)) }
	return api.Submissions{
		Pathogenic: count(Pathogenic | LikelyPathogenic), Uncertain: count(Uncertain), Benign: count(Benign | LikelyBenign),
	}
}

// addSubmissions reads a list such as Pathogenic(9)|Uncertain_significance(1).
func (c *ClinVar) addSubmissions(list []byte) {
	var total api.Submissions
	for statement := range bytes.SplitSeq(list, []byte(")")) {
		words, count, _ := cut(bytes.TrimPrefix(statement, []byte("%3B")), '(')
		// "Pathogenic,_low_penetrance" is one statement.
		said := parseSignificance(words)
		n := said.counted(max(0, rounded(count)))
		total.Pathogenic += n.Pathogenic
		total.Uncertain += n.Uncertain
		total.Benign += n.Benign
		c.Significance |= said
	}
	if total != (api.Submissions{}) {
		c.counted, c.Significance = total, c.Significance|Conflicting
	}
}

// reviews are by a word of CLNREVSTAT, from the most stars.
var reviews = []struct {
	word  string
	stars int
}{{"no_", 0}, {"guideline", 4}, {"expert", 3}, {"multiple", 2}, {"single", 1}, {"conflicting", 1}}

func starsOf(status []byte) int {
	if len(status) == 1 && status[0] >= '0' && status[0] <= '4' {
		return int(status[0] - '0')
	}
	for i, review := range reviews {
		// "no_conflicts" ends the status of two stars.
		if at := bytes.Index(status, []byte(review.word)); at == 0 || at > 0 && i > 0 {
			return review.stars
		}
	}
	return Unknown
}

// Significance is the set of what ClinVar's submitters say.
type Significance uint8

// What a submitter can say.
const (
	Pathogenic Significance = 1 << iota
	LikelyPathogenic
	Conflicting
	Uncertain
	LikelyBenign
	Benign
)

// significances are by the start of a statement, or by the number that older releases gave it.
var significances = []struct {
	start, number string
	value         Significance
}{
	{"pathogenic", "5", Pathogenic}, {"likelypathogenic", "4", LikelyPathogenic}, {"conflicting", "", Conflicting},
	{"uncertainsignificance", "0", Uncertain}, {"likelybenign", "3", LikelyBenign}, {"benign", "2", Benign},
}

func parseSignificance(list []byte) Significance {
	var found Significance
	for statement := range bytes.FieldsFuncSeq(list, func(r rune) bool { return r == '&' || r == '|' || r == ',' || r == '/' }) {
		for _, known := range significances {
			if string(statement) == known.number || startsWithLetters(statement, known.start) {
				found |= known.value
			}
		}
	}
	return found
}

// startsWithLetters passes over whatever parts the words: an underscore, a space, a hyphen or %20.
func startsWithLetters(text []byte, letters string) bool {
	for i := 0; i < len(text) && letters != ""; i++ {
		if c := text[i] | ('a' - 'A'); c == letters[0] {
			letters = letters[1:]
		} else if c >= 'a' && c <= 'z' {
			break
		}
	}
	return letters == ""
}

// MayBePathogenic says that someone calls the allele pathogenic, and nobody benign.
func (s Significance) MayBePathogenic() bool {
	return s&(Pathogenic|LikelyPathogenic) != 0 && s&(Benign|LikelyBenign) == 0
}

// String sums the statements up as api.Variant does.
func (s Significance) String() string {
	harmful, doubtful, harmless := s&(Pathogenic|LikelyPathogenic) != 0, s&Uncertain != 0, s&(Benign|LikelyBenign) != 0
	switch {
	case s&Conflicting != 0 || harmful && (doubtful || harmless) || doubtful && harmless:
		return "conflicting"
	case s&Pathogenic != 0:
		return "pathogenic"
	case harmful:
		return "likely pathogenic"
	case doubtful:
		return "uncertain"
	case s&Benign != 0:
		return "benign"
	case harmless:
		return "likely benign"
	}
	return ""
}

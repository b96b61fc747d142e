package scope

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/prose"
)

// What a column beside the signs is for.
type purpose int

const (
	// remarks are free text, which can only deny or doubt.
	remarks purpose = iota
	// details, such as an onset, may be none or unknown though the sign is present.
	details
	// answers say whether the sign is present.
	answers
	// flags stand under a heading such as "excluded" or "mother", which a yes affirms.
	flags
	// unclearAnswers answer a question that is not understood.
	unclearAnswers
)

var (
	statusHeadings = prose.Set("status presence state value result affected qualifier observation included assertion polarity")
	detailHeadings = prose.Set(`onset age date year description definition laterality side modifier modifiers source reference
		system category ontology label name sex gender clinician by evidence id count occurrences start end score earliness`)
	remarkHeadings = prose.Set("comment comments note notes remark remarks detail details severity grade frequency")
	personPattern  = regexp.MustCompile(`(?i)^((patient|proband|pt|case|subject|individual|child)\b.{0,8}|[a-z]{1,3}[-:. ]?\d+)$`)
)

// Column is a column of a table that may say something of the sign in each row.
type Column struct {
	purpose purpose
	cells   []string
	// flag is what a yes means among flags.
	flag api.SignStatus
	// said has what each distinct cell says, if it is an answer.
	said map[string]api.SignStatus
	// affirms says that some cell means present, so that an empty one does not.
	affirms, holdsAnswers, isPerson bool
}

// NewColumn decides what a column is for. The heading may be empty.
func NewColumn(heading string, cells []string) Column {
	c := Column{cells: cells, flag: Heading(heading)}
	c.readAnswers()
	words := labelUnits(heading)
	isAmong := func(set map[string]bool) bool {
		return slices.ContainsFunc(words, func(u unit) bool { return set[u.text] })
	}
	switch {
	case isAmong(detailHeadings) && !isAmong(statusHeadings), numbersRows(heading, cells):
		c.purpose = details
	case c.holdsAnswers && personPattern.MatchString(heading):
		c.purpose, c.isPerson = answers, true
	case c.holdsAnswers && c.flag != "" && c.flag != present:
		c.purpose = flags
	case c.flag == present, isAmong(statusHeadings), c.holdsAnswers && heading == "":
		c.purpose = answers
	case !isAmong(remarkHeadings) && (c.holdsAnswers || c.mayHoldAnswers()):
		c.purpose = unclearAnswers
	}
	return c
}

// HoldsAnswers says whether most cells are a yes, a no or the like. Numbers count only where all are 0 or 1.
func (c Column) HoldsAnswers() bool { return c.holdsAnswers }

// IsPerson reports one patient's answers, under a heading such as "Proband", P1 or II-2.
func (c Column) IsPerson() bool { return c.isPerson }

func (c *Column) readAnswers() {
	c.said = map[string]api.SignStatus{}
	filled, answered, hasOtherNumbers := 0, 0, false
	for _, cell := range c.cells {
		if cell == "" {
			continue
		}
		status, isKnown := c.said[cell]
		if !isKnown {
			status, _ = Label(cell)
			c.said[cell] = status
		}
		if filled++; status != "" || strings.EqualFold(cell, "x") {
			answered++
		}
		c.affirms = c.affirms || status == present
		hasOtherNumbers = hasOtherNumbers || status == "" && isDigit(cell[0])
	}
	// A cross is a tick only where there is no other mark.
	for _, cross := range []string{"x", "X"} {
		if _, isUsed := c.said[cross]; isUsed && len(c.said) == 1 {
			c.said[cross], c.affirms = present, true
		}
	}
	c.holdsAnswers = 2*answered >= max(filled, 1) && !hasOtherNumbers
}

// mayHoldAnswers reports two or three words that may be answers in another language.
func (c Column) mayHoldAnswers() bool {
	for cell := range c.said {
		if strings.ContainsAny(cell, " 0123456789") || IsQualifier(cell) {
			return false
		}
	}
	return len(c.said) == 2 || len(c.said) == 3
}

func numbersRows(heading string, cells []string) bool {
	for i, cell := range cells {
		if cell != strconv.Itoa(i+1) {
			return false
		}
	}
	return len(cells) > 1 || strings.EqualFold(strings.TrimSuffix(heading, "."), "no")
}

// Row gives what the columns say of the sign in a row, or "" if they say nothing.
func Row(columns []Column, row int) (status api.SignStatus) {
	isAnswered := slices.ContainsFunc(columns, func(c Column) bool { return c.purpose == answers && len(c.said) > 0 })
	isOpen := false
	for _, c := range columns {
		// Beside the patient's answers, a relative's and those to other questions say nothing.
		if isAnswered && (c.purpose == unclearAnswers || c.purpose == flags && c.flag == relatives) {
			continue
		}
		switch said := c.read(c.cells[row]); {
		case said == "":
			isOpen = isOpen || c.needsAnswer()
		case status == "" || said == status:
			status = said
		case said == relatives || status == relatives:
			status = relatives
		default:
			status = uncertain
		}
	}
	if isOpen {
		return cmp.Or(status, uncertain)
	}
	return status
}

// needsAnswer reports a column whose silence does not mean present.
func (c Column) needsAnswer() bool {
	if c.purpose == answers {
		return c.affirms || c.isPerson
	}
	return c.purpose == unclearAnswers || c.purpose == flags && c.flag == relatives
}

func (c Column) read(cell string) api.SignStatus {
	said := c.said[cell]
	// "Not observed" means the same under any heading, and "no" does not.
	isOutright := said != "" && len(cell) > len("false") && !strings.EqualFold(cell, "unknown")
	switch {
	case cell == "":
		return ""
	case isOutright && (said != present || c.purpose != flags):
		return said
	case c.purpose == details && !strings.Contains(cell, " "):
		return ""
	case c.purpose == details, c.purpose == remarks:
		return readRemark(cell)
	case c.purpose == answers, c.purpose == unclearAnswers && (cell == "+" || cell == "-" && c.affirms):
		return cmp.Or(said, uncertain)
	case c.purpose == flags && said == present:
		return c.flag
	case c.purpose == flags && said == absent && c.flag == absent && cell != "-":
		return present
	case c.purpose == flags && said == absent:
		return ""
	}
	return uncertain
}

func readRemark(cell string) api.SignStatus {
	us := plainUnits(cell[:min(len(cell), longestLabel)])
	isCue := func(u unit) bool { return u.is(withholds) && (!u.is(number) || len(us) == 1) }
	// HP:0040285 is the frequency of a sign that nobody had.
	if slices.ContainsFunc(us, isCue) && !strings.EqualFold(cell, "unknown") || cell == "HP:0040285" {
		return uncertain
	}
	return ""
}

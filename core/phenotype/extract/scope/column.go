package scope

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract/prose"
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
	// IsPerson marks one patient's answers, under a heading such as "Proband", P1 or II-2.
	IsPerson bool
	cells    []string
	// said has what each distinct cell says, if it is an answer.
	said map[string]api.SignStatus
	// yes is what a yes means here, or "" under a question that is not understood.
	yes api.SignStatus
	// isDetail marks an onset or the like, which may be none or unknown though the sign is present.
	isDetail, holdsAnswers, affirms bool
}

// NewColumn decides what a column is for. The heading may be empty.
func NewColumn(heading string, cells []string) Column {
	c, words := Column{cells: cells, yes: Heading(heading)}, labelUnits(heading)
	areAnswers, areWords := c.readAnswers()
	isNumbering := strings.EqualFold(strings.Trim(heading, "."), "no") && slices.Index(cells, "1") == 0
	c.isDetail = isNumbering || words.hasAny(detailHeadings) && !words.hasAny(statusHeadings)
	c.IsPerson = areAnswers && personPattern.MatchString(heading)
	if c.IsPerson || c.yes == "" && (words.hasAny(statusHeadings) || areAnswers && heading == "") {
		c.yes = present
	}
	// Two or three words may be answers in another language.
	mayBeAnswers := areAnswers || areWords && len(c.said) > 1 && len(c.said) <= 3
	c.holdsAnswers = !c.isDetail && (c.yes == present || mayBeAnswers && !words.hasAny(remarkHeadings))
	return c
}

// readAnswers says whether most cells are a yes, a no or the like, and whether all are single unknown words.
func (c *Column) readAnswers() (areAnswers, areWords bool) {
	c.said, areWords = map[string]api.SignStatus{}, true
	lead, hasOtherNumbers := 0, false
	for _, cell := range c.cells {
		if _, isRead := c.said[cell]; !isRead && cell != "" {
			c.said[cell], _ = Label(cell)
			areWords = areWords && !strings.ContainsAny(cell, " 0123456789") && !IsQualifier(cell)
		}
		if c.said[cell] != "" || strings.EqualFold(cell, "x") {
			lead++
		} else if cell != "" {
			lead, hasOtherNumbers = lead-1, hasOtherNumbers || isDigit(cell[0])
		}
	}
	for cell := range c.said {
		// A cross is a tick only where there is no other mark.
		if len(c.said) == 1 && strings.EqualFold(cell, "x") {
			c.said[cell] = present
		}
		c.affirms = c.affirms || c.said[cell] == present
	}
	return len(c.said) > 0 && lead >= 0 && !hasOtherNumbers, areWords
}

// isOwn reports answers to whether the patient has the sign.
func (c Column) isOwn() bool { return c.holdsAnswers && c.yes == present && len(c.said) > 0 }

// Row gives what the columns say of the sign in a row, or "" if they say nothing.
func Row(columns []Column, row int) (status api.SignStatus) {
	isAnswered := slices.ContainsFunc(columns, Column.isOwn)
	var silence api.SignStatus
	for _, c := range columns {
		// Beside the patient's answers, a relative's and those to other questions say nothing.
		isOthers := c.holdsAnswers && (c.yes == "" || c.yes == relatives)
		if isOthers && isAnswered {
			continue
		}
		said := c.read(c.cells[row])
		if said != "" && status != "" && said != status {
			said = uncertain
		}
		if status = Join(status, said); isOthers || c.isOwn() && c.affirms || c.IsPerson {
			silence = uncertain
		}
	}
	return cmp.Or(status, silence)
}

func (c Column) read(cell string) api.SignStatus {
	said := c.said[cell]
	// "Not observed" means the same under any heading, and "no" does not.
	isOutright := said != "" && len(cell) > len("false") && !strings.EqualFold(cell, "unknown")
	switch {
	case cell == "":
		return ""
	case isOutright && (said != present || c.yes == ""):
		return said
	case c.isDetail && (said != "" || isDigit(cell[0])):
		return ""
	case !c.holdsAnswers:
		return readRemark(cell)
	case c.yes == present, c.yes == "" && c.affirms && (cell == "+" || cell == "-"):
		return cmp.Or(said, uncertain)
	case c.yes != "" && said == present:
		return c.yes
	case c.yes == absent && said == absent && cell != "-":
		return present
	case c.yes != "" && said == absent:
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

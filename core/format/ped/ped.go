// Package ped reads pedigrees in the PED format: family, person, father, mother, sex and status.
package ped

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
)

// MaxPeople fits the pedigrees of a large cohort.
const MaxPeople = 100_000

const (
	familyColumn = iota
	personColumn
	fatherColumn
	motherColumn
	sexColumn
	statusColumn
	columns
)

var (
	sexes = map[string]string{
		"1": api.Male, "m": api.Male, "male": api.Male, "2": api.Female, "f": api.Female, "female": api.Female,
	}
	statuses = map[string]string{"1": api.Unaffected, "unaffected": api.Unaffected, "2": api.Affected, "affected": api.Affected}
	unknowns = []string{"", "0", "-9", "-1", ".", "-", "na", "unknown"}
)

// IsUnknown reports what stands for a missing id or value.
func IsUnknown(cell string) bool { return slices.Contains(unknowns, strings.ToLower(cell)) }

// code reads a cell that a spreadsheet may have turned from 2 into 2.0.
func code(cell string) string {
	whole, fraction, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(cell), ",", "."), ".")
	if whole != "" && strings.Trim(fraction, "0") == "" {
		return whole
	}
	return strings.ToLower(cell)
}

// isPadding covers the no-break spaces that a paste from a page or a letter brings.
func isPadding(r rune) bool { return unicode.IsSpace(r) || r == '"' || r == '\ufeff' }

// split allows what a spreadsheet saves, where an unknown parent may be an empty cell. Later columns may hold
// lists, so the first separator that gives a person's line counts. It returns nil for a comment or an empty row.
func split(line string) []string {
	if strings.TrimFunc(line, func(r rune) bool { return isPadding(r) || r == ',' || r == ';' }) == "" {
		return nil
	}
	var cells []string
	for _, parts := range [][]string{strings.Split(line, "\t"), strings.Split(line, ";"), strings.Split(line, ","), strings.Fields(line)} {
		for i := range parts {
			parts[i] = strings.TrimFunc(parts[i], isPadding)
		}
		if _, problem := parse(parts); problem == "" {
			cells = parts
			break
		}
		if len(cells) < columns {
			cells = parts
		}
	}
	if strings.HasPrefix(cells[0], "#") {
		return nil
	}
	return cells
}

func isHeading(cells []string) bool {
	return len(cells) >= columns && slices.Contains([]string{"sex", "gender"}, strings.ToLower(cells[sexColumn]))
}

// headingStarts name the columns from the father's on.
var headingStarts = [][]string{{"father", "pat"}, {"mother", "mat"}, {"sex", "gender"}, {"status", "pheno", "affect"}}

// namesOtherOrder finds a heading, which may be a comment, whose columns would be read as one another.
func namesOtherOrder(line string) bool {
	cells := split(strings.TrimLeft(line, "# \"\ufeff"))
	var places []int
	for _, starts := range headingStarts {
		places = append(places, slices.IndexFunc(cells[:min(len(cells), columns)], func(cell string) bool {
			return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(strings.ToLower(cell), start) })
		}))
	}
	return !slices.Contains(places, -1) && !slices.IsSorted(places)
}

// Marks reports whether the start of a text is that of a pedigree. A table of numbers can have the
// same shape, so someone's parent must be listed too, or nobody have one. A line at fault is left
// for Read to name.
func Marks(head []byte) bool {
	var rows [][]string
	people, others := map[string]bool{}, 0
	for line := range bytes.FieldsFuncSeq(head, func(r rune) bool { return r == '\n' || r == '\r' }) {
		cells := split(string(line))
		if cells == nil || isHeading(cells) {
			continue
		}
		if _, problem := parse(cells); problem == "" && isUsualSex(cells[sexColumn]) {
			rows = append(rows, cells)
		} else {
			others++
		}
		if len(cells) > personColumn {
			people[cells[personColumn]] = true
		}
	}
	hasListedParent := func(cells []string) bool {
		return slices.ContainsFunc(cells[fatherColumn:sexColumn], func(parent string) bool { return people[parent] && !IsUnknown(parent) })
	}
	if len(rows) == 0 || len(rows) < others {
		return false
	}
	return slices.ContainsFunc(rows, hasListedParent) || !slices.ContainsFunc(rows, func(cells []string) bool { return !isFounder(cells) })
}

// isUsualSex keeps a table of larger numbers from passing for a pedigree.
func isUsualSex(cell string) bool {
	return sexes[code(cell)] != "" || IsUnknown(code(cell)) || slices.Contains([]string{"3", "u", "other"}, code(cell))
}

// isFounder is true of a line with no parents that says something of its person.
func isFounder(cells []string) bool {
	if cells[fatherColumn] != "0" || cells[motherColumn] != "0" {
		return false
	}
	return !IsUnknown(cells[sexColumn]) || !IsUnknown(cells[statusColumn])
}

func parse(cells []string) (person api.Person, problem string) {
	if len(cells) < columns {
		return person, "a pedigree has six columns (family, person, father, mother, sex and status), and this line has " + wording.Thousands(len(cells))
	}
	known := func(cell string) string {
		if IsUnknown(cell) {
			return ""
		}
		return cell
	}
	person = api.Person{
		ID: known(cells[personColumn]), Father: known(cells[fatherColumn]), Mother: known(cells[motherColumn]),
		FamilyID: known(cells[familyColumn]),
	}
	// As in PLINK, any other sex is unknown.
	person.Sex, person.Status = sexes[code(cells[sexColumn])], statuses[code(cells[statusColumn])]
	if person.Status == "" && !IsUnknown(code(cells[statusColumn])) {
		return person, "the status " + wording.Quote(cells[statusColumn]) + " is not 1 (unaffected), 2 (affected) or 0 (unknown)"
	}
	if person.ID == "" {
		return person, "the person has no id"
	}
	return person, ""
}

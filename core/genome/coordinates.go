package genome

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
)

const digits = "0123456789"

func isNumber(text string) bool { return text != "" && strings.TrimLeft(text, digits) == "" }

// Chromosome spells chr15, 15, chrM or NC_000015.10 as the catalog does. Other contigs are not ok.
func Chromosome(text string) (name string, ok bool) {
	name = strings.TrimPrefix(strings.ToUpper(text), "CHR")
	if accession, isRefSeq := strings.CutPrefix(name, "NC_0"); isRefSeq {
		number, version, hasVersion := strings.Cut(strings.TrimLeft(accession, "0"), ".")
		if hasVersion && !isNumber(version) {
			return "", false
		}
		name = number
	}
	switch name {
	case "X", "23":
		return "X", true
	case "Y", "24":
		return "Y", true
	case "M", "MT", "12920":
		return "MT", true
	}
	if !isNumber(name) {
		return "", false
	}
	number, err := strconv.Atoi(name)
	return strconv.Itoa(number), err == nil && number >= 1 && number <= 22
}

// refSeqVersions are those of chromosomes 1 to Y in GRCh38. Each is one lower in GRCh37.
var refSeqVersions = []int{11, 12, 12, 12, 10, 12, 14, 11, 12, 11, 10, 12, 11, 9, 10, 10, 11, 10, 10, 11, 9, 11, 11, 10}

// AssemblyOf returns the assembly of a RefSeq accession such as NC_000015.10, and "" for any other contig.
func AssemblyOf(contig string) string {
	chromosome, ok := Chromosome(contig)
	_, suffix, _ := strings.Cut(contig, ".")
	version, err := strconv.Atoi(suffix)
	if !ok || err != nil || chromosome == "MT" {
		return ""
	}
	switch refSeqVersions[slices.Index(Chromosomes, chromosome)] - version {
	case 0:
		return GRCh38
	case 1:
		return GRCh37
	}
	return ""
}

// The reasons why a text is no position. Each reads on from the text, in quotes.
var (
	ErrRounded     = errors.New("has been rounded, as a spreadsheet does to long numbers: format the cells as whole numbers, and save again")
	ErrNotPosition = errors.New("is not a position such as 48,400,000 or 48.4Mb")
)

// ParsePosition reads a number of bases, such as 48400000, 48,400,000, 48.4Mb or 500kb.
func ParsePosition(text string) (int, error) {
	position, _, err := parsePosition(compact(text), 1)
	return position, err
}

// ParseRange reads 48,000,000-49,000,000, 48000000..49000000, 48-49Mb or one position.
func ParseRange(text string) (start, end int, err error) {
	from, to, isRange := strings.Cut(strings.ReplaceAll(compact(text), "..", "-"), "-")
	if !isRange {
		to = from
	}
	end, unit, err := parsePosition(to, 1)
	if err == nil {
		start, _, err = parsePosition(from, unit)
	}
	return start, end, err
}

func compact(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }

var units = map[string]float64{"mb": 1e6, "mbp": 1e6, "m": 1e6, "kb": 1e3, "kbp": 1e3, "k": 1e3, "bp": 1}

// parsePosition gives a number with no unit of its own the given unit.
func parsePosition(text string, unit float64) (position int, ownUnit float64, err error) {
	if mantissa, exponent, _ := strings.Cut(text, "e"); isNumber(strings.TrimPrefix(exponent, "+")) &&
		mantissa != "" && strings.Trim(mantissa, digits+".,") == "" {
		return 0, 0, ErrRounded
	}
	number := strings.TrimRight(text, "mkbp")
	if suffix := text[len(number):]; suffix != "" {
		if unit = units[suffix]; unit == 0 {
			return 0, 0, ErrNotPosition
		}
	}
	// A data frame with a missing value writes its integers as 112998590.0.
	number = strings.TrimSuffix(strings.TrimSuffix(number, ".00"), ".0")
	if groups := strings.FieldsFunc(number, func(r rune) bool { return strings.ContainsRune(",.'_", r) }); len(groups) > 1 {
		inThousands := !slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 })
		isDecimal := unit > 1 && len(groups) == 2 && (!inThousands || strings.Contains(number, "."))
		switch {
		case isDecimal:
			number = groups[0] + "." + groups[1]
		case inThousands:
			number = strings.Join(groups, "")
		default:
			return 0, 0, ErrNotPosition
		}
	}
	value, err := strconv.ParseFloat(number, 64)
	if value = math.Round(value * unit); err != nil || strings.Trim(number, digits+".") != "" || value > math.MaxInt32 {
		return 0, 0, ErrNotPosition
	}
	return int(value), unit, nil
}

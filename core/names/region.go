package names

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
)

const regionExamples = "is not a region such as chr15:48,000,000-49,000,000, 15q21.1 or 6p22-p21"

// Region lists, in ascending order, the genes that overlap coordinates, cytobands, an arm or a
// chromosome. Coordinates count from 1 and need their assembly; the error says when it is missing
// (api.NeedsAssembly) or is not the bundle's. Bands match by label, on any assembly.
func (x *Index) Region(text, assembly string) (genes []int32, r api.Resolution, err error) {
	name := Clean(text)
	if band, ok := parseBands(name); ok {
		genes = x.genome().inBands(band)
		if len(genes) == 0 {
			return nil, unknown(text, "is no band with a gene of this bundle"), nil
		}
		return genes, foundRegion(text, band.label, genes, leftOutNote(x.genome().withoutBand, "cytoband")), nil
	}
	locus, ok := parseCoordinates(name)
	switch {
	case !ok:
		return nil, unknown(text, regionExamples), nil
	case locus.End < locus.Start:
		return nil, unknown(text, "ends before it starts"), nil
	}
	if err := x.CheckAssembly(assembly); err != nil {
		return nil, api.Resolution{Input: text, Status: api.Unknown}, fmt.Errorf("region %s: %w", Quote(text), err)
	}
	genes = x.GenesAt(locus)
	id := fmt.Sprintf("chr%s:%d-%d", locus.Chromosome, locus.Start, locus.End)
	return genes, foundRegion(text, id, genes, x.UnplacedNote()), nil
}

func foundRegion(text, id string, genes []int32, note string) api.Resolution {
	label := strconv.Itoa(len(genes)) + " genes"
	switch len(genes) {
	case 0:
		note = strings.TrimSpace(Quote(text) + " holds no gene. " + note)
	case 1:
		label = "1 gene"
	}
	return found(text, api.Choice{ID: id, Label: label}, note)
}

// UnplacedNote counts the genes that no coordinates can select. It is "" when there are none.
func (x *Index) UnplacedNote() string { return leftOutNote(x.genome().withoutLocus, "position") }

func leftOutNote(genes int, lacking string) string {
	if genes == 0 {
		return ""
	}
	return fmt.Sprintf("Genes with no %s in this bundle (%d) cannot be selected this way.", lacking, genes)
}

func isRegion(name string) bool {
	if _, ok := parseCoordinates(name); ok {
		return true
	}
	// A bare 15 or X in a list is not a chromosome.
	_, isChromosome := Chromosome(name)
	_, ok := parseBands(name)
	return ok && (!isChromosome || strings.HasPrefix(strings.ToLower(name), "chr"))
}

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

// parseCoordinates reads chr15:48,000,000-49,000,000, 15:48000000..49000000, chr15:48-49Mb or
// one position.
func parseCoordinates(name string) (catalog.Locus, bool) {
	contig, span, hasColon := strings.Cut(name, ":")
	chromosome, ok := Chromosome(strings.TrimSpace(contig))
	if !hasColon || !ok {
		return catalog.Locus{}, false
	}
	span = strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(span), " ", ""), "..", "-")
	from, to, isSpan := strings.Cut(span, "-")
	if !isSpan {
		to = from
	}
	end, unit, endOK := parsePosition(to, 1)
	start, _, startOK := parsePosition(from, unit)
	return catalog.Locus{Chromosome: chromosome, Start: max(start, 1), End: end}, startOK && endOK
}

// parsePosition reads a number of bases. One with no unit of its own takes the given unit.
func parsePosition(text string, unit float64) (position int, ownUnit float64, ok bool) {
	number := strings.TrimRight(text, "mkbp")
	switch text[len(number):] {
	case "mb", "mbp", "m":
		unit = 1e6
	case "kb", "kbp", "k":
		unit = 1e3
	case "bp":
		unit = 1
	case "":
	default:
		return 0, 0, false
	}
	if groups := strings.FieldsFunc(number, func(r rune) bool { return strings.ContainsRune(",.'_", r) }); len(groups) > 1 {
		inThousands := !slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 })
		isDecimal := unit > 1 && len(groups) == 2 && (!inThousands || strings.Contains(number, "."))
		switch {
		case isDecimal:
			number = groups[0] + "." + groups[1]
		case inThousands:
			number = strings.Join(groups, "")
		default:
			return 0, 0, false
		}
	}
	value, err := strconv.ParseFloat(number, 64)
	value = math.Round(value * unit)
	return int(value), unit, err == nil && strings.Trim(number, digits+".") == "" && value >= 0 && value <= math.MaxInt32
}

package input

import (
	"slices"
	"strconv"
	"strings"
)

// annotationKeys are the INFO keys of VEP's and SnpEff's consequences, in order of preference.
var annotationKeys = []string{"CSQ", "vep", "ANN"}

// annotationFormat says where an annotation keeps what. A field is -1 when it is missing.
type annotationFormat struct {
	allele, alleleNumber, consequence, impact, symbol, geneID, coding, protein int
	frequencies                                                                []int
	// trimsAlleles marks VEP, which spells an insertion or deletion in its own way.
	trimsAlleles bool
}

// standardANN is fixed by SnpEff's specification, so a file may go without its header line.
var standardANN = &annotationFormat{allele: 0, alleleNumber: -1, consequence: 1, impact: 2, symbol: 3, geneID: 4, coding: 9, protein: 10}

// parseAnnotationFormat reads the field names that end an INFO line's description.
func parseAnnotationFormat(key, description string) *annotationFormat {
	firstBar := strings.IndexByte(description, '|')
	if firstBar < 0 {
		if key == "ANN" {
			return standardANN
		}
		return nil
	}
	list, _, _ := strings.Cut(description[strings.LastIndexAny(description[:firstBar], `:'"`)+1:], `"`)
	fields := strings.Split(list, "|")
	at := func(keys ...string) int {
		return slices.IndexFunc(fields, func(field string) bool { return slices.Contains(keys, headingKey(field)) })
	}
	format := &annotationFormat{
		allele: at("allele"), alleleNumber: at("allelenum"), consequence: at("consequence", "annotation"),
		impact: at("impact", "annotationimpact"), symbol: at("symbol", "genename"), geneID: at("gene", "geneid"),
		coding: at("hgvsc"), protein: at("hgvsp"), trimsAlleles: at("consequence") >= 0,
	}
	for i, field := range fields {
		// Among VEP's fields, a bare AF is that of 1000 Genomes.
		if field = strings.Trim(field, " '"); field == "AF" || isPopulationFrequency(field) {
			format.frequencies = append(format.frequencies, i)
		}
	}
	if format.symbol < 0 && format.geneID < 0 {
		return nil
	}
	return format
}

// An annotation is the effect of one allele on one transcript.
type annotation struct {
	format *annotationFormat
	fields []string
}

func (a annotation) field(at int) string {
	if at < 0 || at >= len(a.fields) {
		return ""
	}
	return a.fields[at]
}

func (f *annotationFormat) parse(value string) []annotation {
	var annotations []annotation
	for text := range strings.SplitSeq(value, ",") {
		annotations = append(annotations, annotation{f, strings.Split(text, "|")})
	}
	return annotations
}

// How much a consequence matters. Those from splicing upwards pass the impact filter.
const (
	modifierImpact = iota
	lowImpact
	splicingImpact
	moderateImpact
	highImpact
)

var (
	highConsequences     = []string{"ablation", "splice_acceptor", "splice_donor_variant", "stop_gained", "frameshift", "stop_lost", "start_lost", "amplification"}
	moderateConsequences = []string{"inframe", "missense", "protein_altering"}
)

// severity goes by the consequence when the annotation gives no impact.
func (a annotation) severity() int {
	impact, consequence := strings.ToUpper(a.field(a.format.impact)), a.field(a.format.consequence)
	mentions := func(word string) bool { return strings.Contains(consequence, word) }
	switch {
	case impact == "HIGH" || impact == "" && slices.ContainsFunc(highConsequences, mentions):
		return highImpact
	case impact == "MODERATE" || impact == "" && slices.ContainsFunc(moderateConsequences, mentions):
		return moderateImpact
	case mentions("splice"):
		return splicingImpact
	case impact == "LOW":
		return lowImpact
	}
	return modifierImpact
}

var percentEscapes = strings.NewReplacer("%3D", "=", "%3B", ";", "%2C", ",")

// change is the HGVS notation without its transcript, such as "c.335del p.Tyr114fs".
func (a annotation) change() string {
	coding, protein := a.field(a.format.coding), a.field(a.format.protein)
	return percentEscapes.Replace(strings.TrimSpace(coding[strings.IndexByte(coding, ':')+1:] + " " + protein[strings.IndexByte(protein, ':')+1:]))
}

// byAllele sorts a record's annotations to its alternate alleles. An allele that none names gets
// those that name no allele of the record, so that an unknown spelling loses no gene.
func byAllele(annotations []annotation, ref string, alts []string) [][]annotation {
	numbers := map[string]int{}
	for i, alt := range alts {
		numbers[alt] = i
	}
	// Where lengths differ, VEP drops a first base that all alleles share, and writes "-" for none.
	trimmed := map[string]int{}
	if ref != "" && slices.ContainsFunc(alts, func(alt string) bool { return len(alt) != len(ref) && isAllele(alt) }) &&
		!slices.ContainsFunc(alts, func(alt string) bool { return isAllele(alt) && alt[0] != ref[0] }) {
		for i, alt := range alts {
			if isAllele(alt) && len(alt) == 1 {
				trimmed["-"] = i
			} else if isAllele(alt) {
				trimmed[alt[1:]] = i
			}
		}
	}
	sorted := make([][]annotation, len(alts))
	var unclaimed []annotation
	for _, a := range annotations {
		spellings := numbers
		if a.format.trimsAlleles && len(trimmed) > 0 {
			spellings = trimmed
		}
		at, ok := spellings[a.field(a.format.allele)]
		if number, err := strconv.Atoi(a.field(a.format.alleleNumber)); err == nil && number >= 1 && number <= len(alts) && (!ok || len(alts) > 1) {
			at, ok = number-1, true
		}
		if ok {
			sorted[at] = append(sorted[at], a)
		} else {
			unclaimed = append(unclaimed, a)
		}
	}
	for i := range sorted {
		if sorted[i] == nil {
			sorted[i] = unclaimed
		}
	}
	return sorted
}

// isAllele is false for the placeholders of a gVCF and of an overlapping deletion.
func isAllele(alt string) bool {
	return alt != "" && alt != "." && alt != "*" && alt != "<*>" && alt != "<NON_REF>"
}

// mayMatter is false when no annotation in an INFO value can pass the impact filter.
func (f *annotationFormat) mayMatter(value string) bool {
	mentions := func(word string) bool { return strings.Contains(value, word) }
	hasImpacts := f.impact >= 0 && (mentions("MODIFIER") || mentions("LOW"))
	return !hasImpacts || mentions("HIGH") || mentions("MODERATE") || mentions("splice")
}

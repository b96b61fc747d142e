package genotype

import (
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/variant"
)

// Words says a variant's facts for a reader.
func Words(v *api.Variant) *api.VariantWords {
	words := &api.VariantWords{
		Place: placeText(v), Consequence: termsInWords.Replace(v.Consequence), Frequency: frequencyText(v),
		Pathogenic: variant.IsPathogenic(v), Remarks: remarks(v),
	}
	if words.Name = words.Place; v.Change != "" {
		words.Name = v.Change[strings.LastIndex(v.Change, " ")+1:]
	}
	if v.ClinVar != "" {
		words.ClinVar = "ClinVar " + clinVarText(v)
	}
	for _, call := range v.Calls {
		words.Reads = append(words.Reads, readsText(call))
	}
	return words
}

// termsInWords turns "splice_region_variant&intron_variant" into "splice region, intron".
var termsInWords = strings.NewReplacer("_variant", "", "_", " ", "&", ", ")

func placeText(v *api.Variant) string {
	place := v.Chromosome + ":" + wording.Thousands(v.Position)
	if v.End > v.Position {
		return fmt.Sprintf("%s–%s %s", place, wording.Thousands(v.End), AlleleText(v))
	}
	return place + " " + AlleleText(v)
}

// AlleleText is like "T>G", and gives a long allele's size in place of its bases.
func AlleleText(v *api.Variant) string {
	const longest = 12
	switch gained := len(v.Alt) - len(v.Ref); {
	case strings.ContainsAny(v.Alt, "<[]."):
		return v.Alt
	case max(len(v.Ref), len(v.Alt)) <= longest:
		return v.Ref + ">" + v.Alt
	case len(v.Alt) == 1:
		return "deletion of " + wording.Count(-gained, "base")
	case len(v.Ref) == 1:
		return "insertion of " + wording.Count(gained, "base")
	}
	return wording.Count(len(v.Ref), "base") + " replaced by " + wording.Thousands(len(v.Alt))
}

func frequencyText(v *api.Variant) string {
	switch {
	case v.Frequency != nil && *v.Frequency > 0:
		return "AF " + wording.Percent(*v.Frequency)
	case v.Frequency != nil, v.RarerThan > 0 && v.RarerThan <= absentBelow:
		return "absent from populations"
	case v.RarerThan > 0:
		return "not listed at " + wording.Percent(v.RarerThan) + " or more"
	}
	return ""
}

// rarityText is a sentence without its full stop.
func rarityText(a *allele) string {
	switch {
	case a.Frequency != nil && *a.Frequency > 0:
		return "Its frequency is " + wording.Percent(*a.Frequency)
	case a.Frequency != nil, a.RarerThan > 0 && a.rarity == absent:
		return "No population in the file has it"
	case a.RarerThan > 0:
		return "It is not among the alleles of " + wording.Percent(a.RarerThan) + " or more, which does not show that it is very rare"
	case a.rarity == unlisted && a.End == 0:
		return "Its frequency is not known, and it has no dbSNP id"
	case a.rarity.isMostlyCommon():
		return "Its frequency is not known, and most such variants are common"
	}
	return "Its frequency is not known"
}

func clinVarText(v *api.Variant) string {
	if s := v.Submissions; s != nil && v.ClinVar == "conflicting" {
		return fmt.Sprintf("conflicting (%d pathogenic, %d uncertain, %d benign)", s.Pathogenic, s.Uncertain, s.Benign)
	}
	if v.Stars != nil {
		return v.ClinVar + " (" + wording.Count(*v.Stars, "star") + ")"
	}
	return v.ClinVar
}

func remarks(v *api.Variant) (list []string) {
	if v.Filter != "" {
		list = append(list, "failed the filter "+v.Filter)
	}
	if v.LowConfidence {
		list = append(list, "LOFTEE low confidence")
	}
	if c := v.Carriers; c != nil && c.Unaffected > 0 {
		list = append(list, fmt.Sprintf("in %s of %s unrelated, unaffected",
			wording.Thousands(c.Unaffected), wording.Thousands(c.OfUnaffected)))
	}
	if c := v.Carriers; c != nil && c.Patients > 0 {
		list = append(list, "in "+wording.Count(c.Patients, "unrelated patient"))
	}
	return list
}

func readsText(call api.Call) string {
	var parts []string
	if call.Depth != nil && call.AltReads != nil {
		parts = append(parts, fmt.Sprintf("%d of %d reads", *call.AltReads, *call.Depth))
	} else if call.Depth != nil {
		parts = append(parts, fmt.Sprintf("depth %d", *call.Depth))
	}
	if call.Quality != nil {
		parts = append(parts, fmt.Sprintf("quality %d", *call.Quality))
	}
	if call.Filter != "" {
		parts = append(parts, "failed "+call.Filter)
	}
	return strings.Join(parts, ", ")
}

var modeAbbreviations = [][2]string{
	{"Autosomal dominant", "AD"}, {"Autosomal recessive", "AR"}, {"X-linked dominant", "XLD"}, {"X-linked recessive", "XLR"},
	{"X-linked", "XL"}, {"Y-linked", "YL"}, {"Mitochondrial", "MT"},
}

// ShortModes gives a disease's Mendelian modes as a clinic writes them.
func ShortModes(disease api.Disease) string {
	var short []string
	for _, mode := range modeAbbreviations {
		if slices.Contains(disease.Inheritance, mode[0]+" inheritance") {
			short = append(short, mode[1])
		}
	}
	return strings.Join(short, ", ")
}

package input

import (
	"slices"
	"strconv"
	"strings"
)

// rareBelow is the population frequency from which a variant counts as common.
const rareBelow = 0.01

var (
	populationSources = []string{"gnomad", "exac", "1000g", "1kg", "esp", "topmed", "ukb"}
	populations       = strings.Fields(`afr amr asj eas eur fin mid nfe sas oth aa ea max popmax grpmax`)
	frequencyWords    = []string{"af", "maf", "freq", "all"}
	countWords        = []string{"ac", "an", "hom", "nhomalt", "het", "hemi", "filter"}
)

// isPopulationFrequency knows fields such as gnomADg_AF, AF_popmax and ExAC_ALL. A bare AF in INFO
// is not one: it is the share among the file's own samples.
func isPopulationFrequency(key string) bool {
	words := strings.FieldsFunc(strings.ToLower(key), func(r rune) bool { return strings.ContainsRune("_.-", r) })
	has := func(list []string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(list, word) })
	}
	hasSource := slices.ContainsFunc(populationSources, func(source string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, source) })
	})
	// dbSNP's CAF and TOPMED list the reference allele's frequency first.
	return key == "CAF" || key == "TOPMED" || has(frequencyWords) && !has(countWords) && (hasSource || has(populations))
}

// frequency is the highest that any source gives for an allele, or -1.
type frequency float64

const noFrequency frequency = -1

func (f *frequency) raise(text string) {
	if text == "" {
		return
	}
	for part := range strings.SplitSeq(text, "&") {
		if value, err := strconv.ParseFloat(part, 64); err == nil && value >= 0 && value <= 1 {
			*f = max(*f, frequency(value))
		}
	}
}

// alleleFrequencies reads INFO's population frequencies, which have a value for each alternate
// allele, perhaps after one for the reference.
func alleleFrequencies(info string, alts int, isFrequency func(key string) bool) []frequency {
	frequencies := slices.Repeat([]frequency{noFrequency}, alts)
	for pair := range strings.SplitSeq(info, ";") {
		key, list, _ := strings.Cut(pair, "=")
		if !isFrequency(key) {
			continue
		}
		if values := strings.Split(list, ","); len(values) == alts || len(values) == alts+1 {
			for i, value := range values[len(values)-alts:] {
				frequencies[i].raise(value)
			}
		}
	}
	return frequencies
}

package input

import (
	"slices"
	"strconv"
	"strings"
)

// A record is a line of a VCF, which may have several alternate alleles.
type record struct {
	cells    []string
	position int
	alts     []string
	// sample is the column of the chosen sample, or -1.
	sample int
}

func (r *record) info(key string) (string, bool) {
	for pair := range strings.SplitSeq(r.cells[vcfInfo], ";") {
		if len(pair) > len(key) && pair[len(key)] == '=' && strings.HasPrefix(pair, key) {
			return pair[len(key)+1:], true
		}
	}
	return "", false
}

// sampleField returns the chosen sample's value for a FORMAT key.
func (r *record) sampleField(key string) (value string, listed bool) {
	if r.sample < 0 {
		return "", false
	}
	values := r.cells[r.sample]
	for name := range strings.SplitSeq(r.cells[vcfFormat], ":") {
		if value, values, _ = strings.Cut(values, ":"); name == key {
			return value, true
		}
	}
	return "", false
}

// passes looks at the site's FILTER and the sample's own FT.
func (r *record) passes() bool {
	own, _ := r.sampleField("FT")
	isPass := func(filter string) bool { return filter == "." || filter == "" || strings.EqualFold(filter, "PASS") }
	return isPass(r.cells[vcfFilter]) && isPass(own)
}

// end is the last base that the record covers.
func (r *record) end() int {
	stated, _ := r.info("END")
	end, _ := strconv.Atoi(stated)
	return max(end, r.position+len(r.cells[vcfRef])-1, r.position)
}

// genotype has the number of each allele that the sample carries; -1 is one that was not called.
type genotype []int

func parseGenotype(text string) (g genotype, ok bool) {
	const mostCopies = 100
	for allele := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '/' || r == '|' }) {
		number, err := strconv.Atoi(allele)
		if allele == "." {
			number = -1
		} else if err != nil || len(g) == mostCopies {
			return nil, false
		}
		g = append(g, number)
	}
	return g, true
}

func (g genotype) zygosity(allele int) string {
	switch {
	case len(g) == 0:
		return ""
	case !slices.Contains(g, allele) && slices.Contains(g, -1):
		return "not called"
	case !slices.Contains(g, allele):
		return "not carried"
	case len(g) == 1:
		return "hemizygous"
	case slices.Contains(g, -1):
		return "half called"
	case slices.Min(g) == slices.Max(g):
		return "homozygous"
	}
	return "heterozygous"
}

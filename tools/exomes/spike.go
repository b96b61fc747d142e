package main

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/mathext/prng"

	"phenoweave/core/api"
)

// members are a trio's samples, as its VCF names them. The child is a boy.
var members = []string{"CHILD", "FATHER", "MOTHER"}

var trioFamily = []api.Person{
	{ID: "CHILD", Father: "FATHER", Mother: "MOTHER", Sex: api.Male, Status: api.Affected},
	{ID: "FATHER", Sex: api.Male, Status: api.Unaffected}, {ID: "MOTHER", Sex: api.Female, Status: api.Unaffected},
}

// A record is a VCF's line. Its calls start at firstCall, and have GT and DP.
type record []string

const filterColumn, firstCall = 6, 9

// readRecords keeps these samples' columns, unphased, of the records in which one of them has the allele.
func readRecords(path string, samples []string) (records []record, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var heading []string
	lines := bufio.NewScanner(text)
	for lines.Scan() {
		fields := strings.Split(lines.Text(), "\t")
		if strings.HasPrefix(fields[0], "#") {
			heading = fields
			continue
		}
		own, isCarried := record(slices.Clone(fields[:firstCall])), false
		for _, sample := range samples {
			call := strings.ReplaceAll(fields[slices.Index(heading, sample)], "|", "/")
			gt, _, _ := strings.Cut(call, ":")
			own, isCarried = append(own, call), isCarried || strings.Contains(gt, "1")
		}
		if isCarried {
			records = append(records, own)
		}
	}
	return records, lines.Err()
}

func vcfText(samples []string, records []record) *strings.Reader {
	var text strings.Builder
	text.WriteString("##fileformat=VCFv4.2\n##reference=GRCh37\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\t")
	for _, fields := range append([]record{samples}, records...) {
		text.WriteString(strings.Join(fields, "\t") + "\n")
	}
	return strings.NewReader(text.String())
}

func depth(call string) int {
	_, reads, _ := strings.Cut(call, ":")
	count, _ := strconv.Atoi(reads) // A missing depth is none.
	return count
}

// spike writes each patient's alleles as records of the exome, with the patient's number for an id. An
// allele borrows its QUAL, FILTER and depths from one of the child's well-covered heterozygous calls.
func spike(patients []*patient, exome []record) (added []record) {
	const leastDepth = 20
	covered := slices.DeleteFunc(slices.Clone(exome), func(r record) bool {
		isShallow := func(call string) bool { return depth(call) < leastDepth }
		return !strings.HasPrefix(r[firstCall], "0/1") || slices.ContainsFunc(r[firstCall:], isShallow)
	})
	random := newDraws()
	for i, p := range patients {
		for k, genotypes := range p.genotypes(random) {
			allele, model := strings.Split(p.alleles[k], "-"), covered[random.below(len(covered))]
			own := append(record{"chr" + allele[0], allele[1], idOf(i), allele[2], allele[3]}, model[5:firstCall]...)
			if *passing {
				own[filterColumn] = "PASS"
			}
			for sample, call := range model[firstCall:] {
				own = append(own, genotypes[sample]+":"+strconv.Itoa(depth(call)))
			}
			added = append(added, own)
		}
	}
	return added
}

// idOf is an id that a VCF's reader keeps.
func idOf(patient int) string { return "rs" + strconv.Itoa(patient) }

// genotypes gives the child's, father's and mother's calls for each allele. The parents are well.
func (p *patient) genotypes(random draws) [][3]string {
	const inheritedShare = 0.15
	switch {
	case len(p.alleles) > 1:
		return [][3]string{{"0/1", "0/1", "0/0"}, {"0/1", "0/0", "0/1"}}
	case strings.HasPrefix(p.alleles[0], "X"):
		return [][3]string{{"1/1", "0/0", "0/1"}}
	case p.isHomozygous:
		return [][3]string{{"1/1", "0/1", "0/1"}}
	case random.share() < inheritedShare:
		return [][3]string{{"0/1", "0/0", "0/1"}}
	}
	return [][3]string{{"0/1", "0/0", "0/0"}}
}

// draws are those of Python's random.Random(1), so that a script can write the same cases as files.
type draws struct{ *prng.MT19937 }

func newDraws() draws {
	twister := prng.NewMT19937()
	twister.SeedFromKeys([]uint32{1})
	return draws{twister}
}

func (d draws) share() float64 {
	return float64(uint64(d.Uint32()>>5)<<26|uint64(d.Uint32()>>6)) / (1 << 53)
}

func (d draws) below(n int) int {
	for {
		if drawn := int(d.Uint32() >> (32 - bits.Len(uint(n)))); drawn < n {
			return drawn
		}
	}
}

package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/catalog"
)

const (
	missense = "missense_variant|MODERATE"
	stop     = "stop_gained|HIGH"
	intronic = "intron_variant|MODIFIER"
)

// A site is an invented allele, with its copies in each sample: child, father and mother of each family in turn.
type site struct {
	gene        *catalog.Gene
	position    int
	consequence string
	frequency   float64
	copies      map[int]int
}

// A simulation is the joint callset of some trios, all of girls.
type simulation struct {
	catalog *catalog.Catalog
	random  *rand.Rand
	// sums accumulate a column over the autosomal genes.
	sums  map[string][]float64
	signs []string
	sites []*site
}

func isAutosomal(gene *catalog.Gene) bool {
	return len(gene.Loci) == 1 && !strings.ContainsAny(gene.Loci[0].Chromosome, "XYM")
}

func (s *simulation) drawGene(column string) *catalog.Gene {
	if s.sums[column] == nil {
		total := 0.0
		for gene, value := range s.catalog.Column(column) {
			if value > 0 && isAutosomal(&s.catalog.Genes[gene]) {
				total += float64(value)
			}
			s.sums[column] = append(s.sums[column], total)
		}
	}
	sums := s.sums[column]
	at, _ := slices.BinarySearch(sums, s.random.Float64()*sums[len(sums)-1])
	return &s.catalog.Genes[at]
}

func (s *simulation) poisson(mean float64) (count int) {
	for time := s.random.ExpFloat64(); time < mean; time += s.random.ExpFloat64() {
		count++
	}
	return count
}

// frequency is 0 for a share of alleles, and otherwise even in its logarithm.
func (s *simulation) frequency(absent, least, most float64) float64 {
	if s.random.Float64() < absent {
		return 0
	}
	return least * math.Pow(most/least, s.random.Float64())
}

func (s *simulation) add(family int, gene *catalog.Gene, consequence string, frequency float64, copies ...int) *site {
	locus := gene.Loci[0]
	added := &site{gene, locus.Start + s.random.IntN(locus.End-locus.Start+1), consequence, frequency, map[int]int{}}
	for member, own := range copies {
		added.copies[3*family+member] = own
	}
	s.sites = append(s.sites, added)
	return added
}

// addFamily gives a trio the harmless variants that anyone has: inherited, new and homozygous.
func (s *simulation) addFamily(signs string) (family int) {
	family, s.signs = len(s.signs), append(s.signs, signs)
	for _, class := range []struct {
		consequence, seen, expected string
		carried, deNovo             float64
	}{
		{missense, catalog.ObservedMissense, catalog.ExpectedMissense, 330, 1.1},
		{stop, catalog.ObservedLoF, catalog.ExpectedLoF, 22, 0.15},
	} {
		for range s.poisson(2 * class.carried) {
			father := s.random.IntN(2)
			s.add(family, s.drawGene(class.seen), class.consequence, s.frequency(0.1, 4e-6, 0.01), s.random.IntN(2), father,
				1-father)
		}
		for range s.poisson(class.deNovo) {
			s.add(family, s.drawGene(class.expected), class.consequence, 0, 1)
		}
	}
	for range s.poisson(4) {
		s.add(family, s.drawGene(catalog.ObservedMissense), missense, s.frequency(0, 0.001, 0.01), 2, 1, 1)
	}
	return family
}

// addCause is de novo, or else homozygous or compound heterozygous. Half of the alleles are missense.
func (s *simulation) addCause(family int, gene *catalog.Gene, isRecessive bool) {
	class := func() string { return [...]string{missense, stop}[s.random.IntN(2)] }
	switch {
	case !isRecessive:
		s.add(family, gene, class(), 0, 1)
	case s.random.IntN(2) == 0:
		s.add(family, gene, class(), s.frequency(0.4, 4e-6, 0.001), 2, 1, 1)
	default:
		s.add(family, gene, class(), s.frequency(0.4, 4e-6, 0.001), 1, 1, 0)
		s.add(family, gene, class(), s.frequency(0.4, 4e-6, 0.001), 1, 0, 1)
	}
}

// addShared gives an allele to each chromosome of the parents by its frequency, and passes it on.
func (s *simulation) addShared(consequence string, frequency float64) {
	shared := s.add(0, s.drawGene(catalog.ObservedMissense), consequence, frequency)
	for chromosome := -1.0; ; {
		if chromosome += 1 + math.Floor(s.random.ExpFloat64()/-math.Log1p(-frequency)); chromosome >= float64(4*len(s.signs)) {
			break
		}
		family, parent, isPassed := int(chromosome)/4, 1+int(chromosome)%4/2, int(chromosome)%2
		shared.copies[3*family+parent]++
		shared.copies[3*family] += isPassed
	}
	if len(shared.copies) == 0 {
		shared.copies[3*s.random.IntN(len(s.signs))+1] = 1
	}
}

func (s *simulation) tables() (pedigree, signs string) {
	signs = "id\thpo\n"
	for family, own := range s.signs {
		pedigree += strings.ReplaceAll("# # #f #m 2 2\n# #f 0 0 1 1\n# #m 0 0 2 1\n", "#", "F"+strconv.Itoa(family))
		signs += fmt.Sprintf("F%d\t%s\n", family, own)
	}
	return pedigree, signs
}

// writeVCF writes only genotypes, or the calls as GATK does.
func (s *simulation) writeVCF(to io.Writer, withReads bool) error {
	out := bufio.NewWriter(to)
	fmt.Fprint(out, "##fileformat=VCFv4.2\n##reference=GRCh38\n",
		`##INFO=<ID=CSQ,Number=.,Type=String,Description="Format: Allele|Consequence|IMPACT|SYMBOL|gnomADe_AF">`, "\n")
	for _, field := range []string{"GT,Number=1,Type=String", "AD,Number=R,Type=Integer", "DP,Number=1,Type=Integer",
		"GQ,Number=1,Type=Integer", "PL,Number=G,Type=Integer"} {
		fmt.Fprintf(out, "##FORMAT=<ID=%s,Description=\"\">\n", field)
	}
	chromosomes := map[string]bool{}
	for _, own := range s.sites {
		chromosomes[own.gene.Loci[0].Chromosome] = true
	}
	for _, chromosome := range slices.Sorted(maps.Keys(chromosomes)) {
		fmt.Fprintf(out, "##contig=<ID=chr%s>\n", chromosome)
	}
	fmt.Fprint(out, "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT")
	for family := range s.signs {
		fmt.Fprintf(out, "\tF%[1]d\tF%[1]df\tF%[1]dm", family)
	}
	slices.SortStableFunc(s.sites, func(a, b *site) int {
		return cmp.Or(strings.Compare(a.gene.Loci[0].Chromosome, b.gene.Loci[0].Chromosome), cmp.Compare(a.position, b.position))
	})
	format, calls := callTexts(withReads)
	for _, own := range s.sites {
		frequency := fmt.Sprintf("%.3g", own.frequency)
		if own.frequency == 0 {
			frequency = ""
		}
		fmt.Fprintf(out, "\nchr%s\t%d\t.\tC\tT\t99\tPASS\tCSQ=T|%s|%s|%s\t%s",
			own.gene.Loci[0].Chromosome, own.position, own.consequence, own.gene.Symbol, frequency, format)
		for sample := range 3 * len(s.signs) {
			texts := calls[own.copies[sample]]
			_, _ = out.WriteString(texts[s.random.IntN(len(texts))]) // Flush has the error.
		}
	}
	fmt.Fprintln(out)
	return out.Flush()
}

// callTexts has, for each number of copies, a call at each depth.
func callTexts(withReads bool) (format string, calls [3][]string) {
	if !withReads {
		return "GT", [3][]string{{"\t0/0"}, {"\t0/1"}, {"\t1/1"}}
	}
	for depth := 15; depth < 80; depth++ {
		quality := min(99, 3*depth)
		calls[0] = append(calls[0], fmt.Sprintf("\t0/0:%d,0:%[1]d:%d:0,%[2]d,%d", depth, quality, 37*depth))
		calls[1] = append(calls[1], fmt.Sprintf("\t0/1:%d,%d:%d:99:%d,0,%d", depth-depth/2, depth/2, depth, 14*depth, 15*depth))
		calls[2] = append(calls[2], fmt.Sprintf("\t1/1:0,%d:%[1]d:%d:%d,%[2]d,0", depth, quality, 37*depth))
	}
	return "GT:AD:DP:GQ:PL", calls
}

package variant

import (
	"cmp"
	"slices"
	"strings"

	"phenoweave/core/format/vcf"
	"phenoweave/core/genome"
	"phenoweave/core/names"
)

// unknownAssembly stands for chromosomes whose lengths are those of no human assembly known here.
const unknownAssembly = "an unknown assembly"

// chromosomeLengths are those of 1 to 22, X and Y, or of the first alone.
var chromosomeLengths = []struct {
	assembly string
	lengths  []int
}{
	{genome.GRCh38, []int{248956422, 242193529, 198295559, 190214555, 181538259, 170805979, 159345973, 145138636,
		138394717, 133797422, 135086622, 133275309, 114364328, 107043718, 101991189, 90338345,
		83257441, 80373285, 58617616, 64444167, 46709983, 50818468, 156040895, 57227415}},
	{genome.GRCh37, []int{249250621, 243199373, 198022430, 191154276, 180915260, 171115067, 159138663, 146364022,
		141213431, 135534747, 135006516, 133851895, 115169878, 107349540, 102531392, 90354753,
		81195210, 78077248, 59128983, 63025520, 48129895, 51304566, 155270560, 59373566}},
	{"NCBI36", []int{247249719}},
	{"T2T-CHM13", []int{248387328}},
}

// StatedAssembly trusts the chromosomes' lengths before a name, which may be a stale path.
func StatedAssembly(header *vcf.Header) string {
	var named, odd string
	for _, contig := range header.Contigs {
		named = cmp.Or(named, genome.AssemblyOf(contig.Name))
		if chromosome, ok := genome.Chromosome(contig.Name); !ok || chromosome == "MT" || contig.Length == 0 {
			continue
		}
		for _, known := range chromosomeLengths {
			if slices.Contains(known.lengths, contig.Length) {
				return known.assembly
			}
		}
		odd = unknownAssembly
	}
	for _, text := range header.References {
		named = cmp.Or(named, names.AssemblyIn(text))
	}
	return cmp.Or(named, odd)
}

// hasOldMitochondrion finds UCSC's hg19 sequence, which is two bases longer than that of every other assembly.
func hasOldMitochondrion(header *vcf.Header) bool {
	return slices.ContainsFunc(header.Contigs, func(c vcf.Contig) bool {
		return c.Length == 16571 && newContig([]byte(c.Name)).chromosome == "MT"
	})
}

// Compartment sorts places by how they are inherited.
type Compartment uint8

// The compartments.
const (
	Autosome Compartment = iota
	OnX
	OnY
	Mitochondrion
)

// CompartmentOf takes a chromosome as a file names it.
func CompartmentOf(chromosome string, position int, assembly string) Compartment {
	return CompartmentAt(newContig([]byte(chromosome)).chromosome, position, assembly)
}

// CompartmentAt takes a chromosome as the catalog spells it. It counts the ends that X and Y share as autosomal.
func CompartmentAt(chromosome string, position int, assembly string) Compartment {
	sharedUpTo, sharedFrom := 2_781_479, 155_701_383
	if assembly == genome.GRCh37 {
		sharedUpTo, sharedFrom = 2_699_520, 154_931_044
	}
	switch {
	case chromosome == "MT":
		return Mitochondrion
	case chromosome == "Y":
		return OnY
	case chromosome == "X" && position > sharedUpTo && position < sharedFrom:
		return OnX
	}
	return Autosome
}

// contig is a sequence as a file names it.
type contig struct {
	name string
	// chromosome is as the catalog spells it, and number its place in genome.Chromosomes. They are
	// empty and -1 for a decoy or an alternate haplotype.
	chromosome string
	number     int
}

func newContig(name []byte) contig {
	c := contig{name: string(name), number: -1}
	if chromosome, ok := genome.Chromosome(strings.TrimSpace(c.name)); ok {
		c.chromosome, c.number = chromosome, slices.Index(genome.Chromosomes, chromosome)
	}
	return c
}

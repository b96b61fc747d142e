package main

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"phenoweave/core/catalog"
)

// Inputs are drawn from the catalog, by a fixed seed.

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(1, uint64(seed))) }

// pool is what queries are drawn from.
type pool struct {
	diseaseGenes []string
	diseases     []string
	// patients has the terms of each of the diseases.
	patients [][]string
}

func newPool(c *catalog.Catalog) (p pool) {
	for disease, genes := range c.GenesByDisease() {
		var terms []string
		for _, feature := range c.Diseases[disease].Features {
			terms = append(terms, c.Terms[feature.Term].ID)
		}
		if len(genes) > 0 && len(terms) >= 10 {
			p.diseases, p.patients = append(p.diseases, c.Diseases[disease].ID), append(p.patients, terms)
		}
		for _, gene := range genes {
			p.diseaseGenes = append(p.diseaseGenes, c.Genes[gene].Symbol)
		}
	}
	slices.Sort(p.diseaseGenes)
	p.diseaseGenes = slices.Compact(p.diseaseGenes)
	return p
}

func some(random *rand.Rand, list []string, count int) (chosen []string) {
	for _, at := range random.Perm(len(list))[:count] {
		chosen = append(chosen, list[at])
	}
	return chosen
}

// queryKinds are the keys that the usual queries have in a request.
var queryKinds = []string{"diseases", "genes", "terms"}

func (l *lab) entries(random *rand.Rand, key string) []string {
	switch s := l.pool; key {
	case "diseases":
		return some(random, s.diseases, 1)
	case "genes":
		return some(random, s.diseaseGenes, 20)
	default:
		return some(random, s.patients[random.IntN(len(s.patients))], 5)
	}
}

// batch has the usual queries in turn.
func (l *lab) batch(count int) string {
	return l.file(fmt.Sprintf("batch-%d.tsv", count), func() []byte {
		table, random := []byte("id\tdisease\tgenes\thpo\n"), seeded(count)
		for i := range count {
			cells := make([]string, len(queryKinds))
			cells[i%len(cells)] = strings.Join(l.entries(random, queryKinds[i%len(cells)]), ",")
			table = fmt.Appendf(table, "case%d\t%s\n", i, strings.Join(cells, "\t"))
		}
		return table
	})
}

// names draws from a list of 50,000: every symbol, and aliases for the rest.
func (l *lab) names(count int) []string {
	var symbols, aliases []string
	for _, gene := range l.catalog.Genes {
		symbols = append(symbols, gene.Symbol)
		aliases = append(aliases, slices.DeleteFunc(slices.Clone(gene.Aliases), func(alias string) bool { return strings.ContainsAny(alias, " ,;:/|()") })...)
	}
	return some(seeded(count), append(symbols, some(seeded(0), aliases, 50_000-len(symbols))...), count)
}

// edges has so many tenths of the network to upload.
func (l *lab) edges(tenths int) string {
	return l.file(fmt.Sprintf("edges-%d.tsv", tenths), func() (edges []byte) {
		if l.network != "" {
			lines := bytes.SplitAfter(must(os.ReadFile(l.network)), []byte("\n"))
			return bytes.Join(lines[:len(lines)*tenths/10], nil)
		}
		genes, random := l.catalog.Genes, seeded(tenths)
		for range 50_000 * tenths {
			edges = fmt.Appendf(edges, "%s\t%s\n", genes[random.IntN(len(genes))].Symbol, genes[random.IntN(len(genes))].Symbol)
		}
		return edges
	})
}

const vcfHeader = `##FILTER=<ID=LowQual,Description="Low quality">
##INFO=<ID=DP,Number=1,Type=Integer,Description="Depth">
##INFO=<ID=MQ,Number=1,Type=Float,Description="Mapping quality">
##INFO=<ID=CSQ,Number=.,Type=String,Description="Consequence annotations from Ensembl VEP. Format: Allele|Consequence|IMPACT|SYMBOL|Gene|Feature_type|Feature|BIOTYPE|EXON|INTRON|HGVSc|HGVSp|cDNA_position|CDS_position|Protein_position|Amino_acids|Codons|Existing_variation|DISTANCE|STRAND|FLAGS|SYMBOL_SOURCE|HGNC_ID|CANONICAL|gnomADe_AF">
##FORMAT=<ID=GT,Number=1,Type=String,Description="Genotype">
##FORMAT=<ID=AD,Number=R,Type=Integer,Description="Allele depths">
##FORMAT=<ID=DP,Number=1,Type=Integer,Description="Depth">
##FORMAT=<ID=GQ,Number=1,Type=Integer,Description="Genotype quality">
#CHROM	POS	ID	REF	ALT	QUAL	FILTER	INFO	FORMAT	patient
`

// annotatedVCF is a compressed VCF as VEP writes it, with one to five transcripts for each record.
func (l *lab) annotatedVCF(records int) string {
	return l.once(fmt.Sprintf("variants-%d.vcf.gz", records), func(path string) {
		plain := l.file(fmt.Sprintf("variants-%d.vcf", records), func() []byte { return l.vcfText(records) })
		l.output("bcftools", "view", "--output-type", "z1", "--output", path, plain)
	})
}

func (l *lab) vcfText(records int) []byte {
	type site struct {
		catalog.Locus
		gene *catalog.Gene
	}
	random, sites := seeded(records), make([]site, 0, records)
	for len(sites) < records {
		if gene := &l.catalog.Genes[random.IntN(len(l.catalog.Genes))]; len(gene.Loci) == 1 && len(gene.Ensembl) > 0 && gene.Loci[0].Chromosome != "MT" {
			locus := gene.Loci[0]
			locus.Start += random.IntN(locus.End - locus.Start + 1)
			sites = append(sites, site{locus, gene})
		}
	}
	slices.SortFunc(sites, func(a, b site) int { return cmp.Or(cmp.Compare(a.Chromosome, b.Chromosome), a.Start-b.Start) })
	text := []byte("##fileformat=VCFv4.2\n##reference=GRCh38\n")
	for i, s := range sites {
		if i == 0 || s.Chromosome != sites[i-1].Chromosome {
			text = fmt.Appendf(text, "##contig=<ID=chr%s>\n", s.Chromosome)
		}
	}
	text = append(text, vcfHeader...)
	for _, s := range sites {
		text = appendRecord(text, random, s.Locus, s.gene)
	}
	return text
}

// appendRecord makes most variants harmless or common, as in an exome with its flanks.
func appendRecord(text []byte, random *rand.Rand, at catalog.Locus, gene *catalog.Gene) []byte {
	consequence := "intron_variant|MODIFIER"
	switch draw := random.IntN(1000); {
	case draw < 2:
		consequence = "stop_gained|HIGH"
	case draw < 60:
		consequence = "missense_variant|MODERATE"
	case draw < 120:
		consequence = "synonymous_variant|LOW"
	}
	frequency, depth := random.Float64(), 20+random.IntN(60)
	if random.IntN(20) == 0 {
		frequency /= 5000
	}
	text = fmt.Appendf(text, "chr%s\t%d\t.\tC\tT\t%d\tPASS\tDP=%d;MQ=60;CSQ=", at.Chromosome, at.Start, 50+random.IntN(3000), depth)
	known, base := random.IntN(1e9), 1+random.IntN(3000)
	for transcript := range 1 + random.IntN(5) {
		id := fmt.Sprintf("ENST%011d", 10*gene.Entrez+transcript)
		text = fmt.Appendf(text, "T|%s|%s|%s|Transcript|%s|protein_coding|||%[4]s.1:c.%dC>T|||||||rs%d||1||HGNC|HGNC:%d||%.3g,",
			consequence, gene.Symbol, gene.Ensembl[0], id, base+30*transcript, known, gene.HGNC, frequency)
	}
	return fmt.Appendf(text[:len(text)-1], "\tGT:AD:DP:GQ\t0/1:%d,%d:%d:99\n", depth/2, depth-depth/2, depth)
}

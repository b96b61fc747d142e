package input

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/names"
)

// isBED reports rows of a chromosome, a start and an end. Under a header that announces genes,
// they are a table of genes, unless the file's name says BED.
func isBED(name string, rows []row, table *layout) bool {
	body := slices.DeleteFunc(slices.Clone(rows), isBEDHeader)
	intervals := 0
	for _, r := range body {
		_, isChromosome := names.Chromosome(r.cell(0))
		if _, _, ok := interval(r); ok && (isChromosome || strings.HasPrefix(r.cell(0), "chr")) {
			intervals++
		}
	}
	isNamed := strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".gz"), ".bed")
	hasGenes := table != nil && table.header.cells != nil && slices.ContainsFunc(table.columns, func(c *column) bool {
		return c.rank >= geneIDs && c.fitness() > 1
	})
	// One row of three numbers is more likely three Entrez ids.
	mayBeIDs := len(body) == 1 && isInteger(body[0].cell(0)) && !strings.Contains(body[0].text, "\t")
	return intervals > 0 && (isNamed || 2*intervals >= len(body)-mostTitles && !hasGenes && !mayBeIDs)
}

func isBEDHeader(r row) bool {
	return isComment(r.text) || strings.HasPrefix(r.cell(0), "track") || strings.HasPrefix(r.cell(0), "browser")
}

var thousandsMarks = strings.NewReplacer(",", "", " ", "", "'", "")

func interval(r row) (start, end int, ok bool) {
	start, startErr := strconv.Atoi(thousandsMarks.Replace(strings.TrimSuffix(r.cell(1), ".0")))
	end, endErr := strconv.Atoi(thousandsMarks.Replace(strings.TrimSuffix(r.cell(2), ".0")))
	return start, end, startErr == nil && endErr == nil && 0 <= start && start <= end
}

// bedReader gathers the intervals and the genes that the rows' labels name.
type bedReader struct {
	loci         []catalog.Locus
	labelled     map[int32]bool
	otherContigs int
}

func readBED(x *names.Index, request api.ReadRequest, text *lines, s separator) (api.Reading, error) {
	if err := checkBEDAssembly(x, request, text); err != nil {
		return api.Reading{}, fmt.Errorf("%s is a BED file: %w", text.name, err)
	}
	bed := bedReader{labelled: map[int32]bool{}}
	var title row
	for next := range text.rows(s) {
		start, end, ok := interval(next)
		switch {
		case isBEDHeader(next) || next.isRepeatOf(title):
		case ok:
			bed.add(x, next, start, end)
		case len(bed.loci)+bed.otherContigs == 0 && !isNumeric(next.cell(1)):
			title = next
		default:
			return api.Reading{}, text.errorAt(next.number, "a BED row needs a chromosome, a start and an end that is not before it")
		}
	}
	return bed.reading(x), nil
}

// checkBEDAssembly believes the file's own track line or comments before the request.
func checkBEDAssembly(x *names.Index, request api.ReadRequest, text *lines) error {
	for _, r := range headRows(text.head(), '\t') {
		if stated := names.AssemblyIn(r.text); isBEDHeader(r) && stated != "" {
			return x.CheckAssembly(stated)
		}
	}
	return x.CheckAssembly(request.Assembly)
}

func (b *bedReader) add(x *names.Index, next row, start, end int) {
	chromosome, ok := names.Chromosome(next.cell(0))
	if !ok {
		b.otherContigs++
		return
	}
	// BED counts from 0 and leaves out the end. An empty interval stands for the base before it.
	b.loci = append(b.loci, catalog.Locus{Chromosome: chromosome, Start: min(start+1, end), End: end})
	if label := next.cell(3); !isNumeric(label) && x.IsGeneID(label) {
		b.labelled[x.GenesNamed(label)[0]] = true
	}
}

func (b *bedReader) reading(x *names.Index) api.Reading {
	reading, intervals := api.Reading{Format: FormatBED}, len(b.loci)
	seen := map[int32]bool{}
	for _, locus := range mergeOverlaps(b.loci) {
		for _, gene := range x.GenesAt(locus) {
			if !seen[gene] {
				seen[gene], reading.Genes = true, append(reading.Genes, x.GeneID(gene))
			}
		}
	}
	var missed []string
	for gene := range b.labelled {
		if !seen[gene] {
			missed = append(missed, x.GeneID(gene))
		}
	}
	slices.Sort(missed)
	reading.Notes = []string{fmt.Sprintf("Found %s in %s of BED on %s.", count(len(reading.Genes), "gene"), count(intervals, "interval"), x.Catalog().Assembly)}
	reading.Notes = noteCount(reading.Notes, b.otherContigs, "interval", "Left out %s on other contigs than the chromosomes.")
	reading.Notes = noteNames(reading.Notes, missed,
		"Left out %s of the fourth column, whose genes lie in no interval: %s. Check the assembly, or choose column 4 to go by name.")
	if note := x.UnplacedNote(); note != "" {
		reading.Notes = append(reading.Notes, note)
	}
	return reading
}

// mergeOverlaps keeps a file of many long intervals from finding each gene many times.
func mergeOverlaps(loci []catalog.Locus) []catalog.Locus {
	slices.SortFunc(loci, func(a, b catalog.Locus) int {
		return cmp.Or(cmp.Compare(a.Chromosome, b.Chromosome), cmp.Compare(a.Start, b.Start))
	})
	merged := loci[:0]
	for _, locus := range loci {
		if last := len(merged) - 1; last >= 0 && merged[last].Chromosome == locus.Chromosome && locus.Start <= merged[last].End {
			merged[last].End = max(merged[last].End, locus.End)
		} else {
			merged = append(merged, locus)
		}
	}
	return merged
}

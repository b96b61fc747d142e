package sources

import (
	"fmt"
	"regexp"
	"strings"

	"phenoweave/core/catalog"
)

// Transcript is a row of UCSC's refGene table.
type Transcript struct {
	Symbol string
	// Entrez is set when the row is named like GeneID:2200, as the pinned snapshot's are.
	Entrez int
	Locus  catalog.Locus
}

var primaryChromosome = regexp.MustCompile(`^chr([1-9]|1[0-9]|2[0-2]|X|Y|M|MT)$`)

// ReadRefGene visits the transcripts on the primary assembly, and skips alternate contigs and patches.
func ReadRefGene(f File, visit func(Transcript)) error {
	const name, contig, txStart, txEnd, symbol = 1, 2, 4, 5, 12
	return f.rows(symbol+1, func(cells []string) error {
		start, err := number(cells[txStart], "a position", 0)
		if err != nil {
			return err
		}
		end, err := number(cells[txEnd], "a position", 0)
		if err != nil {
			return err
		}
		if end <= start {
			return fmt.Errorf("the transcript ends at %d, which is not after its start at %d", end, start)
		}
		match := primaryChromosome.FindStringSubmatch(cells[contig])
		if match == nil {
			return nil
		}
		// UCSC counts starts from 0.
		transcript := Transcript{Symbol: cells[symbol], Locus: catalog.Locus{Chromosome: match[1], Start: start + 1, End: end}}
		if match[1] == "M" {
			transcript.Locus.Chromosome = "MT"
		}
		if id, found := strings.CutPrefix(cells[name], "GeneID:"); found {
			if transcript.Entrez, err = entrezID(id); err != nil {
				return err
			}
		}
		visit(transcript)
		return nil
	})
}

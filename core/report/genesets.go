package report

import (
	"strconv"
	"strings"

	"phenoweave/core/api"
)

// The columns of an enrichment, of loci and of edges.
var (
	EnrichmentHeader = strings.Fields("id name genes p q source hits listed size background times folded")
	LociHeader       = strings.Fields("region rank symbol entrez score status chance genome_rank distance nearest " +
		"name band chromosome start end diseases support")
	EdgeHeader = strings.Fields("gene_a gene_b weight strength layers")
)

// EnrichmentRows has a row for each term. The terms folded under it are in its last cell.
func EnrichmentRows(e api.Enrichment) [][]string {
	sources := map[string]api.TermSource{}
	for _, source := range e.Sources {
		sources[source.ID] = source
	}
	rows := make([][]string, len(e.Terms))
	for i, term := range e.Terms {
		source := sources[term.Source]
		rows[i] = []string{
			term.ID, term.Name, strings.Join(term.Genes, ";"), number(term.P), number(term.Q), term.Source,
			strconv.Itoa(len(term.Genes)), strconv.Itoa(source.Listed), strconv.Itoa(term.Size), strconv.Itoa(source.Background),
			strconv.FormatFloat(term.Times, 'f', 2, 64), strings.Join(mapped(term.Folded, func(t api.EnrichedTerm) string { return t.ID }), ";"),
		}
	}
	return rows
}

// LociRows has a row for each gene of each locus, and one that says so for a locus with none.
func LociRows(loci api.Loci) (rows [][]string) {
	for _, locus := range loci.Loci {
		if len(locus.Genes) == 0 {
			row := make([]string, len(LociHeader))
			row[0], row[5] = locus.Input, "no gene"
			rows = append(rows, row)
		}
		for _, gene := range locus.Genes {
			var chance, distance, nearest string
			if locus.HasChances {
				chance = number(gene.Chance)
			}
			if locus.Lead > 0 {
				distance, nearest = strconv.Itoa(gene.Distance), "no"
			}
			if gene.Symbol == locus.Nearest {
				nearest = "yes"
			}
			rows = append(rows, []string{
				locus.Input, optional(gene.Rank), gene.Symbol, optional(gene.Entrez), number(gene.Score), locusStatus(gene),
				chance, optional(gene.GenomeRank), distance, nearest, gene.Name, gene.Band,
				gene.Chromosome, optional(gene.Start), optional(gene.End),
				strings.Join(mapped(gene.Diseases, DiseaseText), "; "), gene.SupportText,
			})
		}
	}
	return rows
}

func locusStatus(gene api.LocusGene) string {
	switch {
	case gene.Rank == 0:
		return "known gene"
	case gene.Unconnected:
		return "unconnected"
	}
	return "candidate"
}

// EdgeRows has a row for each edge.
func EdgeRows(graph api.Graph) (rows [][]string) {
	for _, edge := range graph.Edges {
		rows = append(rows, []string{edge.A, edge.B, number(edge.Weight), number(edge.Strength), strings.Join(edge.Layers, ";")})
	}
	return rows
}

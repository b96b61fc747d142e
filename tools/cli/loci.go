package cli

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/engine"
	"phenoweave/core/report"
)

const genesPerLocus = 3

// addPerRegion gives rank the flag that makes it answer for each region.
func addPerRegion(cmd *cobra.Command, o *rankOptions) {
	const usage = "rank each region by itself, from the query or else the other regions; --top is then 3, and --window 500kb"
	perRegion := cmd.Flags().Bool("per-region", false, usage)
	rankAll := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !*perRegion {
			return rankAll(cmd, args)
		}
		if !cmd.Flags().Changed("top") {
			o.top = genesPerLocus
		}
		o.output.formats = []string{report.Table, report.TSV, report.CSV, report.JSON}
		return lociCommand(o.top).run(cmd, o.query, o.output)
	}
}

func lociCommand(top int) queryCommand[api.Loci] {
	window := api.LeadWindow
	return queryCommand[api.Loci]{
		Header: report.LociHeader,
		Prepare: func(r *queryReader) error {
			// A window of 0 is a choice too.
			if r.cmd.Flags().Changed("window") {
				window = 0
			}
			return nil
		},
		Answer: func(ctx context.Context, e *engine.Engine, query api.Query) (api.Loci, error) {
			query.Window = cmp.Or(query.Window, window)
			return e.Loci(ctx, api.LociRequest{Query: query, Top: top})
		},
		Rows: report.LociRows, Terminal: lociText,
		Inputs: func(loci api.Loci) []api.InputReport { return loci.Inputs },
		Notes:  func(loci api.Loci) []string { return loci.Notes },
	}
}

func lociText(loci api.Loci) string {
	var text strings.Builder
	for _, locus := range loci.Loci {
		facts := []string{locus.Band, fmt.Sprintf("candidates: %d", locus.Ranked)}
		if locus.Lead > 0 {
			facts = append(facts, locus.ID, "nearest gene: "+cmp.Or(locus.Nearest, "none"))
		}
		fmt.Fprintf(&text, "%s  (%s)\n", report.Plain(locus.Input), report.Plain(strings.TrimLeft(strings.Join(facts, ", "), ", ")))
		if len(locus.Genes) > 0 {
			text.WriteString(report.Align(locusRows(locus)))
			if best := locus.Genes[0]; best.SupportText != "" {
				fmt.Fprintf(&text, "For %s: %s\n", best.Symbol, report.Plain(best.SupportText))
			}
		}
		text.WriteString("\n")
	}
	return text.String()
}

func locusRows(locus api.Locus) [][]string {
	row := func(rank, symbol, chance, genomeRank, distance, name string) []string {
		cells := []string{rank, symbol}
		if locus.HasChances {
			cells = append(cells, chance)
		}
		if cells = append(cells, genomeRank); locus.Lead > 0 {
			cells = append(cells, distance)
		}
		return append(cells, name)
	}
	rows := [][]string{row("Rank", "Gene", "Chance", "In genome", "From lead", "Name")}
	for _, gene := range locus.Genes {
		rank, chance, genomeRank := strconv.Itoa(gene.Rank), gene.ChanceText, strconv.Itoa(gene.GenomeRank)
		if gene.Rank == 0 {
			rank = "known"
		}
		if gene.GenomeRank == 0 {
			genomeRank = ""
		}
		rows = append(rows, row(rank, gene.Symbol, chance, genomeRank, fmt.Sprintf("%.0f kb", float64(gene.Distance)/1000), gene.Name))
	}
	return rows
}

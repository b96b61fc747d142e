package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/engine"
	"phenoweave/core/report"
)

func init() { register(newTrustCommand) }

func newTrustCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trust",
		Short: "Test whether known genes belong together, and name their groups and strangers",
		Long: "Test a query's known genes against random genes that match them in papers, in edges and in having\n" +
			"a disease. Each gene is also hidden, to see where the rest of the query ranks it.",
		Example: "  phenoweave trust --genes BBS1,BBS2,BBS4,BBS5,BBS7,TTC8,HBB\n  phenoweave trust --disease ORPHA:84 --format json",
	}
	queryCommand[api.Trust]{
		Header: strings.Fields("symbol rank matched_rank gene_p outlier p group"),
		Answer: func(ctx context.Context, e *engine.Engine, query api.Query) (api.Trust, error) {
			return e.Trust(ctx, query)
		},
		Rows: trustRows, Terminal: trustText,
		Inputs: func(trust api.Trust) []api.InputReport { return trust.Inputs },
		Notes:  func(trust api.Trust) []string { return trust.Notes },
	}.attach(cmd)
	return cmd
}

func trustRows(trust api.Trust) (rows [][]string) {
	for _, seed := range trust.Seeds {
		outlier := "no"
		if seed.Outlier {
			outlier = "yes"
		}
		group := ""
		if seed.Group > 0 {
			group = strconv.Itoa(seed.Group)
		}
		rows = append(rows, []string{
			seed.Symbol, fmt.Sprint(seed.Rank), fmt.Sprint(seed.MatchedRank), roughly(seed.P), outlier, roughly(trust.P), group,
		})
	}
	return rows
}

func roughly(p float64) string { return strconv.FormatFloat(p, 'g', 3, 64) }

func trustText(trust api.Trust) string {
	facts := [][]string{{"p", roughly(trust.P)}}
	if c := trust.Cohesion; c != nil {
		facts = append(facts, []string{"Random sets as close", fmt.Sprintf("%d of %d", c.AsClose, c.Draws)})
	}
	if trust.PhenotypeP != nil {
		facts = append(facts, []string{"p from phenotypes alone", roughly(*trust.PhenotypeP)})
	}
	median := fmt.Sprintf("%.0f of %d (matched genes: %.0f)", trust.MedianRank, trust.Among, trust.MatchedRank)
	facts = append(facts,
		[]string{"Median rank when hidden", median},
		[]string{"In the best 1%", fmt.Sprintf("%d of %d", trust.TopPercent, len(trust.Seeds))})
	if trust.Grouping != "" {
		for i, genes := range trust.Groups {
			facts = append(facts, []string{fmt.Sprint("Group ", i+1), strings.Join(genes, " ")})
		}
	}
	if len(trust.Outliers) > 0 {
		facts = append(facts, []string{"Do not fit the rest", strings.Join(trust.Outliers, " ")})
	}
	genes := [][]string{{"Gene", "Rank", "Matched genes", ""}}
	for _, seed := range trust.Seeds {
		row := []string{seed.Symbol, fmt.Sprintf("%.0f", seed.Rank), fmt.Sprintf("%.0f", seed.MatchedRank), ""}
		if seed.Outlier {
			row[3] = "does not fit"
		}
		genes = append(genes, row)
	}
	return strings.TrimSpace(trust.Verdict+"\n"+trust.Grouping) + "\n\n" + report.Align(facts) + "\n" + report.Align(genes)
}

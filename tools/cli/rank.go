package cli

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/report"
)

func init() { register(newRankCommand) }

type rankOptions struct {
	query  *queryFlags
	output *outputFlags
	top    int
	// These are for what is passed on.
	findings  bool
	shortlist []string
	contact   string
}

func newRankCommand() *cobra.Command {
	var options rankOptions
	cmd := &cobra.Command{
		Use:   "rank",
		Short: "Rank candidate genes for a disease, a patient or known genes",
		Long: "Rank candidate genes for any mix of diseases, phenotypes and known genes.\n" +
			"Lists are comma separated; a file may stand for a list, and - is standard input.\n" +
			"Results go to standard output, and notes to standard error.",
		Example: "  phenoweave rank --disease ORPHA:84\n" +
			"  phenoweave rank --hpo HP:0001166,HP:0001083 --candidates exome.vcf.gz\n" +
			"  phenoweave rank --genes FBN1,TGFBR1,TGFBR2 --region 6p22 --format tsv --top 0",
		Args: onlyFlags,
		RunE: func(cmd *cobra.Command, _ []string) error { return options.run(cmd) },
	}
	options.query = addQueryFlags(cmd)
	options.output = addOutputFlags(cmd, slices.Concat(report.Formats, caseFormats)...)
	cmd.Flags().IntVar(&options.top, "top", 20, "print the best `N` candidates, or with 0 all")
	cmd.Flags().BoolVar(&options.findings, "findings", false, "add what the calls show of homozygosity, disomy and parentage to the output")
	cmd.Flags().StringSliceVar(&options.shortlist, "shortlist", nil, "shortlist these `GENES`, each with its best genotype")
	cmd.Flags().StringVar(&options.contact, "contact", "", "who answers a Matchmaker request: a `NAME <ADDRESS>`")
	addPerRegion(cmd, &options)
	return cmd
}

func (o *rankOptions) run(cmd *cobra.Command) error {
	switch err := o.output.check(cmd); {
	case err != nil:
		return err
	case o.top < 0:
		return errors.New("--top cannot be negative; 0 prints every candidate")
	case slices.Contains(caseFormats, o.output.format):
		return o.writeCase(cmd)
	case o.output.batch != "":
		return o.runBatch(cmd)
	}
	e, result, err := o.query.rank(cmd, api.View{Limit: o.top})
	if err != nil {
		return err
	}
	result.Findings = o.findings
	return report.WriteResult(cmd.OutOrStdout(), o.output.format, e.Info(), result)
}

func (o *rankOptions) runBatch(cmd *cobra.Command) error {
	r, err := o.query.open(cmd)
	if err != nil {
		return err
	}
	// Settings that no row could use are refused once.
	if _, _, err := r.engine.Scorer(cmd.Context(), o.query.query.Settings); err != nil {
		return err
	}
	output, hasListed := report.NewBatch(cmd.OutOrStdout(), o.output.format, r.engine.Info()), false
	err = runBatch(r, o.output.batch, func(rows []*batchRow) {
		requests := make([]api.RankRequest, len(rows))
		for i, row := range rows {
			requests[i] = api.RankRequest{Query: row.Query, View: api.View{Limit: o.top}}
		}
		rankings, problems := r.engine.RankEach(cmd.Context(), requests)
		for i, row := range rows {
			row.Ranking, row.err = rankings[i], problems[i]
		}
	}, func(_ int, row *batchRow) error {
		if !row.hasOwnCandidates && o.output.format != report.JSON {
			// The first row says which of the shared candidates were not used, and the others only how many.
			if hasListed {
				row.Ranking.Inputs = withoutCandidateItems(row.Ranking.Inputs)
			}
			hasListed = true
		}
		printNotes(cmd, row.ID+": ", report.Result{Ranking: row.Ranking}.Notes(reasonsShown))
		row.Findings = o.findings
		return output.Add(row.Result)
	})
	return cmp.Or(err, output.Close())
}

func withoutCandidateItems(inputs []api.InputReport) []api.InputReport {
	inputs = slices.Clone(inputs)
	for i := range inputs {
		if inputs[i].Field == string(api.CandidatesField) {
			inputs[i].Items = nil
		}
	}
	return inputs
}

package cli

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/cases"
	"phenoweave/core/report"
)

func init() { register(newRankCommand) }

type rankOptions struct {
	query  *queryFlags
	output *outputFlags
	top    int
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
	options.output = addOutputFlags(cmd, append(slices.Clone(report.Formats), caseFormat)...)
	cmd.Flags().IntVar(&options.top, "top", 20, "print the best `N` candidates, or with 0 all")
	addPerRegion(cmd, &options)
	return cmd
}

func (o *rankOptions) run(cmd *cobra.Command) error {
	switch err := o.output.check(cmd); {
	case err != nil:
		return err
	case o.top < 0:
		return errors.New("--top cannot be negative; 0 prints every candidate")
	case o.output.format == caseFormat:
		return o.save(cmd)
	case o.output.batch != "":
		return o.runBatch(cmd)
	}
	e, result, err := o.query.rank(cmd, api.View{Limit: o.top})
	if err != nil {
		return err
	}
	return report.WriteResult(cmd.OutOrStdout(), o.output.format, e.Info(), result)
}

// caseFormat is a saved analysis, which --case and the page open.
const caseFormat = "case"

func (o *rankOptions) save(cmd *cobra.Command) error {
	switch {
	case o.output.batch != "":
		return errors.New("a saved analysis is of one case, so --format case does not go with --batch")
	case len(o.query.lists) == 0:
		return errNoStart
	}
	r, err := o.query.open(cmd)
	if err != nil {
		return err
	}
	given, err := r.readFlags()
	if printNotes(cmd, "", given.FileNotes); err != nil {
		return err
	}
	given.analysis.Bundle = r.engine.Info().Digest
	saved, err := cases.Save(given.analysis)
	if printNotes(cmd, "", saved.Notes); err != nil {
		return err
	}
	_, err = io.WriteString(cmd.OutOrStdout(), saved.Text)
	return err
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

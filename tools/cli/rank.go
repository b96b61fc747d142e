package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/report"
)

func init() { register(newRankCommand) }

type rankOptions struct {
	query         *queryFlags
	batch, format string
	top           int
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
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("%q follows no flag: part a list with commas, and put quotes around spaces", args[0])
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error { return options.run(cmd) },
	}
	options.query = addQueryFlags(cmd)
	cmd.Flags().StringVar(&options.batch, "batch", "", "rank each row of a table `FILE` with id and any of hpo, excluded, disease and genes")
	cmd.Flags().IntVar(&options.top, "top", 20, "print the best `N` candidates, or with 0 all")
	cmd.Flags().StringVar(&options.format, "format", report.Table, "the output's `FORMAT`: "+strings.Join(report.Formats, ", ")+"; with --batch, tsv is the default")
	return cmd
}

func (o *rankOptions) run(cmd *cobra.Command) error {
	if o.format = strings.ToLower(o.format); o.batch != "" && !cmd.Flags().Changed("format") {
		o.format = report.TSV
	}
	switch err := report.CheckFormat(o.format); {
	case err != nil:
		return err
	case o.top < 0:
		return errors.New("--top cannot be negative; 0 prints every candidate")
	case o.batch != "":
		return o.runBatch(cmd)
	}
	e, result, err := o.query.rank(cmd, api.View{Limit: o.top})
	if err != nil {
		return err
	}
	return report.WriteResult(cmd.OutOrStdout(), o.format, e.Info(), result)
}

package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/evaluate"
	"phenoweave/core/input"
)

func newSplitCommand() *cobra.Command {
	return asAnswerTable(&cobra.Command{
		Use:     "split FILE",
		Short:   "Rank links found later (a table of disease and gene) from an older bundle",
		Example: "  phenoweave evaluate split found-later.tsv --bundle older-bundle --novel",
	}, "disease", func(row input.Row) api.Query {
		return api.Query{Diseases: []string{row.Get("disease")}}
	})
}

func newCasesCommand() *cobra.Command {
	return asAnswerTable(&cobra.Command{
		Use:     "cases FILE",
		Short:   "Rank solved patients (a table of gene, hpo and perhaps excluded)",
		Example: "  phenoweave evaluate cases patients.tsv",
	}, "hpo", func(row input.Row) api.Query {
		return api.Query{Terms: input.SplitList(row.Get("hpo")), Excluded: input.SplitList(row.Get("excluded"))}
	})
}

// asAnswerTable makes an experiment of a table with a query and its right gene on each row.
func asAnswerTable(cmd *cobra.Command, queryColumn string, query func(input.Row) api.Query) *cobra.Command {
	cmd.Args = cobra.ExactArgs(1)
	novel := cmd.Flags().Bool("novel", false, "rank only genes with no disease link in the bundle")
	return asExperiment(cmd, func(x *experiment, args []string) error {
		table, err := openTableWith(cmd, args[0], queryColumn, "gene")
		if err != nil {
			return err
		}
		x.setup.Novel = *novel
		trials, err := x.trials(args[0], table, query)
		if err != nil {
			return err
		}
		result, err := evaluate.Run(cmd.Context(), x.scorer, trials)
		if err != nil {
			return err
		}
		return x.print(struct {
			setup
			evaluate.Result
		}{x.setup, result}, measuresRow{"Interval", result.Shortlist}, measuresRow{"Genome", result.Genome})
	})
}

// trials keeps a row that cannot be answered, as a miss: dropping it would flatter the method.
func (x *experiment) trials(file string, table *input.Table, query func(input.Row) api.Query) ([]evaluate.Trial, error) {
	intervals := evaluate.NewIntervals(x.scorer.Catalog)
	var trials []evaluate.Trial
	var missed []string
	for _, row := range table.Rows {
		question, err := x.engine.Resolve(query(row))
		question.Novel = x.setup.Novel
		gene, found := x.engine.Names().Gene(row.Get("gene"))
		var problem string
		switch {
		case found.Status != api.Found:
			gene, problem = evaluate.Unknown, found.Note
		case err != nil:
			problem = err.Error()
		case slices.Contains(question.Genes, gene) || question.Novel && len(x.scorer.DiseasesByGene[gene]) > 0:
			problem = found.ID + " already has a link in the bundle, so it is not ranked."
		}
		if problem != "" {
			missed = append(missed, fmt.Sprintf("line %d: %s", row.Line, problem))
		}
		trials = append(trials, evaluate.Trial{Question: question, Answers: []int32{gene}, Shortlist: intervals.Around(gene)})
	}
	switch {
	case len(trials) == 0:
		return nil, fmt.Errorf("%s has no rows", file)
	case len(missed) == len(trials):
		return nil, fmt.Errorf("no row of %s can be answered; %s", file, missed[0])
	case len(missed) > 0:
		x.cmd.PrintErrf("%d of %d rows cannot be answered, and count as last. The first is %s\n", len(missed), len(trials), missed[0])
	}
	return trials, nil
}

// openTableWith reads a table that must have all of the columns.
func openTableWith(cmd *cobra.Command, file string, columns ...string) (*input.Table, error) {
	table, err := readUserTable(cmd, file, columns...)
	if err != nil {
		return nil, err
	}
	for _, column := range columns {
		if !table.Has(column) {
			return nil, fmt.Errorf("%s has no column named %s", file, column)
		}
	}
	return table, nil
}

package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/engine"
	"phenoweave/core/parallel"
	"phenoweave/core/report"
)

// queryCommand is a command that answers a query, or each row of a batch, with a table.
type queryCommand[T any] struct {
	Header []string
	// Answer may be called for several queries at once.
	Answer func(ctx context.Context, e *engine.Engine, query api.Query) (T, error)
	Rows   func(T) [][]string

	// The rest may be nil. Prepare runs once before any Answer, to read the command's own flags.
	Prepare func(r *queryReader) error
	Notes   func(T) []string
	// Inputs say how much of each list was used.
	Inputs func(T) []api.InputReport
	// Terminal is the table format's text, where the rows are too wide for it.
	Terminal func(T) string
}

// attach gives cmd the query flags, --format and --batch, and makes it run.
func (c queryCommand[T]) attach(cmd *cobra.Command) {
	flags := addQueryFlags(cmd)
	output := addOutputFlags(cmd, report.Table, report.TSV, report.CSV, report.JSON)
	if cmd.Args == nil {
		cmd.Args = onlyFlags
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return c.run(cmd, flags, output) }
}

// onlyFlags refuses a stray word, which is most often the rest of a list.
func onlyFlags(_ *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%q follows no flag: part a list with commas, and put quotes around spaces", args[0])
	}
	return nil
}

// outputFlags say how many queries there are, and how their results are written.
type outputFlags struct {
	batch, format string
	formats       []string
}

func addOutputFlags(cmd *cobra.Command, formats ...string) *outputFlags {
	o := &outputFlags{formats: formats}
	cmd.Flags().StringVar(&o.batch, "batch", "", "answer each row of a table `FILE`, whose columns are id and any query flags")
	cmd.Flags().StringVar(&o.format, "format", report.Table,
		"the output's `FORMAT`: "+strings.Join(formats, ", ")+"; with --batch, tsv is the default")
	return o
}

func (o *outputFlags) check(cmd *cobra.Command) error {
	if o.format = strings.ToLower(o.format); o.batch != "" && !cmd.Flags().Changed("format") {
		o.format = report.TSV
	}
	if !slices.Contains(o.formats, o.format) {
		return fmt.Errorf("there is no format %q: use one of %s", o.format, strings.Join(o.formats, ", "))
	}
	return nil
}

func (c queryCommand[T]) run(cmd *cobra.Command, flags *queryFlags, output *outputFlags) error {
	if err := output.check(cmd); err != nil {
		return err
	}
	r, err := flags.open(cmd)
	if err == nil && c.Prepare != nil {
		err = c.Prepare(r)
	}
	if err != nil {
		return err
	}
	if output.batch != "" {
		return c.runBatch(r, output)
	}
	given, err := r.readFlags()
	if printNotes(cmd, "", given.FileNotes); err != nil {
		return err
	}
	answer, err := c.Answer(cmd.Context(), r.engine, given.Query)
	if err != nil {
		return withFlagHint(err)
	}
	printNotes(cmd, "", c.notes(given.Query, answer))
	text, err := c.text(output.format, answer)
	if err != nil {
		return err
	}
	_, err = io.WriteString(cmd.OutOrStdout(), text)
	return err
}

func (c queryCommand[T]) notes(query api.Query, answer T) (notes []string) {
	if c.Inputs != nil {
		notes = report.Result{Ranking: api.Ranking{Inputs: c.Inputs(answer)}}.Notes(reasonsShown)
	} else {
		for _, unread := range query.Unread[:min(len(query.Unread), reasonsShown)] {
			notes = append(notes, unread.Note)
		}
	}
	if c.Notes != nil {
		notes = append(notes, c.Notes(answer)...)
	}
	return notes
}

func (c queryCommand[T]) text(format string, answer T) (string, error) {
	if format == report.Table && c.Terminal != nil {
		return c.Terminal(answer), nil
	}
	return report.TableText(format, c.Header, c.Rows(answer), answer)
}

// runBatch writes one table with the id first, or a JSON array of each id and its result.
func (c queryCommand[T]) runBatch(r *queryReader, output *outputFlags) error {
	type identified struct {
		ID     string `json:"id"`
		Result T      `json:"result"`
	}
	var answers []T
	all, header, out := []identified{}, append([]string{"id"}, c.Header...), r.cmd.OutOrStdout()
	if slices.Contains(c.Header, "id") {
		header[0] = "query"
	}
	err := runBatch(r, output.batch, func(rows []*batchRow) {
		answers = make([]T, len(rows))
		parallel.Each(r.cmd.Context(), len(rows), func(ctx context.Context, i int) {
			answers[i], rows[i].err = c.Answer(ctx, r.engine, rows[i].Query)
		})
	}, func(i int, row *batchRow) (err error) {
		printNotes(r.cmd, row.ID+": ", c.notes(row.Query, answers[i]))
		var text string
		switch output.format {
		case report.JSON:
			all = append(all, identified{row.ID, answers[i]})
		case report.Table:
			text, err = c.text(output.format, answers[i])
			text = "== " + report.Plain(row.ID) + " ==\n" + text + "\n"
		default:
			var rows [][]string
			for _, cells := range c.Rows(answers[i]) {
				rows = append(rows, append([]string{row.ID}, cells...))
			}
			text, err = report.TableText(output.format, header, rows, nil)
			header = nil
		}
		if err == nil {
			_, err = io.WriteString(out, text)
		}
		return err
	})
	if len(all) == 0 {
		return err
	}
	text, writeErr := report.IndentedJSON(all)
	if writeErr == nil {
		_, writeErr = io.WriteString(out, text)
	}
	return cmp.Or(err, writeErr)
}

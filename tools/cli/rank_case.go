package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/cases"
	"phenoweave/core/engine"
	"phenoweave/core/handover"
	"phenoweave/core/report"
)

// savedFormat is a saved analysis, which --case and the page open.
const savedFormat = "case"

// caseFormats are of a whole case, with its marks.
var caseFormats = append(slices.Clone(handover.Formats), savedFormat)

func (o *rankOptions) writeCase(cmd *cobra.Command) error {
	switch {
	case o.output.batch != "":
		return fmt.Errorf("--format %s is of one case, so it does not go with --batch", o.output.format)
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
	if given.analysis.Case, err = shortlisted(r, given.analysis.Case, o.shortlist); err != nil {
		return err
	}
	write := o.handOver
	if o.output.format == savedFormat {
		write = save
	}
	text, err := write(cmd, r.engine, given.analysis)
	if err != nil {
		return withFlagHint(err)
	}
	_, err = io.WriteString(cmd.OutOrStdout(), text)
	return err
}

// shortlisted keeps the note that a saved case has on a gene.
func shortlisted(r *queryReader, c api.Case, names []string) (api.Case, error) {
	change, marks := api.ApplyRequest{Case: c}, cases.MarksOf(c)
	for _, name := range names {
		_, found := r.intake.Names.Gene(name)
		if found.Status != api.Found {
			return c, fmt.Errorf("--shortlist: %s", found.Note)
		}
		mark := api.Mark{Gene: found.ID}
		if at := slices.IndexFunc(marks, func(m api.Mark) bool { return m.Gene == found.ID && m.Variant == "" }); at >= 0 {
			mark = marks[at]
		}
		mark.Decision = api.Shortlisted
		change.Edits = append(change.Edits, api.Edit{Kind: api.MarkEdit, Mark: mark})
	}
	applied, err := cases.Apply(change)
	return applied.Case, err
}

func save(cmd *cobra.Command, e *engine.Engine, analysis api.Analysis) (string, error) {
	analysis.Bundle = e.Info().Digest
	saved, err := cases.Save(analysis)
	printNotes(cmd, "", saved.Notes)
	return saved.Text, err
}

func (o *rankOptions) handOver(cmd *cobra.Command, e *engine.Engine, analysis api.Analysis) (string, error) {
	// What was not understood, and any doubt about the family, is for the analyst and not for the file.
	ranking, err := e.Rank(cmd.Context(), api.RankRequest{Query: analysis.Query, View: api.View{Limit: 1}})
	if err != nil {
		return "", err
	}
	printNotes(cmd, "", report.Result{Ranking: ranking}.Notes(reasonsShown))
	export, err := e.Handover(cmd.Context(), api.HandoverRequest{
		Case: analysis.Case, Format: o.output.format, View: api.View{Limit: o.top}, Findings: o.findings, Contact: o.contact,
	})
	return export.Text, err
}

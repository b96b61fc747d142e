package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/engine"
	"phenoweave/core/report"
)

func init() { register(newExplainCommand) }

// explained is an explanation with all that the command adds to it.
type explained struct {
	api.Explanation
	// Edges has the evidence for each gene-to-gene step of the paths.
	Edges []api.EdgeEvidence `json:"edges"`
	Facts []api.Fact         `json:"facts"`
	// Trace says what became of the gene's variants, if the query has any.
	Trace    *api.Trace        `json:"trace,omitempty"`
	Variants []api.Variant     `json:"variants,omitempty"`
	Settings api.Settings      `json:"settings"`
	Network  api.NetworkInfo   `json:"network"`
	Inputs   []api.InputReport `json:"inputs"`
}

func newExplainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "explain GENE",
		Short:   "Show where a gene's score came from",
		Example: "  phenoweave explain FAAP100 --disease ORPHA:84",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one gene to explain, and give the query with the flags of rank")
			}
			return nil
		},
	}
	query := addQueryFlags(cmd)
	format := cmd.Flags().String("format", report.Table, "the output's `FORMAT`: table or json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		asJSON := strings.EqualFold(*format, report.JSON)
		if !asJSON && !strings.EqualFold(*format, report.Table) {
			return fmt.Errorf("there is no format %q for an explanation: use table or json", *format)
		}
		why, err := explain(cmd, query, args[0])
		if err != nil {
			return err
		}
		text := why.text()
		if asJSON {
			if text, err = report.IndentedJSON(why); err != nil {
				return err
			}
		}
		_, err = io.WriteString(cmd.OutOrStdout(), text)
		return err
	}
	return cmd
}

func explain(cmd *cobra.Command, query *queryFlags, gene string) (*explained, error) {
	e, result, err := query.rank(cmd, api.View{Limit: 1})
	if err != nil {
		return nil, err
	}
	why := &explained{Settings: result.Ranking.Settings, Network: result.Ranking.Network, Inputs: result.Ranking.Inputs}
	if result.Query.Exome != nil {
		trace, err := e.Trace(cmd.Context(), api.TraceRequest{Query: result.Query, Gene: gene})
		if err != nil {
			return nil, err
		}
		if why.Trace, why.Variants = &trace, trace.Kept; trace.IsUnknown {
			why.Gene.Symbol = trace.Gene
			return why, nil
		}
	}
	if why.Explanation, err = e.Explain(cmd.Context(), api.ExplainRequest{Query: result.Query, Gene: gene}); err != nil {
		return nil, err
	}
	names, err := e.Names(cmd.Context())
	if err != nil {
		return nil, err
	}
	if _, resolution := names.Gene(gene); resolution.Note != "" {
		why.Notes = append(why.Notes, resolution.Note)
	}
	facts, err := e.Facts(cmd.Context(), api.FactsRequest{Gene: gene})
	if err != nil {
		return nil, err
	}
	why.Facts = facts.Facts
	err = why.addEvidence(cmd.Context(), e)
	printNotes(cmd, "", why.Notes)
	return why, err
}

func (why *explained) addEvidence(ctx context.Context, e *engine.Engine) error {
	for _, path := range why.Paths {
		for i := 1; i < len(path.Nodes); i++ {
			a, b := path.Nodes[i-1], path.Nodes[i]
			isShown := func(edge api.EdgeEvidence) bool {
				return edge.A == a.ID && edge.B == b.ID || edge.A == b.ID && edge.B == a.ID
			}
			if a.Kind != "gene" || b.Kind != "gene" || slices.ContainsFunc(why.Edges, isShown) {
				continue
			}
			edge, err := e.Edge(ctx, api.EdgeRequest{Settings: why.Settings, A: a.ID, B: b.ID})
			if err != nil && api.AsError(err).Code == api.NotIncluded {
				why.Notes = append(why.Notes, "No evidence is shown for the edges: "+err.Error()+".")
				return nil
			}
			if err != nil {
				return err
			}
			why.Edges = append(why.Edges, edge)
		}
	}
	return nil
}

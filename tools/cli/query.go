package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/engine"
	"phenoweave/core/intake"
	"phenoweave/core/report"
)

func openEngine(ctx context.Context, dir string) (*engine.Engine, error) {
	opened, err := openBundle(ctx, dir)
	if err != nil {
		return nil, err
	}
	return engine.Open(ctx, opened)
}

// queryReader turns the flags' lists and files into a query, and does so again for each row of a batch.
type queryReader struct {
	cmd    *cobra.Command
	engine *engine.Engine
	intake intake.Reader
	flags  *queryFlags
	// shared has what each of the command line's own values holds, which all rows share.
	shared map[flagValue]sharedReading
	// networkNotes say how --network was read.
	networkNotes []string
}

func newQueryReader(cmd *cobra.Command, e *engine.Engine, flags *queryFlags) (*queryReader, error) {
	r := &queryReader{cmd: cmd, engine: e, flags: flags, shared: map[flagValue]sharedReading{}}
	var err error
	if r.intake, err = e.Intake(cmd.Context()); err != nil {
		return nil, err
	}
	r.intake.AsGiven = true
	if r.networkNotes, err = r.readNetwork(&flags.queryOptions); err != nil {
		return nil, withFlagHint(err)
	}
	return r, nil
}

func (q *queryFlags) open(cmd *cobra.Command) (*queryReader, error) {
	e, err := openEngine(cmd.Context(), *q.bundle)
	if err != nil {
		return nil, err
	}
	if e, q.query.Links, err = withLinks(cmd, e, q.links); err != nil {
		return nil, err
	}
	if digests := q.query.Links; digests != nil {
		// They take the place of a saved analysis's.
		q.settings = append(q.settings, func(o *queryOptions) { o.query.Links = digests })
	}
	return newQueryReader(cmd, e, q)
}

// readFlags returns the query of the flags alone, with no ranking yet.
func (r *queryReader) readFlags() (givenCase, error) {
	var row batchRow
	row.givenCase, row.err = r.readCase(r.cmd.Context(), caseRow{queryFlags: &queryFlags{queryOptions: r.flags.queryOptions, settings: r.flags.settings}})
	r.completeCases(r.cmd.Context(), &row)
	row.FileNotes = append(row.FileNotes, r.networkNotes...)
	return row.givenCase, withFlagHint(row.err)
}

var flagFormats = map[string]string{caseFlag: intake.FormatCase, pedFlag: intake.FormatPED, phenopacketFlag: intake.FormatPhenopacket}

// readValue takes a flag's value as a file's path or as a list. Its notes leave out the folder, since they go into exports.
func (r *queryReader) readValue(ctx context.Context, flag queryFlag, request api.ReadRequest, value, dir string) (reading api.Reading, err error) {
	path := value
	if dir != "" && !filepath.IsAbs(value) {
		path = filepath.Join(dir, value)
	}
	format := flagFormats[flag.name]
	if format == "" && !isPath(r.intake.Names, value, path) {
		request.Name, request.Text, request.Column = "--"+flag.name, value, ""
		return r.intake.ReadValue(ctx, request)
	}
	err = withUserFile(r.cmd, path, func(name string, file io.Reader) error {
		if request.Name = name; format == intake.FormatPED {
			reading.Format = format
			reading.Family, err = intake.ReadFamily(ctx, name, file)
		} else {
			reading, err = r.intake.Read(ctx, request, file)
		}
		reading.Name, reading.Notes = filepath.Base(name), notesOfFile(name, reading.Notes)
		return err
	})
	switch {
	case err != nil:
	case flag.name == phenopacketFlag && reading.Format != format:
		err = fmt.Errorf("%s is not a phenopacket in JSON; for a list of terms, use --hpo", value)
	case flag.name == caseFlag && reading.Format != format:
		err = fmt.Errorf("%s is not a saved analysis", value)
	case flag.name != caseFlag && reading.Format == intake.FormatCase:
		err = fmt.Errorf("%s is a saved analysis: give it as --case", value)
	}
	reading.NamedFiles = besideFile(path, reading.NamedFiles)
	return reading, err
}

// readGenes reads one more flag that lists genes.
func (r *queryReader) readGenes(name string, values []string) (genes []string, err error) {
	for _, value := range values {
		request := api.ReadRequest{Field: api.CandidatesField, Assembly: r.flags.query.Assembly}
		reading, err := r.readValue(r.cmd.Context(), queryFlag{name: name}, request, value, "")
		if err != nil {
			return nil, withFlagHint(err)
		}
		printNotes(r.cmd, "", reading.Notes)
		genes = append(genes, reading.Candidates...)
	}
	return genes, nil
}

// readNetwork gives the engine the options' own network, if they have one, and has their query use it.
func (r *queryReader) readNetwork(o *queryOptions) ([]string, error) {
	switch {
	case o.network == "" && o.proteinInfo != "":
		return nil, errors.New("--protein-info goes with --network")
	case o.network == "":
		return nil, nil
	case o.query.Network != nil && o.query.Network.Alone != api.UploadLayer:
		return nil, errors.New("--layer and --network each choose the network: give one of them")
	}
	added, err := addNetwork(r.cmd, r.engine, o.network, o.proteinInfo)
	o.query.Network = &api.Fusion{Alone: api.UploadLayer}
	return notesOfFile(o.network, added.Notes), err
}

// addNetwork gives the engine the edges in a file as its upload layer. proteinInfo may be empty.
func addNetwork(cmd *cobra.Command, e *engine.Engine, path, proteinInfo string) (added api.AddedLayer, err error) {
	add := func(_ string, proteins io.Reader) error {
		return withUserFile(cmd, path, func(name string, file io.Reader) error {
			added, err = e.AddLayer(cmd.Context(), api.LayerRequest{Name: filepath.Base(name)}, file, proteins)
			return err
		})
	}
	if proteinInfo == "" {
		err = add("", nil)
	} else {
		err = withUserFile(cmd, proteinInfo, add)
	}
	return added, err
}

// rank reads the query, ranks it and prints its notes, which may explain a failure too.
func (q *queryFlags) rank(cmd *cobra.Command, view api.View) (*engine.Engine, report.Result, error) {
	if len(q.lists) == 0 {
		return nil, report.Result{}, errNoStart
	}
	r, err := q.open(cmd)
	if err != nil {
		return nil, report.Result{}, err
	}
	given, err := r.readFlags()
	result := given.Result
	switch query := result.Query; {
	case err != nil:
	case len(query.Diseases)+len(query.Terms)+len(query.Excluded)+len(query.Genes)+len(query.Regions) == 0 && query.Exome == nil:
		err = errNoStart
	default:
		result.Ranking, err = r.engine.Rank(cmd.Context(), api.RankRequest{Query: query, View: view})
		err = withFlagHint(err)
	}
	printNotes(cmd, "", result.Notes(reasonsShown))
	if err != nil && result.VCF != nil && len(result.VCF.Variants) == 0 {
		err = fmt.Errorf("%w (use --skip-filter)", err)
	}
	return r.engine, result, err
}

var errNoStart = errors.New("say what to rank for, with --disease, --hpo, --genes or --phenopacket")

// reasonsShown is how many of a list's unused or renamed entries a terminal shows.
const reasonsShown = 20

func printNotes(cmd *cobra.Command, prefix string, notes []string) {
	for _, note := range notes {
		fmt.Fprintln(cmd.ErrOrStderr(), report.Plain(prefix+note))
	}
}

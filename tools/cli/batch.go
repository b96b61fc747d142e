package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/batch"
	"phenoweave/core/format/table"
	"phenoweave/core/parallel"
)

// rowsPerCore sets how many rows are held in memory at once. It fills the walks that go abreast.
const rowsPerCore = 32

// A flagTable is a batch whose columns are query flags. The command line's flags apply to every row.
type flagTable struct {
	*queryReader
	*batch.Table
	path string
	// sharedNotes are about the command line's files, and are printed once.
	sharedNotes   []string
	idsAreSamples bool
}

// batchRow is a row's query, or the reason why it has none.
type batchRow struct {
	givenCase
	record table.Record
	// hasOwnCandidates is false for a row that has only the command line's.
	hasOwnCandidates bool
	err              error
}

// readBatch finds the flags among a table's columns. own are the others that the caller has a use for.
func readBatch(r *queryReader, path string, flags []queryFlag, own ...string) (*flagTable, error) {
	var columns []batch.Column
	for _, flag := range flags {
		columns = append(columns, batch.Column{Name: flag.name, IsList: flag.field != ""})
	}
	b := &flagTable{queryReader: r, path: path}
	err := withUserFile(r.cmd, path, func(name string, file io.Reader) (err error) {
		var notes []string
		b.Table, notes, err = batch.Read(name, file, columns, own...)
		printNotes(r.cmd, "", notesOfFile(name, notes))
		return err
	})
	return b, err
}

// groups reads the rows a few at a time, on all cores, and visits them in order.
func (b *flagTable) groups(stage string, visit func(rows []*batchRow) error) error {
	ctx := b.cmd.Context()
	// A file of the command line that no row could use is refused once.
	shared, err := b.readChange(ctx,
		caseRow{queryFlags: &queryFlags{queryOptions: b.flags.queryOptions, settings: b.flags.settings}})
	if err != nil && !b.canAnswer(err) {
		return withFlagHint(err)
	}
	b.sharedNotes = slices.Concat(notesOf(shared), b.networkNotes)
	printNotes(b.cmd, "", b.sharedNotes)
	b.idsAreSamples = b.NamesAny(sharedSamples(shared, err))
	size, done := rowsPerCore*runtime.GOMAXPROCS(0), 0
	if b.HasAny("network") {
		// The engine holds one network of the user's at a time.
		size = 1
	}
	for records := range slices.Chunk(b.Rows, size) {
		rows := make([]*batchRow, len(records))
		parallel.Each(ctx, len(rows), func(ctx context.Context, i int) { rows[i] = b.readRow(ctx, records[i]) })
		if err := ctx.Err(); err != nil {
			return err
		}
		b.completeCases(ctx, rows...)
		if err := visit(rows); err != nil {
			return err
		}
		done += len(records)
		if err := api.Report(ctx, stage, done, len(b.Rows)); err != nil {
			return err
		}
	}
	return nil
}

// canAnswer reports a question about a shared file that the rows may settle.
func (b *flagTable) canAnswer(err error) bool {
	question := api.AsError(err)
	return question.Code == api.NeedsSample || len(question.Choices) > 0 &&
		b.HasAny("assembly", "column", pedFlag, phenopacketFlag)
}

// sharedSamples are those of the command line's VCFs. One that waits for its patient has its samples in the question.
func sharedSamples(shared api.ApplyRequest, question error) (samples []string) {
	for _, reading := range shared.Readings {
		for _, file := range reading.Files {
			samples = append(samples, file.Samples...)
		}
	}
	if question != nil {
		for _, choice := range api.AsError(question).Choices {
			samples = append(samples, choice.ID)
		}
	}
	return samples
}

// dir is where the table's paths start from.
func (b *flagTable) dir() string { return filepath.Dir(b.path) }

func (b *flagTable) readRow(ctx context.Context, record table.Record) *batchRow {
	cells, err := b.Cells(record)
	row := &batchRow{record: record, err: err}
	own := &queryFlags{queryOptions: b.flags.queryOptions, settings: b.flags.settings, lists: map[string][]string{}}
	for _, cell := range cells {
		flag := allQueryFlags[slices.IndexFunc(allQueryFlags, func(flag queryFlag) bool { return flag.name == cell.Column })]
		if slices.Contains([]string{"network", "protein-info", "frequencies"}, flag.name) && !filepath.IsAbs(cell.Value) {
			cell.Value = filepath.Join(b.dir(), cell.Value)
		}
		row.err = cmp.Or(row.err, cell.Explain(own.take(flag, cell.Value)))
	}
	networkNotes := b.networkNotes
	if row.err == nil && b.HasAny("network") {
		networkNotes, row.err = b.readNetwork(&own.queryOptions)
	}
	given := caseRow{queryFlags: own, id: b.ID(record), dir: b.dir()}
	switch {
	case own.sample != b.flags.sample:
		given.id = ""
	case b.idsAreSamples:
		own.sample = cmp.Or(own.sample, given.id)
	}
	if row.err == nil {
		row.givenCase, row.err = b.readCase(ctx, given)
	}
	row.ID, row.FileNotes = b.ID(record), append(row.FileNotes, networkNotes...)
	row.hasOwnCandidates = len(own.lists["candidates"]) > 0
	return row
}

// runBatch has answer fill in, or fail, the good rows of each group, and then writes those. A bad
// row is reported and fails the command, but does not stop the others.
func runBatch(r *queryReader, path string, answer func(rows []*batchRow), write func(i int, row *batchRow) error) error {
	b, err := readBatch(r, path, allQueryFlags)
	if err != nil {
		return err
	}
	if !b.HasIDs() || !b.HasAny("hpo", "disease", "genes", caseFlag, phenopacketFlag, "candidates", "vcf", "region", "sample") {
		return fmt.Errorf("%s needs a column id, and at least one of hpo, disease and genes, or another query flag's", path)
	}
	failed := 0
	err = b.groups("Ranking the batch", func(rows []*batchRow) error {
		var good []*batchRow
		for _, row := range rows {
			if row.err = cmp.Or(b.CheckID(row.record), row.err); row.err == nil {
				good = append(good, row)
			}
		}
		answer(good)
		for _, row := range rows {
			if row.err != nil {
				failed++
				printNotes(r.cmd, "", []string{batch.Failure(row.ID, row.record.Line, withFlagHint(row.err))})
				continue
			}
			printNotes(r.cmd, row.ID+": ", slices.DeleteFunc(slices.Clone(row.FileNotes), func(note string) bool {
				return slices.Contains(b.sharedNotes, note)
			}))
			if err := cmp.Or(r.cmd.Context().Err(), write(slices.Index(good, row), row)); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil || failed == 0 {
		return err
	}
	return fmt.Errorf("%d of the %d rows of %s could not be ranked", failed, len(b.Rows), path)
}

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/parallel"
)

// rowsPerCore sets how many rows are held in memory at once. It fills the walks that go abreast.
const rowsPerCore = 32

// A batch is a table whose columns are query flags. The command line's flags apply to every row.
type batch struct {
	*queryReader
	path  string
	table *table.Table
	// columns has each column's flag, or the zero flag for one that is none.
	columns []queryFlag
	// idColumn is "" when the table has none.
	idColumn string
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

// readBatch finds the flags among a table's columns, and names the others that the caller has no use for.
func readBatch(r *queryReader, path string, flags []queryFlag, own ...string) (*batch, error) {
	wanted := slices.Clone(own)
	for _, flag := range flags {
		wanted = append(wanted, flag.name)
	}
	t, err := readUserTable(r.cmd, path, withOtherHeadings(wanted)...)
	if err != nil {
		return nil, err
	}
	b := &batch{queryReader: r, path: path, table: t, columns: make([]queryFlag, len(t.Headings))}
	var ignored []string
	for at, heading := range t.Headings {
		found := slices.IndexFunc(flags, func(flag queryFlag) bool { return standsFor(t, heading, flag.name, flag.field != "") })
		switch {
		case found >= 0:
			b.columns[at] = flags[found]
		case standsFor(t, heading, "id", false):
			b.idColumn = heading
		case slices.Contains(own, table.Key(heading)):
		case heading != "":
			ignored = append(ignored, wording.Quote(heading))
		case at > 0 && slices.ContainsFunc(t.Rows, func(row table.Record) bool { return at < len(row.Cells) && row.Cells[at] != "" }):
			ignored = append(ignored, fmt.Sprintf("column %d, which has no heading", at+1))
		}
	}
	if len(ignored) > 0 {
		printNotes(r.cmd, "", notesOfFile(path, []string{"Ignored these columns: " + strings.Join(ignored, ", ") + "."}))
	}
	if len(t.Rows) == 0 {
		return nil, fmt.Errorf("%s has a header and no rows", path)
	}
	return b, nil
}

func (b *batch) has(names ...string) bool {
	return slices.ContainsFunc(b.columns, func(flag queryFlag) bool { return slices.Contains(names, flag.name) })
}

func (b *batch) idOf(record table.Record) string {
	if b.idColumn == "" {
		return ""
	}
	return record.Get(b.idColumn)
}

// groups reads the rows a few at a time, on all cores, and visits them in order.
func (b *batch) groups(stage string, visit func(rows []batchRow) error) error {
	ctx := b.cmd.Context()
	// A file of the command line that no row could use is refused once.
	shared, err := b.readChange(ctx, caseRow{queryFlags: &queryFlags{queryOptions: b.flags.queryOptions, settings: b.flags.settings}})
	if err != nil && !b.canAnswer(err) {
		return withFlagHint(err)
	}
	b.sharedNotes = slices.Concat(notesOf(shared), b.networkNotes)
	printNotes(b.cmd, "", b.sharedNotes)
	b.idsAreSamples = b.namesSamples(shared, err)
	size, done := rowsPerCore*runtime.GOMAXPROCS(0), 0
	if b.has("network") {
		// The engine holds one network of the user's at a time.
		size = 1
	}
	for records := range slices.Chunk(b.table.Rows, size) {
		rows := make([]batchRow, len(records))
		parallel.Each(ctx, len(rows), func(ctx context.Context, i int) { rows[i] = b.readRow(ctx, records[i]) })
		if err := visit(rows); err != nil {
			return err
		}
		done += len(records)
		if err := api.Report(ctx, stage, done, len(b.table.Rows)); err != nil {
			return err
		}
	}
	return nil
}

// canAnswer reports a question about a shared file that the rows may settle.
func (b *batch) canAnswer(err error) bool {
	question := api.AsError(err)
	return question.Code == api.NeedsSample || len(question.Choices) > 0 && b.has("assembly", "column", pedFlag, phenopacketFlag)
}

// namesSamples reports a row whose id is a sample of a shared VCF. Then every id is meant as one, and a row whose
// id is not must not get another's variants. A VCF that waits for its patient has its samples in the question.
func (b *batch) namesSamples(shared api.ApplyRequest, question error) bool {
	isSample := map[string]bool{}
	for _, reading := range shared.Readings {
		for _, file := range reading.Files {
			for _, sample := range file.Samples {
				isSample[sample] = true
			}
		}
	}
	if question != nil {
		for _, choice := range api.AsError(question).Choices {
			isSample[choice.ID] = true
		}
	}
	return slices.ContainsFunc(b.table.Rows, func(record table.Record) bool { return isSample[b.idOf(record)] })
}

// dir is where the table's paths start from.
func (b *batch) dir() string { return filepath.Dir(b.path) }

func (b *batch) readRow(ctx context.Context, record table.Record) batchRow {
	row := batchRow{record: record, err: record.Err}
	own := &queryFlags{queryOptions: b.flags.queryOptions, settings: b.flags.settings, lists: map[string][]string{}}
	for at, cell := range record.Cells[:min(len(record.Cells), len(b.columns))] {
		flag := b.columns[at]
		if flag.name == "" && row.err == nil && b.has("hpo") {
			row.err = checkStatus(b.table.Headings[at], cell)
		}
		if flag.name == "" || table.IsBlank(cell) || row.err != nil {
			continue
		}
		if (flag.name == "network" || flag.name == "protein-info") && !filepath.IsAbs(cell) {
			cell = filepath.Join(b.dir(), cell)
		}
		if err := own.take(flag, cell); err != nil {
			row.err = fmt.Errorf("%s in the column %s: %w", wording.Quote(cell), flag.name, err)
		}
	}
	networkNotes := b.networkNotes
	if row.err == nil && b.has("network") {
		networkNotes, row.err = b.readNetwork(&own.queryOptions)
	}
	given := caseRow{queryFlags: own, id: b.idOf(record), dir: b.dir()}
	switch {
	case own.sample != b.flags.sample:
		given.id = ""
	case b.idsAreSamples:
		own.sample = cmp.Or(own.sample, given.id)
	}
	if row.err == nil {
		row.givenCase, row.err = b.readCase(ctx, given)
	}
	row.ID, row.FileNotes = b.idOf(record), append(row.FileNotes, networkNotes...)
	row.hasOwnCandidates = len(own.lists["candidates"]) > 0
	return row
}

// runBatch has answer fill in, or fail, the good rows of each group, and then writes those. A bad
// row is reported and fails the command, but does not stop the others.
func runBatch(r *queryReader, path string, answer func(rows []*batchRow), write func(i int, row *batchRow) error) error {
	b, err := readBatch(r, path, allQueryFlags, "id")
	if err != nil {
		return err
	}
	if b.idColumn == "" || !b.has("hpo", "disease", "genes", caseFlag, phenopacketFlag, "candidates", "vcf", "region", "sample") {
		return fmt.Errorf("%s needs a column id, and at least one of hpo, disease and genes, or another query flag's", path)
	}
	lines, failed := map[string][]int{}, 0
	for _, record := range b.table.Rows {
		id := b.idOf(record)
		lines[id] = append(lines[id], record.Line)
	}
	err = b.groups("Ranking the batch", func(rows []batchRow) error {
		var good []*batchRow
		for i := range rows {
			if rows[i].checkID(lines); rows[i].err == nil {
				good = append(good, &rows[i])
			}
		}
		answer(good)
		for i := range rows {
			row := &rows[i]
			if row.err != nil {
				failed++
				printNotes(r.cmd, "", []string{fmt.Sprintf("%s (line %d) was not ranked: %v", cmp.Or(row.ID, "A row"), row.record.Line, withFlagHint(row.err))})
				continue
			}
			printNotes(r.cmd, row.ID+": ", slices.DeleteFunc(slices.Clone(row.FileNotes), func(note string) bool { return slices.Contains(b.sharedNotes, note) }))
			if err := cmp.Or(r.cmd.Context().Err(), write(slices.Index(good, row), row)); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil || failed == 0 {
		return err
	}
	return fmt.Errorf("%d of the %d rows of %s could not be ranked", failed, len(b.table.Rows), path)
}

// checkID fails a row whose results could not be told from another's. All rows of one id fail, since
// each may be only a part of its patient. lines is by id.
func (r *batchRow) checkID(lines map[string][]int) {
	switch own := lines[r.ID]; {
	case r.ID == "":
		r.err = errors.New("the row has no id")
	case len(own) > 1:
		other := own[slices.IndexFunc(own, func(line int) bool { return line != r.record.Line })]
		r.err = fmt.Errorf("the id %s is also on line %d; give each query one row", wording.Quote(r.ID), other)
	}
}

package cli

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"

	"phenoweave/core/api"
)

// addFrequencies gives the rows' VCFs the frequencies in their files. Rows that name the same file share one reading of it.
func (r *queryReader) addFrequencies(ctx context.Context, rows []*batchRow) {
	for slices.ContainsFunc(rows, (*batchRow).waitsForFrequencies) {
		path := rows[slices.IndexFunc(rows, (*batchRow).waitsForFrequencies)].frequencies[0]
		sharing := slices.DeleteFunc(slices.Clone(rows), func(row *batchRow) bool { return !row.waitsForFrequencies() || row.frequencies[0] != path })
		own := make([]*api.Case, len(sharing))
		for i, row := range sharing {
			own[i], row.frequencies = &row.analysis.Case, row.frequencies[1:]
		}
		err := withUserFile(r.cmd, path, func(name string, file io.Reader) error {
			notes, problems := r.engine.AddFrequenciesToEach(ctx, own, filepath.Base(name), file)
			for i, row := range sharing {
				row.Query, row.FileNotes, row.err = own[i].Query, append(row.FileNotes, notes[i]...), problems[i]
			}
			return nil
		})
		for _, row := range sharing {
			row.err = cmp.Or(err, row.err)
		}
	}
}

func (row *batchRow) waitsForFrequencies() bool {
	return row.err == nil && len(row.frequencies) > 0 && len(row.analysis.Files) > 0
}

package cli

import (
	"context"
	"io"
	"path/filepath"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/cases"
)

// addFrequencies gives a case's VCFs the frequencies in some files, each of which it reads once.
func (r *queryReader) addFrequencies(ctx context.Context, c api.Case, paths []string) (_ api.Case, notes []string, err error) {
	if len(paths) == 0 {
		return c, nil, nil
	} else if len(c.Files) == 0 {
		return c, []string{"Allele frequencies filter a VCF's variants, so they have no effect without one."}, nil
	}
	c.Files = slices.Clone(c.Files)
	for _, path := range paths {
		err := withUserFile(r.cmd, path, func(name string, file io.Reader) error {
			request := api.FrequencyRequest{Name: filepath.Base(name)}
			for _, own := range c.Files {
				request.Files, request.Callsets = append(request.Files, own.Digest), append(request.Callsets, own.Callset)
			}
			added, err := r.engine.AddFrequencies(ctx, request, file)
			for i, callset := range added.Callsets {
				c.Files[i].Digest, c.Files[i].Callset = callset.Digest, callset
			}
			notes = append(notes, added.Notes...)
			return err
		})
		if err != nil {
			return c, notes, err
		}
	}
	applied, err := cases.Apply(api.ApplyRequest{Case: c})
	return applied.Case, notes, err
}

package dispatch

import (
	"context"
	"io"
	"path"
	"runtime/debug"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/cohort"
	"phenoweave/core/engine"
)

// held is the last cohort that was read, with the digest of the bundle that weighed it. The page keeps its files.
var held struct {
	cohort *cohort.Cohort
	bundle string
}

func readCohort(e *engine.Engine, ctx context.Context, request api.ReadCohortRequest, sent files) (struct{}, error) {
	// Two cohorts need not fit in memory.
	held.cohort = nil
	// Collecting sooner keeps the largest cohort, and the page around it, within a gigabyte.
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(600 << 20))
	input := cohort.Input{Shared: api.ApplyRequest{Case: api.Case{Query: request.Query}}, Limits: cohort.PageLimits}
	if request.Signs != "" {
		reading, err := e.Read(ctx, api.ReadRequest{Field: api.TermsField, Text: request.Signs})
		if err != nil {
			return struct{}{}, err
		} else if len(reading.Unread) > 0 || len(reading.Terms) == 0 {
			return struct{}{},
				api.Errorf(api.BadInput, "not all of the shared signs were understood: list HPO names or ids, with commas")
		}
		input.Shared.Readings = []api.Reading{reading}
	}
	byName := map[string]*cohort.File{}
	for i, name := range request.Names[:min(len(request.Names), len(sent))] {
		file := &cohort.File{Name: name, Use: func(read func(io.Reader) error) error {
			// A reader keeps its last chunk, which hundreds of files would add up.
			defer func() { sent[i] = nil }()
			if sent[i] == nil {
				return api.Errorf(api.BadInput, "%s is named for two purposes", name)
			}
			return read(sent[i])
		}}
		// A result that merely lies in a folder asks for no comparison.
		file.MayBeEarlier = path.Dir(name) == "."
		if slices.Contains(request.Frequencies, name) {
			file.Kind = cohort.Frequencies
		}
		input.Files, byName[name] = append(input.Files, file), file
	}
	// Files that were chosen one by one have lost their folders.
	input.Find = func(from *cohort.File, name string) *cohort.File {
		if file := byName[path.Join(path.Dir(from.Name), name)]; file != nil {
			return file
		}
		return byName[path.Base(name)]
	}
	c, err := cohort.Read(ctx, e, input)
	if err == nil {
		err = c.Weigh(ctx)
	}
	if err == nil {
		held.cohort, held.bundle = c, e.Info().Digest
	}
	return struct{}{}, err
}

func ofCohort[Request, Result any](method func(*cohort.Cohort, context.Context, Request) (Result, error)) Operation {
	return plain(func(e *engine.Engine, ctx context.Context, request Request) (none Result, err error) {
		if held.cohort == nil || held.bundle != e.Info().Digest {
			return none, api.Errorf(api.NeedsUpload, "the cohort must be read again, since the data or the engine has changed")
		}
		return method(held.cohort, ctx, request)
	})
}

func similarPatients(c *cohort.Cohort, _ context.Context, request api.CohortFamilyRequest) (api.SimilarPatients, error) {
	return c.Similar(request)
}

func exportCohort(c *cohort.Cohort, ctx context.Context, request api.CohortExportRequest) (api.Export, error) {
	text, _, err := c.Export(ctx, request)
	return api.Export{Text: text}, err
}

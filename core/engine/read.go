package engine

import (
	"context"
	"io"
	"path/filepath"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/cases"
	"phenoweave/core/edition"
	"phenoweave/core/intake"
	"phenoweave/core/scoring"
	"phenoweave/core/variant"
)

// Read says what a pasted text, or else some files, add to a case. Its lists hold ids. Give the reading to cases.Apply.
func (e *Engine) Read(ctx context.Context, request api.ReadRequest, files ...io.Reader) (api.Reading, error) {
	reader, err := e.Intake(ctx)
	if err != nil {
		return api.Reading{}, err
	}
	return reader.Read(ctx, request, files...)
}

// Intake returns the reader behind Read.
func (e *Engine) Intake(ctx context.Context) (intake.Reader, error) {
	x, err := e.Names(ctx)
	return intake.Reader{Names: x, Variants: e.readVCF}, err
}

func (e *Engine) readVCF(ctx context.Context, change api.ApplyRequest, name, assembly string, text io.Reader) (api.VariantFile, error) {
	if edition.IsLight {
		return api.VariantFile{}, ErrLight
	}
	file := api.VariantFile{Name: filepath.Base(name)}
	source := variant.Source{Name: file.Name, Assembly: assembly, Pedigree: change.Case.People, Filter: change.Case.Filter}
	for _, reading := range change.Readings {
		source.Pedigree = slices.Concat(source.Pedigree, reading.Family)
	}
	source.Choose = func(samples []string) ([]string, error) {
		file.Samples = samples
		return cases.ToCall(change, file.Name, samples, variant.MostSamples)
	}
	callset, notes, err := e.ReadCallset(ctx, source, text)
	if err != nil {
		return file, err
	}
	file.Digest, file.Called, file.Callset, file.Notes = callset.Digest, callset.Samples, callset, notes
	return file, nil
}

// Trial puts a query as an evaluation needs it. Ranked has the genes that Rank would rank, in ascending
// order, and is nil when the query leaves none out.
func (e *Engine) Trial(ctx context.Context, query api.Query) (question scoring.Question, ranked []int32, err error) {
	if query.Settings, err = e.complete(query.Settings); err != nil {
		return question, nil, err
	}
	a, err := e.ask(ctx, query)
	if err != nil {
		return question, nil, err
	}
	if a.listed != nil || query.Exome != nil || len(query.Neighbours) > 0 {
		ranked = append([]int32{}, a.candidates...)
	}
	return a.question, ranked, nil
}

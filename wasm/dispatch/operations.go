package dispatch

import (
	"context"
	"io"
	"maps"
	"reflect"

	"phenoweave/core/api"
	"phenoweave/core/cases"
	"phenoweave/core/cohort"
	"phenoweave/core/edition"
	"phenoweave/core/engine"
)

// Operations are what the page may ask of an open engine. tools/apitypes writes their TypeScript types.
var Operations = map[string]Operation{
	"info":             plain(info),
	"search":           plain((*engine.Engine).Search),
	"read":             withFiles(read),
	"rank":             plain((*engine.Engine).Rank),
	"whereabouts":      plain((*engine.Engine).Whereabouts),
	"export":           plain((*engine.Engine).Export),
	"explain":          plain((*engine.Engine).Explain),
	"edge":             plain((*engine.Engine).Edge),
	"graph":            plain((*engine.Engine).Graph),
	"facts":            plain((*engine.Engine).Facts),
	"link":             plain((*engine.Engine).Link),
	"exportGraph":      plain((*engine.Engine).ExportGraph),
	"enrich":           plain((*engine.Engine).Enrich),
	"exportEnrichment": plain((*engine.Engine).ExportEnrichment),
	"loci":             plain((*engine.Engine).Loci),
	"exportLoci":       plain((*engine.Engine).ExportLoci),
	"trust":            plain((*engine.Engine).Trust),
	"compare":          plain((*engine.Engine).Compare),
	"linkTables":       plain((*engine.Engine).LinkTables),

	"apply":     pure(cases.Apply),
	"household": pure(cases.HouseholdOf),
	"save":      pure(cases.Save),
	"shortlist": plain((*engine.Engine).Shortlist),

	"extract":        plain((*engine.Engine).Extract),
	"diseases":       plain((*engine.Engine).Diseases),
	"exportDiseases": plain((*engine.Engine).ExportDiseases),
	"signs":          plain((*engine.Engine).Signs),
}

// The light engine leaves these out: all that holds or needs the user's files.
func init() {
	if edition.IsLight {
		return
	}
	maps.Copy(Operations, map[string]Operation{
		"fuse":           plain((*engine.Engine).Fuse),
		"addLayer":       withFiles(addLayer),
		"addLinks":       withFiles(addLinks),
		"diagnostics":    plain((*engine.Engine).Diagnostics),
		"overlap":        plain(overlap),
		"handover":       plain((*engine.Engine).Handover),
		"addVariants":    plain((*engine.Engine).AddCallset),
		"addFrequencies": withFiles(addFrequencies),
		"filtered":       plain((*engine.Engine).Filtered),
		"trace":          plain((*engine.Engine).Trace),

		"readCohort":      withFiles(readCohort),
		"cohort":          ofCohort((*cohort.Cohort).View),
		"cohortCase":      ofCohort((*cohort.Cohort).Case),
		"similarPatients": ofCohort(similarPatients),
		"exportCohort":    ofCohort(exportCohort),
	})
}

// Operation is one of the engine's methods, with the types of its JSON.
type Operation struct {
	Request, Result reflect.Type
	run             func(*engine.Engine, context.Context, Call) (any, error)
}

// files travel beside a request.
type files []io.Reader

// at returns nil for a file that was not sent.
func (f files) at(i int) io.Reader {
	if i < len(f) {
		return f[i]
	}
	return nil
}

func withFiles[Request, Result any](method func(*engine.Engine, context.Context, Request, files) (Result, error)) Operation {
	run := func(e *engine.Engine, ctx context.Context, call Call) (any, error) {
		var request Request
		if err := decode(call.Args, &request); err != nil {
			return nil, api.Errorf(api.BadInput, "the %s request is not valid: %v", call.Op, err)
		}
		return method(e, ctx, request, call.Files)
	}
	return Operation{Request: reflect.TypeFor[Request](), Result: reflect.TypeFor[Result](), run: run}
}

func plain[Request, Result any](method func(*engine.Engine, context.Context, Request) (Result, error)) Operation {
	return withFiles(func(e *engine.Engine, ctx context.Context, request Request, _ files) (Result, error) {
		return method(e, ctx, request)
	})
}

// pure is an operation that needs no data.
func pure[Request, Result any](function func(Request) (Result, error)) Operation {
	return plain(func(_ *engine.Engine, _ context.Context, request Request) (Result, error) { return function(request) })
}

func info(e *engine.Engine, _ context.Context, _ struct{}) (api.Info, error) { return e.Info(), nil }

func read(e *engine.Engine, ctx context.Context, request api.ReadRequest, sent files) (api.Reading, error) {
	return e.Read(ctx, request, sent...)
}

func addFrequencies(e *engine.Engine, ctx context.Context, request api.FrequencyRequest, sent files) (api.AddedFrequencies, error) {
	if len(sent) == 0 {
		return api.AddedFrequencies{}, api.Errorf(api.BadInput, "there is no file of frequencies")
	}
	return e.AddFrequencies(ctx, request, sent[0])
}

// addLayer takes the edge file, and then perhaps STRING's protein.info.
func addLayer(e *engine.Engine, ctx context.Context, request api.LayerRequest, sent files) (api.AddedLayer, error) {
	if len(sent) == 0 {
		return api.AddedLayer{}, api.Errorf(api.BadInput, "a layer needs a file of edges")
	}
	return e.AddLayer(ctx, request, sent.at(0), sent.at(1))
}

func overlap(e *engine.Engine, ctx context.Context, _ struct{}) (api.LayerOverlap, error) {
	return e.Overlap(ctx)
}

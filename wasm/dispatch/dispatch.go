// Package dispatch answers the page's calls, JSON in and JSON out. It knows nothing of JavaScript,
// so that it is tested natively.
package dispatch

import (
	"context"
	"io"

	"phenoweave/bundle"
	"phenoweave/core/api"
	"phenoweave/core/engine"
)

// Call is one request from the page.
type Call struct {
	Op    string
	Args  []byte
	Files []io.Reader
}

func (c Call) file(i int) io.Reader {
	if i < len(c.Files) {
		return c.Files[i]
	}
	return nil
}

// Dispatcher holds the engine between calls.
type Dispatcher struct {
	load   bundle.Loader
	engine *engine.Engine
}

// New makes a Dispatcher, whose first call must be "open".
func New(load bundle.Loader) *Dispatcher {
	return &Dispatcher{load: load}
}

// Answer runs a call and gives its result as JSON.
func (d *Dispatcher) Answer(ctx context.Context, call Call) ([]byte, error) {
	result, err := d.run(ctx, call)
	if err != nil {
		return nil, err
	}
	return Encode(result)
}

func (d *Dispatcher) run(ctx context.Context, call Call) (any, error) {
	e := d.engine
	if call.Op == "open" {
		return d.open(ctx)
	}
	if e == nil {
		return nil, api.Errorf(api.Failed, "no bundle is open")
	}
	switch call.Op {
	case "info":
		return e.Info(), nil
	case "search":
		return apply(ctx, call, func(_ context.Context, request api.SearchRequest) ([]api.Suggestion, error) {
			return e.Search(request), nil
		})
	case "read":
		return apply(ctx, call, func(ctx context.Context, request api.ReadRequest) (api.Reading, error) {
			return e.Read(ctx, request, call.file(0))
		})
	case "rank":
		return apply(ctx, call, e.Rank)
	case "export":
		return apply(ctx, call, e.Export)
	case "explain":
		return apply(ctx, call, e.Explain)
	case "edge":
		return apply(ctx, call, e.Edge)
	case "graph":
		return apply(ctx, call, e.Graph)
	case "trust":
		return apply(ctx, call, e.Trust)
	case "compare":
		return apply(ctx, call, e.Compare)
	case "fuse":
		return apply(ctx, call, e.Fuse)
	case "addLayer":
		if len(call.Files) == 0 {
			return nil, api.Errorf(api.BadInput, "a layer needs a file of edges")
		}
		return apply(ctx, call, func(ctx context.Context, request api.LayerRequest) (api.AddedLayer, error) {
			return e.AddLayer(ctx, request, call.file(0), call.file(1))
		})
	case "diagnostics":
		return apply(ctx, call, e.Diagnostics)
	case "overlap":
		return e.Overlap(ctx)
	default:
		return nil, api.Errorf(api.BadInput, "the engine has no operation %q", call.Op)
	}
}

func (d *Dispatcher) open(ctx context.Context) (api.Info, error) {
	source, err := bundle.Open(ctx, d.load)
	if err != nil {
		return api.Info{}, err
	}
	if d.engine, err = engine.Open(ctx, source); err != nil {
		return api.Info{}, err
	}
	return d.engine.Info(), nil
}

func apply[Request, Result any](ctx context.Context, call Call, method func(context.Context, Request) (Result, error)) (any, error) {
	var request Request
	if err := decode(call.Args, &request); err != nil {
		return nil, api.Errorf(api.BadInput, "the %s request is not valid: %v", call.Op, err)
	}
	return method(ctx, request)
}

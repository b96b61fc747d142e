// Package dispatch answers the page's calls, JSON in and JSON out. It knows nothing of JavaScript,
// so that it is tested natively.
package dispatch

import (
	"context"
	"io"

	"phenoweave/bundle"
	"phenoweave/core/api"
	"phenoweave/core/edition"
	"phenoweave/core/engine"
)

// Call is one request from the page.
type Call struct {
	Op    string
	Args  []byte
	Files []io.Reader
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
	if call.Op == "open" {
		return d.open(ctx)
	}
	if d.engine == nil {
		return nil, api.Errorf(api.Failed, "no bundle is open")
	}
	operation, known := Operations[call.Op]
	if !known && edition.IsLight {
		return nil, engine.ErrLight
	}
	if !known {
		return nil, api.Errorf(api.BadInput, "the engine has no operation %q", call.Op)
	}
	e, err := d.engineFor(ctx, call)
	if err != nil {
		return nil, err
	}
	return operation.run(e, ctx, call)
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

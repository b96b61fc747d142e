package dispatch

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/engine"
)

func addLinks(e *engine.Engine, ctx context.Context, request api.LinksRequest, sent files) (api.LinkTable, error) {
	if len(sent) == 0 {
		return api.LinkTable{}, api.Errorf(api.BadInput, "there is no file of links")
	}
	return e.AddLinks(ctx, request, sent[0])
}

// caseOperations change or save a case, which must be possible while one of its tables is missing.
var caseOperations = []string{"apply", "household", "save", "read"}

// engineFor returns the engine that knows the links which a call's query names.
func (d *Dispatcher) engineFor(ctx context.Context, call Call) (*engine.Engine, error) {
	if !bytes.Contains(call.Args, []byte(`"links"`)) || slices.Contains(caseOperations, call.Op) {
		return d.engine, nil
	}
	type query struct{ Links []string }
	var named struct {
		Links []string
		Query query
		Case  struct{ Query query }
	}
	// The operation itself reports arguments that it cannot read.
	_ = json.Unmarshal(call.Args, &named)
	return d.engine.WithLinks(ctx, slices.Concat(named.Links, named.Query.Links, named.Case.Query.Links))
}

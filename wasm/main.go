//go:build js && wasm

// Command wasm is the engine inside the page's worker. Its other half is web/src/engine/worker.
package main

import (
	"context"
	"fmt"

	"github.com/hack-pad/safejs"

	"phenoweave/core/api"
	"phenoweave/wasm/dispatch"
)

// stamp is set by the web build, which gives the page the same one.
var stamp string

type worker struct {
	dispatcher *dispatch.Dispatcher
	// cancels is by call number. WebAssembly has one thread and no preemption, so it needs no lock.
	cancels map[int]context.CancelFunc
}

func main() {
	w := worker{dispatcher: dispatch.New(loadPart), cancels: map[int]context.CancelFunc{}}
	tell("ready", stamp, export(w.start), export(w.cancel))
	select {}
}

// start takes a call's number, operation, JSON arguments and files.
func (w worker) start(args []safejs.Value) {
	id := must(args[0].Int())
	ctx, cancel := context.WithCancel(context.WithValue(context.Background(), callKey{}, id))
	ctx = api.WithProgress(ctx, newProgressListener(id))
	call := dispatch.Call{Op: must(args[1].String()), Args: []byte(must(args[2].String()))}
	for _, blob := range args[3:] {
		call.Files = append(call.Files, &blobReader{ctx: ctx, blob: blob})
	}
	w.cancels[id] = cancel
	go w.answer(ctx, id, call)
}

func (w worker) cancel(args []safejs.Value) {
	if cancel, running := w.cancels[must(args[0].Int())]; running {
		cancel()
	}
}

func (w worker) answer(ctx context.Context, id int, call dispatch.Call) {
	defer func() {
		w.cancels[id]()
		delete(w.cancels, id)
		// An engine that has panicked is not to be trusted with another ranking: the page starts a new one.
		if cause := recover(); cause != nil {
			tell("crash", fmt.Sprint(cause))
		}
	}()
	if result, err := w.dispatcher.Answer(ctx, call); err != nil {
		tell("fail", id, string(must(dispatch.Encode(api.AsError(err)))))
	} else {
		tell("answer", id, string(result))
	}
}

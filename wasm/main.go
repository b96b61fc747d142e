//go:build js && wasm

// Command wasm is the engine inside the page's worker. Its other half is web/src/engine/worker.
package main

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/hack-pad/safejs"

	"phenoweave/core/api"
	"phenoweave/core/format/bgzf"
	"phenoweave/core/fusion"
	"phenoweave/wasm/dispatch"
)

// stamp is set by the web build, which gives the page the same one.
var stamp string

// worker needs no lock, since WebAssembly has one thread and no preemption.
type worker struct {
	dispatcher *dispatch.Dispatcher
	// cancels is by call number.
	cancels map[int]context.CancelFunc
	// undo takes back call number changed, the latest to change the engine. Its answer and a cancel may cross.
	undo    func()
	changed int
}

func main() {
	// WebAssembly never gives memory back, and at the usual 100% thirty rankings come close to the budget of 200 MB.
	debug.SetGCPercent(65)
	w := &worker{dispatcher: dispatch.New(loadPart), cancels: map[int]context.CancelFunc{}}
	tell("ready", stamp, export(w.start), export(w.cancel), export(help))
	select {}
}

// start takes a call's number, operation, JSON arguments and files.
func (w *worker) start(args []safejs.Value) {
	id := must(args[0].Int())
	ctx, cancel := context.WithCancel(context.WithValue(context.Background(), callKey{}, id))
	ctx = bgzf.WithHelper(fusion.WithHelpers(withProgress(ctx, id), spawn), inflate)
	call := dispatch.Call{Op: must(args[1].String()), Args: []byte(must(args[2].String()))}
	for _, blob := range args[3:] {
		call.Files = append(call.Files, &blobReader{ctx: ctx, blob: blob})
	}
	w.cancels[id] = cancel
	go w.answer(ctx, id, call)
}

func (w *worker) cancel(args []safejs.Value) {
	id := must(args[0].Int())
	if cancel, running := w.cancels[id]; running {
		cancel()
	} else if id == w.changed {
		w.undo()
	}
}

func (w *worker) answer(ctx context.Context, id int, call dispatch.Call) {
	defer func() {
		w.cancels[id]()
		delete(w.cancels, id)
		// An engine that has panicked is not to be trusted with another ranking: the page starts a new one.
		if cause := recover(); cause != nil {
			tell("crash", fmt.Sprint(cause))
		}
	}()
	if call.Op == "fuse" {
		// Otherwise the last rebuild's garbage decides when this one's is collected, and the peak creeps up by 5%.
		runtime.GC()
	}
	undo := w.dispatcher.Checkpoint(call)
	result, err := w.dispatcher.Answer(ctx, call)
	if err == nil && undo != nil {
		if err = ctx.Err(); err != nil {
			undo()
		} else {
			w.undo, w.changed = undo, id
		}
	}
	if err != nil {
		tell("fail", id, string(must(dispatch.Encode(api.AsError(err)))))
	} else {
		tell("answer", id, string(result))
	}
}

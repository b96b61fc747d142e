//go:build js && wasm

package main

import (
	"context"
	"encoding/json"

	"github.com/hack-pad/safejs"

	"phenoweave/core/api"
)

// host is the GoHost of web/src/engine/worker/go.ts.
var host = safejs.MustGetGlobal("phenoweaveHost")

// callKey finds a call's number in its context.
type callKey struct{}

// must is for the crossing to our own JavaScript, which fails only through a bug or lack of memory.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func tell(method string, args ...any) safejs.Value {
	return must(host.Call(method, args...))
}

func export(function func(args []safejs.Value)) safejs.Value {
	return must(safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		function(args)
		return nil
	})).Value()
}

// await calls a host method whose last argument is a callback, and gives what that was called with.
// Meanwhile the worker's event loop runs.
func await(ctx context.Context, method string, args ...any) ([]safejs.Value, error) {
	replies := make(chan []safejs.Value, 1)
	var callback safejs.Func
	callback = must(safejs.FuncOf(func(_ safejs.Value, reply []safejs.Value) any {
		callback.Release()
		replies <- reply
		return nil
	}))
	tell(method, append(args, callback.Value())...)
	select {
	case reply := <-replies:
		return reply, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// awaitBytes is await for a reply that is a Uint8Array or an error's JSON. It reuses the buffer.
func awaitBytes(ctx context.Context, buffer []byte, method string, args ...any) ([]byte, error) {
	reply, err := await(ctx, method, args...)
	if err != nil {
		return nil, err
	}
	if reply[0].Type() == safejs.TypeString {
		failure := new(api.Error)
		if err := json.Unmarshal([]byte(must(reply[0].String())), failure); err != nil {
			return nil, err
		}
		return nil, failure
	}
	// Go would hold the array until its own next collection, which for a cohort's VCF is 500 MB later.
	defer tell("release", reply[0])
	size := must(reply[0].Length())
	if size > cap(buffer) {
		// Messages between workers grow as a fusion goes on.
		buffer = make([]byte, size, max(size, 2*cap(buffer)))
	}
	return buffer[:must(safejs.CopyBytesToGo(buffer[:size], reply[0]))], nil
}

// bytesForHost copies parts into one Uint8Array.
func bytesForHost(parts ...[]byte) safejs.Value {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	message := must(safejs.MustGetGlobal("Uint8Array").New(size))
	rest := message
	for _, part := range parts {
		rest = must(rest.Call("subarray", must(safejs.CopyBytesToJS(rest, part))))
	}
	return message
}

func loadPart(ctx context.Context, file string) ([]byte, error) {
	id, _ := ctx.Value(callKey{}).(int)
	return awaitBytes(ctx, nil, "load", id, file)
}

//go:build js && wasm

package main

import (
	"context"
	"time"

	"phenoweave/core/api"
)

// turnLength is how long a call computes before the worker's other messages get their turn.
const turnLength = 50 * time.Millisecond

func newProgressListener(id int) func(api.Progress) {
	turnEnds := time.Now().Add(turnLength)
	return func(progress api.Progress) {
		if time.Now().Before(turnEnds) {
			return
		}
		tell("progress", id, progress.Stage, progress.Done, progress.Total)
		// The event loop runs only once every goroutine waits, so the turn starts again after the pause.
		_, _ = await(context.Background(), "pause")
		turnEnds = time.Now().Add(turnLength)
	}
}

//go:build js && wasm

package main

import (
	"context"

	"github.com/hack-pad/safejs"

	"phenoweave/core/edition"
	"phenoweave/core/fusion"
)

// link is a fusion.Link to another worker, by the number that web/src/engine/worker/main.ts gives it.
type link int

// leader is a helper's only link.
const leader link = 0

func (l link) Send(parts ...[]byte) { tell("send", int(l), bytesForHost(parts...)) }

func (l link) Receive(ctx context.Context, buffer []byte) ([]byte, error) {
	return awaitBytes(ctx, buffer, "receive", int(l))
}

func (l link) Close() { tell("close", int(l)) }

// spawn is a fusion.Spawn. A helper that the browser refuses shows as a broken link.
func spawn(most int) (links []fusion.Link) {
	peers := tell("spawn", most)
	for i := range must(peers.Length()) {
		links = append(links, link(must(must(peers.Index(i)).Int())))
	}
	return links
}

func help([]safejs.Value) {
	if edition.IsLight {
		return
	}
	go func() {
		// Its leader ends this worker, and takes over if it dies.
		if err := fusion.Help(withProgress(context.Background(), 0), leader); err != nil {
			tell("crash", err.Error())
		}
	}()
}

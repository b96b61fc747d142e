//go:build js && wasm

package main

import "context"

// inflate is a bgzf.Helper, whose work the page does.
func inflate(ctx context.Context, blocks []byte, ends []int, text []byte) bool {
	places := make([]any, len(ends))
	for i, end := range ends {
		places[i] = end
	}
	inflated, err := awaitBytes(ctx, text[:0:len(text)], "inflate", bytesForHost(blocks), places, len(text))
	return err == nil && len(inflated) == len(text)
}

package api

import "context"

// Progress is how far a long job has come. Total is 0 when it is not known.
type Progress struct {
	Stage string `json:"stage"`
	Done  int    `json:"done"`
	Total int    `json:"total"`
}

type listenerKey struct{}

// WithProgress returns a context whose jobs report to listen, perhaps from several goroutines.
// In the browser the listener is also the moment to yield, so that a cancel message can arrive.
func WithProgress(ctx context.Context, listen func(Progress)) context.Context {
	return context.WithValue(ctx, listenerKey{}, listen)
}

// Report tells the context's listener of progress, and returns an error once the job is cancelled.
func Report(ctx context.Context, stage string, done, total int) error {
	if listen, ok := ctx.Value(listenerKey{}).(func(Progress)); ok {
		listen(Progress{Stage: stage, Done: done, Total: total})
	}
	return ctx.Err()
}

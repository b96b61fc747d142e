// Package parallel spreads numbered jobs over all cores, with progress and cancellation.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"phenoweave/core/internal/progress"
)

// For runs jobs 0 to count−1. Each goroutine calls newWorker once, so a worker may keep scratch
// space. Progress is reported under stage after every job: make jobs a millisecond or longer.
func For(ctx context.Context, stage string, count int, newWorker func() func(job int)) error {
	var next, done atomic.Int64
	run := func() {
		work := newWorker()
		for job := int(next.Add(1)) - 1; job < count && ctx.Err() == nil; job = int(next.Add(1)) - 1 {
			work(job)
			if progress.Report(ctx, stage, int(done.Add(1)), count) != nil {
				return
			}
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), count) - 1 {
		others.Go(run)
	}
	run()
	others.Wait()
	return ctx.Err()
}

// BatchSize is how many rows Rows gives a worker at a time.
const BatchSize = 128

// Batches counts the batches that Rows makes.
func Batches(rows int) int { return (rows + BatchSize - 1) / BatchSize }

// Rows is For over batches of rows, for jobs too short to report one by one.
func Rows(ctx context.Context, stage string, rows int, newWorker func() func(from, to int)) error {
	return For(ctx, stage, Batches(rows), func() func(int) {
		work := newWorker()
		return func(batch int) { work(batch*BatchSize, min((batch+1)*BatchSize, rows)) }
	})
}

// Try is For over jobs that can fail. The first failure stops the others, and is returned.
func Try(ctx context.Context, stage string, count int, work func(job int) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	_ = For(ctx, stage, count, func() func(int) { // Its error is the context's, whose cause says more.
		return func(job int) {
			if err := work(job); err != nil {
				stop(err)
			}
		}
	})
	return context.Cause(ctx)
}

// TryGroups is Try over runs of up to size jobs. Its progress still counts single jobs.
func TryGroups(ctx context.Context, stage string, count, size int, work func(from, to int) error) error {
	byGroup := progress.With(ctx, func(_ string, done, _ int) {
		_ = progress.Report(ctx, stage, min(done*size, count), count) // Try sees a cancel itself.
	})
	return Try(byGroup, stage, (count+size-1)/size, func(group int) error { return work(group*size, min((group+1)*size, count)) })
}

// Each is For over jobs whose own progress would only be noise beside one another.
func Each(ctx context.Context, count int, work func(ctx context.Context, job int)) {
	quiet := progress.With(ctx, func(string, int, int) {})
	_ = For(quiet, "", count, func() func(int) { // The caller has the context, and so its error.
		return func(job int) { work(quiet, job) }
	})
}

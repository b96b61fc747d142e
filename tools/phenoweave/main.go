// Command phenoweave ranks candidate disease genes, builds bundles and serves the site.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"phenoweave/tools/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends a command that is slow to stop.
	context.AfterFunc(ctx, stop)
	if err := cli.NewRoot().ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "phenoweave:", err)
		os.Exit(1)
	}
}

// Command current builds a bundle from the publishers' current releases, and keeps it only if it is no worse than
// the last. It runs in the repository's root, through `make current`.
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"os/exec"
	"os/signal"

	"phenoweave/bundle/human"
	"phenoweave/tools/fetch"
)

func main() {
	log.SetFlags(0)
	update := fetch.Update{Fetcher: fetch.New(), Align: align, Standard: human.Files(), Log: log.Print}
	flag.StringVar(&update.Sources, "sources", ".cache/current-sources", "download into `DIR`")
	flag.StringVar(&update.Out, "out", ".cache/current", "keep the bundle in `DIR`")
	flag.Parse()
	if _, err := exec.LookPath("diamond"); err != nil {
		log.Fatal("diamond is missing: install DIAMOND, which Debian calls diamond-aligner")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := update.Run(ctx)
	if stop(); err != nil {
		log.Fatal(err)
	}
}

func align(ctx context.Context, sources string) error {
	cmd := exec.CommandContext(ctx, "tools/snapshot/align.sh", sources)
	cmd.Stderr = os.Stderr
	return cmd.Run()
}

package fetch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"phenoweave/bundle"
	"phenoweave/core/dataset"
	"phenoweave/tools/build"
	"phenoweave/tools/sources"
)

// Update is a host's regular job: fetch, align, build, and compare with the last bundle.
type Update struct {
	*Fetcher
	// Align writes the sequence hits of a sources folder.
	Align        func(ctx context.Context, dir string) error
	Sources, Out string
	// Standard is the bundle to compare with while Out has none.
	Standard fs.FS
	Log      func(...any)
}

// Run replaces the bundle in Out, or fails and leaves it as it was.
func (u Update) Run(ctx context.Context) error {
	if err := build.CheckDestination(u.Out); err != nil {
		return err
	}
	last, err := u.last(ctx)
	if err != nil {
		return err
	}
	u.Log("Fetching")
	if _, err := u.Fetch(ctx, u.Sources); err != nil {
		return err
	}
	if hits, _ := sources.Find(u.Sources, sources.HitsFile); hits == "" {
		if err := u.Align(ctx, u.Sources); err != nil {
			return fmt.Errorf("aligning the proteins: %w", err)
		}
	}
	u.Log("Building")
	fresh, report, err := build.Build(ctx, build.Options{Sources: u.Sources})
	if err != nil {
		return err
	}
	for _, line := range report.Lines() {
		u.Log(line)
	}
	measures, err := compare(ctx, last, fresh, hiddenLinks)
	if err != nil {
		return err
	}
	var losses []string
	for _, m := range measures {
		if u.Log(m); m.isLoss() {
			losses = append(losses, m.String())
		}
	}
	if losses != nil {
		return fmt.Errorf("the new bundle is refused, and %s is unchanged. %s", u.Out, strings.Join(losses, "; "))
	}
	u.Log("Writing ", u.Out)
	return build.Write(u.Out, fresh)
}

func (u Update) last(ctx context.Context) (*dataset.Contents, error) {
	files := os.DirFS(u.Out)
	if _, err := os.Stat(filepath.Join(u.Out, bundle.ManifestFile)); errors.Is(err, fs.ErrNotExist) {
		files = u.Standard
	}
	source, err := bundle.Open(ctx, bundle.FromFS(files))
	if err != nil {
		return nil, err
	}
	return bundle.ReadAll(ctx, source)
}

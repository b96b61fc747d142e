package cli

import (
	"context"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
)

func bundleFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("bundle", "", "use the bundle in `DIR`, not the built-in human one")
}

// bundleFiles gives the files of the bundle in dir, or of the human bundle when dir is empty.
func bundleFiles(dir string) fs.FS {
	if dir == "" {
		return human.Files()
	}
	return os.DirFS(dir)
}

func openBundle(ctx context.Context, dir string) (*bundle.Bundle, error) {
	opened, err := bundle.Open(ctx, bundle.FromFS(bundleFiles(dir)))
	if err != nil && dir != "" {
		return nil, fmt.Errorf("bundle %s: %w", dir, err)
	}
	return opened, err
}

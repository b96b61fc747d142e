package cli

import (
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/engine"
)

// withLinks reads the files of --links, and says what it made of each. It returns the engine that knows them,
// and their digests for Query.Links.
func withLinks(cmd *cobra.Command, e *engine.Engine, paths []string) (*engine.Engine, []string, error) {
	var digests []string
	for _, path := range paths {
		table, err := addLinks(cmd, e, path)
		if err != nil {
			return nil, nil, err
		}
		printNotes(cmd, table.Name+": ", table.Notes)
		digests = append(digests, table.Digest)
	}
	joined, err := e.WithLinks(cmd.Context(), digests)
	return joined, digests, err
}

func addLinks(cmd *cobra.Command, e *engine.Engine, path string) (api.LinkTable, error) {
	file, err := os.Open(path)
	if err != nil {
		return api.LinkTable{}, err
	}
	defer file.Close()
	return e.AddLinks(cmd.Context(), api.LinksRequest{Name: filepath.Base(path)}, file)
}

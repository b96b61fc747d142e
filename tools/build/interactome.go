package build

import (
	"context"
	"io"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/input"
	"phenoweave/core/names"
	"phenoweave/tools/sources"
)

func (j *joined) readInteractome(ctx context.Context) error {
	path := j.paths[sources.InteractomeFile]
	if path == "" || !j.options.wants(interactomeLayer) {
		return nil
	}
	if !slices.ContainsFunc(j.credits, func(source api.Source) bool { return source.Holds == sources.HoldsInteractions }) {
		j.credits = appendOwnFile(j.credits, path, sources.HoldsInteractions)
	}
	return readEdgeFile(ctx, path, j.paths[sources.ProteinInfoFile], func(edges, proteinInfo io.Reader) error {
		network, notes, err := input.ReadNetwork(ctx, names.New(j.catalog), path, edges, proteinInfo)
		j.interactome = network
		j.report.noteFile(path, notes)
		return err
	})
}

// readEdgeFile opens a network and, if it has a path, STRING's table of protein names.
func readEdgeFile(ctx context.Context, path, proteinInfoPath string, read func(edges, proteinInfo io.Reader) error) error {
	return sources.Read(ctx, path, func(edges sources.File) error {
		if proteinInfoPath == "" {
			return read(edges, nil)
		}
		return sources.Read(ctx, proteinInfoPath, func(proteinInfo sources.File) error { return read(edges, proteinInfo) })
	})
}

package fetch

import (
	"context"
	"errors"
	"path"
	"path/filepath"
	"strings"

	"phenoweave/core/input"
	"phenoweave/tools/sources"
)

// check reads a download through as a build would, so that a cut stream or an error page sent as a
// success is never taken for data. It returns the version that the file states, if any.
func check(ctx context.Context, file string) (version string, err error) {
	records := 0
	err = sources.Read(ctx, file, func(f sources.File) error {
		f.Name = filepath.Base(file)
		switch strings.TrimSuffix(f.Name, ".gz") {
		case sources.GOFile, sources.HPOFile:
			obo, err := sources.ReadOBO(f)
			if err == nil {
				// The version is like hp/releases/2025-01-16.
				_, version = path.Split(obo.Version)
				records = len(obo.Terms)
			}
			return err
		case sources.InteractomeFile:
			edges, err := input.ReadEdges(ctx, f.Name, f, nil)
			if err == nil {
				records = len(edges.Edges)
			}
			return err
		case sources.GeneInfoFile:
			return count(f, sources.ReadGeneInfo, &records)
		case sources.AnnotationsFile:
			return count(f, sources.ReadAnnotations, &records)
		case sources.PapersFile:
			return sources.ReadGene2PubMed(f, func(_, _ int) { records++ })
		case sources.SequencesFile:
			return count(f, sources.ReadFASTA, &records)
		case sources.ProteinsFile:
			return count(f, sources.ReadUniProtTable, &records)
		case sources.PositionsFile:
			return count(f, sources.ReadRefGene, &records)
		case sources.PhenotypesFile:
			return count(f, sources.ReadPhenotypes, &records)
		case sources.GeneDiseaseFile, sources.GenePhenotypeFile:
			return count(f, sources.ReadGeneLinks, &records)
		}
		return errors.New("a sources folder has no such file")
	})
	if err == nil && records == 0 {
		err = errors.New("it has no rows for humans")
	}
	return version, err
}

func count[Record any](f sources.File, read func(sources.File, func(Record)) error, records *int) error {
	return read(f, func(Record) { *records++ })
}

package fetch

import (
	"context"
	"errors"
	"path"
	"path/filepath"
	"strings"

	"phenoweave/core/format/edges"
	"phenoweave/tools/sources"
)

// check reads a download through as a build would, so that a cut stream or an error page sent as a
// success is never taken for data. It returns the version that the file states, if any.
func check(ctx context.Context, file string) (version string, err error) {
	records := 0
	err = sources.Read(ctx, file, func(f sources.File) error {
		f.Name = filepath.Base(file)
		switch strings.TrimSuffix(f.Name, ".gz") {
		case sources.GOFile, sources.HPOFile, sources.MondoFile:
			obo, err := sources.ReadOBO(f)
			if err == nil {
				// The version is like hp/releases/2025-01-16.
				_, version = path.Split(obo.Version)
				records = len(obo.Terms)
			}
			return err
		case sources.InteractomeFile:
			list, err := edges.Read(ctx, f.Name, f, nil)
			if err == nil {
				records = len(list.Edges)
			}
			return err
		case sources.PapersFile:
			return sources.ReadGene2PubMed(f, func(_, _ int) { records++ })
		}
		count, known := counters[strings.TrimSuffix(f.Name, ".gz")]
		if !known {
			return errors.New("a sources folder has no such file")
		}
		return count(f, &records)
	})
	if err == nil && records == 0 {
		err = errors.New("it has no rows for humans")
	}
	return version, err
}

var counters = map[string]func(f sources.File, records *int) error{
	sources.GeneInfoFile:      counter(sources.ReadGeneInfo),
	sources.HGNCFile:          counter(sources.ReadHGNC),
	sources.AnnotationsFile:   counter(sources.ReadAnnotations),
	sources.SequencesFile:     counter(sources.ReadFASTA),
	sources.ProteinsFile:      counter(sources.ReadUniProtTable),
	sources.DomainNamesFile:   counter(sources.ReadDomainNames),
	sources.Genes38File:       counter(sources.ReadGTF),
	sources.Genes37File:       counter(sources.ReadGTF),
	sources.Bands38File:       counter(sources.ReadCytobands),
	sources.Bands37File:       counter(sources.ReadCytobands),
	sources.PhenotypesFile:    counter(sources.ReadPhenotypes),
	sources.GeneDiseaseFile:   counter(sources.ReadGeneLinks),
	sources.GenePhenotypeFile: counter(sources.ReadGeneLinks),
	sources.MIM2GeneFile:      counter(sources.ReadMIM2Gene),
	sources.OrphanetFile:      counter(sources.ReadOrphanet),
	sources.OrphanetAgesFile:  counter(sources.ReadOrphanet),
	sources.ClinVarFile:       counter(sources.ReadClinVar),
	sources.ConstraintFile:    counter(sources.ReadConstraint),
	sources.RatesFile:         counter(sources.ReadRates),
	sources.ExpressionFile:    counter(sources.ReadExpression),
	sources.MouseFile:         counter(sources.ReadMouse),
	sources.MouseTermsFile:    counter(sources.ReadNames),
	sources.StringFile:        counter(sources.ReadString),
	sources.StringNamesFile:   counter(sources.ReadNames),
	sources.PathwaysFile:      counter(sources.ReadPathways),
}

func counter[Record any](read func(sources.File, func(Record)) error) func(sources.File, *int) error {
	return func(f sources.File, records *int) error { return read(f, func(Record) { *records++ }) }
}

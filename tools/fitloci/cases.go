package main

import (
	"context"
	"encoding/csv"
	"fmt"
	"maps"
	"os"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/engine"
	"phenoweave/core/loci"
	"phenoweave/core/names"
	"phenoweave/core/scoring"
)

// solved is a locus with its evidence. Its gene may lie outside its window, which counts as a miss.
type solved struct {
	*loci.Locus
	trait string
	gene  int32
}

type lead struct {
	position string
	gene     int32
}

func readLeads(x *names.Index, path string) (map[string][]lead, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma, reader.FieldsPerRecord = '\t', 4
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(rows) < 2 {
		return nil, fmt.Errorf("%s has no locus", path)
	}
	byTrait := map[string][]lead{}
	for _, row := range rows[1:] {
		gene, resolution := x.Gene(row[3])
		if resolution.Status != api.Found {
			gene = -1
		}
		byTrait[row[0]] = append(byTrait[row[0]], lead{"chr" + row[1] + ":" + row[2], gene})
	}
	return byTrait, nil
}

// readCases gathers each locus's evidence twice: from its trait's other leads, and from their causal genes.
func readCases(ctx context.Context, e *engine.Engine, path string) (fromLoci, fromQuery []solved, err error) {
	x, err := e.Names(ctx)
	if err != nil {
		return nil, nil, err
	}
	scorer, _, err := e.Scorer(ctx, api.Settings{})
	if err != nil {
		return nil, nil, err
	}
	byTrait, err := readLeads(x, path)
	if err != nil {
		return nil, nil, err
	}
	for _, trait := range slices.Sorted(maps.Keys(byTrait)) {
		leads := byTrait[trait]
		study, err := locate(x, scorer, scoring.Question{}, leads...)
		if err == nil {
			err = study.RankFromEachOther(ctx, scorer)
		}
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", trait, err)
		}
		for i, l := range leads {
			locus, err := rankFromOtherGenes(ctx, x, scorer, l, leads)
			if err != nil {
				return nil, nil, err
			}
			fromLoci = append(fromLoci, solved{study.Loci[i], trait, l.gene})
			fromQuery = append(fromQuery, solved{locus, trait, l.gene})
		}
	}
	return fromLoci, fromQuery, nil
}

func locate(x *names.Index, scorer *scoring.Scorer, q scoring.Question, leads ...lead) (*loci.Study, error) {
	query := api.Query{Assembly: "GRCh38", Window: api.LeadWindow}
	for _, l := range leads {
		query.Regions = append(query.Regions, l.position)
	}
	study, err := loci.Locate(x, query, q.Genes, scorer.Unseeded(q))
	if err == nil && len(study.Loci) != len(leads) {
		err = fmt.Errorf("a position is repeated or cannot be read among %v", query.Regions)
	}
	return study, err
}

func rankFromOtherGenes(ctx context.Context, x *names.Index, scorer *scoring.Scorer, l lead, all []lead) (*loci.Locus, error) {
	var q scoring.Question
	for _, other := range all {
		if other.gene != l.gene && other.gene >= 0 {
			q.Genes = append(q.Genes, other.gene)
		}
	}
	slices.Sort(q.Genes)
	q.Genes = slices.Compact(q.Genes)
	scores, err := scorer.Score(ctx, q)
	if err != nil {
		return nil, err
	}
	study, err := locate(x, scorer, q, l)
	if err != nil {
		return nil, err
	}
	study.RankFromQuery(scores, scorer.Unseeded(q), true)
	return study.Loci[0], nil
}

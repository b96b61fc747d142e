package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"gonum.org/v1/gonum/floats"

	"phenoweave/core/api"
	"phenoweave/core/engine"
	"phenoweave/core/format/table"
	"phenoweave/core/genotype"
	"phenoweave/core/scoring"
)

// noGene stands for one that the bundle lacks. Its patients count as missed, among the odd genes.
const noGene = -1

// patient is a published one, whose cause is known.
type patient struct {
	id, symbol                    string
	gene                          int32
	isKnown, isEven, isHomozygous bool
	// alleles are like 15-67529057-TG-T, on GRCh37.
	alleles, terms []string
	// prior and expectation are what the signs say. They are set for the patients who take part.
	prior       []float64
	expectation genotype.Expectation
}

// readPatients leaves out the women whose gene is on X, since the exomes are of boys.
func readPatients(ctx context.Context, e *engine.Engine, path string) (patients []*patient, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	rows, err := table.Read(path, file, "gene", "alleles", "hpo")
	if err != nil {
		return nil, err
	}
	names, err := e.Names(ctx)
	if err != nil {
		return nil, err
	}
	for _, row := range rows.Rows {
		if strings.HasPrefix(row.Get("alleles"), "X") && row.Get("sex") != api.Male {
			continue
		}
		p := &patient{
			id: row.Get("id"), gene: noGene, isKnown: row.Get("known") == "yes", isHomozygous: row.Get("zygosity") == "homozygous",
			alleles: strings.Split(row.Get("alleles"), ";"), terms: table.SplitList(row.Get("hpo")),
		}
		if gene, found := names.Gene(row.Get("gene")); found.Status == api.Found {
			p.gene, p.symbol, p.isEven = gene, found.ID, e.Catalog().Genes[gene].Entrez%2 == 0
		}
		patients = append(patients, p)
	}
	return patients, nil
}

// scoreSigns ranks each patient's signs once, for all exomes.
func scoreSigns(ctx context.Context, e *engine.Engine, patients []*patient) error {
	scorer, _, err := e.Scorer(ctx, api.Settings{})
	if err != nil {
		return err
	}
	questions := make([]scoring.Question, len(patients))
	for i, p := range patients {
		if questions[i], err = e.Resolve(ctx, api.Query{Terms: p.terms, Sex: api.Male}); err != nil {
			return fmt.Errorf("%s: %w", p.id, err)
		}
	}
	names, err := e.Names(ctx)
	if err != nil {
		return err
	}
	reference := genotype.NewReference(names, genotype.Fitted())
	return scorer.ScoreEach(ctx, "", questions, func(i int, scores *scoring.Scores) {
		p := patients[i]
		p.expectation = e.Expect(scores)
		for gene, score := range scores.Genes {
			p.prior = append(p.prior, float64(score)*reference.PriorFactor(int32(gene), &p.expectation))
		}
		floats.Scale(1/floats.Sum(p.prior), p.prior)
	})
}

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"phenoweave/bundle"
	"phenoweave/core/api"
	"phenoweave/core/engine"
	"phenoweave/core/evaluate"
	"phenoweave/core/format/table"
	"phenoweave/core/method"
	"phenoweave/core/scoring"
)

// solved is a question and its gene.
type solved struct {
	question scoring.Question
	gene     int32
	// diagnosis is an entry of the catalog, or undiagnosed.
	diagnosis int32
}

const undiagnosed = -1

// caseSet is cases on one bundle.
type caseSet struct {
	*scoring.Scorer
	cases []solved
}

// allCases have even genes only.
type allCases struct {
	// laterLinks and laterPatients have genes with no link in the bundle of 2016.
	laterLinks, laterPatients caseSet
	// patients and hiddenLinks are on the evaluation bundle.
	patients, hiddenLinks caseSet
	// diagnosed are the patients whose diagnosis is given, on the same bundle.
	diagnosed caseSet
}

const (
	// publishedRepeats counts each published patient this many times. There are few of them, and they
	// stand for the rare diseases, where those from clinics stand for the common ones.
	publishedRepeats = 3
	// diagnosedRepeats does the same for the differential, and gives the two kinds of patient about equal weight.
	diagnosedRepeats = 6
	// hiddenLinkSample is enough for the few numbers that leave-one-out decides.
	hiddenLinkSample = 1400
	// fitTolerance ends a walk once the rest could not move a rank.
	fitTolerance = 3e-3
)

func readCases(ctx context.Context, data, evaluation, split string) (*allCases, error) {
	today, err := openBundle(ctx, evaluation)
	if err != nil {
		return nil, err
	}
	earlier, err := openBundle(ctx, split)
	if err != nil {
		return nil, err
	}
	all := &allCases{patients: caseSet{Scorer: today.scorer}, laterLinks: caseSet{Scorer: earlier.scorer}, laterPatients: caseSet{Scorer: earlier.scorer}}
	all.diagnosed.Scorer = today.scorer
	for _, file := range []struct {
		name    string
		from    *opened
		to      *caseSet
		repeats int
	}{
		{"time-split/links-found-later.tsv", earlier, &all.laterLinks, 1},
		{"patients/clinic.tsv", earlier, &all.laterPatients, 1},
		{"patients/known-genes.tsv", earlier, &all.laterPatients, 1},
		{"patients/new-genes.tsv", earlier, &all.laterPatients, 1},
		{"patients/clinic.tsv", today, &all.patients, 1},
		{"patients/known-genes.tsv", today, &all.patients, publishedRepeats},
		{"patients/new-genes.tsv", today, &all.patients, publishedRepeats},
		{"patients/clinic.tsv", today, &all.diagnosed, 1},
		{"patients/solved.tsv", today, &all.diagnosed, diagnosedRepeats},
	} {
		cases, err := file.from.read(ctx, filepath.Join(data, file.name), file.from == earlier)
		if err != nil {
			return nil, err
		}
		file.to.cases = append(file.to.cases, slices.Repeat(cases, file.repeats)...)
	}
	all.hiddenLinks, err = hideLinks(ctx, today.scorer)
	return all, err
}

type opened struct {
	engine *engine.Engine
	scorer *scoring.Scorer
}

func openBundle(ctx context.Context, folder string) (*opened, error) {
	source, err := bundle.Open(ctx, bundle.FromFS(os.DirFS(folder)))
	if err != nil {
		return nil, fmt.Errorf("bundle %s: %w", folder, err)
	}
	o := new(opened)
	if o.engine, err = engine.Open(ctx, source); err != nil {
		return nil, err
	}
	if o.scorer, _, err = o.engine.Scorer(ctx, api.Settings{}); err != nil {
		return nil, err
	}
	o.scorer.Tolerance = fitTolerance
	return o, nil
}

// read keeps the rows that the bundle can rank. With novel, their genes must have no link in it.
func (o *opened) read(ctx context.Context, path string, novel bool) ([]solved, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	rows, err := table.Read(path, file, "gene", "disease", "hpo")
	if err != nil {
		return nil, err
	}
	names, err := o.engine.Names(ctx)
	if err != nil {
		return nil, err
	}
	var cases []solved
	for _, row := range rows.Rows {
		gene, found := names.Gene(row.Get("gene"))
		if found.Status != api.Found || !o.isEven(gene) || novel && len(o.scorer.DiseasesByGene[gene]) > 0 {
			continue
		}
		query := api.Query{
			Diseases: table.SplitList(row.Get("disease")), Terms: table.SplitList(row.Get("hpo")), Sex: row.Get("sex"), Novel: novel,
		}
		diagnosis, found := names.Disease(row.Get("diagnosis"))
		if found.Status != api.Found || len(names.Catalog().Diseases[diagnosis].Features) == 0 {
			diagnosis = undiagnosed
		}
		if question, err := o.engine.Resolve(ctx, query); err == nil && question.HasPhenotypes() {
			cases = append(cases, solved{question, gene, diagnosis})
		}
	}
	if len(cases) == 0 {
		return nil, fmt.Errorf("%s has no case to fit on", path)
	}
	return cases, nil
}

func (o *opened) isEven(gene int32) bool { return o.scorer.Catalog.Genes[gene].Entrez%2 == 0 }

// hideLinks is leave-one-out on OMIM, whose entries then have no twins to give a link away.
func hideLinks(ctx context.Context, scorer *scoring.Scorer) (caseSet, error) {
	omim, err := evaluate.OneCatalogue(ctx, scorer.Knowledge, "OMIM")
	if err != nil {
		return caseSet{}, err
	}
	set := caseSet{Scorer: method.NewScorer(omim, scorer.Network, scorer.Settings)}
	set.Tolerance = fitTolerance
	for _, link := range evaluate.Sample(omim.Catalog.Links, hiddenLinkSample, 1) {
		if omim.Catalog.Genes[link.Gene].Entrez%2 == 0 {
			question := omim.Ask(link.Disease).Without(link.Gene, []int32{link.Disease})
			set.cases = append(set.cases, solved{question, link.Gene, undiagnosed})
		}
	}
	return set, nil
}

// every keeps one case in n.
func (s caseSet) every(n int) caseSet {
	kept := caseSet{Scorer: s.Scorer}
	for i := 0; i < len(s.cases); i += n {
		kept.cases = append(kept.cases, s.cases[i])
	}
	return kept
}

// perGene keeps each gene's first few cases, so that a common cause cannot decide what a new find looks like.
func (s caseSet) perGene(most int) caseSet {
	kept, counts := caseSet{Scorer: s.Scorer}, map[int32]int{}
	for _, c := range s.cases {
		if counts[c.gene]++; counts[c.gene] <= most {
			kept.cases = append(kept.cases, c)
		}
	}
	return kept
}

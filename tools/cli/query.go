package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/engine"
	"phenoweave/core/input"
	"phenoweave/core/report"
)

// settingsFlags adds the flags that choose how genes are scored. Call the result after parsing.
func settingsFlags(cmd *cobra.Command) func() api.Settings {
	flags := cmd.Flags()
	method := flags.String("method", string(api.RWRB), "rank by `METHOD`: rwrb, vs, rwrh, prp, icn, cipher-sp or cipher-dn")
	preset := flags.String("preset", "", "with `paper`, use the network and settings of Tian et al. 2017")
	// Zero is a setting too, so only a flag that was given counts.
	share := func(name, usage string) func() *float64 {
		value := flags.Float64(name, 0, usage)
		return func() *float64 {
			if !flags.Changed(name) {
				return nil
			}
			return value
		}
	}
	restart := share("restart", "the chance `P` per step to go back to the seeds")
	stay := share("stay", "the chance `P` to stay among genes or among diseases (the paper's λ)")
	geneShare := share("gene-share", "the known genes' share `P` of the start (the paper's η)")
	return func() api.Settings {
		return api.Settings{
			Method: api.Method(strings.ToLower(*method)), Preset: strings.ToLower(*preset),
			Restart: restart(), Stay: stay(), GeneShare: geneShare(),
		}
	}
}

// queryFlags are those that rank and explain share.
type queryFlags struct {
	diseases, terms, excluded, genes, without, candidates, regions []string
	phenopacket, assembly, column, network, proteinInfo            string
	neighbours                                                     []string
	novel                                                          bool
	variants                                                       api.VariantFilter
	settings                                                       func() api.Settings
	bundle                                                         *string
}

func addQueryFlags(cmd *cobra.Command) *queryFlags {
	q, flags := &queryFlags{}, cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&q.diseases, "disease", nil, "the disease: OMIM or Orphanet `IDS`, a name, or a file")
	flags.StringArrayVar(&q.terms, "hpo", nil, "the patient's phenotypes: HPO `IDS`, names, or a file")
	flags.StringArrayVar(&q.excluded, "excluded", nil, "HPO `IDS` that the patient does not have")
	flags.StringVar(&q.phenopacket, "phenopacket", "", "take the phenotypes from a GA4GH phenopacket `FILE`")
	flags.StringArrayVar(&q.genes, "genes", nil, "known genes, which seed the ranking: a `LIST` or a file")
	flags.StringArrayVar(&q.without, "without", nil, "rank this `LIST` of the disease's genes as if they were not known")
	flags.StringArrayVar(&q.candidates, "candidates", nil, "rank only the genes in a `FILE` (list, table, xlsx, BED or VCF) or a list")
	flags.StringArrayVar(&q.regions, "region", nil, "rank only the genes in a `LOCUS`, such as 6p22 or chr6:15,000,000-30,000,000, or a BED file")
	flags.StringVar(&q.assembly, "assembly", "", "the `ASSEMBLY` that coordinates are on, such as GRCh38")
	flags.StringSliceVar(&q.neighbours, "neighbours", nil, "rank only the known genes' direct neighbours in these `LAYERS`")
	flags.BoolVar(&q.novel, "novel", false, "rank only genes with no disease link in the bundle's HPO release")
	flags.StringVar(&q.column, "column", "", "the `NAME` or number of a table's gene column, or a workbook's sheet")
	flags.StringVar(&q.variants.Sample, "sample", "", "the patient's `NAME` in a VCF or a cohort of phenopackets")
	flags.StringSliceVar(&q.variants.Skip, "skip-filter", nil, "leave out a VCF's filter `STEPS`: pass, genotype, impact, frequency")
	q.settings = settingsFlags(cmd)
	flags.StringVar(&q.network, "network", "", "rank on your own network alone: an edge list, SIF, BioGRID or STRING `FILE`")
	flags.StringVar(&q.proteinInfo, "protein-info", "", "STRING's protein.info `FILE`, for --network")
	q.bundle = bundleFlag(cmd)
	return q
}

func (q *queryFlags) isEmpty() bool {
	return len(q.diseases)+len(q.terms)+len(q.excluded)+len(q.genes) == 0 && q.phenopacket == ""
}

func openEngine(ctx context.Context, dir string) (*engine.Engine, error) {
	opened, err := openBundle(ctx, dir)
	if err != nil {
		return nil, err
	}
	return engine.Open(ctx, opened)
}

// open loads the bundle and reads the query's files. The result has no ranking yet.
func (q *queryFlags) open(cmd *cobra.Command) (*engine.Engine, report.Result, error) {
	if q.proteinInfo != "" && q.network == "" {
		return nil, report.Result{}, errors.New("--protein-info goes with --network")
	}
	e, err := openEngine(cmd.Context(), *q.bundle)
	if err != nil {
		return nil, report.Result{}, err
	}
	reader := &queryReader{cmd: cmd, engine: e, flags: q}
	reader.Query = api.Query{Assembly: q.assembly, Neighbours: q.neighbours, Novel: q.novel, Settings: q.settings()}
	if err := reader.readLists(); err != nil {
		return nil, report.Result{}, withFlagHint(err)
	}
	if q.network != "" {
		if err := reader.readNetwork(); err != nil {
			return nil, report.Result{}, withFlagHint(err)
		}
	}
	return e, reader.Result, nil
}

// rank reads the query, ranks it and prints its notes, which may explain a failure too.
func (q *queryFlags) rank(cmd *cobra.Command, view api.View) (*engine.Engine, report.Result, error) {
	if q.isEmpty() {
		return nil, report.Result{}, errors.New("say what to rank for, with --disease, --hpo, --genes or --phenopacket")
	}
	e, result, err := q.open(cmd)
	if err != nil {
		return nil, result, err
	}
	result.Ranking, err = e.Rank(cmd.Context(), api.RankRequest{Query: result.Query, View: view})
	printNotes(cmd, "", result.Notes(reasonsShown))
	switch {
	case err == nil:
		return e, result, nil
	case result.VCF != nil && len(result.VCF.Variants) == 0 && len(result.Query.Candidates) == 0:
		return nil, result, errors.New("no variant in a gene passes the VCF's filters (use --skip-filter to leave one out)")
	}
	return nil, result, withFlagHint(err)
}

func (r *queryReader) readNetwork() error {
	added, err := addNetwork(r.cmd, r.engine, r.flags.network, r.flags.proteinInfo)
	r.noteFile(r.flags.network, added.Notes)
	r.Query.Network = &api.Fusion{Alone: api.UploadLayer}
	return err
}

// addNetwork gives the engine the edges in a file as its upload layer. proteinInfo may be empty.
func addNetwork(cmd *cobra.Command, e *engine.Engine, path, proteinInfo string) (added api.AddedLayer, err error) {
	add := func(names io.Reader) error {
		added, err = readUserFile(cmd, path, func(name string, edges io.Reader) (api.AddedLayer, error) {
			return e.AddLayer(cmd.Context(), api.LayerRequest{Name: filepath.Base(name)}, edges, names)
		})
		return err
	}
	if proteinInfo == "" {
		err = add(nil)
		return added, err
	}
	err = withUserFile(cmd, proteinInfo, func(file userFile) error {
		if file.text == nil {
			return add(input.SheetText(file.sheets[0]))
		}
		return add(file.text)
	})
	return added, err
}

var flagHints = map[api.Code]string{
	api.NeedsAssembly: "--assembly", api.NeedsColumn: "--column", api.NeedsSample: "--sample", api.NeedsProteinInfo: "--protein-info",
	api.NeedsUpload: "--network",
}

// withFlagHint names the flag that answers an error's question.
func withFlagHint(err error) error {
	if flag := flagHints[api.AsError(err).Code]; flag != "" {
		return fmt.Errorf("%w (use %s)", err, flag)
	}
	return err
}

// reasonsShown is how many of a list's unused or renamed entries a terminal shows.
const reasonsShown = 20

func printNotes(cmd *cobra.Command, prefix string, notes []string) {
	for _, note := range notes {
		fmt.Fprintln(cmd.ErrOrStderr(), report.Plain(prefix+note))
	}
}

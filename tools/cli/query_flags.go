package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/batch"
	"phenoweave/core/format/table"
	"phenoweave/core/genome"
	"phenoweave/core/method"
)

// A queryFlag is a flag of every command that takes a query, and so a column of a batch.
type queryFlag struct {
	name, usage string
	// field is where a list or a file goes. Any other flag has set.
	field api.Field
	set   func(o *queryOptions, value string) error
}

// queryOptions are what the flags say that is no list.
type queryOptions struct {
	query                                             api.Query
	filter                                            api.VariantFilter
	sample, inheritance, column, network, proteinInfo string
	frequencies                                       []string
	// sex is nil unless it was given, since unknown is a choice too.
	sex *string
}

// The flags whose files have one format.
const (
	caseFlag        = "case"
	pedFlag         = "ped"
	phenopacketFlag = "phenopacket"
)

// caseFlags are in the order in which they are read: a VCF of many samples needs the family.
var caseFlags = []queryFlag{
	{name: caseFlag, field: api.OpenField, usage: "start from a saved analysis: a `FILE` from the page's Save, or from --format case"},
	{name: "disease", field: api.DiseasesField, usage: "the disease: OMIM, Orphanet or MONDO `IDS`, a name, or a file"},
	{name: "hpo", field: api.TermsField, usage: "the patient's phenotypes: HPO `IDS`, names, or a file"},
	{name: "excluded", field: api.ExcludedField, usage: "HPO `IDS` that the patient does not have"},
	{name: pedFlag, field: api.CandidatesField, usage: "the pedigree of the VCF's samples: a PED `FILE`"},
	{name: phenopacketFlag, field: api.TermsField, usage: "take the phenotypes, sex and family from a GA4GH phenopacket `FILE`"},
	{name: "genes", field: api.GenesField, usage: "known genes, which seed the ranking: a `LIST` or a file"},
	{name: "without", field: api.WithoutField, usage: "rank this `LIST` of the disease's genes as if they were not known"},
	{name: "candidates", field: api.CandidatesField, usage: "rank only the genes in a `FILE` (list, table, xlsx, BED or VCF), or in a list of genes and regions"},
	{name: "vcf", field: api.CandidatesField, usage: "the family's variants: a VCF `FILE`; the same as --candidates"},
	{name: "region", field: api.RegionsField, usage: "rank only the genes in a `LOCUS`, such as 6p22 or chr6:15,000,000-30,000,000, or a BED file"},
	{name: "assembly", usage: "the `ASSEMBLY` that coordinates are on: GRCh37 or GRCh38", set: setText(func(o *queryOptions) *string { return &o.query.Assembly })},
	{name: "window", usage: "widen each single position by `BASES` on either side, such as 500kb", set: setWindow},
	{name: "neighbours", usage: "rank only the known genes' direct neighbours in these `LAYERS`", set: setList(func(o *queryOptions) *[]string { return &o.query.Neighbours })},
	{name: "novel", usage: "rank only genes with no disease link in the bundle's HPO release", set: setNovel},
	{name: "column", usage: "the `NAME` or number of a table's gene column, or a workbook's sheet", set: setText(func(o *queryOptions) *string { return &o.column })},
	{name: "sample", usage: "the patient's `NAME` in a VCF, or in a file of several patients", set: setText(func(o *queryOptions) *string { return &o.sample })},
	{name: "sex", usage: "the patient's `SEX`: male or female", set: setSex},
	{name: "inheritance", set: setText(func(o *queryOptions) *string { return &o.inheritance }),
		usage: "keep the genotypes that fit a `MODE`: dominant, de-novo, recessive, homozygous, compound-heterozygous, x-linked or mitochondrial"},
	{name: "frequencies", usage: "add the allele frequencies in a sites VCF or a table: a `FILE`, which may be repeated",
		set: func(o *queryOptions, path string) error {
			o.frequencies = append(slices.Clip(o.frequencies), path)
			return nil
		}},
	{name: "max-frequency", usage: "remove alleles with a population frequency of `P` or more, in place of 0.01", set: setMaxFrequency},
	{name: "min-quality", usage: "remove the patient's calls with a genotype quality (GQ) under `N`",
		set: setCount(func(o *queryOptions) *int { return &o.filter.MinQuality })},
	{name: "min-depth", usage: "remove the patient's calls with fewer than `N` reads",
		set: setCount(func(o *queryOptions) *int { return &o.filter.MinDepth })},
	{name: "solved-rate", usage: "the share `P` of such cases whose cause is in the VCF",
		set: setShare(func(o *queryOptions) **float64 { return &o.query.SolvedRate })},
	{name: "skip-filter", usage: "leave out a VCF's filter `STEPS`: pass, genotype, impact, frequency", set: setList(func(o *queryOptions) *[]string { return &o.filter.Skip })},
}

// scoringFlags choose how genes are scored.
var scoringFlags = []queryFlag{
	{name: "method", usage: "rank by `METHOD`: " + method.Choices(), set: func(o *queryOptions, value string) error {
		o.query.Method = api.Method(strings.ToLower(value))
		return nil
	}},
	{name: "preset", usage: "with `paper`, use the network and settings of Tian et al. 2017", set: func(o *queryOptions, value string) error {
		o.query.Preset = strings.ToLower(value)
		return nil
	}},
	{name: "restart", usage: "the chance `P` per step to go back to the seeds", set: setShare(func(o *queryOptions) **float64 { return &o.query.Restart })},
	{name: "stay", usage: "the chance `P` to stay among genes or among diseases (the paper's λ)", set: setShare(func(o *queryOptions) **float64 { return &o.query.Stay })},
	{name: "gene-share", usage: "the known genes' share `P` of the start (the paper's η)", set: setShare(func(o *queryOptions) **float64 { return &o.query.GeneShare })},
	{name: "layer", usage: "use one layer alone as the network, by its `NAME`, such as ppi or string", set: func(o *queryOptions, value string) error {
		o.query.Network = &api.Fusion{Alone: strings.ToLower(value)}
		return nil
	}},
}

var networkFlags = []queryFlag{
	{name: "network", usage: "rank on your own network alone: an edge list, SIF, BioGRID or STRING `FILE`", set: setText(func(o *queryOptions) *string { return &o.network })},
	{name: "protein-info", usage: "STRING's protein.info `FILE`, for --network", set: setText(func(o *queryOptions) *string { return &o.proteinInfo })},
}

var allQueryFlags = slices.Concat(caseFlags, scoringFlags, networkFlags)

func setText(at func(*queryOptions) *string) func(*queryOptions, string) error {
	return func(o *queryOptions, value string) error {
		*at(o) = value
		return nil
	}
}

func setList(at func(*queryOptions) *[]string) func(*queryOptions, string) error {
	return func(o *queryOptions, value string) error {
		*at(o) = slices.Concat(*at(o), table.SplitList(value))
		return nil
	}
}

// parseShare takes 0.05, 0,05 or 5%.
func parseShare(value string) (float64, error) {
	number, isPercent := strings.CutSuffix(strings.TrimSpace(value), "%")
	share, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(number), ",", ".", 1), 64)
	if err != nil {
		return 0, errors.New("it is not a number such as 0.5")
	}
	if isPercent {
		share /= 100
	}
	return share, nil
}

// setShare keeps a pointer, since zero is a setting too.
func setShare(at func(*queryOptions) **float64) func(*queryOptions, string) error {
	return func(o *queryOptions, value string) error {
		share, err := parseShare(value)
		*at(o) = &share
		return err
	}
}

func setMaxFrequency(o *queryOptions, value string) (err error) {
	if o.filter.MaxFrequency, err = parseShare(value); err == nil && o.filter.MaxFrequency == 0 {
		return errors.New("no allele is rarer than that: give a small number such as 0.00001")
	}
	return err
}

func setCount(at func(*queryOptions) *int) func(*queryOptions, string) error {
	return func(o *queryOptions, value string) (err error) {
		if *at(o), err = strconv.Atoi(value); err != nil {
			return errors.New("it is not a whole number such as 20")
		}
		return nil
	}
}

func setWindow(o *queryOptions, value string) (err error) {
	if o.query.Window, err = genome.ParsePosition(value); err != nil {
		return errors.New("it is not a number of bases such as 500000 or 500kb")
	}
	return nil
}

func setNovel(o *queryOptions, value string) error {
	novel, ok := map[string]bool{"true": true, "t": true, "yes": true, "y": true, "1": true, "x": true, "false": false, "f": false, "no": false, "n": false, "0": false}[table.Key(value)]
	if o.query.Novel = novel; !ok {
		return errors.New("it is neither yes nor no")
	}
	return nil
}

func setSex(o *queryOptions, value string) error {
	sex, err := batch.Sex(value)
	o.sex = &sex
	return err
}

// queryFlags are a query as the command line, and perhaps a batch's row, gives it.
type queryFlags struct {
	queryOptions
	// lists has the values of each flag that has a field.
	lists map[string][]string
	// settings repeat the other flags, in order, on top of a saved analysis.
	settings []func(*queryOptions)
	links    []string
	bundle   *string
}

func (q *queryFlags) take(flag queryFlag, value string) error {
	if flag.set != nil {
		q.settings = append(slices.Clip(q.settings), func(o *queryOptions) { _ = flag.set(o, value) }) // Its error is returned here.
		return flag.set(&q.queryOptions, value)
	}
	q.lists[flag.name] = append(q.lists[flag.name], value)
	return nil
}

func newQueryFlags(cmd *cobra.Command, flags []queryFlag) *queryFlags {
	q := &queryFlags{lists: map[string][]string{}}
	q.query.Method = api.RWRB
	cmd.Flags().SortFlags = false
	for _, flag := range flags {
		define := cmd.Flags().Func
		if flag.name == "novel" {
			define = cmd.Flags().BoolFunc
		}
		define(flag.name, flag.usage, func(value string) error { return q.take(flag, value) })
	}
	return q
}

func addQueryFlags(cmd *cobra.Command) *queryFlags {
	q := newQueryFlags(cmd, allQueryFlags)
	cmd.Flags().StringArrayVar(&q.links, "links", nil, "add the gene-disease links in a `FILE`, which may be repeated")
	q.bundle = bundleFlag(cmd)
	return q
}

// settingsFlags adds only the flags that choose how genes are scored. Call the result after parsing.
func settingsFlags(cmd *cobra.Command) func() api.Settings {
	q := newQueryFlags(cmd, scoringFlags)
	return func() api.Settings { return q.query.Settings }
}

var flagHints = map[api.Code]string{
	api.NeedsAssembly: "--assembly", api.NeedsColumn: "--column", api.NeedsSample: "--sample", api.NeedsProteinInfo: "--protein-info",
	api.NeedsUpload: "--network", api.NeedsShortlist: "--shortlist", api.NeedsContact: "--contact", api.NeedsLinks: "--links",
}

// withFlagHint names the flag that answers an error's question.
func withFlagHint(err error) error {
	if err == nil {
		return nil
	}
	if flag := flagHints[api.AsError(err).Code]; flag != "" {
		return fmt.Errorf("%w (use %s)", err, flag)
	}
	return err
}

package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/tools/build"
)

func init() { register(newBuildCommand) }

func newBuildCommand() *cobra.Command {
	var options build.Options
	var out string
	cmd := &cobra.Command{
		Use:   "build --out DIR",
		Short: "Build a bundle from a folder of public data",
		Long: `Build a bundle from a folder of public data, which "make sources" or "phenoweave fetch" fills.
The same sources give the same bytes. A build that fails leaves an earlier bundle whole.`,
		Example: `  phenoweave build --sources sources --out my-bundle
  phenoweave build --links links-2016.tsv --catalogues OMIM --last-pubmed 27900000 --out as-of-2016`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return makeBundle(cmd, out, func() (*dataset.Contents, *build.Report, error) {
				return build.Build(cmd.Context(), options)
			})
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&options.Sources, "sources", "sources", "read the sources in `DIR`")
	flags.StringVar(&out, "out", "", "write the bundle to `DIR`")
	flags.StringVar(&options.GO, "go", "", "take GO from this OBO `FILE`")
	flags.StringVar(&options.Annotations, "annotations", "", "take GO annotations from this gene2go or GAF `FILE`")
	flags.StringVar(&options.HPO, "hpo", "", "take hp.obo and phenotype.hpoa from `DIR`")
	flags.StringVar(&options.Interactome, "interactome", "", "take the ppi layer from this network `FILE`")
	flags.StringVar(&options.Links, "links", "", "use only the links in `FILE`, a table with the columns disease and gene")
	flags.StringArrayVar(&options.Frequencies, "frequencies", nil, "give every VCF the common alleles of this sites VCF or table `FILE`")
	flags.StringSliceVar(&options.Catalogues, "catalogues", nil, "keep the diseases of this `LIST` among OMIM, ORPHA and DECIPHER (default all)")
	flags.IntVar(&options.LastPubMed, "last-pubmed", 0, "leave out papers with a PubMed id above `ID`")
	flags.StringSliceVar(&options.Without, "without", nil, "leave out this `LIST` among "+strings.Join(build.Omissible(), ", "))
	return cmd
}

// makeBundle runs a job that gives a bundle's contents, writes them to out, and reports on both.
func makeBundle(cmd *cobra.Command, out string, job func() (*dataset.Contents, *build.Report, error)) error {
	if err := build.CheckDestination(out); err != nil {
		return err
	}
	contents, report, err := job()
	if err != nil {
		return err
	}
	if err := api.Report(cmd.Context(), "Compressing", 0, 0); err != nil {
		return err
	}
	if err := build.Write(out, contents); err != nil {
		return err
	}
	for _, line := range report.Lines() {
		cmd.PrintErrln(line)
	}
	c := contents.Catalog
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s: %d genes, %d diseases, %d links, %d gene edges\n",
		out, len(c.Genes), len(c.Diseases), len(c.Links), contents.Info.Network.Edges)
	return err
}

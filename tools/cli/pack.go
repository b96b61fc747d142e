package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"phenoweave/core/dataset"
	"phenoweave/tools/build"
)

func init() { register(newPackCommand) }

func newPackCommand() *cobra.Command {
	var files build.PackFiles
	var out, reference string
	cmd := &cobra.Command{
		Use:   "pack --gene-network FILE --out DIR",
		Short: "Make a bundle from your own networks",
		Long: `Make a bundle from your own networks, with their weights and self-loops as they are.
Its genes and diseases are those in the files. Known ones get their names and positions from the
human bundle, and others stay as nodes of their own. It has no HPO terms, so it ranks from diseases and genes.`,
		Example: "  phenoweave pack --gene-network genes.tsv --phenotype-network diseases.tsv --links links.tsv --out my-bundle",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if files.GeneNetwork == "" {
				return errors.New("name a file of edges with --gene-network")
			}
			names, err := openBundle(cmd.Context(), reference)
			if err != nil {
				return err
			}
			return makeBundle(cmd, out, func() (*dataset.Contents, *build.Report, error) {
				return build.Pack(cmd.Context(), files, names)
			})
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&files.GeneNetwork, "gene-network", "", "edges between genes: an edge list, SIF, BioGRID tab3 or STRING links `FILE`")
	flags.StringVar(&files.ProteinInfo, "protein-info", "", "STRING's protein.info `FILE`, which names the proteins of its links")
	flags.StringVar(&files.PhenotypeNetwork, "phenotype-network", "", "edges between diseases: an edge list `FILE`")
	flags.StringVar(&files.Links, "links", "", "a table `FILE` with the columns disease and gene")
	flags.StringVar(&out, "out", "", "write the bundle to `DIR`")
	flags.StringVar(&reference, "bundle", "", "take names and positions from the bundle in `DIR`, not the built-in human one")
	return cmd
}

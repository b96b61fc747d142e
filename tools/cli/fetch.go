package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/tools/fetch"
	"phenoweave/tools/sources"
)

func init() { register(func() *cobra.Command { return newFetchCommand(fetch.New()) }) }

func newFetchCommand(fetcher *fetch.Fetcher) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fetch",
		Short: "Download the current releases of the public data that build reads",
		Long: `Download the current releases of the public data that "build" reads, a few gigabytes in all.
They replace the folder's files only once all have arrived whole.`,
		Args: cobra.NoArgs,
	}
	out := cmd.Flags().String("out", "sources", "put the files in `DIR`")
	list := cmd.Flags().Bool("list", false, "print each file's name and address, and download nothing")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *list {
			return printAddresses(cmd, fetcher.Publishers)
		}
		releases, err := fetcher.Fetch(cmd.Context(), *out)
		if err != nil {
			return err
		}
		var text strings.Builder
		for _, source := range releases {
			text.WriteString(source.Name + ": " + source.Release + "\n")
		}
		if hits, _ := sources.Find(*out, sources.HitsFile); hits == "" {
			cmd.PrintErrf("One step remains before a build: %s has no %s for these sequences. %s\n",
				*out, sources.HitsFile, sources.HowToAlign(*out))
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), text.String())
		return err
	}
	return cmd
}

func printAddresses(cmd *cobra.Command, publishers []fetch.Publisher) error {
	for _, publisher := range publishers {
		for _, file := range publisher.Files {
			if _, err := fmt.Fprintf(cmd.OutOrStdout(), "%s\t%s\n", file.Name, file.URL); err != nil {
				return err
			}
		}
	}
	return nil
}

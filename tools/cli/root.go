// Package cli is the phenoweave command. Each subcommand has its own file, which registers it.
package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
)

// version is set by the Makefile.
var version = "development"

var commands []func() *cobra.Command

func register(newCommand func() *cobra.Command) {
	commands = append(commands, newCommand)
}

// NewRoot makes the command with all its subcommands. It leaves printing an error to the caller.
func NewRoot() *cobra.Command {
	root := &cobra.Command{
		Use:           "phenoweave",
		Short:         "Rank candidate disease genes from a disease, phenotypes or known genes",
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRun: func(cmd *cobra.Command, _ []string) {
			cmd.SetContext(api.WithProgress(cmd.Context(), newProgressPrinter(cmd.ErrOrStderr()).report))
		},
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	for _, newCommand := range commands {
		root.AddCommand(newCommand())
	}
	return root
}
